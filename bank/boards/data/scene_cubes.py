def model(towers):
    return sum(towers) / len(towers)


def scene(first, second, third):
    # With three towers, the third is the last. With four, the last holds whatever the others do not.
    towers = [first, second, third] + ([TOTAL - first - second - third] if COUNT > 3 else [])
    wide, mean = 352 / COUNT, model(towers)
    for i in range(COUNT):
        zone(f"tower {i + 1}", 4 + wide * i, 24, wide, 224)
    for i in range(COUNT):
        x = 4 + wide * (i + 0.5)
        for k in range(towers[i] - 1):
            rect(x - 24, 224 - SIZE * (k + 1), 48, SIZE, "a" if k < VALUES[i] else "b", "cube")
        drops = []
        for j in range(COUNT):
            after = [towers[k] + (1 if k == j else 0) - (1 if k == i else 0) for k in range(COUNT)]
            if j != i and LOWEST <= min(after) and max(after) <= TALLEST:
                drops.append((f"tower {j + 1}", [("first", after[0]), ("second", after[1]), ("third", after[2])]))
        if towers[i] > 0:
            style = "a" if towers[i] <= VALUES[i] else "b"
            piece(
                x - 24, 224 - SIZE * towers[i], 48, SIZE, f"Top cube of tower {i + 1}", drops, style=style, name="cube"
            )
        line(x - 32, 226, x + 32, 226, "ink thick")
        text(x, 241, f"{towers[i]}", "ink large bold")
    if max(towers) == min(towers):
        line(4, 224 - SIZE * mean, 356, 224 - SIZE * mean, "c thick")
        text(180, 11, f"Level: every tower has {mean}", "c bold", "level")
        if 0 <= WRONG * SIZE <= 184:
            line(4, 224 - SIZE * WRONG, 356, 224 - SIZE * WRONG, "d dashed thick")
        text(180, 30, GHOST, "d bold")
    said = f"{first} + {second} + {third}" + (f" + {towers[3]}" if COUNT > 3 else "")
    readout("all", f"Cubes in all {COUNT} towers", f"{said} = {model(towers) * COUNT}")
