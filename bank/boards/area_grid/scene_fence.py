SCALE = min(220 / SIDES[0], 96 / SIDES[1])
WIDE = SIDES[0] * SCALE
TALL = max(16, SIDES[1] * SCALE)
LEFT = 180 - WIDE / 2


def model(laid):
    return sum([SIDES[i] * (laid // 2**i % 2) for i in range(4)])


def scene(laid):
    zone("the field", 4, 4, 352, 148)
    zone("the line", 4, 156, 352, 60)
    rect(LEFT, 28, WIDE, TALL, "a", "", 0.25)
    if SCALE > 5 and TALL > 16:
        cut_lines(LEFT, 28, WIDE, TALL, SCALE, "a thin")
        cut_rows(LEFT, 28, WIDE, TALL, SCALE, "a thin")
    homes = [(LEFT, 6, WIDE, 22), (LEFT + WIDE, 28, 22, TALL), (LEFT, 28 + TALL, WIDE, 22), (LEFT - 22, 28, 22, TALL)]
    x, words, count = 14, "", 0
    rect(14, 172, sum(SIDES) / SPAN * 332, 28, "muted thin hollow", "all")
    for i in range(4):
        said, style = exact_text(SIDES[i]), "c" if i % 2 else "b"
        called = f"The {['top', 'right', 'bottom', 'left'][i]} fence"
        if laid // 2**i % 2:
            length, drops = SIDES[i] / SPAN * 332, [("the field", [("laid", laid - 2**i)])]
            if length < 14:
                rect(x, 172, length, 28, style, "", 0.45)
                piece(x + length / 2 - 7, 172, 14, 28, called, drops, style="faint thin hollow")
            else:
                piece(x, 172, length, 28, called, drops, style=style, label=said if length > 9 * len(said) else "")
            x, count = x + length, count + 1
            words += f" + {said}" if words else said
        else:
            u, v, width, height = homes[i]
            label = "" if i % 2 else said
            piece(u, v, width, height, called, [("the line", [("laid", laid + 2**i)])], style=style, label=label)
    text(LEFT - 28, 28 + TALL / 2, exact_text(SIDES[1]), "c bold end")
    line(14, 200, x, 200, "ink thick", "line")
    if laid == 15:
        ghost_bar(14, 212, WRONG / SPAN * 332, 22, GHOST)
    total = exact_text(model(laid))
    readout("answer", "Fence in the line", f"{words} = {total}" if count > 1 else total)
