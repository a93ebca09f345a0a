G = 9.8
LEFT = 56
TOP = 76
SCALE = 4.05
GROUND = TOP + 44.1 * SCALE + 8


def model(speed, time):
    return speed * time, G * time**2 / 2, G * time


def place(speed, time, slowed=1):
    across, down, _ = model(speed, time)
    return LEFT + across * SCALE, TOP + down * SCALE / slowed


def scene(time, speed):
    across, down, falling = model(speed, time)
    dropped = model(0, time)[1]
    x, y = place(speed, time)
    text(LEFT, 12, f"Launch speed: {speed} m/s", "b start")
    arrow(LEFT, 31, LEFT + speed * 9, 31, "b thick")
    handle("speed", LEFT + speed * 9 + 13, 31, style="b")
    rect(4, TOP + 8, 14, GROUND - TOP - 8, "muted")
    line(4, GROUND, 356, GROUND, "muted thick", "ground")
    if time == 0:
        line(4, TOP + 9, LEFT + 8, TOP + 9, "muted thick")
    text(2, TOP - 22, "Dropped", "c start")

    for flash in ticks(0, time, 0.5):
        fx, fy = place(speed, flash)
        path([(32, fy), (fx, fy), (fx, GROUND)], "faint")
        circle(32, fy, 3, "c solid")
        circle(fx, fy, 3, "b solid")
    path([place(speed, time * i / 8) for i in range(9)], "b thin")
    gx, gy = place(speed, time, 1 + speed / 10)
    if y - gy > 30:
        circle(gx, gy, 8, "d hollow dashed")
        text(min(gx + 36, 296), gy - 18, "If speed held it up", "d")

    circle(32, TOP + dropped * SCALE, 8, "c solid", "dropped")
    arrow(32, y, 32, y + falling * 1.7, "c", "dropping")
    circle(x, y, 8, "b solid", "launched")
    arrow(x, y, x + speed * 1.7, y, "b", "sideways")
    arrow(x, y, x, y + falling * 1.7, "b", "downwards")
    text(x + 9, y - 14, f"{speed} m/s", "b start", "steady")
    if time >= 0.5:
        text(
            x - 8 if x > 280 else x + 8,
            y + max(22, falling * 1.4),
            f"{falling:.1f} m/s",
            "b end" if x > 280 else "b start",
            "falling",
        )
    text(356, 12, f"{across:.1f} m along", "b bold end", "along")
    handle("time", x, y, style="b")
    readout("drop", "Dropped ball", f"{dropped:.1f} m down")
    readout("launch", "Launched ball", f"{down:.1f} m down")
