"""Four accounts of falling, all of which say that a brick beats a feather to the classroom floor."""

import math

from core.diagnose.asked import Asked, amount, article, listed
from core.diagnose.probe import Answer, unsure
from core.diagnose.worlds.world import World

from .bodies import EARTH, Body, Place, bodies, metres, place_of, size

HEAVY, NEEDS_AIR, STEADY = "heavier-falls-faster", "gravity-needs-air", "falls-at-steady-speed"
# Someone who is watching sees a winner once the times differ by this ratio, or by this many seconds.
TOO_CLOSE, PLAIN_GAP = 1.05, 0.15
ONLY_JUST = 1.15
PICTURES = {
    HEAVY: "I'd draw arrows going down, with a longer one for anything heavier, so it's out in front.",
    STEADY: "I'd draw dots going down, one for each moment, with the same gap between them all.",
    "": "I'd draw dots going down, one for each moment, with the gaps getting bigger and bigger.",
}
Said = tuple[str, str, str]
"""The claim, how it is said, and the working."""


def rounded(number: float) -> str:
    return f"{float(f'{number:.2g}' if number < 1 else f'{number:.1f}'):.9f}".rstrip("0").rstrip(".")


def landings(belief: str, place: Place, drops: list[tuple[Body, float]]) -> list[list[str]]:
    """In order. Things that tie keep the question's order, so that the wording does not tell who is speaking."""
    times = [math.sqrt(drop) / each.kg if belief == HEAVY else each.time(drop, place) for each, drop in drops]
    groups: list[list[int]] = []
    for at in sorted(range(len(drops)), key=times.__getitem__):
        lead = times[groups[-1][0]] if groups else 0
        if times[at] > lead * (1.001 if belief == HEAVY else TOO_CLOSE) or times[at] - lead > PLAIN_GAP:
            groups.append([])
        groups[-1].append(at)
    return [[f"the {drops[at][0].name}" for at in sorted(group)] for group in groups]


def race(belief: str, asked: Asked, place: Place) -> Said:
    things = bodies(asked)
    drops = [(each, metres(asked)) for each in things]
    if staggered := asked.kind == "staggered":
        named = [
            each._replace(name=f"{each.name} from {origin(asked, which)}")
            for each, which in zip(things, ("", "second_"), strict=True)
        ]
        drops = [(named[0], metres(asked)), (named[1], metres(asked, "second_"))]
    first, *later = landings(belief, place, drops)
    if staggered:
        working = "I went by how far each has to go" + (", and what each one weighs." if belief == HEAVY else ".")
    elif belief == HEAVY:
        working = "More weight pulls a thing down sooner." if later else "They weigh the same, so neither gets ahead."
    elif later:
        working = f"The air holds {later[-1][0]} back more, for its weight."
    else:
        air = "The air hardly slows them over that drop" if place.air else "There's no air to hold anything back"
        working = f"{air}, so they go down side by side."
    if not later:
        return "They land together", f"They land at {'about ' * bool(place.air)}the same time.", working
    if len(things) > 2:
        says = (
            f"First {', then '.join(' and '.join(each) + ' together' * (len(each) > 1) for each in (first, *later))}."
        )
        return says, says, working
    winner = f"T{first[0][1:]}"
    quick, slow = sorted(each.time(drop, place) for each, drop in drops)
    if belief != HEAVY and not staggered and slow < ONLY_JUST * quick:
        return f"{winner}, only just", f"They land almost together, with {first[0]} just ahead.", working
    return winner, f"{winner} lands first.", working


def compared(belief: str, asked: Asked, place: Place) -> Said:
    if asked.kind in ("acceleration", "impact"):
        ((winner, *_), *later), working = (
            landings(belief, place, [(each, metres(asked)) for each in bodies(asked)]),
            race(belief, asked, place)[2],
        )
        if asked.kind == "impact":
            says = f"T{winner[1:]} is going faster." if later else "They hit at about the same speed."
        elif belief == STEADY:
            says, working = (
                "Neither of them speeds up on the way down.",
                "Once they're going, they keep the same speed.",
            )
        else:
            says = f"T{winner[1:]} speeds up more." if later else "They speed up just the same."
        return says, says, working
    light, heavy = sorted(bodies(asked), key=lambda each: each.kg)
    if light.kg == heavy.kg:
        return "The same", "They're the same.", "They have the same mass."
    says = f"Gravity pulls harder on the {heavy.name}." if asked.kind == "pull" else f"The {heavy.name} weighs more."
    return f"The {heavy.name}", says, "There's more mass in it."


def from_heights(belief: str, asked: Asked) -> Said:
    if metres(asked) == metres(asked, "second_"):
        return "The same", "They hit at the same speed.", "It's the same drop."
    if belief == STEADY:
        return (
            "The same",
            "They hit at the same speed.",
            "One has further to go, but it's at falling speed all the way.",
        )
    higher = origin(asked, "second_" * (metres(asked, "second_") > metres(asked)))
    return f"From {higher}", f"The one from {higher} hits faster.", "It has longer to pick up speed."


def measured(number: float, unit: str, working: str) -> Said:
    text = rounded(number)
    said = {"s": f"It takes about {text} second{'s' * (text != '1')}.", "m/s": f"It's going at about {text} m/s."}
    return f"{text} {unit}", said.get(unit, f"It falls about {text} {unit}."), working


