G = 9.8
TOP = 98
GROUND = 294
SCALE = 10


def model(mass, time):
    weight = mass * G
    acceleration = weight / mass
    return weight, acceleration * time**2 / 2, acceleration * time


def radius(mass):
    return 9 + 3.5 * mass**0.3


def ball(x, letter, mass, time, tone):
    weight, fallen, speed = model(mass, time)
    text(x, 12, f"{letter}: {mass} kg", f"{tone} bold")
    text(x, 30, f"weight {weight} N", f"{tone} small", f"weight-{tone}")
    y = TOP + fallen * SCALE - radius(mass)
    for earlier in ticks(0, time - 0.2, 0.2):
        mark = TOP + model(mass, earlier)[1] * SCALE
        if mark < y - radius(mass) - 4:
            circle(x, mark, 2, f"{tone} solid")
    circle(x, y, radius(mass), tone, tone)
    text(x, GROUND + 16, f"{speed:.1f} m/s", f"{tone} bold", f"speed-{tone}")
    readout(tone, f"Ball {letter} has fallen", f"{fallen:.1f} m")
    return y


def scene(time, first, second):
    line(52, TOP, 52, GROUND, "muted")
    for metres in range(0, 20, 5):
        line(52, TOP + metres * SCALE, 348, TOP + metres * SCALE, "faint thin")
        text(45, TOP + metres * SCALE, f"{metres} m", "muted small end")
    rect(12, GROUND, 336, 4, "muted solid", "ground")
    text(12, GROUND + 16, "Speed", "muted small start")

    y = ball(108, "A", first, time, "b")
    ball(206, "B", second, time, "c")
    handle("time", 108, y, style="b")

    if time > 0 and first != second:
        light = min(first, second)
        lagging = model(light, time)[1] * sqrt(light / max(first, second))
        text(304, 12, f"Ball {'A' if first < second else 'B'}, if lighter", "muted small")
        text(304, 30, "meant slower", "muted small")
        circle(304, TOP + lagging * SCALE - radius(light), radius(light), "muted hollow dashed")
    text(180, GROUND + 37, "No air. A dot every 0.2 s. Balls not to scale.", "muted small")
