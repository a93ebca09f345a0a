"""Trying values of a letter: in an expression and its two answers, or in the two sides of an equation."""

import math
import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from typing import Any

from core.create.boards.case import Case, Setup
from core.create.boards.letters import formula, printed, reworded, spell, tree_of, value_at, wrong_as_written
from core.create.boards.measuring import in_a_list
from core.create.boards.stops import challenges, round_step
from core.maths.answers import Answer, Bounds, Quantity, Solution
from core.maths.numbers import Number, decimal_places
from core.maths.trees import Tree, unknowns, walk

HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
HELD = ((5, 3, 7, 4), (4, 7, 3, 5))
"""Not 1 or 2, at which adding, multiplying and squaring agree too often."""
TRIALS = (3, 4, 5, 2, 6, -2, -3, -1, 1, 0)
BAR = 240
Table = dict[Fraction, list[Fraction]]
Claim = list[tuple[str, list[Fraction]]]
"""Conditions that all hold. Each is a sign, and the numbers of which one has to fit it."""


@dataclass(frozen=True)
class Bench:
    """The expressions under test, with one letter free."""

    trees: Sequence[Tree]
    letter: str
    held: Mapping[str, Fraction]
    decimals: bool
    called: str

    @property
    def names(self) -> list[str]:
        return [printed(each, {self.letter: self.called} if self.called == "□" else {}) for each in self.trees]

    def say(self, value: Fraction) -> str:
        return spell(value, self.decimals and value.denominator <= 10_000 and not 10_000 % value.denominator)

    def table(self, stops: Iterable[Fraction]) -> Table:
        """Without the stops at which something has no value, or one too long to read."""
        rows = {x: [value_at(each, {**self.held, self.letter: x}) for each in self.trees] for x in sorted(stops)}
        kept = {x: [each for each in row if each is not None and _is_readable(each)] for x, row in rows.items()}
        return {x: row for x, row in kept.items() if len(row) == len(self.trees) and _is_readable(x)}

    def setup(self, table: Table, step: Fraction, start: Fraction, test: Fraction, **more: Any) -> Setup:
        """`more` has the fields and, in capitals, the constants that differ between expressions and equations."""
        held = {letter: self.say(each) for letter, each in self.held.items()}
        working = [[printed(each, {**held, self.letter: self.say(x)}) for each in self.trees] for x in table]
        widest = max(len(name) + len(text) for row in working for name, text in zip(self.names, row, strict=True))
        pitch, near = 58 if widest <= 42 else 76, [Fraction(0), *table[test], *table[start]]
        every_value = [Fraction(0), *(each for row in table.values() for each in row)]
        # The bars keep one scale if they can. Values that grow fast would leave those under test too short to compare.
        steady = max(every_value) - min(every_value) <= 4 * (max(near) - min(near))
        reach = every_value if steady else [2 * each for each in near]
        low, high = math.floor(min(reach) * 1000) / 1000, math.ceil(max(reach) * 1000) / 1000 or 0.001
        shown = [f"shown('value-{i}')" for i in range(len(self.trees))]
        span = f"(max({high}, {', '.join(shown)}) - min({low}, {', '.join(shown)}))"
        invariants = [{"exact": "shown('x')", "equals": "x"}]
        for i, tree in enumerate(self.trees):
            invariants.append({"exact": shown[i], "equals": formula(tree, {**self.held, self.letter: "x"})})
            invariants.append({"exact": f"dx('bar-{i}')", "equals": f"{BAR} * {shown[i]} / {span}"})
        if more["SIGNS"]:
            first = f"{shown[-1]} if {shown[-1]} == {shown[-2]} else {shown[0]}"
            invariants.append({"exact": "shown('verdict')", "equals": first})
        ends = math.floor(min(table) / step) * step, math.ceil(max(table) / step) * step
        every = step * math.ceil((ends[1] - ends[0]) / step * (max(len(spell(it, True)) for it in ends) + 2) / 44)
        constants = {
            "LETTER": self.called,
            "HELD": "".join(f", {letter} = {each}" for letter, each in held.items()),
            "NAMES": self.names,
            "XS": list(table),
            "VALUES": list(table.values()),
            "WORKING": working,
            "DECIMALS": self.decimals,
            "LINE": [*ends, step, every],
            "REACH": [low, high, BAR],
            "PITCH": pitch,
            "SIZE": "large" if widest <= 32 else "bold",
            "TEST": test,
        } | {name: each for name, each in more.items() if name.isupper()}
        show = "decimal" if self.decimals and all(decimal_places(x) is not None for x in table) else "fraction"
        fields = {name: each for name, each in more.items() if name.islower()} | {
            "height": pitch * len(self.trees) + (104 if more["SIGNS"] else 70),
            "controls": {
                "x": {"label": f"Value of {self.called}", "values": list(table), "start": start, "show": show}
            },
            "probe": {"belief": f"x != {test} or {more['belief']}", "invariants": invariants},
        }
        del fields["belief"]
        return Setup("scene", constants, fields)


