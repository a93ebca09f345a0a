LEFT = 18
START = 212


def model(amount, up, down):
    peak = amount * (1 + up / 100)
    return peak, peak * (1 - down / 100)


def notches(y, whole, count):
    path([(LEFT + whole * i / 10, y + out) for i in range(count + 1) for out in (0, -8, 0)], "ink thin")


def scene(amount, up, down):
    peak, end = model(amount, up, down)
    unit = START / amount

    text(LEFT, 12, "Start", "c bold start")
    text(LEFT + START, 12, "Back to here?", "d bold")
    rect(LEFT, 24, START, 36, "c", "start")
    notches(60, START, 10)
    text(LEFT + 8, 39, f"{amount}", "c bold start")

    text(LEFT, 80, f"Up: {up}% of {amount} is {peak - amount}", "a bold start")
    rect(LEFT, 92, START, 36, "c", "peak")
    rect(LEFT + START, 92, (peak - amount) * unit, 36, "a", "peak", 0.5)
    notches(128, START, 10 + up // 10)
    text(LEFT + 8, 107, f"{peak}", "c bold start", "after-rise")
    handle("up", LEFT + peak * unit, 110)

    text(LEFT, 148, f"Down: {down}% of {peak} is {peak - end}", "b bold start")
    rect(LEFT, 160, end * unit, 36, "c", "end")
    rect(LEFT + end * unit, 160, (peak - end) * unit, 36, "b", "fall", 0.15)
    notches(196, peak * unit, 10)
    text(LEFT + 8, 175, f"{end}", "c bold start")
    handle("down", LEFT + end * unit, 199, style="b")

    for top, bottom in [(22, 66), (90, 134), (158, 222)]:
        line(LEFT + START, top, LEFT + START, bottom, "d dashed thick")
    line(LEFT + peak * unit, 128, LEFT + peak * unit, 160, "muted thin")
    step = 10 if amount <= 50 else 20 if amount <= 100 else amount / 4 if amount <= 200 else 100
    number_line(LEFT, LEFT + 1.5 * START, 222, 0, 1.5 * amount, step)

    change = "Back at" if near(end, amount) else f"{abs(end - amount)} {'above' if end > amount else 'below'}"
    readout("final", f"{change} the start", f"{amount} × {1 + up / 100} × {1 - down / 100} = {end}")
