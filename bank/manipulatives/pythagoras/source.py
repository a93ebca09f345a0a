LEFT = 22
FLOOR = 214


def model(a, b):
    return sqrt(a**2 + b**2)


def scene(a, b, swing):
    c = model(a, b)
    unit = 515 / (a + 1.9 * b + 7)
    corner, top, tilt = LEFT + a * unit, FLOOR - b * unit, atan2(b, a)
    raised, done = 1 - swing / 100, swing == 100
    size = f"= {c}" if near(c, round(c)) else f"≈ {c:.2f}"

    polygon([(LEFT, FLOOR), (corner, FLOOR), (corner, top)], "muted thin", "triangle", 0.1)
    mark = min(18, unit * a * b / (a + b))
    rect(corner - mark, FLOOR - mark, mark, mark, "muted hollow thin")
    for x, length, start, tone, name in [(corner, b, 90, "b", "leg"), (LEFT, c, tilt, "a", "hypotenuse")]:
        path([polar(x, FLOOR, length * unit, start * (1 - swing * i / 800)) for i in range(9)], f"{tone} dashed")
        path([(x, FLOOR), polar(x, FLOOR, length * unit, start * raised)], tone, name)
        line(x, FLOOR, corner, top, f"{tone} thick")
    line(LEFT, FLOOR, corner, FLOOR, "c thick")
    if a * unit > 80:
        text(LEFT + 0.85 * a * unit - 10, FLOOR - 0.85 * b * unit - 12, "hypotenuse", "a small bold end")
    if swing == 0 or (done and 2 * b > a):
        text(corner + 14, FLOOR - 0.35 * b * unit, f"{b}", "b bold start")
    handle("a", corner, FLOOR, style="c")
    handle("b", corner, top, style="b")
    x, y = polar(LEFT, FLOOR, 0.42 * c * unit, tilt * raised)
    handle("swing", x, y)

    bars = [(0, 229, a, f"{a}", "c"), (a, 229, b, f"{b}", "b"), (0, 253, c, f"c {size}", "a")]
    for start, y, length, words, tone in bars if done else [bars[0]]:
        rect(LEFT + start * unit, y, length * unit, 20, tone)
        text(LEFT + (start + length / 2) * unit, y + 10, words, f"{tone} bold")
    if done:
        rect(LEFT + c * unit, 253, (a + b - c) * unit, 20, "muted hollow dashed", "gap")
        if (a + b - c) * unit > 48:
            text(LEFT + (a + b + c) / 2 * unit, 263, "shorter", "muted small")
        for x, side, words, tone in [(62, a, f"{a}²", "c"), (180, b, f"{b}²", "b"), (298, c, "c²", "a")]:
            half = 26 * side / c
            rect(x - half, 308 - half, 2 * half, 2 * half, tone, f"square-{tone}")
            text(x, 346, f"{words} = {side * side}", f"{tone} bold")
        text(121, 308, "+", "large")
        text(239, 308, "=", "large")
    else:
        text(180, 290, "Swing the hypotenuse down to measure it", "muted")

    readout("legs", "Legs end to end", f"{a} + {b} = {a + b}")
    readout("c", "Hypotenuse, c", f"√{c * c} {size}" if done else "?")
