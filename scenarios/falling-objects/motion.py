"""What each belief predicts about a fall, wherever it expects things to fall at all."""

import math

from core.catalog.numbers import value
from core.diagnose.arithmetic import unsure
from core.diagnose.rules import Answer, written

from .things import Thing, thing, time_in_air

HEAVY, NEEDS_AIR, STEADY = "heavier-falls-faster", "gravity-needs-air", "falls-at-steady-speed"
METRES = {"m": 1, "cm": 0.01, "km": 1000, "ft": 0.3048, "inch": 0.0254}
ARMS_LENGTH = "2 m"
# Someone who is watching sees a winner once the times differ by this ratio, or by this many seconds.
TOO_CLOSE, PLAIN_GAP = 1.05, 0.15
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


def _time(belief: str, where: str, description: str, height: str) -> float:
    """Good for putting landings in order."""
    falling, drop, g = thing(description), metres(height), 1.6 if where == "moon" else 9.8
    if belief == HEAVY:
        return math.sqrt(2 * drop / g) / falling.kg
    return time_in_air(falling, drop, g) if where == "air" else math.sqrt(2 * drop / g)


def _lead(first: float, second: float) -> float:
    seen = max(first, second) > TOO_CLOSE * min(first, second) or abs(first - second) > PLAIN_GAP
    return (second - first) * seen


def staggered(belief: str, where: str, a: str, b: str, *heights: str) -> Answer:
    lead = _lead(_time(belief, where, a, heights[0]), _time(belief, where, b, heights[1]))
    says = f"The {written(a if lead > 0 else b)} lands first." if lead else "They land at about the same time."
    counts = "what each one weighs" if belief == HEAVY else "how much the air holds it back" * (where == "air")
    return Answer(claim=says, says=says, working=f"I went by how far each has to go{f', and {counts}' * bool(counts)}.")


def landing_order(belief: str, where: str, things: list[str], height: str = ARMS_LENGTH) -> Answer:
    first, second, third = sorted(things, key=lambda each: _time(belief, where, each, height))
    early, late = (race_between(belief, where, *pair, height) for pair in ((first, second), (second, third)))
    ties = ["together" in race.claim for race in (early, late)]
    if all(ties):
        return Answer(claim="All together", says="They all land at about the same time.", working=early.working)
    # Things that tie are named in the question's order, so that the wording does not tell who is speaking.
    groups = (
        [[first, second], [third]]
        if ties[0]
        else [[first], [second, third]]
        if ties[1]
        else [[first], [second], [third]]
    )
    named = (" and ".join(f"the {written(each)}" for each in things if each in group) for group in groups)
    says = f"First {', then '.join(named)}."
    working = (
        "More weight pulls a thing down sooner." if belief == HEAVY else "The air holds some back more than others."
    )
    return Answer(claim=says, says=says, working=working)


def race_between(belief: str, where: str, a: str, b: str, height: str = ARMS_LENGTH) -> Answer:
    first, second = thing(a), thing(b)
    if belief == HEAVY:
        lead = math.log(first.kg / second.kg)
        working = "It has more weight pulling it down." if lead else "They weigh the same, so neither gets ahead."
    elif where == "air":
        lead = _lead(_time(belief, where, a, height), _time(belief, where, b, height))
        working = "The air holds the other one back more, for its weight."
        working = working if lead else "The air makes hardly any difference between those two over that drop."
    else:
        lead, working = 0, "With no air in the way, what they weigh makes no difference."
    if not lead:
        says = f"They land at {'about ' * (where == 'air')}the same time."
        return Answer(claim="They land together", says=says, working=working)
    winner = written(a if lead > 0 else b)
    return Answer(claim=f"The {winner}", says=f"The {winner} lands first.", working=working)


def compared(belief: str, kind: str, where: str, a: str, b: str) -> Answer:
    if kind == "acceleration":
        race = race_between(belief, where, a, b)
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


def from_heights(belief: str, kind: str, heights: list[str]) -> Answer:
    lower, higher = sorted(heights, key=metres)
    if metres(lower) == metres(higher):
        return Answer(claim="The same", says="They're the same.", working="It's the same drop.")
    says, working = f"The one from {written(lower)} lands first", "It has less far to go."
    if kind == "impact" and belief == STEADY:
        says, working = f"{says}, but they hit at the same speed", "They both just go at falling speed."
    elif kind == "impact":
        says, working = f"{says}, but the one from {written(higher)} hits faster", "It has longer to pick up speed."
    return Answer(claim=says, says=f"{says}.", working=working)


def scaled(belief: str, by_mass: bool, factor: float, time: str | None) -> Answer:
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


def further(belief: str, height: str, factor: float) -> Answer:
    amount, unit = height.split()
    far = f"{rounded(float(value(amount)) * factor ** (1 if belief == STEADY else 2))} {unit}"
    how = "it goes just as far in each second" if belief == STEADY else "it speeds up, so I squared that"
    return Answer(
        claim=far, says=f"It falls about {far}.", working=f"It has {rounded(factor)} times as long, and {how}."
    )


def faster(belief: str, speed: str, factor: float) -> Answer:
    """The speed, when the time is multiplied."""
    claim = f"{rounded(float(value(speed)) * (1 if belief == STEADY else factor))} m/s"
    gained = f"It has {rounded(factor)} times as long, and it gains the same speed each second."
    working = "Once it's going, it just keeps the same speed." if belief == STEADY else gained
    return Answer(claim=claim, says=f"It's about {claim}.", working=working)


def from_rest(belief: str, kind: str, where: str, falling: Thing, amount: str) -> Answer:
    g = 1.6 if where == "moon" else 9.8
    drop = metres(amount) if kind == "time" else g * float(value(amount)) ** 2 / 2
    if where == "air" and time_in_air(falling, drop, g) > 1.1 * math.sqrt(2 * drop / g):
        return unsure("The air would matter for that, and I don't know how to work it in.")
    if belief == HEAVY and not falling.weighed and not 0.25 <= falling.kg <= 4:
        return unsure("I'd need to know what it weighs to work that out.")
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
        far = rounded(g / 2 * float(value(amount)) if belief == STEADY else drop * boost)
        working = steady if belief == STEADY else f"I did half of {g}, times the time squared.{extra}"
        return Answer(claim=f"{far} m", says=f"It falls about {far} m.", working=working)
    speed = g / 2 if belief == STEADY else g * float(value(amount)) * boost
    working = steady if belief == STEADY else f"It gains {g} m/s each second.{extra}"
    return Answer(claim=f"{rounded(speed)} m/s", says=f"It's about {rounded(speed)} m/s.", working=working)
