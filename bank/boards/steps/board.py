"""What a calculation counts: groups of counters, a power built up factor by factor, and powers written out."""

import math
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.letters import SCALING, operand, printed, spell, tree_of, value_at
from core.create.boards.stops import challenges
from core.maths.algebra import RAISED, Sum
from core.maths.numbers import Number, number
from core.maths.trees import Chain, Letter, Operation, Tree, unbracketed, unknowns

MOST_FACTORS, MOST_IN_A_ROW, MOST_GROUPS = 30, 16, 9


def _grouped(tree: Tree) -> Tree:
    tree = unbracketed(tree)
    return tree.grouped(SCALING) if isinstance(tree, Chain) else tree


def _count(tree: Tree) -> int:
    """0 unless it is a plain counting number."""
    return max(0, int(tree.value)) if isinstance(tree, Number) and tree.form == "whole" else 0


def _raised(base: str, index: int | Fraction) -> str:
    return operand(base) + str(index).translate(RAISED)


def _counters(case: Case, tree: Tree, right: Fraction, wrong: Fraction) -> Setup | None:
    """Equal groups, with some more counters that are either in every group or on their own."""
    if not isinstance(tree, Operation):
        return None
    parts = [_grouped(tree.left), _grouped(tree.right)]
    first = isinstance(parts[0], Operation)
    inner, outer = parts if first else parts[::-1]
    if not isinstance(inner, Operation) or not all(map(_count, (inner.left, inner.right, outer))):
        return None
    a, b, c = map(_count, (inner.left, inner.right, outer))
    shared = tree.sign in ("×", "") and inner.sign == "+"
    if shared:
        size, extra, groups = a, b, c
        pattern = "({a} + {b}) × {n}" if first else "{n} × ({a} + {b})"
    elif (tree.sign, inner.sign) == ("+", "×"):
        # The groups are counted by the factor that is further from the plus sign.
        size, extra, groups = (b, c, a) if first else (a, c, b)
        pattern = "{n} × {a} + {b}" if first else "{b} + {a} × {n}"
    else:
        return None
    if size + extra > MOST_IN_A_ROW or not 2 <= groups <= MOST_GROUPS:
        return None
    stops = range(1, max(4, groups + 1) + 1)
    totals = {n: size * n + extra * (n if shared else 1) for n in stops}
    sums = {n: pattern.format(a=size, b=extra, n=n) for n in stops}
    pitch = min(26, 300 // (size + extra), 200 // len(stops))
    because = (
        f"The brackets put {size} and {extra} together in every group, so there are {groups} groups of {size + extra}."
        if shared
        else f"The × makes {groups} groups of {size}, which is {groups * size}. The {extra} is in no group, so it is "
        f"counted once. That is why multiplying comes before adding."
    )
    offered = [(f"Make the total {totals[n]}.", [n]) for n in (2, stops[-1], stops[-2], 1, 3) if n != groups]
    fields = {
        "title": f"Count {printed(case.task.trees[0])}",
        "picture": "Rows of counters in equal groups, with a spare group to pick up.",
        "height": pitch * len(stops) + 132,
        "controls": {"n": {"label": "Groups", "values": list(stops), "start": 1, "by_hand": True}},
        "predict": case.prediction(
            {"n": groups},
            "Drag groups onto the mat until there are {n}.",
            f"Is the {extra} counted once, or in every group? Why?",
            right=f"shown('all') == {right}",
            wrong=f"shown('all') == {wrong}",
            number="shown('all')",
            because=f"{because} There are {right} counters in all.",
        ),
        "challenges": challenges("n", stops, offered),
        "probe": {
            "belief": f"n != {groups} or shown('all') == {wrong}",
            "invariants": [
                {"exact": "shown('all')", "equals": pattern.format(a=size, b=extra, n="n").replace("×", "*")},
                {"exact": "count('counter')", "equals": "shown('all')"},
            ],
        },
    }
    constants = {"SIZE": size, "EXTRA": extra, "GROUPS": groups, "SHARED": shared, "PITCH": pitch, "WRONG": wrong}
    return Setup("scene_counters", constants | {"SUMS": list(sums.values()), "SAID": str(case.wrong)}, fields)


def _power(tree: Tree) -> tuple[Tree, int] | None:
    tree = unbracketed(tree)
    if isinstance(tree, Operation) and tree.sign == "^" and (index := value_at(tree.right, {})) is not None:
        return (unbracketed(tree.left), int(index)) if index.denominator == 1 else None
    return (tree, 1) if isinstance(tree, Number | Letter) else None


def _ladder(case: Case, base: Fraction, index: int, right: Fraction, wrong: Fraction) -> Setup | None:
    """Each step up multiplies by the base, and each step down divides by it."""
    decimals = "." in str(case.task.trees[0])
    lowest = min(0, index - 1) if index <= 0 else 0
    fitting = (n for n in range(lowest, max(3, index + 1) + 1) if len(spell(base**n, decimals)) <= 10)
    stops = [n for n in fitting if (base**n).denominator <= 10_000] if abs(base) not in (0, 1) and abs(index) < 8 else []
    if index not in stops or len(stops) < 3 or len(stops) > 8:
        return None
    name, start = operand(spell(base, decimals)), 1 if index > 1 else stops[-1]
    values = {n: spell(base**n, decimals) for n in stops}
    because = (
        f"The index counts how many times {name} is a factor: {' × '.join([name] * index)} = {values[index]}. Each "
        f"step up multiplies by {name} again."
        if index > 1
        else f"Each step down takes one factor away, so it divides by {name}. From {name}¹, dividing by "
        f"{name} gives 1." + f" Below that the dividing goes on, and reaches {values[index]}." * (index < 0)
    )
    offered = [(f"Make the power equal {values[n]}.", [n]) for n in (stops[-1], 0, stops[0], 2, 1) if n != index and n in stops]
    offered.append((f"Make the power equal {values[index]} again.", [index]))
    fields = {
        "title": f"Climb to {printed(case.task.trees[0])}",
        "picture": f"A ladder of powers of {name}. Each rung writes out its factors, and what they come to.",
        "height": 34 * len(stops) + 66,
        "controls": {"n": {"label": "Index", "values": stops, "start": start}},
        "predict": case.prediction(
            {"n": index},
            f"Drag the index {'up' if index > 1 else 'down'} to {{n}}. What does each step do?",
            f"Why is it {values[index]}, and not {case.wrong}?",
            right=f"shown('power') == {right}",
            wrong=f"shown('power') != {right}",
            number="shown('power')",
            because=because,
        )
        | {"ask": f"What is {printed(case.task.trees[0])}?"},
        "challenges": challenges("n", stops, offered),
        "probe": {
            "belief": f"n != {index} or shown('power') != {right}",
            "invariants": [
                {"exact": "shown('power')", "equals": f"({base}) ** n"},
                {"exact": "count('factor')", "equals": "abs(n)"},
            ],
        },
    }
    constants = {
        "BASE": base,
        "NAME": name,
        "STOPS": stops,
        "POWERS": [name + str(n).translate(RAISED) for n in stops],
        "START": start,
        "INDEX": index,
        "WRONG": wrong,
        "DECIMALS": decimals,
        "SAID": str(case.wrong),
    }
    return Setup("scene_ladder", constants, fields)


def _written_out(case: Case, tree: Tree) -> Setup | None:
    """A product, a quotient or a power of powers with one base, which is a counting number or a letter."""
    if not isinstance(tree, Operation) or not (first := _power(tree.left)):
        return None
    base, m = first
    second = (base, _count(unbracketed(tree.right))) if tree.sign == "^" else _power(tree.right)
    if not second or second[0] != base or not (isinstance(base, Letter) or 1 < _count(base) < 100):
        return None
    n, name, dividing = second[1], str(base), tree.sign in "÷/" and bool(tree.sign)
    if tree.sign in ("+", "−") or min(m, n) < 1 or max(m, n) < 2 or max(m, n) > 10 or (tree.sign == "^" and min(m, n) < 2):
        return None
    step = -1 if dividing else m if tree.sign == "^" else 1
    start = 0 if tree.sign == "^" else m
    stops = range(max(3, n + 1) + 1) if not dividing else range(min(m, n) + 1)
    index = start + step * n
    if start + step * stops[-1] > MOST_FACTORS or index < 0 or len(stops) < 3:
        return None
    wrong = _power(_grouped(read)) if (read := _as_written(case)) else None
    drawable = wrong and 0 < wrong[1] <= MOST_FACTORS and len(str(wrong[0])) <= 3
    ghost = (str(wrong[0]), wrong[1]) if wrong and drawable else ("", 0)
    said, answer = (printed(read) if read else str(case.wrong)), _raised(name, index)
    sums = [
        f"({_raised(name, m)}){str(k).translate(RAISED)}" if tree.sign == "^"
        else f"{_raised(name, m)} {'÷' if dividing else '×'} {_raised(name, k)}"
        for k in stops
    ]
    if dividing:
        do = f"Drag each {name} below the line onto the top row, to cancel a pair."
        because = f"Each {name} below cancels one above, since {name} ÷ {name} is 1. Cancelling {n} of the {m} leaves {index}"
    elif tree.sign == "^":
        do = f"Drag copies of {_raised(name, m)} onto the mat until there are {n}."
        because = f"There are {n} copies of {_raised(name, m)}, each with {m} factors. That makes {index} factors"
    else:
        do = f"Drag {'one more factor' if n == 1 else f'{n} more factors'} of {name} onto the mat."
        because = f"An index counts factors. There are {m}, and then {n} more, which makes {index}"
    options = [{"say": answer, "when": f"shown('left') == {index}"}, {"say": said, "when": f"shown('left') != {index}"}]
    offered = [(f"Make the mat show {_raised(name, start + step * k)}.", [k]) for k in (1, stops[-1], 2, 0, 3, n) if k in stops]
    lines = math.ceil(max(start, start + step * stops[-1]) / 10)
    fields = {
        "title": f"Write out {printed(case.task.trees[0])}",
        "picture": f"Tiles marked {name}, one for each factor, and more to pick up.",
        "height": 36 * (lines + math.ceil(ghost[1] / 10)) + 108,
        "controls": {"k": {"label": "Moves", "values": list(stops), "start": 0, "by_hand": True}},
        "predict": {
            "ask": f"What is {printed(case.task.trees[0])}?",
            "options": options[:: 1 if (m + n) % 2 else -1],
            "at": {"k": n},
            "do": do,
            "why": f"Why is it {answer}, and not {said}?",
            "because": f"{because}. Each is still {name}, so the answer is {answer}.",
        },
        "challenges": challenges("k", stops, sorted(offered, key=lambda each: each[1] == [n])),
        "probe": {
            "belief": f"k != {n} or shown('left') != {index}",
            "invariants": [
                {"exact": "shown('left')", "equals": f"{start} + {step} * k"},
                {"exact": "count('factor')", "equals": "shown('left')"},
            ],
        },
    }
    constants = {
        "NAME": name,
        "START": start,
        "STEP": step,
        "MOVES": n,
        "LINES": lines,
        "SPARE": _raised(name, m) if tree.sign == "^" else name,
        "SUMS": [f"{each} = {_raised(name, start + step * k)}" for k, each in zip(stops, sums, strict=True)],
        "GHOST": ghost,
        "SAID": said,
    }
    return Setup("scene_factors", constants, fields)


def _as_written(case: Case) -> Tree | None:
    """The wrong answer, as a power if it is one."""
    if isinstance(case.wrong, Number) and case.wrong.power:
        return Operation("^", *map(number, case.wrong.power))
    return tree_of(case.wrong) if isinstance(case.wrong, Number | Sum) else None


def fit(case: Case) -> Setup | None:
    if case.task.verb not in ("calculate", "simplify") or case.task.values:
        return None
    tree, right, wrong = _grouped(case.task.trees[0]), value_of(case.right), value_of(case.wrong)
    if (laws := _written_out(case, tree)) or right is None or wrong is None or unknowns(tree):
        return laws
    if (power := _power(tree)) and power[1] != 1 and not isinstance(power[0], Operation | Chain):
        base = value_at(power[0], {})
        return _ladder(case, base, power[1], right, wrong) if base else None
    return _counters(case, tree, right, wrong)
