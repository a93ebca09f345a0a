RADIUS = 6371
EARTH = 48
X = 110
Y = 128
CABIN = 290
FLOOR = 168


def model(altitude):
    return (RADIUS / (RADIUS + altitude)) ** 2


def astronaut(y, lean, floating):
    up = 90 + lean
    hip_x, hip_y = polar(CABIN, y, -14, up)
    neck_x, neck_y = polar(CABIN, y, 14, up)
    for side in [-1, 1]:
        knee_x, knee_y = polar(hip_x, hip_y, 17, up + side * (140 if floating else 168))
        path([(hip_x, hip_y), (knee_x, knee_y), polar(knee_x, knee_y, 17, up + 180)], "ink thick", "legs")
        path([(neck_x, neck_y), polar(neck_x, neck_y, 28, up + side * (75 if floating else 150))], "ink thick")
    polygon([polar(CABIN, y, 17, up + corner) for corner in [30, 150, 210, 330]], "c solid")
    head_x, head_y = polar(CABIN, y, 27, up)
    circle(head_x, head_y, 11, "ink")


def scene(altitude, turn):
    share = model(altitude)
    floating = altitude > 0
    orbit = EARTH * (1 + altitude / RADIUS)
    circle(X, Y, EARTH, "c", "earth")
    text(X, Y, "Earth", "c bold")
    circle(X, Y, orbit, "muted hollow thin", "orbit")
    x, y = polar(X, Y, orbit, 90 + turn)
    if floating:
        tip_x, tip_y = polar(x, y, 50, 180 + turn)
        arrow(x, y, tip_x, tip_y, "d thick dashed")
        text(4, 11, "With no gravity: straight on", "d start")
    tip_x, tip_y = polar(x, y, 19 + 14 * share, 270 + turn)
    arrow(x, y, tip_x, tip_y, "b thick")
    handle("turn", x, y, "altitude", "ink")

    text(CABIN, 11, "Falling together" if floating else "On the ground", "ink bold")
    cabin = [(-64, 38), (-50, 24), (50, 24), (64, 38), (64, FLOOR), (-64, FLOOR)]
    polygon([(CABIN + across, down) for across, down in cabin], "muted thick", shade=0.08)
    circle(CABIN + 42, 48, 11, "c")
    rect(CABIN - 20, FLOOR - 8, 40, 8, "a solid", "scales")
    middle = 88 + 5 * sin(turn) if floating else FLOOR - 55.6
    astronaut(middle, 25 + 12 * sin(turn) if floating else 0, floating)
    apple = 128 - 5 * sin(turn) if floating else FLOOR - 8
    circle(CABIN - 44, apple, 7, "b solid")
    line(CABIN - 44, apple - 7, CABIN - 41, apple - 12, "a thick")
    text(CABIN, FLOOR + 13, f"Scales: {0 if floating else 686} N", "a bold", "reading")
    arrow(238, 196, 238, 196 + 44 * share, "b thick", "pull")
    text(250, 206, "Gravity on her:", "b start")
    text(250, 224, f"{686 * share:.0f} N", "b bold start", "weight")
    readout("share", "Gravity, compared with on the ground", f"{100 * share:.0f}%")
