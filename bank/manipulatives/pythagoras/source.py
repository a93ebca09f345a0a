X = 206
Y = 204


def model(a, b):
    return sqrt(a**2 + b**2)


def sign(number):
    return 0 if near(number, 0) else number / abs(number)


def squares(across, up, share):
    # Perigal’s dissection: the middle square is cut in four through its centre, and no tile has to turn.
    corners = [(X - across, Y), (X, Y - up), (X - up, Y - up - across), (X - across - up, Y - across)]
    polygon(corners, "a hollow", "square-c")
    rect(X - across, Y, across, across, "c hollow thin", "square-a")
    rect(X, Y - up, up, up, "b hollow thin", "square-b")
    flat, upright = (X - across / 2, Y + across / 2, across, "c"), (X + up / 2, Y - up / 2, up, "b")
    from_x, from_y, side, tone = flat if across > up else upright
    u, v = across / 2, -up / 2
    for corner_x, corner_y in corners:
        x, y = from_x + (corner_x - from_x) * share, from_y + (corner_y - from_y) * share
        tip = (x + sign(u + v) * side / 2, y + sign(v - u) * side / 2)
        polygon([(x, y), (x + u, y + v), tip, (x + v, y - u)], tone, "tile", 0.35)
        u, v = v, -u
    x, y, side, tone = upright if across > up else flat
    x, y = x + (X - (across + up) / 2 - x) * share, y + (Y - (across + up) / 2 - y) * share
    rect(x - side / 2, y - side / 2, side, side, tone, "tile", 0.35)
    handle("slide", x, y, style="ink")


def scene(a, b, swing, slide):
    c = model(a, b)
    unit = min(200 / (a + b + 1), 120 / (a + 1.5), 150 / (b + 1.5))
    left, top, raised = X - a * unit, Y - b * unit, 1 - swing / 100
    tilt = atan2(b, a) * raised
    size = f"= {c}" if near(c, round(c)) else f"≈ {c:.2f}"

    squares(a * unit, b * unit, slide / 100)
    polygon([(left, Y), (X, Y), (X, top)], "ink hollow", "triangle")
    mark = min(10, unit * a * b / (a + b))
    rect(X - mark, Y - mark, mark, mark, "ink hollow thin")
    path([(X, Y), polar(X, Y, b * unit, 90 * raised)], "b thick", "leg")
    path([(left, Y), polar(left, Y, c * unit, tilt)], "a thick", "hypotenuse")
    x, y = polar(left, Y, c * unit, tilt)
    circle(x, y, 4, "a solid")
    if swing == 100:
        path([(left, Y + 6), (left, Y + 14), (X + b * unit, Y + 14), (X + b * unit, Y + 6)], "d dashed thick", "guess")
        text(X + 14, Y + 30, f"{a} + {b} is too long", "d bold start")
    handle("a", left, Y, style="c")
    handle("b", X, top, style="b")
    handle("swing", (left + x) / 2, (Y + y) / 2)

    text(left - 12, Y + 18 + a * unit / 4, f"{a}² = {a * a}", "c bold end")
    text(X + 16, top - 16, f"{b}² = {b * b}", "b bold start")
    text(6, 12, f"c² = {a * a} + {b * b} = {c * c}" if slide == 100 else "c² = ?", "a bold start", "area")
    readout("legs", "Legs end to end", f"{a} + {b} = {a + b}")
    readout("c", "Hypotenuse, c", f"√{c * c} {size}" if swing == 100 else "?")
