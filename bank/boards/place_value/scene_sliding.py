def model(by):
    return START / by if DIVIDING else START * by


def middle(power):
    return 4 + WIDE * (TOP - power + 0.5)


def row(y, shift, style, name):
    for i in range(len(DIGITS)):
        x = middle(LEAD + shift - i)
        rect(x - WIDE / 2 + 3, y - 17, WIDE - 6, 34, style, name)
        text(x, y, f"{DIGITS[i]}", "ink large bold")
    for power in range(min(0, LEAD + shift - len(DIGITS) + 1), max(0, LEAD + shift) + 1):
        if power > LEAD + shift or power <= LEAD + shift - len(DIGITS):
            text(middle(power), y, "0", "muted large")
    if COLUMNS > TOP + 1:
        circle(middle(-0.5), y + 10, 3, "ink solid")


def scene(by):
    worth = model(by)
    shift = max([k for k in range(-6, 7) if near(10**k, by)]) * (-1 if DIVIDING else 1)
    place_chart(4, WIDE, TOP, COLUMNS, 182)
    row(58, 0, "faint", "")
    for i in range(len(DIGITS)):
        arrow(middle(LEAD - i), 79, middle(LEAD + shift - i), 111, "a")
    row(132, shift, "a", "tile")
    centre = middle(LEAD + shift - (len(DIGITS) - 1) / 2)
    path([(middle(LEAD + shift), 150), (centre, 166), (middle(LEAD + shift - len(DIGITS) + 1), 150)], "a")
    handle("by", centre, 166)
    lead = DIGITS[0] * 10 ** (LEAD + shift)
    if near(by, GOAL):
        rect(4, 188, 352, 30, "d dashed hollow")
        for power, digit in GHOST_DIGITS:
            text(middle(power), 203, f"{digit}", "d large")
        if len(GHOST_DIGITS) and GHOST_DIGITS[0][0] < 0:
            circle(middle(-0.5), 210, 2.5, "d solid")
        text(180, 231 if len(GHOST_DIGITS) else 203, GHOST, "d bold")
    sign = "÷" if DIVIDING else "×"
    text(180, 252, f"The first tile, {DIGITS[0]}, is worth {lead}.", "a bold")
    readout("worth", "The number", f"{START} {sign} {by} = {worth}")
