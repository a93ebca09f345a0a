RADIUS = 72
MIDDLE = 108


def model(parts):
    return 360 / parts


def pizza(x, size, letter, tone, name):
    parts = denominator(size)
    turn = model(parts)
    text(x, 12, f"Pizza {letter}: {parts} slices", f"{tone} bold", f"{name}-parts")
    circle(x, MIDDLE, RADIUS, "ink hollow", f"{name}-whole")
    for i in range(parts):
        path([(x, MIDDLE), polar(x, MIDDLE, RADIUS, 90 - i * turn)], "muted thin", f"{name}-cut")
    polygon([(x, MIDDLE)] + arc_points(x, MIDDLE, RADIUS, 90, 90 - turn), tone, name, 0.5)
    edge_x, edge_y = polar(x, MIDDLE, RADIUS, 90 - turn)
    handle(name, edge_x, edge_y, style=tone)

    # The same slice, lifted out and turned to point downwards.
    polygon([(x, 274)] + arc_points(x, 274, RADIUS, 90 - turn / 2, 90 + turn / 2), tone, f"{name}-slice", 0.5)
    fraction(x, 300, 1, parts, f"{tone} bold", name)
    return turn


def scene(first, second):
    turn_a = pizza(90, first, "A", "c", "first")
    turn_b = pizza(270, second, "B", "b", "second")
    sign = "=" if near(turn_a, turn_b) else ">" if turn_a > turn_b else "<"
    text(180, 300, sign, "large bold")

    verdict = "The slices are the same size" if sign == "=" else f"Slice {'A' if sign == '>' else 'B'} is bigger"
    larger, smaller = (first, second) if turn_a > turn_b else (second, first)
    readout("bigger", verdict, f"{frac(larger)} {'=' if sign == '=' else '>'} {frac(smaller)}")
