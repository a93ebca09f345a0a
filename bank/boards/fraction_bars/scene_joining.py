WHOLE = 340 / ACROSS - 8
TRAY = 84 + ROWS * (BAR + 8)


def model(moved):
    return FIRST + WAY * moved


def spans(low, high, top):
    found = []
    for i in range(floor(low), ceil(high)):
        start, end = max(low, i), min(high, i + 1)
        if end - start > 1e-9:
            x = 14 + i % ACROSS * (WHOLE + 8) + (start - i) * WHOLE
            found.append((x, top + i // ACROSS * (BAR + 8), (end - start) * WHOLE))
    return found


def fits(value, parts):
    return near(value * parts, round(value * parts))


def counted(value, parts):
    wholes = floor(value) if MIXED else 0
    rest = f"{round((value - wholes) * parts)}/{parts}"
    return mixed(value) if parts == 1 or near(value, wholes) else f"{wholes} {rest}" if wholes else rest


def caption(value, said, parts):
    if not fits(value, parts):
        return said if parts == 1 else f"{said} does not fit the cuts"
    return said if parts == 1 or counted(value, parts) == said else f"{said} = {counted(value, parts)}"


def orange(i, at, parts):
    size, gone = STEPS[i + 1] - STEPS[i], i < at
    on_bar = gone == (WAY > 0)
    low = SECOND - STEPS[i + 1] if not on_bar else FIRST + STEPS[i] if WAY > 0 else FIRST - STEPS[i + 1]
    # Pieces of one size stand in for each other, so whichever is picked up, just one moves.
    nearest = at - 1 if gone else at
    j = nearest if near(STEPS[nearest + 1] - STEPS[nearest], size) else i
    drops = [("the tray" if on_bar else "the bar", [("moved", STEPS[j if gone else j + 1])])]
    name = "on" if on_bar else ""
    for x, y, width in spans(low, low + size, 32 if on_bar else TRAY):
        label = frac(width / WHOLE) if parts == 1 and width > 44 else ""
        if width < 14:
            rect(x, y, width, BAR, "b", name, 0.45)
            piece(x + width / 2 - 8, y, 16, BAR, "Orange piece", drops, style="faint thin hollow")
        else:
            piece(x, y, width, BAR, "Orange piece", drops, style="b", label=label, name=name)


def scene(moved, parts):
    total, at = model(moved), len([step for step in STEPS if step < moved - 1e-9])
    zone("the bar", 6, 24, 348, ROWS * (BAR + 8) + 8)
    zone("the tray", 6, TRAY - 8, 348, SPARE * (BAR + 8) + 8)
    text(14, 14, f"Start: {caption(FIRST, SAID[0], parts)}", "a bold start")
    text(14, TRAY - 16, f"{'Add' if WAY > 0 else 'Take away'}: {caption(SECOND, SAID[1], parts)}", "b bold start")
    green = min(FIRST, FIRST + WAY * SECOND)
    wholes = floor(FIRST) if MIXED else 0
    ends = [i for i in range(wholes)] + [i / BOTTOM for i in range(wholes * BOTTOM, round(FIRST * BOTTOM) + 1)]
    for i in range(len(ends) - 1):
        for x, y, width in spans(ends[i], min(green, ends[i + 1]), 32):
            rect(x, y, width, BAR, "a", "on", 0.45)
            if (parts == 1 and width > 44) or (ACROSS > 1 and near(width, WHOLE)):
                text(x + width / 2, y + BAR / 2, frac(width / WHOLE), "ink bold")
    for i in range(len(STEPS) - 1):
        orange(i, at, parts)
    for top, count, broken in [
        (32, ROWS, [FIRST, FIRST + SECOND] if WAY > 0 else [FIRST - step for step in STEPS]),
        (TRAY, SPARE, [SECOND]),
    ]:
        for i in range(count * ACROSS):
            x, y, width = spans(i, i + 1, top)[0]
            rect(x, y, width, BAR, "ink hollow" if top == 32 else "muted hollow", "" if i else "whole")
            # Among many wholes, only one that has to be broken is cut.
            if ACROSS == 1 or [end for end in broken if i + 1e-9 < end < i + 1 - 1e-9]:
                cut_lines(x, y, width, BAR, width / parts)
    if at == len(STEPS) - 1:
        under = spans(0, WRONG, 32) or [(14, 32, 0)]
        for x, y, width in under:
            line(x, y + BAR + 4, x + width, y + BAR + 4, "d dashed")
        x, y, width = under[-1]
        line(x + width, y - 5, x + width, y + BAR + 5, "d dashed thick")
        text(180, TRAY - 42, GHOST, "d")
    sign = "+" if WAY > 0 else "−"
    if not at:
        words = counted(total, parts) if fits(total, parts) else SAID[0]
    elif fits(FIRST, parts) and fits(moved, parts):
        words = f"{counted(FIRST, parts)} {sign} {counted(moved, parts)} = {counted(total, parts)}"
        lowest = mixed(total) if MIXED else frac(total)
        words += "" if lowest == counted(total, parts) else f" = {lowest}"
    else:
        words = f"{SAID[0]} {sign} {mixed(moved)} = ?"
    readout("answer", "On the bar", words)
