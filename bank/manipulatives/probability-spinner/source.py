FLOOR = 246
TALL = 100
DOTS = 30


def model(spins, chance, seed):
    return len([i for i in range(spins) if rand(seed, i) < chance])


def spinner(spins, chance, luck):
    angle(84, 68, 60, 90, 90 - 360 * chance, "a", "sector")
    angle(84, 68, 60, 90 - 360 * chance, -270, "muted hollow", "rest")
    for i in range(max(0, spins - DOTS), spins):
        turn = rand(luck, i)
        x, y = polar(84, 68, 54 - 6 * (i % 2), 90 - 360 * turn)
        circle(x, y, 3.5, "a solid" if turn < chance else "muted hollow", "win" if turn < chance else "loss")
    turn = 90 - 360 * rand(luck, spins - 1) if spins else 90
    polygon([polar(84, 68, 44, turn), polar(84, 68, 12, turn + 150), polar(84, 68, 12, turn - 150)], "ink solid")
    x, y = polar(84, 68, 60, 90 - 360 * chance)
    handle("chance", x, y)
    text(172, 40, "Green wins", "a large bold start")
    text(172, 66, f"Chance: {frac(chance)}", "a bold start")
    if spins:
        text(172, 92, f"The first group’s {'last ' if spins > DOTS else ''}{min(spins, DOTS)}", "muted start")
        text(172, 108, "spins left these dots", "muted start")


def scene(spins, chance, luck):
    spinner(spins, chance, luck)
    wins = [model(spins, chance, luck + group) for group in range(8)]
    for group in range(8):
        x, tall = 58 + 37 * group, TALL * wins[group] / max(spins, 1)
        rect(x, FLOOR - TALL, 28, TALL, "muted hollow thin", "column" if group == 0 else "")
        rect(x, FLOOR - tall, 28, tall, "a thin", f"bar{group + 1}", 0.5)
        if 0 < spins <= 20:
            # One line zigzags along the edges to mark off every spin.
            cuts = [(x + 28 * ((i + 1) // 2 % 2), FLOOR - TALL * (i // 2) / spins) for i in range(2 * spins)]
            path(cuts, "muted thin")
        text(x + 14, FLOOR + 13, f"{wins[group]}", "a bold", f"wins{group + 1}")
    line(52, FLOOR - TALL * chance, 352, FLOOR - TALL * chance, "d dashed thick", "chance")
    text(46, FLOOR - TALL * chance, frac(chance), "d bold end")
    text(46, FLOOR + 13, "Wins", "a bold end")

    exact = len([won for won in wins if spins > 0 and near(won, spins * chance)])
    low, high = [floor(100 * won / max(spins, 1) + 0.5) for won in [min(wins), max(wins)]]
    readout("exact", "Exactly on the line", f"{exact} of 8 groups")
    readout("spread", "Share won, rounded", f"{low}% to {high}%" if spins else "No spins yet")
