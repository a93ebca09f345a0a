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
        text(split + (column + 0.5) * size, TOP + size / 2, "1", "a" if size > 24 else "a small")
    outline = [(LEFT, TOP), (right, TOP), (right, TOP + size), (split, TOP + size), (split, bottom), (LEFT, bottom)]
    polygon(outline, "d hollow thick dashed", "guess")

    for start, end, words, tone in [(LEFT, split, "x", "c"), (split, right, f"{ones}", "a")]:
        path([(start + 2, 30), (start + 2, 25), (end - 2, 25), (end - 2, 30)], tone)
        text((start + end) / 2, 13, words, f"{tone} bold")
    path([(32, TOP), (27, TOP), (27, bottom), (32, bottom)])
    text(15, (TOP + bottom) / 2, f"{rows}", "bold")
    handle("rows", LEFT, bottom, style="d")
    handle("x", split, bottom + 4, style="c")
    handle("ones", right + 4, TOP + size / 2)

    text(LEFT, 230, f"Dashes: {bars} + {ones}", "d bold start")
    if rows > 1:
        text(350, 230, f"Ones left out: {units - ones}", "b bold end", "missed")
    text(LEFT, 254, f"{units} ones in all" if units > 1 else "1 one in all", "bold start", "ones")
    text(350, 254, f"If x is {x}: {rows * x} + {units} = {total}", "muted end", "total")

    readout("expanded", "The whole rectangle", f"{rows}(x + {ones}) = {bars} + {units}")
