"""Columns of ones, tens and tenths: counters to exchange, digits that slide, and what a digit is worth."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from core.create.boards import digits
from core.create.boards.case import Case, Setup
from core.create.boards.digits import TEN, digit_at, number_prediction, place_name, places_of, written
from core.maths.answers import Answer
from core.maths.numbers import Number, leading_place, number

MOST_PILES, MOST_COLUMNS, MOST_COUNTERS = 7, 10, 19
FEW_EXCHANGES = 2
"""A sum that needs fewer lets a student break a counter elsewhere too, for the challenges."""


def fit(case: Case) -> Setup | None:
    if not (answers := digits.two_numbers(case)):
        return None
    right, wrong = answers
    if right < 0 or not digits.fits_a_label(right):
        return None
    if case.task.how == "digit value":
        return _digit(case, right, wrong)
    numbers, sign = digits.plain_sum(case)
    if len(numbers) != 2 or min(numbers) <= 0:
        return None
    if sign in ("+", "−"):
        return _columns(case, _Sum.of(numbers[0], 1 if sign == "+" else -1, numbers[1]), right, wrong)
    for start, by in (numbers, numbers[::-1])[: 1 + (sign == "×")]:
        if sign in ("×", "÷") and by != 1 and by == TEN ** leading_place(by):
            return _sliding(case, start, sign, by, wrong)
    return None


def _in_columns(answer: Answer, top: int, last: int) -> list[tuple[int, int]]:
    """Each place, from the right, with its digit. Empty if the number is not within those places."""
    assert isinstance(answer, Number)
    value = answer.value
    places = max(places_of(value), min(answer.places, -last))
    if value < 0 or leading_place(value) > top or -places < last:
        return []
    return [(power, digit_at(value, power)) for power in range(-places, max(0, leading_place(value)) + 1)]


@dataclass(frozen=True)
class _Sum:
    """Its lists run from the right-hand column."""

    first: list[int]
    sign: int
    second: list[int]
    last: int
    """The power of ten of the right-hand column."""

    @classmethod
    def of(cls, first: Fraction, sign: int, second: Fraction) -> "_Sum":
        last = -places_of(first, second)
        powers = range(last, max(0, last + 1, leading_place(max(first, first + sign * second))) + 1)
        return cls([digit_at(first, each) for each in powers], sign, [digit_at(second, each) for each in powers], last)

    @property
    def cards(self) -> list[int]:
        return [i for i, digit in enumerate(self.second) if digit]

    @cached_property
    def needed(self) -> list[int]:
        """The columns that carry, or that have to be lent to."""
        found, carry = [], 0
        for i, (top, bottom) in enumerate(zip(self.first, self.second, strict=True)):
            carry = (top + self.sign * bottom + carry) // 10
            found += [i] * abs(carry)
        return found

    @cached_property
    def ways(self) -> list[int]:
        """What a column's exchange with the next gives to the next: 1, −1, or 0 if there is none."""
        columns = len(self.first)
        breakable = [i for i in range(columns - 1) if i not in self.needed and self.first[i + 1] + self.second[i + 1]]
        free = breakable[: max(0, FEW_EXCHANGES - len(self.needed))]
        return [self.sign if i in self.needed else -(i in free) for i in range(columns)]

    def piles(self, done: int, swaps: int) -> list[int]:
        moved = [way * (swaps >> i & 1) for i, way in enumerate(self.ways)]
        changed = [self.sign * digit * (i in self.cards[:done]) for i, digit in enumerate(self.second)]
        return [
            a + b - 10 * out + into for a, b, out, into in zip(self.first, changed, moved, [0, *moved], strict=False)
        ]

    def states(self) -> dict[tuple[int, int], list[int]]:
        """The piles in each state that a student can reach."""
        found, ahead = dict[tuple[int, int], list[int]](), [(0, 0)]
        exchanges = [2**i for i, way in enumerate(self.ways) if way]
        while ahead:
            done, swaps = state = ahead.pop()
            piles = self.piles(done, swaps)
            if state not in found and 0 <= done <= len(self.cards) and 0 <= min(piles) <= max(piles) <= MOST_COUNTERS:
                found[state] = piles
                ahead += [(done + 1, swaps), (done - 1, swaps), *((done, swaps ^ each) for each in exchanges)]
        return found

    def worth(self, piles: list[int]) -> Fraction:
        return sum((count * TEN ** (self.last + i) for i, count in enumerate(piles)), Fraction())


