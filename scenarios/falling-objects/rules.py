"""Four accounts of falling, all of which say that a brick beats a feather to the classroom floor."""

import math
from collections.abc import Iterator
from random import Random

from core.catalog.numbers import numbers_in, value
from core.diagnose.arithmetic import unsure
from core.diagnose.rules import Answer, Posed, Probe, Question, Rules, written

from .reading import ask, read_fall
from .things import Thing, thing, time_in_air

HEAVY, NEEDS_AIR, STEADY = "heavier-falls-faster", "gravity-needs-air", "falls-at-steady-speed"
SETTINGS = {"air": "In air", "ideal": "Ignoring air resistance", "vacuum": "In a vacuum", "moon": "On the Moon"}
METRES = {"m": 1, "cm": 0.01, "km": 1000, "ft": 0.3048}
ARMS_LENGTH = "2 m"
# Times within this ratio look the same to someone who is watching.
TOO_CLOSE = 1.05
DENSE = ("brick", "hammer", "rock", "bowling ball", "book", "baseball")
FLUTTERING = ("feather", "leaf", "tissue", "flat sheet of paper")

WORDINGS = {
    "race": "{0} and {1} are dropped together. Which lands first?",
    "reason": "{0} and {1} are dropped together. What happens, and for what reason?",
    "pull": "which does gravity pull harder: {0} or {1}?",
    "weight": "which weighs more: {0} or {1}?",
    "acceleration": "which has the greater acceleration as it falls: {0} or {1}?",
    "drop": "what happens when you let go of {0}?",
    "time": "how long does {0} take to fall {1}?",
    "speed": "how fast is {0} falling after {1} s?",
    "distance": "how far does {0} fall in {1} s?",
    "impact": "identical balls are dropped from {0} and {1}. Which is going faster when it lands?",
    "heights": "identical balls are dropped together from {0} and {1}. Which lands first?",
    "new-mass": "a {0} ball falls to the ground in {1} s. How long does a {2} ball take from the same height?",
    "new-height": "a ball falls {0} from rest in {1} s. How long does it take to fall {2}?",
    "new-time": "a ball falls {0} from rest in {1} s. How far does it fall in {2} s?",
    "times-mass": "a ball falls to the ground{1}. How long does a ball {0} as heavy take?",
    "times-height": "a ball falls to the ground{1}. How long does it take from {0} as high?",
}
FLOATS = "There's no air to press things down, so they just stay where you let go."
SAME_PULL = "More mass gets pulled harder, but it's harder to get going too, so that cancels out."


def metres(height: str) -> float:
    amount, unit = height.split()
    return float(value(amount)) * METRES[unit]


def rounded(number: float) -> str:
    return f"{float(f'{number:.2g}' if number < 1 else f'{number:.1f}'):f}".rstrip("0").rstrip(".")


def one(description: str) -> str:
    vowel = description[0] in "aeiou8" or description.split()[0] in ("11", "18")
    return f"{'an' if vowel else 'a'} {description}"


def seconds(time: float, working: str) -> Answer:
    claim = f"{rounded(time)} s"
    return Answer(claim=claim, says=f"It takes about {rounded(time)} second{'s' * (claim != '1 s')}.", working=working)


def _race(belief: str, where: str, a: str, b: str, height: str = ARMS_LENGTH) -> Answer:
    first, second = thing(a), thing(b)
    if belief == HEAVY:
        lead = math.log(first.kg / second.kg)
        working = "It has more weight pulling it down." if lead else "They weigh the same, so neither gets ahead."
    elif where == "air":
        lead = math.log(time_in_air(second, metres(height), 9.8) / time_in_air(first, metres(height), 9.8))
        lead *= abs(lead) > math.log(TOO_CLOSE)
        working = "The air holds the other one back more, for its weight."
        working = working if lead else "The air makes hardly any difference between those two over that drop."
    else:
        lead, working = 0, "With no air in the way, what they weigh makes no difference."
    if not lead:
        says = f"They land at {'about ' * (where == 'air')}the same time."
        return Answer(claim="They land together", says=says, working=working)
    winner = written(a if lead > 0 else b)
    return Answer(claim=f"The {winner}", says=f"The {winner} lands first.", working=working)


