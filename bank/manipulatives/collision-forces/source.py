SPEED = 2
STIFFNESS = 100000
ROAD = 178
LORRY = [(0, 0), (-10, 0), (-10, 6.4), (-3.2, 6.4), (-3.2, 4.8), (-1.2, 4.8), (0, 2.6)]
SALOON = [(0, 0), (10, 0), (10, 2.2), (8, 2.7), (6.5, 4.6), (2.5, 4.6), (1.2, 2.7), (0, 2.5)]


def model(truck, car, bump):
    share = car / (truck + car)
    rate = sqrt(STIFFNESS / (truck * share))
    closing = SPEED * rate * sin(1.8 * bump) / 1000
    return truck * share * closing, car * (1 - share) * closing, share, SPEED * (1 - share) * pi / rate


def vehicle(x, outline, glass, size, tone, name):
    polygon([(x + dx * size, ROAD - 10 - dy * size) for dx, dy in outline], tone, name)
    polygon([(x + dx * size, ROAD - 10 - dy * size) for dx, dy in glass], f"{tone} solid thin")
    for axle in [0.2, 0.8]:
        circle(x + outline[1][0] * axle * size, ROAD - 9, 8, "ink solid")


def spring(start, end, tone):
    path([(start + (end - start) * i / 8, ROAD - 20 + 8 * sin(90 * i)) for i in range(9)], tone, f"spring-{tone}")


def scene(bump, truck, car):
    on_truck, on_car, share, travel = model(truck, car, bump)
    # The view zooms only if the truck would move too little to drag, or run off the road.
    metre = max(30 / travel, min(130, 96 / travel))
    squash = on_car * 1000 / STIFFNESS * metre
    front = 118 + travel * metre * bump / 100 + share * squash
    back = front + 58 - squash
    middle = (front + back) / 2
    line(2, ROAD, 358, ROAD, "muted thick")
    size = 7 + 4.4 * truck / (truck + 2500)
    vehicle(front, LORRY, [(-2.6, 2.8), (-2.6, 4.3), (-1.5, 4.3), (-0.7, 2.8)], size, "c", "truck")
    vehicle(back, SALOON, [(2, 2.8), (2.8, 4.1), (6.2, 4.1), (7.2, 2.8)], 5 + 3.4 * car / (car + 800), "b", "car")
    spring(front, middle, "c")
    spring(middle, back, "b")
    line(middle, ROAD - 32, middle, ROAD - 8, "ink thick")
    handle("bump", front - 6.5 * size, ROAD - 42, style="c")

    line(middle, 34, middle, ROAD - 36, "faint")
    arrow(middle - 3, 40, middle - 3 - on_truck * 5, 40, "c thick", "on-truck")
    arrow(middle + 3, 40, middle + 3 + on_car * 5, 40, "b thick", "on-car")
    text(middle - 8, 20, "Push on truck", "c bold end")
    text(middle + 8, 20, "Push on car", "b bold start")
    if 0 < bump < 100 and truck != car:
        side = -1 if truck > car else 1
        weaker = on_car * min(truck, car) / max(truck, car)
        arrow(middle + 3 * side, 62, middle + (3 + weaker * 5) * side, 62, "d thick dashed")
        text(middle + 8 * side, 80, "If lighter pushed less", "d end" if side < 0 else "d start")
    passed = SPEED * (1 - cos(1.8 * bump))
    text(front - 50, ROAD + 16, f"{SPEED - share * passed:.1f} m/s", "c bold", "truck-speed")
    text(back + 36, ROAD + 16, f"{(1 - share) * passed:.1f} m/s", "b bold", "car-speed")
    readout("on-truck", "Car pushes truck", f"{on_truck:.1f} kN")
    readout("on-car", "Truck pushes car", f"{on_car:.1f} kN")
