def model(value, low, high):
    return 32 + 296 * (value - low) / (high - low)


def overview(zoom):
    wide, close = RULINGS[zoom - 1], RULINGS[zoom]
    scale = [32, 328, wide[0], wide[1]]
    x1, x2 = px(scale, close[0]), px(scale, close[1])
    polygon([(x1, LINE + 56), (32, LINE + 32), (328, LINE + 32), (x2, LINE + 56)], "faint", shade=0.5)
    line(32, LINE + 58, 328, LINE + 58, "muted")
    for value in ticks(wide[0], wide[1], wide[2]):
        line(px(scale, value), LINE + 55, px(scale, value), LINE + 61, "muted thin")
    line(x1, LINE + 58, x2, LINE + 58, "c thick")
    for value in [wide[0], wide[1]]:
        text_within(px(scale, value), LINE + 72, f"{value}", "muted")


def scene(placed, spare, zoom):
    ruling = RULINGS[zoom]
    ruled_line(LINE, ruling, PLACES[zoom])
    if zoom > 0:
        overview(zoom)
    zone("the tray", 0, 0, 360, 44)
    zone("the line", 0, 46, 360, LINE + 30)
    line(4, 44, 356, 44, "faint")
    cards, said, last = [], "", 0
    for i in RISING:
        name, bits, bit = ("placed", placed, i) if i < OWN else ("spare", spare, i - OWN)
        style = "a" if i < OWN else "faint"
        if not has_bit(bits, bit):
            x = 180 + (WIDE + 4) * (i - len(VALUES) / 2) + 2
            drops = [("the line", [(name, bits + 2**bit)])]
            piece(x, 4, WIDE, 34, f"Card {WORDS[i]}", drops, style=style, label=WORDS[i])
            continue
        x = model(VALUES[i], ruling[0], ruling[1])
        seen, x = 31.9 < x < 328.1, min(354, max(6, x))
        left = min(358 - WIDE, max(2, x - WIDE / 2))
        taken = [card[1] for card in cards if abs(card[0] - left) < WIDE + 2]
        row = min([k for k in range(len(VALUES)) if len([t for t in taken if t == k]) == 0])
        y = LINE - 48 - 30 * row
        if seen:
            line(x, y + 28, x, LINE, "a" if i < OWN else "muted")
            circle(x, LINE, 5, "a solid" if i < OWN else "muted solid", f"pin{i}")
        else:
            arrow(40 if x < 180 else 320, LINE - 14, 6 if x < 180 else 354, LINE - 14, "a")
        cards.append((left, row, y, i, style, [("the tray", [(name, bits - 2**bit)])]))
        said += ("" if said == "" else " = " if VALUES[i] == last else " < ") + WORDS[i]
        last = VALUES[i]
    if placed == 2**OWN - 1 and zoom == BEST:
        x = 32 + 296 * (VALUES[BESIDE] - ruling[0]) / (ruling[1] - ruling[0]) + 20 * SIDE
        circle(x, LINE, 10, "d dashed thick hollow")
        line(x, LINE - 10, x, 66, "d dashed")
        text_within(x, 56, GHOST, "d bold")
    for left, _, y, i, style, drops in cards:
        rect(left, y, WIDE, 28, "paper solid")
        piece(left, y, WIDE, 28, f"Card {WORDS[i]}", drops, style=style, label=WORDS[i])
    readout("order", "From left to right", said or "No cards on the line")
