"""Questions whose answer is a length: a missing side, the side of a square, and the way round."""

from fractions import Fraction

from core.create.boards.case import Case, Setup
from core.create.boards.measuring import (
    ANSWER,
    Goal,
    Lesson,
    Rule,
    multiples,
    operation,
    roughly,
    round_step,
    said,
    sizes,
    slider,
    subsets,
    three_of,
    total_of,
)
from core.maths.numbers import decimal_places, leading_place
from core.maths.trees import Applied, unbracketed


def is_root(case: Case, sign: str) -> bool:
    return isinstance(tree := unbracketed(case.task.trees[0]), Applied) and tree.sign == sign


def lengths_round(side: Fraction, most: int) -> tuple[Fraction, list[Fraction]]:
    """A cell that suits this side, and lengths to try, some way past it."""
    exact = (
        Fraction(1, side.denominator)
        if decimal_places(side) is None
        else Fraction(1, 10 ** (decimal_places(side) or 0))
    )
    cell = exact if side / exact <= most else round_step(side, most)
    return cell, multiples(cell, max(side + 2 * cell, side * Fraction(5, 4), 4 * cell), side)


def missing_side(case: Case, right: Fraction, wrong: Fraction) -> Setup | None:
    task = case.task
    how, numbers = operation(task.trees[0]) if task.verb == "calculate" else (task.how, sizes(task.trees))
    if how not in ("÷", "other side") or len(numbers) != 2 or any(each.form == "percent" for each in numbers):
        return None
    area, side = numbers
    cell, stops = lengths_round(right, 24)
    place = Fraction(10) ** leading_place(right)
    head = right - right % place
    stops = sorted({*stops, head})
    parts = f"{side} × {said(head)} = {said(side.value * head)}, and {side} × {said(right - head)} makes the rest. "
    in_two = head != right and decimal_places(right) is not None
    return Lesson(
        title=f"An area of {area}, and a side of {side}",
        picture=f"A rectangle with one side of {side}. Its other side can be dragged until it fills an area of {area}.",
        height=232,
        controls={"length": slider("The missing side", stops, stops[0] if stops[0] != right else stops[-1])},
        at={"length": right},
        do=f"Drag the side until the area is exactly {area}.",
        why="How can you check a division by multiplying?",
        because=f"{area} ÷ {side} asks what {side} must be multiplied by to make {area}. {parts * in_two}"
        f"{side} × {said(right)} = {area}, so the missing side is {said(right)}.",
        challenges=[
            Goal(f"Show {said(each * side.value)} ÷ {side}.", f"near(length, {each})")
            for each in three_of(stops, right)
        ],
        rules=[
            Rule(ANSWER, "length"),
            Rule("shown('area')", f"length * {side.value}"),
            Rule("area('shape') / area('wanted')", f"length / ({right})"),
        ],
    ).on(
        case,
        "scene_side",
        SIDE=side.value,
        SAID=[str(area), str(side)],
        CELL=cell,
        PLACE=place,
        SPAN=max(stops[-1], wrong if wrong <= 2 * right else 0),
        GOAL=right,
        WRONG=wrong,
        ghost=f"A side of {case.wrong} would make {roughly(wrong * side.value)}",
    )


def root(case: Case, right: Fraction, wrong: Fraction) -> Setup | None:
    if not (is_root(case, "√") or case.task.how == "square side"):
        return None
    (cell, stops), area = lengths_round(right, 20), said(right**2)
    return Lesson(
        title=f"A square of area {area}",
        picture="A square on a grid, with a corner to drag.",
        height=258,
        controls={"side": slider("The side", stops, stops[0] if stops[0] != right else stops[-1])},
        at={"side": right},
        do=f"Drag the corner until the square has an area of {area}. Then read its side.",
        why="What do you do to the side of a square to get its area?",
        because=f"The square root of {area} is the side of a square with that area: the number that makes {area} when "
        f"it is multiplied by itself. {said(right)} × {said(right)} = {area}.",
        challenges=[
            Goal(f"Make the side the square root of {said(each**2)}.", f"near(side, {each})")
            for each in three_of(stops, right)
        ],
        rules=[
            Rule(ANSWER, "side"),
            Rule("shown('area')", "side * side"),
            Rule("area('square') / area('cell')", f"side * side / ({cell**2})"),
        ],
    ).on(
        case,
        "scene_square",
        CELL=cell,
        SPAN=max(stops[-1], wrong if wrong <= 3 * right else 0),
        GOAL=right,
        WRONG=max(wrong, 0),
        ghost=f"A side of {case.wrong} would make {roughly(wrong**2)}" if wrong > 0 else f"No side is {case.wrong}",
    )


def perimeter(case: Case, right: Fraction, wrong: Fraction) -> Setup | None:
    numbers = sizes(case.task.trees)
    if case.task.how not in ("rectangle perimeter", "square perimeter") or not numbers:
        return None
    across, down = sorted((numbers[0].value, numbers[-1].value), reverse=True)
    lengths, span = (
        [across, down] * 2,
        max(right, wrong) if wrong <= Fraction(4, 3) * right else right * Fraction(21, 20),
    )
    total = total_of("laid", lengths)
    return Lesson(
        title=f"A field, {numbers[0]} by {numbers[-1]}",
        picture="A rectangular field with a fence on each side, and a path along which the fences can be laid.",
        height=262,
        controls={"laid": subsets("Laid in a line", ["top", "right", "bottom", "left"])},
        at={"laid": 15},
        do="Drag all four fences down to the line.",
        why="Does the perimeter measure the fence, or the grass?",
        because="The perimeter is the length of the whole way round, so all four sides count, marked or not: "
        f"{' + '.join(map(said, lengths))} = {said(right)}. The squares inside are the area, which is something else.",
        challenges=[
            Goal(f"Make the line exactly {said(each)} long.", f"near({total}, {each})")
            for each in (across, across + down, right - down)
        ],
        rules=[Rule(ANSWER, total), Rule("width('line') / width('all')", f"({total}) / ({right})")],
    ).on(
        case,
        "scene_fence",
        SIDES=lengths,
        SPAN=span,
        WRONG=wrong,
        ghost=f"{case.wrong} would be too {'much' if wrong > right else 'little'} fence",
    )
