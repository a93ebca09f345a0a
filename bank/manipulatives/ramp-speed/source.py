G = 9.8
HEIGHT = 2
METRE = 45
LEFT = 44


def model(slope, time):
    acceleration = G * sin(slope)
    finish = sqrt(2 * HEIGHT / sin(slope) / acceleration)
    sliding = min(time, finish)
    return acceleration * sliding, acceleration * sliding**2 / 2, finish


def ramp(top, letter, control, slope, other, time, tone):
    speed, distance, finish = model(slope, time)
    base = top + HEIGHT * METRE
    foot = LEFT + HEIGHT * METRE * cos(slope) / sin(slope)
    polygon([(LEFT, top), (foot, base), (LEFT, base)], "muted", shade=0.12)
    line(8, base, 352, base, "muted")
    text(LEFT - 7, top + 40, "2 m", "muted end")
    text(8, top - 4, letter, f"{tone} large bold start")
    text(foot - 17, base + 12, f"{slope}°", f"{tone} bold end")
    line(foot, base, foot, base + 8, tone)
    handle(control, foot, base + 8, style="muted")

    x, y = polar(LEFT, top, distance * METRE, -slope)
    x, y = polar(x, y, 10, 90 - slope)
    polygon([polar(x, y, 14, corner - slope) for corner in [45, 135, 225, 315]], tone, f"block-{letter}")
    ax, ay = polar(x, y, 19, 90 - slope)
    tip_x, tip_y = polar(ax, ay, speed * 5.5, -slope)
    if time > 0:
        arrow(ax, ay, tip_x, tip_y, f"{tone} thick", f"arrow-{letter}")

    if slope < other and time >= finish:
        ax, ay = polar(x, y, 33, 90 - slope)
        tip_x, tip_y = polar(ax, ay, speed * 5.5 * sin(slope) / sin(other), -slope)
        arrow(ax, ay, tip_x, tip_y, "d thick dashed")
        text(min(ax + 70, 280), ay - 18, "If gentler meant slower", "d")

    kinetic = 140 * speed**2 / (2 * G * HEIGHT)
    rect(212, top - 14, 140, 10, "muted hollow")
    rect(212, top - 14, kinetic, 10, f"{tone} solid", f"kinetic-{letter}")
    text(212, top - 26, "Kinetic energy", f"{tone} start")
    text(352, top + 10, f"{speed:.1f} m/s", f"{tone} bold end")
    if time >= finish:
        text(352, base + 30, f"Paused at the bottom, after {finish:.2f} s", f"{tone} end", f"finish-{letter}")
    readout(letter, f"Speed of block {letter}", f"{speed:.1f} m/s")


def scene(time, first, second):
    ramp(36, "A", "first", first, second, time, "b")
    ramp(204, "B", "second", second, first, time, "c")
