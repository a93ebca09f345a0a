CELL = 14
TOP = 40
# One line zigzags along the edges to draw the whole grid.
ZIGZAG = [(i // 2, (i + 1) // 2 % 2 * 10) for i in range(21)]
GRID = ZIGZAG + [(0, 0)] + [(down, across) for across, down in ZIGZAG]


def model(number):
    return round(number * 100)


def square(x, number, tone, name):
    hundredths = model(number)
    columns, rest = hundredths // 10, hundredths % 10
    text(x + 5 * CELL, 16, f"{number}", f"{tone} large bold", f"{name}-number")
    rect(x, TOP, columns * CELL, 10 * CELL, tone, name, 0.5)
    rect(x + columns * CELL, TOP, CELL if rest else 0, rest * CELL, tone, name)
    path([(x + across * CELL, TOP + down * CELL) for across, down in GRID], "muted thin")
    rect(x, TOP, 10 * CELL, 10 * CELL, "ink hollow", f"{name}-whole")
    handle(name, x + ceil(hundredths / 10) * CELL, TOP + (rest or min(hundredths, 10)) * CELL, style=tone)
    tenths = f"{columns} tenth{'' if columns == 1 else 's'}"
    text(x + 5 * CELL, 202, f"{tenths}, {rest} hundredth{'' if rest == 1 else 's'}", tone)
    text(x + 5 * CELL, 220, f"{hundredths} out of 100", f"{tone} bold", f"{name}-count")
    return hundredths


def scene(first, second):
    a = square(18, first, "c", "first")
    b = square(202, second, "b", "second")
    sign = "=" if a == b else ">" if a > b else "<"
    text(180, 16, sign, "large bold")

    line(30, 274, 330, 274)
    for i in range(11):
        line(30 + 30 * i, 270, 30 + 30 * i, 278, "ink thin")
    text(16, 274, "0", "muted")
    text(344, 274, "1", "muted")
    for x, side, number, tone, name in [(30 + 3 * a, -1, first, "c", "mark-a"), (30 + 3 * b, 1, second, "b", "mark-b")]:
        polygon([(x, 274), (x - 6, 274 + 13 * side), (x + 6, 274 + 13 * side)], f"{tone} solid", name)
        text(x, 274 + 24 * side, f"{number}", f"{tone} bold")

    readout("order", "Both in hundredths", f"{a}/100 {sign} {b}/100")
