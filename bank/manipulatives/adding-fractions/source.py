LEFT = 48
WIDTH = 300


def model(first, second):
    return first + second


def cuts(y, parts):
    # One line zigzags along the edges to make every cut.
    path([(LEFT + (i // 2) * WIDTH / parts, y + 30 * ((i + 1) // 2 % 2)) for i in range(2 * parts)], "muted thin")
    rect(LEFT, y, WIDTH, 30, "ink hollow", "whole")


def scene(first, second):
    total = model(first, second)
    b, d = denominator(first), denominator(second)
    parts = b * d / gcd(b, d)

    for y, value, tone, name in [(8, first, "c", "first"), (52, second, "b", "second")]:
        rect(LEFT, y, value * WIDTH, 30, tone, name)
        cuts(y, denominator(value))
        stacked(20, y + 15, value, f"{tone} bold")
        handle(name, LEFT + value * WIDTH, y + 15, style=tone)

    text(LEFT, 106, f"End to end, with {parts} parts in each whole", "muted start")
    rect(LEFT, 118, first * WIDTH, 30, "c", "total")
    if second > 0:
        rect(LEFT + first * WIDTH, 118, (min(total, 1) - first) * WIDTH, 30, "b", "total")
    cuts(118, parts)
    fraction(20, 133, total * parts, parts, "bold", "parts")
    below = 172
    if total > 1 and not near(total, 1):
        rect(LEFT, 154, (total - 1) * WIDTH, 30, "b", "total")
        cuts(154, parts)
        below = 204

    working = f"{frac(first)} + {frac(second)}"
    if second > 0:
        top = first * b + second * d
        text(LEFT, below, "Sam's answer: add tops, add bottoms", "d start")
        rect(LEFT, below + 12, WIDTH * top / (b + d), 30, "d dashed", "guess")
        cuts(below + 12, b + d)
        fraction(20, below + 27, top, b + d, "d bold", "guess")
        if b != d:
            working += f" = {first * parts}/{parts} + {second * parts}/{parts}"
    readout("sum", "The total", f"{working} = {mixed(total)}")
