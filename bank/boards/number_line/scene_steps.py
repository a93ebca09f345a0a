def model(steps):
    return steps * STEP


def scene(steps):
    end = model(steps)
    scale = ruled_line(140, RULING)
    zero, x = px(scale, 0), px(scale, end)
    text(180, 12, f"Steps of {STEP}: face {'right' if STEP > 0 else 'left'}.", "b bold")
    if steps < 0:
        text(180, 31, "A negative number of steps: walk backwards.", "b bold")
    line(zero, 68, zero, 140, "muted thin")
    arrow(zero, 76, x, 76, "a thick", "walk")
    text_within((zero + x) / 2, 60, f"{steps} {'step' if abs(steps) == 1 else 'steps'}", "a bold", "steps")
    line_hops(zero, x, 140, abs(steps))
    if DIVIDING:
        flag = px(scale, GOAL * STEP)
        line(flag, 140, flag, 92, "c thick")
        polygon([(flag, 92), (flag + (20 if flag > zero else -20), 99), (flag, 106)], "c solid")
    if steps == GOAL:
        ghost_on_line(scale, 140, WRONG, GHOST)
    line_walker(x, 136, 1 if STEP > 0 else -1)
    handle("steps", x, 140, style="b")
    product = f"{STEP} × {bracketed(steps)}" if SWAPPED else f"{steps} × {bracketed(STEP)}"
    if DIVIDING:
        readout("end", "Where you stand ÷ one step", f"{end} ÷ {bracketed(STEP)} = {steps}")
    else:
        readout("end", "Where you stand", f"{product} = {end}")
