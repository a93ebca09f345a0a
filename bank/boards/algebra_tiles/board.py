"""Algebra tiles: a product as a rectangle, like terms sorted by shape, and a letter as a length."""

import math
from fractions import Fraction
from typing import Any

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.letters import formula, plain_sum, printed, reworded, spell, tree_of, wrong_as_written
from core.create.boards.stops import challenges
from core.maths.algebra import Product, Sum, Term, term, total
from core.maths.answers import Quantity
from core.maths.numbers import Number
from core.maths.trees import Applied, Operation, Tree, unbracketed, unknowns
from core.maths.working import as_sum

LONG = Fraction(13, 5)
"""An x tile, in units. No whole number of 1 tiles matches it, since x could be anything."""
MOST_TILES, MOST_GHOSTS, MOST_TERMS = 110, 64, 5


def _is_whole(row: Sum) -> bool:
    return all(each.coefficient.denominator == 1 and each.coefficient for each in row.terms)


def _one_by_one(row: Sum) -> list[Term]:
    return [
        Term(Fraction(1 if each.coefficient > 0 else -1), each.letters)
        for each in row.terms
        for _ in range(int(abs(each.coefficient)))
    ]


def _laid(tiles: list[Term]) -> list[list[object]]:
    return [[each.degree, each.coefficient] for each in tiles]


def _length(tiles: list[Term]) -> Fraction:
    return sum((LONG if each.letters else Fraction(1) for each in tiles), Fraction())


def _packed(tiles: list[Term], unit: int) -> tuple[list[list[object]], int]:
    """In lines across the picture: each tile's place, size, degree and sign, and how far down they reach."""
    placed: list[list[object]] = []
    x = y = depth = 0
    for each in sorted(tiles, key=lambda each: -each.degree):
        wide, tall = (round(unit * (LONG if each.degree > least else 1)) for least in (0, 1))
        if x + wide > 344:
            x, y = 0, depth + 2
        placed.append([x, y, wide - 3, tall - 3, each.degree, each.coefficient])
        x, depth = x + wide + 1, max(depth, y + tall)
    return placed, depth


def _factors(tree: Tree) -> tuple[Sum | None, Sum | None]:
    match tree:
        case Applied("−", Operation("", left, right)):
            first, second = _factors(Operation("", left, right))
            return first and -first, second
        case Applied("−", Applied("()", inside)):
            return total(-1), plain_sum(inside)
        case Operation("", left, right):
            return plain_sum(unbracketed(left)), plain_sum(unbracketed(right))
        case Operation("^", Applied("()", inside), Number(value=2)):
            return plain_sum(inside), plain_sum(inside)
    return None, None


def _choice(
    case: Case, said: str, at: dict[str, int], do: str, counts: dict[str, Fraction], because: str
) -> dict[str, Any]:
    """The right answer is borne out by the tiles' `counts`, and the wrong one is what is left."""
    seen = " and ".join(f"count('{kind}') - count('not-{kind}') == {size}" for kind, size in counts.items())
    why = f"How are the dashed tiles for {said} different from yours?"
    predict = reworded(case.prediction(at, do, why, seen, f"not ({seen})", because=because), {str(case.wrong): said})
    return predict | {"ask": f"{case.task.verb.capitalize()} {printed(case.task.trees[0])}."}


