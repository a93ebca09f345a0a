def model(x):
    return MANY * x + EXTRA


def scene(x):
    for row in range(MANY):
        y = 30 + 22 * row
        rect(70, y, 20 * x, 20, "c", "tile", 0.4)
        for i in range(1, x):
            line(70 + 20 * i, y, 70 + 20 * i, y + 20, "c thin")
        text(56, y + 10, LETTER, "c bold")
    y = 30 + 22 * MANY
    for i in range(EXTRA):
        rect(70 + 22 * i, y, 20, 20, "a", "tile", 0.4)
    if EXTRA:
        text(56, y + 10, f"{EXTRA}", "a bold")
        y += 22
    text(70 + 10 * x, 14, f"{LETTER} = {x}", "c bold")
    handle("x", 70 + 20 * x, 30 + 11 * MANY, "", "c")
    each = 280 / MOST
    for row in range(MANY):
        rect(8 + each * x * row, y + 16, each * x, 22, "c", "", 0.4)
    rect(8 + each * x * MANY, y + 16, each * EXTRA, 22, "a", "", 0.4)
    text(14 + each * model(x), y + 27, f"{model(x)}", "ink bold start")
    if x == VALUE:
        rect(8, y + 46, each * WRONG, 22, "d dashed", "", 0.1)
        text(14 + each * WRONG, y + 57, f"Not {SAID}", "d bold start")
    readout("all", GIVEN, f"{MANY} × {x}{f' + {EXTRA}' if EXTRA else ''} = {model(x)}")
