MASS = 1000
BRAKES = 5000
TILE = 44
BASE = 204


def model(speed):
    energy = MASS * speed**2 / 2
    return energy / 1000, energy / BRAKES


def road(y, letter, speed, metre, tone):
    distance = model(speed)[1]
    x = 44 + distance * metre
    text(8, y - 29, f"Car {letter} brakes to a stop in {distance:.1f} m", f"{tone} small start", f"stop-{letter}")
    line(8, y + 2, 352, y + 2, "muted thin")
    rect(44, y + 2, x - 44, 6, f"{tone} solid", f"skid-{letter}")
    outline = [(-32, -5), (-32, -12), (-26, -13), (-22, -20), (-12, -20), (-7, -13), (0, -11), (0, -5)]
    polygon([(x + dx, y + dy) for dx, dy in outline], tone)
    circle(x - 25, y - 3, 3.5, "ink solid")
    circle(x - 7, y - 3, 3.5, "ink solid")


def scene(speed, factor):
    first, stopping = model(speed)
    second = model(speed * factor)[0]
    side = TILE * sqrt(second / first)
    text(8, 10, "Kinetic energy: one whole tile is car A's", "muted small start")
    rect(36, BASE - TILE, TILE, TILE, "c", "first")
    text(58, BASE - TILE / 2, f"{first} kJ", "c small bold", "tile")
    text(58, BASE + 17, f"A: {speed} m/s", "c bold")
    for i in range(ceil(side / TILE)):
        for j in range(ceil(side / TILE)):
            wide, tall = min(TILE, side - i * TILE), min(TILE, side - j * TILE)
            rect(150 + i * TILE, BASE - j * TILE - tall, wide, tall, "b", "second")
    text(150, BASE + 17, f"B: {speed * factor} m/s", "b bold start")
    handle("factor", 150 + factor * TILE, BASE - factor * TILE, style="b")
    if factor != 1:
        rect(150, BASE - TILE, factor * TILE, TILE, "ink hollow dashed thick")
        text(8, 60, "Dashed: B's energy", "muted small start")
        text(8, 76, "if it were proportional", "muted small start")
        text(8, 92, "to speed", "muted small start")

    metre = 19 / stopping
    road(274, "A", speed, metre, "c")
    road(324, "B", speed * factor, metre, "b")
    for mark in ticks(0, 16 * stopping, 20):
        line(44 + mark * metre, 332, 44 + mark * metre, 337, "muted thin")
    text(180, 349, "1000 kg cars, 5000 N brakes, no drag. Marks every 20 m.", "muted small")
    readout("ratio", "B's energy ÷ A's", f"{second / first}")
    readout("energy", "Kinetic energy of B", f"{'' if near(second, round(second, 1)) else '≈ '}{round(second, 1)} kJ")
