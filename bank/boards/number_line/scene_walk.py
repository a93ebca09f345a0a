def model(move):
    return START + SIGN * move


def scene(move):
    end = model(move)
    scale = number_line(16, 344, 90, LOW, HIGH, 1, 2 if HIGH - LOW < 20 else 5)
    line(px(scale, LOW), 90, px(scale, LOW + 1), 90, "ink", "unit")
    arrow(px(scale, START), 60, px(scale, end), 60, "a thick", "jump")
    line(px(scale, START), 52, px(scale, START), 90, "a")
    handle("move", px(scale, end), 90)
    if move == GOAL:
        circle(px(scale, WRONG), 90, 9, "d dashed hollow")
        text(min(300, max(60, px(scale, WRONG))), 132, f"Not here: {WRONG}", "d")
    second = f"({move})" if move < 0 else f"{move}"
    readout("end", "Where you land", f"{START} {'+' if SIGN > 0 else '−'} {second} = {end}")
