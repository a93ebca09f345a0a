SCALE = 320 / max(PARTS)


def model(i, size):
    return PARTS[i] / size


def scene(size):
    words, fits = "", True
    for i in range(len(PARTS)):
        y, style, count = 34 + 78 * i, ["a", "b", "c"][i], model(i, size)
        whole, exact = floor(count), near(count, floor(count))
        blocks = f"{whole} {'block' if whole == 1 else 'blocks'}{'' if exact else ' and a bit'}"
        text(14, y - 14, f"{blocks} in {SAID[i]}", f"{style} bold start", f"row{i}")
        rect(14, y, PARTS[i] * SCALE, 32, style, f"bar{i}", 0.1)
        rect(14, y, max(0, whole) * size * SCALE, 32, style, "", 0.35)
        cut_lines(14, y, PARTS[i] * SCALE, 32, size * SCALE, style)
        if near(size, GOAL):
            ghost_bar(14, y + 36, WRONG[i] * size * SCALE, 11, GHOST if i == len(PARTS) - 1 else "")
        words += f" : {whole}" if i else f"{whole}"
        fits = fits and exact
    rect(14, 34, size * SCALE, 32, "ink hollow thick", "block")
    handle("size", 14 + size * SCALE, 50, style="ink")
    readout("ratio", "The ratio, in blocks", words if fits else "This block does not fit them all")
