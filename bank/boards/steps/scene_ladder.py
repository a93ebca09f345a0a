def model(n):
    return BASE**n


def say(value):
    return f"{value}" if DECIMALS and 10000 % denominator(value) == 0 else frac(value)


def scene(n):
    line(22, 12, 22, 34 * len(STOPS) - 2, "muted")
    pitch = min(8 * len(NAME) + 26, 170 / max([abs(each) for each in STOPS]))
    for i in range(len(STOPS)):
        k = STOPS[i]
        y = 34 * (len(STOPS) - i) - 12
        line(12, y, 32, y, "muted thick")
        text(40, y, POWERS[i], "ink bold start" if k == n else "muted start")
        if k == n:
            handle("n", 22, y)
        if min(START, n) <= k <= max(START, n):
            if k <= 0:
                text(98, y, "1", "ink bold")
            for j in range(abs(k)):
                x = 108 + pitch * j
                rect(
                    x + 12,
                    y - 13,
                    pitch - 13,
                    26,
                    "c" if k > 0 else "b",
                    "factor" if k == n else "",
                    0.45 if k == n else 0.15,
                )
                text(x + 5.5 + pitch / 2, y, NAME, "ink")
                if j or k < 0:
                    text(x + 5.5, y, "×" if k > 0 else "÷", "ink")
            text(354, y, say(model(k)), "ink bold end" if k == n else "muted end")
    y = 34 * len(STOPS) + 12
    if n == INDEX:
        for row, value, style, words in [(0, model(n), "a", say(model(n))), (1, WRONG, "d dashed", f"Not {SAID}")]:
            low = min(0, model(n), WRONG)
            bars = [8, 238, low, max(0, model(n), WRONG)]
            rect(px(bars, 0), y + 26 * row, px(bars, value) - px(bars, 0), 20, style, "", 0.1 if row else 0.55)
            text(354, y + 26 * row + 10, words, "d bold end" if row else "a bold end")
    readout("power", "The power", f"{POWERS[n - STOPS[0]]} = {say(model(n))}")
