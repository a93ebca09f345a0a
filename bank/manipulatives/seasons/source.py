MONTH_STARTS = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334]


def model(date, tilt):
    since_nearest = (MONTH_STARTS[date // 2] + 17 * (date % 2)) * 360 / 365.25
    longitude = 283.3 + since_nearest + 1.9 * sin(since_nearest)
    rise = sin(tilt) * sin(longitude)
    lean = atan2(rise, sqrt(1 - rise**2))
    return longitude, 149.6 - 2.5 * cos(since_nearest), lean


def place(left, side, lean, name, tone):
    slope = side * sin(lean) / cos(lean)
    hours = atan2(sqrt(1 - slope**2), -slope) * 2 / 15
    noon = 45 + side * lean
    text(left + 80, 215, f"45° {name}", f"{tone} bold")
    angle(left + 14, 292, 26, 0, noon, tone)
    line(left, 292, left + 160, 292, "muted")
    x, y = polar(left + 14, 292, 60, noon)
    line(left + 14, 292, x, y, "b", f"ray-{name}")
    circle(x, y, 7, "b solid")
    text(left + 160, 254, "Noon Sun", "muted small end")
    text(left + 160, 272, f"{noon:.0f}° high", f"{tone} end", f"noon-{name}")
    rect(left, 302, 160, 12, "muted", shade=0.5)
    rect(left + 80 - hours * 10 / 3, 302, hours * 20 / 3, 12, "b solid", f"day-{name}")
    text(left + 80, 327, f"{hours:.1f} hours of daylight", tone, name)

    # Seen side on, the circle of latitude is a chord, and the part left of the centre is in daylight.
    ex, ey = polar(288, 104, 50, 90 + lean + side * 45 + (1 - side) * 90)
    wx, wy = polar(288, 104, 50, 90 + lean - side * 45 + (1 - side) * 90)
    line(ex, ey, wx, wy, f"{tone} thick")


def scene(date, tilt):
    longitude, distance, lean = model(date, tilt)
    text(96, 10, "Orbit, from above", "muted small")
    circle(96, 104, 64, "muted hollow thin")
    circle(97, 104, 11, "b solid", "sun")
    for month, turn in [("Jan", 193), ("Apr", 284), ("Jul", 12), ("Oct", 101)]:
        x, y = polar(96, 104, 30 if month == "Jan" or month == "Jul" else 42, turn)
        text(x, y, month, "muted small")
    x, y = polar(97, 104, distance * 64 / 149.6, longitude - 90)
    circle(x, y, 10, "c", "earth")
    arrow(x, y, x - 22 * (tilt / 23.5) ** 0.25, y, "ink")
    handle("date", x, y, style="c")
    text(96, 190, f"{distance:.1f} million km", "c bold")
    text(97, 124, "Sun", "b small")

    text(276, 10, "Earth, side on", "muted small")
    for row in range(3):
        arrow(194, 74 + 30 * row, 228, 74 + 30 * row, "b")
    text(212, 56, "Sunlight", "b small")
    circle(288, 104, 50, "ink hollow")
    polygon(arc_points(288, 104, 50, -90, 90), "muted thin", shade=0.4)
    path([polar(288, 104, -60, 90 + lean), polar(288, 104, 60, 90 + lean)], "ink", "axis")
    for letter, reach in [("N", 70), ("S", -70)]:
        x, y = polar(288, 104, reach, 90 + lean)
        text(x, y, letter, "a bold" if reach > 0 else "d bold")
    way = "towards the Sun" if lean > 1 else "away from the Sun" if lean < -1 else "sideways to the Sun"
    text(272, 190, f"N leans {way}" if tilt else "No lean", "muted small")
    place(10, 1, lean, "north", "a")
    place(190, -1, lean, "south", "d")
    text(180, 348, "Orbit arrow: the North Pole's lean. Sizes not to scale. No air.", "muted small")
    readout("distance", "Distance from the Sun", f"{distance:.1f} million km")
