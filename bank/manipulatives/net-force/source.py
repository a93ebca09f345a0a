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

    line(8, 112, 352, 112, "muted thick")
    for second in range(floor(time) + 1):
        x = 30 + model(push, friction, second)[1] * METRE
        line(x, 112, x, 120, "c thick")
    rect(16 + distance * METRE, 84, 28, 26, "c", "crate")
    text(8, 132, "Its place each second", "c start")

    graph = [36, 336, 0, 5, 256, 166, 0, 9]
    path([(36, 166), (36, 256), (336, 256)], "muted")
    line(36, py(graph, START), 336, py(graph, START), "faint")
    text(20, py(graph, START), f"{START}", "muted end")
    text(20, 256, "0", "muted end")
    text(8, 156, "Speed (m/s)", "muted start")
    text(352, 276, "5 s", "muted end")
    if push == friction and time > 0:
        plot(graph, [(0, START), (min(time, 4), START - min(time, 4))], "d thick dashed")
        text(36, 276, "If moving needed a net force", "d start")
    moving = START * MASS / (friction - push) if stopped else time
    plot(graph, [(0, START), (moving, speed), (time, speed)], "c thick", "graph")
    handle("time", px(graph, time), py(graph, speed), style="c")
    net = push - grip
    readout("net", "Net force", f"{abs(net)} N{' forwards' if net > 0 else ' backwards' if net < 0 else ''}")
    readout("speed", "Speed", f"{speed:.2f} m/s")
