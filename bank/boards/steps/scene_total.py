def model(n):
    total = VALUES[0] if n else 0
    for i in range(1, n):
        if SIGNS[i] == "+" or SIGNS[i] == "−":
            total += VALUES[i] if SIGNS[i] == "+" else -VALUES[i]
        else:
            total *= VALUES[i] if SIGNS[i] == "×" else 1 / VALUES[i]
    return total


def say(value):
    return f"{value}" if DECIMALS and 10000 % denominator(value) == 0 else frac(value)


def scene(n):
    bars = [44, 284, ENDS[0], ENDS[1]]
    zero = px(bars, 0)
    last = len(VALUES)
    line(16, 12, 16, 50 * last - 10, "muted")
    handle("n", 16, 50 * n - 10 if n else 12)
    for i in range(last):
        y = 50 * i + 30
        before = model(i)
        after = model(i + 1)
        line(10, y + 10, 22, y + 10, "muted thick")
        text(44, y - 12, LABELS[i], "ink bold start" if i < n else "muted start")
        if i >= n:
            continue
        moving = i and (SIGNS[i] == "+" or SIGNS[i] == "−")
        rect(zero, y, px(bars, after) - zero, 20, "c", "", 0.4)
        if moving:
            rect(px(bars, before), y, px(bars, after) - px(bars, before), 20, "b", "", 0.2)
            arrow(px(bars, before), y + 10, px(bars, after), y + 10, "b thick")
        elif i and SIGNS[i] == "×" and before and abs(VALUES[i]) <= 30:
            for k in range(1, ceil(abs(VALUES[i]))):
                x = px(bars, after * k / abs(VALUES[i]))
                line(x, y, x, y + 20, "c")
        elif i and SIGNS[i] == "÷" and 1 < VALUES[i] <= 30:
            for k in range(1, floor(VALUES[i])):
                rect(px(bars, after * k), y, px(bars, after) - zero, 20, "muted hollow thin")
        line(zero, y - 2, zero, y + 22, "ink thick")
        text(354, y + 10, say(after), "ink bold end")
        if i == n - 1:
            line(zero, y + 20, px(bars, after), y + 20, "c thin", "reach")
    if n == last:
        y = 50 * last + 42
        end = px(bars, max(ENDS[0], min(ENDS[1], WRONG)))
        beyond = not ENDS[0] <= WRONG <= ENDS[1]
        text(44, y - 14, f"Not {SAID}{', which is off the scale' if beyond else ''}", "d bold start")
        rect(zero, y, end - zero, 20, "d dashed", "", 0.1)
        if beyond:
            arrow(end, y + 10, end + (24 if WRONG > 0 else -24), y + 10, "d thick")
    readout("total", "The total so far", say(model(n)) if n else "No steps yet")
