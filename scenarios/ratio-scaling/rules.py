"""Four ways to scale a ratio, all of which work when equal parts are doubled."""

import math
from collections.abc import Iterator
from fractions import Fraction
from random import Random

from core.catalog.numbers import decimal_text, fraction_text, numbers_in, value
from core.diagnose.arithmetic import unsure
from core.diagnose.rules import Answer, Posed, Probe, Question, Rules, written

from .amounts import ask
from .reading import MIX, read_ratio

ADDING, DOUBLING, LEFTOVERS = "ratio-by-adding", "scaling-is-doubling", "build-up-then-add"
WORDINGS = {
    "mix": MIX,
    "second": "What is the missing number in {0}:{1} = {2}:?",
    "first": "What is the missing number in {0}:{1} = ?:{2}?",
    "same": "Are {0}:{1} and {2}:{3} the same ratio?",
    "stronger": "Which mix is stronger, {0}:{1} or {2}:{3}? (Flavour comes before the colon.)",
    "weaker": "Which mix is weaker, {0}:{1} or {2}:{3}? (Flavour comes before the colon.)",
    "bigger": "Which ratio is bigger, {0}:{1} or {2}:{3}?",
    "smaller": "Which ratio is smaller, {0}:{1} or {2}:{3}?",
    "better value": "Which is better value, {0} for ${1} or {2} for ${3}?",
    "extra": "In {0}:{1}, the first part goes up to {2}. How much must be added to the second?",
    "share": "Share {2} in the ratio {0}:{1}.",
    "whole": "In {0}:{1}, what fraction of the total are the parts?",
    "factor": "What is the scale factor from {0}:{1} to {2}:{3}?",
    "meaning": "What does {0}:{1} mean?",
    "times": "What is {0}:{1} scaled by {2}?",
    "simplify": "Simplify the ratio {0}:{1}.",
    "another": "Give a ratio equivalent to {0}:{1}.",
}


def shown(number: Fraction) -> str:
    return decimal_text(number) if (number * 100).denominator == 1 else fraction_text(number, mixed=True)


def scale(belief: str, old: Fraction, partner: Fraction, new: Fraction) -> tuple[Fraction, str]:
    """What goes with `new`, if `partner` went with `old`, and the working."""
    a, b, c = shown(old), shown(partner), shown(new)
    if new == old:
        return partner, f"The {a} hasn't changed, so the {b} doesn't either."
    if belief == DOUBLING:
        if new > old:
            return (
                partner * 2,
                f"{c} is more than {a}, so it's the bigger batch. Two lots of {b} is {shown(partner * 2)}.",
            )
        return partner / 2, f"{c} is less than {a}, so it's the smaller batch. Half of {b} is {shown(partner / 2)}."
    batches, over = divmod(new, old)
    neat = not over or not old % new
    if belief == LEFTOVERS and batches and not neat:
        fits = f"{c} is {batches} lot{'s' * (batches > 1)} of {a}, with {shown(over)} over."
        return partner * batches + over, f"{fits} So I did {batches} × {b} and put the {shown(over)} on."
    if belief == ADDING or (belief == LEFTOVERS and not neat):
        step = shown(abs(new - old))
        move = f"up {step}, so I put {step} on" if new > old else f"down {step}, so I took {step} off"
        fits = f"{c} doesn't go into {a}. " * (belief == LEFTOVERS)
        return partner + new - old, f"{fits}From {a} to {c} is {move} the {b} as well."
    if new < old and neat:
        return partner * new / old, f"{a} ÷ {shown(old / new)} is {c}, so I did {b} ÷ {shown(old / new)} as well."
    return partner * new / old, f"{a} × {shown(new / old)} is {c}, so I did {b} × {shown(new / old)} as well."


def _missing(belief: str, old: Fraction, partner: Fraction, new: Fraction) -> Answer:
    result, working = scale(belief, old, partner, new)
    if result <= 0:
        return Answer(claim="None", says="I don't think it works. There'd be none left.", working=working)
    return Answer(claim=shown(result), says=f"It's {shown(result)}.", working=working)


