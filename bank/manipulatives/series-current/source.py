OHMS = 5
POINTS = [(110, 32), (180, 32), (250, 32), (310, 88), (310, 146), (250, 202), (180, 202), (110, 202)]
SOCKETS = [[117], [59, 175], [59, 117, 175]]
BASE = 340


def model(volts, bulbs, passed):
    current = volts / (bulbs * OHMS)
    return current, volts - passed * current * OHMS


def behind(bulbs, point):
    return len([y for y in SOCKETS[bulbs - 1] if y < POINTS[point - 1][1]])


def scene(volts, bulbs, point):
    current, energy = model(volts, bulbs, behind(bulbs, point))
    path([(50, 111), (50, 32), (310, 32), (310, 202), (50, 202), (50, 123)], "ink")
    line(34, 111, 66, 111, "ink")
    line(42, 123, 58, 123, "ink thick")
    text(36, 98, "+", "ink bold")
    text(40, 140, f"{volts} V", "ink small end")
    arrow(50, 78, 50, 58, "ink")
    for y in SOCKETS[bulbs - 1]:
        for ray in [-40, 0, 40, 140, 180, 220]:
            path([polar(310, y, 17, ray), polar(310, y, 19 + 6 * current, ray)], "b")
        circle(310, y, 13, "paper solid")
        circle(310, y, 13, "b", "bulb")
        line(301, y - 9, 319, y + 9, "b")
        line(301, y + 9, 319, y - 9, "b")

    for i in range(1, 9):
        x, y = POINTS[i - 1]
        circle(x, y, 3, "ink solid")
        text(x + (36 if x > 300 else 0), y + (-24 if i < 4 else 24 if i > 5 else 0), f"{i}", "muted bold")
        text(40 * i, BASE + 12, f"{i}", "muted small")
        if i <= point:
            passed = behind(bulbs, i)
            tall = 36 * model(volts, bulbs, passed)[0]
            rect(40 * i - 14, BASE - tall, 28, tall, "c", "bar" if i == point else "earlier")
            if passed:
                ghost = tall * (1 - passed / (bulbs + 1))
                rect(40 * i - 9, BASE - ghost, 18, ghost, "ink hollow dashed")
    line(14, BASE, 346, BASE, "muted")
    text(8, 244, "Current at each point", "c small start")
    if behind(bulbs, point):
        text(352, 244, "Dashed: if bulbs used it up", "muted small end")

    x, y = POINTS[point - 1]
    circle(x, y, 14, "c hollow thick")
    handle("point", x, y, style="c")
    text(176, 84, f"Ammeter at point {point}", "c small")
    text(176, 108, f"{current:.2f} A", "c large bold")
    text(176, 136, "Energy left in each coulomb", "b small")
    text(176, 154, f"{energy} J", "b bold", "energy")
    text(180, 370, "Each bulb is a steady 5 Ω. Ideal wires, battery and meter.", "muted small")
    readout("first", "At point 1", f"{model(volts, bulbs, 0)[0]:.2f} A")
    readout("here", "At the ammeter", f"{current:.2f} A")
