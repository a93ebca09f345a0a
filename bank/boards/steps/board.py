"""What a calculation counts: groups of counters, a power built up factor by factor, and powers written out."""

import math
import operator
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.letters import IN_PYTHON, SCALING, formula, operand, printed, spell, value_at, wrong_as_written
from core.create.boards.stops import challenges
from core.maths.algebra import RAISED, Sum
from core.maths.numbers import Number, number
from core.maths.trees import Applied, Chain, Letter, Operation, Tree, unbracketed, unknowns

MOST_FACTORS, MOST_IN_A_ROW, MOST_GROUPS = 30, 16, 9
OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
VERBS = {"+": "Add", "−": "Take away", "×": "Multiply by", "÷": "Divide by"}


def _grouped(tree: Tree) -> Tree:
    tree = unbracketed(tree)
    return tree.grouped(SCALING) if isinstance(tree, Chain) else tree


def _count(tree: Tree) -> int:
    """0 unless it is a plain counting number."""
    return max(0, int(tree.value)) if isinstance(tree, Number) and tree.form == "whole" else 0


def _raised(base: str, index: int | Fraction) -> str:
    return operand(base) + str(index).translate(RAISED)


def _asked(case: Case) -> str:
    given = " and ".join(f"{letter} = {each}" for letter, each in case.task.values)
    return printed(case.task.trees[0]) + f" when {given}" * bool(given)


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
        else f"Multiplying comes before adding, so the × makes {groups} groups of {size}, which is {groups * size}. "
        f"The {extra} is in no group, so it is counted once."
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
    decimals = "." in str(case.task)
    lowest = min(0, index - 1) if index <= 0 else 0
    fitting = (n for n in range(lowest, max(3, index + 1) + 1) if len(spell(base**n, decimals)) <= 10)
    stops = (
        [n for n in fitting if (base**n).denominator <= 10_000] if abs(base) not in (0, 1) and abs(index) < 8 else []
    )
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
    because = f"Put {name} in place of the letter. " * bool(case.task.values) + because
    offered = [
        (f"Make the power equal {values[n]}.", [n]) for n in (stops[-1], 0, stops[0], 2, 1) if n != index and n in stops
    ]
    offered.append((f"Make the power equal {values[index]} again.", [index]))
    fields = {
        "title": f"Climb to {_asked(case)}",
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
        | {"ask": f"What is {_asked(case)}?"},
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
        "NAME": spell(base, decimals),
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
    if (
        tree.sign in ("+", "−")
        or min(m, n) < 1
        or max(m, n) < 2
        or max(m, n) > 10
        or (tree.sign == "^" and min(m, n) < 2)
    ):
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
        f"({_raised(name, m)}){str(k).translate(RAISED)}"
        if tree.sign == "^"
        else f"{_raised(name, m)} {'÷' if dividing else '×'} {_raised(name, k)}"
        for k in stops
    ]
    if dividing:
        do = f"Drag each {name} below the line onto the top row, to cancel a pair."
        because = (
            f"Each {name} below cancels one above, since {name} ÷ {name} is 1. Cancelling {n} of the {m} leaves {index}"
        )
    elif tree.sign == "^":
        do = f"Drag copies of {_raised(name, m)} onto the mat until there are {n}."
        because = f"There are {n} copies of {_raised(name, m)}, each with {m} factors. That makes {index} factors"
    else:
        do = f"Drag {'one more factor' if n == 1 else f'{n} more factors'} of {name} onto the mat."
        because = f"An index counts factors. There are {m}, and then {n} more, which makes {index}"
    options = [{"say": answer, "when": f"shown('left') == {index}"}, {"say": said, "when": f"shown('left') != {index}"}]
    aim = "Make the uncancelled factors on top come to" if dividing else "Make the mat show"
    offered = [(f"{aim} {_raised(name, start + step * k)}.", [k]) for k in (1, stops[-1], 2, 0, 3, n) if k in stops]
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
        "SUMS": [
            _raised(name, m) if start else "Nothing yet",
            *(f"{sums[k]} = {_raised(name, start + step * k)}" for k in stops[1:]),
        ],
        "GHOST": ghost,
        "SAID": said,
    }
    return Setup("scene_factors", constants, fields)


def _parts(tree: Tree, signs: tuple[str, ...]) -> list[tuple[str, Tree]]:
    """Each with the sign before it. The first has the first of `signs`."""
    if isinstance(tree, Operation) and tree.sign in signs:
        return [*_parts(tree.left, signs), (tree.sign, tree.right)]
    if isinstance(tree, Applied) and tree.sign == "−" and "×" in signs and not isinstance(tree.inside, Number):
        return [("×", number(-1)), *_parts(tree.inside, signs)]
    return [(signs[0], tree)]