def _compare(belief: str, probe: Probe) -> Answer:
    """The smaller mix is scaled to match the larger's first part, and then their second parts are compared."""
    a, b, c, d = map(value, probe.values)
    (old, partner), (new, actual) = sorted([(a, b), (c, d)])
    needed, working = scale(belief, old, partner, new)
    working += f" That makes {shown(new)}:{shown(needed)}, and the other is {shown(new)}:{shown(actual)}."
    if needed == actual:
        return Answer(claim="They are the same", says="They're the same.", working=working)
    if probe.kind == "same":
        return Answer(claim="They are different", says="They're different.", working=working)
    first_is_stronger = (needed < actual) == ((a, b) == (old, partner))
    first = first_is_stronger != (probe.kind in ("weaker", "smaller"))
    pair = probe.values[:2] if first else probe.values[2:]
    claim = written((" for $" if probe.kind == "better value" else ":").join(pair))
    return Answer(
        claim=claim, says=f"The {'first' if first else 'second'} one, {claim}, is {probe.kind}.", working=working
    )


def _matches(belief: str, values: tuple[str, ...]) -> Answer:
    judged = {
        written(f"{c}:{d}"): _compare(belief, ask("same", *values[:2], c, d))
        for c, d in zip(values[2::2], values[3::2], strict=True)
    }
    alike = [pair for pair, answer in judged.items() if answer.claim == "They are the same"]
    claim = " and ".join(alike) or "None of them"
    return Answer(claim=claim, says=f"{claim}.", working=judged[(alike or list(judged))[0]].working)


def _factor(belief: str, a: Fraction, b: Fraction, c: Fraction, d: Fraction) -> Answer:
    needed, working = scale(belief, a, b, c)
    if needed != d:
        says = "There isn't one. They aren't the same ratio."
    elif c / a == d / b:
        says = f"You multiply both by {shown(c / a)}."
    elif belief == DOUBLING:
        says = f"You multiply by {shown(d / b)}."
    elif belief == LEFTOVERS and c > 2 * a:
        says = f"You multiply both by {c // a}, then add {shown(c % a)}."
    else:
        says = f"You {'add' if c > a else 'take off'} {shown(abs(c - a))} each."
    return Answer(claim=says, says=says, working=working)


def _share(belief: str, a: Fraction, b: Fraction, total: Fraction) -> Answer:
    """One batch makes a + b, and each belief scales that up to the total in its own way."""
    batch, factor = a + b, total / (a + b)
    whole = 1 if belief == ADDING else max(int(factor), 1)
    if belief == DOUBLING and factor != 1:
        factor = Fraction(2) if factor > 1 else Fraction(1, 2)
        parts, how = (a * factor, b * factor), "I doubled both" if factor > 1 else "I halved both"
    elif belief == ADDING or (belief == LEFTOVERS and total % batch and batch % total):
        over = (total - whole * batch) / 2
        parts = a * whole + over, b * whole + over
        lots = f"did {whole} lots and " * (whole > 1)
        how = f"I {lots}{'put' if over >= 0 else 'took'} {shown(abs(over))} {'on' if over >= 0 else 'off'} each"
    else:
        parts, how = (a * factor, b * factor), f"I timesed both by {shown(factor)}"
    working = f"{shown(a)} and {shown(b)} make {shown(batch)}. For {shown(total)}, {how}."
    if min(parts) <= 0:
        return Answer(claim="None", says="I don't think it works. There'd be none left.", working=working)
    claim = " and ".join(map(shown, parts))
    return Answer(claim=claim, says=f"It's {claim}.", working=working)


def _simplest(belief: str, a: Fraction, b: Fraction) -> tuple[Fraction, Fraction, str]:
    if belief == ADDING and min(a, b) > 1:
        step = min(a, b) - 1
        return a - step, b - step, f"I took {shown(step)} off each, to get as low as it goes."
    common = Fraction(math.gcd(a.numerator, b.numerator), math.lcm(a.denominator, b.denominator))
    if belief == DOUBLING:
        twos = common.numerator & -common.numerator
        working = "I halved them both for as long as they'd halve." if twos > 1 else "They won't both halve."
        return a / twos, b / twos, working
    return a / common, b / common, f"I divided both by {shown(common)}." if common != 1 else "It won't go any lower."


