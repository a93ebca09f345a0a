FIXED = [2, 6, 10, 14]
SCALE = [20, 340, 0, 50]


def model(last):
    values = sorted(FIXED + [last])
    return sum(values) / len(values), values[2]


def seesaw(y, pivot, tip, last, look, name):
    x = px(SCALE, pivot)
    path([polar(x, y, 20 - x, tip), polar(x, y, 340 - x, tip)], look, f"{name}-beam")
    polygon([(x, y + 2), (x + 11, y + 20), (x - 11, y + 20)], "a solid" if name == "mean" else "d hollow", name)
    text(x, y + 32, f"{name} {pivot}", "a bold" if name == "mean" else "d bold")
    for value in FIXED:
        across, down = polar(x, y - 12, px(SCALE, value) - x, tip)
        circle(across, down, 10, "c")
        text(across, down, f"{value}", "c bold")
    nearest = min([abs(last - value) for value in FIXED]) * 6.4
    across, down = polar(x, y - 12 - sqrt(max(0, 441 - nearest**2)), px(SCALE, last) - x, tip)
    circle(across, down, 10, "b", f"{name}-weight")
    return across, down


def scene(last):
    mean, median = model(last)
    values = sorted(FIXED + [last])

    text(16, 12, "Propped at the mean", "muted start")
    for value in ticks(0, 50, 5):
        line(px(SCALE, value), 88, px(SCALE, value), 94, "muted thin")
    x, y = seesaw(88, mean, 0, last, "ink thick", "mean")
    text(x, y - 22, f"{last}", "b bold")
    handle("last", x, y, style="b")

    pivot = px(SCALE, mean)
    line(pivot, 132, pivot, 184, "a")
    for i in range(5):
        side = "below" if values[i] < mean else "above"
        arrow(pivot, 138 + 10 * i, px(SCALE, values[i]), 138 + 10 * i, "b" if values[i] == last else "c", side)
    below, above = sum([max(0, mean - each) for each in values]), sum([max(0, each - mean) for each in values])
    text(16, 198, f"Total distance: {below} left, {above} right", "start")

    tip = 0 if near(mean, median) else 4 if mean < median else max(-7, median - mean - 3)
    text(16, 232, "Propped at the middle value (median)", "muted start")
    x, y = seesaw(288, median, tip, last, "d dashed", "median")
    text(x, y, f"{last}", "b bold")
    text(344, 232, "balances" if near(mean, median) else "tips over", "d bold end")

    readout("mean", "Mean", f"{sum(values)} ÷ 5 = {mean}")
    readout("median", "Middle value", f"{median}")
