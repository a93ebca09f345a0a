LEFT = 48
TOP = 32


def model(perimeter, width):
    length = perimeter / 2 - width
    return length, length * width


def scene(width, perimeter):
    longest = perimeter / 2 - 1
    across = min(width, longest)
    length, area = model(perimeter, across)
    unit = min(290 / longest, 210 / min(longest, 10))
    right, bottom = LEFT + length * unit, TOP + across * unit

    for i in range(1, min(longest, 10) + 1):
        circle(LEFT + (longest + 1 - i) * unit, TOP + i * unit, 1.5, "muted solid")
    rect(LEFT, TOP, longest * unit, unit, "d hollow dashed thick", "first")
    rect(LEFT, TOP, length * unit, across * unit, "a thin", "pen")
    for i in range(1, ceil(length)):
        line(LEFT + i * unit, TOP, LEFT + i * unit, bottom, "a thin")
    for i in range(1, across):
        line(LEFT, TOP + i * unit, right, TOP + i * unit, "a thin")
    for x, y in [(LEFT, TOP), (right, bottom)]:
        line(LEFT, y, right, y, "c thick", "fence")
        line(x, TOP, x, bottom, "b thick", "fence")
    text((LEFT + right) / 2, TOP - 15, f"{length} m", "c bold")
    text(LEFT - 8, (TOP + bottom) / 2, f"{across} m", "b bold end")
    handle("width", right, bottom, style="b")
    text(344, 222, "First pen", "d bold end")
    text(344, 238, f"{model(perimeter, 1)[1]} m²", "d bold end", "first-area")

    short = f"This fence is too short for a width of {width} m"
    text(16, 266, short if width > longest else "The fence, laid out straight", "muted start")
    x = 16
    for side, tone in [(length, "c"), (across, "b"), (length, "c"), (across, "b")]:
        step = 328 * side / perimeter
        rect(x, 278, step, 20, tone, "straight")
        text(x + step / 2, 288, f"{side}", f"{tone} bold")
        x += step

    readout("perimeter", "Perimeter", f"{2 * (length + across)} m")
    readout("area", f"Area: {length} × {across}", f"{area} m²")
