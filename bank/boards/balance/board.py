"""An equation as a pair of scales: things are taken off both pans, or a gap is filled until they are level."""

from collections.abc import Sequence
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.letters import plain_sum, printed, reworded, spell
from core.create.boards.stops import challenges
from core.maths.algebra import Sum
from core.maths.numbers import Number
from core.maths.trees import unknowns, walk

MOST_CUBES, MOST_BOXES, MOST_SHARED = 30, 9, 4
LONGEST_LABEL = 4
LEANING = "shown('left') - shown('right')"


def _tilting(gap: str) -> list[dict[str, str]]:
    """The heavier pan is the lower one."""
    return [
        {"exact": "dy('beam')", "equals": "0", "when": f"{gap} == 0"},
        {"exact": f"dy('beam') * ({gap}) > 0", "equals": "1", "when": f"{gap} != 0"},
    ]


def _missing_number(case: Case, sides: list[Sum], right: Fraction, wrong: Fraction) -> Setup | None:
    terms = [each for side in sides for each in side.terms]
    [gap, *more] = [each for each in terms if each.letters]
    totals = [side.coefficient(0) for side in sides]
    at = int(gap in sides[1].terms)
    least = max(Fraction(0), -totals[at])
    whole = all(each.denominator == 1 for each in (right, wrong, *(it.coefficient for it in terms)))
    stacked = all(len(side.terms) <= 2 and side.terms[0].coefficient > 0 for side in sides)
    if (
        more
        or gap.coefficient != 1
        or not (whole and stacked and least < right and least <= wrong and totals[1 - at] > 0)
    ):
        return None
    if max(right + 1, *(abs(each.coefficient) for each in terms)) > MOST_CUBES:
        return None
    stops = range(int(least), min(MOST_CUBES, int(max(right + 5, wrong))) + 1)
    names = [printed(each, {"n": "□"}) for each in case.task.trees]
    own, other = ("left", "right")[at], ("right", "left")[at]
    total, missed = spell(totals[1 - at]), spell(totals[at] + wrong)
    offered: list[tuple[str, Sequence[Fraction | int]]] = [
        (f"Make the {own} side heavier than the {other} side.", [n for n in stops if n > right]),
        (f"Make the {own} side exactly 1 less than the {other} side.", [right - 1]),
        *((f"Make the {own} side exactly {by} more than the {other} side.", [right + by]) for by in (3, 2, 1)),
        (f"Make the {own} side lighter than the {other} side.", [n for n in stops if n < right]),
    ]
    predict = case.prediction(
        {"n": right},
        "Drag cubes into the box until the scales are level.",
        f"Why does {right} make the scales level, when {spell(wrong)} does not?",
        right=f"{LEANING} == 0",
        wrong=f"{LEANING} != 0",
        number="shown('box')",
        because=f"The equals sign says that both sides are the same amount. The {other} side is {total}, so the {own} "
        f"side must be {total} too. With {right} in the box, it is. With {spell(wrong)}, it would be {missed}.",
    )
    fields = {
        "title": f"Balance {names[0]} = {names[1]}",
        "picture": "Scales with cubes on each pan, a box to fill, and a tray of spare cubes.",
        "height": 282,
        "controls": {"n": {"label": "Cubes in the box", "values": list(stops), "start": least, "by_hand": True}},
        "predict": reworded(predict, {str(case.right): spell(right), str(case.wrong): spell(wrong)}),
        "challenges": challenges("n", stops, offered),
        "probe": {
            "belief": f"{LEANING} != 0 or n == {wrong}",
            "invariants": [
                {"exact": "shown('box')", "equals": "n"},
                {"exact": f"shown('{own}')", "equals": f"n + {totals[at]}"},
                {"exact": f"shown('{other}')", "equals": total},
                {"exact": "count('left-cube')", "equals": "shown('left')"},
                {"exact": "count('right-cube')", "equals": "shown('right')"},
                *_tilting(f"({LEANING})"),
            ],
        },
    }
    pans = [[[int(bool(each.letters)), each.coefficient] for each in side.terms] for side in sides]
    return Setup("scene_cubes", {"PANS": pans, "WRONG": wrong, "RIGHT": right, "LEAST": least}, fields)


