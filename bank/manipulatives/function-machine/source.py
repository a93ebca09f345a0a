LEFT = 24
FIRST = 4


def model(feed, times, add):
    return feed * times + add


def bar(x, y, feed, times, add, unit, look, name):
    blocks, extra = ("d", "d") if name == "copy" else ("c", "b")
    for i in range(feed):
        rect(x + i * times * unit, y, times * unit, 28, f"{blocks} {look}", name)
        text(x + (i + 0.5) * times * unit, y + 14, f"{times}", blocks)
    if add:
        rect(x + feed * times * unit, y, add * unit, 28, f"{extra} {look}", name)
    if add * unit > 24:
        text(x + (feed * times + add / 2) * unit, y + 14, f"+{add}", f"{extra} bold")


def scene(feed, times, add):
    output, first = model(feed, times, add), model(FIRST, times, add)

    text(LEFT, 12, "Drag to change the input", "muted start")
    rect(LEFT, 28, 312, 26, "muted hollow thin")
    tiles(LEFT, 28, feed, 1, 26, "c", "input")
    handle("feed", LEFT + 26 * feed, 41, style="c")

    funnels = [(74, 86), (92, 98), (92, 72), (268, 72), (268, 98), (286, 86)]
    polygon(funnels + [(360 - x, 212 - y) for x, y in funnels], "muted", "", 0.1)
    for x, words, tone in [(100, f"× {times}", "c"), (208, f"+ {add}", "b")]:
        rect(x, 84, 52, 44, tone)
        text(x + 26, 106, words, f"{tone} large bold")
    text(180, 97, f"{feed * times}", "bold")
    for x, y in [(56, 106), (167, 114), (277, 106)]:
        arrow(x, y, x + 26, y, "ink")
    for x, number, words, tone in [(32, feed, "input", "c"), (328, output, "output", "a")]:
        circle(x, 106, 20, tone)
        text(x, 106, f"{number}", f"{tone} large bold")
        text(x, 138, words, "muted")

    unit = 312 / max(12 * times + add, 2 * (FIRST * times + add))
    text(LEFT, 168, f"Input {feed} gives {output}", "bold start")
    bar(LEFT, 180, feed, times, add, unit, "thin", "output")
    bar(LEFT, 216, FIRST, times, add, unit, "thin", "first")
    brace(LEFT, LEFT + first * unit, 254, f"Input {FIRST} gives {first}")
    if feed > FIRST:
        bar(LEFT + first * unit, 216, FIRST, times, add, unit, "hollow dashed", "copy")
        brace(LEFT, LEFT + 2 * first * unit, 282, f"Double {first} is {2 * first}", "d bold")

    readout("first", f"First: {FIRST} × {times} + {add}", f"{first}")
    readout("output", f"Now: {feed} × {times} + {add}", f"{output}")
