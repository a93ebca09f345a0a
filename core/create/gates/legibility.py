"""What must be true of any manipulative, whatever its probe says: it can be read, and its controls do something."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from core.create.compiler.headless import drag
from core.create.compiler.screen import SHOWN, WIDTH, Screen, Shape, shown_value
from core.create.compiler.script import Compiled
from core.create.manipulative import Failure, Manipulative

GRIP_RADIUS = 8
MIN_TRAVEL = 24
_SUM = rf"\(?{SHOWN}\)?(?: [+−×÷] \(?{SHOWN}\)?)*"
# A sum that stands on its own: not the tail of a longer expression such as "x + 2", "half of 8" or "sin 30".
_ALONE = r"(?<![\w.,/^√(−])(?<![-+−×÷·*/%] )(?<!\d )(?<!of )(?<!sin )(?<!cos )(?<!tan )"
EQUATION = re.compile(rf"{_ALONE}(?=(({_SUM}) ([=≈]) ({_SUM}))(?:$|[.,;:!](?!\d)| [=≈]| [a-zA-Z]+\b(?<! of)))")


def _worked_out(expression: str) -> Fraction:
    first, *rest = re.split(r" ([+−×÷]) ", expression)
    terms = [shown_value(first.strip("()"))]
    for sign, text in zip(rest[::2], rest[1::2], strict=True):
        number = shown_value(text.strip("()"))
        if sign in "+−":
            terms.append(number if sign == "+" else -number)
        else:
            terms[-1] *= number if sign == "×" else 1 / number
    return sum(terms, Fraction())


def text_fault(text: str) -> str | None:
    if re.search(r"\b(NaN|Infinity|undefined|null)\b|\d\.\d{5}|\de[-−+]\d", text):
        return "shows an unfinished number; round it, or use frac()"
    for match in EQUATION.finditer(text):
        whole, left, sign, right = match.groups()
        # Brackets around more than one number are left to the probe, and "Figure 2 = 5" is no sum.
        labelled = re.fullmatch(r"[\d.]+", left) and re.search(r"\w $", text[: match.start()])
        if labelled or re.search(r"[()]", re.sub(rf"\({SHOWN}\)", "", whole)):
            continue
        try:
            gap = abs(_worked_out(left) - _worked_out(right))
        except ZeroDivisionError:
            return "divides by zero"
        # What is rounded may be out by one in its last place, since its parts may be rounded too.
        if gap > (Fraction(1, 10 ** len(right.partition(".")[2])) if sign == "≈" else 0):
            return "is false as written (use ≈ for a rounded result, and ≠ for a wrong one)"
    return None


def _called(shape: Shape) -> str:
    if shape.kind == "text":
        return f"The label “{shape.extra}”"
    return f"The {shape.kind} {f'“{shape.name}”' if shape.name else f'in style “{shape.style}”'}"


def check_layout(item: Manipulative, screens: Sequence[Screen]) -> None:
    shapes: set[Shape] = set()
    texts: set[str] = set()
    for screen in screens:
        for shape in (shape for shape in screen.shapes if shape not in shapes):
            left, top, right, bottom = shape.box
            if left < 0 or top < 0 or right > WIDTH or bottom > item.height:
                where = f"x {left:.0f} to {right:.0f}, y {top:.0f} to {bottom:.0f}"
                raise Failure(f"{_called(shape)} ({where}) leaves the {WIDTH} by {item.height} frame.", screen.state)
        for text in (text for text in screen.texts if text not in texts):
            if fault := text_fault(text):
                raise Failure(f"“{text}” {fault}.", screen.state)
        shapes.update(screen.shapes)
        texts.update(screen.texts)
        _check_labels(screen)
        _check_visible(screen)
        _check_grips(item, screen, screens[0])


def _check_visible(screen: Screen) -> None:
    """What the probe measures, and every label, is neither drawn in the page's own colour nor painted over with it."""
    for i, blank in enumerate(screen.shapes):
        if "paper" in blank.style and blank.kind != "text":
            left, top, right, bottom = blank.box
            for shape in screen.shapes[: i + 1] if "solid" in blank.style else [blank]:
                x1, y1, x2, y2 = shape.box
                if (shape.name or shape.kind == "text") and left <= x1 and top <= y1 and x2 <= right and y2 <= bottom:
                    raise Failure(f"{_called(shape)} cannot be seen against the page.", screen.state)


