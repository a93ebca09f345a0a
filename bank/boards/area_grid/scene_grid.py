WIDE = ROOM[0] * SCALE[0]
TALL = ROOM[1] * SCALE[1]
LEFT = 200 - WIDE / 2


def model(across, down):
    return across * down * SHARE


def spelled(value, bottom=0):
    return f"{round(value * bottom)}/{bottom}" if bottom else mixed(value) if FRACTIONS else exact_text(value)


def scene(across, down):
    area, width, height = model(across, down), across * SCALE[0], down * SCALE[1]
    cell, right, bottom = CELL[0] * CELL[1], LEFT + width, 30 + height
    if SHARE < 1:
        polygon([(LEFT, 30), (right, 30), (LEFT, bottom)], "a thick", "shape", 0.45)
        polygon([(right, bottom), (right, 30), (LEFT, bottom)], "b", "", 0.2)
    else:
        rect(LEFT, 30, width, height, "a thick", "shape", 0.45)
    # Fine lines right across the grid would turn it grey, so outside the shape there is one in ten.
    wide, tall = CELL[0] * SCALE[0], CELL[1] * SCALE[1]
    if wide < 5:
        cut_lines(LEFT, 30, width, height, wide, "a thin")
    if tall < 5:
        cut_rows(LEFT, 30, width, height, tall, "a thin")
    cut_lines(LEFT, 30, WIDE, TALL, wide if wide >= 5 else 10 * wide, "muted thin")
    cut_rows(LEFT, 30, WIDE, TALL, tall if tall >= 5 else 10 * tall, "muted thin")
    rect(LEFT, 30, WIDE, TALL, "muted hollow")
    rect(LEFT, 30, wide, tall, "muted thin hollow", "cell")
    outlined = cell < 1 and min(ROOM) >= 1 and max(CELL) <= 1
    if outlined:
        rect(LEFT, 30, SCALE[0], SCALE[1], "ink thick hollow")
    top, side = spelled(across, BOTTOMS[0]), spelled(down, BOTTOMS[1])
    text(LEFT + width / 2, 14, top, "a bold")
    text(LEFT - 10, 30 + height / 2, side, "a bold end")
    handle("across", right, bottom, "down")
    count = round(across * down / cell)
    each = "" if cell == 1 else f" of {spelled(cell)}"
    cells = f"{'Half of ' if SHARE < 1 else ''}{count} {'cell' if count == 1 else 'cells'}{each}"
    text(180, TALL + 51, f"{cells}{'. The bold box is 1' if outlined else ''}", "ink")
    if near(across, GOAL[0]) and near(down, GOAL[1]):
        rect(LEFT, 30, WRONG[0] * SCALE[0], WRONG[1] * SCALE[1], "d dashed thick", "", 0.05)
        text(180, TALL + 72, GHOST, "d")
    readout("answer", "The green area", f"{top} × {side}{' ÷ 2' if SHARE < 1 else ''} = {spelled(area)}")
