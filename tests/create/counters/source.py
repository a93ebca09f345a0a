def model(moved):
    return (4 - moved) + moved


def scene(moved, parts, luck):
    for x, plate, count, other, by in [
        (10, "the left plate", 4 - moved, "the right plate", 1),
        (190, "the right plate", moved, "the left plate", -1),
    ]:
        rect(x, 10, 160, 70, "muted hollow")
        zone(plate, x, 10, 160, 70)
        for i in range(count):
            piece(
                x + 4 + 38 * i,
                27,
                36,
                36,
                f"Counter on {plate}",
                [(other, [("moved", moved + by)])],
                style="b round",
                name="counter",
            )
    for i in range(parts):
        piece(10 + 340 / parts * i, 100, 340 / parts, 40, "Bar", cut=[("parts", parts * 2)], label=frac(1 / parts))
    circle(20 + 320 * rand(luck, 0), 175, 10, "c")
    tone(220 * parts, 0.5)
    readout("all", "In all", f"{model(moved)}")
