def model(done):
    return (FIRST + SIGN * MOVED[done]) / SCALE


def piles(done, swaps):
    """How many counters each column holds, from the right."""
    found = []
    for i in range(len(SECOND)):
        count = FIRST // 10**i % 10 + (SIGN * SECOND[i] if done > 0 and i <= CARDS[done - 1] else 0)
        count -= 10 * WAYS[i] if has_bit(swaps, i) else 0
        found.append(count + (WAYS[i - 1] if i > 0 and has_bit(swaps, i - 1) else 0))
    return found


def possible(done, swaps):
    return sum([1 for each in POSSIBLE[done] if each == swaps]) > 0


def exchange(done, swaps, i, way, column):
    """The drop that gathers ten (1) or breaks one (−1) between column i and the next on its left."""
    if i < 0 or WAYS[i] != (-way if has_bit(swaps, i) else way):
        return []
    after = swaps + (-(2**i) if has_bit(swaps, i) else 2**i)
    return [(NAMES[column], [("swaps", after)])] if possible(done, after) else []


def pile(x, i, count, gather, split):
    style, left = TONES[(i + LAST) % 3], x + (WIDE - 4 * SIZE - 4) / 2
    if TALL:
        left = x + WIDE / 2 - SIZE
    framed = len(gather) > 0 and (count > 10 or len(split) == 0)
    for k in range(count):
        across = left + SIZE * (k % 2) + (0 if TALL else (2 * SIZE + 4) * (k // 10))
        down = 76 + SIZE * (k % 10 // 2) + ((5 * SIZE + 4) * (k // 10) if TALL else 0)
        if len(gather + split) == 0 or (framed and k < 10):
            circle(across + SIZE / 2, down + SIZE / 2, SIZE / 2 - 1, style, f"in{i}")
            if WORTHS[i]:
                text(across + SIZE / 2, down + SIZE / 2, WORTHS[i], "ink bold")
        else:
            piece(
                across + 1,
                down + 1,
                SIZE - 2,
                SIZE - 2,
                f"One of {NAMES[i]}",
                gather + split,
                style=f"{style} round",
                label=WORTHS[i],
                name=f"in{i}",
            )
    if framed:
        piece(left - 1, 75, 2 * SIZE + 2, 5 * SIZE + 2, f"Ten of {NAMES[i]}", gather, style=f"{style} hollow thick")
    text(x + WIDE / 2, FLOOR - 14, f"{count}", f"{style} large bold", f"count{i}")


def scene(done, swaps):
    counts, columns = piles(done, swaps), len(SECOND)
    left = 180 - WIDE * columns / 2
    place_chart(left, WIDE, LAST + columns - 1, columns, FLOOR)
    zone("the tray", 0, FLOOR + 2, 360, 50)
    for i in range(columns):
        x = left + WIDE * (columns - 1 - i)
        zone(NAMES[i], x, 34, WIDE, FLOOR - 34)
        pile(x, i, counts[i], exchange(done, swaps, i, 1, i + 1), exchange(done, swaps, i - 1, -1, i - 1))
    if LAST < 0:
        circle(left + WIDE * (columns + LAST), FLOOR - 8, 3, "ink solid")
    for k in range(len(CARDS)):
        i, drops = CARDS[k], []
        if k == done and possible(done + 1, swaps):
            drops = [(NAMES[i], [("done", done + 1)])]
        if k == done - 1 and possible(k, swaps):
            drops = [("the tray", [("done", k)])]
        x, words = left + WIDE * (columns - 0.5 - i), f"{'+' if SIGN > 0 else '−'} {SECOND[i]}"
        style = TONES[(i + LAST) % 3] if k == done else "faint"
        piece(
            x - 22,
            38 if k < done else FLOOR + 6,
            44,
            32,
            f"Card {words} for {NAMES[i]}",
            drops,
            style=style,
            label=words,
        )
        if k == done and len(drops) == 0:
            text_within(
                x,
                FLOOR + 50,
                "Too few. Break one from the left." if SIGN < 0 else "Too full. Move ten to the left.",
                "ink",
            )
    if done == len(CARDS) and swaps == SETTLED:
        rect(left + 2, FLOOR + 6, WIDE * columns - 4, 30, "d dashed hollow")
        for i in range(len(GHOST_DIGITS)):
            text(left + WIDE * (columns - 0.5 - i), FLOOR + 21, GHOST_DIGITS[i], "d large")
        if LAST < 0 and len(GHOST_DIGITS) and GHOST_DIGITS[-LAST - 1]:
            circle(left + WIDE * (columns + LAST), FLOOR + 27, 2.5, "d solid")
        text(180, FLOOR + (50 if len(GHOST_DIGITS) else 21), GHOST, "d bold")
    worth = model(done)
    change = f" {'+' if SIGN > 0 else '−'} {abs(worth - FIRST / SCALE)} = {worth}"
    readout("worth", "The counters are worth", f"{FIRST / SCALE}" + (change if done else ""))
