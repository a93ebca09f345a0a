def model(n):
    return SIZE * n + EXTRA * (n if SHARED else 1)


def scene(n):
    left = 174 - PITCH * (SIZE + EXTRA) / 2
    apart = left + PITCH * SIZE + (0 if SHARED else 12)
    wide = PITCH * (SIZE + (EXTRA if SHARED else 0))
    mat = PITCH * len(SUMS) + 30
    zone("the mat", 0, 0, 360, mat)
    zone("the tray", 0, mat + 1, 360, 100)
    text(left + PITCH * SIZE / 2, 12, f"{SIZE}", "c large")
    text(apart + PITCH * EXTRA / 2, 12, f"{EXTRA}", "b large")
    repeated = n == GROUPS and not SHARED and WRONG == (SIZE + EXTRA) * n
    for row in range(n):
        y = 28 + PITCH * row
        back = [("the tray", [("n", n - 1)])]
        piece(left, y, wide, PITCH - 2, "A group on the mat", back, style="faint")
        for i in range(SIZE):
            circle(left + PITCH * (i + 0.5), y + PITCH / 2 - 1, PITCH * 0.36, "c solid", "counter")
        for i in range(EXTRA):
            if SHARED or row == 0:
                circle(apart + PITCH * (i + 0.5), y + PITCH / 2 - 1, PITCH * 0.36, "b solid", "counter")
            elif repeated:
                circle(apart + PITCH * (i + 0.5), y + PITCH / 2 - 1, PITCH * 0.36, "d dashed hollow")
    if n < len(SUMS):
        more = f"A group of {SIZE} + {EXTRA}" if SHARED else f"A group of {SIZE}"
        piece(90, mat + 4, 180, 38, more, [("the mat", [("n", n + 1)])], style="c", label=more)
    if n == GROUPS:
        each = 260 / max(model(n), WRONG)
        for row in range(n):
            rect(8 + each * SIZE * row, mat + 52, each * SIZE, 20, "c", "", 0.55)
        rect(8 + each * SIZE * n, mat + 52, each * (model(n) - SIZE * n), 20, "b", "", 0.55)
        text(14 + each * model(n), mat + 62, f"{model(n)}", "ink bold start")
        rect(8, mat + 78, each * max(0, WRONG), 20, "d dashed", "", 0.1)
        text(14 + each * max(0, WRONG), mat + 88, f"Not {SAID}", "d bold start")
    readout("all", "Counters in all", f"{SUMS[n - 1]} = {model(n)}")
