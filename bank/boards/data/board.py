"""A list of numbers: towers to level for the mean, and cards to put in order for the median and the range."""

from fractions import Fraction
from itertools import product
from statistics import median

from core.catalog.numbers import fraction_text
from core.create.boards import digits
from core.create.boards.case import Case, Setup
from core.create.boards.digits import TEN, control, number_prediction, places_of, written

MOST_CUBES = 45
MOST_LOOSE_CUBES, MOST_WAYS = 10, 360
TOWERS = ("first", "second", "third")


def fit(case: Case) -> Setup | None:
    values, answers = digits.plain_values(case.task.trees), digits.two_numbers(case)
    if case.task.how not in ("mean", "median", "range") or len(set(values)) < 2 or not answers:
        return None
    right, wrong = answers
    if case.task.how != "mean":
        return _cards(case, values, right, wrong)
    return _cubes(case, values, right, wrong) or _towers(case, values, right, wrong)


def _room_for(values: list[Fraction]) -> int:
    return 8 * max(len(written(each)) for each in values) + 6


def _said(value: Fraction) -> str:
    return fraction_text(value, mixed=True) if not digits.fits_a_label(value) else written(value)


def _unfair(values: list[Fraction], wrong: Fraction) -> str:
    gap = len(values) * wrong - sum(values)
    why = f": that would take {_said(gap)} more" if gap > 0 else f": that would leave {_said(-gap)} over"
    return f"Not {_said(wrong)}" + why * (wrong >= 0)


def _fair_share(values: list[Fraction]) -> str:
    count, total = len(values), sum(values, Fraction())
    return (
        f"The mean is the fair share. Together the towers hold {written(total)}, and levelling them does not change "
        f"that. Shared among all {count} towers{', empty or not' * (0 in values)}, "
        f"{written(total)} ÷ {count} = {_said(total / count)}."
    )


