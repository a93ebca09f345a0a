SCALE = 284 / SPAN


def model(length):
    return SIDE * length


def scene(length):
    area, head = model(length), floor(length / PLACE) * PLACE or length
    width, rest = length * SCALE, length - head
    rect(58, 30, head * SCALE, 90, "a", "shape", 0.4)
    if rest > 1e-9:
        rect(58 + head * SCALE, 30, rest * SCALE, 90, "b", "shape", 0.4)
    cut_lines(58, 30, width, 90, CELL * SCALE, "muted thin")
    if SIDE <= 12 and SIDE == floor(SIDE):
        cut_rows(58, 30, width, 90, 90 / SIDE, "muted thin")
    rect(58, 30, GOAL * SCALE, 90, "ink thick hollow", "wanted")
    text(58 + width / 2, 15, exact_text(length), "a bold")
    text(46, 75, SAID[1], "a bold end")
    handle("length", 58 + width, 75)
    text(180, 136, f"The bold box has an area of {SAID[0]}", "ink")
    parts = f"{exact_text(SIDE * head)} + {exact_text(SIDE * rest)} = " if rest > 1e-9 else ""
    text(180, 157, f"Shaded: {parts}{exact_text(area)}", "a bold", "area")
    if near(length, GOAL):
        ghost_bar(58, 174, WRONG * SCALE, 28, GHOST)
    readout(
        "answer",
        f"Area ÷ side (a full column is {exact_text(CELL)} wide)",
        f"{exact_text(area)} ÷ {SAID[1]} = {exact_text(length)}",
    )
