def model(x):
    return FROM[1] + SLOPE * (x - FROM[0])


def say(value):
    return f"{value}" if DECIMALS and 10000 % denominator(value) == 0 else frac(value)


def through(scale, slope, style):
    ends = [ACROSS[0], ACROSS[1]]
    if slope:
        edges = sorted([FROM[0] + (UP[i] - FROM[1]) / slope for i in range(2)])
        ends = [max(ends[0], edges[0]), min(ends[1], edges[1])]
    plot(scale, [(x, FROM[1] + slope * (x - FROM[0])) for x in ends], style)


def scene(x):
    y = model(x)
    scale = axes(40, 28, 308, 234, ACROSS, UP)
    text(354, py(scale, 0), "x", "muted")
    line(40, py(scale, 0), 40, py(scale, 1), "faint thin", "unit")
    through(scale, SLOPE, "a thick")
    count = round((x - FROM[0]) / STEP)
    way = STEP if count > 0 else -STEP
    for i in range(abs(count)):
        u = FROM[0] + way * i
        corners = [(u, model(u)), (u + way, model(u)), (u + way, model(u + way))]
        polygon([(px(scale, a), py(scale, b)) for a, b in corners], "b thin")
    plot(scale, [FROM, (x, FROM[1])], "c thick" if IS_SLOPE else "c thin")
    plot(scale, [(x, FROM[1]), (x, y)], "b thick" if IS_SLOPE else "b thin", "rise")
    if IS_SLOPE:
        circle(px(scale, FROM[0]), py(scale, FROM[1]), 5, "ink solid")
        circle(px(scale, END), py(scale, model(END)), 5, "ink solid")
    if near(x, END):
        corner = x if IS_SLOPE else 1
        rise = model(corner) - FROM[1]
        foot = py(scale, FROM[1])
        if not IS_SLOPE:
            plot(scale, [FROM, (1, FROM[1]), (1, model(1))], "b thick")
        if abs(py(scale, model(corner)) - foot) > (44 if IS_SLOPE else 10):
            words = f"{'up' if rise > 0 else 'down'} {say(abs(rise))}"
            if px(scale, corner) + 8 * len(words) < 340:
                text(px(scale, corner) + 6, py(scale, FROM[1] + rise / 2), words, "b bold start")
            if IS_SLOPE and 48 < foot < 242:
                text(
                    px(scale, (FROM[0] + x) / 2),
                    foot + (11 if rise > 0 else -11),
                    f"{say(x - FROM[0])} across",
                    "c bold",
                )
        if IS_SLOPE:
            through(scale, WRONG, "d dashed thick")
        else:
            circle(px(scale, 0), py(scale, max(UP[0], min(UP[1], WRONG))), 9, "d dashed")
        beyond = "" if IS_SLOPE or UP[0] <= WRONG <= UP[1] else ", off the grid"
        text(354, 12, f"{'Slope' if IS_SLOPE else 'Not'} {SAID}{' misses' if IS_SLOPE else beyond}", "d bold end")
    text(6, 12, f"x = {say(x)},", "c bold start")
    text(48 + 8 * len(say(x)), 12, f"y = {say(y)}", "b bold start", "y")
    handle("x", px(scale, x), py(scale, y))
    if IS_SLOPE:
        parts = [say(each) for each in [y - FROM[1], x - FROM[0]]]
        under = f"({parts[1]})" if count < 0 else parts[1]
        words = f"{parts[0]} ÷ {under} = {say((y - FROM[1]) / (x - FROM[0]))}" if count else "Take a step"
        readout("slope", "Change in y ÷ change in x", words)
    else:
        readout("point", "On the y-axis" if x == 0 else "Not on the y-axis", f"({say(x)}, {say(y)})")
