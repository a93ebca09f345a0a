BOOK = 10
MOST = 4
MIDDLE = 130
LEVEL = 142
FLOOR = 280


def model(books, top):
    """The top is a spring, and bends until its push matches the load."""
    push = books * BOOK
    return push, push / 2 / 2**top


def surface(bend, below):
    # It is flat under the books, and curves up to the legs.
    return [
        (MIDDLE + x, LEVEL + below + bend * (1 + cos(180 * min(1, max(0, abs(x) - 40) / 60))) / 2)
        for x in range(-120, 121, 10)
    ]


def scene(books, top):
    push, bend = model(books, top)
    thick = 6 + 5 * top
    line(4, FLOOR, 356, FLOOR, "muted thick")
    for x in [16, 232]:
        rect(x, LEVEL + thick, 12, FLOOR - LEVEL - thick, "muted")
    under = surface(bend, thick)
    polygon(surface(bend, 0) + [under[-1 - i] for i in range(len(under))], "muted", "table", 0.5)
    zone("the table", 0, 20, 254, 180)
    zone("the floor", 260, 120, 100, 164)
    base = LEVEL + bend
    for i in range(books):
        off = [("the floor", [("books", books - 1)])]
        piece(MIDDLE - 41 + i % 2 * 4, base - 22 * (i + 1), 78, 22, "Book on the table", off, style="c", name="book")
        rect(MIDDLE - 33 + i % 2 * 4, base - 22 * (i + 1), 4, 22, "c thin")
    for i in range(MOST - books):
        on = [("the table", [("books", books + 1)])]
        piece(270 + i % 2 * 4, FLOOR - 23 - 22 * i, 78, 22, "Book on the floor", on, style="c", label="10 N")
    if books < MOST:
        text(311, FLOOR - 36 - 22 * (MOST - books), "Books", "c")
    if books:
        centre = base - 11 * books
        arrow(MIDDLE, centre, MIDDLE, centre - 2 * push, "a thick", "up")
        arrow(MIDDLE, centre, MIDDLE, centre + 2 * books * BOOK, "b thick", "down")
        circle(MIDDLE, centre, 3, "ink solid")
        text(MIDDLE, centre - 2 * push - 12, f"Table pushes up {push} N", "a bold")
        text(MIDDLE, max(base + thick, centre + 2 * push) + 12, f"Gravity pulls down {books * BOOK} N", "b bold")
        rect(38, 248, 62, 22, "d dashed hollow")
        arrow(69, 224, 69, 243, "d dashed")
        text(108, 248, "With no push up,", "d start")
        text(108, 264, "books would fall", "d start")
        text(354, 86, "The bend is", "muted end")
        text(354, 102, "drawn larger", "muted end")
        text(354, 118, "than life", "muted end")
    readout("push", "The table's push", f"{push} N")
