ZERO = 116
DEGREE = 9
# Each scale is one line that steps out and back at every degree.
TICKS = [(out * (4 if mark % 5 else 10), ZERO - mark * DEGREE) for mark in range(-20, 11) for out in (0, 1, 0)]
LEFT_SCALE = [(150 + out, y) for out, y in TICKS]
RIGHT_SCALE = [(210 - out, y) for out, y in TICKS]


def model(first, second):
    return max(first, second)


def thermometer(x, side, value, tone, name):
    level = ZERO - value * DEGREE
    rect(x - 8, 16, 16, 290, "muted hollow")
    rect(x - 4, level, 8, 308 - level, f"{tone} solid", name)
    circle(x, 314, 13, f"{tone} solid")
    line(x, level, 180 + side * 30, level, f"{tone} dashed")
    handle(name, x, level, style=tone)

    arrow(x + side * 24, ZERO, x + side * 24, level, tone, f"{name}-arrow")
    label_y = min(level, ZERO - 30) if value >= 0 else max(level, ZERO + 16)
    text(x + side * 72, label_y, f"{value} °C", f"{tone} large bold", f"{name}-value")
    words = f"{abs(value)} {'above' if value > 0 else 'below'} zero" if value else "at zero"
    text(x + side * 72, label_y + 19, words, f"{tone}")


def scene(first, second):
    greater, less = model(first, second), min(first, second)
    rect(0, ZERO, 360, 216, "faint", "", 0.3)
    line(0, ZERO, 160, ZERO, "muted")
    line(200, ZERO, 360, ZERO, "muted")
    text(180, 8, "warmer", "muted")
    text(180, 318, "colder", "muted")
    for mark in range(-20, 11, 5):
        text(180, ZERO - mark * DEGREE, f"{mark}", "muted" if mark else "bold")
    path(LEFT_SCALE, "muted thin")
    path(RIGHT_SCALE, "muted thin")
    thermometer(126, -1, first, "c", "first")
    thermometer(234, 1, second, "b", "second")

    if greater == less:
        readout("greater", "The same temperature", f"{greater} = {less}")
    else:
        readout("greater", f"{greater} °C is warmer than {less} °C", f"{greater} > {less}")