def _rectangle(case: Case, side: Sum, top: Sum, wrong: Sum, said: str) -> Setup | None:
    letter, *others = total(side, top, wrong).unknowns
    plain = all(each.letters in ((), ((letter, 1),)) for each in (*side.terms, *top.terms))
    if others or not plain or len(top.terms) != 2 or not all(map(_is_whole, (side, top, wrong))):
        return None
    sizes = [sum(abs(each.coefficient) for each in row.terms) for row in (side, top, wrong)]
    drawable = all(each.letters in ((), ((letter, 1),), ((letter, 2),)) for each in wrong.terms)
    if sizes[0] * sizes[1] > MOST_TILES or sizes[2] > MOST_GHOSTS or not drawable:
        return None
    rows, columns, full = _one_by_one(side), _one_by_one(top), int(sizes[0])
    rows += rows[-1:] * max(1, 3 - full)
    unit = min(28, math.floor(290 / _length(columns)), math.floor(200 / _length(rows)))
    if unit < 14:
        return None
    partial = [total(*rows[:n]).collected for n in range(len(rows) + 1)]
    products = [each * top for each in partial]
    names = [f"{each}({top})" if each == total(1) else str(Product((each, top))) for each in partial]
    counts = {f"kind-{degree}": products[full].coefficient(degree) for degree in range(3)}
    unlike = [each for each in (1, 0, 2) if products[full].coefficient(each) != wrong.coefficient(each)]
    kind = max(unlike, key=lambda each: bool(products[full].coefficient(each)))
    has, lacks = (term(each.coefficient(kind), {letter: kind}) for each in (products[full], wrong))
    differs = f"has {lacks}" if lacks.coefficient else f"has no {term(1, {letter: kind}) if kind else 'number'} term"
    factorising = case.task.verb == "factorise"
    because = (
        f"Every row holds all of {top}, so each part of it is multiplied by {side}. That makes {products[full]}. "
        + (f"But {said} multiplies out to {wrong}, which" if "(" in said else f"The answer {said}")
        + f" {differs} where the tiles make {has if has.coefficient else 'none'}."
    )
    order = [n for n in (2, full + 1, full - 1, 1, 3) if 0 < n <= len(rows) and n != full]
    offered = [(f"Make the tiles show {products[n]}.", [n]) for n in order] + [("Clear the mat.", [0])]
    invariants = [
        {
            "exact": f"count('kind-{degree}') - count('not-kind-{degree}')",
            "equals": " + ".join(f"(rows == {n}) * {each.coefficient(degree)}" for n, each in enumerate(products)),
        }
        for degree in range(3)
    ]
    # The readout's first number belongs to the first term that is written with one.
    numbered = [
        (n, it)
        for n, row in enumerate(products)
        for it in row.terms
        if n and (abs(it.coefficient) > 1 or not it.letters)
    ]
    for n, first in dict(reversed(numbered)).items():
        tiles = f"abs(count('kind-{first.degree}') - count('not-kind-{first.degree}'))"
        invariants.append({"exact": "abs(shown('tiles'))", "equals": tiles, "when": f"rows == {n}"})
    mat = math.ceil(34 + unit * _length(rows))
    packings = (_packed(_one_by_one(wrong), size) for size in range(unit, 7, -1))
    ghosts, depth = next((each for each in packings if each[1] <= min(76, 306 - mat)), ([], 0))
    if not ghosts:
        return None
    predict = _choice(
        case,
        said,
        {"rows": full},
        f"Drag rows onto the mat until {f'the tiles make {products[full]}' if factorising else f'its side is {side}'}.",
        counts,
        because,
    )
    fields = {
        "title": f"Build {printed(case.task.trees[0])} with tiles",
        "picture": f"A mat with {top} along its top. Each row of tiles that is added makes the rectangle taller.",
        "height": mat + 74 + depth,
        "controls": {"rows": {"label": "Rows", "range": [0, len(rows), 1], "start": 0, "by_hand": True}},
        "predict": predict,
        "challenges": challenges("rows", range(len(rows) + 1), offered),
        "probe": {
            "belief": f"rows != {full} or count('kind-{kind}') - count('not-kind-{kind}') == {lacks.coefficient}",
            "invariants": [*invariants, {"exact": "shown('rows')", "equals": "rows"}],
        },
    }
    constants = {
        "LETTER": letter,
        "ROWS": _laid(rows),
        "COLUMNS": _laid(columns),
        "GHOSTS": ghosts,
        "FULL": full,
        "UNIT": unit,
        "LONG": LONG,
        "MAT": mat,
        "TOP": str(top),
        "STRIPS": [str(top) if each == term(1) else str(Product((total(each), top))) for each in rows],
        "PRODUCTS": names,
        "ORDER": list(dict.fromkeys(row.degree + column.degree for row in rows for column in columns)),
        "WRONG": said,
    }
    return Setup("scene_rectangle", constants, fields)


