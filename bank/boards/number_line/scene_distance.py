def model(at):
    return max(at, -at)


def scene(at):
    far = model(at)
    scale = ruled_line(130, RULING)
    zero, x = px(scale, 0), px(scale, at)
    polygon([(zero - 14, 122), (zero - 14, 100), (zero, 86), (zero + 14, 100), (zero + 14, 122)], "c")
    rect(zero - 4, 108, 8, 14, "c solid")
    line(zero, 44, zero, 86, "muted thin")
    rect(min(zero, x), 44, abs(x - zero), 22, "a", "tape")
    if COUNTED:
        for i in range(abs(at)):
            line(zero + (x - zero) * i / abs(at), 44, zero + (x - zero) * i / abs(at), 66, "a thin")
    text_within((zero + x) / 2, 31, f"{far} from zero", "a bold")
    if at == GOAL:
        middle = min(270, max(90, (zero + x) / 2))
        rect(middle - 86, 1, 172, 20, "d dashed hollow")
        text(middle, 11, GHOST, "d bold")
    line_walker(x, 126, 1 if at <= 0 else -1)
    handle("at", x, 130, style="b")
    readout("end", "Absolute value", f"|{at}| = {far}")