def _check_labels(screen: Screen) -> None:
    labels = sorted(screen.labels, key=lambda label: label.box[1])
    for i, label in enumerate(labels):
        left, top, right, bottom = label.box
        for other in labels[i + 1 :]:
            if other.box[1] >= bottom:
                break
            if other.box[0] < right and left < other.box[2]:
                raise Failure(f"{_called(label)} lies on top of “{other.extra}”.", screen.state)
        for grip in screen.handles:
            if math.hypot(max(left - grip.x, 0, grip.x - right), max(top - grip.y, 0, grip.y - bottom)) < GRIP_RADIUS:
                raise Failure(f"{_called(label)} is under the handle for {grip.controls[0]}.", screen.state)


def _check_grips(item: Manipulative, screen: Screen, first: Screen) -> None:
    if not (screen.handles or item.by_hand) or not screen.readouts:
        raise Failure("Every state needs a readout, and a handle or pieces to drag.", screen.state)
    if [grip.controls for grip in screen.handles] != [grip.controls for grip in first.handles] or [
        row[0] for row in screen.readouts
    ] != [row[0] for row in first.readouts]:
        raise Failure("Handles and readouts must be the same ones in every state.", screen.state)
    for grip in screen.handles:
        if unknown := set(grip.controls) - item.controls.keys():
            raise Failure(f"A handle names {unknown.pop()}, which is not a control.", screen.state)
        if not (GRIP_RADIUS <= grip.x <= WIDTH - GRIP_RADIUS and GRIP_RADIUS <= grip.y <= item.height - GRIP_RADIUS):
            raise Failure(f"The handle for {grip.controls[0]} leaves the frame.", screen.state)


def check_controls(item: Manipulative, compiled: Compiled, screens: Sequence[Screen]) -> None:
    """Each control changes the picture, and each handle follows a drag to both ends of its travel."""
    start = screens[0]
    moves = []
    for i, (name, control) in enumerate(item.controls.items()):
        if control.by_hand:
            continue
        looks: dict[object, object] = {}
        others = (((*each.state[:i], *each.state[i + 1 :]), each.look) for each in screens)
        if all(looks.setdefault(rest, look) == look for rest, look in others):
            raise Failure(f"The control “{control.label}” changes nothing in the picture.", start.state)
        line = [
            each
            for each in screens
            if all(a == b or j == i for j, (a, b) in enumerate(zip(each.state, start.state, strict=True)))
        ]
        for index in (index for index, grip in enumerate(start.handles) if name in grip.controls):
            places = [(each.handles[index].x, each.handles[index].y) for each in line]
            ends = max(combinations(places, 2), key=lambda pair: math.dist(*pair))
            if math.dist(*ends) < MIN_TRAVEL:
                raise Failure(f"The handle for “{control.label}” hardly moves, so it cannot be dragged.", start.state)
            moves += [(start.state, index, x, y) for x, y in ends]
    for (_, _, x, y), grip in zip(moves, drag(item, compiled, moves), strict=True):
        if math.dist((x, y), (grip.x, grip.y)) > 1:
            raise Failure(
                f"The handle for {grip.controls[0]} does not follow a drag to ({x:.0f}, {y:.0f}).", start.state
            )


def check_challenges(item: Manipulative, screens: Sequence[Screen]) -> None:
    for i, challenge in enumerate(item.challenges):
        if not any(screen.goals[i] for screen in screens):
            raise Failure(f"No checked state meets the challenge “{challenge.ask}” ({challenge.goal}).")
        if all(screen.goals[i] for screen in screens):
            raise Failure(f"The challenge “{challenge.ask}” is met in every state.")
