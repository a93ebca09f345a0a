"""What a student sees in one state, and the measurements that a probe can take from it."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from core.create.manipulative import State

WIDTH = 360
SHOWN = r"−?(?:\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?)"
Box = tuple[float, float, float, float]


def shown_value(number: str) -> Fraction:
    return sum(map(Fraction, number.lstrip("−").split()), Fraction()) * (-1 if number[0] == "−" else 1)


@lru_cache(maxsize=8192)
def number_in(text: str) -> float | None:
    """The number that a reader takes from a label: the result of an equation, or else the first."""
    match = re.search(SHOWN, re.split("[=≈]", text.replace("-", "−"))[-1])
    try:
        return float(shown_value(match[0])) if match else None
    except (ZeroDivisionError, OverflowError, ValueError):
        return None


def _ems(character: str) -> float:
    """Arial's widths, by class of letter."""
    if character in " .,:;!|/'ijlftI()[]r":
        return 0.3
    return 0.9 if character in "mwMW%→←" else 0.7 if character.isupper() else 0.57


@dataclass(frozen=True, eq=False)
class Shape:
    kind: str
    numbers: list[float]
    style: str
    name: str
    extra: str | float
    """A label's words, or a polygon's shade."""

    @cached_property
    def points(self) -> list[tuple[float, float]]:
        return list(zip(self.numbers[0::2], self.numbers[1::2], strict=False))

    @cached_property
    def box(self) -> Box:
        x, y = self.numbers[:2]
        if self.kind == "circle":
            radius = self.numbers[2]
            return x - radius, y - radius, x + radius, y + radius
        if self.kind != "text":
            return min(self.numbers[0::2]), min(self.numbers[1::2]), max(self.numbers[0::2]), max(self.numbers[1::2])
        style = self.style.split()
        size = 12 if "small" in style else 20 if "large" in style else 14
        width = size * sum(map(_ems, str(self.extra))) * (1.06 if "bold" in style else 1)
        left = x if "start" in style else x - width if "end" in style else x - width / 2
        return left, y - size * 0.46, left + width, y + size * 0.46

    @cached_property
    def length(self) -> float:
        if self.kind == "circle":
            return math.tau * self.numbers[2]
        corners = self.points + self.points[:1] * (self.kind == "polygon")
        return sum(map(math.dist, corners, corners[1:]))

    @cached_property
    def area(self) -> float:
        if self.kind == "circle":
            return math.pi * self.numbers[2] ** 2
        sides = zip(self.points, self.points[1:] + self.points[:1], strict=True)
        return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides)) / 2


@dataclass(frozen=True)
class Grip:
    controls: list[str]
    x: float
    y: float
    style: str


@dataclass(frozen=True)
class Piece:
    called: str
    box: list[float]
    """Left, top, width and height."""
    moves: list[tuple[str, State]]
    """Each zone, or nothing for a cut, with the state that it leads to."""


class NotShown(Exception):
    pass


@dataclass(frozen=True, eq=False)
class Screen:
    state: State
    shapes: list[Shape]
    readouts: list[list[str]]
    """Name, label and words."""
    handles: list[Grip]
    goals: list[object]
    pieces: list[Piece]
    zones: list[str]
    tone: list[float] | None

    @cached_property
    def labels(self) -> list[Shape]:
        return [shape for shape in self.shapes if shape.kind == "text" and shape.extra]

    @cached_property
    def texts(self) -> list[str]:
        return [str(label.extra) for label in self.labels] + [words for _, *both in self.readouts for words in both]

    @cached_property
    def look(self) -> tuple[object, ...]:
        """Equal for two screens with the same picture, leaving aside their labels and grips."""
        drawn = (shape for shape in self.shapes if shape.kind != "text")
        return tuple((shape.kind, *shape.numbers, shape.style, shape.extra) for shape in drawn)

    @cached_property
    def _named(self) -> dict[str, list[Shape]]:
        named: dict[str, list[Shape]] = {}
        for shape in self.shapes:
            if shape.name:
                named.setdefault(shape.name, []).append(shape)
        return named

    def _all(self, name: str) -> list[Shape]:
        if name not in self._named:
            raise NotShown(f"nothing named “{name}” is drawn")
        return self._named[name]

    def shown(self, name: str) -> float:
        """The number displayed by the readout or label with this name."""
        texts = [words for own, _, words in self.readouts if own == name]
        texts += [str(shape.extra) for shape in self._named.get(name, ()) if shape.kind == "text"]
        if not texts or (number := number_in(texts[0])) is None:
            raise NotShown(f"“{name}” shows no number" if texts else f"no readout or label named “{name}” is rendered")
        return number

    def count(self, name: str) -> float:
        """How many shapes have this name."""
        return len(self._named.get(name, ()))

    def left(self, name: str) -> float:
        """The left edge of all the shapes with this name; likewise `right`, `top` and `bottom`."""
        return min(shape.box[0] for shape in self._all(name))

    def top(self, name: str) -> float:
        return min(shape.box[1] for shape in self._all(name))

    def right(self, name: str) -> float:
        return max(shape.box[2] for shape in self._all(name))

    def bottom(self, name: str) -> float:
        return max(shape.box[3] for shape in self._all(name))

    def width(self, name: str) -> float:
        """From their left edge to their right; likewise `height`."""
        return self.right(name) - self.left(name)

    def height(self, name: str) -> float:
        return self.bottom(name) - self.top(name)

    def x(self, name: str) -> float:
        """Their centre; likewise `y`."""
        return (self.left(name) + self.right(name)) / 2

    def y(self, name: str) -> float:
        return (self.top(name) + self.bottom(name)) / 2

    def dx(self, name: str) -> float:
        """From a line's or arrow's first point to its last, rightwards; likewise `dy`, upwards."""
        points = self._all(name)[0].points
        return points[-1][0] - points[0][0]

    def dy(self, name: str) -> float:
        points = self._all(name)[0].points
        return points[0][1] - points[-1][1]

    def length(self, name: str) -> float:
        """Their total length or perimeter; 0 if there are none."""
        return sum(shape.length for shape in self._named.get(name, ()))

    def area(self, name: str) -> float:
        """Their total area; 0 if there are none."""
        return sum(shape.area for shape in self._named.get(name, ()))

    def shade(self, name: str) -> float:
        """How strongly a polygon is filled."""
        shade = self._all(name)[0].extra
        return -1 if isinstance(shade, str) else shade


GEOMETRY = (
    "count",
    "left",
    "right",
    "top",
    "bottom",
    "width",
    "height",
    "x",
    "y",
    "dx",
    "dy",
    "length",
    "area",
    "shade",
)
