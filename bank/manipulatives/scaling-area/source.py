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
        text(LEFT + k * across + 7, TOP + k * down - 7, f"×{k}", "muted start")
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
                    "bold" if across > 34 else "ink",
                )
    rect(LEFT, TOP, scale * across, down, "d hollow dashed thick", "guess")
    text((LEFT + right) / 2, TOP - 16, f"{length * scale}", "a bold")
    text(LEFT - 13, (TOP + bottom) / 2, f"{width * scale}", "a bold end")
    handle("scale", right, bottom)

    text(12, 272, f"First area: {first}", "c bold start", "first-area")
    if scale != 1:
        text(350, 272, f"Dashes: {scale} × {first} = {scale * first}", "d bold end")

    readout("area", f"Area: {length * scale} × {width * scale}", f"{area}")
    readout("copies", "Copies of the first", f"{area / first}")
