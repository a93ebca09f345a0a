LEFT = 24
STRIP = 152


def model(amount, factor):
    return amount * factor


def scene(amount, factor):
    product = model(amount, factor)
    unit = STRIP / amount
    end = LEFT + product * unit

    text(LEFT, 14, f"The strip: {amount} long", "c bold start")
    text(LEFT + STRIP + 14, 43, f"Each 1 becomes {mixed(factor)}", "a bold start")
    for i in range(amount):
        rect(LEFT + i * unit, 26, unit, 34, "c", "before")
        rect(LEFT + i * unit * product / amount, 100, unit * product / amount, 34, "a", "after")
        line(LEFT + i * unit, 60, LEFT + i * unit * product / amount, 100, "muted thin")
    line(LEFT + STRIP, 60, end, 100, "muted thin")
    line(LEFT + STRIP, 60, LEFT + STRIP, 136, "d dashed thick")
    handle("factor", end, 117)
    brace(LEFT, end, 145, "", "a")
    text(max((LEFT + end) / 2, LEFT + 24), 158, f"{mixed(product)} long", "a bold", "length")

    scale = [LEFT, LEFT + 2 * STRIP, 0, 2]
    line(LEFT, 192, LEFT + 2 * STRIP, 192)
    for mark in ticks(0, 2, 0.5):
        line(px(scale, mark), 186, px(scale, mark), 198)
        text(px(scale, mark), 210, f"× {mixed(mark)}", "bold" if mark == 1 else "muted")
    polygon(
        [(px(scale, factor), 190), (px(scale, factor) - 7, 176), (px(scale, factor) + 7, 176)], "a solid", "pointer"
    )

    change = "the same length" if near(product, amount) else "longer" if product > amount else "shorter"
    readout("product", f"The new strip is {change}", f"{amount} × {frac(factor)} = {mixed(product)}")