def _running_total(case: Case, tree: Tree, right: Fraction, wrong: Fraction) -> Setup | None:
    """The terms of a sum, or else the factors of a product, each worked out whole and then taken in turn."""
    adding = len(parts := _parts(tree, ("+", "−"))) > 1
    parts = parts if adding else _parts(tree, ("×", "÷", "", "/", "of"))
    given = {letter: each.value for letter, each in case.task.values}
    values = [found for _, part in parts if (found := value_at(part, given)) is not None]
    is_simple = len(parts) == 2 and all(isinstance(unbracketed(part), Number) for _, part in parts)
    if is_simple or not 2 <= len(parts) == len(values) <= 5:
        return None
    signs = [{"/": "÷", "": "×", "of": "×"}.get(sign, sign) for sign, _ in parts]
    totals = [Fraction(0), values[0]]
    for sign, value in zip(signs[1:], values[1:], strict=True):
        totals.append(OPERATIONS[sign](totals[-1], value))
    decimals = "." in str(case.task)
    if totals[-1] != right or any(
        abs(each) * each.denominator**2 > 10**7 or each.denominator > 5000 for each in totals
    ):
        return None
    letters = {letter: str(each) for letter, each in case.task.values}
    written = [printed(part, letters) for _, part in parts]
    worths = [spell(each, decimals) for each in values]
    labels = [
        worth if text in (worth, operand(worth)) else f"{text}, which is {worth}"
        for text, worth in zip(written, worths, strict=True)
    ]
    line = worths[0] + "".join(
        f" {sign} {operand(worth) if worth[0] == '−' else worth}"
        for sign, worth in zip(signs[1:], worths[1:], strict=True)
    )
    stops, said = range(len(parts) + 1), [spell(each, decimals) for each in totals]
    whole = _asked(case)
    in_turn = ", then ".join(
        f"{said[n]} {signs[n]} {operand(worths[n]) if worths[n][0] == '−' else worths[n]} = {said[n + 1]}"
        for n in range(1, len(parts))
    )
    result = f"That gives {line} = {said[-1]}." if len(parts) == 2 else f"Take {line} from left to right: {in_turn}."
    negated = not adding and written[0] == "−1" and not whole.startswith("−1 ")
    rule = (
        "Each + or − moves the total by the whole term after it, so each term is worked out first."
        if adding
        else "Each × or ÷ acts on the total so far. A power or a bracket is one amount, so it is worked out first."
    )
    offered = [
        (f"Go to where the total so far is {said[n]}.", [k for k in stops[1:] if totals[k] == totals[n]])
        for n in stops[1:-1]
    ]
    offered += [("Go back to before the first step.", [0]), ("Take every step again.", [stops[-1]])]
    # A ghost far off the scale is cut short, rather than shrink the steps to nothing.
    reach = 3 * max(map(abs, totals)) or abs(wrong)
    low, high = min(*totals, max(wrong, -reach)), max(*totals, min(wrong, reach))
    names = ["0", *(formula(part, given) for _, part in parts)]
    expected, chain = ["0", names[1]], names[1]
    for sign, name in zip(signs[1:], names[2:], strict=True):
        expected.append(chain := f"{chain}{IN_PYTHON.get(sign, '*')}{name}")
    fields = {
        "title": f"{whole}, step by step",
        "picture": "A bar for each step of the calculation, with the total so far beside it.",
        "height": 50 * len(parts) + 72,
        "controls": {"n": {"label": "Steps taken", "values": list(stops), "start": 0}},
        "predict": case.prediction(
            {"n": stops[-1]},
            "Drag the dot down through every step, to step {n}.",
            f"At which step would someone who gets {case.wrong} do something different?",
            right=f"shown('total') == {right}",
            wrong=f"shown('total') != {right}",
            number="shown('total')",
            because="Put each number in place of its letter, with its sign. " * bool(letters)
            + "A minus sign in front means −1 times what follows. " * negated
            + f"{rule} {result}",
        )
        | {"ask": f"What is {whole}?"},
        "challenges": challenges("n", stops, offered),
        "probe": {
            "belief": f"n != {stops[-1]} or shown('total') != {right}",
            "invariants": [
                *({"exact": "shown('total')", "equals": expected[n], "when": f"n == {n}"} for n in stops[1:]),
                {"exact": "dx('reach')", "equals": f"shown('total') * 240 / ({high - low})", "when": "n > 0"},
            ],
        },
    }
    constants = {
        "SIGNS": signs,
        "VALUES": values,
        "LABELS": [f"{VERBS[signs[i]] if i else 'Start with'} {label}" for i, label in enumerate(labels)],
        "ENDS": [low, high],
        "WRONG": wrong,
        "SAID": str(case.wrong),
        "DECIMALS": decimals,
    }
    return Setup("scene_total", constants, fields)


def _as_written(case: Case) -> Tree | None:
    """The wrong answer, as a power if it is one."""
    if isinstance(case.wrong, Number) and case.wrong.power:
        return Operation("^", *map(number, case.wrong.power))
    return wrong_as_written(case, case.wrong) if isinstance(case.wrong, Number | Sum) else None


def fit(case: Case) -> Setup | None:
    if case.task.verb not in ("calculate", "simplify"):
        return None
    tree, right, wrong = _grouped(case.task.trees[0]), value_of(case.right), value_of(case.wrong)
    if case.task.values:
        if right is None or wrong is None:
            return None
        given = {letter: each.value for letter, each in case.task.values}
        if (power := _power(tree)) and power[1] != 1 and isinstance(power[0], Letter):
            return _ladder(case, given[power[0].name], power[1], right, wrong)
        return _running_total(case, tree, right, wrong)
    if (laws := _written_out(case, tree)) or right is None or wrong is None or unknowns(tree):
        return laws
    if (power := _power(tree)) and power[1] != 1 and not isinstance(power[0], Operation | Chain):
        base = value_at(power[0], {})
        return _ladder(case, base, power[1], right, wrong) if base else None
    return _counters(case, tree, right, wrong) or _running_total(case, tree, right, wrong)
