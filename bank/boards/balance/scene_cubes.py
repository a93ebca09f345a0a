CUBE = 15
SIDES = ["left", "right"]


def model(n, pan):
    return sum([n if gap else size for gap, size in PANS[pan]])


def lean(gap):
    return 0 if gap == 0 else max(-16, min(16, gap + (6 if gap > 0 else -6)))


def scene(n):
    totals = [model(n, pan) for pan in range(2)]
    drop = lean(totals[0] - totals[1])
    ghost = lean(model(WRONG, 0) - model(WRONG, 1)) if n == RIGHT else drop
    scales(138, drop, ghost)
    if n == RIGHT:
        text(180, 208, f"With {WRONG} in the box, it would tip like this", "d")
    for pan in range(2):
        terms = PANS[pan]
        y = 138 + (-drop if pan else drop)
        piles = [term for term in terms if term[1] > 0]
        text(336 if pan else 24, 184, f"{totals[pan]}", "ink large bold", SIDES[pan])
        for k in range(len(piles)):
            gap, size = piles[k]
            count = n if gap else size
            gone = max(0, -terms[-1][1])
            x = 92 + 176 * pan + 84 * (k - len(piles) / 2) + 4.5
            for i in range(count):
                left = x + CUBE * (i % 5)
                top = y - CUBE * (1 + i // 5) - 1
                name = f"{SIDES[pan]}-cube"
                if i >= count - gone:
                    line(left + 3, top + 3, left + 12, top + 12, "muted")
                    line(left + 3, top + 12, left + 12, top + 3, "muted")
                elif gap:
                    piece(
                        left, top, CUBE, CUBE, "Cube in the box", [("the tray", [("n", n - 1)])], style="b", name=name
                    )
                else:
                    rect(left, top, CUBE, CUBE, "a" if k == 0 else "c", name, 0.45)
            high = y - 96 if gap else y - CUBE * ceil(count / 5)
            text(x + 37, high - 14, f"{count} − {gone}" if gone else f"{count}", "ink large", "box" if gap else "")
            if gap:
                path([(x - 3, high), (x - 3, y), (x + 78, y), (x + 78, high)], "b thick")
                zone("the box", x - 30, 0, 135, 172)
    rect(40, 224, 280, 54, "muted", "", 0.08)
    zone("the tray", 0, 197, 360, 85)
    piece(68, 233, 36, 36, "One cube", [("the box", [("n", n + 1)])], style="b", label="1")
    for i in range(5):
        rect(124 + 36 * i, 233, 36, 36, "b hollow thin")
    piece(124, 233, 180, 36, "Five cubes", [("the box", [("n", n + 5)])], style="b", label="5")
    said = ["is the same as", "is more than", "is less than"][0 if drop == 0 else 1 if drop > 0 else 2]
    readout("scales", "The scales show", f"{totals[0]} {said} {totals[1]}")
