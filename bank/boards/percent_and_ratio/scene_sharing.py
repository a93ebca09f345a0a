SCALE = 320 / SPAN


def model(i, each):
    return PARTS[i] * each


def scene(each):
    boxes, given, width = sum(PARTS), sum(PARTS) * each, each * SCALE
    left, inside = TOTAL - given, exact_text(each)
    state = f"{exact_text(left)} still to share" if left > 0 else f"{exact_text(abs(left))} too much handed out"
    text(14, 13, f"All {exact_text(TOTAL)} shared out" if near(left, 0) else state, "ink bold start")
    rect(14, 24, TOTAL * SCALE, 34, "muted hollow", "all")
    rect(14 + min(given, TOTAL) * SCALE, 24, max(0, left) * SCALE, 34, "muted", "", 0.5)
    words = ""
    for i in range(len(PARTS)):
        y, style, share = 92 + 78 * i, ["a", "b", "c"][i], exact_text(model(i, each))
        text(14, y - 12, f"{PARTS[i]} of the {boxes} boxes = {share}", f"{style} bold start", f"row{i}")
        rect(14, y, PARTS[i] * width, 32, style, f"boxes{i}", 0.4)
        cut_lines(14, y, PARTS[i] * width, 32, width, style)
        if width > 9 * len(inside) + 16:
            for k in range(PARTS[i]):
                text(14 + (k + 0.5) * width, y + 16, inside)
        if near(each, GOAL):
            ghost_bar(14, y + 36, WRONG[i] * SCALE, 11, GHOST if i == len(PARTS) - 1 else "")
        words += f" : {share}" if i else share
    longest = min([i for i in range(len(PARTS)) if PARTS[i] == max(PARTS)])
    handle("each", 16 + max(PARTS) * width, 108 + 78 * longest, style=["a", "b", "c"][longest])
    readout("shares", "The shares", words)
