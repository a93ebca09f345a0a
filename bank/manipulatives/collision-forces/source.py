SPEED = 2
STIFFNESS = 100000
METRE = 110
ROAD = 128
ZERO = 256


def model(truck, car, bump):
    share = car / (truck + car)
    rate = sqrt(STIFFNESS / (truck * share))
    closing = SPEED * rate * sin(1.8 * bump) / 1000
    drift = SPEED * (1 - share) * pi * bump / 100 / rate
    return truck * share * closing, car * (1 - share) * closing, drift, share


def vehicle(x, outline, size, tone, name):
    polygon([(x + dx * size, ROAD - 8 - dy * size) for dx, dy in outline], tone, name)
    for axle in [0.2, 0.8]:
        circle(x + outline[1][0] * axle * size, ROAD - 7, 6, "ink solid")


def spring(start, end, tone):
    path([(start + (end - start) * i / 8, ROAD - 17 + 6 * sin(90 * i)) for i in range(9)], tone, f"spring-{tone}")


def scene(bump, truck, car):
    on_truck, on_car, drift, share = model(truck, car, bump)
    squash = on_car * 1000 / STIFFNESS
    front = 104 + (drift + share * squash) * METRE
    back = 160 + (drift - (1 - share) * squash) * METRE
    middle = (front + back) / 2
    line(4, ROAD, 356, ROAD, "muted thick")
    lorry = [(0, 0), (-10, 0), (-10, 5.5), (-3, 5.5), (-3, 4), (-1, 4), (0, 2.2)]
    saloon = [(0, 0), (10, 0), (10, 2.2), (8, 2.7), (6.5, 4.6), (2.5, 4.6), (1.2, 2.7), (0, 2.5)]
    vehicle(front, lorry, 1.35 * truck**0.2, "c", "truck")
    vehicle(back, saloon, 1.35 * car**0.2, "b", "car")
    spring(front, middle, "c")
    spring(middle, back, "b")
    line(middle, ROAD - 26, middle, ROAD - 8, "ink")
    text(middle - 6, 22, f"On truck: {on_truck:.1f} kN", "c bold end")
    text(middle + 6, 22, f"On car: {on_car:.1f} kN", "b bold start")
    if 0 < bump < 100:
        arrow(middle - 3, 42, middle - 3 - on_truck * 4, 42, "c thick", "on-truck")
        arrow(middle + 3, 42, middle + 3 + on_car * 4, 42, "b thick", "on-car")
    passed = SPEED * (1 - cos(1.8 * bump))
    text(middle - 24, ROAD + 15, f"Truck: {SPEED - share * passed:.1f} m/s", "c small end", "truck-speed")
    text(middle + 24, ROAD + 15, f"Car: {(1 - share) * passed:.1f} m/s", "b small start", "car-speed")

    line(20, ZERO, 340, ZERO, "muted")
    text(8, 170, "Forces during the bump", "muted small start")
    text(8, ZERO - 62, "On car", "b small start")
    text(8, ZERO + 62, "On truck", "c small start")
    so_far = [(20 + 3.2 * part, model(truck, car, part)) for part in range(0, bump + 1, 5)]
    path([(x, ZERO - forces[1] * 2.6) for x, forces in so_far], "b thick")
    path([(x, ZERO + forces[0] * 2.6) for x, forces in so_far], "c thick")
    if bump > 0 and truck != car:
        weaker = car / truck if truck > car else -truck / car
        path([(x, ZERO + forces[0] * 2.6 * weaker) for x, forces in so_far], "muted dashed")
        text(352, 170, "Dashed: if lighter pushed less", "muted small end")
    handle("bump", 20 + 3.2 * bump, ZERO, style="ink")
    text(180, 340, "Matching springy bumpers, no friction. Not to scale.", "muted small")
    readout("on-car", "Truck pushes car", f"{on_car:.1f} kN")
    readout("on-truck", "Car pushes truck", f"{on_truck:.1f} kN")
