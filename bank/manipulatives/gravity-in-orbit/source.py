RADIUS = 6371
EARTH = 50
X = 116
Y = 116


def model(altitude):
    share = (RADIUS / (RADIUS + altitude)) ** 2
    return share, sqrt(0.0098 * share * (RADIUS + altitude))


def astronaut(x, words, share, tone, name):
    text(x, 14, words, f"{tone} small")
    circle(x, 38, 8, "ink")
    rect(x - 7, 47, 14, 20, "ink")
    path([(x - 15, 62), (x - 7, 50), (x + 7, 50), (x + 15, 62)], "ink thick")
    path([(x - 8, 84), (x - 4, 67), (x + 4, 67), (x + 8, 84)], "ink thick")
    arrow(x, 88, x, 88 + 80 * share, f"{tone} thick", name)
    text(x, 100 + 80 * share, f"{686 * share:.0f} N", f"{tone} bold", f"{name}-weight")


def scene(altitude, turn):
    share, speed = model(altitude)
    orbit = EARTH * (1 + altitude / RADIUS)
    circle(X, Y, EARTH, "c", "earth")
    text(X, Y, "Earth", "c small")
    circle(X, Y, orbit, "muted hollow thin", "orbit")
    x, y = polar(X, Y, orbit, 90 + turn)
    tip_x, tip_y = polar(x, y, 10 + 22 * share, 270 + turn)
    arrow(x, y, tip_x, tip_y, "b thick")
    if altitude > 0:
        tip_x, tip_y = polar(x, y, 52, 180 + turn)
        arrow(x, y, tip_x, tip_y, "ink dashed")
        text(352, 236, "Dashed: path with no gravity", "muted small end")
    handle("turn", x, y, style="ink")
    text(292, 200, "Pull of gravity on 70 kg", "muted small")
    astronaut(256, "Ground", 1, "muted", "below")
    astronaut(326, f"{altitude} km up", share, "b", "above")

    graph = [50, 340, 0, 6400, 326, 256, 0, 100]
    for percent in [0, 50, 100]:
        line(50, py(graph, percent), 340, py(graph, percent), "faint thin" if percent else "ink")
        text(34, py(graph, percent), f"{percent}", "muted small end")
    for height in range(0, 6400, 2000):
        line(px(graph, height), 256, px(graph, height), 326, "faint thin" if height else "ink")
        text(px(graph, height), 337, f"{height}", "muted small")
    text(8, 236, "Gravity (% of surface value)", "muted small start")
    plot(graph, [(altitude * i / 10, 100 * model(altitude * i / 10)[0]) for i in range(11)], "b thick")
    handle("altitude", px(graph, altitude), py(graph, 100 * share), style="b")
    text(352, 354, "Height (km)", "muted small end")
    text(8, 354, "Circular orbit, to scale. No air.", "muted small start")
    readout("share", "Gravity here", f"{100 * share:.0f}%")
    readout("speed", "Orbit speed", f"{speed:.1f} km/s" if altitude > 0 else "Not in orbit")
