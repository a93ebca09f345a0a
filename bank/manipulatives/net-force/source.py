MASS = 50
START = 4
METRE = 9


def model(push, friction, time):
    acceleration = (push - friction) / MASS
    moving = min(time, -START / acceleration) if acceleration < 0 else time
    speed = START + acceleration * moving
    return speed, (START + speed) / 2 * moving


def scene(time, push, friction):
    speed, distance = model(push, friction, time)
    stopped = near(speed, 0)
    # At rest, friction only needs to match the push.
    grip = push if stopped else friction
    rect(154, 14, 52, 48, "c")
    text(180, 38, "50 kg", "c bold")
    arrow(206, 42, 206 + push * 2.6, 42, "a thick", "push")
    arrow(154, 42, 154 - grip * 2.6, 42, "b thick", "friction")
    text(220, 18, f"Push {push} N", "a bold start")
    text(140, 18, f"Friction {grip} N", "b bold end")
    handle("push", 219 + push * 2.6, 42)
    handle("friction", 141 - friction * 2.6, 42, style="b")
    text(180, 76, "Level floor, no air. Weight and support balance.", "muted small")

    line(8, 124, 352, 124, "muted thick")
    for second in range(floor(time) + 1):
        circle(30 + model(push, friction, second)[1] * METRE, 132, 3, "c solid")
    rect(16 + distance * METRE, 96, 28, 26, "c", "crate")
    text(8, 148, "A dot marks its place every second", "muted small start")

    graph = axes(36, 186, 308, 105, (-0.15, 5, 1), (-0.5, 10, 2), "Time (s)", "Speed (m/s)")
    if push == friction and time > 0:
        plot(graph, [(0, START), (min(time, 4), START - min(time, 4))], "muted dashed")
        text(344, 174, "Dashed: if motion needed a net force", "muted small end")
    plot(graph, [(t, model(push, friction, t)[0]) for t in ticks(0, time, 0.5)], "c thick", "graph")
    handle("time", px(graph, time), py(graph, speed), style="c")
    net = push - grip
    readout("net", "Net force", f"{abs(net)} N{' forwards' if net > 0 else ' backwards' if net < 0 else ''}")
    readout("speed", "Speed", f"{speed:.2f} m/s")
