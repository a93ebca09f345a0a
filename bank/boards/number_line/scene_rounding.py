def model(at):
    return floor(abs(at) / STEP + 0.5) * STEP * SIDE


def digits(at):
    width = min(30, 320 / COLUMNS)
    left = 180 - width * COLUMNS / 2
    if at < 0:
        text(left - 8, 20, "−", "ink large")
    for i in range(COLUMNS):
        power, x = TOP - i, left + width * (i + 0.5)
        head = floor(round(abs(at) * 10 ** (COLUMNS - 1 - TOP)) / 10 ** (COLUMNS - 1 - i))
        if power == PLACE and PLACE_NAME:
            rect(x - width / 2 + 3, 4, width - 6, 32, "c")
            text_within(x, 47, PLACE_NAME, "c")
        if head > 0 or power <= max(0, PLACE):
            text(x, 20, f"{head % 10}", "ink large bold" if power >= PLACE else "muted large")
        if power == -1:
            circle(x - width / 2, 27, 1.5, "ink solid")


def scene(at):
    nearest = model(at)
    scale = [40, 320, LOW, LOW + 2 * STEP]
    x = px(scale, at)
    digits(at)
    line(4, 140, 356, 140)
    for i in range(21):
        tall = 12 if i % 10 == 0 else 4
        line(40 + 14 * i, 140 - tall, 40 + 14 * i, 140 + tall, "ink thick" if i % 10 == 0 else "ink thin")
    for i in range(3):
        own = near(LOW + i * STEP, nearest)
        text_within(40 + 140 * i, 163, to_places(LOW + i * STEP, PLACES), "a bold" if own else "ink")
    below = LOW + (STEP if x > 180.001 else 0)
    half = px(scale, below + STEP / 2)
    line(half, 124, half, 154, "muted thick")
    text(half, 163, "halfway", "muted")
    for mark, way in [(below, -1), (below + STEP, 1)]:
        own, gap = near(mark, nearest), round(abs(mark - at), 9)
        style, y = "a" if own else "muted", 86 if own else 114
        arrow(x, y, px(scale, mark), y, f"{style} thick" if own else style, "way" if own else "")
        line(px(scale, mark), y, px(scale, mark), 128, f"{style} thin")
        words = f"{gap} away" if round(gap, 4) == gap else "this way" if own else ""
        room = 6 + 4.3 * len(words)
        side = max(abs(px(scale, mark) - x) / 2, room)
        text_within(x + way * side, y - 12, words, f"{style} bold")
    line(x, 86, x, 140, "b")
    if near(at, GOAL):
        ghost_on_line(scale, 140, WRONG, GHOST)
    handle("at", x, 140, style="b")
    readout("end", TO, to_places(nearest, PLACES))