def _is_readable(value: Fraction) -> bool:
    return value.denominator <= 5000 and abs(value) * value.denominator**2 < 10**8


def _has_decimals(*trees: Tree) -> bool:
    return any(isinstance(each, Number) and each.form == "decimal" for tree in trees for each in walk(tree))


def _because(case: Case, found: str) -> str:
    """Led by the belief's sound rule, as far as its own example, whose numbers are not those on the screen."""
    sentences = re.split(r"(?<=\.) ", case.belief.sound) if case.belief else []
    words = " ".join([*takewhile(re.compile(r"(?:[A-Za-z,.' ](?!\b[b-z]\b))+").fullmatch, sentences), found])
    return words if len(words) <= 400 else found


def _targets(bench: Bench, table: Table, row: int, seen: Sequence[Fraction]) -> list[tuple[str, list[Fraction]]]:
    """Values to make one row reach, the simplest first."""
    fresh = {each[row] for each in table.values()} - {table[x][row] for x in seen}
    return [
        (f"Make {bench.names[row]} equal {bench.say(goal)}.", [x for x in table if table[x][row] == goal])
        for goal in sorted(fresh, key=lambda each: (each.denominator, each <= 0, abs(each)))
    ]


def _expression(case: Case, right: Quantity, wrong: Quantity, sizes: Sequence[int]) -> Setup | None:
    trees = case.task.trees[0], tree_of(right), wrong_as_written(case, wrong)
    letter, *others = dict.fromkeys([*unknowns(trees[0]), *unknowns(*trees)])
    if len(others) > len(sizes):
        return None
    held = dict(zip(others, map(Fraction, sizes), strict=False))
    bench = Bench(trees, letter, held, _has_decimals(trees[0]), letter)
    table = bench.table(map(Fraction, range(-4, 8)))
    apart = [x for x in map(Fraction, TRIALS) if x in table and table[x][0] != table[x][2]]
    if not apart or len(table) < 3 or any(given != same for given, same, _ in table.values()):
        return None
    plain = [x for x in apart if abs(table[x][0] - table[x][2]) * 8 >= abs(table[x][0])]
    test = min(
        plain or apart,
        key=lambda x: (x < 2, x in held.values(), any(each.denominator > 1 for each in table[x]), table[x][0] <= 0),
    )
    lucky = [x for x in table if table[x][0] == table[x][2]]
    start = min((x for x in table if x != test), key=lambda x: abs(x - 1))
    given, same, other = bench.names
    gaps = {x: abs(row[0] - row[2]) for x, row in table.items()}
    targets = _targets(bench, table, 0, (start, test)) or _targets(bench, table, 2, (start, test))
    widest = [x for x in table if gaps[x] == max(gaps.values())]
    offered = [
        *targets[:1],
        (f"Make {given} and {other} differ by as much as you can.", widest),
        (f"A wrong answer can match by luck. Find where {other} matches {given}.", lucky),
        (f"Does {same} still match when {letter} is negative? Try it.", [x for x in table if x < 0]),
        *targets[:0:-1],
        *((f"Does {same} still match when {letter} is {spell(x)}? Try it.", [x]) for x in reversed(table)),
    ]
    where = " and ".join(f"{name} is {spell(each)}" for name, each in {letter: test, **held}.items())
    found = (
        f"When {where}, {given} and {same} both come to {bench.say(table[test][0])}, but {other} comes to "
        f"{bench.say(table[test][2])}. Equal expressions match for every value, so one miss is enough."
    )
    agrees = "shown('value-0') == shown('value-2')"
    return bench.setup(
        table,
        Fraction(1),
        start,
        test,
        SIGNS=[],
        ANSWERS=[],
        title=f"Put {given} to the test",
        picture=f"Three bars show the values of {given} and of two answers, above a number line for {letter}.",
        belief=agrees,
        challenges=challenges("x", table, offered),
        predict=reworded(
            case.prediction(
                {"x": test},
                f"Drag {letter} to {{x}}. Which answer stays level with {given}?",
                f"Why does {same} match {given}, when {other} does not?",
                right="shown('value-0') == shown('value-1')",
                wrong=agrees,
                because=_because(case, found),
            ),
            {str(wrong): other},
        )
        | {"ask": f"{case.task.verb.capitalize()} {given}."},
    )


