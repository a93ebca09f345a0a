SCALE = 180 / SPAN


def model(side):
    return side * side


def scene(side):
    area, size = exact_text(model(side)), side * SCALE
    cut_lines(90, 28, 180, 180, CELL * SCALE, "faint thin")
    cut_rows(90, 28, 180, 180, CELL * SCALE, "faint thin")
    rect(90, 28, 180, 180, "faint hollow")
    rect(90, 28, size, size, "a thick", "square", 0.4)
    cut_lines(90, 28, size, size, CELL * SCALE, "a thin")
    cut_rows(90, 28, size, size, CELL * SCALE, "a thin")
    rect(90, 28, CELL * SCALE, CELL * SCALE, "a thin hollow", "cell")
    text(90 + size / 2, 12, exact_text(side), "a bold")
    text(80, 28 + size / 2, exact_text(side), "a bold end")
    handle("side", 90 + size, 28 + size)
    text(180, 226, f"Area: {exact_text(side)} × {exact_text(side)} = {area}", "a bold", "area")
    if near(side, GOAL):
        if WRONG <= SPAN:
            rect(90, 28, WRONG * SCALE, WRONG * SCALE, "d dashed thick", "", 0.08)
        else:
            arrow(90, 28, 340, 28, "d dashed thick")
            arrow(90, 28, 90, 214, "d dashed thick")
        text(180, 247, GHOST, "d")
    readout("answer", "The side", f"The square root of {area} = {exact_text(side)}")
