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
    laid = []
    for i in range(rows):
        row = ROWS[i]
        if i == rows - 1:
            piece(left, y, wide, size(row), "The last row", [("the tray", [("rows", i)])], style="faint")
        x = left
        for column in COLUMNS:
            degree = row[0] + column[0]
            sign = model(row, column)
            laid.append((degree, sign))
            tone = ["a", "c", "c"][degree] if sign > 0 else "b"
            name = f"kind-{degree}" if sign > 0 else f"not-kind-{degree}"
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
        for x, y, across, down, degree, sign in GHOSTS:
            rect(8 + x, MAT + 73 + y, across, down, "d dashed thin", "", 0.15)
            if down <= 13 and sign < 0:
                line(6 + x + across / 2, MAT + 73 + y + down / 2, 10 + x + across / 2, MAT + 73 + y + down / 2, "d")
            elif down > 13:
                words = called(degree, sign) if across > 17 or sign > 0 else "−"
                text(8 + x + across / 2, MAT + 73 + y + down / 2, words, "d")
    words = ""
    for degree in ORDER:
        count = sum([sign for kind, sign in laid if kind == degree])
        if count:
            sign = (" + " if count > 0 else " − ") if words else "" if count > 0 else "−"
            words += f"{sign}{'' if abs(count) == 1 and degree else abs(count)}{NAMES[degree] if degree else ''}"
    readout("tiles", "The tiles show", f"{PRODUCTS[rows]} = {words}" if rows else "The mat is empty")
