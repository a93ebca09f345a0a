WHOLE = 280 / SPAN
COUNT = len(TOPS)
TRAY = 48 + COUNT * (BAR + 8)


def model(i):
    return TOPS[i] / BOTTOMS[i]


def scene(laid, parts):
    zone("the wall", 4, 2, 352, TRAY - 38)
    zone("the table", 4, TRAY - 8, 352, COUNT * (BAR + 8) + 8)
    rect(6, TRAY - 8, 348, COUNT * (BAR + 8) + 8, "faint", "", 0.25)
    there = [i for i in RISING if laid // 2**i % 2]
    for i in range(COUNT):
        length, home, up = model(i) * WHOLE, 10 + i * (BAR + 8), laid // 2**i % 2
        x = 68 if up else 68 + (280 - length) * (0.8 if i % 2 else 0.3)
        y = home if up else TRAY + i * (BAR + 8)
        drops = [("the table", [("laid", laid - 2**i)]) if up else ("the wall", [("laid", laid + 2**i)])]
        tone = ["a", "b", "c", "muted"][i]
        if length < 14:
            rect(x, y, length, BAR, tone, f"strip{i}", 0.45)
            piece(x + length / 2 - 8, y, 16, BAR, f"Strip of {SAID[i]}", drops, style="faint thin hollow")
        else:
            piece(x, y, length, BAR, f"Strip of {SAID[i]}", drops, style=tone, name=f"strip{i}")
        cut_lines(x, y, length, BAR, WHOLE / BOTTOMS[i], tone if BOTTOMS[i] < 30 else f"{tone} thin")
        text(x - 8, y + BAR / 2, SAID[i], f"{tone} bold end")
        cut_lines(68, home, 280, BAR, WHOLE / parts, "ink thin")
        for k in range(SPAN):
            rect(68 + k * WHOLE, home, WHOLE, BAR, "ink hollow", "" if k else "whole")
    line(68, 4, 68, TRAY - 40, "ink thick")
    if len(there) == COUNT:
        rect(68, 7 + SHORT * (BAR + 8), TOPS[LONG] / BOTTOMS[LONG] * WHOLE, BAR + 6, "d dashed thick hollow")
        text(180, TRAY - 24, GHOST, "d")
    fit = parts > 1 and not [i for i in there if TOPS[i] * parts % BOTTOMS[i]]
    words = ""
    for k in range(len(there)):
        i = there[k]
        words += "" if k == 0 else " = " if near(model(i), model(there[k - 1])) else " < "
        words += f"{round(model(i) * parts)}/{parts}" if fit else SAID[i]
    readout("order", "At the wall, shortest first", words or "Nothing yet")