def _cubes(case: Case, values: list[Fraction], mean: Fraction, wrong: Fraction) -> Setup | None:
    """Few enough to move one at a time, and for the gates to try every way of stacking them."""
    count, total, lowest, tallest = len(values), int(sum(values)), int(min(values)), int(max(values))
    if count not in (3, 4) or places_of(mean, *values) or lowest < 0 or not lowest + 3 <= tallest <= MOST_LOOSE_CUBES:
        return None
    ways = [each for each in product(range(lowest, tallest + 1), repeat=count) if sum(each) == total]
    if len(ways) > MOST_WAYS:
        return None
    towers = ", ".join([*TOWERS, f"{total} - first - second - third"][:count])
    level, other = f"max({towers}) == min({towers})", max(ways, key=lambda each: (each != tuple(values), each[::-1]))
    constants = {"VALUES": values, "COUNT": count, "TOTAL": total, "LOWEST": lowest, "TALLEST": tallest, "WRONG": wrong}
    fields = {
        "title": "Level the towers",
        "picture": "A tower of cubes for each number. The top cube of a tower can be moved to another.",
        "height": 254,
        "controls": {
            name: {"label": f"The {name} tower", "range": [lowest, tallest, 1], "start": start, "by_hand": True}
            for name, start in zip(TOWERS, values, strict=False)
        },
        "predict": number_prediction(
            case,
            dict.fromkeys(TOWERS, mean),
            "level",
            mean,
            do=f"Move the top cubes until all {count} towers are the same height.",
            why="What stayed the same while you moved the cubes?",
            because=_fair_share(values),
        ),
        "challenges": [
            {
                "ask": f"Keep the mean at {mean}, and make a tower of {mean + 1}.",
                "goal": _any_tower(towers, f"== {mean + 1}"),
            },
            {
                "ask": f"Keep the mean at {mean}, with no tower of {mean}.",
                "goal": f"not ({_any_tower(towers, f'== {mean}')})",
            },
            {
                "ask": f"Make the last tower {other[-1]}, and the first {other[0]}. Does the mean change?",
                "goal": f"first == {other[0]} and {towers.split(', ')[-1]} == {other[-1]}",
            },
        ],
        "probe": {
            "belief": f"not {level} or shown('level') == {wrong}",
            "invariants": [
                {"exact": "count('cube')", "equals": total},
                {"exact": "shown('all')", "equals": total},
                {"exact": "shown('level')", "equals": "first", "when": level},
            ],
        },
    }
    return Setup("scene_cubes", constants | {"SIZE": min(34, 180 // tallest), "GHOST": _unfair(values, wrong)}, fields)


def _any_tower(towers: str, test: str) -> str:
    return " or ".join(f"{each} {test}" for each in towers.split(", "))


def _towers(case: Case, values: list[Fraction], mean: Fraction, wrong: Fraction) -> Setup | None:
    count, total, tallest = len(values), sum(values, Fraction()), max(values)
    if min(values) < 0 or count * _room_for(values) > 272:
        return None
    recurs = not digits.fits_a_label(mean)
    step = digits.round_step(max(tallest / 24, TEN ** -places_of(*values)))
    tried = [wrong] * (0 <= wrong <= tallest and places_of(wrong) < 3)
    stops = digits.stops_around([mean, min(values), tallest, *tried], Fraction(0), tallest, step)

    def said(value: Fraction) -> str:
        return fraction_text(value, mixed=True) if recurs else written(value)

    if len(max(map(said, stops), key=len)) > 7:
        return None
    at = stops.index(mean)
    lower, higher = stops[max(0, at - 2)], stops[min(len(stops) - 1, at + 2)]
    ceiling = wrong if tallest < wrong <= 1.5 * tallest else tallest
    constants = {
        **{"VALUES": values, "CEILING": ceiling, "WRONG": wrong, "WIDE": Fraction(272, count), "THIRDS": int(recurs)},
        "CUBES": int(ceiling <= MOST_CUBES and not places_of(*values)),
        "GHOST": _unfair(values, wrong),
    }
    fields = {
        "title": "Level the towers",
        "picture": "A tower for each number, and a level line. What is above the line moves into the gaps below it.",
        "height": 252,
        "controls": {"level": control("The level", stops, stops[0], show="mixed" if recurs else "decimal")},
        "predict": number_prediction(
            case,
            {"level": mean},
            "level",
            mean,
            do="Drag the level until every tower is the same height, with nothing left over.",
            why="Where did the orange parts come from? Why does only one level work?",
            because=_fair_share(values),
        ),
        "challenges": [
            {"ask": "Find the highest level at which nothing has to move.", "goal": f"level == {min(values)}"},
            {"ask": f"Find the level that leaves {said(total - count * lower)} over.", "goal": f"level == {lower}"},
            {
                "ask": f"Suppose that you had {said(count * higher - total)} more to share. Find the new mean.",
                "goal": f"level == {higher}",
            },
        ],
        "probe": {
            "belief": f"level != {mean} or shown('level') == {wrong}",
            "invariants": [
                {"exact": "shown('level')", "equals": "level"},
                {"exact": "shown('needed')", "equals": f"{count} * level"},
                {"exact": "shown('over')", "equals": f"abs({total} - {count} * level)", "when": f"level != {mean}"},
                {
                    "exact": "area('cubes')",
                    "equals": str(total * 176 / ceiling * (Fraction(272, count) - 8)),
                    "within": 0.01,
                },
                {"exact": "y('line')", "equals": f"226 - level * {176 / ceiling}"},
            ],
        },
    }
    return Setup("scene_mean", constants, fields)


def _cards(case: Case, values: list[Fraction], right: Fraction, wrong: Fraction) -> Setup | None:
    count, name, row = len(values), case.task.how, sorted(values)
    ranging, own = name == "range", values.index(row[-1])
    step = digits.round_step(max((row[-1] - row[0]) / (5 if count < 8 else 3), TEN ** -places_of(*values)))
    lowest = row[0] - step if row[0] < 0 or row[0] >= step else row[0]
    stops = digits.stops_around([lowest, row[0], row[-1], row[-1] + step], lowest, row[-1] + step, step)
    wide = min(Fraction(64), Fraction(324 if ranging else 352, count))
    if count < 3 or wide < _room_for([*values, *stops]) or places_of(*values) >= digits.MOST_PLACES:
        return None

    def result(card: Fraction) -> Fraction:
        changed = [*row[:-1], card]
        return max(changed) - min(changed) if ranging else median(changed)

    def challenge(ask: str, cards: list[Fraction]) -> dict[str, str]:
        return {"ask": ask, "goal": f"placed == {count} and ({digits.one_of('card', stops, cards.__contains__)})"}

    results = {card: result(card) for card in stops}
    least = min(results.values())
    floor, ceiling = min(Fraction(0), stops[0]), max(Fraction(0), stops[-1])
    pixel = 128 / (ceiling - floor)
    if ranging:
        because = "The range is how far it is from the lowest value to the highest, "
        because += f"wherever they are in the list: {written(row[-1])} − {digits.in_brackets(row[0])} = {case.right}."
        first = challenge(
            f"Change the orange card to make the range {written(results[stops[-1]])}.",
            [card for card in stops if results[card] == results[stops[-1]]],
        )
        second = challenge("Make the range as small as you can.", [card for card in stops if results[card] == least])
    else:
        pair = f"{written(row[count // 2 - 1])} and {written(row[count // 2])}"
        middle = "the middle card" if count % 2 else f"halfway between the two middle cards, {pair}"
        because = "The median splits the values into a lower half and an upper half, "
        because += f"so they have to be in order first. It is {middle}: {case.right}."
        first = challenge("Make the orange card as large as you can. Watch the median.", stops[-1:])
        second = challenge("Make the median as small as you can.", [card for card in stops if results[card] == least])
    kept = [card for card in stops if card < row[-1] and results[card] == right]
    target = results[stops[len(stops) // 2]]
    third = (
        challenge(f"Make the orange card less than {written(row[-1])}, and keep the {name} at {case.right}.", kept)
        if kept
        else challenge(f"Make the {name} {written(target)}.", [card for card in stops if results[card] == target])
    )
    others = sorted(range(count), key=lambda i: (i == own, values[i]))
    done = f"placed == {count}"
    constants = {
        **{"VALUES": values, "OWN": own, "RANGE": int(ranging), "FLOOR": floor, "CEILING": ceiling, "WRONG": wrong},
        "RANKS": [others.index(i) for i in range(count)],
        **{"WIDE": wide, "LEFT": 180 - wide * count / 2, "GHOST": digits.ghost_words(case)},
    }
    predict = number_prediction(
        case,
        {"placed": count, "card": row[-1]},
        "answer",
        right,
        do="Drag the cards into the row, smallest first. Keep the orange card at {card}.",
        why="Which cards decide the range? Why those?" if ranging else "Why do the cards have to be in order?",
        because=because,
    )
    fields = {
        "title": f"Finding the {name} with cards",
        "picture": "Number cards to put in a row, from the smallest. Each has a tower of its own height.",
        "height": 240 if ranging else 246 + 5 * (count // 2),
        "controls": {
            "placed": digits.by_hand("Cards in the row", count),
            "skipped": digits.by_hand("A card was out of turn", 1),
            "card": control("The orange card", stops, row[-1]),
        },
        "predict": predict,
        "challenges": [first, second, third],
        "probe": {
            "belief": f"not {done} or card != {row[-1]} or shown('answer') == {wrong}",
            "invariants": [
                {"exact": "count('tower')", "equals": "placed"},
                {"exact": "dy('answer')", "equals": f"shown('answer') * {pixel}", "when": "placed > 0"}
                if ranging
                else {
                    "exact": "y('answer')",
                    "equals": f"196 - (shown('answer') - {floor}) * {pixel}",
                    "when": "placed > 0",
                },
                *(
                    {"exact": "shown('answer')", "equals": str(each), "when": f"{done} and card == {card}"}
                    for card, each in results.items()
                ),
            ],
        },
    }
    return Setup("scene_cards", constants, fields)
