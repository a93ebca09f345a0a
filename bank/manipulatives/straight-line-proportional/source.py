LEFT = 44
FLOOR = 226
KM = 48
DOLLAR = 10
MOST = 20
CAB = [(-25, 0), (-25, -11), (-16, -13), (-10, -23), (8, -23), (15, -13), (25, -10), (25, 0)]


def model(distance, fee, rate):
    return fee + rate * distance


def ride(distance, fee, rate, name):
    x, fare = LEFT + KM * distance, model(distance, fee, rate)
    rect(x - 9, FLOOR - DOLLAR * fee, 18, DOLLAR * fee, "b thin", name, 0.5)
    rect(x - 9, FLOOR - DOLLAR * fare, 18, DOLLAR * (fare - fee), "a thin", name, 0.4)
    return fare


def per_km(fare, distance):
    each = fare / distance
    return f"{fare} ÷ {distance} " + (f"= {each}" if near(100 * each, round(100 * each)) else f"≈ {each:.2f}")


def scene(distance, fee, rate):
    for dollars in range(0, MOST + 1, 5):
        y = FLOOR - DOLLAR * dollars
        line(LEFT, y, LEFT + 6 * KM, y, "faint thin" if dollars else "ink")
        text(LEFT - 14, y, f"${dollars}", "muted end")
    line(LEFT, FLOOR, LEFT, FLOOR - DOLLAR * MOST)
    text(LEFT - 14, 8, "Fare", "muted end")
    for km in range(7):
        text(LEFT + KM * km, FLOOR + 17, f"{km} km" if km == 6 else f"{km}", "muted")

    first, fare = ride(2, fee, rate, "first"), ride(distance, fee, rate, "ride")
    reach = min(6, 2 * MOST / first)
    if distance != 2 and fee:
        line(LEFT, FLOOR, LEFT + KM * reach, FLOOR - DOLLAR * reach * first / 2, "d dashed thick", "guess")
        text(LEFT + KM * reach, 12, "If it were proportional", "d bold end")
    if 2 < distance <= reach and fee:
        rect(
            LEFT + KM * distance - 9,
            FLOOR - DOLLAR * first * distance / 2,
            18,
            DOLLAR * (first * distance / 2 - fare),
            "d hollow dashed",
        )
    line(LEFT, FLOOR - DOLLAR * fee, LEFT + 6 * KM, FLOOR - DOLLAR * model(6, fee, rate), "a thick", "fare")
    handle("fee", LEFT, FLOOR - DOLLAR * fee, style="b")
    handle("rate", LEFT + 5 * KM, FLOOR - DOLLAR * model(5, fee, rate))

    x = LEFT + KM * distance
    line(14, 292, 358, 292, "muted")
    polygon([(x + i, 285 + j) for i, j in CAB], "b", "", 0.6)
    rect(x - 6, 257, 10, 5, "ink solid")
    for wheel in (-15, 15):
        circle(x + wheel, 286, 5, "ink solid")
    handle("distance", x, 274, style="c")

    readout("first", "Fare ÷ km, at 2 km", per_km(first, 2))
    readout("now", f"Fare ÷ km, at {distance} km", per_km(fare, distance) if distance else "No distance")
