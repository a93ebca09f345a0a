UNIT = 19
LEFT = 14
FLOOR = 274


def model(run, rise):
    return rise / run, sqrt(run**2 + rise**2)


def ramp(left, run, rise, tone, name):
    slope, length = model(run, rise)
    right, top = left + run * UNIT, FLOOR - run * slope * UNIT
    polygon([(left, FLOOR), (right, FLOOR), (right, top)], f"{tone} thin", "", 0.12)
    steps = [(left, FLOOR)]
    for i in range(run):
        x = left + (i + 1) * UNIT
        steps += [(x, FLOOR - i * slope * UNIT), (x, FLOOR - (i + 1) * slope * UNIT)]
    path(steps, tone)
    line(left, FLOOR, right, top, f"{tone} thick", name)
    middle = min((FLOOR + top) / 2, FLOOR - 16)
    rect(right + 13, middle - 15, 27, 31, "paper solid")
    text(right + 26, middle - 8, "rise", tone)
    text(right + 26, middle + 8, f"{rise}", f"{tone} bold")
    text((left + right) / 2, FLOOR + 20, f"run {run}", f"{tone} bold")
    label = left if name == "A" else left + 16
    size = f"{length}" if near(length, round(length)) else f"≈ {length:.1f}"
    text(label, 12, f"Line {name}", f"{tone} bold start")
    text(label, 30, f"length {size}", f"{tone} start", f"length-{name}")
    readout(f"slope-{name}", f"Slope of line {name}", f"{rise} ÷ {run} = {frac(slope)}")


def scene(run, rise):
    start, top = LEFT + 4 * UNIT, FLOOR - 12 * UNIT
    for i in range(17):
        line(LEFT + i * UNIT, top, LEFT + i * UNIT, FLOOR, "faint thin")
    for i in range(13):
        line(LEFT, top + i * UNIT, LEFT + 16 * UNIT, top + i * UNIT, "faint thin")
    line(start, FLOOR, start + 6 * UNIT, top, "c dashed", "guide")
    text(start + 6 * UNIT, 30, "as steep as A", "c start")
    ramp(LEFT, 2, 4, "c", "A")
    ramp(start, run, rise, "b", "B")
    handle("run", start + run * UNIT, FLOOR - rise * UNIT, "rise", "b")