class Scaling(Rules):
    def read(self, question: Question) -> Probe | None:
        probe = read_ratio(question)
        if probe and question.has(r"\b(?:why|explain|how did you)\b"):
            # The opening is a story, and a question about it may be put without the story.
            return question.opening if probe.values[:3] == question.opening.values else probe
        return probe

    def wording(self, probe: Probe) -> str:
        if probe.kind == "matches":
            first, *rest = (written(f"{a}:{b}") for a, b in zip(probe.values[::2], probe.values[1::2], strict=True))
            return f"Which is the same ratio as {first}, out of {', '.join(rest)}?"
        return WORDINGS[probe.kind].format(*map(written, probe.values))

    def answer(self, belief: str, probe: Probe) -> Answer:
        a, b, *rest = numbers = [value(each) for each in numbers_in(" ; ".join(probe.values))]
        if min(numbers) <= 0:
            return unsure("I don't think you can have a ratio with none of something.")
        if probe.kind in ("factor", "share"):
            return (_factor if probe.kind == "factor" else _share)(belief, *numbers)
        if probe.kind == "matches":
            return _matches(belief, probe.values)
        if probe.kind == "whole":
            first, second = (fraction_text(each / (a + b)) for each in (a, b))
            says = f"It's {shown(a + b)} altogether, so {first} is the first thing and {second} is the second."
            return Answer(claim=says, says=says, working=f"I added {shown(a)} and {shown(b)}.")
        if len(numbers) == 4:
            return _compare(belief, probe)
        if probe.kind in ("mix", "second", "first"):
            return _missing(belief, *((b, a) if probe.kind == "first" else (a, b)), rest[0])
        if probe.kind == "extra":
            result, working = scale(belief, a, b, rest[0])
            if result <= b:
                return unsure("I don't think you'd add any.")
            return Answer(
                claim=shown(result - b),
                says=f"It's {shown(result - b)} more, to make {shown(result)}.",
                working=working,
            )
        if probe.kind == "meaning":
            says = f"It's {shown(a)}:{shown(b)}, so {shown(a)} of the first thing to {shown(b)} of the second."
            return Answer(claim=says, says=says, working="You read the colon as “to”.")
        if probe.kind == "times":
            a, b, working = a * rest[0], b * rest[0], f"You told me to times it by {shown(rest[0])}, so I did both."
        elif probe.kind == "simplify":
            a, b, working = _simplest(belief, a, b)
        else:
            new = a + 1 if belief == ADDING else a * 2
            a, (b, working) = new, scale(belief, a, b, new)
        claim = f"{shown(a)}:{shown(b)}"
        return Answer(claim=claim, says=f"It's {claim}.", working=working)

    def opening(self, random: Random) -> Probe:
        cups = random.randint(2, 9)
        return ask("mix", str(cups), str(cups), str(2 * cups))

    def probes(self, random: Random) -> Iterator[Probe]:
        a, b = random.choice(((2, 3), (2, 5), (3, 4), (3, 5), (4, 5)))
        yield ask("mix", str(a), str(b), str(a * random.randint(3, 5)))
        yield ask("mix", *map(str, awkward(random)))
        yield ask("same", str(a), str(b), str(a + 1), str(b + 1))

    def transfer(self, random: Random) -> Iterator[Posed]:
        stories = (
            "A photo is {0} cm wide and {1} cm tall. It is enlarged to {2} cm wide. How many cm tall is it now?",
            "A snail crawls steadily, and in {0} minutes goes {1} cm. How many cm does it go in {2} minutes?",
            "At a stall, {0} stickers cost {1} coins. How many coins do {2} stickers cost?",
            "A post {0} m tall casts a shadow {1} m long. "
            "How many metres long is the shadow of a {2} m tree beside it?",
            "A small gear turns {1} times while a big one turns {0} times. "
            "How often does it turn while the big one turns {2} times?",
            "On a map, {0} cm stands for {1} km. How many km does {2} cm stand for?",
        )
        for story in stories:
            numbers = [str(each) for each in awkward(random)]
            yield Posed(text=story.format(*numbers), probe=ask("second", *numbers))


def awkward(random: Random) -> tuple[int, int, int]:
    """Two and a half or three and a half batches, with a whole answer."""
    a, b = random.choice(((4, 6), (4, 10), (6, 8), (6, 10), (8, 12), (4, 14)))
    return a, b, a * random.choice((5, 7)) // 2


RULES = Scaling()