def _exchanging_challenges(it: _Sum, settled: tuple[int, int]) -> list[dict[str, str]]:
    """Each names a worth and something about the counters, and is met by every state that has both."""
    states, cards = it.states(), len(it.cards)

    def challenge(done: int, column: int | None) -> dict[str, str]:
        counts = {
            swaps: sum(piles) if column is None else piles[column]
            for (own, swaps), piles in states.items()
            if own == done
        }
        most = max(counts.values())
        worth = written(it.worth(it.piles(done, 0)))
        where = "in all" if column is None else f"in the {place_name(it.last + column)}s column"
        goal = digits.one_of("swaps", counts, lambda swaps: counts[swaps] == most)
        return {
            "ask": f"Show {worth} with {most} counter{'s' * (most != 1)} {where}.",
            "goal": f"done == {done} and ({goal})",
        }

    others = [piles for state, piles in states.items() if state[0] == cards and state != settled]
    changed = [i for i, count in enumerate(states[settled]) if any(piles[i] > count for piles in others)]
    start = written(it.worth(it.first))
    return [
        challenge(cards, changed[0])
        if changed
        else {
            "ask": f"Put a card back, to show {written(it.worth(it.piles(cards - 1, 0)))}.",
            "goal": f"done == {cards - 1}",
        },
        {
            "ask": f"Put the cards back, and show {start} with as few counters as you can.",
            "goal": "done == 0 and swaps == 0",
        },
        challenge(cards if changed else 0, None),
    ]


