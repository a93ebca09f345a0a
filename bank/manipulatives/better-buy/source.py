SHELF = 228
LAYER = 31
WIDTH = 156
PITCH = 18.5


def model(price, size):
    return price / size


def box(x, price, size, shared, tone, name):
    each, top, middle = model(price, size), SHELF - size * LAYER, x + WIDTH / 2
    polygon([(x, top), (x + 12, top - 10), (x + WIDTH + 12, top - 10), (x + WIDTH, top)], tone, "", 0.3)
    side = [(x + WIDTH, top), (x + WIDTH + 12, top - 10), (x + WIDTH + 12, SHELF - 10), (x + WIDTH, SHELF)]
    polygon(side, tone, "", 0.5)
    rect(x, top, WIDTH, size * LAYER, tone, f"{name}-box", 0.12)
    zone(f"the {name} box", x, top - 10, WIDTH + 12, size * LAYER + 10)
    if shared:
        for row in range(size):
            y = top + (row + 0.5) * LAYER
            line(x, top + row * LAYER, x + WIDTH, top + row * LAYER, f"{tone} thin")
            for i in range(floor(each)):
                circle(x + 13 + PITCH * i, y, 8, "b solid", f"{name}-coin")
            if each > floor(each):
                angle(x + 13 + PITCH * floor(each), y, 8, 90, 90 + 360 * (each % 1), "b solid thin", f"{name}-coin")
        text(middle, SHELF + 22, f"${price} shared by {size} kg", f"{tone} bold")
        text(middle, SHELF + 40, "Each row is 1 kg" if name == "small" else "Each coin is $1", "muted")
    else:
        text(middle, SHELF - size * LAYER / 2 - 11, "RICE", f"{tone} large bold")
        text(middle, SHELF - size * LAYER / 2 + 13, f"{size} kg", "large")
        drops = [(f"the {name} box", [(name, 1)])]
        piece(middle - 36, SHELF + 10, 72, 42, f"The {name} box’s price", drops, style="b", label=f"${price}")
    cost = f"${each}" if near(each, round(each)) else f"${each:.2f}"
    about = "" if near(100 * each, round(100 * each)) else "about "
    readout(name, f"1 kg in the {name} box", f"{about}{cost}" if shared else "?")


def scene(price, size, small, big):
    box(6, 6, 2, small, "c", "small")
    box(186, price, size, big, "a", "big")
    rect(2, SHELF, 356, 5, "muted solid")
    top = SHELF - size * LAYER
    handle("size", 186 + WIDTH - 30, top - 8)
    if small and big:
        rect(186, top, 4 + 3 * PITCH, size * LAYER, "d hollow dashed thick")
        text(176, top - 10, "To be cheaper, a row", "d bold end")
        text(176, top + 6, "needs less than $3", "d bold end")
