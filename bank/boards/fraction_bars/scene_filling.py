WHOLE = 332 / SPAN


def model(count):
    return count * WORTH


def scene(count):
    worth, size, length = model(count), SIZE * WHOLE, count * SIZE * WHOLE
    text(14, 13, SAID, "a bold large start")
    text(346, 14, f"{SPAN} wholes" if SPAN > 1 else "1 whole", "muted end")
    rect(14, 26, AMOUNT * WHOLE, 40, "a", "", 0.45)
    cut_lines(14, 26, 332, 40, WHOLE / (FINE or OWN))
    for i in range(SPAN):
        rect(14 + i * WHOLE, 26, WHOLE, 40, "ink hollow thick" if SPAN > 1 else "ink hollow", "" if i else "whole")
    rect(14, 80, 332, 40, "faint hollow")
    rect(14, 80, length, 40, "b", "laid", 0.45)
    begun = min(332, ceil(count) * size)
    if FINE:
        cut_lines(14, 80, begun, 40, WHOLE / FINE, "muted thin")
    rect(14, 80, begun, 40, "b hollow thick" if FINE else "b hollow")
    cut_lines(14, 80, begun, 40, size, "b thick" if FINE else "b" if size > 6 else "b thin")
    if size > 44 and not FINE:
        for i in range(floor(count)):
            text(14 + (i + 0.5) * size, 98, SIZE_SAID, "ink bold")
    line(14 + AMOUNT * WHOLE, 66, 14 + AMOUNT * WHOLE, 80, "a")
    handle("count", 14 + length, 122, style="b")
    text(14, 146, f"Each orange {'outline' if FINE else 'piece'} is {SIZE_SAID}", "b bold start")
    if near(count, GOAL):
        ghost_bar(14, 168, WRONG * WHOLE, 30, GHOST)
    if FORM == "divide":
        words = f"{mixed(count * SIZE)} ÷ {SIZE_SAID} = {mixed(worth)}"
    elif FORM == "percent":
        words = f"{exact_text(count)} out of 100 = {exact_text(worth)}%"
    elif FORM == "decimal":
        words = f"{exact_text(count)} × {SIZE_SAID} = {exact_text(worth)}"
    else:
        name = f"{count}/{round(1 / SIZE)}"
        words = (
            f"{name} = {mixed(worth)}"
            if FORM == "mixed"
            else f"{mixed(worth)} = {round(worth / SIZE)}/{round(1 / SIZE)}"
        )
    readout("answer", "Pieces that fit in the orange bar" if FORM == "divide" else "The orange bar", words)