def _compare(belief: str, kind: str, where: str, a: str, b: str) -> Answer:
    if kind == "acceleration":
        race = _race(belief, where, a, b)
        if belief == STEADY:
            working = "Once they're going, they just keep the same speed."
            return Answer(claim="Neither", says="Neither of them speeds up on the way down.", working=working)
        says = "They have the same acceleration." if "together" in race.claim else f"{race.claim} speeds up more."
        return Answer(claim=race.claim, says=says, working=race.working)
    if thing(a).kg == thing(b).kg:
        return Answer(claim="The same", says="They're the same.", working="They have the same mass.")
    heavier = written(max(a, b, key=lambda each: thing(each).kg))
    says = f"Gravity pulls harder on the {heavier}." if kind == "pull" else f"The {heavier} weighs more."
    return Answer(claim=f"The {heavier}", says=says, working="There's more mass in it.")


def _heights(belief: str, kind: str, heights: list[str]) -> Answer:
    lower, higher = sorted(heights, key=metres)
    if metres(lower) == metres(higher):
        return Answer(claim="The same", says="They're the same.", working="It's the same drop.")
    says, working = f"The one from {written(lower)} lands first", "It has less far to go."
    if kind == "impact" and belief == STEADY:
        says, working = f"{says}, but they hit at the same speed", "They both just go at falling speed."
    elif kind == "impact":
        says, working = f"{says}, but the one from {written(higher)} hits faster", "It has longer to pick up speed."
    return Answer(claim=says, says=f"{says}.", working=working)


def _scaled(belief: str, by_mass: bool, factor: float, time: str | None) -> Answer:
    """The time of a fall, when the mass or the height is multiplied."""
    times = rounded(factor)
    if by_mass and belief == HEAVY:
        change, working = 1 / factor, f"It has {times} times the weight pulling it, so I divided the time by {times}."
    elif by_mass:
        change, working = 1, SAME_PULL if belief != STEADY else "It's the same drop, and they go down side by side."
    elif belief == STEADY:
        change, working = factor, f"It's {times} times as far, and each metre takes as long as the last."
    else:
        change = math.sqrt(factor)
        working = f"It's {times} times as far, but it speeds up as it goes, so I used the square root of {times}."
    if time is None:
        claim = "The same time" if change == 1 else f"About {rounded(change)} times as long"
        return Answer(claim=claim, says=f"It takes {claim.lower()}.", working=working)
    answer = seconds(float(value(time)) * change, working)
    return answer.model_copy(update={"says": f"{answer.says} That's the same as before."}) if change == 1 else answer


def _further(belief: str, height: str, factor: float) -> Answer:
    amount, unit = height.split()
    far = f"{rounded(float(value(amount)) * factor ** (1 if belief == STEADY else 2))} {unit}"
    how = "it goes just as far in each second" if belief == STEADY else "it speeds up, so I squared that"
    return Answer(
        claim=far, says=f"It falls about {far}.", working=f"It has {rounded(factor)} times as long, and {how}."
    )


def _from_rest(belief: str, kind: str, where: str, falling: Thing, amount: str) -> Answer:
    g = 1.6 if where == "moon" else 9.8
    drop = metres(amount) if kind == "time" else g * float(value(amount)) ** 2 / 2
    if where == "air" and time_in_air(falling, drop, g) > 1.1 * math.sqrt(2 * drop / g):
        return unsure("The air would matter for that, and I don't know how to work it in.")
    boost = falling.kg if belief == HEAVY and falling.weighed else 1
    extra = f" That's for 1 kg, and this has {rounded(boost)} times the pull." * (boost != 1)
    steady = f"Things drop {g / 2} m in a second there, so that's {g / 2} m every second."
    if kind == "time":
        if belief == STEADY:
            return seconds(drop / (g / 2), steady)
        return seconds(
            math.sqrt(2 * drop / g) / boost, f"I doubled the height, divided by {g} and square-rooted.{extra}"
        )
    if kind == "distance":
        far = rounded(g / 2 * float(value(amount)) if belief == STEADY else drop * boost**2)
        working = steady if belief == STEADY else f"I did half of {g}, times the time squared.{extra}"
        return Answer(claim=f"{far} m", says=f"It falls about {far} m.", working=working)
    speed = g / 2 if belief == STEADY else g * float(value(amount)) * boost
    working = steady if belief == STEADY else f"It gains {g} m/s each second.{extra}"
    return Answer(claim=f"{rounded(speed)} m/s", says=f"It's about {rounded(speed)} m/s.", working=working)


