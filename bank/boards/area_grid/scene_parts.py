COUNT = len(COLUMNS) * len(ROWS)
ABREAST = COUNT if COUNT <= 4 else 3
BAR = 196 + (36 if COUNT > 4 else 0)


def model(i):
    return COLUMNS[i % len(COLUMNS)] * ROWS[i // len(COLUMNS)]


def spelled(value):
    return mixed(value) if FRACTIONS else exact_text(value)


def scene(taken):
    zone("the rectangle", 50, 20, 306, 114)
    zone("the tray", 4, 138, 352, BAR - 120)
    path([(6, 146), (8, BAR - 10), (352, BAR - 10), (354, 146)], "muted thick")
    for i in range(len(COLUMNS)):
        text(56 + sum([WIDTHS[k] for k in range(i)]) + WIDTHS[i] / 2, 13, spelled(COLUMNS[i]), "ink bold")
    for i in range(len(ROWS)):
        text(50, 26 + i * HEIGHTS[0] + HEIGHTS[i] / 2, spelled(ROWS[i]), "ink bold end")
    total, words, held, chip = 0, "", 0, 332 / ABREAST
    for i in range(COUNT):
        column, row, area = i % len(COLUMNS), i // len(COLUMNS), model(i)
        x, y = 56 + sum([WIDTHS[k] for k in range(column)]), 26 + row * HEIGHTS[0]
        style = ["a", "b", "c"][(column + 2 * row) % 3]
        called = f"{spelled(COLUMNS[column])} × {spelled(ROWS[row])}"
        if taken // 2**i % 2:
            rect(x, y, WIDTHS[column], HEIGHTS[row], style, "", 0.1)
            text(x + WIDTHS[column] / 2, y + HEIGHTS[row] / 2, spelled(area), style)
            drops = [("the rectangle", [("taken", taken - 2**i)])]
            x, y = 16 + i % ABREAST * chip, 148 + i // ABREAST * 36
            piece(x, y, chip - 4, 32, called, drops, style=style, label=spelled(area))
            rect(14 + total / SPAN * 332, BAR, area / SPAN * 332, 18, f"{style} thin", "sum", 0.6)
            total, held = total + area, held + 1
            words += f" + {spelled(area)}" if words else spelled(area)
        else:
            drops = [("the tray", [("taken", taken + 2**i)])]
            label = called if len(called) * 7.2 < WIDTHS[column] else "?"
            piece(x, y, WIDTHS[column], HEIGHTS[row], called, drops, style=style, label=label)
    if not taken:
        text(180, 164, "The tray", "muted")
        line(14, BAR, 14, BAR + 18, "muted", "sum")
    rect(14, BAR, sum(COLUMNS) * sum(ROWS) / SPAN * 332, 18, "muted hollow", "all")
    if held == COUNT:
        ghost_bar(14, BAR + 24, WRONG / SPAN * 332, 18, GHOST)
    readout("answer", "In the tray", f"{words} = {spelled(total)}" if held > 1 else spelled(total))
