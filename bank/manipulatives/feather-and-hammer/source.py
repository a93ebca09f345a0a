GRAVITY = 10
TOP = 52
METRE = 38
FEATHER = [(-26, 0), (-14, -4), (-11, -14), (-2, -21), (1, -17), (3, -24), (16, -28), (28, -27), (23, -17)]
FEATHER = FEATHER + [(14, -9), (8, -11), (9, -6), (-3, -2), (-14, -4)]
HAMMER = [(-17, 0), (-9, 0), (-8, -2), (8, -1), (16, -5), (21, -15), (12, -10), (-8, -11), (-9, -13), (-17, -13)]


def log(x):
    return (x**0.0001 - x**-0.0001) / 0.0002


def model(terminal, air, time):
    """Drag grows with speed squared. `terminal` is the top speed in ordinary air."""
    if air == 0:
        return GRAVITY * time**2 / 2, 0
    limit = terminal / sqrt(air / 100)
    grown = 2.718281828459 ** (GRAVITY * time / limit)
    return limit**2 / GRAVITY * log((grown + 1 / grown) / 2), ((grown**2 - 1) / (grown**2 + 1)) ** 2


def drawn(outline, x, fallen, style, name):
    polygon([(x + u, TOP + fallen * METRE + v) for u, v in outline], style, name)


def dropped(called, outline, terminal, x, row, style, air, time):
    fallen, held = model(terminal, air, time)
    drawn(outline, x, fallen, style, f"{called}-shape")
    text(214, row, f"On the {called}", "ink bold start")
    rect(214, row + 11, 138, 18, "muted hollow")
    rect(214, row + 11, 138 * held, 18, "c solid thin", f"{called}-bar")
    share = "Under 1" if 0 < held < 0.005 else f"{round(100 * held)}"
    text(214, row + 42, f"{share}% of weight", "c start", f"{called}-drag")
    readout(called, f"Drop of {called}", f"{fallen:.1f} m")
    return fallen


def scene(time, air):
    rect(40, 3, 160, TOP + 5 * METRE - 3, "c thin", "", air * 0.0016)
    for i in range(ceil(air / 6)):
        circle(46 + i * 61 % 149, 12 + i * 97 % 223, 1, "c")
    line(36, TOP + 5 * METRE + 2, 204, TOP + 5 * METRE + 2, "muted thick")
    for metres in range(6):
        text(33, TOP + metres * METRE, f"{metres} m", "muted end")
    text(214, 24, "The air's push up", "c bold start")
    hammer = dropped("hammer", HAMMER, 40, 92, 54, "ink solid", air, time)
    feather = dropped("feather", FEATHER, 1, 160, 128, "b", air, time)
    tip = TOP + feather * METRE
    path([(134, tip), (146, tip - 4), (165, tip - 13), (184, tip - 25)], "b")
    rect(88, TOP + hammer * METRE - 46, 8, 35, "muted")
    handle("time", 54, TOP + hammer * METRE - 6)
    if hammer - feather > 0.5:
        drawn(FEATHER, 160, hammer, "d dashed hollow", "ghost")
        text(214, 214, "Dashed: if air made", "d start")
        text(214, 230, "no difference", "d start")
