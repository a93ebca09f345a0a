"""Sums with negative numbers, and absolute value: counters, and a walker on a line."""

from fractions import Fraction

from core.create.boards import digits
from core.create.boards.case import Case, Setup
from core.create.boards.digits import LINE_WIDTH, TEN, control, in_brackets, number_prediction, places_of, written
from core.maths.trees import Applied

ZERO = Fraction(0)
MOST_COUNTERS, MOST_STEPS = 13, 20


def fit(case: Case) -> Setup | None:
    if not (answers := digits.two_numbers(case)):
        return None
    right, wrong = answers
    numbers, signs = digits.plain_sum(case)
    if not numbers:
        return _distance(case, right, wrong)
    if signs in ("×", "÷"):
        return _steps(case, numbers, signs, right, wrong) if min(numbers) < 0 else None
    if len(signs) > 2 or set(signs) - {"+", "−"} or not numbers[-1]:
        return None
    return _counters(case, numbers, signs, right, wrong) or _walk(case, numbers, signs, right, wrong)


def _length_of_one(ruling: list[Fraction]) -> str:
    return f"({LINE_WIDTH / (ruling[1] - ruling[0])})"


def _counters(case: Case, numbers: list[Fraction], signs: str, right: Fraction, wrong: Fraction) -> Setup | None:
    """Adding or taking away a negative, which a walk can only show by a rule."""
    if len(signs) > 1 or places_of(*numbers) or numbers[1] > 0 or abs(numbers[1]) > 9:
        return None
    start, goal, sign = int(numbers[0]), -int(numbers[1]), 1 if signs == "+" else -1
    most = goal + 2
    pairs = max(1, most - max(-start, 0)) if sign < 0 else 1
    row = max(start, max(-start, 0) + most * (sign > 0)) + pairs
    if row > MOST_COUNTERS:
        return None
    lands = {moved: start - sign * moved for moved in range(most + 1)}
    if sign > 0:
        do = f"Move {goal} of the negative counters onto the mat."
        because = "A positive and a negative counter make 0 together. Each negative that you add lowers the mat by 1"
    else:
        do = f"Take {goal} of the negative counters off the mat." + " To get more, add zero pairs." * (-start < goal)
        because = "A zero pair is worth 0, so it changes nothing. Each negative that you take away raises the mat by 1"
    last = (
        {"ask": "Make the mat worth 0.", "goal": f"moved == {sign * start}"}
        if 0 in lands.values() and right and lands[goal + 1] and lands[most]
        else {"ask": f"Make the mat worth {written(start)} again.", "goal": "moved == 0"}
    )
    controls = {
        "moved": digits.by_hand("Negative counters moved", most),
        "spare": digits.by_hand("Zero pairs to spare", pairs),
    }
    constants = {
        "START": start,
        "SIGN": sign,
        "GOAL": goal,
        "MOST": most,
        "WRONG": wrong * (wrong.denominator == 1 and abs(wrong) <= MOST_COUNTERS),
        "PAIRS": pairs,
        "SIZE": min(33, 338 // row),
    }
    fields = {
        "title": f"{case.task} with counters",
        "picture": "A mat of positive and negative counters, lined up in pairs that make zero, and a tray.",
        "height": 236,
        "controls": controls,
        "predict": number_prediction(
            case,
            {"moved": goal},
            "end",
            right,
            do=do,
            why="What happened to the worth of the mat each time you moved a negative counter? Why?",
            because=f"{because}, so {case.task} = {case.right}.",
        ),
        "challenges": [
            {"ask": f"Make the mat worth {written(lands[goal + 1])}.", "goal": f"moved == {goal + 1}"},
            {"ask": f"Show {written(start)} {signs} ({written(-most)}).", "goal": f"moved == {most}"},
            last,
        ],
        "probe": {
            "belief": f"moved != {goal} or shown('end') == {wrong}",
            "invariants": [
                {"exact": "shown('end')", "equals": f"{start} - {sign} * moved"},
                {"exact": "count('plus') - count('minus')", "equals": "shown('end')"},
            ],
        },
    }
    return Setup("scene_counters", constants | {"GHOST": digits.ghost_words(case)}, fields)


def _walk(case: Case, numbers: list[Fraction], signs: str, right: Fraction, wrong: Fraction) -> Setup | None:
    first, move, sign = numbers[0], numbers[-1], 1 if signs[-1] == "+" else -1
    start = right - sign * move
    signed = min(*numbers, start, right) < 0
    if not signed and (places_of(*numbers) or max(numbers) > MOST_STEPS):
        return None  # Columns show it better.
    unit = TEN ** -places_of(*numbers)
    step = digits.round_step(max(abs(move) / 16, unit))
    reach = abs(move) + 2 * step
    # The other direction is on the line only if it is part of the question.
    back = reach if move < 0 or abs(wrong - (start - sign * move)) < step else 2 * step
    to_zero = [-sign * start] * (-back <= -sign * start <= reach)
    stops = digits.stops_around([ZERO, move, *to_zero], -back, reach, step)
    ends = {each: start + sign * each for each in stops}
    ruling = digits.ruling([first, *ends.values(), *[ZERO] * (abs(start) < 3 * reach)], wrong)
    way, other_way = ("right", "left") if right > start else ("left", "right")
    verb = "Add" if sign > 0 else "Subtract"
    because = f"{'Adding' if sign > 0 else 'Subtracting'} {written(move)} moves you {written(abs(move))} to the {way}"
    because += f", the opposite way to {'adding' if sign > 0 else 'subtracting'} {written(-move)}." if move < 0 else "."
    if start * right < 0:
        because += f" From {written(start)}, it takes {written(abs(start))} to reach 0."
        because += f" The other {written(abs(right))} takes you past 0, to {case.right}."
    else:
        because += f" From {written(start)}, that takes you to {case.right}."
    beyond = stops[-1] if move > 0 else stops[0]
    middle = to_zero[0] if to_zero and right and start else stops[(stops.index(ZERO) + stops.index(move)) // 2]
    earlier = f"{signs[0]} {in_brackets(numbers[1])}" if len(signs) > 1 else ""
    constants = {
        **{"FIRST": first, "START": start, "SIGN": sign, "GOAL": move, "WRONG": wrong, "RULING": ruling},
        **{"EARLIER": earlier, "BEFORE": " ".join(filter(None, (written(first), earlier, signs[-1])))},
        **{"HOPS": int(unit == step == 1), "GHOST": digits.ghost_words(case)},
    }
    fields = {
        "title": f"{case.task} on a number line",
        "picture": "A child walks along a number line. An arrow shows how far, in two parts if it passes zero.",
        "height": 210,
        "controls": {"move": control(f"Number to {verb.lower()}", stops, 0)},
        "predict": number_prediction(
            case,
            {"move": move},
            "end",
            right,
            do=f"Drag the walker to {verb.lower()} {{move}}.",
            why="Which way did the walker go, and how far? Why that way?",
            because=because,
        ),
        "challenges": [
            {"ask": f"Land on {written(ends[middle])}.", "goal": f"move == {middle}"},
            {"ask": f"Land on {written(ends[beyond])}.", "goal": f"move == {beyond}"},
            {
                "ask": f"{verb} a number, and end up to the {other_way} of {written(start)}.",
                "goal": "move < 0" if move > 0 else "move > 0",
            },
        ],
        "probe": {
            "belief": f"move != {move} or shown('end') == {wrong}",
            "invariants": [
                {"exact": "shown('end')", "equals": f"{start} + {sign} * move"},
                {"exact": "dx('walk')", "equals": f"{sign} * move * {_length_of_one(ruling)}"},
            ],
        },
    }
    return Setup("scene_walk", constants, fields)


def _steps(case: Case, numbers: list[Fraction], signs: str, right: Fraction, wrong: Fraction) -> Setup | None:
    dividing = signs == "÷"
    ways = [(right, numbers[1])] if dividing else [(numbers[0], numbers[1]), (numbers[1], numbers[0])]
    walkable = [
        (steps, step) for steps, step in ways if step and steps.denominator == 1 and 0 < abs(steps) <= MOST_STEPS
    ]
    if not walkable:
        return None
    goal, step = walkable[0]
    most, ghost = abs(goal) + 2, wrong * step if dividing else wrong
    room = 8 * len(written(-most * abs(step))) + 14
    every = digits.round_step(max(Fraction(1), 2 * most * room / LINE_WIDTH))
    ruling = [-most * abs(step), most * abs(step), abs(step), every * abs(step)]
    facing, going = ("right" if each > 0 else "left" for each in (step, step * goal))
    because = f"Steps of {written(step)} go to the {facing}. "
    because += f"A negative number of steps undoes them, so you go backwards, to the {going}. " * (goal < 0)
    because += f"So {written(goal)} × {in_brackets(step)} = {written(goal * step)}"
    further, middle = most if goal > 0 else -most, -3 if abs(goal) == 2 else -2
    constants = {
        **{"STEP": step, "GOAL": goal, "WRONG": ghost, "RULING": ruling, "DIVIDING": int(dividing)},
        "SWAPPED": int((goal, step) != ways[0]),
        "GHOST": f"{written(wrong)} step{'s' * (abs(wrong) != 1)} would land here"
        if dividing and abs(wrong) <= most
        else digits.ghost_words(case),
    }
    fields = {
        "title": f"{case.task} in steps",
        "picture": "A child takes equal steps from zero along a number line, forwards or backwards.",
        "height": 200,
        "controls": {"steps": {"label": "Number of steps", "range": [-most, most, 1], "start": 0}},
        "predict": number_prediction(
            case,
            {"steps": goal},
            "end",
            right,
            do=f"Drag the walker to the flag at {written(goal * step)}, and count the steps."
            if dividing
            else f"Drag the walker to take {{steps}} step{'s' * (abs(goal) != 1)} of {written(step)}.",
            why="Which way does the walker face, and which way did the walker move? Why?",
            because=because + (f", and {case.task} = {case.right}." if dividing else "."),
        ),
        "challenges": [
            {"ask": f"Land on {written(-goal * step)}.", "goal": f"steps == {-goal}"},
            {"ask": f"Land on {written(further * step)}.", "goal": f"steps == {further}"},
            {
                "ask": f"Land between {written((middle + 1) * step)} and {written((middle - 1) * step)}, "
                "but not on either.",
                "goal": f"steps == {middle}",
            },
        ],
        "probe": {
            "belief": f"steps != {goal} or shown('end') == {wrong}",
            "invariants": [
                {"exact": "shown('end')", "equals": "steps" if dividing else f"steps * {step}"},
                {"exact": "shown('steps')", "equals": "steps"},
                {"exact": "dx('walk')", "equals": f"steps * {step} * {_length_of_one(ruling)}"},
            ],
        },
    }
    return Setup("scene_steps", constants, fields)


def _distance(case: Case, right: Fraction, wrong: Fraction) -> Setup | None:
    tree = case.task.trees[0]
    inside = digits.plain_values([tree.inside]) if isinstance(tree, Applied) and tree.sign == "||" else []
    if case.task.verb != "calculate" or not inside or not right:
        return None
    goal, step = inside[0], digits.round_step(max(right / 12, TEN ** -places_of(right)))
    stops = digits.stops_around([ZERO, right, -right], -right - 3 * step, right + 3 * step, step)
    ruling, other = digits.ruling(stops), stops[-2]
    constants = {
        "GOAL": goal,
        "RULING": ruling,
        "COUNTED": int(step == right.denominator == 1),
        "GHOST": digits.ghost_words(case),
    }
    fields = {
        "title": f"{case.task} on a number line",
        "picture": "A house at zero on a number line, a child, and a tape that measures the distance between them.",
        "height": 164,
        "controls": {"at": control("Where the walker is", stops, 0)},
        "predict": number_prediction(
            case,
            {"at": goal},
            "end",
            right,
            do="Drag the walker to {at}.",
            why="What does the tape measure? Could it ever be less than 0?",
            because=f"Absolute value is the distance from 0, whichever side you are on. {written(goal)} is "
            f"{case.right} away from 0. A distance is never negative.",
        ),
        "challenges": [
            {"ask": f"Find the other number with an absolute value of {case.right}.", "goal": f"at == {-goal}"},
            {"ask": "Make the absolute value as small as it can be.", "goal": "at == 0"},
            {"ask": f"Find a negative number whose absolute value is {written(other)}.", "goal": f"at == {-other}"},
        ],
        "probe": {
            "belief": f"at != {goal} or shown('end') == {wrong}",
            "invariants": [
                {"exact": "shown('end')", "equals": "abs(at)"},
                {"exact": "width('tape')", "equals": f"abs(at) * {_length_of_one(ruling)}"},
            ],
        },
    }
    return Setup("scene_distance", constants, fields)
