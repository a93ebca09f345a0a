LEFT = 66
WIDTH = 280
MIDDLE = 104
UNIT = 6.5


def model(amplitude, frequency):
    return frequency / 100, amplitude * UNIT


def trace(middle, height, waves, style, name):
    turns = [min(i / 16, waves) for i in range(ceil(waves * 16) + 1)]
    path([(LEFT + WIDTH * turn / waves, middle - height * sin(360 * turn)) for turn in turns], style, name)


def scene(amplitude, frequency):
    waves, height = model(amplitude, frequency)
    length = WIDTH / waves
    rect(2, MIDDLE - 14, 14, 28, "ink solid")
    polygon([(16, MIDDLE - 14), (36, MIDDLE - 34), (36, MIDDLE + 34), (16, MIDDLE + 14)], "ink")
    for i in range(min(3, ceil(amplitude / 3))):
        path(arc_points(22, MIDDLE, 21 + 7 * i, -36, 36), "b")

    line(LEFT, MIDDLE, LEFT + WIDTH, MIDDLE, "faint")
    for i in range(floor(waves - 0.25) + 1):
        x = LEFT + (i + 0.25) * length
        line(x, 24, x, MIDDLE - height, "faint")
        text(x, 12, f"{i + 1}", "c bold", "crest")
    trace(MIDDLE, height, waves, "c thick", "wave")
    line(LEFT + length / 4, MIDDLE, LEFT + length / 4, MIDDLE - height, "b thick")
    handle("amplitude", LEFT + length / 4, MIDDLE - height, style="b")
    line(LEFT, MIDDLE, LEFT + length, MIDDLE, "a thick", "cycle")
    handle("frequency", LEFT + length, MIDDLE)
    brace(LEFT, LEFT + WIDTH, 180, f"{waves} wave{'' if waves == 1 else 's'} in 0.01 s", "c bold", "waves")

    if amplitude > 2:
        trace(222, 11, waves * (1 + (amplitude - 2) / 9), "d dashed", "ghost")
        text(LEFT + WIDTH / 2, 246, "If louder meant higher: more waves", "d")
    if 80 <= frequency <= 2000:
        tone(frequency, min(1, amplitude / 10))
    readout("pitch", "Pitch (waves each second)", f"{waves * 100} Hz")
