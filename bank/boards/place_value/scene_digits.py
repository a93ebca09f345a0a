def model(i):
    return DIGITS[i] * 10 ** (TOP - i)


def scene(pulled):
    columns = len(DIGITS)
    left, bottom = 180 - WIDE * columns / 2, 92 + 32 * len(CARDS)
    place_chart(left, WIDE, TOP, columns, bottom)
    zone("the number", 0, 34, 360, 48)
    zone("the space below", 0, 84, 360, bottom - 84)
    line(left, 83, 360 - left, 83, "muted")
    if columns > TOP + 1:
        circle(left + WIDE * (TOP + 1), 68, 3, "ink solid")
    for i in range(columns):
        if DIGITS[i] == 0:
            text(left + WIDE * (i + 0.5), 58, "0", "muted bold")
    total, said = 0, ""
    for k in range(len(CARDS)):
        i, y = CARDS[k], 90 + 32 * k
        called, style = f"The {DIGITS[i]} in column {i + 1}", ["a", "b", "c"][(TOP - i) % 3]
        if not has_bit(pulled, k):
            piece(
                left + WIDE * i + 3,
                40,
                WIDE - 6,
                36,
                called,
                [("the space below", [("pulled", pulled + 2**k)])],
                style=style,
                label=f"{DIGITS[i]}",
            )
            continue
        first, last = min(i, TOP), max(i, TOP)
        text(left + WIDE * (i + 0.5), 58, f"{DIGITS[i]}", "muted")
        piece(
            left + WIDE * first + 3,
            y,
            WIDE * (last - first + 1) - 6,
            28,
            called,
            [("the number", [("pulled", pulled - 2**k)])],
            style=style,
            name=f"card{k}",
        )
        for j in range(first, last + 1):
            text(left + WIDE * (j + 0.5), y + 14, f"{DIGITS[i] if j == i else 0}", "ink large bold")
        if i > TOP:
            circle(left + WIDE * (TOP + 1), y + 21, 2.5, "ink solid")
        total += model(i)
        said += (" + " if said else "") + f"{model(i)}"
    if pulled == GOAL:
        rect(left + 2, bottom + 6, WIDE * columns - 4, 30, "d dashed hollow")
        for power, digit in GHOST_DIGITS:
            text(left + WIDE * (TOP - power + 0.5), bottom + 21, f"{digit}", "d large")
        if len(GHOST_DIGITS) and GHOST_DIGITS[0][0] < 0:
            circle(left + WIDE * (TOP + 1), bottom + 27, 2.5, "d solid")
        text(180, bottom + (49 if len(GHOST_DIGITS) else 21), GHOST, "d bold")
    readout(
        "worth",
        "The cards pulled down are worth",
        f"{total}" if said == "" or said == f"{total}" else f"{said} = {total}",
    )
