METRE = 37
START = 30
GROUND = 76
JOULE = 20


def model(energy, ground, time):
    """With its spin counted in, the ball has 1 J at 1 m/s. Grass holds it back with 2 N, and sand with 4 N."""
    drag = 2 + 2 * ground
    kinetic = max(0, sqrt(energy) - drag / 2 * time) ** 2
    return kinetic, energy - kinetic, (energy - kinetic) / drag


def scene(time, energy, ground):
    kinetic, thermal, distance = model(energy, ground, time)
    x = START + distance * METRE
    rect(4, GROUND, 352, 14, "muted thin" if ground else "a thin")
    for i in range(12):
        at = 14 + 30 * i
        if ground:
            circle(at, GROUND + 5 + i % 2 * 4, 1, "muted")
        else:
            path([(at - 3, GROUND - 6), (at, GROUND), (at + 3, GROUND - 7)], "a")
    rect(START, GROUND, x - START, 14, "b thin", "warm", 0.45 + 0.4 * ground)
    circle(x, GROUND - 20, 20, "c", "ball")
    for turn in [0, 120, 240]:
        rim = [polar(x, GROUND - 20, 20, turn + 20 * i - distance * 80) for i in range(4)]
        polygon([(x, GROUND - 20)] + rim, "c thin", "", 0.6)
    handle("time", x, GROUND - 20, style="c")
    text(x, 22, "Stopped" if near(kinetic, 0) else "Rolling", "c")
    if time:
        text(START, GROUND + 26, "Ball, ground and air get a little warmer", "b start")

    text(20, 134, f"Kinetic {kinetic} J", "c bold start", "kinetic")
    text(max(244, 20 + energy * JOULE), 134, f"Thermal {thermal} J", "b bold end", "thermal")
    rect(20, 146, kinetic * JOULE, 30, "c thin", "moving", 0.7)
    rect(20 + kinetic * JOULE, 146, thermal * JOULE, 30, "b thin", "heat", 0.7)
    for joule in range(1, energy):
        line(20 + joule * JOULE, 147, 20 + joule * JOULE, 175, "paper")
    rect(20, 146, energy * JOULE, 30, "ink hollow")
    if time:
        rect(20, 184, kinetic * JOULE, 14, "d dashed hollow")
        text(20, 210, f"If energy got used up: {kinetic} J left", "d start")
    readout("total", "Energy in all", f"{kinetic} + {thermal} = {energy} J")
