CUP = 220 / SPAN


def model(i, batches):
    return JUICE[i] * batches


def drink(i, batches, control):
    y, juice, water = 12 + 100 * i, model(i, batches), WATER[i] * batches
    strength = JUICE[i] / (JUICE[i] + WATER[i])
    polygon([(10, y + 12), (46, y + 12), (42, y + 58), (14, y + 58)], "b thin", "", strength)
    path([(9, y), (14, y + 58), (42, y + 58), (47, y)], "ink thick")
    text(30, y + 74, f"{JUICE[i]} : {WATER[i]}", "ink bold")
    for top, cups, batch, style, name in [(y, juice, JUICE[i], "b", "orange"), (y + 38, water, WATER[i], "c", "blue")]:
        rect(124, top, cups * CUP, 30, style, f"{name}{i}", 0.45 if style == "b" else 0.15)
        cut_lines(124, top, cups * CUP, 30, CUP, f"{style} thin")
        cut_lines(124, top, cups * CUP, 30, batch * CUP, f"{style} thick")
    text(118, y + 15, f"{juice} juice", "b end", f"juice{i}")
    text(118, y + 53, f"{water} water", "c end")
    if JUICE[i] > WATER[i]:
        handle(control, 124 + JUICE[i] * batches * CUP, y + 15, style="b")
    else:
        handle(control, 124 + water * CUP, y + 53, style="c")


def scene(first, second):
    drink(0, first, "first")
    drink(1, second, "second")
    level = WATER[0] * first == WATER[1] * second
    if level:
        ghost_bar(124, 9 + 100 * WEAKER, [JUICE[1] * second, JUICE[0] * first][WEAKER] * CUP, 36)
        text(180, 216, GHOST, "d")
    mixes = f"{JUICE[0] * first} : {WATER[0] * first} and {JUICE[1] * second} : {WATER[1] * second}"
    readout("mixes", "The same water in both" if level else "Juice : water", mixes)
