LEFT = 62
FLOOR = 236
TANK = 104


def model(x, y):
    return y / x


def table(x, y, k):
    text(34, 14, "x jugs", "bold")
    text(94, 14, "y liters", "c bold")
    line(8, 27, 122, 27)
    line(63, 4, 63, 104)
    for down, jugs, liters in [(42, 1, k), (67, x, f"{y}"), (92, 2 * x, f"{2 * y}")]:
        text(34, down, f"{jugs}", "bold")
        text(94, down, liters, "c bold")


def scene(pour, x, y):
    k, wrong, share, done = model(x, y), x / y, pour / 100, pour == 100
    most = floor(max(k, wrong)) + 1
    liter, pitch = 92 / most, 288 / max(6, x)
    wide = 0.7 * pitch
    table(x, y, mixed(k) if done else "k")

    depth = (1 - share) * k * liter * x * wide / 204
    rect(146, TANK - depth, 204, depth, "c thin", "tank", 0.45)
    path([(146, 16), (146, TANK), (350, TANK), (350, 16)], "ink thick")
    text(248, 7, f"{y} L poured" if done else f"{y} L to share", "c bold")
    handle("pour", 320, TANK - depth, style="c")
    path([(170, TANK), (170, 124)], "muted thick")
    line(LEFT + wide / 2, 124, max(170, LEFT + (x - 1) * pitch + wide / 2), 124, "muted thick")

    for i in range(x):
        left = LEFT + i * pitch
        right = left + wide
        line(left + wide / 2, 124, left + wide / 2, 132, "muted thick")
        rect(left, FLOOR - share * k * liter, wide, share * k * liter, "c thin", "poured", 0.45)
        path([(left - 4, 140), (left, 146), (left, FLOOR), (right, FLOOR), (right, 140)], "ink", "jug")
        path([(right, 152), (right + pitch / 6, 156), (right + pitch / 6, 180), (right, 188)])
        if done:
            rect(left, FLOOR - wrong * liter, wide, wrong * liter, "d dashed thick", "guess", 0.3)
    for mark in range(0, most + 1, ceil(most / 4)):
        line(LEFT - 8, FLOOR - mark * liter, LEFT, FLOOR - mark * liter, "muted")
        text(LEFT - 12, FLOOR - mark * liter, f"{mark} L", "muted end")
    handle("x", LEFT + (x - 1) * pitch + wide / 2, FLOOR + 11, style="ink")
    if done:
        made = f"{x} × {frac(wrong)} = {mixed(x * wrong)} L"
        text(180, 270, f"With x ÷ y in each jug: {made}" + ("" if x == y else f", not {y}"), "d bold", "made")

    readout("k", "Liters in one jug, k", f"{y} ÷ {x} = {mixed(k)}" if done else "?")
