"""Four ways to judge area, all of which work when one rectangle is both longer and wider than the other."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from core.catalog.numbers import decimal_text as shown
from core.catalog.numbers import value
from core.diagnose.arithmetic import unsure
from core.diagnose.rules import Answer, Posed, Probe, Question, Rules, written

from .reading import read_shapes
from .rectangles import Rectangle, difference, from_one_measure, number, statement
from .shapes import ask

FENCE, LINEAR, LONGEST = "same-perimeter-same-area", "area-scales-like-length", "longer-shape-more-area"
WORDINGS = {
    "area": "What is the area of a {0} by {1} rectangle?",
    "perimeter": "What is the perimeter of a {0} by {1} rectangle?",
    "both": "What are the area and the perimeter of a {0} by {1} rectangle?",
    "gap-area": "What is the difference in area between {0} by {1} and {2} by {3}?",
    "gap-perimeter": "What is the difference in perimeter between {0} by {1} and {2} by {3}?",
    "each-area": "Work out the areas of {0} by {1} and {2} by {3}.",
    "each-perimeter": "Work out the perimeters of {0} by {1} and {2} by {3}.",
    "make-area": "Give some rectangles with an area of {0}.",
    "make-perimeter": "Give some rectangles with a perimeter of {0}.",
    "snug": "Which rectangle with an area of {0} has the shortest perimeter?",
    "square-from-area": "A square has an area of {0}. How long is each side?",
    "square-from-perimeter": "A square has a perimeter of {0}. How long is each side?",
    "same-both": "Compare the areas and the perimeters of {0} by {1} and {2} by {3}.",
    "times-area": "How many times the area of a {0} by {1} rectangle is a {2} by {3} one?",
    "fence": "If rectangles have a perimeter of {0}, must their areas be the same?",
    "fences": "One rectangle has a perimeter of {0}, and another has {1}. Which has the bigger area?",
    "cover": "If rectangles have an area of {0}, must their perimeters be the same?",
    "best": "Which rectangle with a perimeter of {0} has the biggest area?",
    "side-from-area": "A rectangle has an area of {0}, and one side is {1}. How long is the other side?",
    "side-from-perimeter": "A rectangle has a perimeter of {0}, and one side is {1}. How long is the other side?",
}


def _compare(belief: str, word: str, measure: str, *shapes: Rectangle) -> Answer:
    """Everyone can use the formulas when told to. The wrong beliefs are short cuts that make it seem needless."""
    if measure == "perimeter" or belief == FENCE:
        keys = [(each.perimeter, Fraction(0)) for each in shapes]
        working = f"Going round them, I got {' and '.join(shown(each.perimeter) for each in shapes)}."
        working += " That tells you how much they hold." * (measure == "area")
    elif belief == LONGEST and len(reach := sorted({max(each) for each in shapes})) > 1:
        keys = [(max(each), each.area) for each in shapes]
        working = f"One stretches out to {shown(reach[-1])}, and one only gets to {shown(reach[0])}."
    else:
        keys = [(each.area, Fraction(0)) for each in shapes]
        working = " and ".join(f"{shown(each.a)} × {shown(each.b)} is {shown(each.area)}" for each in shapes) + "."
    if len(set(keys)) == 1:
        return Answer(claim="They are the same", says=f"They're the same in {measure}.", working=working)
    if word == "order":
        ranks = ([str(each) for each, key in zip(shapes, keys, strict=True) if key == at] for at in sorted(set(keys)))
        return statement(f"Smallest first: {', then '.join(map(' level with '.join, ranks))}.", working)
    extreme = (max if word == "bigger" else min)(keys)
    chosen = " and the ".join(str(each) for each, key in zip(shapes, keys, strict=True) if key == extreme)
    word = f"{word[:-1]}st" if len(shapes) > 2 else word
    verb = "one has" if keys.count(extreme) == 1 else "have"
    return Answer(claim=chosen, says=f"The {chosen} {verb} the {word} {measure}.", working=working)


def _scaled(belief: str, kind: str, factor: Fraction, given: list[Fraction]) -> Answer:
    """`given` is nothing, an area, or a rectangle's sides."""
    by, measure = shown(factor), kind.split("-")[1]
    if kind == "stretch-area":
        change, working = factor, f"Only one side changed, so I timesed by {by} once."
    elif measure == "perimeter":
        change, working = factor, f"Every side is timesed by {by}, so the whole way round is too."
    elif belief == LINEAR:
        change, working = factor, f"The sides got timesed by {by}, so I timesed the inside by {by} to match."
    else:
        change, working = (
            factor**2,
            f"It's timesed by {by} along and by {by} across, and {by} × {by} is {shown(factor**2)}.",
        )
    if not given:
        says = f"The {measure} is {shown(change)} times as big."
        return Answer(claim=f"{shown(change)} times as big", says=says, working=working)
    before = given[0] if len(given) == 1 else getattr(Rectangle(*given), measure)
    after = shown(before * change)
    return Answer(claim=after, says=f"It's {after}. That's {shown(change)} times as big.", working=working)


