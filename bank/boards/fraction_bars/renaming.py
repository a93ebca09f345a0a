"""One amount under another name: simplest form, a missing top or bottom, mixed numbers, decimals and percentages."""

import math
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.measuring import (
    ANSWER,
    Claim,
    Goal,
    Lesson,
    Rule,
    in_parts,
    multiples,
    roughly,
    round_step,
    said,
    sizes,
    slider,
    three_of,
)
from core.maths.numbers import Number, decimal_places
from core.maths.trees import Letter, Operation, unbracketed
from core.values import counted

MOST_WHOLES = 12
PLACES = {10: "tenth", 100: "hundredth", 1000: "thousandth"}


def own_cut(it: Number) -> int:
    return 100 if it.form == "percent" else 10**it.places if it.form == "decimal" else it.bottom


def _choice(case: Case) -> tuple[Claim, Claim]:
    """A typed number would pass in any form, and here the form is what is asked for."""
    right, wrong = (Claim(str(it), f"{ANSWER} == {value_of(it)}") for it in (case.right, case.wrong))
    return right, wrong


def _recut(case: Case, given: Number, bottom: int, wrong: Number | Fraction, words: str, asked: str) -> Setup | None:
    """`asked` is the part of the new name that is the answer: `top`, `bottom`, or nothing for the whole fraction."""
    own, least, span = own_cut(given), given.value.denominator, math.ceil(given.value)
    if span > 9 or 332 / span / bottom < 1.5 or (given.value * bottom).denominator > 1:
        return None
    cuts = sorted({1, 2, 3, 4, 5, own, bottom, least, least + 1, 2 * least, 3 * least, 4 * least})
    start = own if own != bottom else 1
    others = [each for each in cuts if each % least == 0 and each not in (start, bottom)]
    top, simplest = int(given.value * bottom), given.value
    return Lesson(
        title=f"Another name for {given}",
        picture=f"A bar shaded to {given}, and the same amount below it, cut into pieces whose size can be changed.",
        height=228,
        controls={"parts": slider("Pieces in each whole", cuts, start)},
        ask=f"{case.task}." if case.task.how == "rename" else "",
        claims=None if asked else _choice(case),
        at={"parts": bottom},
        do=f"Change the pieces until exactly {top} of them {'is' if top == 1 else 'are'} shaded."
        if asked == "bottom"
        else f"Change the pieces until there {'is' if bottom == 1 else 'are'} {{parts}} in each whole."
        if asked or bottom != least
        else "Find the biggest pieces that fit the shading exactly.",
        why="What changed when you cut it differently, and what did not?",
        because="Cutting a bar differently does not change how much is shaded. If each whole has twice as many pieces, "
        "so does the shading: the top and the bottom are always multiplied or divided by the same number. "
        f"Here {given} is exactly {counted(top, 'whole' if bottom == 1 else 'piece')}"
        + f" of 1/{bottom}" * (bottom > 1)
        + ".",
        challenges=[
            Goal("Find pieces that do not fit the shading exactly.", f"parts % {least} != 0")
            if least > 1
            else Goal("Cut each whole into halves.", "parts == 2"),
            *(
                Goal(f"Make the same amount out of exactly {counted(int(simplest * n), 'piece')}.", f"parts == {n}")
                for n in others[-2:]
            ),
        ],
        rules=[
            Rule(
                ANSWER,
                {"top": f"{simplest} * parts", "bottom": "parts"}.get(asked, str(simplest)),
                f"parts % {least} == 0",
            ),
            Rule("width('same') / width('piece')", f"{simplest} * parts"),
            Rule("shown('count')", f"floor({simplest} * parts)"),
        ],
    ).on(
        case,
        "scene_cutting",
        AMOUNT=given.value,
        SAID=str(given),
        OWN=own,
        MIXED=int(given.form == "mixed"),
        SPAN=span,
        ASKED=asked,
        GOAL=bottom,
        WRONG=wrong.value if isinstance(wrong, Number) else wrong,
        WRONG_CUT=wrong.bottom if isinstance(wrong, Number) else 1,
        ghost=f"{words} is a different amount",
    )


