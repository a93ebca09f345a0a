MASS = 1000
BRAKES = 5000
START = 58
CAR = [(-52, -7), (-52, -18), (-43, -20), (-36, -31), (-19, -31), (-11, -20), (0, -17), (0, -7)]
GLASS = [(-39, -21), (-34, -28), (-21, -28), (-16, -21)]


def model(speed):
    energy = MASS * speed**2 / 2
    return energy / 1000, energy / BRAKES


def outline(x, y, points, style):
    polygon([(x + dx, y + dy) for dx, dy in points], style)


def lane(top, letter, speed, reach, blocks, block, tone):
    road = top + 74
    stop = START + blocks * block
    text(START - 8, top + 28, letter, f"{tone} large bold end")
    text(START, top + 9, f"Brakes from {speed} m/s", f"{tone} start")
    arrow(START, top + 28, START + reach, top + 28, f"{tone} thick", f"speed-{letter}")
    line(4, road, 356, road, "muted")
    line(START, road - 36, START, road + 20, "muted thin")
    for i in range(ceil(blocks)):
        rect(START + i * block, road + 2, min(1, blocks - i) * block, 18, tone, f"skid-{letter}", 0.5)
    outline(stop, road, CAR, tone)
    outline(stop, road, GLASS, f"{tone} solid thin")
    for axle in [12, 41]:
        circle(stop - axle, road - 6, 6, "ink solid")
    text(356, top + 9, f"Stops in {model(speed)[1]:.1f} m", f"{tone} bold end", f"stop-{letter}")


def scene(speed, factor):
    first = model(speed)[0]
    ratio = model(speed * factor)[0] / first
    # Past four blocks the view zooms out, so that B's whole skid stays on the road.
    block = min(72, 292 / ratio)
    reach = 30 + 36 * speed / (speed + 10)
    lane(0, "A", speed, reach, 1, block, "c")
    text(START + block + 8, 86, f"One block of energy: {first} kJ", "c start", "block")
    lane(112, "B", speed * factor, reach * factor, ratio, block, "b")
    handle("factor", START + reach * factor + 12, 140, style="b")
    if factor != 1:
        rect(START, 211, factor * block, 14, "d hollow dashed", "ghost")
        text(START, 237, "If energy grew in step with speed", "d start")
    readout("ratio", "B's kinetic energy, in blocks", f"{ratio}" if factor == 1 else f"{factor} × {factor} = {ratio}")
