EMPTY = 4
FULL = 16
PUSH = 12
METRE = 38
BACK = 58


def model(force, mass, time):
    speed = force / mass * time
    return speed, speed * time / 2


def cart(x, ground, style, name):
    polygon([(x, ground - 32), (x + 66, ground - 32), (x + 61, ground - 12), (x + 5, ground - 12)], style, name)
    circle(x + 13, ground - 7, 7, style, f"{name}-wheel")
    circle(x + 53, ground - 7, 7, style, f"{name}-wheel")


def lane(force, mass, time, ground, name):
    speed, distance = model(force, mass, time)
    x = BACK + distance * METRE
    line(4, ground + 1, 356, ground + 1, "muted thick")
    line(BACK, ground + 1, x, ground + 1, "c thick")
    cart(x, ground, "c", name)
    text(x + 33, ground - 22, f"{EMPTY} kg", "ink bold")
    arrow(x - 2 - 4 * force, ground - 20, x - 2, ground - 20, "a thick", f"{name}-push")
    text(x - 8, ground - 36, f"{force} N", "a bold end")
    readout(name, f"{'Top' if name == 'upper' else 'Bottom'} cart's speed", f"{speed} m/s")
    return x


def scene(mass, time, push):
    ahead = lane(push, EMPTY, time, 48, "upper")
    x = lane(PUSH, mass, time, 170, "lower")
    text(x + 28, 183, f"{mass} kg in all", "c bold")
    zone("the bottom cart", 0, 56, 360, 132)
    zone("the store", 0, 192, 360, 40)
    for i in range(mass // 4 - 1):
        off = [("the store", [("mass", mass - 4), ("time", 0)])]
        piece(x + 7, 112 - 26 * i, 52, 26, "Block on the cart", off, style="b", label="4 kg", name="load")
    text(8, 212, "Store", "muted start")
    for i in range((FULL - mass) // 4):
        on = [("the bottom cart", [("mass", mass + 4), ("time", 0)])]
        piece(58 + 60 * i, 197, 52, 30, "Block in the store", on, style="b", label="4 kg")
    if push == PUSH and mass > EMPTY:
        cart(ahead, 170, "d dashed hollow", "ghost")
    if push == PUSH and ahead - x > 62:
        text(ahead + 34, 108, "If mass did", "d")
        text(ahead + 34, 124, "not matter", "d")
