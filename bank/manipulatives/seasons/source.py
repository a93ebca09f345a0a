MONTH_STARTS = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334]
X = 180
Y = 104
ORBIT = 130
GLOBE = 25
VIEW = 26
GROUND = 306


def model(date, tilt):
    since_nearest = (MONTH_STARTS[date // 2] + 17 * (date % 2)) * 360 / 365.25
    longitude = 283.3 + since_nearest + 1.9 * sin(since_nearest)
    rise = sin(tilt) * sin(longitude)
    return longitude - 90, 149.6 - 2.5 * cos(since_nearest), atan2(rise, sqrt(1 - rise**2))


def on_orbit(turn, distance):
    return X + ORBIT * distance / 149.6 * cos(turn), Y - ORBIT * distance / 149.6 * sin(turn) * sin(VIEW)


def daylight(x, y, turn):
    # The edge of the daylight is a circle seen at a slant: half an ellipse across the globe.
    sunward = atan2(-sin(turn) * sin(VIEW), -cos(turn))
    bulge = -sin(turn) * cos(VIEW)
    rim = [polar(x, y, GLOBE, sunward - 90 + 18 * i) for i in range(10)]
    for i in range(11):
        u, v = polar(x, y, GLOBE * cos(18 * i), sunward + 90)
        rim.append(polar(u, v, GLOBE * bulge * sin(18 * i), sunward))
    polygon(rim, "b thin", shade=0.6)


def place(left, side, lean, name):
    slope = side * sin(lean) / cos(lean)
    hours = atan2(sqrt(1 - slope**2), -slope) * 2 / 15
    noon = 45 + side * lean
    text(left + 84, 232, f"Noon at 45° {name}", "ink bold")
    line(left, GROUND, left + 168, GROUND, "a thick")
    polygon([(left + 8, GROUND), (left + 8, 290), (left + 21, 278), (left + 34, 290), (left + 34, GROUND)], "ink")
    x, y = polar(left + 48, GROUND, 54, noon)
    angle(left + 48, GROUND, 22, 0, noon, "b thin")
    line(left + 48, GROUND, x, y, "b", f"ray-{name}")
    circle(x, y, 8, "b solid")
    text(left + 168, 274, "Sun", "b end")
    text(left + 168, 292, f"{noon:.0f}° up", "b bold end", f"noon-{name}")
    text(left + 84, 319, f"{hours:.1f} hours of day", "ink", name)


def scene(date, tilt):
    turn, distance, lean = model(date, tilt)
    # The axis depends on the tilt alone: it points the same way on every date.
    axis = atan2(cos(tilt) * cos(VIEW), -sin(tilt))
    path([on_orbit(10 * i, 149.6 - 2.5 * cos(10 * i - 193)) for i in range(37)], "muted thin")
    for quarter in range(4):
        x, y = on_orbit(90 * quarter, 149.6 - 2.5 * cos(90 * quarter - 193))
        circle(x, y, 8, "muted thin")
        path([polar(x, y, -17, axis), polar(x, y, 17, axis)], "muted")
    circle(X, Y, 14, "b solid", "sun")
    for ray in range(0, 360, 45):
        path([polar(X, Y, 18, ray), polar(X, Y, 22, ray)], "b")
    text(X, 211, "The orbit is almost a circle, seen here at a slant", "muted")
    if lean > 0.8 * tilt > 0:
        x, y = on_orbit(turn, 72)
        circle(x, y, 20, "d hollow dashed")
        line(x, y - 20, 250, 22, "d thin dashed")
        text(356, 12, "If summer meant nearer", "d end")

    x, y = on_orbit(turn, distance)
    circle(x, y, GLOBE, "paper solid")
    circle(x, y, GLOBE, "c", "earth")
    daylight(x, y, turn)
    path([polar(x, y, GLOBE, axis - 90), polar(x, y, GLOBE, axis + 90)], "ink thin")
    path([polar(x, y, -33, axis), polar(x, y, 33, axis)], "ink thick", "axis")
    u, v = polar(x, y, 40, axis)
    text(u + 2, v + 0.5, "N", "ink bold")
    u, v = polar(x, y, -34, axis)
    handle("date", u, v)
    place(4, 1, lean, "north")
    place(188, -1, lean, "south")
    readout("distance", "Distance from the Sun", f"{distance:.1f} million km")
