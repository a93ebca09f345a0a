G = 9.8
GROUND = 236
RISE = 180
ZERO = 140


def model(speed, flight):
    time = flight / 100 * 2 * speed / G
    return time, speed - G * time, speed * time - G * time**2 / 2


def scene(flight, speed):
    time, velocity, height = model(speed, flight)
    later, next_velocity, _ = model(speed, flight + 1)
    acceleration = (next_velocity - velocity) / (later - time)
    peak = model(speed, 50)[2]
    y = GROUND - RISE * height / peak

    line(66, GROUND - RISE, 66, GROUND, "faint")
    text(66, GROUND - RISE - 24, f"Top: {peak:.1f} m", "muted", "peak")
    for earlier in range(0, flight, 5):
        circle(66, GROUND - RISE * model(speed, earlier)[2] / peak, 2, "muted solid")
    circle(66, y, 10, "ink solid", "ball")
    arrow(46, y, 46, y - velocity * 2, "c thick", "velocity")
    text(36, y, "v = 0" if flight == 50 else "v", "c bold end")
    arrow(86, y, 86, y - acceleration * 4.5, "b thick", "acceleration")
    text(96, y + 18, "a", "b bold start")

    graph = [158, 344, 0, model(speed, 100)[0], ZERO + 90, ZERO - 90, -speed, speed]
    text(128, 24, "Velocity, v (m/s upwards)", "c start")
    for value in [-speed, 0, speed]:
        line(158, py(graph, value), 344, py(graph, value), "faint thin" if value else "ink")
        text(144, py(graph, value), f"{value}", "muted end")
    for second in ticks(0, graph[3], 1):
        line(px(graph, second), ZERO - 90, px(graph, second), ZERO + 90, "faint thin" if second else "ink")
        text(px(graph, second), ZERO + 110, f"{second}", "muted")
    text(352, ZERO + 130, f"Time: {time:.2f} s", "muted end", "time")
    if flight >= 50:
        line(251, ZERO, 344, ZERO, "paper thick")
        line(251, ZERO, 344, ZERO, "d thick dashed")
        rect(244, ZERO - 44, 110, 36, "paper solid")
        text(352, ZERO - 34, "If a were 0, it", "d end")
        text(352, ZERO - 18, "would hang there", "d end")
    plot(graph, [(0, speed), (time, velocity)], "c thick", "graph")
    handle("flight", px(graph, time), py(graph, velocity), style="c")

    way = "" if flight == 50 else " up" if velocity > 0 else " down"
    readout("velocity", "Velocity, v", f"{abs(velocity):.1f} m/s{way}")
    readout("acceleration", "Acceleration, a", f"{abs(acceleration):.1f} m/s² {'down' if acceleration < 0 else 'up'}")