def _times(belief: str, small: Rectangle, large: Rectangle) -> Answer:
    times, working = large.area / small.area, f"I did {shown(large.area)} ÷ {shown(small.area)}."
    if belief == LINEAR and max(large) / max(small) == min(large) / min(small):
        times = max(large) / max(small)
        working = f"The sides are {shown(times)} times as long, so the inside goes up to match."
    elif belief == FENCE and large.perimeter == small.perimeter:
        times, working = Fraction(1), f"It's {shown(small.perimeter)} round both of them."
    return Answer(claim=shown(times), says=f"It's {shown(times)} times as much.", working=working)


def _from_outline(belief: str, kind: str, amount: Fraction, other: Fraction) -> Answer:
    """Only a perimeter, or only an area, is known."""
    square, thin = Rectangle(amount / 4, amount / 4), Rectangle(amount / 20, amount * 9 / 20)
    if amount > 4:
        thin = Rectangle(Fraction(1), amount / 2 - 1)
    evidence = f"{square} has {shown(square.area)} inside, and {thin} has {shown(thin.area)}."
    if belief == FENCE:
        says = {
            "fence": "They all have the same area.",
            "cover": "They all have the same perimeter.",
            "best": "They all have the same area.",
            "fences": f"The one with a perimeter of {shown(max(amount, other))} has more area.",
        }[kind]
        return statement(says, "The outside is what holds the inside in, so they go together.")
    if belief == LONGEST:
        evidence = f"{thin} stretches out much further than {square}."
    if kind == "best":
        if belief == LONGEST:
            return statement(f"A really long, thin one, like {thin}.", evidence)
        return statement(f"The square, {square}. Its area is {shown(square.area)}.", evidence)
    if kind == "cover":
        working = "You can lay the same tiles in a long line or in a block, and the line is further round."
        return statement("You can't tell from that. The perimeters can be different.", working)
    return statement("You can't tell from that. The areas can be different, depending on the shape.", evidence)


def same_fence(random: Random) -> list[str]:
    """Two rectangles with one perimeter, in either order."""
    width, length = random.randint(4, 6), random.randint(6, 8)
    shift = random.randint(2, width - 1)
    pair = random.sample([(width, length), (width - shift, length + shift)], 2)
    return [str(side) for shape in pair for side in shape]


