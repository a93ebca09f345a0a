def model(plus, minus):
    return plus - minus


def counter(x, y, sign, called, drops, name):
    style = "a round" if sign > 0 else "b round"
    piece(x, y, SIZE - 2, SIZE - 2, called, drops, style=style, label="+" if sign > 0 else "−", name=name)


def used(moved):
    """The zero pairs without which that many could not have been taken away."""
    return max(0, moved - max(-START, 0)) if SIGN < 0 else 0


def moving(moved, pairs, by):
    return [("moved", moved + by), ("spare", pairs - used(moved + by))]


def scene(moved, spare):
    pairs = used(moved) + spare
    plus = max(START, 0) + pairs
    minus = max(-START, 0) + pairs + SIGN * moved
    worth, zeros = model(plus, minus), min(plus, minus)
    rect(4, 4, 352, 122, "muted", shade=0.06)
    zone("the mat", 4, 4, 352, 122)
    rect(4, 140, 260, 92, "muted hollow")
    zone("the tray", 4, 140, 260, 92)
    text(12, 153, "To add" if SIGN > 0 else "Taken away", "muted start")
    for i in range(zeros):
        rect(11 + SIZE * i, 27, SIZE, 2 * SIZE + 4, "muted", "pair", 0.14)
        text(11 + SIZE * (i + 0.5), 17, "0", "muted bold")
    for sign, count, y in [(1, plus, 30), (-1, minus, 30 + SIZE)]:
        for i in range(count):
            drops = [("the tray", moving(moved, pairs, -SIGN))] if sign < 0 else []
            counter(
                12 + SIZE * i,
                y,
                sign,
                "Positive counter" if sign > 0 else "Negative counter on the mat",
                drops,
                "plus" if sign > 0 else "minus",
            )
    across = floor((248) / SIZE)
    for i in range(MOST - moved if SIGN > 0 else moved):
        drops = [("the mat", moving(moved, pairs, SIGN))]
        counter(12 + SIZE * (i % across), 165 + SIZE * (i // across), -1, "Negative counter in the tray", drops, "")
    if pairs < PAIRS:
        text(310, 153, "Zero pair", "muted")
        piece(274, 166, 72, 44, "Zero pair", [("the mat", [("spare", spare + 1)])], style="faint", label="+1  −1")
    if moved == GOAL:
        text(12, 112, GHOST, "d bold start")
        for i in range(abs(WRONG)):
            circle(86 + 20 * i, 112, 9, "d dashed hollow")
            text(86 + 20 * i, 112, "+" if WRONG > 0 else "−", "d")
    sum_so_far = f"{START} {'+' if SIGN > 0 else '−'} {bracketed(-moved)} = {worth}"
    readout("end", "The mat is worth", sum_so_far)
