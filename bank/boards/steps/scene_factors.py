def model(k):
    return START + STEP * k


def tile(i, top, label, style, name, shade):
    x = 4 + 35.5 * (i % 10)
    y = top + 36 * (i // 10)
    rect(x, y, 29, 30, style, name, shade)
    text(x + 14.5, y + 15, label, "ink bold" if name else "muted")
    if i % 10:
        circle(x - 3.2, y + 15, 1, "ink solid")
    return (x, y)


def scene(k):
    mat = 36 * LINES + 10
    zone("the mat", 0, 0, 360, mat)
    zone("the tray", 0, mat + 1, 360, 70)
    left = model(k)
    back = [("the tray", [("k", k - 1)])]
    for i in range(max(START, START + STEP * k)):
        tone = "b" if (i >= START if STEP == 1 else STEP > 1 and i // STEP % 2) else "c"
        x, y = tile(i, 8, NAME, tone if i < left else "muted", "factor" if i < left else "", 0.4 if i < left else 0)
        if i >= left:
            line(x, y + 30, x + 29, y, "ink")
        if k and (i == left if STEP < 0 else i == START + STEP * k - 1):
            piece(x, y, 29, 30, "The last move", back, style=f"{tone} hollow thick")
    onto = [("the mat", [("k", k + 1)])]
    if STEP < 0:
        line(4, mat, 4 + 35.5 * START - 6, mat, "ink thick")
        for i in range(MOVES):
            x = 4 + 35.5 * (START - 1 - i)
            if i < k:
                tile(START - 1 - i, mat + 8, NAME, "muted", "", 0)
                line(x, mat + 38, x + 29, mat + 8, "ink")
            else:
                piece(x, mat + 8, 29, 30, f"{NAME} below the line", onto, style="b", label=NAME)
    elif k < len(SUMS) - 1:
        piece(140, mat + 6, 80, 40, f"Another {SPARE}", onto, style="b", label=f"× {SPARE}")
    text(4, mat + 60, f"{left} {'factor' if left == 1 else 'factors'} of {NAME}", "ink start", "left")
    if k == MOVES:
        text(4, mat + 82, f"{SAID} would be:" if GHOST[1] > 1 else f"Not {SAID}", "d bold start")
        for i in range(GHOST[1] if GHOST[1] > 1 else 0):
            tile(i, mat + 95, GHOST[0], "d dashed thin", "", 0.1)
    readout("mat", "So far" if STEP < 0 else "The mat shows", SUMS[k])