class Measuring(Rules):
    def read(self, question: Question) -> Probe | None:
        return read_shapes(question)

    def wording(self, probe: Probe) -> str:
        values = [written(each) for each in probe.values]
        if probe.kind in WORDINGS:
            text = WORDINGS[probe.kind].format(*values)
        elif probe.kind.startswith(("bigger", "smaller", "order")):
            *first, last = (f"{a} by {b}" for a, b in zip(values[::2], values[1::2], strict=True))
            word, measure = probe.kind.split("-")
            most = f"{word[:-1]}st" if first[1:] else word
            text = f"Which rectangle has the {most} {measure}: {', '.join(first)}, or {last}?"
            text = f"Put in order of {measure}: {', '.join(first)}, {last}." if word == "order" else text
        else:
            action, measure = probe.kind.split("-")
            shape = ("a rectangle", "a rectangle with area {1}", "a {1} by {2} rectangle")[len(values) - 1]
            sides = "all the sides" if action == "scale" else "only one side"
            asked = f"What is its {measure} now?" if values[1:] else f"What happens to its {measure}?"
            text = f"You multiply {sides} of {shape} by {{0}}. {asked}".format(*values)
        return text.replace(" a 8", " an 8").replace(" a 11 ", " an 11 ").replace(" a 18 ", " an 18 ")

    def answer(self, belief: str, probe: Probe) -> Answer:
        kind, numbers = probe.kind, [value(each) for each in probe.values]
        if min(numbers) <= 0 or (kind == "side-from-perimeter" and 2 * numbers[1] >= numbers[0]):
            return unsure("I don't think you can make a rectangle like that.")
        if kind.startswith(("scale", "stretch")):
            return _scaled(belief, kind, numbers[0], numbers[1:])
        if kind.startswith(("make", "square", "snug")):
            return from_one_measure(kind, numbers[0], fence=belief == FENCE)
        if kind in ("fence", "fences", "cover", "best"):
            return _from_outline(belief, kind, numbers[0], numbers[-1])
        first, second = Rectangle(*numbers[:2]), Rectangle(*numbers[-2:])
        a, b = map(shown, first)
        match kind:
            case "area":
                return number(first.area, f"I did {a} × {b}, like the formula says.")
            case "perimeter":
                return number(first.perimeter, f"I added up {a} + {b} + {a} + {b}.")
            case "both":
                says = f"The area is {shown(first.area)} and the perimeter is {shown(first.perimeter)}."
                return statement(says, f"I did {a} × {b}, and then {a} + {b} + {a} + {b}.")
            case "side-from-area":
                return number(first.a / first.b, f"I did {a} ÷ {b}.")
            case "side-from-perimeter":
                return number(first.a / 2 - first.b, f"I halved {a} and took away {b}.")
            case "times-area":
                return _times(belief, first, second)
            case "gap-area":
                judged = _compare(belief, "bigger", "area", first, second)
                # A learner who has been told to find the difference has to work both out, unless they see none.
                if judged.claim == "They are the same":
                    return judged
                return difference(first.area, second.area)
            case "gap-perimeter":
                return difference(first.perimeter, second.perimeter)
            case "each-area" | "each-perimeter":
                one, other = (shown(getattr(each, kind[5:])) for each in (first, second))
                return statement(f"The {first} is {one}, and the {second} is {other}.", "I used the formula for each.")
            case "same-both":
                round_, inside = (_compare(belief, "bigger", each, first, second) for each in ("perimeter", "area"))
                return statement(f"{round_.says} {inside.says}", inside.working)
        word, measure = kind.split("-")
        return _compare(belief, word, measure, *map(Rectangle, numbers[::2], numbers[1::2]))

    def opening(self, random: Random) -> Probe:
        width, length = random.randint(2, 4), random.randint(5, 6)
        pair = random.sample([(width, length), (width + random.randint(1, 2), length + random.randint(2, 3))], 2)
        return ask("bigger-area", *(str(side) for shape in pair for side in shape))

    def probes(self, random: Random) -> Iterator[Probe]:
        yield ask("bigger-area", *same_fence(random))
        yield ask("scale-area", str(random.randint(2, 3)), str(random.randint(2, 3)), str(random.randint(4, 5)))
        yield ask("best", str(4 * random.randint(4, 9)))

    def transfer(self, random: Random) -> Iterator[Posed]:
        for story in (
            "One rabbit run is {0} by {1} metres and another is {2} by {3}. Which gives the rabbit more grass?",
            "One tray of flapjack is {0} by {1} inches and another is {2} by {3}. They are equally thick. "
            "Which is more to eat?",
            "Two stages need painting. One is {0} by {1} metres and the other is {2} by {3}. Which takes more paint?",
        ):
            sides = same_fence(random)
            choices = (" by ".join(sides[:2]), " by ".join(sides[2:]), "They are the same")
            yield Posed(text=story.format(*sides), probe=ask("bigger-area", *sides), choices=choices)
        for story in (
            "A patio takes {1} slabs. Another is {0} times as long and {0} times as wide. How many slabs does it take?",
            "A picture uses {1} beads. A copy is {0} times as tall and {0} times as wide. "
            "How many beads fill the copy?",
            "A lawn needs {1} cups of seed. A park lawn is {0} times as long and {0} times as wide. "
            "How many cups does it need?",
        ):
            given = str(random.randint(2, 3)), str(random.choice((6, 8, 10, 12, 20)))
            yield Posed(text=story.format(*given), probe=ask("scale-area", *given))


RULES = Measuring()
