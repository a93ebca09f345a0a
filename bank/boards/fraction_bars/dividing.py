"""A fraction of an amount, sharing a fraction out, and counting how many times a fraction fits."""

import math
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.measuring import (
    ANSWER,
    Goal,
    Lesson,
    Rule,
    in_parts,
    multiples,
    operation,
    round_step,
    said,
    slider,
    three_of,
)
from core.maths.numbers import Number

MOST_PIECES = 23
"""Any more are too narrow to pick up."""


def part_of(case: Case) -> Setup | None:
    (sign, numbers), wrong = operation(case.task.trees[0]), value_of(case.wrong)
    if case.task.verb != "calculate" or sign != "of" or len(numbers) != 2 or wrong is None:
        return None
    share, amount = numbers
    if share.form != "fraction" or amount.form not in ("whole", "decimal") or share.value >= 1:
        return None
    top, bottom, total = share.top, share.bottom, amount.value
    if bottom > MOST_PIECES:
        return None
    cuts = [each for each in (1, bottom, 2 * bottom) if each <= MOST_PIECES]
    other, last = top % bottom + 1, Fraction(3, 2 * bottom) if len(cuts) > 2 else Fraction(bottom - 1, bottom)
    left = next((n for n in range(1, bottom + 1) if bottom - n not in (top, other)), bottom)
    return Lesson(
        title=f"{share} of {amount}",
        picture=f"A bar worth {amount} that can be cut into equal parts, and a tray to take parts to.",
        height=232,
        controls={
            "parts": slider("Equal parts", cuts, 1, by_hand=True),
            "taken": slider("Parts taken", range(cuts[-1] + 1), 0, by_hand=True),
        },
        at={"parts": bottom, "taken": top},
        do=f"Tap the bar and cut it once, into {bottom} equal parts. Drag {top} of them to the tray.",
        why=f"What did the {bottom} tell you to do? What did the {top} tell you?",
        because=f"The bottom number says how many equal parts to make: {amount} ÷ {bottom} = {said(total / bottom)}. "
        f"The top number says how many of them to take: {top} × {said(total / bottom)} = {said(total * share.value)}.",
        challenges=[
            Goal(f"Put exactly {said(total * other / bottom)} in the tray.", f"near(taken / parts, {other}/{bottom})"),
            Goal(
                f"Leave exactly {said(total * left / bottom)} outside the tray.",
                f"near(1 - taken / parts, {left}/{bottom})",
            ),
            Goal(
                f"Put exactly {said(total * last)} in the tray.{' You may cut again.' * (len(cuts) > 2)}",
                f"near(taken / parts, {last})",
            ),
        ],
        rules=[
            Rule(ANSWER, f"{total} * taken / parts"),
            Rule("area('taken') / (area('taken') + area('left'))", "taken / parts"),
        ],
    ).on(
        case,
        "scene_taking",
        AMOUNT=total,
        TOP=top,
        BOTTOM=bottom,
        WRONG=wrong,
        ghost=f"{case.wrong} would be {'more than the whole bar' if wrong > total else 'this much'}",
    )


def _shared(case: Case, amount: Number, shares: int, wrong: Fraction) -> Setup | None:
    span, bottom = math.ceil(amount.value), amount.bottom
    if span * bottom > 80 or span > 14 or shares > 24:
        return None
    stops = multiples(1, max(6, shares + 2))
    return Lesson(
        title=f"{amount} shared into {shares}",
        picture=f"Wholes shaded to {amount} and cut across into equal layers. The top layer is one share.",
        height=236,
        controls={"shares": slider("Equal shares", stops, 1)},
        at={"shares": shares},
        do="Drag the cut up until there are {shares} equal shares.",
        why="How many of the small pieces would fill one whole?",
        because=f"Sharing into {shares} cuts every piece into {shares}, so a whole now has {bottom * shares} small "
        f"pieces. One share gets {amount.value * bottom} of them, which is {case.right}. "
        f"{shares} of those shares make {amount} again.",
        challenges=[
            Goal(f"Make each share {in_parts(amount.value / each)}.", f"shares == {each}")
            for each in three_of(stops, 1, shares)
        ],
        rules=[
            Rule(ANSWER, f"{amount.value} / shares"),
            Rule("area('share') / area('whole')", f"{amount.value} / shares"),
        ],
    ).on(
        case,
        "scene_sharing",
        AMOUNT=amount.value,
        SAID=str(amount),
        BOTTOM=bottom,
        SPAN=span,
        GOAL=shares,
        WRONG=max(wrong, 0),
        ghost=f"{case.wrong} would {'be the dashed part' if 0 <= wrong <= span else 'not fit in this picture'}",
    )


def _measured(case: Case, amount: Number, size: Number, wrong: Fraction) -> Setup | None:
    count, common = amount.value / size.value, math.lcm(amount.bottom, size.bottom)
    # Long enough for three challenges besides the answer, of which parts of a piece give some.
    span = math.ceil(max(math.floor(count) + 1, 5 - count.denominator) * size.value)
    if span > 40 or count > 200 or (count.denominator > 1 and span * common > 220):
        return None
    most = math.floor(span / size.value)
    stops = multiples(max(1, round_step(most, 40)), most, 0, count)
    if count.denominator > 1:
        step = Fraction(1, count.denominator)
        stops += [math.floor(count) + each for each in multiples(step * math.ceil(count.denominator / 30), 1)]
    stops = sorted(set(stops))
    cells = (
        f"Cut both into pieces of 1/{common}: {amount} is {amount.value * common} of them, and {size} is "
        f"{size.value * common} of them. "
    )
    return Lesson(
        title=f"How many times does {size} fit into {amount}?",
        picture=f"A bar shaded to {amount}, and below it a row of pieces of {size} that can be made longer or shorter.",
        height=228,
        controls={"count": slider(f"Pieces of {size}", stops, stops[1] if stops[1] < count else 0, show="mixed")},
        at={"count": count},
        do="Drag out pieces until the orange bar is as long as the green one.",
        why=f"Why is the answer {'more than' if count > 1 else 'less than' if count < 1 else 'exactly'} 1?",
        because=f"Dividing by {size} asks how many pieces of {size} fit. {cells}"
        f"So the answer is {amount.value * common} ÷ {size.value * common} = {in_parts(count)}.",
        challenges=[
            Goal(f"Make the orange bar {in_parts(each * size.value)} long.", f"near(count, {each})")
            for each in three_of(stops, count)
        ],
        rules=[Rule(ANSWER, "count"), Rule("width('laid') / width('whole')", f"count * {size.value}")],
    ).on(
        case,
        "scene_filling",
        AMOUNT=amount.value,
        SAID=str(amount),
        OWN=common,
        SPAN=span,
        SIZE=size.value,
        SIZE_SAID=str(size),
        FINE=common * (count.denominator > 1),
        WORTH=1,
        FORM="divide",
        GOAL=count,
        WRONG=wrong * size.value,
        ghost=f"{case.wrong} lots of {size} would {'go too far' if wrong > count else 'fall short'}",
    )


def divided(case: Case) -> Setup | None:
    (sign, numbers), wrong = operation(case.task.trees[0]), value_of(case.wrong)
    if case.task.verb != "calculate" or sign != "÷" or len(numbers) != 2 or wrong is None:
        return None
    amount, by = numbers
    if by.is_fraction:
        return _measured(case, amount, by, wrong)
    into_parts = amount.is_fraction or (amount.form == "whole" and amount.value < by.value)
    return _shared(case, amount, by.top, wrong) if by.form == "whole" and by.top > 1 and into_parts else None
