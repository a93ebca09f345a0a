"""A product: counted in cells where they are few, and otherwise split by place value."""

import math
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from core.create.boards.case import Case, Setup
from core.create.boards.measuring import (
    ANSWER,
    Goal,
    Lesson,
    Rule,
    in_parts,
    multiples,
    operation,
    said,
    sizes,
    slider,
    subsets,
    three_of,
    total_of,
)
from core.maths.numbers import Number, leading_place

MOST_PARTS = 6


def power_asked(case: Case) -> str:
    return case.question.replace("^2", "²").replace("^3", "³")


@dataclass(frozen=True)
class Side:
    """A length as a count of equal cells, on a grid that is `room` cells long."""

    cell: Fraction
    count: int
    room: int

    @classmethod
    def of(cls, it: Number) -> "Side":
        if it.form == "whole":
            cell = Fraction(10) ** (len(str(it)) - len(str(it).rstrip("0"))) if it.value > 20 else Fraction(1)
        else:
            cell = Fraction(1, it.bottom if it.is_fraction or it.form == "percent" else 10**it.places)
        count, wholes = int(it.value / cell), int(math.ceil(it.value) / cell)
        return cls(cell, count, wholes if cell < 1 and wholes <= 100 else count + 2)

    @property
    def stops(self) -> list[Fraction]:
        """Fewer on a fine grid, which is slower to draw."""
        step = math.ceil(self.room / (12 if self.room <= 20 else 5))
        return [each * self.cell for each in multiples(step, self.room, 1, self.count)]

    @property
    def start(self) -> Fraction:
        """Far enough out that the grip hides nothing."""
        return next(
            each for each in self.stops[len(self.stops) // 2 :: -1] + self.stops if each != self.count * self.cell
        )


def _area_goals(a: Side, b: Side, share: Fraction, fractions: bool) -> list[Goal]:
    ways, own = defaultdict(list), (a.count * a.cell, b.count * b.cell)
    for across in a.stops:
        for down in b.stops:
            ways[across * down].append({across, down})
    area, spell = own[0] * own[1], in_parts if fractions else said
    goals = [
        Goal(f"Make the green area {spell(each * share)}.", f"near(across * down, {each})")
        for each in three_of(sorted(ways), area)
    ]
    if any(each != set(own) for each in ways[area]):
        goals[2] = Goal(
            f"Make the area {spell(area * share)} again, with neither length {spell(own[0])}.",
            f"near(across * down, {area}) and not near(across, {own[0]}) and not near(down, {own[0]})",
        )
    return goals


def _grid(case: Case, first: Number, second: Number, right: Fraction, wrong: Fraction) -> Setup | None:
    a, b, how = Side.of(first), Side.of(second), case.task.how
    share, fractions = Fraction(1, 2 if how == "triangle area" else 1), first.is_fraction or second.is_fraction
    width, height = a.room * a.cell, b.room * b.cell
    across, down = 264 / width, 176 / height
    # Cells keep their true shape, unless that would make a sliver of the grid.
    if how or Fraction(1, 2) <= across / down <= 3:
        across = down = min(across, down)
    if min(a.cell * across, b.cell * down) < 1.5 or min(width * across, height * down) < 40:
        return None
    cell, cells, spell = a.cell * b.cell, a.count * b.count, in_parts if fractions else said
    each = (
        ""
        if a.cell == b.cell == 1
        else f" Each cell is {spell(a.cell)} by {spell(b.cell)}, "
        + (f"so {1 / cell} of them make 1. " if cell.numerator == 1 < cell.denominator else f"which is {spell(cell)}. ")
        + f"So {cells} × {spell(cell)} = {spell(cells * cell)}."
    )
    needed = max(wrong, Fraction(0))
    ghost = (first.value, needed / first.value) if needed <= first.value * height else (needed / height, height)
    fits = 0 <= wrong <= width * height
    controls = {
        name: slider(label, side.stops, side.start) | ({"show": "mixed"} if it.is_fraction else {})
        for name, label, side, it in (("across", "Across", a, first), ("down", "Down", b, second))
    }
    return Lesson(
        title=f"A triangle {first} across and {second} high" if share < 1 else f"{first} by {second} on a grid",
        picture="A shape on a grid of equal cells, with a corner to drag.",
        height=int(height * down) + 84,
        controls=controls,
        ask=power_asked(case),
        at={"across": first.value, "down": second.value},
        do="Drag the corner to {across} across and {down} down.",
        why="How much of its rectangle does the triangle cover?"
        if share < 1
        else "How many cells are shaded, and what is each one worth?",
        because=f"Squaring {first} means {first} × {first}. "
        * ("²" in power_asked(case))
        + f"The rectangle has {b.count} {'row' if b.count == 1 else 'rows'} of {a.count}, so it covers "
        f"{b.count} × {a.count} = {cells} {'cell' if cells == 1 else 'cells'}.{each}"
        + f" Two of the triangles fill it, so one is half of that: {spell(right)}."
        * (share < 1),
        challenges=_area_goals(a, b, share, fractions),
        rules=[
            Rule(ANSWER, f"across * down * {share}"),
            Rule("area('shape') / area('cell')", f"across * down * {share / cell}"),
        ],
    ).on(
        case,
        "scene_grid",
        CELL=[a.cell, b.cell],
        ROOM=[width, height],
        SCALE=[round(float(across), 9), round(float(down), 9)],
        BOTTOMS=[it.bottom * (it.form == "fraction") for it in (first, second)],
        FRACTIONS=int(fractions),
        SHARE=share,
        GOAL=[first.value, second.value],
        WRONG=ghost if fits else (width, height) if wrong > 0 else (0, 0),
        ghost=f"{case.wrong} would {'be the dashed area' if fits else 'not fit on this whole grid'}",
    )


def _places(it: Number, most: int) -> list[Fraction]:
    """Its parts by place value, with the smallest ones together if there are too many."""
    if it.is_fraction:
        return [each for each in (Fraction(it.whole), it.value % 1) if each] if most > 1 else [it.value]
    rest, found = it.value, list[Fraction]()
    while rest and len(found) < most - 1:
        found.append(rest - rest % Fraction(10) ** leading_place(rest))
        rest -= found[-1]
    return found + [rest] * bool(rest)


def _lengths(parts: list[Fraction], room: int, least: int) -> list[float]:
    """Bigger parts are drawn bigger, and each has room for its label."""
    return [round(float(least + (room - least * len(parts)) * each / sum(parts)), 2) for each in parts]


def _split(case: Case, first: Number, second: Number, right: Fraction, wrong: Fraction) -> Setup | None:
    if len(_places(second, 4)) > len(_places(first, 4)):
        first, second = second, first
    rows = _places(second, 2)
    columns = _places(first, min(4, MOST_PARTS // len(rows)))
    areas = [row * column for row in rows for column in columns]
    if len(areas) < 2:
        return None
    spell = in_parts if first.is_fraction or second.is_fraction else said
    names, total = list(map(spell, areas)), total_of("taken", areas)
    sums = {sum(each for i, each in enumerate(areas) if bits >> i & 1) for bits in range(1, 2 ** len(areas))}
    last = wrong if wrong in sums and len(areas) > 2 else right - (areas[0] if len(areas) > 2 else 0)
    second_goal = (first.value, rows[-1]) if len(rows) > 1 else (columns[0], second.value)
    return Lesson(
        title=f"{first} by {second}, in parts",
        picture="A rectangle cut into parts, not to scale, above a tray and a bar that adds up what is in the tray.",
        height=262 + 36 * (len(areas) > 4),
        controls={"taken": subsets("In the tray", names)},
        ask=power_asked(case),
        at={"taken": 2 ** len(areas) - 1},
        do="Drag every part of the rectangle into the tray. It is not drawn to scale.",
        why="Which two numbers make each part?",
        because=f"Every part of {first} is multiplied by {'every part of ' * (len(rows) > 1)}{second}, or some of the "
        f"rectangle is left out. Together the parts make {' + '.join(names)} = {spell(right)}.",
        challenges=[
            Goal(f"Have just {spell(columns[-1])} × {spell(rows[-1])} in the tray.", f"near({total}, {areas[-1]})"),
            Goal(
                f"Make the tray hold {' × '.join(map(spell, second_goal))}.",
                f"near({total}, {math.prod(second_goal)})",
            ),
            Goal(f"Make the tray hold exactly {spell(last)}.", f"near({total}, {last})")
            if last != right
            else Goal(f"Put all of {first} × {second} in the tray again.", f"near({total}, {last})"),
        ],
        rules=[Rule(ANSWER, total), Rule("width('sum') / width('all')", f"({total}) / ({right})")],
    ).on(
        case,
        "scene_parts",
        COLUMNS=columns,
        ROWS=rows,
        WIDTHS=_lengths(columns, 296, 70),
        HEIGHTS=_lengths(rows, 104, 38),
        FRACTIONS=int(spell is in_parts),
        SPAN=max(right, wrong) if wrong <= 3 * right else right * Fraction(6, 5),
        WRONG=wrong,
        ghost=f"{case.wrong} would be {'more' if wrong > right else 'less'} than all the parts",
    )


def product(case: Case, right: Fraction, wrong: Fraction) -> Setup | None:
    task = case.task
    how, numbers = operation(task.trees[0]) if task.verb == "calculate" else (task.how, sizes(task.trees))
    if how == "square area" or (how == "^" and numbers[1].value == 2):
        numbers = numbers[:1] * 2
    elif how not in ("×", "of", "rectangle area", "triangle area"):
        return None
    if len(numbers) != 2 or any(each.form == "percent" for each in numbers):
        return None
    first, second = numbers
    few = all(Side.of(each).count <= (20 if task.how else 12) or each.value < 1 for each in numbers)
    in_two = any(each.form == "mixed" or (each.form == "decimal" and each.value > 1) for each in numbers)
    if how == "triangle area":
        return _grid(case, first, second, right, wrong)
    ways = (_grid, _split) if few and not in_two else (_split, _grid)
    return next(filter(None, (way(case, first, second, right, wrong) for way in ways)), None)
