def model(parts, taken):
    return AMOUNT / parts * taken


def scene(parts, taken):
    width, each = 332 / parts, exact_text(AMOUNT / parts)
    zone("the bar", 6, 24, 348, 64)
    zone("the tray", 6, 102, 348, 68)
    text(180, 14, f"All of it: {AMOUNT}" if parts == 1 else f"Each part: {AMOUNT} ÷ {parts} = {each}", "a bold large")
    rect(14, 32, 332, 48, "muted thin hollow")
    path([(6, 112), (8, 164), (352, 164), (354, 112)], "muted thick")
    finer = BOTTOM if parts == 1 else 2 * parts
    cut = [("parts", finer), ("taken", taken * finer / parts)]
    label = each if len(each) * 9 < width else ""
    for i in range(parts):
        if i < taken:
            drops = [("the bar", [("taken", taken - 1)])]
            piece(14 + i * width, 112, width, 48, "Part in the tray", drops, cut, "b", label, "taken")
        else:
            drops = [("the tray", [("taken", taken + 1)])]
            piece(14 + i * width, 32, width, 48, "Part of the bar", drops, cut, "a", label, "left")
    if not taken:
        text(180, 138, "The tray", "muted")
    if taken * BOTTOM == TOP * parts:
        ghost_bar(14, 176, WRONG / AMOUNT * 332, 28, GHOST)
    share = f"{taken}/{parts} of {AMOUNT} = " if taken else ""
    readout("answer", "In the tray", f"{share}{exact_text(model(parts, taken))}")
