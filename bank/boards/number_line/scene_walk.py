def model(move):
    return START + SIGN * move


def scene(move):
    end = model(move)
    scale = ruled_line(150, RULING)
    x1, x2, zero = px(scale, START), px(scale, end), px(scale, 0)
    facing = "Add: face right." if SIGN > 0 else "Subtract: face left."
    text(180, 12, facing + (" Negative: walk backwards." if move < 0 else ""), "b bold")
    if FIRST != START:
        arrow(px(scale, FIRST), 46, x1, 46, "muted thick")
        text_within((px(scale, FIRST) + x1) / 2, 33, EARLIER, "muted")
    line(x1, 46 if FIRST != START else 76, x1, 150, "muted thin")
    arrow(x1, 84, x2, 84, "a thick", "walk")
    if START * end < 0:
        line(zero, 60, zero, 150, "muted thin")
        for part, x in [(START, x1), (end, x2)]:
            away = max(abs(x - zero) / 2, 5 + 4.5 * len(f"{abs(part)}"))
            text(zero + (away if part > 0 else -away), 69, f"{abs(part)}", "a bold")
    elif move != 0:
        text_within((x1 + x2) / 2, 69, f"{abs(move)}", "a bold")
    if HOPS:
        line_hops(x1, x2, 150, abs(move))
    circle(x1, 150, 4, "ink solid")
    if move == GOAL:
        ghost_on_line(scale, 150, WRONG, GHOST)
    line_walker(x2, 146, SIGN)
    handle("move", x2, 150, style="b")
    readout("end", "Where you stand", f"{BEFORE} {bracketed(move)} = {end}")
