"""Comparing and ordering: strips are laid against one wall."""

import math
from itertools import pairwise

from core.create.boards.case import Case, Setup
from core.create.boards.measuring import Claim, Goal, Lesson, Rule, in_a_list, sizes, slider, subsets
from core.maths.answers import Answer, Several
from core.maths.numbers import Number
from core.values import counted

from .joining import cuts_for, cutting_goal

Pairs = list[tuple[int, str, int]]
"""What an answer says of the strips, each with `>`, `==` or `!=`."""


def _meaning(verb: str, answer: Answer, numbers: list[Number]) -> Pairs:
    values = [each.value for each in numbers]
    if isinstance(answer, str):
        if answer == "=" or verb == "judge":
            return [(0, "==" if answer == "=" else "!=", 1)]
        return [(0, ">", 1) if answer == ">" else (1, ">", 0)]
    if isinstance(answer, Number) and answer.value in values:
        own = numbers.index(answer) if answer in numbers else values.index(answer.value)
        return [(own, ">", i) if verb == "larger" else (i, ">", own) for i in range(len(values)) if i != own]
    if isinstance(answer, Several) and sorted(each.value for each in answer.parts) == sorted(set(values)):
        order = [values.index(each.value) for each in answer.parts][:: -1 if verb == "ascending" else 1]
        return [(a, ">", b) for a, b in pairwise(order)]
    return []


def _claim(verb: str, answer: Answer, numbers: list[Number]) -> Claim:
    say = str(answer)
    if answer == "=":
        say = "They are equal"
    elif isinstance(answer, str):
        say = "They are not equal" if verb == "judge" else f"{numbers[answer == '<']} is larger"
    pairs = _meaning(verb, answer, numbers)
    return Claim(say, " and ".join(f"width('strip{a}') {sign} width('strip{b}')" for a, sign, b in pairs))


def compared(case: Case) -> Setup | None:
    verb, numbers = case.task.verb, sizes(case.task.trees)
    if verb not in ("compare", "judge", "larger", "smaller", "ascending", "descending") or not 2 <= len(numbers) <= 4:
        return None
    values, names = [each.value for each in numbers], list(map(str, numbers))
    bottoms = [each.bottom if each.is_fraction else each.value.denominator for each in numbers]
    span, common, count = math.ceil(max(values)), math.lcm(*bottoms), len(numbers)
    false = [
        (a, sign, b)
        for a, sign, b in _meaning(verb, case.wrong, numbers)
        if not {">": values[a] > values[b], "==": values[a] == values[b], "!=": values[a] != values[b]}[sign]
    ]
    if not false or span > 8 or common > 5000 or all(each.form in ("whole", "decimal") for each in numbers):
        return None
    _, sign, _ = claim = false[0]
    short, long = sorted(claim[::2], key=values.__getitem__)
    bar, cuts, everything = 38 if count == 2 else 24, cuts_for(bottoms), 2**count - 1
    fitting = math.lcm(*(each.denominator for each in values))
    longest = [2**i for i in range(count) if values[i] == max(values)]
    listed = f"{', '.join(names[:-1])} or {names[-1]}"
    sizes_differ = len({each.top for each in numbers}) == 1 and all(each.form == "fraction" for each in numbers)
    return Lesson(
        title=f"Comparing {in_a_list(names)}",
        picture="Fraction strips, and for each an empty bar of the same whole that starts at a wall.",
        height=54 + 2 * count * (bar + 8),
        controls={"laid": subsets("At the wall", names), "parts": slider("Pieces in each whole", cuts, 1)},
        ask={
            "compare": f"Which is larger, {listed}?",
            "judge": f"Are {names[0]} and {names[1]} equal?",
            "larger": f"Which is {'larger' if count == 2 else 'largest'}, {listed}?",
            "smaller": f"Which is {'smaller' if count == 2 else 'smallest'}, {listed}?",
        }.get(verb, ""),
        claims=(_claim(verb, case.right, numbers), _claim(verb, case.wrong, numbers)),
        at={"laid": everything},
        do="Drag each strip up to the wall, so that they start together.",
        why="What matters besides how many pieces a strip has?",
        because="The more pieces a whole is cut into, the smaller each piece is. "
        + (
            "These strips have the same number of pieces, so the one with the biggest pieces is the longest."
            if sizes_differ
            else f"To compare by counting, make the pieces one size. In pieces of 1/{common}, "
            + in_a_list(f"{it} is {counted(int(it.value * common), 'piece')}" for it in numbers)
            + "."
        ),
        challenges=[
            Goal(
                f"Have just one strip at the wall: {'the longest' if len(longest) == 1 else 'one of the longest'}.",
                " or ".join(f"laid == {each}" for each in longest),
            ),
            cutting_goal(numbers, cuts),
            Goal(
                "Put every strip at the wall, and find a cut that fits them all.",
                f"laid == {everything} and parts % {fitting} == 0",
            ),
        ],
        rules=[
            *(Rule(f"width('strip{i}') / width('whole')", str(value)) for i, value in enumerate(values)),
            Rule("shown('order')", str(min(values)), f"laid == {everything} and parts == {common}"),
        ],
    ).on(
        case,
        "scene_comparing",
        TOPS=[value * bottom for value, bottom in zip(values, bottoms, strict=True)],
        BOTTOMS=bottoms,
        SAID=names,
        RISING=sorted(range(count), key=values.__getitem__),
        SPAN=span,
        BAR=bar,
        SHORT=short,
        LONG=long,
        ghost=f"To be equal, {names[short]} must reach the dashed line"
        if sign == "=="
        else f"To be larger, {names[short]} must pass the dashed line",
    )
