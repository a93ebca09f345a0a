"""Sharing in a ratio, simplifying one, and comparing two."""

import math
from fractions import Fraction

from core.create.boards.case import Case, Setup
from core.create.boards.measuring import (
    Claim,
    Goal,
    Lesson,
    Rule,
    common_measure,
    in_a_list,
    multiples,
    round_step,
    said,
    sizes,
    slider,
    three_of,
)
from core.maths.answers import Several
from core.values import counted

COLOURS = ("green", "orange", "blue")
MOST_BATCHES = 12


def _rows(case: Case, count: int) -> tuple[list[Fraction], tuple[Claim, Claim]] | None:
    """The wrong answer's parts, and both answers as readings of the rows' labels."""
    right, wrong = case.right, case.wrong
    if not (isinstance(right, Several) and isinstance(wrong, Several) and len(wrong.parts) == count <= len(COLOURS)):
        return None
    first, second = (
        Claim(
            in_a_list(str(it).split(", ")),
            " and ".join(f"shown('row{i}') == {part.value}" for i, part in enumerate(it.parts)),
        )
        for it in (right, wrong)
    )
    return [each.value for each in wrong.parts], (first, second)


def shared(case: Case) -> Setup | None:
    if case.task.how != "share" or not (numbers := sizes(case.task.trees)):
        return None
    total, *parts = (each.value for each in numbers)
    boxes, ratio = sum(parts), " : ".join(map(str, numbers[1:]))
    if not (found := _rows(case, len(parts))) or any(each.denominator > 1 for each in parts) or boxes > 60:
        return None
    (wrong, claims), unit = found, total / boxes
    step = round_step(unit, 12)
    step = max(step, 1) if unit.denominator == 1 else step
    stops = multiples(step, unit + max(2 * step, unit / 3), 0, unit)
    low, middle, high = three_of(stops, unit)
    excess = sum(wrong) - total
    verdict = (
        f"come to {said(abs(excess))} too {'much' if excess > 0 else 'little'}" if excess else "are not in that ratio"
    )
    left = total - boxes * middle
    return Lesson(
        title=f"Sharing {numbers[0]} in the ratio {ratio}",
        picture="A bar to share out, and a row of equal boxes for each share. The bar empties as the boxes fill.",
        height=90 + 78 * len(parts),
        controls={"each": slider("In each box", stops, max(each for each in stops if each <= unit / 2))},
        ask=f"Share {numbers[0]} in the ratio {ratio}. What are the shares, in that order?",
        claims=claims,
        at={"each": unit},
        do="Drag to put the same into each box, until it is all shared out.",
        why="How many boxes are there altogether? What fraction of them is green?",
        because=f"{ratio} means {' + '.join(map(said, parts))} = {boxes} equal boxes. So the first share is "
        f"{parts[0]}/{boxes} of the total. Each box gets {said(total)} ÷ {boxes} = {said(unit)}, and the shares are "
        f"{claims[0].say}.",
        challenges=[
            Goal(f"Give the green row {said(parts[0] * low)}.", f"near(each, {low})"),
            Goal(
                f"Leave {said(left)} still to share." if left > 0 else f"Hand out {said(boxes * middle)} in all.",
                f"near(each, {middle})",
            ),
            Goal(f"Fill the boxes as if there were {said(boxes * high)} to share.", f"near(each, {high})"),
        ],
        rules=[
            *(Rule(f"shown('row{i}')", f"{part} * each") for i, part in enumerate(parts)),
            *(Rule(f"width('boxes{i}') / width('all')", f"{part} * each / ({total})") for i, part in enumerate(parts)),
        ],
    ).on(
        case,
        "scene_sharing",
        TOTAL=total,
        PARTS=parts,
        SPAN=max(total, max(parts) * stops[-1]),
        GOAL=unit,
        WRONG=wrong,
        ghost=f"{claims[1].say} {verdict}",
    )