def _claim(answer: Answer) -> Claim:
    """Empty if it is not about plain numbers."""
    if isinstance(answer, Number):
        return [("=", [answer.value])]
    ends = answer.ends if isinstance(answer, Bounds) else [answer] if isinstance(answer, Solution) else []
    claim = [(end.sign, [each.value for each in end.values if isinstance(each, Number)]) for end in ends]
    return claim if all(isinstance(each, Number) for end in ends for each in end.values) else []


def _allows(claim: Claim, x: Fraction) -> bool:
    return all(any(HOLDS[sign](x, each) for each in numbers) for sign, numbers in claim)


def _stretches(claim: Claim, low: Fraction, high: Fraction) -> list[list[object]]:
    """Each is its two ends and their marks: 0 for an open circle, 1 for a closed one and 2 for an arrow."""
    if claim[0][0] == "=":
        return [[each, each, 1, 1] for each in claim[0][1]]
    ends = {sign in "<≤": (numbers[0], int(sign in "≤≥")) for sign, numbers in claim}
    first, last = ends.get(False, (low, 2)), ends.get(True, (high, 2))
    return [[first[0], last[0], first[1], last[1]]]


def _grid(marked: Sequence[Fraction], answers: Sequence[Fraction]) -> tuple[Fraction, list[Fraction]]:
    """Round stops around the marked ones, leaving room for a finger beside each."""
    low, high = min(marked), max(marked)
    finest = Fraction(1) if all(each.denominator == 1 for each in answers) or high == low else Fraction(1, 1000)
    step = round_step(max((high - low) / 10, finest))
    first, last = math.floor(low / step), math.ceil(high / step)
    spare = max(2, (10 - last + first) // 2)
    rounds = (i * step for i in range(first - spare, last + spare + 1))
    return step, [*marked, *(x for x in rounds if all(abs(x - each) >= step / 2 for each in marked))]


def _relation(case: Case, right: Claim, wrong: Claim) -> Setup | None:
    trees, signs, [letter] = case.task.trees, case.task.how, unknowns(*case.task.trees)
    answers, guesses = ([each for _, numbers in claim for each in numbers] for claim in (right, wrong))
    bench = Bench(trees, letter, {}, _has_decimals(*trees), "□" if case.task.has_blank else letter)
    step, stops = _grid([*answers, *guesses], answers)
    table, letter = bench.table(stops), bench.called
    true = [x for x, row in table.items() if all(HOLDS[sign](*row[i : i + 2]) for i, sign in enumerate(signs))]
    telling = [x for x in table if (x in true) != _allows(wrong, x)]
    if not (telling and {*answers, *guesses} <= table.keys()) or true != [x for x in table if _allows(right, x)]:
        return None
    holds = " and ".join(
        f"shown('value-{i}') {({'=': '==', '≤': '<=', '≥': '>='}).get(sign, sign)} shown('value-{i + 1}')"
        for i, sign in enumerate(signs)
    )
    statement = "".join(f"{name} {sign} " for name, sign in zip(bench.names, signs, strict=False)) + bench.names[-1]
    said = [str(each).replace(f"{unknowns(*trees)[0]} ", f"{letter} ") for each in (case.right, case.wrong)]

    def tried(x: Fraction) -> str:
        sides = in_a_list(map(bench.say, table[x]))
        return f"When {letter} is {bench.say(x)}, the {'sides' if len(trees) == 2 else 'parts'} are {sides}"

    if signs == "=" and len(true) == 1 and wrong[0][0] == "=" and (missed := [x for x in guesses if x not in true]):
        test, start, more = true[0], missed[0], {"number": "shown('x')"}
        do = f"Drag the value of {letter} until the two sides are equal."
        why = f"Why does {bench.say(test)} work, when {bench.say(start)} does not?"
        found = f"{tried(test)}, which are equal. {tried(start)}, which are not."
    else:
        test = min(telling, key=lambda x: (x in true, x.denominator, abs(x - answers[0])))
        start, more = min((x for x in table if x != test), key=lambda x: (x in telling or x in answers, abs(x))), {}
        partly = all(x in true for x in telling)
        do = f"Drag {letter} to {{x}}. Is {statement} true there?"
        why = f"How does trying {bench.say(test)} show that {said[1]} cannot be the {'whole ' * partly}answer?"
        verdict = "true. The answer {} leaves it out" if test in true else "false. The answer {} lets it in"
        found = f"{tried(test)}, so {statement} is {verdict.format(said[1])}."
    gaps = {x: abs(row[0] - row[1]) for x, row in table.items() if x not in true}
    varying = next(i for i, tree in enumerate(trees) if unknowns(tree))
    targets = _targets(bench, table, varying, (start, test))
    if signs == "=":
        close = [x for x in gaps if gaps[x] == min(gaps.values())]
        offered = [
            (f"Find a solution other than {bench.say(test)}.", [x for x in true if x != test]),
            ("Make the left side smaller than the right side.", [x for x in table if table[x][0] < table[x][1]]),
            *targets[len(targets) // 2 :][:1],
            ("Bring the sides as close as you can without making them equal.", close),
        ]
    else:
        offered = [
            (f"Find a value that makes {statement} true.", true),
            (f"Find the edge, where {statement} changes between true and false.", answers),
            (f"Find a value other than {bench.say(test)} that {said[1]} gets wrong.", list({*telling} - {test})),
        ]
    seen = holds if test in true else f"not ({holds})"
    ends = min(table), max(table)
    predict = case.prediction({"x": test}, do, why, seen, f"not ({seen})", because=_because(case, found), **more)
    predict = reworded(predict, {str(case.right): said[0], str(case.wrong): said[1]})
    return bench.setup(
        table,
        step,
        start,
        test,
        SIGNS=list(signs),
        ANSWERS=[[said[0], _stretches(right, *ends)], [said[1], _stretches(wrong, *ends)]],
        title=f"When is {statement} true?",
        picture=f"A bar for each side of {statement}, above a number line on which an answer is marked with dashes.",
        belief=f"not ({seen})",
        challenges=challenges("x", table, [*offered, *targets]),
        predict=predict | ({} if case.task.has_blank else {"ask": f"Solve {statement}."}),
    )


def fit(case: Case) -> Setup | None:
    if case.task.verb == "solve" and (right := _claim(case.right)) and (wrong := _claim(case.wrong)):
        return _relation(case, right, wrong)
    rewrites = case.task.verb in ("simplify", "expand", "factorise") and unknowns(*case.task.trees)
    if rewrites and isinstance(case.right, Quantity) and isinstance(case.wrong, Quantity):
        right_one, wrong_one = case.right, case.wrong
        return next(filter(None, (_expression(case, right_one, wrong_one, sizes) for sizes in HELD)), None)
    return None
