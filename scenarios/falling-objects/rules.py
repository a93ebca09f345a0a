"""Four accounts of falling, all of which say that a brick beats a feather to the classroom floor."""

from collections.abc import Iterator
from random import Random

from core.catalog.numbers import numbers_in, value
from core.diagnose.arithmetic import unsure
from core.diagnose.rules import Answer, Posed, Probe, Question, Rules, written

from .motion import (
    NEEDS_AIR,
    compared,
    faster,
    from_heights,
    from_rest,
    further,
    landing_order,
    metres,
    one,
    race_between,
    scaled,
    staggered,
)
from .reading import ask, read_fall
from .things import thing

SETTINGS = {"air": "In air", "ideal": "Ignoring air resistance", "vacuum": "In a vacuum", "moon": "On the Moon"}
DENSE = ("brick", "hammer", "rock", "bowling ball", "book", "baseball")
FLUTTERING = ("feather", "leaf", "tissue", "flat sheet of paper")

WORDINGS = {
    "race": "{0} and {1} are dropped together. Which lands first?",
    "reason": "{0} and {1} are dropped together. What happens, and for what reason?",
    "staggered": "{0} and {1} are dropped together, from {2} and {3} respectively. Which lands first?",
    "order": "{0}, {1} and {2} are dropped together. In what order do they land?",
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
    "new-speed": "a dropped ball is going at {0} m/s after {1} s. How fast is it going after {2} s?",
    "times-mass": "a ball falls to the ground{1}. How long does a ball {0} as heavy take?",
    "times-height": "a ball falls to the ground{1}. How long does it take from {0} as high?",
}
FLOATS = "There's no air to press things down, so they just stay where you let go."


class Falling(Rules):
    """A probe's first value is its setting."""

    def read(self, question: Question) -> Probe | None:
        return read_fall(question)

    def wording(self, probe: Probe) -> str:
        where, *values = map(written, probe.values)
        text = WORDINGS[probe.kind]
        if probe.kind.startswith("times"):
            values = ["half" if values[0] == "1/2" else f"{values[0]} times", f" in {values[-1]} s" * (len(values) - 1)]
        elif probe.kind == "order":
            values[:3] = map(one, values[:3])
            text = text.replace("together.", "together from {3}.") if len(values) == 4 else text
        elif probe.kind in ("race", "reason", "staggered", "pull", "weight", "acceleration"):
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
        if belief == NEEDS_AIR and where in ("vacuum", "moon"):
            if kind in ("pull", "weight"):
                return Answer(claim="Neither", says="Neither. Nothing pulls on them there.", working=FLOATS)
            if kind == "order":
                return Answer(claim="None lands", says="None of them lands. They just float.", working=FLOATS)
            several = kind in ("race", "staggered", "heights", "impact", "acceleration")
            says = "Neither lands. They just float." if several else "It doesn't fall. It just floats."
            return Answer(claim="Neither lands" if several else "It floats", says=says, working=FLOATS)
        match kind:
            case "race":
                return race_between(belief, where, *values)
            case "staggered":
                return staggered(belief, where, *values)
            case "order":
                return landing_order(belief, where, values[:3], *values[3:])
            case "pull" | "weight" | "acceleration":
                return compared(belief, kind, where, *values)
            case "drop":
                # Something that flutters on Earth may well get down sooner on the Moon.
                slower = where == "moon" and thing(values[0]).terminal > 5
                says = f"It falls to the ground{', more slowly than on Earth' * slower}."
                return Answer(claim="It falls", says=says, working="Gravity pulls it down.")
            case "heights" | "impact":
                return from_heights(belief, kind, values)
            case "time" | "speed" | "distance":
                return from_rest(belief, kind, where, thing(values[0]), values[1])
            case "new-mass":
                return scaled(belief, True, thing(f"{values[2]} ball").kg / thing(f"{values[0]} ball").kg, values[1])
            case "new-time":
                return further(belief, values[0], float(value(values[2]) / value(values[1])))
            case "new-speed":
                return faster(belief, values[0], float(value(values[2]) / value(values[1])))
            case "new-height":
                return scaled(belief, False, metres(values[2]) / metres(values[0]), values[1])
        return scaled(belief, kind == "times-mass", float(value(values[0])), values[1] if values[1:] else None)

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
