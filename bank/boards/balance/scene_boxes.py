CUT = 2 * FEW + 2
SHARES = MANY - FEW
ACROSS = 4 if MANY > 5 else 3
WIDE = 160 / ACROSS
TALL = 34 if MANY > 5 else 44
TABLE = PANS + 142
CONTROLS = ["mine", "yours"]


def model(boxes, weights, each):
    return (boxes[0] - boxes[1]) * each + weights[0] - weights[1]


def say(value):
    return f"{value}" if DECIMALS and 10000 % denominator(value) == 0 else frac(value)


def lean(gap):
    return 0 if near(gap, 0) else 14 if (gap > 0) == (SIDE == 0) else -14


def written(boxes, weight):
    letters = LETTER if boxes == 1 else f"{boxes}{LETTER}"
    if boxes == 0:
        return say(weight)
    return letters if near(weight, 0) else f"{letters} {'+' if weight > 0 else '−'} {say(abs(weight))}"


def scene(mine, yours):
    cut = yours >= CUT
    whole = 2 * FEW + (1 if EXTRA else 0)
    codes = [mine, whole if cut else yours]
    boxes = [MANY - mine // 2, FEW - codes[1] // 2]
    shares = SHARES + CUT - yours
    weights = [EXTRA * (1 - mine % 2), shares * RIGHT if cut else WEIGHT - EXTRA * (yours % 2)]
    drop = lean(model(boxes, weights, RIGHT))
    ghost = lean(model(boxes, weights, WRONG))
    scales(PANS, drop, ghost)
    if ghost != drop:
        text(
            180, PANS + 68, f"If {LETTER} were {say(WRONG)}, it would {'tip like this' if ghost else 'stay level'}", "d"
        )
    rect(4, TABLE - 6, 352, 6, "b")
    zone("the table", 0, PANS + 50, 360, 94)
    cutting = [("yours", CUT)] if yours == whole and SHARES > 1 else []
    if cutting:
        text(180, 10, f"Tap a weight to cut {say(weights[1])} into {SHARES} equal shares", "ink bold")
    for pan in range(2):
        left = pan == SIDE
        x = 12 if left else 188
        y = PANS + (drop if left else -drop)
        place = "the left pan" if left else "the right pan"
        zone(place, x - 8, 0, 176, PANS + 40)
        code = codes[pan]
        free = pan == 0 or yours <= CUT
        flipped = code + 1 - 2 * (code % 2) if free else -1
        on = [(LETTER, "c", code + 2 if pan == 0 or code // 2 < FEW else -1, []) for i in range(boxes[pan])]
        off = [(LETTER, "c", code - 2 if free else -1, code // 2)]
        if pan == 1 and cut:
            on = [(say(RIGHT), "a", yours + 1 if shares > 1 else -1, []) for i in range(shares)]
            off.append((say(RIGHT), "a", yours - 1, SHARES - shares))
        elif pan == 1 and min(WEIGHT, WEIGHT - EXTRA) > 0:
            on.append((say(min(WEIGHT, WEIGHT - EXTRA)), "a", -1, cutting))
        if EXTRA and (code % 2 == 0) != (EXTRA > 0):
            off.append((say(abs(EXTRA)), "b", flipped, 1))
        elif EXTRA and not (pan == 1 and cut):
            on.append((say(abs(EXTRA)), "b", flipped, cutting if pan == 1 else []))
        start = x + (160 - WIDE * min(ACROSS, len(on))) / 2
        for i in range(len(on)):
            label, tone, to, knife = on[i]
            piece(
                start + WIDE * (i % ACROSS) + 1,
                y - TALL * (1 + i // ACROSS),
                WIDE - 2,
                TALL - 1,
                f"{label} on {place}",
                [("the table", [(CONTROLS[pan], to)])],
                knife,
                tone,
                label,
                CONTROLS[pan] if tone == "c" else "",
            )
        if pan == 0 and EXTRA < 0:
            high = y - TALL * ceil(len(on) / ACROSS)
            line(start + WIDE / 2, high, start + WIDE / 2, high - 8, "b")
            circle(start + WIDE / 2, high - 27, 19, "b")
            text(start + WIDE / 2, high - 27, say(EXTRA), "ink bold")
        for i in range(len(off)):
            label, tone, to, count = off[i]
            slab = min(8, 24 / max(1, count))
            for k in range(count - 1):
                rect(x + 54 * i, TABLE - 7 - slab * (k + 1), 44, slab, tone, "", 0.45)
            if count:
                back = [(place, [(CONTROLS[pan], to)])]
                piece(
                    x + 54 * i, TABLE - 39 - slab * (count - 1), 44, 32, f"{label} on the table", back, [], tone, label
                )
    sides = [written(boxes[pan], weights[pan]) for pan in [SIDE, 1 - SIDE]]
    if mine // 2 == MANY - 1 and boxes[1] == 0 and drop == 0:
        sides = [written(boxes[pan], weights[pan]) for pan in range(2)]
    readout("scales", "The scales show", f"{sides[0]} {'=' if drop == 0 else '>' if drop > 0 else '<'} {sides[1]}")
