GROUND = 222
METRE = 3.4
STATION = 44
VALLEY = 164
CURVE = 0.0025
RUB = 0.025
ALONG = [44 + 20 * i for i in range(13)] + [298, 308, 318, 328, 338, 348]


def track(x, start):
    """The height in metres, and the slope on the screen in degrees."""
    far = x - VALLEY
    if far < 0:
        return start * (far / 120) ** 2, atan2(METRE * start * far / 7200, 1)
    if far < 130:
        return CURVE * far**2, atan2(METRE * 2 * CURVE * far, 1)
    return 50 - 7.75 * ((far - 154) / 24) ** 2, 0


def place(start, friction, ride):
    rub = RUB * friction
    reach = (sqrt(rub**2 + 4 * CURVE * (start - 120 * rub)) - rub) / 2 / CURVE
    return VALLEY - (120 if ride < 50 else reach) * cos(1.8 * ride)


def model(start, friction, x):
    """Each energy is given as the height to which it would lift the car."""
    potential = track(x, start)[0]
    return potential, max(0, start - potential - RUB * friction * (x - STATION))


def car(x, y, tilt, style, name):
    outline = [
        (-17, 8),
        (18, 8),
        (18, 13),
        (8, 19),
        (4, 15),
        (-9, 15),
        (-12, 22),
        (-17, 22),
        (-9, 4),
        (10, 4),
        (-3, 22),
    ]
    at = [(x + u * cos(tilt) - v * sin(tilt), y - u * sin(tilt) - v * cos(tilt)) for u, v in outline]
    polygon([at[i] for i in range(8)], style, name, 0.6)
    for i in [8, 9, 10]:
        circle(at[i][0], at[i][1], 4, style)


def scene(ride, start, friction):
    x = place(start, friction, ride)
    height, kinetic = model(start, friction, x)
    level, y = GROUND - start * METRE, GROUND - height * METRE
    rails = [(at, GROUND - track(at, start)[0] * METRE) for at in ALONG]
    for i in [0, 1, 2, 3, 4, 8, 9, 10, 11, 12, 15, 18]:
        line(rails[i][0], rails[i][1], rails[i][0], GROUND + 4, "faint thick")
    line(4, GROUND + 4, 356, GROUND + 4, "faint thick")
    path([(4, level)] + rails, "muted thick")
    line(STATION, level, 344, level, "muted thin")
    text(21, level + 22, f"{start} m", "ink bold")
    text(320, 76, "50 m", "ink bold")
    handle("start", 16, level, style="muted")
    handle("ride", x, GROUND + 13, style="muted")
    rect(x - 5, y, 10, height * METRE, "a solid thin", "potential")
    rect(x - 5, y - kinetic * METRE, 10, kinetic * METRE, "c solid thin", "kinetic")
    text(8, 12, "Kinetic energy", "c bold start")
    text(8, 30, "Potential energy", "a bold start")
    if friction:
        rect(x - 5, level, 10, y - kinetic * METRE - level, "b solid thin", "thermal")
        text(124, 12, "Thermal energy", "b bold start")
    car(x, y, track(x, start)[1], "ink", "car")
    if ride == 100:
        car(318, GROUND - 50 * METRE, 0, "d dashed hollow", "ghost")
        text(294, 30, "If it could climb", "d end")
        text(294, 46, "above its start", "d end")
    readout("height", "Height", f"{round(height, 1)} m")
    readout("speed", "Speed", f"{round(sqrt(20 * kinetic), 1)} m/s")
