LEFT = 52
WIDTH = 296


def model(top, bottom, add, times):
    return top + add, bottom + add, top * times, bottom * times


def bar(y, top, bottom, tone, name):
    part = WIDTH / bottom
    rect(LEFT, y, top * part, 40, tone, name)
    # One line zigzags along the edges to make every cut.
    path([(LEFT + (i // 2) * part, y + 40 * ((i + 1) // 2 % 2)) for i in range(2 * bottom)], "muted thin")
    rect(LEFT, y, WIDTH, 40, "ink hollow", f"{name}-whole")
    fraction(24, y + 20, top, bottom, f"{tone} bold", name)


def scene(part, add, times):
    bottom = denominator(part)
    top = round(part * bottom)
    sum_top, sum_bottom, new_top, new_bottom = model(top, bottom, add, times)

    text(LEFT, 14, f"Add {add} to the top and the bottom", "b bold start")
    bar(32, sum_top, sum_bottom, "b", "added")
    bar(92, top, bottom, "c", "first")
    bar(152, new_top, new_bottom, "a", "scaled")
    text(LEFT, 212, f"Multiply the top and the bottom by {times}", "a bold start")
    line(LEFT + part * WIDTH, 26, LEFT + part * WIDTH, 198, "c thick dashed")
    handle("add", LEFT + WIDTH * sum_top / sum_bottom, 52, style="b")
    handle("part", LEFT + WIDTH * part, 112, style="c")
    handle("times", LEFT + WIDTH / new_bottom, 172)

    sign = "=" if near(sum_top / sum_bottom, part) else ">"
    readout("sum", "After adding", f"{sum_top}/{sum_bottom} {sign} {top}/{bottom}")
    readout("product", "After multiplying", f"{top}/{bottom} = {new_top}/{new_bottom}")
