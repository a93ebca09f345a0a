NAMES = ["1", LETTER, LETTER + "²"]


def model(row, column):
    return row[1] * column[1]


def size(part):
    return UNIT * (LONG if part[0] else 1)


def called(degree, sign):
    return NAMES[degree] if sign > 0 else "−" + NAMES[degree]


def scene(rows):
    wide = sum([size(column) for column in COLUMNS])
    left = 200 - wide / 2
    rect(left, 30, wide, MAT - 32, "faint", "", 0.25)
    zone("the mat", 0, 0, 360, MAT)
    zone("the tray", 0, MAT + 1, 360, 90)
    text(left + wide / 2, 10, TOP, "ink large")
    path([(left, 27), (left, 22), (left + wide, 22), (left + wide, 27)], "muted")
    y = 30
    for i in range(rows):
        row = ROWS[i]
        if i == rows - 1:
            piece(left, y, wide, size(row), "The last row", [("the tray", [("rows", i)])], style="faint")
        x = left
        for column in COLUMNS:
            degree = row[0] + column[0]
            sign = model(row, column)
            tone = ["a", "c", "c"][degree] if sign > 0 else "b"
            name = f"kind-{degree}" if sign == 1 else f"not-kind-{degree}" if sign == -1 else ""
            rect(x + 1, y + 1, size(column) - 2, size(row) - 2, tone, name, 0.55 if degree == 2 else 0.35)
            words = called(degree, sign) if size(column) > 18 or sign > 0 else "−"
            text(x + size(column) / 2, y + size(row) / 2, words, "ink")
            x += size(column)
        text(left - 8, y + size(row) / 2, called(row[0], row[1]), "ink bold end")
        y += size(row)
    text(6, MAT + 24, f"{rows} {'row' if rows == 1 else 'rows'}", "muted start", "rows")
    if rows < len(ROWS):
        piece(90, MAT + 6, 180, 38, "A row", [("the mat", [("rows", rows + 1)])], style="c", label=STRIPS[rows])
    if rows == FULL:
        text(8, MAT + 60, f"{WRONG} would be these tiles:", "d bold start")
        x = 8
        y = MAT + 72
        for degree, sign in GHOSTS:
            across = 24 if degree == 2 else 10
            if x + across > 354:
                x = 8
                y += 28
            down = 24 if degree else 10
            rect(x, y + 24 - down, across, down, "d dashed", "", 0.1)
            if sign < 0:
                line(x + across / 2 - 2, y + 24 - down / 2, x + across / 2 + 2, y + 24 - down / 2, "ink")
            x += across + 3
    readout("tiles", "The tiles show", SUMS[rows])
