def model(row):
    if RANGE:
        return row[-1] - row[0]
    return (row[(len(row) - 1) // 2] + row[len(row) // 2]) / 2


def up(value):
    return 196 - 128 * (value - FLOOR) / (CEILING - FLOOR)


def across(place):
    return LEFT + WIDE * place


def median(answer, count):
    for i in range((count - 1) // 2):
        x1, x2, y = across(i + 0.5), across(count - i - 0.5), 240 + 5 * ((count - 1) // 2 - i)
        path([(x1, 236), (x1, y), (x2, y), (x2, 236)], "muted")
    rect(across((count - 1) // 2), 199, WIDE * (2 - count % 2), 38, "c thick hollow")
    line(4, up(answer), 356, up(answer), "c thick", "answer")


def spread(answer, row):
    for value in [row[0], row[-1]]:
        line(4, up(value), 344, up(value), "c thin")
    arrow(344, up(row[0]), 344, up(row[0] + answer), "c thick", "answer")


def ghost(row):
    level = WRONG + (row[0] if RANGE else 0)
    if RANGE and WRONG > 0 and up(level) >= 40:
        arrow(12, up(row[0]), 12, up(level), "d dashed thick")
    elif RANGE and WRONG > 0:
        line(12, up(row[0]), 12, 2, "d dashed thick")
    elif not RANGE and FLOOR <= level <= CEILING:
        line(4, up(level), 356, up(level), "d dashed thick")
    text(180, 32, GHOST, "d bold")


def scene(placed, skipped, card):
    count = len(VALUES)
    values = [card if i == OWN else VALUES[i] for i in range(count)]
    # The others' order is known, so only the orange card's place has to be found.
    own = len([i for i in range(count) if i != OWN and values[i] <= card])
    ranks = [own if i == OWN else RANKS[i] + (1 if values[i] > card else 0) for i in range(count)]
    row = sorted(values)
    zone("the row", 0, 56, 360, 190)
    line(4, up(0), 356, up(0), "muted")
    for i in range(count):
        style, words = "b thick" if i == OWN else "a", f"{values[i]}"
        if ranks[i] < placed:
            x = across(ranks[i]) + 2
            rect(x + 3, up(max(0, values[i])), WIDE - 10, abs(up(values[i]) - up(0)), style, "tower")
            piece(x, 202, WIDE - 4, 32, f"Card {words}", style=style, label=words)
        else:
            changes = [("placed", placed + 1), ("skipped", 0)] if values[i] == row[placed] else [("skipped", 1)]
            piece(across(i) + 2, 2, WIDE - 4, 38, f"Card {words}", [("the row", changes)], style=style, label=words)
        if i >= placed:
            rect(across(i) + 2, 202, WIDE - 4, 32, "muted dashed hollow" if i > placed else "ink dashed hollow")
    if skipped and row[placed] < row[-1]:
        text(180, 52, "Start with the smallest card that is left.", "ink bold")
    said, line_up = "No cards yet", [row[i] for i in range(placed)]
    if placed > 0 and RANGE:
        answer = model(line_up)
        spread(answer, line_up)
        said = f"{line_up[-1]} − {bracketed(row[0])} = {answer}"
    elif placed > 0:
        answer = model(line_up)
        median(answer, placed)
        said = f"{answer}" if placed % 2 else f"({row[placed // 2 - 1]} + {bracketed(row[placed // 2])}) ÷ 2 = {answer}"
    if placed == count:
        text(
            180,
            12,
            f"From lowest to highest: {model(row)}" if RANGE else "The same number of cards on each side",
            "c bold",
        )
        if card == VALUES[OWN]:
            ghost(row)
    readout("answer", f"{'Range' if RANGE else 'Median'} of the cards in the row", said)
