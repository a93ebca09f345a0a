G = 9.8
HEIGHT = 2
METRE = 45
LEFT = 44


def model(slope, time):
    acceleration = G * sin(slope)
    finish = sqrt(2 * HEIGHT / sin(slope) / acceleration)
    sliding = min(time, finish)
    return acceleration * sliding, acceleration * sliding**2 / 2, finish


def ramp(top, letter, control, slope, time, tone):
    speed, distance, finish = model(slope, time)
    base = top + HEIGHT * METRE
    foot = LEFT + HEIGHT * METRE * cos(slope) / sin(slope)
    polygon([(LEFT, top), (foot, base), (LEFT, base)], "muted", shade=0.12)
    line(8, base, 352, base, "muted")
    text(LEFT - 7, top + 40, "2 m", "muted small end")
    text(8, top - 4, letter, f"{tone} large bold start")
    text(foot - 17, base + 12, f"{slope}°", f"{tone} bold end")
    text(352, top + 16, f"{speed:.1f} m/s", f"{tone} bold end")
    line(foot, base, foot, base + 8, tone)
    handle(control, foot, base + 8, style="muted")

    x, y = polar(LEFT, top, distance * METRE, -slope)
    x, y = polar(x, y, 10, 90 - slope)
    polygon([polar(x, y, 14, corner - slope) for corner in [45, 135, 225, 315]], tone, f"block-{letter}")
    ax, ay = polar(x, y, 19, 90 - slope)
    tip_x, tip_y = polar(ax, ay, speed * 5.5, -slope)
    if time > 0:
        arrow(ax, ay, tip_x, tip_y, f"{tone} thick", f"arrow-{letter}")

    kinetic = 140 * speed**2 / (2 * G * HEIGHT)
    rect(212, top - 12, 140, 12, "muted")
    rect(352 - kinetic, top - 12, kinetic, 12, f"{tone} solid", f"kinetic-{letter}")
    text(212, top - 23, "Potential", "muted small start")
    text(352, top - 23, "Kinetic energy", f"{tone} small end")
    if time >= finish:
        text(352, top + 34, f"Finished in {finish:.2f} s", f"{tone} small end", f"finish-{letter}")
    readout(letter, f"Speed of block {letter}", f"{speed:.1f} m/s")


def scene(time, first, second):
    ramp(36, "A", "first", first, time, "b")
    ramp(192, "B", "second", second, time, "c")
    text(8, 334, "Time (s)", "muted small start")
    clock = number_line(72, 340, 334, 0, 2, 0.5, label_y=19)
    handle("time", px(clock, time), 334, style="ink")
    text(180, 371, "No friction or air. Each block is paused at the bottom.", "muted small")
