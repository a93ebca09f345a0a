WORLDS = [("Earth", "Earth", 10, "a"), ("Moon", "the Moon", 1.6, "muted"), ("Mars", "Mars", 3.7, "b")]
ZERO = 42


def model(mass, world):
    return mass * WORLDS[world][2]


def spring_scale(x, stretch, name):
    end = ZERO + stretch
    line(x - 22, 6, x + 22, 6, "ink thick")
    coils = [(x + (9 if i % 2 else -9), 12 + (end - 16) * (i + 0.5) / 10) for i in range(10)]
    path([(x, 6), (x, 12)] + coils + [(x, end - 4), (x, end)])
    line(x - 32, ZERO, x - 32, ZERO + 100, "muted")
    for newtons in range(0, 101, 10):
        line(x - 32, ZERO + newtons, x - (39 if newtons % 50 == 0 else 35), ZERO + newtons, "muted")
    line(x - 38, end, x, end, "b thick", name)


def scene(world, mass):
    weight = model(mass, world)
    tall = 26 + 2 * mass
    for i in range(3):
        name, called, pull, colour = WORLDS[i]
        x = 60 + 120 * i
        zone(called, x - 58, 0, 116, 290)
        polygon([(x - 57, 288)] + arc_points(x, 310, 80, 135, 45) + [(x + 57, 288)], colour)
        text(x, 252, name, "ink bold")
        text(x, 273, f"{pull} N per kg")
        spring_scale(x, weight if i == world else 0, "pointer" if i == world else "")
        if i != world:
            text(x + 14, ZERO - 8, "0 N", "muted start")
    x = 60 + 120 * world
    text(x + 12, ZERO + weight - 10, f"{weight} N", "b bold start")
    if world:
        low = ZERO + model(mass, 0)
        seen = max(low, ZERO + weight + tall)
        rect(x - 27, seen, 54, low + tall - seen, "d dashed hollow")
        below = max(low + tall, ZERO + 100)
        text(x, below + 11, "If weight stayed", "d")
        text(x, below + 27, "the same too", "d")
    moves = [(WORLDS[i][1], [("world", i)]) for i in range(3)]
    piece(x - 27, ZERO + weight, 54, tall, "Parcel", moves, style="c", label=f"{mass} kg", name="parcel")
    readout("mass", "Mass", f"{mass} kg")
    readout("weight", "Weight", f"{weight} N")