def _columns(case: Case, it: _Sum, right: Fraction, wrong: Fraction) -> Setup | None:
    columns, adding = len(it.first), it.sign > 0
    if columns > MOST_PILES:
        return None
    settled, names = sum(2**i for i in it.needed), [f"{place_name(it.last + i)}s" for i in range(columns)]
    wide = min(140, 352 // columns)
    tall = wide < 84
    size = 17 if tall else min(30, (wide - 8) // 4)
    bottom = 106 + (10 * size + 4 if tall else 5 * size)
    states = it.states()
    ghost = dict(_in_columns(case.wrong, it.last + columns - 1, it.last))
    gap = abs(wrong - right)
    because = "A digit counts the counters in its own column, so " + (
        f"{names[0]} go with {names[0]}, and {names[1]} with {names[1]}. "
    )
    if it.needed:
        small, large = names[it.needed[0]], place_name(it.last + it.needed[0] + 1)
        large = "whole" if large == "one" else large
        lender = next((i for i in range(it.needed[0] + 1, columns) if it.first[i]), 0)
        if adding:
            because += f"Ten {small} are worth one {large}, so the next column gains 1 and nothing is lost. "
        elif lender == it.needed[0] + 1:
            because += f"With too few {small}, one {large} breaks into ten of them, and its own column has 1 fewer. "
        else:
            because += (
                f"There are too few {small}, and no {names[it.needed[0] + 1]} to break. "
                f"Start from the {names[lender]}, and break one counter into ten, a column at a time. "
                "Each column that gives one has 1 fewer. "
            )
    exchange = " Ten or more? Drag ten one column left." if adding else " Too few? Drag a counter right to break it."
    constants = {
        **{"FIRST": it.worth(it.first) / TEN**it.last, "SCALE": TEN**-it.last, "SIGN": it.sign, "SECOND": it.second},
        **{
            "CARDS": it.cards,
            "WAYS": it.ways,
            "LAST": it.last,
            "SETTLED": settled,
            "MOVED": [sum(it.second[i] * 10**i for i in it.cards[:done]) for done in range(len(it.cards) + 1)],
            "TONES": ["a", "b", "c"],
        },
        **{
            "NAMES": [f"the {name}" for name in names],
            "WIDE": wide,
            "SIZE": size,
            "TALL": int(tall),
            "POSSIBLE": [[swaps for own, swaps in states if own == done] for done in range(len(it.cards) + 1)],
            "WORTHS": [written(TEN ** (it.last + i)) * (columns == 2) for i in range(columns)],
            "FLOOR": bottom,
        },
        "GHOST_DIGITS": [str(ghost.get(it.last + i, "")) for i in range(columns * bool(ghost))],
        "GHOST": digits.ghost_words(case)
        + f": that is {written(gap)} too {'much' if wrong > right else 'little'}" * bool(ghost),
    }
    counted = " + ".join(f"count('in{i}') * {TEN ** (it.last + i)}" for i in range(columns))
    fields = {
        "title": f"{case.task} with counters",
        "picture": "Counters in place-value columns. Ten of them can be exchanged for one in the column to the left.",
        "height": bottom + 60,
        "controls": {
            "done": digits.by_hand("Cards used", len(it.cards)),
            "swaps": digits.by_hand("Exchanges", 2 ** (columns - 1) - 1),
        },
        "predict": number_prediction(
            case,
            {"done": len(it.cards), "swaps": settled},
            "worth",
            right,
            do="Drag each card up into its column, starting on the right." + exchange * bool(it.needed),
            why="What did you exchange, and why did that not change the worth?"
            if it.needed
            else "Why does each card belong in its own column?",
            because=f"{because}So {case.task} = {case.right}.",
        ),
        "challenges": _exchanging_challenges(it, (len(it.cards), settled)),
        "probe": {
            "belief": f"done != {len(it.cards)} or shown('worth') == {wrong}",
            "invariants": [
                {"exact": "shown('worth')", "equals": counted, "within": 1e-6},
                {"exact": "shown('worth')", "equals": str(right), "when": f"done == {len(it.cards)}", "within": 1e-6},
                *({"exact": f"shown('count{i}')", "equals": f"count('in{i}')"} for i in range(columns)),
            ],
        },
    }
    return Setup("scene_columns", constants, fields)


def _sliding(case: Case, start: Fraction, sign: str, by: Fraction, wrong: Fraction) -> Setup | None:
    way, lead = 1 if sign == "×" else -1, leading_place(start)
    figures = [int(each) for each in str(number(start).digits).strip("0")]
    goal = way * leading_place(by)

    def span(shifts: list[int]) -> tuple[int, int]:
        return max(0, lead + max(shifts)), min(0, lead - len(figures) + 1 + min(shifts))

    shifts, onward = list(range(min(0, goal), max(0, goal) + 1)), 1 if goal > 0 else -1
    for more in (-onward, goal + onward, -2 * onward):
        top, last = span([*shifts, more])
        room = MOST_COLUMNS if len(shifts) < 4 else 7
        if top - last < room and all(map(digits.fits_a_label, (start * TEN**more, TEN ** (way * more)))):
            shifts.append(more)
    top, last = span(shifts)
    if top - last >= MOST_COLUMNS or len(shifts) < 3 or max(map(abs, shifts)) > 6:
        return None
    columns, others = top - last + 1, [each for each in shifts if each != goal]
    near, far = (
        min(others, key=lambda each: (not each, abs(each - goal))),
        max(others, key=lambda each: abs(each - goal)),
    )
    third = max(shifts, key=lambda each: (each not in (near, far), bool(each), each != goal))
    steps = f"{abs(goal)} column{'s' * (abs(goal) > 1)} to the {'left' if goal > 0 else 'right'}"
    name = f"{'Multiply' if way > 0 else 'Divide'} by"

    def lands(shift: int) -> str:
        return f"by == {TEN ** (way * shift)}"

    constants = {
        **{"START": start, "DIVIDING": int(way < 0), "GOAL": by, "DIGITS": figures, "LEAD": lead, "TOP": top},
        **{"COLUMNS": columns, "WIDE": Fraction(352, columns), "GHOST_DIGITS": _in_columns(case.wrong, top, last)},
        "GHOST": digits.ghost_words(case),
    }
    fields = {
        "title": f"{case.task} in columns",
        "picture": "A number in place-value columns, and its digits again below, which slide left or right together.",
        "height": 262,
        "controls": {"by": digits.control(name, [TEN ** (way * each) for each in shifts], 1)},
        "predict": number_prediction(
            case,
            {"by": by},
            "worth",
            start * TEN**goal,
            do=f"Slide the digits until you {name.lower()} {{by}}.",
            why="What happened to the worth of each digit?",
            because=f"Each column is worth 10 times the one on its right. To {name.lower()} {written(by)}, every digit "
            f"moves {steps}, in the same order. "
            f"Zeros fill any empty columns up to the point. So {case.task} = {case.right}.",
        ),
        "challenges": [
            {"ask": f"Make {written(start * TEN**near)}.", "goal": lands(near)},
            {"ask": f"Make the first tile worth {written(figures[0] * TEN ** (lead + far))}.", "goal": lands(far)},
            {
                "ask": f"Slide the last tile to the {place_name(lead - len(figures) + 1 + third)}s column.",
                "goal": lands(third),
            },
        ],
        "probe": {
            "belief": f"by != {by} or shown('worth') == {wrong}",
            "invariants": [
                {"exact": "shown('worth')", "equals": f"{start} {'*' if way > 0 else '/'} by", "within": 1e-6},
                *(
                    {
                        "exact": "left('tile')",
                        "equals": f"7 + {Fraction(352, columns)} * {top - lead - each}",
                        "when": lands(each),
                    }
                    for each in shifts
                ),
            ],
        },
    }
    return Setup("scene_sliding", constants, fields)


def _digit(case: Case, right: Fraction, wrong: Fraction) -> Setup | None:
    given = digits.plain_values(case.task.trees)
    if not given or not right:
        return None
    within, power = given[1], leading_place(right)
    top, last = max(0, leading_place(within)), -places_of(within)
    row = [digit_at(within, each) for each in range(top, last - 1, -1)]
    cards = [i for i, digit in enumerate(row) if digit]
    if not 2 <= len(cards) <= MOST_PILES or len(row) > MOST_COLUMNS:
        return None
    worths, own, wide = [row[i] * TEN ** (top - i) for i in cards], cards.index(top - power), min(70, 352 // len(row))
    other, everything = (own + 1) % len(cards), 2 ** len(cards) - 1
    rest = everything - 2**other if len(cards) > 2 else 2**own

    def worth(pulled: int) -> str:
        return written(sum(each for k, each in enumerate(worths) if pulled >> k & 1))

    constants = {
        "DIGITS": row,
        "CARDS": cards,
        "TOP": top,
        "WIDE": wide,
        "GOAL": 2**own,
        "GHOST": digits.ghost_words(case),
    }
    fields = {
        "title": "What is a digit worth?",
        "picture": "A number made of cards in place-value columns. Pulled down, a card shows what it is worth.",
        "height": 150 + 32 * len(cards),
        "controls": {"pulled": digits.by_hand("Cards pulled down", everything)},
        "predict": number_prediction(
            case,
            {"pulled": 2**own},
            "worth",
            right,
            do=f"Pull just the {written(given[0])} down out of the number.",
            why="What decides how much a digit is worth?",
            because=f"A digit counts the units of its column. The {written(given[0])} is in the {place_name(power)}s "
            f"column, so it is worth {written(given[0])} × {written(TEN**power)} = {case.right}.",
        ),
        "challenges": [
            {"ask": f"Have just {worth(each)} pulled down.", "goal": f"pulled == {each}"}
            for each in (2**other, everything, rest)
        ],
        "probe": {
            "belief": f"pulled != {2**own} or shown('worth') == {wrong}",
            "invariants": [
                {
                    "exact": "shown('worth')",
                    "equals": " + ".join(f"count('card{k}') * {each}" for k, each in enumerate(worths)),
                    "within": 1e-6,
                },
                {"exact": f"width('card{own}')", "equals": wide * (abs(power) + 1) - 6, "when": f"pulled == {2**own}"},
            ],
        },
    }
    return Setup("scene_digits", constants | {"GHOST_DIGITS": _in_columns(case.wrong, top, last)}, fields)
