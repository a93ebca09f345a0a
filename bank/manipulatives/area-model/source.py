LEFT = 40
TOP = 40


def model(rows, ones, x):
    return rows * ones, rows * (x + ones)


def scene(rows, ones, x):
    units, total = model(rows, ones, x)
    size = min(34, 368 / (x + ones + 4), 222 / (rows + 3))
    split, right, bottom = LEFT + x * size, LEFT + (x + ones) * size, TOP + rows * size
    bars = f"{rows}x" if rows > 1 else "x"

    for row in range(rows):
        y = TOP + row * size
        rect(LEFT, y, x * size, size, "c thin", "tile")
        text((LEFT + split) / 2, y + size / 2, "x", "c bold")
        rect(split, y, ones * size, size, "b thin" if row else "a thin", "left-out" if row else "tile")
    for column in range(ones):
        line(split + column * size, TOP, split + column * size, bottom, "muted thin")
        text(split + (column + 0.5) * size, TOP + size / 2, "1", "a small")
    outline = [(LEFT, TOP), (right, TOP), (right, TOP + size), (split, TOP + size), (split, bottom), (LEFT, bottom)]
    polygon(outline, "ink hollow thick dashed", "guess")

    for start, end, words, tone in [(LEFT, split, "x", "c"), (split, right, f"{ones}", "a")]:
        path([(start + 2, 30), (start + 2, 25), (end - 2, 25), (end - 2, 30)], tone)
        text((start + end) / 2, 13, words, f"{tone} bold")
    path([(32, TOP), (27, TOP), (27, bottom), (32, bottom)])
    text(15, (TOP + bottom) / 2, f"{rows}", "bold")
    handle("rows", LEFT, bottom, style="d")
    handle("x", split, bottom + 4, style="c")
    handle("ones", right + 4, TOP + size / 2)

    rect(LEFT, 222, 16, 16, "ink hollow dashed")
    text(LEFT + 24, 230, f"Inside the dashes: {bars} + {ones}", "start")
    if rows > 1:
        rect(LEFT, 244, 16, 16, "b thin")
        text(LEFT + 24, 252, f"Ones left outside: {units - ones}", "b bold start", "missed")
    text(LEFT, 274, f"Whole area when x is {x}: {rows * x} + {units} = {total}", "muted start", "total")

    readout("expanded", "The whole rectangle", f"{rows}(x + {ones}) = {bars} + {units}")
