G = 9.8
TOP = 44
SCALE = 7.5
# The balls are the same size, so that their tops, middles and bottoms are all level.
RADIUS = 17
GROUND = TOP + 19.6 * SCALE + RADIUS


def model(mass, time):
    weight = mass * G
    acceleration = weight / mass
    return acceleration, acceleration * time**2 / 2


def ball(x, letter, mass, time, tone):
    acceleration, fallen = model(mass, time)
    y = TOP + fallen * SCALE
    text(x, 14, f"{letter}: {mass} kg", f"{tone} bold")
    circle(x, y, RADIUS, tone, tone)
    circle(x, y, RADIUS * (mass / (mass + 5)) ** 0.4, f"{tone} solid")
    text(x, GROUND + 17, f"{fallen:.1f} m down", f"{tone} bold", f"{tone}-down")
    if time > 0:
        readout(f"rate-{tone}", f"{letter}: {mass * G} N ÷ {mass} kg", f"{acceleration:.1f} m/s²")
    else:
        readout(f"rate-{tone}", f"Weight of {letter}", f"{mass * G} N")
    return y


def scene(time, first, second):
    rect(70, 1, 220, GROUND - 1, "muted", shade=0.06)
    rect(62, GROUND, 236, 5, "muted solid", "ground")
    text(180, 14, "No air", "muted")
    y = ball(116, "A", first, time, "b")
    ball(244, "B", second, time, "c")
    line(70, y + RADIUS, 290, y + RADIUS, "muted thin")
    handle("time", 180, y + RADIUS, style="ink")
    if time > 0 and first != second:
        lagging = TOP + (y - TOP) * (min(first, second) / max(first, second)) ** 0.3
        side = -1 if first < second else 1
        circle(180 + 64 * side, lagging, RADIUS, "d hollow dashed")
        text(180 + 145 * side, lagging - 8, "If lighter", "d")
        text(180 + 145 * side, lagging + 8, "fell slower", "d")
