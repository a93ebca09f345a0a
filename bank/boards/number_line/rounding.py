"""Rounding, as finding the nearest mark."""

import math
from fractions import Fraction

from core.create.boards import digits
from core.create.boards.case import Case, Setup
from core.create.boards.digits import (
    TEN,
    control,
    number_prediction,
    place_name,
    places_of,
    written,
)
from core.maths.numbers import leading_place
from core.values import counted


def fit(case: Case) -> Setup | None:
    if not (answers := digits.two_numbers(case)):
        return None
    right, wrong = answers
    task, given = case.task, digits.plain(case.task.trees[0])
    if not given or not given.value or abs(given.value) >= 10**8 or given.places > 8:
        return None
    value, figures = given.value, task.how == "figures"
    place = leading_place(value) + 1 - task.digits if figures else -task.digits
    step = Fraction(task.digits) if task.how == "multiple" else TEN**place
    place = leading_place(step)
    if not digits.fits_a_label(step):
        return None
    below = math.floor(value / step) * step
    # The second stretch is on the wrong answer's side, and never across zero.
    low = below - step if wrong < below else below
    low = max(low, Fraction(0)) if value > 0 else min(low, -2 * step)
    half = low + step * (Fraction(1, 2) if below > low else Fraction(3, 2))
    stops = digits.stops_around([value, half], low, low + 2 * step, step / 10)
    marks = [low, low + step, low + 2 * step]
    start = max(stops, key=lambda each: abs(each - value))
    top = max(0, place, leading_place(max(map(abs, marks))))
    name = place_name(place) if step == TEN**place else written(step)
    to = f"the nearest {'whole number' if name == 'one' else name}"
    asked = counted(task.digits, "significant figure") if figures else to
    asked += f" ({counted(task.digits, 'decimal place')})" if task.how == "places" and task.digits > 0 else ""
    other = below + step if right == below else below
    if value == right:
        because = f"{written(value)} is already on a mark, so it is 0 away from it and does not change."
    elif 2 * abs(value - right) == step:
        because = f"{written(value)} is exactly halfway between {written(below)} and {written(below + step)}. "
        because += f"We agree to round halfway {'up' if value > 0 else 'away from zero'}, to {case.right}."
    else:
        because = f"{written(value)} is {written(abs(value - right))} away from {written(right)}, "
        because += f"and {written(abs(value - other))} away from {written(other)}. The nearer is {case.right}."
    counting = f"Count from the first digit that is not 0: figure {task.digits} is in the {name}s place. " * figures
    alike = all(marks) and len(set(map(leading_place, marks))) == 1
    far = max(marks, key=lambda each: abs(each - right))

    def goes_to(mark: Fraction) -> list[Fraction]:
        return [each for each in stops if math.floor(abs(each) / step + Fraction(1, 2)) * step == abs(mark)]

    def between(chosen: list[Fraction]) -> str:
        return f"({chosen[0]} < at < {chosen[-1]} or at == {chosen[0]} or at == {chosen[-1]})"

    constants = {
        **{"STEP": step, "LOW": low, "GOAL": value, "WRONG": wrong, "SIDE": 1 if value > 0 else -1, "TOP": top},
        **{"PLACE": place, "PLACES": max(0, -place), "COLUMNS": top + 1 + places_of(*stops), "TO": f"Rounded to {to}"},
        "PLACE_NAME": (f"figure {task.digits}: " * (figures and alike) + f"{name}s") * (step == TEN**place),
        "GHOST": digits.ghost_words(case),
    }
    fields = {
        "title": "Which mark is nearest?",
        "picture": "A number between two round numbers on a line, with an arrow that measures the way to each.",
        "height": 200,
        "controls": {"at": control("The number", stops, start)},
        "predict": number_prediction(
            case,
            {"at": value},
            "end",
            right,
            ask=f"Round {given} to {asked}.",
            do=f"Drag the number to {written(value)}.",
            why="Why are those the marks to choose between, and why does that one win?",
            because=f"{counting}Rounding to {to} picks the nearest mark. {because}",
        ),
        "challenges": [
            {"ask": f"Find a number that rounds to {written(far)} on this line.", "goal": between(goes_to(far))},
            {
                "ask": "Find a number that is exactly halfway between two marks.",
                "goal": digits.one_of("at", stops, lambda each: each % step == step / 2),
            },
            {
                "ask": f"Find the smallest number here that rounds to {written(marks[1])}.",
                "goal": f"at == {goes_to(marks[1])[0]}",
            },
        ],
        "probe": {
            "belief": f"abs(at - {value}) * {1000 / step} > 0.01 or shown('end') == {wrong}",
            "invariants": [
                {"exact": f"abs(shown('end')) * {1 / step}", "equals": f"floor(abs(at) * {1 / step} + 0.5)"},
                {"exact": "dx('way')", "equals": f"(shown('end') - at) * {140 / step}"},
            ],
        },
    }
    return Setup("scene_rounding", constants, fields)
