def model(placed, kind):
    return sum([TERMS[i][2] * (placed // 2**i % 2) for i in range(len(TERMS)) if TERMS[i][1] == kind])


def tone_of(kind, count):
    return "b" if count < 0 else "a" if KINDS[kind][0] == "1" else ["c", "muted", "ink"][kind]


def scene(placed):
    bottom = 58 + 56 * len(KINDS)
    zone("the tray", 0, 0, 360, 54)
    zone("the mat", 0, 55, 360, bottom - 55)
    for kind in range(len(KINDS)):
        name, degree, most = KINDS[kind]
        y = 58 + 56 * kind
        rect(4, y, 352, 52, "faint", "", 0.25)
        total = model(placed, kind)
        text(
            350, y + 26, f"{total}" if name == "1" or total == 0 else f"{total}{name}", "ink large end", f"total-{kind}"
        )
        own = [i for i in range(len(TERMS)) if TERMS[i][1] == kind and placed // 2**i % 2]
        pairs = min([sum([max(0, way * TERMS[i][2]) for i in own]) for way in [1, -1]])
        spare = [pairs, pairs]
        pitch = min(46 if degree > 1 else 22, 270 / most)
        tall = min(44, pitch - 2) if degree != 1 else 44
        x = 8
        for i in own:
            count = abs(TERMS[i][2])
            minus = 1 if TERMS[i][2] < 0 else 0
            back = [("the tray", [("placed", placed - 2**i)])]
            piece(x - 1, y + 2, max(14, pitch * count), 48, f"{TERMS[i][0]} on the mat", back, style="faint")
            for k in range(count):
                tone = tone_of(kind, TERMS[i][2])
                rect(x, y + 26 - tall / 2, pitch - 2, tall, tone, f"{'not-' if minus else ''}kind-{kind}", 0.4)
                if pitch > 8 * len(name) + 3:
                    text(
                        x + pitch / 2 - 1,
                        y + 26,
                        "−" + name if minus and pitch > 8 * len(name) + 11 else "−" if minus else name,
                        "ink",
                    )
                if k < spare[minus]:
                    line(x, y + 26 + tall / 2, x + pitch - 2, y + 26 - tall / 2, "ink")
                x += pitch
            spare = [spare[0] - count * (1 - minus), spare[1] - count * minus]
            x += 4
    for i in range(len(TERMS)):
        if not placed // 2**i % 2:
            x = 180 + 70 * (i - len(TERMS) / 2) + 3
            onto = [("the mat", [("placed", placed + 2**i)])]
            piece(x, 6, 64, 42, TERMS[i][0], onto, style=tone_of(TERMS[i][1], TERMS[i][2]), label=TERMS[i][0])
    if placed == 2 ** len(TERMS) - 1:
        text(8, bottom + 10, f"{WRONG} would be these tiles:", "d bold start")
        x = 8
        for name, degree in GHOSTS:
            pitch = min(44 if degree > 1 else 22, 344 / len(GHOSTS))
            tall = 42 if degree == 1 else pitch - 2
            rect(x, bottom + 45 - tall / 2, pitch - 4, tall, "d dashed thin", "", 0.1)
            if pitch > 8 * len(name) + 3:
                text(x + pitch / 2 - 2, bottom + 45, name, "d")
            x += pitch
    readout("mat", "The mat shows", SUMS[placed])
