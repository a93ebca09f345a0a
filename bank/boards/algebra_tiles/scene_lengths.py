def model(x):
    return MANY * x + EXTRA


def scene(x):
    for row in range(MANY):
        y = 30 + (UNIT + 2) * row
        rect(70, y, UNIT * x, UNIT, "c", "tile", 0.4)
        for i in range(1, x):
            line(70 + UNIT * i, y, 70 + UNIT * i, y + UNIT, "c thin")
        text(56, y + UNIT / 2, LETTER, "c bold")
    y = 30 + (UNIT + 2) * MANY
    for i in range(EXTRA):
        rect(70 + (UNIT + 2) * i, y, UNIT, UNIT, "a", "tile", 0.4)
    if EXTRA:
        text(56, y + UNIT / 2, f"{EXTRA}", "a bold")
        y += UNIT + 2
    text(70 + UNIT * x / 2, 14, f"{LETTER} = {x}", "c bold")
    handle("x", 70 + UNIT * x, 29 + (UNIT + 2) * MANY / 2, "", "c")
    each = 280 / MOST
    for row in range(MANY):
        rect(8 + each * x * row, y + 16, each * x, 22, "c", "", 0.4)
    rect(8 + each * x * MANY, y + 16, each * EXTRA, 22, "a", "", 0.4)
    text(14 + each * model(x), y + 27, f"{model(x)}", "ink bold start")
    if x == VALUE:
        rect(8, y + 46, each * WRONG, 22, "d dashed", "", 0.1)
        text(14 + each * WRONG, y + 57, f"Not {SAID}", "d bold start")
    readout("all", GIVEN, f"{MANY} × {x}{f' + {EXTRA}' if EXTRA else ''} = {model(x)}")
