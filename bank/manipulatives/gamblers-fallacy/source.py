LEFT = 12
WIDTH = 336
TOP = 142
TALL = 108
BATCH = [i for i in range(100)]


def next_flips(run, tries, luck):
    # Each binary digit of a random number is one flip, with 0 for heads. Where a go starts with the run, the flip
    # after it is kept: 1 for heads.
    kept, found, rare = [], 0, 0.5**run
    for batch in range(0, 25000 if tries else 0, 100):
        for i in BATCH:
            flips = rand(luck, batch + i)
            if flips < rare:
                kept.append(1 if flips < rare / 2 else 0)
                found += 1
                if found == tries:
                    return kept, batch + i + 1
    return kept, 0


def model(kept):
    return sum(kept), len(kept) - sum(kept)


def scene(run, tries, luck):
    kept, goes = next_flips(run, tries, luck)
    heads, tails = model(kept)

    zone("the row", 0, 0, 250, 58)
    zone("the pile", 0, 60, 250, 52)
    size = min(42, 210 / run)
    back = [("the pile", [("run", run - 1)])]
    for i in range(run):
        piece(8 + size * i, 12, size - 2, 40, "A head in the row", back, style="b round", label="H", name="run")
    arrow(14 + size * run, 32, 252, 32, "muted")
    circle(34, 88, 19, "b thin")
    piece(8, 64, 40, 40, "A spare head", [("the row", [("run", run + 1)])], style="b round", label="H")
    text(60, 86, "Spare heads", "muted start")
    text(304, 9, "Next flip", "bold")
    for y, face, tone, name in [(40, "H", "b", "head"), (84, "T", "c", "tail")]:
        circle(282, y, 20, tone, f"{name}-face")
        text(282, y, face, "bold")
        text(310, y, "1/2" if tries else "?", f"{tone} large bold start", f"{name}s-chance")

    text(
        LEFT, TOP - 16, f"{tries} of {goes} goes made this run. Next came:" if tries else "What came next", "bold start"
    )
    rows = 1 if tries <= 10 else 2 if tries <= 20 else 5 if tries <= 100 else 8
    pitch = WIDTH / max(1, ceil(tries / rows))
    radius = min(pitch, TALL / rows) / 2 - 1
    rect(LEFT, TOP, WIDTH, TALL, "faint hollow")
    for i in range(heads + tails):
        x, y = LEFT + pitch * (i // rows + 0.5), TOP + TALL * (i % rows + 0.5) / rows
        circle(x, y, radius, "b solid thin" if i < heads else "c thin", "head" if i < heads else "tail")
    if tries:
        line(180, TOP - 3, 180, TOP + TALL + 10, "ink")
        text(180, TOP + TALL + 20, "half", "bold")
        rect(LEFT + WIDTH / 5, TOP - 3, 0.8 * WIDTH + 3, TALL + 6, "d hollow dashed thick")
        text(352, TOP + TALL + 20, "If tails were due", "d bold end")

    readout("heads", "Heads came next", f"{heads} of {tries}")
    readout("tails", "Tails came next", f"{tails} of {tries}")
