LEFT = 20
WIDTH = 320


def model(whole, size):
    return whole / size


def scene(whole, size):
    count = model(whole, size)
    unit = WIDTH / max(whole, 2)
    piece = size * unit

    text(LEFT, 14, f"The amount: {whole}", "muted start")
    for i in range(whole):
        rect(LEFT + i * unit, 26, unit, 34, "c", "amount")
        text(LEFT + (i + 0.5) * unit, 43, "1", "c bold")

    text(LEFT, 82, f"The same amount in pieces of {frac(size)}", "muted start")
    for i in range(ceil(count)):
        share = min(1, count - i)
        rect(LEFT + i * piece, 94, piece * share, 44, "a" if near(share, 1) else "a hollow dashed", "piece")
        if piece * share > 17:
            text(LEFT + (i + share / 2) * piece, 116, f"{i + 1}" if near(share, 1) else frac(share), "a small")

    text(LEFT, 160, "One piece: drag its edge", "muted start")
    rect(LEFT, 172, piece, 34, "b", "one")
    handle("size", LEFT + piece, 189, style="b")
    stacked(LEFT + piece + (28 if piece < 260 else -28), 189, size, "b bold")

    readout("count", "How many pieces fit", f"{whole} ÷ {frac(size)} = {mixed(count)}")