def _equation(case: Case, sides: list[Sum], right: Fraction, wrong: Fraction) -> Setup | None:
    """It is `many` boxes and `extra` on one pan, against `few` boxes and `weight` on the other."""
    [letter] = unknowns(*case.task.trees)
    at = int(sides[1].coefficient(1) > sides[0].coefficient(1))
    (many, extra), (few, weight) = ((side.coefficient(1), side.coefficient(0)) for side in (sides[at], sides[1 - at]))
    boxes, own, other = many - few, ("left", "right")[at], ("right", "left")[at]
    countable = many.denominator == few.denominator == 1 and 0 <= few <= MOST_SHARED and many <= MOST_BOXES
    if not countable or right <= 0 or weight < 0 or (many == 1 and not extra) or wrong.denominator > 10_000:
        return None
    decimals = any(isinstance(it, Number) and it.form == "decimal" for tree in case.task.trees for it in walk(tree))
    size, share, rest = (spell(each, decimals) for each in (abs(extra), right, boxes * right))
    if max(map(len, (size, share, rest, spell(weight, decimals)))) > LONGEST_LABEL:
        return None
    # A pan's control is twice the boxes taken off it, and 1 more once its weight has been moved. From `cut` up, the
    # lighter one counts the equal shares taken off.
    moved, cut = int(bool(extra)), 2 * few + 2
    solved = {"mine": 2 * (many - 1) + moved, "yours": cut + boxes - 1 if boxes > 1 else 2 * few + moved}
    shares = f"({boxes + cut} - yours) * {right}"
    uncut = f"({few} - yours // 2) * {right} + {weight} - yours % 2 * {extra}"
    gap = f"(({many} - mine // 2) * {right} + (1 - mine % 2) * {extra} - ({shares} if yours >= {cut} else {uncut}))"
    steps = [
        f"Take {size} off both pans"
        if extra > 0
        else f"Put {size} on both pans, to cancel the lift of the balloon"
        if extra
        else "",
        f"Take {few} {'box' if few == 1 else 'boxes'} off both pans" if few else "",
        f"Cut {rest} into {boxes} equal shares, and keep one box and one share" if boxes > 1 else "",
    ]
    equation = " = ".join(map(printed, case.task.trees))
    tried = " and ".join(spell(side.coefficient(1) * wrong + side.coefficient(0), decimals) for side in sides)
    third = (
        (f"Make the scales level with exactly 2 boxes on the {own} pan.", f"mine // 2 == {many - 2}")
        if many > 1
        else (f"Make the scales show {equation} again.", "mine == 0")
    )
    fields = {
        "title": f"Balance {equation}",
        "picture": f"Scales with boxes marked {letter} and weights on the pans, above a table to put them on.",
        "height": (pans := 28 + (102 if many > 5 else 88 if many > 2 or few > 1 else 58) + 44 * (extra < 0)) + 144,
        "controls": {
            "mine": {"label": f"Moves on the {own} pan", "range": [0, 2 * many - 1, 1], "start": 0, "by_hand": True},
            "yours": {"label": f"Moves on the {other} pan", "range": [0, cut + boxes, 1], "start": 0, "by_hand": True},
        },
        "predict": case.prediction(
            solved,
            f"{'Put weights on, or take things off,' if extra < 0 else 'Take things off'} until level scales show "
            f"what one {letter} weighs.",
            "What did you have to do to keep the scales level?",
            right=f"shown('scales') == {right}",
            wrong=f"shown('scales') == {wrong}",
            number="shown('scales')",
            because=f"Scales stay level when you do the same to both pans. {'. '.join(filter(None, steps))}. So "
            f"{letter} is {share}. If {letter} were {spell(wrong, decimals)}, the sides would start as {tried}.",
        ),
        "challenges": [
            {"ask": f"Make the {own} pan go down.", "goal": f"{gap} > 0.0001"},
            {"ask": f"Make the {other} pan go down.", "goal": f"{gap} < -0.0001"},
            {"ask": third[0], "goal": f"abs({gap}) < 0.0001 and {third[1]}"},
        ],
        "probe": {
            "belief": f"mine != {solved['mine']} or yours != {solved['yours']} or shown('scales') == {wrong}",
            "invariants": [
                {"exact": "count('mine')", "equals": f"{many} - mine // 2"},
                {
                    "exact": "shown('scales')",
                    "equals": str(right),
                    "when": f"mine == {solved['mine']} and yours == {solved['yours']}",
                },
                *_tilting(f"{1 - 2 * at} * {gap}"),
            ],
        },
    }
    numbers = {"MANY": many, "EXTRA": extra, "FEW": few, "WEIGHT": weight, "RIGHT": right, "WRONG": wrong}
    return Setup("scene_boxes", numbers | {"LETTER": letter, "SIDE": at, "DECIMALS": decimals, "PANS": pans}, fields)


def fit(case: Case) -> Setup | None:
    right, wrong = value_of(case.right), value_of(case.wrong)
    sides = [side for tree in case.task.trees if (side := plain_sum(tree))]
    if (case.task.verb, case.task.how, len(sides)) != ("solve", "=", 2) or right is None or wrong is None:
        return None
    if any(each.letters not in ((), ((unknowns(*case.task.trees)[0], 1),)) for side in sides for each in side.terms):
        return None
    if case.task.has_blank:
        return _missing_number(case, sides, right, wrong)
    return _equation(case, sides, right, wrong) if all(side.collected.terms == side.terms for side in sides) else None
