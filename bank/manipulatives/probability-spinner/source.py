SEED = 3
STOPS = [0, 4, 6, 8, 10, 12, 20, 30, 40, 50, 60, 100, 200, 500, 1000]
FLOOR = 292
TALL = 110


def model(spins, chance, group):
    return len([i for i in range(spins) if rand(group, i) < chance])


def scene(spins, chance):
    angle(84, 80, 66, 90, 90 - 360 * chance, "a", "sector")
    angle(84, 80, 66, 90 - 360 * chance, -270, "muted hollow", "rest")
    for i in range(min(spins, 30)):
        turn = rand(SEED, i)
        x, y = polar(84, 80, 61 - 5.5 * (i % 3), 90 - 360 * turn)
        circle(x, y, 2.5, "a solid" if turn < chance else "muted hollow thin", "win" if turn < chance else "loss")
    for middle, words, tone in [(chance / 2, "win", "a"), ((1 + chance) / 2, "lose", "muted")]:
        x, y = polar(84, 80, 33, 90 - 360 * middle)
        text(x, y, words, f"{tone} small bold")
    x, y = polar(84, 80, 21, 90 - 360 * rand(SEED, spins - 1) if spins else 90)
    arrow(84, 80, x, y, "ink thick")
    circle(84, 80, 3, "ink solid")
    x, y = polar(84, 80, 68, 90 - 360 * chance)
    handle("chance", x, y)

    text(178, 22, f"Chance of a win: {frac(chance)}", "a bold start")
    if spins:
        text(178, 42, f"Dots: group 1’s {'first ' if spins > 30 else ''}{min(spins, 30)} spins", "muted small start")
    text(178, 84, f"{spins} spins for each group", "c bold start")
    x = 184 + 11 * len([stop for stop in STOPS if stop < spins])
    line(184, 112, 338, 112, "muted")
    line(184, 112, x, 112, "c thick")
    handle("spins", x, 112, style="c")

    text(344, 164, "Share of spins won", "muted small end")
    wins = [model(spins, chance, SEED + group) for group in range(8)]
    for group in range(8):
        x, tall = 52 + 37 * group, TALL * wins[group] / max(spins, 1)
        rect(x, FLOOR - TALL, 28, TALL, "faint hollow", "column" if group == 0 else "")
        rect(x, FLOOR - tall, 28, tall, "a", f"bar{group + 1}")
        text(x + 14, FLOOR + 12, f"{wins[group]}", "a bold", f"wins{group + 1}")
        text(x + 14, FLOOR + 29, f"{group + 1}", "muted small")
    line(48, FLOOR - TALL * chance, 344, FLOOR - TALL * chance, "b dashed thick", "chance")
    text(42, FLOOR - TALL * chance, frac(chance), "b bold end")
    for y, words in [(FLOOR - TALL, "all"), (FLOOR + 12, "wins"), (FLOOR + 29, "group")]:
        text(42, y, words, "muted small end")

    exact = len([won for won in wins if spins > 0 and near(won, spins * chance)])
    low, high = [floor(100 * won / max(spins, 1) + 0.5) for won in [min(wins), max(wins)]]
    readout("exact", "Exactly on the line", f"{exact} of 8 groups")
    readout("spread", "Shares, rounded", f"{low}% to {high}%" if spins else "No spins yet")