class Falling(Rules):
    """A probe's first value is its setting."""

    def read(self, question: Question) -> Probe | None:
        return read_fall(question)

    def wording(self, probe: Probe) -> str:
        where, *values = map(written, probe.values)
        text = WORDINGS[probe.kind]
        if probe.kind.startswith("times"):
            values = ["half" if values[0] == "1/2" else f"{values[0]} times", f" in {values[-1]} s" * (len(values) - 1)]
        elif probe.kind in ("race", "reason", "pull", "weight", "acceleration"):
            values[:2] = one(values[0]), f"an identical {values[1]}" if values[0] == values[1] else one(values[1])
            text = text.replace("together.", "together from {2}.") if len(values) == 3 else text
        elif probe.kind in ("drop", "time", "speed", "distance"):
            values[0] = one(values[0])
        return f"{SETTINGS[where]}, {text.format(*values)}"

    def answer(self, belief: str, probe: Probe) -> Answer:
        kind, (where, *values) = probe.kind, probe.values
        if any(value(number) <= 0 for each in values for number in numbers_in(each)):
            return unsure("I don't think that can be zero or less.")
        if kind == "reason":
            race = self.answer(belief, ask("race", *probe.values))
            return Answer(claim=f"{race.says} {race.working}", says=f"{race.says} {race.working}", working=race.working)
        if belief == NEEDS_AIR and where in ("vacuum", "moon") and kind != "weight":
            if kind == "pull":
                return Answer(claim="Neither", says="Neither. Nothing pulls on them there.", working=FLOATS)
            several = kind in ("race", "heights", "impact", "acceleration")
            says = "Neither lands. They just float." if several else "It doesn't fall. It just floats."
            return Answer(claim="Neither lands" if several else "It floats", says=says, working=FLOATS)
        match kind:
            case "race":
                return _race(belief, where, *values)
            case "pull" | "weight" | "acceleration":
                return _compare(belief, kind, where, *values)
            case "drop":
                # Something that flutters on Earth may well get down sooner on the Moon.
                slower = where == "moon" and thing(values[0]).terminal > 5
                says = f"It falls to the ground{', more slowly than on Earth' * slower}."
                return Answer(claim="It falls", says=says, working="Gravity pulls it down.")
            case "heights" | "impact":
                return _heights(belief, kind, values)
            case "time" | "speed" | "distance":
                return _from_rest(belief, kind, where, thing(values[0]), values[1])
            case "new-mass":
                return _scaled(belief, True, thing(f"{values[2]} ball").kg / thing(f"{values[0]} ball").kg, values[1])
            case "new-time":
                return _further(belief, values[0], float(value(values[2]) / value(values[1])))
            case "new-height":
                return _scaled(belief, False, metres(values[2]) / metres(values[0]), values[1])
        return _scaled(belief, kind == "times-mass", float(value(values[0])), values[1] if values[1:] else None)

    def opening(self, random: Random) -> Probe:
        pair = random.sample([random.choice(DENSE), random.choice(FLUTTERING)], 2)
        return ask("race", "air", *pair, f"{random.randint(2, 4)} m")

    def probes(self, random: Random) -> Iterator[Probe]:
        light, heavy = f"{random.randint(1, 3)} kg ball", f"{random.randint(5, 12)} kg ball"
        yield ask("race", random.choice(("moon", "vacuum")), light, heavy)
        yield ask("race", "air", heavy, light)
        yield ask("new-height", "ideal", "5 m", "1", f"{5 * random.randint(2, 4) ** 2} m")

    def transfer(self, random: Random) -> Iterator[Posed]:
        for where, story in (
            ("moon", "On the Moon, {0} and {1} slip off a lander's shelf at the same moment. Which lands first?"),
            ("vacuum", "A lab pumps all the air from a tall tank, then releases {0} and {1} in it. Which lands first?"),
            ("moon", "An astronaut on the Moon lets go of {0} and {1} from the same height. Which lands first?"),
        ):
            pair = [f"{random.randint(1, 4)} kg rock", f"{random.randint(6, 15)} kg rock"]
            random.shuffle(pair)
            choices = (*(f"The {each}" for each in pair), "They land together", "Neither lands")
            yield Posed(text=story.format(*map(one, pair)), probe=ask("race", where, *pair), choices=choices)
        for story in (
            "A drop ride falls freely for 5 m in its first second. How many seconds does it take to fall {0} in all?",
            "A stone dropped down a well falls 5 m in 1 second. Ignoring air, how many seconds does it take for {0}?",
        ):
            height = f"{5 * random.randint(2, 4) ** 2} m"
            yield Posed(text=story.format(height), probe=ask("new-height", "ideal", "5 m", "1", height))
        mass, time = random.choice((2, 4, 5)), random.randint(2, 4)
        yield Posed(
            text=(
                f"A 1 kg bolt falls from a crane in {time} seconds. Ignoring the air, "
                f"how many seconds would a {mass} kg bolt take?"
            ),
            probe=ask("new-mass", "ideal", "1 kg", str(time), f"{mass} kg"),
        )


RULES = Falling()
