LEFT = 46
TOP = 32


def model(scale, length, width):
    return (length * scale) * (width * scale)


def scene(scale, length, width):
    first, area = model(1, length, width), model(scale, length, width)
    unit = min(71 / length, 54 / width)
    across, down = length * unit, width * unit
    right, bottom = LEFT + scale * across, TOP + scale * down

    line(right, bottom, LEFT + 4 * across, TOP + 4 * down, "faint")
    for k in range(floor(scale) + 1, 5):
        circle(LEFT + k * across, TOP + k * down, 2.5, "muted solid")
        text(LEFT + k * across + 7, TOP + k * down - 7, f"×{k}", "muted small start")
    rect(LEFT, TOP, scale * across, scale * down, "a", "scaled")
    for k in range(1, ceil(scale)):
        line(LEFT + k * across, TOP, LEFT + k * across, bottom, "a")
        line(LEFT, TOP + k * down, right, TOP + k * down, "a")
    rect(LEFT, TOP, across, down, "c", "first")
    if min(across, down) > 20:
        for row in range(floor(scale)):
            for column in range(floor(scale)):
                text(
                    LEFT + (column + 0.5) * across,
                    TOP + (row + 0.5) * down,
                    f"{first}",
                    "bold" if across > 34 else "small",
                )
    rect(LEFT, TOP, scale * across, down, "b hollow dashed thick", "guess")
    text((LEFT + right) / 2, TOP - 16, f"{length * scale}", "a bold")
    text(LEFT - 13, (TOP + bottom) / 2, f"{width * scale}", "a bold end")
    handle("scale", right, bottom)

    rect(16, 266, 22, 14, "c")
    text(46, 273, f"First area: {length} × {width} = {first}", "c start", "first-area")
    rect(16, 288, 22, 14, "b hollow dashed")
    text(46, 295, f"{scale} × the first area: {scale * first}", "b start")

    readout("area", f"Area: {length * scale} × {width * scale}", f"{area}")
    readout("copies", "Copies of the first", f"{area / first}")
