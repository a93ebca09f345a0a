LEFT = 48
WIDTH = 300
MIDDLE = 196
UNIT = 7


def model(amplitude, frequency):
    return frequency / 100, (amplitude / 2) ** 2


def trace(height, waves, style, name):
    steps = ceil(waves * 16)
    turns = [min(i / 16, waves) for i in range(steps + 1)]
    path([(LEFT + WIDTH * turn / waves, MIDDLE - height * sin(360 * turn)) for turn in turns], style, name)


def scene(amplitude, frequency):
    waves, energy = model(amplitude, frequency)
    length = WIDTH / waves
    text(8, 10, "Layers of air, squeezed and stretched (exaggerated)", "muted small start")
    polygon([(8, 42), (20, 42), (38, 26), (38, 78), (20, 62), (8, 62)], "ink")
    for i in range(1, 49):
        x = LEFT + i * 6 + amplitude * min(1.5, length / 64) * cos(360 * i * 6 / length)
        line(x, 28, x, 76, "c")

    text(8, 94, "Change in air pressure along it (relative units)", "muted small start")
    for level in range(-10, 11, 5):
        line(LEFT, MIDDLE - level * UNIT, LEFT + WIDTH, MIDDLE - level * UNIT, "faint" if level else "muted")
        text(LEFT - 14, MIDDLE - level * UNIT, f"{level}", "muted small end")
    for i in range(floor(waves - 0.25) + 1):
        x = LEFT + (i + 0.25) * length
        line(x, 120, x, MIDDLE, "faint")
        text(x, 110, f"{i + 1}", "c small bold", "crest")
    if amplitude != 2:
        trace(2 * UNIT, waves, "muted dashed", "before")
    trace(amplitude * UNIT, waves, "c thick", "wave")
    line(LEFT + length / 4, MIDDLE, LEFT + length / 4, MIDDLE - amplitude * UNIT, "b thick")
    handle("amplitude", LEFT + length / 4, MIDDLE - amplitude * UNIT, style="b")
    line(LEFT, MIDDLE, LEFT + length, MIDDLE, "a thick", "cycle")
    handle("frequency", LEFT + length, MIDDLE)
    brace(LEFT, LEFT + WIDTH, 280, f"Waves made in 0.01 s: {waves} (a pure note, no fading)", "muted small")
    if amplitude != 2:
        text(LEFT + WIDTH / 2, 309, "Dashed: this frequency at amplitude 2", "muted small")

    readout("pitch", "Pitch", f"{waves * 100} Hz")
    readout("energy", "Relative energy", f"{energy}")
