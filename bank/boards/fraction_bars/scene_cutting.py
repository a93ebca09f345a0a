WHOLE = 332 / SPAN


def model(parts):
    return AMOUNT * parts


def scene(parts):
    count = model(parts)
    exact, end = near(count, round(count)), 14 + AMOUNT * WHOLE
    text(14, 13, SAID, "a bold large start")
    text(346, 14, f"{SPAN} wholes" if SPAN > 1 else "1 whole", "muted end")
    rect(14, 26, AMOUNT * WHOLE, 40, "a", "", 0.45)
    cut_lines(14, 26, 332, 40, WHOLE / OWN)
    rect(14, 104, AMOUNT * WHOLE, 40, "b", "same", 0.12)
    rect(14, 104, min(332, max(0, floor(count)) * WHOLE / parts), 40, "b", "", 0.4)
    rect(14, 104, WHOLE / parts, 40, "ink thin hollow", "piece")
    cut_lines(14, 104, 332, 40, WHOLE / parts)
    for y in [26, 104]:
        for i in range(SPAN):
            rect(14 + i * WHOLE, y, WHOLE, 40, "ink hollow thick" if SPAN > 1 else "ink hollow")
    line(end, 66, end, 78, "a")
    pieces = "piece" if floor(count) == 1 else "pieces"
    text(14, 89, f"{floor(count)} {pieces}{'' if exact else ', and a bit left over'}", "b bold start", "count")
    handle("parts", 14 + WHOLE / parts, 146, style="b")
    if parts == GOAL:
        ghost_bar(14, 168, WRONG * WHOLE, 30, GHOST)
        if 0 < WRONG <= SPAN:
            cut_lines(14, 168, WRONG * WHOLE, 30, WHOLE / WRONG_CUT if WHOLE / WRONG_CUT > 6 else 0, "d thin")
    wholes = floor(AMOUNT) if MIXED and not ASKED else 0
    name = f"{wholes} {round(count) - wholes * parts}/{parts}" if wholes else f"{round(count)}/{parts}"
    if not exact:
        readout("answer", "The same amount", "These pieces do not fit it")
    elif ASKED:
        readout("answer", f"{SAID} = {name}, so the {ASKED} is", f"{round(count) if ASKED == 'top' else parts}")
    else:
        readout("answer", f"{SAID} is the same amount as", name)
