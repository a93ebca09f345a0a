def model(x):
    return RATE * x + BASE


def holds(gap, signs):
    return signs[0 if gap < -1e-9 else 2 if gap > 1e-9 else 1]


def ray(scale, y, edge, signs, upto, style):
    x = min(350, max(10, px(scale, edge)))
    if signs[0] and x > 10:
        arrow(min(x, upto), y, 6, y, f"{style} thick")
    if signs[2] and upto > x:
        arrow(x, y, upto, y, f"{style} thick")
    if 10 < x < 350 and x <= upto + 0.01:
        circle(x, y, 6, "paper solid")
        circle(x, y, 6, f"{style} unbroken solid" if signs[1] else f"{style} unbroken hollow")


def misses(scale):
    """Where the dashed answer takes in a value that fails, or leaves out one that works."""
    for each in STOPS:
        at, good = px(scale, each), holds(RATE * each + BASE - LIMIT, SIGNS)
        if holds(each - WRONG, WRONG_SIGNS) > good:
            path([(at - 6, 202), (at + 6, 214), (at, 208), (at + 6, 202), (at - 6, 214)], "b thick", "miss")
        elif holds(each - WRONG, WRONG_SIGNS) < good:
            circle(at, 208, 2, "muted solid", "miss")


def scene(x):
    worth = model(x)
    true = holds(worth - LIMIT, SIGNS)
    style = "a" if true else "b"
    upper = [32, 328, min(ENDS), max(ENDS)]
    lower = [32, 328, STOPS[0], STOPS[-1]]
    limit, done = px(upper, LIMIT), near(x, STOPS[-1])
    rect(4 if SIGNS[0] else limit, 40, limit - 4 if SIGNS[0] else 356 - limit, 20, "a thin")
    line(4, 50, 356, 50)
    line(limit, 36, limit, 64, "ink thick")
    text_within(limit, 27, f"{LIMIT}", "ink bold")
    text(4 if SIGNS[0] else 356, 9, f"{SIDE} must land here", "a start" if SIGNS[0] else "a end")
    circle(px(upper, worth), 50, 6, f"{style} solid", "worth")
    line(4, 130, 356, 130)
    for i in range(len(STOPS)):
        each, at = STOPS[i], px(lower, STOPS[i])
        line(at, 125, at, 135)
        if (i - EDGE_AT) % EVERY == 0:
            text_within(at, 151, f"{each}", "muted")
        if each <= x + 1e-9:
            good = holds(RATE * each + BASE - LIMIT, SIGNS)
            line(at, 130, px(upper, RATE * each + BASE), 50, "a thin" if good else "faint thin")
            circle(at, 130, 4, "a solid" if good else "b hollow", "true" if good else "")
    line(px(lower, x), 130, px(upper, worth), 50, f"{style} thick")
    ray(lower, 172, STOPS[EDGE_AT], RIGHT_SIGNS, 354 if done else px(lower, x), "a")
    if done:
        ray(lower, 208, WRONG, WRONG_SIGNS, 354, "d dashed")
        misses(lower)
        text_within(px(lower, STOPS[EDGE_AT]) + (50 if RIGHT_SIGNS[2] else -50), 187, RIGHT, "a bold")
        text_within(px(lower, WRONG) + 50 * (WRONG_SIGNS[2] - WRONG_SIGNS[0]), 227, GHOST, "d bold")
    handle("x", px(lower, x), 130, style="c")
    verdict = "true" if true else "false"
    readout("worth", f"{ASKED} is {verdict} when {LETTER} is {x}", f"{SIDE} = {worth}")
