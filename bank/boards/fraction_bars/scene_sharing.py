WHOLE = 300 / SPAN
TALL = 156


def model(shares):
    return AMOUNT / shares


def scene(shares):
    share, width = model(shares), AMOUNT * WHOLE
    text(14, 14, f"{SAID} to share" if shares == 1 else f"{SAID} in {shares} equal shares", "a bold start")
    rect(14, 30, width, TALL, "a", "", 0.3)
    rect(14, 30, width, TALL / shares, "b", "share", 0.7)
    cut_lines(14, 30, 300, TALL, WHOLE / BOTTOM)
    cut_rows(14, 30, 300, TALL, TALL / shares)
    for i in range(SPAN):
        rect(14 + i * WHOLE, 30, WHOLE, TALL, "ink hollow thick", "" if i else "whole")
    line(314, 30 + TALL / shares, 336, 30 + TALL / shares, "b")
    handle("shares", 336, 30 + TALL / shares, style="b")
    text(180, 202, f"Each piece is {frac(1 / (BOTTOM * shares))} of a whole", "ink")
    if shares == GOAL:
        rect(14, 30, min(306, max(width, WRONG * WHOLE)), TALL * min(1, WRONG / AMOUNT), "d dashed thick", "", 0.1)
        text(180, 224, GHOST, "d")
    counted = f"{round(AMOUNT * BOTTOM)}/{BOTTOM * shares}"
    lowest = "" if counted == mixed(share) else f" = {mixed(share)}"
    readout("answer", "One share, in orange", f"{SAID} ÷ {shares} = {counted}{lowest}")