def _missing(case: Case, wrong: Fraction) -> Setup | None:
    """Such as 2/5 = n/15."""
    for known, open_side in (case.task.trees[:2], case.task.trees[1::-1]):
        given, it, right = sizes([known]), unbracketed(open_side), value_of(case.right)
        if not (given and given[0].is_fraction and isinstance(it, Operation) and it.sign == "/" and right):
            continue
        match it.left, it.right:
            case Letter(), Number(form="whole", top=bottom) if bottom > 0:
                words = f"{wrong}/{bottom}" if wrong.denominator == 1 else f"{roughly(wrong)} out of {bottom}"
                return _recut(case, given[0], bottom, Number(wrong / bottom, "fraction", 0, bottom), words, "top")
            case Number(form="whole", top=top), Letter() if right.denominator == 1 and right > 0 and wrong:
                words = f"{top}/{wrong}" if wrong.denominator == 1 else f"{top} out of {roughly(wrong)}"
                return _recut(case, given[0], int(right), top / wrong, words, "bottom")
    return None


def _filled(case: Case, given: Number, wrong: Fraction) -> Setup | None:
    form = case.task.how
    places = decimal_places(given.value)
    if form == "decimal" and (places is None or places > 4):
        return None
    bottom = {"percent": 100, "decimal": 10 if places == 1 else 100}.get(form, given.value.denominator)
    bottom = given.bottom if form in ("mixed", "improper") and given.is_fraction else bottom
    span, count = math.floor(given.value) + 1, given.value * bottom
    if span > MOST_WHOLES or bottom == 1:
        return None
    span += span < wrong <= span + 1
    stops = multiples(max(1, round_step(span * bottom, 50)), span * bottom, 0, count)
    worth = 1 if form == "percent" else Fraction(1, bottom)
    piece, pieces = (PLACES[bottom] + s if bottom in PLACES else f"piece{s} of 1/{bottom}" for s in ("", "s"))

    def asked(stop: Fraction) -> str:
        return f"{stop}/{bottom}" if form == "mixed" else (in_parts if given.is_fraction else said)(stop / bottom)

    return Lesson(
        title=f"Measuring {given} in {pieces}",
        picture=f"A bar shaded to {given}, and below it a row of {pieces} that can be made longer or shorter.",
        height=228,
        controls={"count": slider(pieces.capitalize(), stops, stops[1] if stops[1] < count else 0)},
        unit="%" * (form == "percent"),
        claims=None if form in ("percent", "decimal") else _choice(case),
        at={"count": count},
        do=f"Drag out {pieces} until the orange bar is as long as the green one.",
        why=f"How many {pieces} make one whole, and how does that help?",
        because={
            "percent": "Percent means hundredths, so one whole is 100%. ",
            "decimal": "The places after the point count tenths, then hundredths. ",
        }.get(form, f"Every whole holds {bottom} of these pieces. ")
        + f"{given} is as long as {said(count)} {piece if count == 1 else pieces}"
        + (
            f": {given.whole * bottom} in the wholes, and {said(count % bottom)} more. "
            if given.whole and count % bottom
            else ". "
        )
        + f"That is {case.right}.",
        challenges=[
            Goal(f"Make the orange bar {asked(each)} long.", f"near(count, {each})")
            for each in three_of(stops, count, stops[1])
        ],
        rules=[Rule(ANSWER, f"count * {worth}"), Rule("width('laid') / width('whole')", f"count / {bottom}")],
    ).on(
        case,
        "scene_filling",
        AMOUNT=given.value,
        SAID=str(given),
        OWN=own_cut(given) if given.form != "mixed" else given.bottom,
        SPAN=span,
        SIZE=Fraction(1, bottom),
        SIZE_SAID=f"1/{bottom}",
        FINE=0,
        WORTH=worth,
        FORM=form,
        GOAL=count,
        WRONG=wrong,
        ghost=f"{case.wrong} is {'more' if wrong > given.value else 'less'} than {given}",
    )


def renamed(case: Case) -> Setup | None:
    task, wrong = case.task, value_of(case.wrong)
    if wrong is None or wrong == value_of(case.right):
        return None
    if task.verb == "solve" and task.how == "=":
        return _missing(case, wrong)
    if not (numbers := sizes(task.trees)) or not (isinstance(case.wrong, Number) and isinstance(case.right, Number)):
        return None
    if task.how == "rename" or (task.verb == "convert" and task.how in ("lowest", "fraction")):
        return _recut(case, numbers[0], case.right.bottom, case.wrong, str(case.wrong), "")
    return _filled(case, numbers[0], wrong) if task.verb == "convert" else None
