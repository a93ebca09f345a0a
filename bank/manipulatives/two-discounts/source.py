LEFT = 14
TOP = 36
SIDE = 200
HALF = [(-14, 0), (-7, 7), (7, 7), (14, 0), (34, 8), (46, 32), (31, 39), (26, 30), (26, 78)]
SHIRT = HALF + [(-26, 78), (-26, 30), (-31, 39), (-46, 32), (-34, 8)]
# One line zigzags along the edges to draw the whole grid.
ZIGZAG = [(i // 2, (i + 1) // 2 % 2 * 10) for i in range(21)]
GRID = ZIGZAG + [(0, 0)] + [(down, across) for across, down in ZIGZAG]


def model(first, second):
    sale = 100 - first
    return sale, sale * (1 - second / 100)


def scene(first, second):
    sale, pay = model(first, second)
    across, down = SIDE * sale / 100, SIDE * pay / sale
    x, y = LEFT + across, TOP + down

    rect(LEFT, TOP, across, down, "a thin", "pay", 0.5)
    rect(x, TOP, SIDE - across, SIDE, "b thin", "sale", 0.2)
    rect(LEFT, y, across, SIDE - down, "c thin", "coupon", 0.2)
    path([(LEFT + SIDE * i / 10, TOP + SIDE * j / 10) for i, j in GRID], "muted thin")
    rect(LEFT, TOP, SIDE, SIDE, "ink hollow", "whole")
    line(x, TOP, x, TOP + SIDE, "b thick")
    line(LEFT, y, x, y, "c thick")
    text(LEFT, 12, f"Sale: {first}% of $100 is ${100 - sale}", "b bold start")
    text(LEFT, 262, f"Coupon: {second}% of ${sale} is ${round(sale - pay, 4)}", "c bold start")
    handle("first", x, TOP, style="b")
    handle("second", LEFT, y, style="c")

    polygon([(290 + 1.35 * i, 38 + 1.35 * j) for i, j in SHIRT], "a")
    text(290, 96, f"${pay}" if near(pay, round(pay)) else f"${pay:.2f}", "large bold")
    if first and second:
        rect(x, y, SIDE - across, SIDE - down, "d dashed thick", "twice", 0.25)
        text(226, 196, "Adding counts", "d bold start")
        text(226, 213, f"this ${round(first * second / 100, 4)} twice", "d bold start")

    readout("pay", "You pay", f"${pay}" if near(pay, round(pay)) else f"${pay:.2f}")
    readout("off", "Off in all", f"{round(100 - pay, 4)}%")
