"""Three numbers multiplied: a block built up in layers, or a cube that grows."""

import math
from fractions import Fraction

from core.create.boards.case import Case, Setup
from core.create.boards.measuring import ANSWER, Goal, Lesson, Rule, operation, roughly, said, sizes, slider, three_of

from .products import power_asked
from .sides import is_root, lengths_round


def solid(case: Case, right: Fraction, wrong: Fraction) -> Setup | None:
    task, growing = case.task, is_root(case, "∛")
    how, numbers = operation(task.trees[0]) if task.verb == "calculate" else (task.how, sizes(task.trees))
    if growing:
        edges = [right] * 3
    elif how == "^" and numbers[1].value == 3:
        edges = [numbers[0].value] * 3
    elif how in ("×", "cuboid volume") and len(numbers) == 3:
        edges = [each.value for each in numbers]
    else:
        return None
    wide, deep, tall = edges
    (cell, stops), floor, volume = lengths_round(tall, 20), wide * deep, math.prod(edges)
    top = stops[-1]
    reach = (top, top) if growing else (wide, deep)
    scale = min(250 / (reach[0] + reach[1] / 2), 196 / (top + reach[1] / 3))
    ghost = wrong if growing else wrong / floor
    words = (
        f"An edge of {case.wrong} would make {roughly(wrong**3)}"
        if growing
        else f"{case.wrong} would fill it to a height of {roughly(ghost)}"
    )
    restated = dict.fromkeys(each for each in numbers if each.is_fraction and str(each) != said(each.value))
    return Lesson(
        title=f"A cube of volume {said(volume)}" if growing else "Building a block in layers",
        picture="A block of small cubes, with a corner to drag up and down.",
        height=int((top + reach[1] / 3) * scale) + 70,
        controls={"size": slider("Edge" if growing else "Height", stops, stops[0] if stops[0] != tall else top)},
        ask=power_asked(case),
        at={"size": tall},
        do=f"Drag the edge until the volume is {said(volume)}." if growing else "Drag the height to {size}.",
        why="How much is in one layer, and how many layers are there?",
        because="".join(f"{each} is {said(each.value)}. " for each in restated)
        + f"The base is {said(wide)} × {said(deep)} = {said(floor)}. The block is {said(tall)} high, so it holds "
        f"{said(floor)} × {said(tall)} = {said(volume)}"
        + f", which is {case.right}" * (bool(restated) and str(case.right) != said(volume))
        + "."
        + f" The cube root is the edge, {said(tall)}." * growing
        + f" Cubing multiplies three copies of {said(tall)} together." * (how == "^"),
        challenges=[
            Goal(f"Make a volume of {said(each**3 if growing else floor * each)}.", f"near(size, {each})")
            for each in three_of(stops, tall)
        ],
        rules=[
            Rule(ANSWER, "size" if growing else f"{floor} * size"),
            *[Rule("shown('volume')", "size ** 3")] * growing,
            Rule("height('front') / width('front')", "1" if growing else f"size / ({wide})"),
        ],
    ).on(
        case,
        "scene_solid",
        BASE=[] if growing else [wide, deep],
        CELL=cell if wide == deep == tall else 1,
        SCALE=round(float(scale), 9),
        LEFT=round(float(190 - (reach[0] + reach[1] / 2) * scale / 2)),
        FLOOR=int((top + reach[1] / 3) * scale) + 14,
        TOP=top,
        GOAL=tall,
        WRONG=max(ghost, 0),
        ghost=words if wrong > 0 else f"Nothing here measures {case.wrong}",
    )
