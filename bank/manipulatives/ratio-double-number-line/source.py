LEFT = 20
WIDTH = 318
MOST_ADDED = 8


def model(juice, water, add):
    return juice + add, water + add, water * (juice + add) / juice


def glass(x, juice, water, words, tone, name):
    depth = 80 * juice / (juice + water)
    rect(x - 28, 190, 56, 80 - depth, "c thin", f"{name}-water", 0.12)
    rect(x - 28, 270 - depth, 56, depth, "b thin", name, 0.7)
    path([(x - 28, 184), (x - 28, 270), (x + 28, 270), (x + 28, 184)])
    text(x, 285, f"{juice} : {mixed(water)}", f"{tone} bold")
    text(x, 302, words, f"{tone}")
    return 270 - depth


def scene(juice, water, add):
    new_juice, new_water, needed = model(juice, water, add)
    batches = 1 + ceil(MOST_ADDED / min(juice, water))
    step = WIDTH / batches
    upper, lower = LEFT + step * new_juice / juice, LEFT + step * new_water / water

    for y, side, cups, end, tone in [(60, -1, juice, upper, "b"), (110, 1, water, lower, "c")]:
        path([(LEFT + i * step, y + out) for i in range(batches + 1) for out in (0, -5, 5, 0)])
        for i in range(batches + 1):
            text(LEFT + i * step, y + 21 * side, f"{i * cups}", "muted")
        line(LEFT + step, y, end, y, f"{tone} thick")
    text(LEFT - 4, 14, f"Cups of juice: {juice} + {add} = {new_juice}", "b bold start", "juice")
    text(LEFT - 4, 156, f"Cups of water: {water} + {add} = {new_water}", "c bold start", "water")
    text(350, 156, f"Same taste: {mixed(needed)}", "a bold end", "needed")
    circle(upper, 110, 7, "a hollow")
    line(LEFT + step, 60, LEFT + step, 110, "muted")
    line(upper, 60, LEFT + step * needed / water, 110, "a thick", "same")
    line(upper, 60, lower, 110, "d thick dashed", "link")
    circle(lower, 110, 5, "c solid")
    handle("add", upper, 60, style="b")

    level = glass(84, juice, water, "The recipe", "ink", "recipe")
    glass(186, new_juice, new_water, f"Add {add} to both", "d", "added")
    glass(296, new_juice, needed, f"Both × {mixed(new_juice / juice)}", "a", "scaled")
    line(52, level, 340, level, "ink thin dashed")
    text(50, 197, "water", "c end")
    text(50, 263, "juice", "b end")
    taste = "the same" if near(new_water, needed) else "stronger" if new_water < needed else "weaker"
    sign = "=" if taste == "the same" else "≠"
    readout("mix", f"After adding, it tastes {taste}", f"{new_juice} : {new_water} {sign} {juice} : {water}")
