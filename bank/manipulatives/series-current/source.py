TOP = 62
BOTTOM = 196
POINTS = [(40, 172), (40, 134), (40, 96), (142, TOP), (218, TOP), (320, 96), (320, 134), (320, 172)]
SOCKETS = [[180], [104, 256], [104, 180, 256]]
DIAL = 152


def model(volts, bulbs):
    return 4 * volts / bulbs


def bulb(x, y, called, place, bulbs, style, name):
    piece(x - 17, y - 54, 34, 54, called, [(place, [("bulbs", bulbs)])], style=f"{style} round", name=name)
    path([(x - 4, y - 11), (x - 7, y - 30), (x - 2, y - 26), (x + 2, y - 32), (x + 7, y - 28), (x + 4, y - 11)], style)
    rect(x - 7, y - 11, 14, 11, "muted solid")


def needle(reading, full, style, name):
    path([(180, DIAL), polar(180, DIAL, 44, 170 - 160 * reading / full)], style, name)


def scene(volts, bulbs, point):
    flow = model(volts, bulbs)
    full = max(48, 4 * volts)
    half = 16 + 44 * volts / (volts + 6)
    path(
        [(180 - half, BOTTOM), (40, BOTTOM), (40, TOP), (320, TOP), (320, BOTTOM), (180 + half, BOTTOM)], "muted thick"
    )
    rect(180 - half, BOTTOM - 11, 2 * half, 22, "ink")
    rect(175 - half, BOTTOM - 5, 5, 10, "ink solid")
    text(189 - half, BOTTOM, "+", "ink bold")
    text(171 + half, BOTTOM, "−", "ink bold")

    zone("the circuit", 20, 0, 320, 190)
    zone("the box", 20, 214, 320, 58)
    for x in SOCKETS[bulbs - 1]:
        for ray in [-15, 20, 55, 125, 160, 195]:
            path([polar(x, TOP - 22, 21, ray), polar(x, TOP - 22, 22 + 14 * sqrt(flow / full), ray)], "b thick")
        bulb(x, TOP + 5, "Bulb in the circuit", "the box", bulbs - 1, "b", "bulb")
    path([(70, 236), (70, 270), (290, 270), (290, 236)], "muted")
    text(80, 254, "Spare bulbs", "muted start")
    for i in range(3 - bulbs):
        bulb(260 - 44 * i, 268, "Spare bulb", "the circuit", bulbs + 1, "muted", "spare")

    for i in range(8):
        x, y = POINTS[i]
        circle(x, y, 4, "c solid" if i < point else "muted solid")
        text(x + (12 if y == TOP else 24) * (-1 if i < 4 else 1), y + (19 if y == TOP else 0), f"{i + 1}", "ink bold")
        if i < point and y != TOP:
            way = 1 if i < 3 else -1
            reach = way * (7 + 9 * sqrt(flow / full))
            arrow(x + 20 * way, y + reach, x + 20 * way, y - reach, "c thick", "flow")

    x, y = POINTS[point - 1]
    passed = len([socket for socket in SOCKETS[bulbs - 1] if socket < x])
    side = -1 if x < 180 else 1
    path(
        [(x, y), (180 + 92 * side, DIAL), (180 + 52 * side, DIAL)] if y != TOP else [(x, y), (180, DIAL - 52)], "c thin"
    )
    angle(180, DIAL, 52, 0, 180, "c thin")
    if passed:
        needle(flow * (1 - passed / (bulbs + 0.5)), full, "d thick dashed", "ghost")
        text(180, 172, "If bulbs used it up", "d")
    needle(flow, full, "c thick", "needle")
    text(232, 118, f"{round(flow, 1)}", "c large bold start", "dial")
    circle(180, DIAL, 4, "c solid")
    handle("point", x, y, style="c")
    readout("first", "Current at point 1", f"{round(model(volts, bulbs), 1)}")
    readout("here", "Current at the meter", f"{round(flow, 1)}")
