"""The shared pieces of every picture.

This file is never imported. It is written in the manipulatives' own subset of Python, and the compiler adds to
each page only the pieces that it uses.
"""

from collections.abc import Sequence

from core.create.runtime.primitives import (
    Point,
    atan2,
    ceil,
    cos,
    denominator,
    floor,
    frac,
    mixed,
    path,
    polygon,
    sin,
    sqrt,
    text,
)


def rect(x: float, y: float, width: float, height: float, style: str = "a", name: str = "", shade: float = -1) -> None:
    """A rectangle from its top left corner."""
    polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], style, name, shade)


def line(x1: float, y1: float, x2: float, y2: float, style: str = "ink", name: str = "") -> None:
    """A straight line."""
    path([(x1, y1), (x2, y2)], style, name)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point `radius` from (x, y), with angles counted anticlockwise from the right, as on paper."""
    return (x + radius * cos(degrees), y - radius * sin(degrees))


def arrow(x1: float, y1: float, x2: float, y2: float, style: str = "a thick", name: str = "") -> None:
    """An arrow that points at (x2, y2). One of no length is a dot."""
    length = sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2)
    path([(x1, y1), (x2, y2)], style, name)
    if length > 0.5:
        back = atan2(y2 - y1, x1 - x2)
        size = min(9, length)
        path([polar(x2, y2, size, back - 28), (x2, y2), polar(x2, y2, size, back + 28)], f"{style} unbroken")


def arc_points(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Points along an arc between two angles."""
    steps = max(2, ceil(abs(end - start) / 6))
    return [polar(x, y, radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def angle(x: float, y: float, radius: float, start: float, end: float, style: str = "a", name: str = "") -> None:
    """A filled wedge between two angles, for an angle mark or a sector."""
    corner: list[Point] = [(x, y)]
    polygon(corner + arc_points(x, y, radius, start, end), style, name)


def brace(x1: float, x2: float, y: float, words: str, style: str = "muted", name: str = "") -> None:
    """A horizontal measure with its label below."""
    path([(x1, y - 5), (x1, y), (x2, y), (x2, y - 5)], style)
    text((x1 + x2) / 2, y + 12, words, style, name)


def fraction(x: float, y: float, top: float, bottom: float, style: str = "ink", name: str = "") -> None:
    """A stacked fraction, 36 high. Its numbers are named `name-top` and `name-bottom`."""
    half = 2 + 4.5 * max(len(f"{top}"), len(f"{bottom}"))
    text(x, y - 9, f"{top}", style, f"{name}-top" if name else "")
    line(x - half, y, x + half, y, style)
    text(x, y + 10, f"{bottom}", style, f"{name}-bottom" if name else "")


def stacked(x: float, y: float, value: float, style: str = "ink") -> None:
    """A value as a stacked fraction in lowest terms, or as a whole number."""
    bottom = denominator(value)
    if bottom == 1:
        text(x, y, frac(value), style)
    else:
        fraction(x, y, value * bottom, bottom, style)


def fraction_bar(
    x: float, y: float, width: float, height: float, parts: int, shaded: int, style: str = "a", name: str = ""
) -> None:
    """A whole cut into equal parts. The shaded ones are named `name`, and the whole `name-whole`."""
    for i in range(parts):
        rect(
            x + width * i / parts,
            y,
            width / parts,
            height,
            style if i < shaded else "muted hollow thin",
            name if i < shaded else "",
        )
    rect(x, y, width, height, "ink hollow", f"{name}-whole" if name else "")


def tiles(x: float, y: float, columns: int, rows: int, size: float, style: str = "a thin", name: str = "") -> None:
    """A grid of square tiles from its top left corner, each named `name`."""
    for row in range(rows):
        for column in range(columns):
            rect(x + column * size, y + row * size, size, size, style, name)


def ticks(low: float, high: float, step: float) -> list[float]:
    """The multiples of `step` from `low` to `high`."""
    return [i * step for i in range(ceil(low / step), floor(high / step) + 1)]


def px(scale: Sequence[float], value: float) -> float:
    """Where a value lies across the picture, on a number line or axes."""
    return scale[0] + (scale[1] - scale[0]) * (value - scale[2]) / (scale[3] - scale[2])


def py(scale: Sequence[float], value: float) -> float:
    """Where a value lies down the picture, on axes."""
    return scale[4] + (scale[5] - scale[4]) * (value - scale[6]) / (scale[7] - scale[6])


def number_line(
    x1: float,
    x2: float,
    y: float,
    low: float,
    high: float,
    step: float,
    label_step: float = 0,
    label_y: float = 17,
    fractions: bool = False,
) -> Sequence[float]:
    """A number line with a tick every `step` and a label every `label_step`. Returns its scale, for `px`."""
    scale = [x1, x2, low, high]
    line(x1, y, x2, y)
    for value in ticks(low, high, step):
        line(px(scale, value), y - 4, px(scale, value), y + 4, "ink thin")
    for value in ticks(low, high, label_step or step):
        line(px(scale, value), y - 7, px(scale, value), y + 7)
        text(px(scale, value), y + label_y, frac(value) if fractions else f"{value}", "muted small")
    return scale


def axes(
    x: float,
    y: float,
    width: float,
    height: float,
    across: Sequence[float],
    up: Sequence[float],
    x_label: str = "",
    y_label: str = "",
) -> Sequence[float]:
    """A grid in the given box; `across` and `up` are (low, high, step). Labels need 32 on the left, 36 below and
    22 above. Returns its scale, for `px`, `py` and `plot`."""
    scale = [x, x + width, across[0], across[1], y + height, y, up[0], up[1]]
    for value in ticks(across[0], across[1], across[2]):
        line(px(scale, value), y, px(scale, value), y + height, "ink" if value == 0 else "faint thin")
        text(px(scale, value), y + height + 12, f"{value}", "muted small")
    for value in ticks(up[0], up[1], up[2]):
        line(x, py(scale, value), x + width, py(scale, value), "ink" if value == 0 else "faint thin")
        text(x - 6, py(scale, value), f"{value}", "muted small end")
    if x_label:
        text(x + width, y + height + 28, x_label, "muted small end")
    if y_label:
        text(x - 24, y - 14, y_label, "muted small start")
    return scale


def plot(scale: Sequence[float], points: Sequence[Point], style: str = "a thick", name: str = "") -> None:
    """A graph through points given in the axes' own units."""
    path([(px(scale, point[0]), py(scale, point[1])) for point in points], style, name)


def scales(y: float, drop: float, ghost: float) -> None:
    """A pair of scales whose pans, at x = 92 and 268, are at `y` when level. The left one is `drop` lower, and the
    right one as much higher. Where `ghost` is another drop, a dashed beam shows it. It ends at `y + 56`."""
    polygon([(180, y + 24), (162, y + 56), (198, y + 56)], "muted", "", 0.5)
    if ghost != drop:
        line(60, y + 24 + ghost * 1.36, 300, y + 24 - ghost * 1.36, "d dashed thick")
    line(92, y + 24 + drop, 268, y + 24 - drop, "ink thick", "beam")
    for x, top in [(92, y + drop), (268, y - drop)]:
        line(x, top + 6, x, top + 24, "ink thick")
        polygon([(x - 84, top), (x + 84, top), (x + 76, top + 6), (x - 76, top + 6)], "muted solid")


def exact_text(value: float) -> str:
    """A decimal if four places are enough, and otherwise a mixed number."""
    return f"{round(value, 4)}" if abs(value - round(value, 4)) < 1e-8 else mixed(value)


def cut_lines(x: float, y: float, width: float, height: float, gap: float, style: str = "ink thin") -> None:
    """Upright cuts across a box, `gap` apart. None if they are too close to see."""
    if 1.5 <= gap < width - 0.01:
        cuts = range(1, ceil(width / gap - 1e-6))
        if gap < 20 or style == "muted thin":
            # Fine cuts are one shape, which is quicker. It gets from each to the next along the box's outline.
            path([(x + i * gap, y + height * ((i + end) % 2)) for i in cuts for end in [0, 1]], style)
        else:
            for i in cuts:
                line(x + i * gap, y, x + i * gap, y + height, style)


def cut_rows(x: float, y: float, width: float, height: float, gap: float, style: str = "ink thin") -> None:
    """Level cuts, in the manner of `cut_lines`."""
    if 1.5 <= gap < height - 0.01:
        cuts = range(1, ceil(height / gap - 1e-6))
        path([(x + width * ((i + end) % 2), y + i * gap) for i in cuts for end in [0, 1]], style)


def ghost_bar(x: float, y: float, length: float, height: float, words: str = "") -> None:
    """What a wrong answer predicts, dashed, with its words below. An arrow shows that it runs out of the picture."""
    if 0 <= length <= 350 - x:
        rect(x, y, length, height, "d dashed", "ghost", 0.1)
    elif length > 0:
        path([(346, y), (x, y), (x, y + height), (346, y + height)], "d dashed")
        arrow(326, y + height / 2, 354, y + height / 2, "d")
    else:
        arrow(x, y + height / 2, 2, y + height / 2, "d dashed")
    if words:
        text(14, y + height + 14, words, "d start")


def to_places(value: float, places: int) -> str:
    """A number written with from 0 to 4 decimal places, keeping its end zeros."""
    if places < 2:
        return f"{value:.1f}" if places else f"{value:.0f}"
    return f"{value:.2f}" if places == 2 else f"{value:.3f}" if places == 3 else f"{value:.4f}"


def bracketed(value: float) -> str:
    """A number as it is written after a sign: 5, or (−5)."""
    return f"({value})" if value < 0 else f"{value}"


def has_bit(bits: int, index: int) -> bool:
    """Whether a thing is in a set that one control holds as a sum of 1, 2, 4…"""
    return floor(bits / 2**index) % 2 == 1


def text_within(x: float, y: float, words: str, style: str = "ink", name: str = "") -> None:
    """A label of ordinary size, as near to x as the frame allows."""
    half = min(178, 4.3 * len(words) + 2)
    text(min(360 - half, max(half, x)), y, words, style, name)


def ruled_line(y: float, ruling: Sequence[float], places: int = -1) -> Sequence[float]:
    """A number line across the picture; `ruling` is (low, high, tick step, label step). Returns its scale."""
    scale = [32, 328, ruling[0], ruling[1]]
    arrow(180, y, 356, y, "ink")
    arrow(180, y, 4, y, "ink")
    for value in ticks(ruling[0], ruling[1], ruling[2]):
        line(px(scale, value), y - 4, px(scale, value), y + 4, "ink thin")
    for value in ticks(ruling[0], ruling[1], ruling[3]):
        words = f"{value}" if places < 0 else to_places(value, places)
        line(px(scale, value), y - 8, px(scale, value), y + 8, "ink thick" if value == 0 else "ink")
        text_within(px(scale, value), y + 21, words, "ink bold" if value == 0 else "muted")
    return scale


def ghost_on_line(scale: Sequence[float], y: float, value: float, words: str) -> None:
    """A wrong answer on a number line, or an arrow towards it if it is off the end. It needs 58 below the line."""
    x = px(scale, value)
    if 12 <= x <= 348:
        path(arc_points(x, y, 11, 0, 360), "d dashed thick", "ghost")
        line(x, y + 31, x, y + 40, "d")
    else:
        arrow(50 if x < 180 else 310, y + 36, 6 if x < 180 else 354, y + 36, "d dashed thick", "ghost")
    text_within(x, y + 50, words, "d bold")


def line_walker(x: float, y: float, facing: int, style: str = "b") -> None:
    """A child 54 high, standing at (x, y) and pointing right (1) or left (−1)."""
    path([(x - 8, y), (x, y - 19), (x + 8, y)], f"{style} thick")
    polygon([(x - 6, y - 17), (x - 4, y - 36), (x + 4, y - 36), (x + 6, y - 17)], f"{style} solid")
    path([(x, y - 32), (x + 19 * facing, y - 30)], f"{style} thick")
    polygon(arc_points(x, y - 45, 8, 0, 360), style)
    polygon([(x - 8 * facing, y - 48), (x - 3 * facing, y - 54), (x + 15 * facing, y - 49)], f"{style} solid")
    line(x + 4 * facing, y - 45, x + 4 * facing, y - 44, "ink thick")


def line_hops(x1: float, x2: float, y: float, count: int, style: str = "a") -> None:
    """Equal hops above a line, from x1 to x2."""
    for i in range(count):
        hop = [(x1 + (x2 - x1) * (i + k / 6) / count, y - 3 - 11 * sin(30 * k)) for k in range(7)]
        path(hop, style, "hop")


def place_chart(left: float, width: float, top: int, columns: int, bottom: float) -> None:
    """Place-value columns from 10 ** `top` down, with headings above y = 34."""
    for i in range(columns):
        x, heading = left + width * i, f"{10 ** (top - i)}s"
        crowded = 8 * max(top + 2, columns - top + 2) > width
        rect(x, 34, width, bottom - 34, "faint", "column", 0.35 if (top - i) % 2 == 0 else 0.1)
        text_within(x + width / 2, 9 if crowded and i % 2 else 24, heading, "ink bold" if i == top else "muted")
        if i == top + 1:
            line(x, 34, x, bottom, "muted")
