def model(at, row):
    return VALUES[at][row]


def say(value):
    return f"{value}" if DECIMALS and 10000 % denominator(value) == 0 else frac(value)


def stretch(scale, y, marks, style):
    first, last, opening, closing = marks
    if first == last:
        circle(px(scale, first), y, 7, style)
        return
    line(px(scale, first), y, px(scale, last), y, f"{style} thick")
    for end, mark, way in [(px(scale, first), opening, -1), (px(scale, last), closing, 1)]:
        if mark == 2:
            arrow(end, y, end + 10 * way, y, f"{style} thick unbroken")
        else:
            circle(end, y, 5, "paper solid")
            circle(end, y, 5, f"{style} unbroken {'solid' if mark else 'hollow'}")


def scene(x):
    at = min([i for i in range(len(XS)) if near(XS[i], x)])
    values = [model(at, row) for row in range(len(NAMES))]
    low = min([REACH[0]] + values)
    bars = [8, 8 + REACH[2], low, max([REACH[1]] + values)]
    zero = px(bars, 0)
    for row in range(len(NAMES)):
        ghost = row == 2 and not SIGNS
        tone = "d" if ghost else ["c", "a", "b"][row]
        y = PITCH * row + PITCH - 31
        end = px(bars, values[row])
        text(8, PITCH * row + 12, NAMES[row], f"{tone} {SIZE} start")
        if WORKING[at][row] != NAMES[row]:
            text(352, y - 12, WORKING[at][row], "muted end")
        rect(zero, y, end - zero, 22, "d dashed" if ghost else tone, "", 0.08 if ghost else 0.55)
        line(zero, y + 22, end, y + 22, f"{tone} thin dashed", f"bar-{row}")
        line(zero, y - 3, zero, y + 25, "ink thick")
        line(px(bars, values[0]), y - 4, px(bars, values[0]), y + 26, "c")
        text(354, y + 11, say(values[row]), f"{tone} bold end large", f"value-{row}")
    y = PITCH * len(NAMES) + (76 if SIGNS else 42)
    scale = [26, 334, LINE[0], LINE[1]]
    line(14, y, 346, y)
    for value in ticks(LINE[0], LINE[1], LINE[2]):
        line(px(scale, value), y - 5, px(scale, value), y + 5, "ink thin")
    for value in ticks(LINE[0], LINE[1], LINE[3]):
        text(px(scale, value), y + 20, f"{value}", "muted")
    here = f"{LETTER} = {say(x)}"
    handle("x", px(scale, x), y, "", "ink")
    if SIGNS:
        for marks in ANSWERS[1][1]:
            stretch(scale, y - 40, marks, "d dashed")
        text(8, y - 60, f"Is it {ANSWERS[1][0]}?", "d start")
        if near(x, TEST):
            for marks in ANSWERS[0][1]:
                stretch(scale, y - 22, marks, "a")
        line(px(scale, x), y - 48, px(scale, x), y, "muted thin")
        text(352, y - 60, here, "ink bold end", "x")
        words = say(values[0])
        holds = True
        for i in range(len(SIGNS)):
            same = near(values[i], values[i + 1])
            sign = "=" if same else "<" if values[i] < values[i + 1] else ">"
            words = f"{words} {sign} {say(values[i + 1])}"
            holds = holds and (
                SIGNS[i] == sign or (SIGNS[i] == "≤" and sign != ">") or (SIGNS[i] == "≥" and sign != "<")
            )
        readout("verdict", f"When {here}", f"{words}: {'a' if holds else 'not a'} solution")
    else:
        line(px(scale, x), y - 16, px(scale, x), y, "muted thin")
        margin = 12 + 4 * len(here + HELD)
        text(min(360 - margin, max(margin, px(scale, x))), y - 24, here, "ink bold", "x")
        gap = "matches here" if near(values[0], values[2]) else "too big" if values[2] > values[0] else "too small"
        readout("verdict", f"When {here}{HELD}", f"{NAMES[2]} {'' if near(values[0], values[2]) else 'is '}{gap}")
