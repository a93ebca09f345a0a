GRAVITY = 10
MOST = 5
GROUND = 220
METRE = 36
LEFT = 56
WIDE = 52


def model(mass, height):
    return mass * GRAVITY * height


def scene(mass, height):
    deck = GROUND - height * METRE
    rect(38, GROUND + 5, 320, 47, "faint")
    line(38, GROUND + 5, 356, GROUND + 5, "muted thick")
    rect(38, 6, 10, GROUND - 2, "muted")
    for metres in range(6):
        text(31, GROUND - metres * METRE, f"{metres} m", "muted end")
        line(35, GROUND - metres * METRE, 48, GROUND - metres * METRE, "muted")
    for column in range(mass):
        for row in range(height):
            x, y = LEFT + column * WIDE + WIDE / 2, GROUND - (row + 0.5) * METRE + 2
            circle(x, y, 15.5, "b thin", "energy")
            text(x, y, f"{GRAVITY} J", "ink")
    rect(40, deck, 296, 4, "ink solid", "deck")
    handle("height", 338, deck + 2)
    zone("the lift", 0, 0, 360, GROUND + 2)
    zone("the ground", 0, GROUND + 6, 360, 46)
    for i in range(mass):
        off = [("the ground", [("mass", mass - 1)])]
        piece(LEFT + i * WIDE + 4, deck - 34, 44, 34, "Block on the lift", off, style="c", label="1 kg", name="block")
    for i in range(MOST - mass):
        on = [("the lift", [("mass", mass + 1)])]
        piece(310 - 48 * i, GROUND + 14, 44, 34, "Spare block", on, style="c", label="1 kg")
    if mass > 1 and height:
        rect(LEFT + 2, deck + 4, WIDE - 4, height * METRE, "d dashed hollow")
        text(LEFT, GROUND + 20, "If only height", "d start")
        text(LEFT, GROUND + 37, f"counted: {model(1, height)} J", "d start")
    readout("energy", "Potential energy of the load", f"{mass} × {height} × {GRAVITY} = {model(mass, height)} J")