def _like_terms(case: Case, given: Sum, wrong: Sum, said: str) -> Setup | None:
    kinds = list(dict.fromkeys(each.letters for each in given.terms))
    of_kind = [[(i, each) for i, each in enumerate(given.terms) if each.letters == kind] for kind in kinds]
    if len(given.terms) > MOST_TERMS or len(kinds) > 3 or not (_is_whole(given) and _is_whole(wrong)):
        return None
    piles = [sum(abs(each.coefficient) for _, each in terms) for terms in of_kind]
    names = [str(term(1, kind)) for kind in kinds]
    if max(*piles, sum(abs(each.coefficient) for each in wrong.terms)) > 24 or max(map(len, names)) > 2:
        return None
    stops, done = range(2 ** len(given.terms)), 2 ** len(given.terms) - 1
    sums = [total(0, *(each for i, each in enumerate(given.terms) if n >> i & 1)).collected for n in stops]
    sums = [Sum(tuple(sorted(row.terms, key=lambda each: [*kinds, ()].index(each.letters)))) for row in sums]
    right = {each.letters: each.coefficient for each in given.collected.terms}
    counts = {f"kind-{k}": right.get(kind, Fraction()) for k, kind in enumerate(kinds)}
    alike = [terms for terms in of_kind if len(terms) > 1]
    goals = [1, *(sum(2**i for i, _ in terms) for terms in alike), done - 1, done // 2, 2, 0]
    offered = [
        (f"Move terms until the mat shows {sums[goal]}.", [n for n in stops if sums[n] == sums[goal]])
        for goal in goals
        if sums[goal] != sums[done]
    ]
    cancels = any(len({each.coefficient > 0 for _, each in terms}) > 1 for terms in of_kind)
    because = (
        "Only tiles of the same kind can be counted together, and counting them does not change their kind. "
        + "A tile and its negative make zero. " * cancels
        + f"The tiles come to {sums[done]}. The dashed tiles for {said} are a different collection."
    )
    predict = _choice(
        case,
        said,
        {"placed": done},
        "Drag every term onto the mat, where it turns into its tiles.",
        counts,
        because,
    )
    on_mat = [" + ".join(f"placed // {2**i} % 2 * {each.coefficient}" for i, each in terms) for terms in of_kind]
    fields = {
        "title": f"Sort {given} into tiles",
        "picture": "Terms to pick up, and a mat with a shelf for each kind of tile.",
        "height": 128 + 56 * len(kinds),
        "controls": {"placed": {"label": "Terms on the mat", "range": [0, done, 1], "start": 0, "by_hand": True}},
        "predict": predict,
        "challenges": challenges("placed", stops, offered),
        "probe": {
            "belief": f"placed != {done} or count('kind-0') - count('not-kind-0') != {counts['kind-0']}",
            "invariants": [
                {"exact": measure, "equals": size}
                for k, size in enumerate(on_mat)
                for measure in (f"count('kind-{k}') - count('not-kind-{k}')", f"shown('total-{k}')")
            ],
        },
    }
    constants = {
        "TERMS": [[str(each), kinds.index(each.letters), each.coefficient] for each in given.terms],
        "KINDS": [[name, term(1, kind).degree, pile] for name, kind, pile in zip(names, kinds, piles, strict=True)],
        "GHOSTS": [[str(each), each.degree] for each in _one_by_one(wrong)],
        "SUMS": list(map(str, sums)),
        "WRONG": said,
    }
    return Setup("scene_shelves", constants, fields)


def _substitution(case: Case, given: Sum, right: Fraction, wrong: Fraction) -> Setup | None:
    [(letter, amount), *others] = case.task.values
    plain = all(each.letters in ((), ((letter, 1),)) and each.coefficient > 0 for each in given.terms)
    many, extra, value = given.coefficient(1), given.coefficient(0), amount.value
    if others or not (plain and _is_whole(given) and value.denominator == 1 and 0 < value <= 10 and wrong > 0):
        return None
    if not (2 <= many <= 7 and extra <= 12):
        return None
    stops = range(1, max(6, int(value) + 2) + 1)
    offered = [(f"Make {given} equal {many * x + extra}.", [x]) for x in (2, stops[-1], stops[-2], 1) if x != value]
    unit = 26 if stops[-1] <= 10 and many <= 5 and extra <= 10 else 20
    fields = {
        "title": f"{given} when {letter} is {value}",
        "picture": f"{many} tiles marked {letter}, which stretch together and are ruled into squares.",
        "height": (unit + 2) * int(many + bool(extra)) + 108,
        "controls": {"x": {"label": f"Value of {letter}", "values": list(stops), "start": 1 + (value == 1)}},
        "predict": case.prediction(
            {"x": value},
            f"Stretch the {letter} tiles until {letter} is {{x}}.",
            f"Why are there {right} squares, and not {case.wrong}?",
            right=f"shown('all') == {right}",
            wrong=f"shown('all') == {wrong}",
            number="shown('all')",
            because=f"{many}{letter} means {many} lots of {letter}. Each {letter} tile is {value} long, so they hold "
            f"{many} × {value} = {many * value} squares." + f" With {extra} more, that makes {right}." * bool(extra),
        ),
        "challenges": challenges("x", stops, offered),
        "probe": {
            "belief": f"x != {value} or shown('all') == {wrong}",
            "invariants": [
                {"exact": "shown('all')", "equals": formula(case.task.trees[0], {letter: "x"})},
                {"exact": f"area('tile') / {unit**2}", "equals": "shown('all')"},
            ],
        },
    }
    constants = {"LETTER": letter, "MANY": many, "EXTRA": extra, "VALUE": value, "UNIT": unit, "WRONG": wrong}
    texts = {"GIVEN": str(given), "SAID": spell(wrong), "MOST": max(wrong, many * stops[-1] + extra)}
    return Setup("scene_lengths", constants | texts, fields)


def fit(case: Case) -> Setup | None:
    tree, verb = case.task.trees[0], case.task.verb
    if not (unknowns(tree) and isinstance(case.right, Quantity) and isinstance(case.wrong, Number | Sum | Product)):
        return None
    given, right, wrong = plain_sum(tree), value_of(case.right), value_of(case.wrong)
    if case.task.values:
        return _substitution(case, given, right, wrong) if given and right and wrong else None
    tiles, said = as_sum(case.wrong).collected, printed(wrong_as_written(case, case.wrong))
    if given and verb in ("simplify", "expand"):
        return _like_terms(case, given, tiles, said) if len(given.terms) > 1 else None
    side, top = _factors(tree_of(case.right) if verb == "factorise" else tree)
    if not (side and top) or set((side * top).terms) == set(tiles.terms):
        return None
    return _rectangle(case, side, top, tiles, said) or (
        _rectangle(case, top, side, tiles, said) if len(side.terms) > 1 else None
    )
