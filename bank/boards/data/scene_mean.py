def model(level):
    return sum(VALUES) - len(VALUES) * level


def up(value):
    return 226 - 176 * value / CEILING


def block(x, low, high, style, name):
    if high - low > 1e-9:
        rect(x, up(high), WIDE - 8, up(low) - up(high), style, name, 0.55 if name else 0)
        for k in range(floor(low) + 1, ceil(high) if CUBES and name else 0):
            line(x, up(k), x + WIDE - 8, up(k), "paper thin")


def scene(level):
    over = model(level)
    spare = sum([max(0, value - level) for value in VALUES])
    gaps = sum([max(0, level - value) for value in VALUES])
    to_take, to_give = min(spare, gaps), min(spare, gaps)
    for i in range(len(VALUES)):
        x, value = 12 + WIDE * i, VALUES[i]
        taken, given = min(to_take, max(0, value - level)), min(to_give, max(0, level - value))
        to_take, to_give = to_take - taken, to_give - given
        block(x, value - taken, value, "muted thin", "")
        block(x, value + given, level, "b dashed", "")
        block(x, 0, value - taken, "a", "cubes")
        block(x, value, value + given, "b", "cubes")
        text(x + WIDE / 2 - 4, 240, f"{value}", "ink bold")
    line(4, 226, 356, 226, "ink thick")
    line(4, up(level), 300, up(level), "c thick", "line")
    handle("level", 296, up(level), style="c")
    size = mixed(abs(over)) if THIRDS else f"{abs(over)}"
    words = mixed(level) if THIRDS else f"{level}"
    text(311 if len(words) < 6 else 307, up(level) - (8 if level < CEILING / 20 else 0), words, "c bold start", "level")
    even = abs(over) < 1e-7
    text(
        180,
        12,
        "Level, with nothing left over" if even else f"{size} left over" if over > 0 else f"{size} short",
        "a bold" if even else "b bold",
        "over",
    )
    if even:
        if 0 <= WRONG <= CEILING:
            line(4, up(WRONG), 280, up(WRONG), "d dashed thick")
        text(180, 32, GHOST, "d bold")
    readout(
        "needed",
        f"All the towers hold {sum(VALUES)}. This level needs",
        f"{len(VALUES)} × {words} = {mixed(len(VALUES) * level) if THIRDS else len(VALUES) * level}",
    )