def simplified(case: Case) -> Setup | None:
    numbers = sizes(case.task.trees)
    if case.task.how != "simplest ratio" or not numbers or not (found := _rows(case, len(numbers))):
        return None
    (wrong, claims), parts, ratio = found, [each.value for each in numbers], " : ".join(map(str, numbers))
    block, longest = common_measure(*parts), max(parts)
    unit = Fraction(1, math.lcm(*(each.denominator for each in parts)))
    fitting = [block / n for n in range(1, 13) if (block / n) % unit == 0 or n == 2]
    stops = sorted({*fitting, *parts, *multiples(unit, min(longest, 6 * unit)), block * Fraction(3, 2)})
    stops = [each for each in stops if longest / 200 <= each <= longest]
    if block / 2 not in stops:
        return None
    finer = max(each for each in stops if each < block and block % each == 0)
    return Lesson(
        title=f"The ratio {ratio} in blocks",
        picture="A bar for each amount in the ratio, cut into blocks whose size can be changed.",
        height=32 + 78 * len(parts),
        controls={"size": slider("Size of a block", stops, unit if unit != block and unit in stops else longest)},
        ask=f"What is the ratio {ratio} in its simplest form?",
        claims=claims,
        at={"size": block},
        do="Find the biggest block that fits every bar exactly.",
        why="Why must every bar be cut into the same size of block?",
        because=f"A ratio counts equal blocks, in the order given. Blocks of {said(block)} are the biggest that fit: "
        + in_a_list(f"{said(each)} ÷ {said(block)} = {each / block}" for each in parts)
        + f". So the ratio is {case.right}.",
        challenges=[
            Goal("Make the longest bar exactly one block.", f"near(size, {longest})"),
            Goal(
                "Find a block that does not fit every bar exactly.",
                f"not near({block} / size, round({block} / size))",
            ),
            Goal(
                f"Make the counts of blocks exactly {' : '.join(said(each / finer) for each in parts)}.",
                f"near(size, {finer})",
            ),
        ],
        rules=[
            *(Rule(f"shown('row{i}')", f"floor({part} / size)") for i, part in enumerate(parts)),
            *(Rule(f"width('bar{i}') / width('block')", f"{part} / size") for i, part in enumerate(parts)),
        ],
    ).on(
        case,
        "scene_blocks",
        PARTS=parts,
        SAID=list(map(str, numbers)),
        GOAL=block,
        WRONG=wrong,
        ghost=f"{case.wrong} would be the dashed bars",
    )


def compared(case: Case) -> Setup | None:
    numbers = sizes(case.task.trees)
    if case.task.how != "compare ratios" or not numbers or any(each.form != "whole" for each in numbers):
        return None
    a, b, c, d = (each.top for each in numbers)
    water, names = math.lcm(b, d), (f"{a} : {b}", f"{c} : {d}")
    first, second = water // b, water // d
    most = max(first, second, 3)
    if most > MOST_BATCHES:
        return None
    says = {"=": "They taste the same", ">": f"{names[0]} is stronger", "<": f"{names[1]} is stronger"}
    right, wrong = (
        Claim(says[str(it)], f"shown('juice0') {'==' if it == '=' else it} shown('juice1')")
        for it in (case.right, case.wrong)
    )
    weaker = int(a * first > c * second) if case.right != "=" else int(case.wrong == "<")
    start = 2 if first == second == 1 else 1
    same_juice = max(a, c) // math.gcd(a, c) <= most
    return Lesson(
        title=f"Mixing {names[0]} and {names[1]}",
        picture="Two glasses of squash. Beside each, its cups of juice and of water, which grow a batch at a time.",
        height=232,
        controls={
            "first": slider(f"Batches of {names[0]}", range(1, most + 1), start),
            "second": slider(f"Batches of {names[1]}", range(1, most + 1), 1),
        },
        ask=f"Juice to water is {names[0]} in one drink and {names[1]} in another. Which is stronger?",
        claims=(right, wrong),
        at={"first": first, "second": second},
        do=f"Change the batches until each drink has {counted(water, 'cup')} of water.",
        why="Why is it fair to compare the juice once the water is the same?",
        because="Making more batches does not change the taste. The first number is always the juice, and the second "
        f"the water. With {counted(water, 'cup')} of water in each, {names[0]} has {counted(a * first, 'cup')} of "
        f"juice and {names[1]} has {c * second}.",
        challenges=[
            Goal(f"Give the top drink {a * most} cups of juice.", f"first == {most}"),
            Goal(f"Make {2 * (c + d)} cups of the bottom drink in all.", "second == 2"),
            Goal("Give both drinks the same amount of juice.", f"{a} * first == {c} * second")
            if same_juice
            else Goal("Give both drinks the same amount of water.", f"{b} * first == {d} * second"),
        ],
        rules=[
            Rule("shown('juice0')", f"{a} * first"),
            Rule("shown('juice1')", f"{c} * second"),
            Rule("width('orange0') / width('blue0')", f"{a} / {b}"),
            Rule("width('orange1') / width('blue1')", f"{c} / {d}"),
            Rule("width('blue0') / width('blue1')", f"{b} * first / ({d} * second)"),
        ],
    ).on(
        case,
        "scene_mixing",
        JUICE=[a, c],
        WATER=[b, d],
        SPAN=most * max(a, b, c, d),
        WEAKER=weaker,
        ghost="To taste the same, it needs this much juice"
        if case.wrong == "="
        else "To be stronger, it needs more juice than this",
    )
