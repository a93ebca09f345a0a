X = 180
Y = 180
CM = 13.2


def model(length, opening):
    across, up = length * cos(opening), length * sin(opening)
    return atan2(up, across), sqrt((length - across) ** 2 + up**2)


def scene(length, opening):
    turn, gap = model(length, opening)
    tip, end = polar(X, Y, length * CM, turn), (X + length * CM, Y)

    path([polar(X, Y, 146, degrees) for degrees in range(0, 181, 10)], "muted thin")
    for degrees in range(0, 181, 10):
        path([polar(X, Y, 141 if degrees % 30 else 136, degrees), polar(X, Y, 146, degrees)], "muted")
    for degrees in range(0, 181, 30):
        x, y = polar(X, Y, 163, degrees)
        text(x, y, f"{degrees}°", "muted")
    line(X - 146, Y, X + 146, Y, "muted thin")
    x, y = polar(X, Y, 146, turn)
    circle(x, y, 3.5, "a solid")

    angle(X, Y, min(32, length * CM - 6), 0, turn, "a", "wedge")
    path([end, tip], "muted dashed", "gap")
    path([(X, Y), tip], "b thick", "arm")
    path([(X, Y), end], "b thick", "base")
    first = min(4, length) * CM
    path([polar(X, Y, first, turn), (X, Y), (X + first, Y)], "c thick")
    handle("opening", tip[0], tip[1])
    handle("length", end[0], end[1], style="b")
    text(X - 6, Y + 24, f"{turn}°", "a large bold end")
    text(max(X + 30, (X + end[0]) / 2), Y + 24, f"{length} cm", "bold")

    readout("angle", "Angle", f"{turn}°")
    readout("gap", "Gap, tip to tip", f"{gap} cm" if near(gap, round(gap)) else f"≈ {gap:.1f} cm")