def scaled(belief: str, asked: Asked) -> Said:
    """One fall is given, and another is worked out from it."""
    changed = asked.kind.split("_")[1]
    given = "time" if changed in ("distance", "speed") else changed
    factor = (
        asked.entry("factor").facts["size"] if asked["factor"] else size(asked, f"new_{given}") / size(asked, given)
    )
    times, steady = rounded(factor), belief == STEADY
    if changed == "speed":
        how = "Once it's going, it keeps the same speed." if steady else "It gains the same speed every second."
        return measured(size(asked, "speed") * (1 if steady else factor), "m/s", how)
    if changed == "distance":
        how = "it goes just as far in each second" if steady else "it speeds up, so I squared that"
        unit = asked["height"].split()[-1]
        number = float(amount(asked["height"].removesuffix(f" {unit}")))
        return measured(number * factor ** (1 if steady else 2), unit, f"It has {times} times as long, and {how}.")
    if changed == "mass" and belief == HEAVY:
        change, working = 1 / factor, f"It has {times} times the weight pulling it, so I divided the time by {times}."
    elif changed == "mass":
        change, working = 1, "It's the same drop, and they'd go down side by side."
    elif steady:
        change, working = factor, f"It's {times} times as far, and each metre takes as long as the last."
    else:
        change = math.sqrt(factor)
        working = f"It's {times} times as far, but it speeds up as it goes, so I used the square root of {times}."
    if asked["time"]:
        return measured(size(asked, "time") * change, "s", working)
    claim = {1: "Just as long", 0.5: "Half as long", 2: "Twice as long"}.get(
        change, f"About {rounded(change)} times as long"
    )
    return claim, f"It takes {claim.lower()}.", working


def from_rest(belief: str, asked: Asked, place: Place, thing: Body) -> Said:
    g, boost = place.g, thing.kg if belief == HEAVY and thing.weighed else 1
    extra = f" That's for 1 kg, and this has {rounded(boost)} times the pull." * (boost != 1)
    steady = f"Things drop {g / 2} m in a second there, so that's {g / 2} m every second."
    if not asked["time"]:
        how = f"I doubled the {rounded(metres(asked))} m, divided by {g} and square-rooted.{extra}"
        time = 2 * metres(asked) / g
        return measured(time, "s", steady) if belief == STEADY else measured(math.sqrt(time) / boost, "s", how)
    time, unit = size(asked, "time"), "m/s" if asked.kind == "speed" else "m"
    if belief == STEADY:
        return measured(g / 2 * (time if unit == "m" else 1), unit, steady)
    if unit == "m":
        return measured(g * time**2 / 2 * boost, unit, f"I did half of {g}, times the time squared.{extra}")
    return measured(g * time * boost, unit, f"It gains {g} m/s each second.{extra}")


def floating(asked: Asked, place: Place, several: bool) -> Answer:
    working = f"There's {'hardly any' if place.air else 'no'} air to press things down, so they stay where you let go."
    claim, says = ("It floats", "It doesn't fall. It just floats.")
    if asked.kind in ("pull", "weight"):
        claim, says = "Neither", "Neither. Nothing really pulls on them there."
    elif several:
        claim, says = "They float", "They don't land. They just float."
    return Answer(claim=claim, says=says, working=working, draws="I'd draw things just hanging there, with no arrows.")


def origin(asked: Asked, which: str = "") -> str:
    return asked[f"{which}height"] or (asked[f"{which}perch"] and article(asked[f"{which}perch"]))


class Falling(World):
    def wording(self, asked: Asked) -> str:
        names, place = [article(each.name) for each in bodies(asked)], place_of(asked).name
        return asked.filled(
            asked.declared.says,
            place=place[0].upper() + place[1:],
            first=listed(names) if asked.kind in ("order", "twins") else names[0],
            second=names[-1],
            height=origin(asked),
            perch=origin(asked),
            second_height=origin(asked, "second_"),
        )

    def offers(self, asked: Asked) -> dict[str, str]:
        """Two of one thing, or two bare masses, can be dropped again."""
        thing = asked["first"] or "ball"
        return ({"first": thing, "second": thing} if asked.kind in ("twins", "masses") else {}) | asked.probe.values

    def answer(self, belief: str, asked: Asked) -> Answer:
        place, (thing, *others) = place_of(asked), bodies(asked)
        if belief == NEEDS_AIR and place.seems_airless:
            return floating(asked, place, bool(others))
        if asked.kind in ("race", "twins", "masses", "order", "staggered"):
            said = race(belief, asked, place)
        elif others:
            said = from_heights(belief, asked) if asked.kind == "heights" else compared(belief, asked, place)
        elif asked.kind == "drop":
            # Something that flutters on Earth may well get down sooner on the Moon.
            slower = ", more slowly than on Earth" * (place.g < EARTH and thing.terminal > 5)
            said = "It falls", f"It falls to the ground{slower}.", "Gravity pulls it down."
        else:
            timed = asked.kind in ("speed", "distance")
            drop = (
                place.g * size(asked, "time") ** 2 / 2 if timed else metres(asked, "new_" * bool(asked["new_height"]))
            )
            if thing.time(drop, place) > 1.1 * math.sqrt(2 * drop / place.g):
                return unsure("The air would slow it down, and I don't know how to work that in.")
            worked = timed or asked.kind in ("time", "descent")
            said = from_rest(belief, asked, place, thing) if worked else scaled(belief, asked)
            if worked and place.air:
                said = said[0], f"{said[1][:-1]}, if I leave out the air.", said[2]
        draws = PICTURES.get(belief, PICTURES[""])
        if asked.kind == "race" and belief != HEAVY and said[0] != "They land together":
            draws = f"I'd draw t{said[0][1:].split(',')[0]} at the ground, and the air pushing up on the other one."
        return Answer(claim=said[0], says=said[1], working=said[2], draws=draws)


WORLD = Falling()
