LEFT = 52
WIDTH = 296


def model(top, bottom, add, times):
    return top + add, bottom + add, top * times, bottom * times


def cuts(y, parts, style):
    # One line zigzags along the edges to make every cut.
    path([(LEFT + (i // 2) * WIDTH / parts, y + 42 * ((i + 1) // 2 % 2)) for i in range(2 * parts)], style)


def frame(y, top, bottom, tone, name):
    cuts(y, bottom, "ink thin")
    rect(LEFT, y, WIDTH, 42, "ink hollow", f"{name}-whole")
    fraction(24, y + 21, top, bottom, f"{tone} bold", name)


def scene(part, add, times):
    bottom = denominator(part)
    top = round(part * bottom)
    sum_top, sum_bottom, new_top, new_bottom = model(top, bottom, add, times)
    shaded, one = WIDTH * part, WIDTH / sum_bottom

    zone("the tray", 0, 0, 360, 46)
    zone("the upper bar", 0, 48, 360, 56)
    text(LEFT, 23, "Add a shaded part", "b bold start")
    piece(192, 4, 44, 38, "A shaded part", [("the upper bar", [("add", add + 1)])], style="b", label="+1")
    rect(LEFT, 54, top * one, 42, "c thin", "added", 0.45)
    if add:
        text(348, 23, f"{add} added", "b bold end")
        back = [("the tray", [("add", 0)])] if add * one > 14 else []
        piece(LEFT + top * one, 54, (sum_top - top) * one, 42, "The added parts", back, style="b thin", name="added")
    frame(54, sum_top, sum_bottom, "b", "added")
    if add:
        rect(LEFT, 50, shaded, 50, "d hollow dashed thick", "guess")

    rect(LEFT, 110, shaded, 42, "c thin", "first", 0.45)
    frame(110, top, bottom, "c", "first")
    handle("part", LEFT + shaded, 131, style="c")

    zone("the lower bar", 0, 158, 360, 56)
    halved = [("times", times * 2)] if shaded > 14 else []
    piece(LEFT, 166, WIDTH * new_top / new_bottom, 42, "The lower bar", cut=halved, style="c thin", name="scaled")
    frame(166, new_top, new_bottom, "a", "scaled")
    if times > 1:
        cuts(166, bottom, "ink")
    text(6, 239, "Cut each part into", "a bold start")
    for i in range(1, 6):
        drops = [("the lower bar", [("times", i)])]
        piece(
            96 + 43 * i,
            220,
            38,
            38,
            f"Cut each part into {i}",
            drops,
            style="muted" if i == times else "a",
            label=f"{i}",
        )

    sign = "=" if near(sum_top / sum_bottom, part) else ">"
    readout("sum", f"Add {add} to both", f"{sum_top}/{sum_bottom} {sign} {top}/{bottom}")
    readout("product", f"Multiply both by {times}", f"{top}/{bottom} = {new_top}/{new_bottom}")
