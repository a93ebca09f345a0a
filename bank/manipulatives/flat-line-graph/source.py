HALF = 4
PATH = 62
HOME = 48
METRE = 24


def model(first, last, time):
    if time <= HALF:
        return first / HALF * time, first / HALF
    velocity = (last - first) / HALF
    return first + velocity * (time - HALF), abs(velocity)


def walker(metres, stride, style, name):
    x = HOME + metres * METRE
    circle(x, PATH - 39, 6, style, name)
    path([(x - stride, PATH), (x, PATH - 16), (x + stride, PATH)], style)
    path([(x - stride, PATH - 18), (x, PATH - 30), (x + stride, PATH - 18)], style)
    line(x, PATH - 33, x, PATH - 16, style)


def scene(time, first, last):
    distance, speed = model(first, last, time)
    polygon([(6, PATH), (6, PATH - 26), (22, PATH - 42), (38, PATH - 26), (38, PATH)], "muted")
    rect(17, PATH - 16, 10, 16, "muted")
    line(4, PATH + 1, 356, PATH + 1, "muted thick")
    for metres in range(0, 13, 4):
        line(HOME + metres * METRE, PATH, HOME + metres * METRE, PATH + 6, "muted")
        text(HOME + metres * METRE, PATH + 15, f"{metres} m", "muted")
    walker(distance, 5 + time % 2 * 6 if speed else 3, "c thick", "walker")

    graph = [48, 336, 0, 8, 238, 118, 0, 12]
    for step in range(0, 13, 4):
        line(48, py(graph, step), 336, py(graph, step), "faint" if step else "ink")
        text(34, py(graph, step), f"{step}", "muted end")
    for second in range(0, 9, 2):
        line(px(graph, second), 118, px(graph, second), 238, "faint" if second else "ink")
        text(px(graph, second), 256, f"{second} s", "muted")
    text(8, 101, "Distance from home (m)", "muted start")
    plot(graph, [(0, 0), (HALF, first), (8, last)], "a thick", "graph")
    path([(48, py(graph, distance)), (px(graph, time), py(graph, distance)), (px(graph, time), 238)], "c")
    circle(px(graph, time), py(graph, distance), 6, "c solid", "now")
    circle(px(graph, time), py(graph, distance), 11, "c hollow thick")
    handle("last", 336, py(graph, last))
    handle("first", 192, py(graph, first))
    if first == last and time >= HALF:
        believed = model(first, 2 * first, time)[0]
        plot(graph, [(HALF, first), (time, believed)], "d dashed thick")
        walker(believed, 5 + time % 2 * 6, "d dashed hollow", "ghost")
        text(354, 101, "If she had kept walking", "d end")
    readout("distance", "Distance from home", f"{distance} m")
    readout("speed", "Speed", f"{speed} m/s")
