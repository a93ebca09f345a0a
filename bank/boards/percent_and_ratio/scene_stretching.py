SCALE = 322 / SPAN


def model(size):
    return LOWER / UPPER * size


def storeys(y, size, name, worked):
    for k, style, words in [(0, "a", f"{exact_text(BLOCK)}{SIGN}"), (1, "b", exact_text(BLOCK * LOWER / UPPER))]:
        rect(14, y + 26 * k, size * SCALE, 26, style, name, 0.35)
        if ROOMY[k] and (worked or not k):
            for i in range(floor(size / BLOCK)):
                text(14 + (i + 0.5) * BLOCK * SCALE, y + 13 + 26 * k, words, "ink")
    cut_lines(14, y, size * SCALE, 52, BLOCK * SCALE, "muted" if BLOCK * SCALE >= 20 else "muted thin")


def ends(y, size, worth, name):
    upper, lower = f"{exact_text(size)}{SIGN}", exact_text(worth)
    half = 5 * max(len(upper), len(lower)) + 2
    x = max(14 + half, min(358 - half, 14 + size * SCALE))
    text(x, y - 11, upper, "a bold")
    text(x, y + 64, lower, "b bold", name)


def scene(size):
    # What a block is worth is often the answer, so it is not shown at the start.
    worth, end, moved = model(size), 14 + size * SCALE, not near(size, UPPER)
    storeys(22, UPPER, "known", moved)
    ends(22, UPPER, LOWER, "")
    rect(14, 124, 322, 52, "faint hollow")
    storeys(124, size, "bar", moved)
    ends(124, size, worth, "worth")
    handle("size", end + (8 if max(ROOMY) else 0), 150)
    if near(size, GOAL):
        ghost_bar(14, 202, WRONG * SCALE, 22, GHOST)
    upper, lower, block = exact_text(size), exact_text(worth), exact_text(BLOCK * LOWER / UPPER)
    link = "is" if SIGN else "goes with"
    label = f"Each block: {exact_text(BLOCK)}{SIGN} {link} {block if moved else '?'}"
    if FINDING == "change":
        way = "Up" if size > 100 else "Down" if size < 100 else "Changed by"
        words = f"{way} {exact_text(abs(worth - LOWER))} out of {exact_text(LOWER)} = {exact_text(abs(size - 100))}%"
    elif FINDING == "upper":
        words = f"{lower} out of {exact_text(LOWER)} = {upper}%"
    elif FINDING == "factor":
        words = f"Both are multiplied by {exact_text(size / UPPER)}"
    else:
        working = f"{exact_text(size / BLOCK)} × {block} = " if moved and not near(size, BLOCK) else ""
        words = f"{working}{lower}"
        label = f"{upper}{SIGN} {link}" if not working else f"{label}. So {upper}{SIGN} {link}"
    readout("answer", label, words)
