LEFT = 32
TOP = 36


def model(a, b):
    return (a + b) ** 2, a**2 + b**2


def scene(a, b):
    whole, squares = model(a, b)
    unit = 220 / (a + 8)
    side = (a + b) * unit
    pieces = [(0, 0, a, a, "a²", "c"), (a, a, b, b, "b²", "a"), (a, 0, b, a, "ab", "b"), (0, a, a, b, "ab", "b")]

    for i in range(a + 9):
        line(LEFT + i * unit, TOP, LEFT + i * unit, TOP + 220, "faint thin")
        line(LEFT, TOP + i * unit, LEFT + 220, TOP + i * unit, "faint thin")
    along = 16
    for i in range(4 if b else 1):
        x, y, across, down, words, tone = pieces[i]
        rect(LEFT + x * unit, TOP + y * unit, across * unit, down * unit, "paper", "", 0.6)
        rect(LEFT + x * unit, TOP + y * unit, across * unit, down * unit, tone, "square" if i < 2 else "extra")
        if min(across, down) * unit > (32 if i < 2 else 26):
            text(LEFT + (x + across / 2) * unit, TOP + (y + down / 2) * unit, words, f"{tone} bold")
        text(270, TOP + 8 + 28 * i, f"{words} = {across * down}", f"{tone} bold start")
        share = 328 * across * down / whole
        rect(along, 292, share, 18, tone, "bar")
        if share > 20:
            text(along + share / 2, 301, words, f"{tone} bold")
        along += share
    rect(LEFT, TOP, side, side, "ink hollow", "whole")
    for start, length, tone in [(0, a, "c"), (a, b, "a")]:
        if length:
            text(LEFT + (start + length / 2) * unit, TOP - 21, f"{length}", f"{tone} bold")
            text(LEFT - 8, TOP + (start + length / 2) * unit, f"{length}", f"{tone} bold end")
    handle("a", LEFT + a * unit, TOP, style="c")
    handle("b", LEFT + side, TOP + side)

    text(16, 280, f"The whole square: (a + b)² = {whole}", "start")
    rect(16, 315, 328 * squares / whole, 18, "d hollow dashed thick", "guess")
    text(22, 324, f"a² + b² = {squares}", "d bold start")

    readout("whole", f"({a} + {b})²", f"{whole}")
    readout("squares", f"{a}² + {b}²", f"{squares}")
