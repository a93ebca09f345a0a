def model(wide, deep, tall):
    return wide * deep * tall


def scene(size):
    wide, deep = BASE if BASE else [size, size]
    width, height, u, v, gap = wide * SCALE, size * SCALE, deep * SCALE / 2, deep * SCALE / 3, CELL * SCALE
    right, top, volume = LEFT + width, FLOOR - height, exact_text(model(wide, deep, size))
    rect(LEFT, top, width, height, "a", "front", 0.4)
    polygon([(LEFT, top), (LEFT + u, top - v), (right + u, top - v), (right, top)], "a", "", 0.2)
    polygon([(right, top), (right + u, top - v), (right + u, FLOOR - v), (right, FLOOR)], "a", "", 0.6)
    if gap > 4:
        for i in range(1, ceil(wide / CELL)):
            path([(LEFT + i * gap, FLOOR), (LEFT + i * gap, top), (LEFT + i * gap + u, top - v)], "a thin")
        for i in range(1, ceil(size / CELL)):
            path([(LEFT, FLOOR - i * gap), (right, FLOOR - i * gap), (right + u, FLOOR - i * gap - v)], "a thin")
        for i in range(1, ceil(deep / CELL)):
            x, y = i * gap / 2, i * gap / 3
            path([(LEFT + x, top - y), (right + x, top - y), (right + x, FLOOR - y)], "a thin")
    sides = [exact_text(wide), exact_text(deep), exact_text(size)]
    text(LEFT + width / 2, FLOOR + 14, sides[0], "ink bold")
    text(right + u / 2 + 14, FLOOR - v / 2 + 6, sides[1], "ink bold start")
    text(LEFT - 14, FLOOR - height / 2, sides[2], "ink bold end")
    handle("size", LEFT, top)
    if near(size, GOAL):
        reach = min(WRONG, TOP) * SCALE
        if WRONG <= TOP:
            rect(LEFT, FLOOR - reach, width if BASE else reach, reach, "d dashed thick", "", 0.15)
        else:
            arrow(LEFT + width / 2, FLOOR, LEFT + width / 2, 4, "d dashed thick")
        text(180, FLOOR + 42, GHOST, "d")
    working = f"{sides[0]} × {sides[1]} × {sides[2]} = {volume}"
    label = "Volume" if CELL == 1 or gap <= 4 else f"Volume (the lines are {exact_text(CELL)} apart)"
    readout("answer" if BASE else "volume", label, working)
    if not BASE:
        readout("answer", "Its cube root", sides[2])
