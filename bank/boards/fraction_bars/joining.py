"""Adding and subtracting: pieces are laid end to end, and counted once they are one size."""

import math
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.measuring import ANSWER, Goal, Lesson, Rule, in_parts, operation, slider
from core.maths.numbers import Number

MOST_ROWS = 6


def cuts_for(bottoms: list[int]) -> list[int]:
    """Some that fit one of the fractions, and some that fit them all."""
    common = math.lcm(*bottoms)
    return sorted(
        {
            1,
            common,
            2 * common,
            (3 if common <= 12 else 2) * common,
            *(b * k for b in bottoms for k in (1, 2, 3) if b * k < common),
        }
    )


def cutting_goal(numbers: list[Number], cuts: list[int]) -> Goal:
    for one in numbers:
        for other in numbers:
            fits, misses = one.value.denominator, other.value.denominator
            if fits > 1 and any(each % fits == 0 and each % misses for each in cuts):
                goal = f"parts % {fits} == 0 and parts % {misses} != 0"
                return Goal(f"Find a cut that fits {one} but does not fit {other}.", goal)
    return Goal(f"Cut each whole into pieces of 1/{cuts[-1]}.", f"parts == {cuts[-1]}")


def _handfuls(it: Number, whole_width: float) -> list[Fraction]:
    """How much has been moved after each piece: the parts first, then the wholes."""
    part = it.value % 1
    count = int(part * it.bottom)
    singly = count <= 7 and whole_width / it.bottom >= 20
    parts = [Fraction(i, it.bottom) for i in range(count + 1)] if singly else [Fraction(0), part]
    return sorted({*parts, *(part + i for i in range(1, it.whole + 1) if it.whole <= 3 or i == it.whole)})


def _working(first: Number, sign: str, second: Number, common: int) -> str:
    apart = first.form != "fraction" or second.form != "fraction"
    (wholes, a), (more, b) = (
        divmod(int(it.value * common), common) if apart else (0, int(it.value * common)) for it in (first, second)
    )
    words = f"Pieces can be counted together only when they are the same size. Here each is 1/{common}."
    if sign == "−" and a < b:
        words += f" There are too few to take {b} away, so one whole is broken into {common}."
        wholes, a = wholes - 1, a + common
    way = 1 if sign == "+" else -1
    words += f" The pieces: {a} {sign} {b} = {a + way * b}, and they stay the same size."
    left, pieces = wholes + way * more, a + way * b
    words += f" The wholes: {wholes} {sign} {more} = {left}." * apart
    if apart and pieces >= common:
        words += f" Then {common} of the pieces make one more whole."
    return words


def joined(case: Case) -> Setup | None:
    (sign, numbers), right, wrong = operation(case.task.trees[0]), value_of(case.right), value_of(case.wrong)
    if case.task.verb != "calculate" or sign not in ("+", "−") or len(numbers) != 2 or right is None or wrong is None:
        return None
    (first, second), way = numbers, 1 if sign == "+" else -1
    common = math.lcm(first.bottom, second.bottom)
    if not (first.is_fraction or second.is_fraction) or right < 0 or common > 200:
        return None
    wholes = math.ceil(max(first.value, right))
    wholes += wholes < wrong <= wholes + 1
    layouts = ((n, math.ceil(wholes / n), math.ceil(second.value / n)) for n in (1, 2, 3, 4, 5))
    across, rows, spare = next((it for it in layouts if it[1] + it[2] <= MOST_ROWS - 2 * (it[0] == 1)), (0, 0, 0))
    if not across or (width := 340 / across - 8) / common < 1.5:
        return None
    steps, cuts = _handfuls(second, width), cuts_for([first.bottom, second.bottom])
    bar, midway = min(48, 176 // (rows + spare) - 8), steps[(len(steps) - 1) // 2]
    both = math.lcm(first.value.denominator, second.value.denominator)
    on_screen = 0 <= wrong <= rows * across
    alike = first.bottom == second.bottom
    # Wholes that were counted apart come to a mixed number, whatever form the answer is asked in.
    apart = first.form != "fraction" or second.form != "fraction"
    answer = f"{in_parts(right)}, which is " * (apart and in_parts(right) != str(case.right)) + str(case.right)
    move = "Drag all the orange pieces up to the bar." if way > 0 else "Drag all the orange pieces down, off the bar."
    return Lesson(
        title=f"{first} {sign} {second} in pieces",
        picture="Fraction pieces laid end to end along bars of one whole each, with a tray for the orange pieces.",
        height=92 + (rows + spare) * (bar + 8),
        controls={
            "moved": slider("Amount moved", steps, 0, by_hand=True, show="mixed"),
            "parts": slider("Pieces in each whole", cuts, common if alike else 1),
        },
        at={"moved": second.value, "parts": common},
        do=move + " Then cut each whole into {parts} pieces." * (not alike),
        why="Did moving the pieces change their size?" if alike else "Why did you cut before you could count?",
        because=f"{_working(first, sign, second, common)} So the answer is {answer}.",
        challenges=[
            Goal(
                f"Move pieces until there is exactly {in_parts(first.value + way * midway)} on the bar.",
                f"near(moved, {midway})",
            ),
            cutting_goal(numbers, cuts),
            Goal(
                f"Move all the orange, and find a cut other than {common} that fits both numbers.",
                f"near(moved, {second.value}) and parts % {both} == 0 and parts != {common}",
            ),
        ],
        rules=[
            Rule(ANSWER, f"{first.value} + {way} * moved", f"parts % {common} == 0"),
            Rule(f"area('on') / {bar} / width('whole')", f"{first.value} + {way} * moved"),
        ],
    ).on(
        case,
        "scene_joining",
        FIRST=first.value,
        SECOND=second.value,
        WAY=way,
        SAID=[str(first), str(second)],
        BOTTOM=first.bottom,
        MIXED=int(bool({first.form, second.form} & {"mixed", "whole"})),
        STEPS=steps,
        ACROSS=across,
        ROWS=rows,
        SPARE=spare,
        BAR=bar,
        WRONG=max(0, min(wrong, rows * across)),
        ghost=f"{case.wrong} would {'stop at the dashed line' if on_screen else 'not fit on these bars'}",
    )
