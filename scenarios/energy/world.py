"""Kinetic and gravitational energy, and where energy goes. Gravity is 10 N/kg, as in school."""

from fractions import Fraction
from math import sqrt

from core.diagnose.asked import Asked
from core.diagnose.probe import Answer
from core.diagnose.worlds.world import World
from core.values import Refused

LINEAR, STEEPER, USED_UP = "energy-proportional-to-speed", "steeper-ramp-faster-finish", "energy-gets-used-up"
GRAVITY = 10
POWER = {LINEAR: 1}
"""The power of the speed in kinetic energy, for a belief that does not square it."""
ROUGH = "with friction"
ALL_KEPT = "I'd draw an energy bar for the start and one for the end, both the same height."
SOME_GONE = "I'd draw a tall energy bar for the start and a shorter one for the end."


def _figure(number: Fraction | float) -> str:
    return f"{float(number):.3g}" if number < 100 else f"{float(number):.1f}".removesuffix(".0")


def _times(factor: Fraction | float) -> str:
    names = {0.0625: "a sixteenth", 0.25: "a quarter", 0.5: "half", 1: "just", 2: "twice"}
    return names.get(float(factor), f"{_figure(factor)} times")


def _factor(asked: Asked, slot: str) -> Fraction:
    return Fraction(asked.entry(slot).facts["size"])


def _by_speed(belief: str, claim: str, says: str) -> Answer:
    if belief == LINEAR:
        working, line = "Whatever you times the speed by, you times the energy by.", "a straight line"
    else:
        working, line = (
            "The energy goes with the speed times itself, so a bit more speed is a lot more energy.",
            "a curve that gets steeper",
        )
    return Answer(claim=claim, says=says, working=working, draws=f"I'd draw energy against speed as {line}.")


def _scaled(asked: Asked, factor: Fraction) -> str:
    braking = asked["outcome"] == "braking distance"
    return f"needs {_times(factor)} as far to stop" if braking else f"has {_times(factor)} as much kinetic energy"


def scale(belief: str, asked: Asked) -> Answer:
    if len(asked.each("what")) > 1:
        raise Refused("Change one thing, or give a factor for the mass and one for the speed.")
    factor = _factor(asked, "factor") ** (POWER.get(belief, 2) if asked["what"] == "speed" else 1)
    claim, says = f"{_times(factor).capitalize()} as much", f"It {_scaled(asked, factor)}."
    if asked["what"] == "speed":
        return _by_speed(belief, claim, says)
    return Answer(claim=claim, says=says, working="Each kilogram carries the same amount of energy.")


def both(belief: str, asked: Asked) -> Answer:
    factor = _factor(asked, "heavier") * _factor(asked, "faster") ** POWER.get(belief, 2)
    return _by_speed(belief, f"{_times(factor).capitalize()} as much", f"It {_scaled(asked, factor)}.")


def speeds(belief: str, asked: Asked) -> Answer:
    known = [each for each in ("one", "other") if asked[f"{each}_energy"]]
    if len(known) > 1 or (known and asked["outcome"] == "braking distance"):
        raise Refused("Give the energy at one speed, and ask for the energy at the other.")
    start, end = sorted(("one", "other"), key=lambda each: (each not in known, asked.size(each)))
    factor = (asked.size(end) / asked.size(start)) ** POWER.get(belief, 2)
    if known:
        energy = f"{_figure(asked.size(f'{start}_energy') * factor)} J"
        return _by_speed(belief, energy, f"At {asked[end]} it has {energy}.")
    says = f"At {asked[end]} it {_scaled(asked, factor)} as at {asked[start]}."
    return _by_speed(belief, f"{_times(factor).capitalize()} as much", says)


def kinetic(belief: str, asked: Asked) -> Answer:
    energy = f"{_figure(asked.size('mass') * asked.size('speed') ** POWER.get(belief, 2) / 2)} J"
    working = f"I did half the mass times the speed{'' if belief == LINEAR else ' squared'}."
    return _by_speed(belief, energy, f"{energy}.").model_copy(update={"working": working})


def potential(belief: str, asked: Asked) -> Answer:
    energy = f"{_figure(asked.size('mass') * GRAVITY * asked.size('height'))} J"
    return Answer(claim=energy, says=f"About {energy}.", working=f"I did the mass times {GRAVITY} times the height.")


def heights(belief: str, asked: Asked) -> Answer:
    low, high = sorted(("one", "other"), key=asked.size)
    claim = f"{_times(asked.size(high) / asked.size(low)).capitalize()} as much at {asked[high]}"
    claim = "The same" if asked.size(high) == asked.size(low) else claim
    return Answer(claim=claim, says=f"{claim}.", working="It's just as heavy, so it comes down to the height.")


def masses(belief: str, asked: Asked) -> Answer:
    sizes = {each: asked.size(each) for each in ("one", "other")}
    working, name = "They're going just as fast, so it comes down to the mass.", "The {#} {thing}"
    if asked.kind == "pair":
        sizes = {each: mass * asked.size(f"{each}_speed") ** POWER.get(belief, 2) for each, mass in sizes.items()}
        working, name = f"I compared mass times speed{' squared' * (belief != LINEAR)}.", "The {#} one at {#_speed}"
    if len(set(sizes.values())) == 1:
        return Answer(claim="The same", says="They have the same kinetic energy.", working=working)
    name = name.replace("#", max(sizes, key=sizes.__getitem__))
    draws = "I'd draw an energy bar for each, and make that one's taller."
    return Answer(claim=name, says=f"{name} has more kinetic energy.", working=working, draws=draws)


def drop(belief: str, asked: Asked) -> Answer:
    if asked["friction"] == ROUGH:
        raise Refused("Ask about a change of height with no friction.")
    factor = _factor(asked, "factor")
    speed = _times(factor if belief == LINEAR else round(sqrt(factor), 1))
    says = f"It has {_times(factor)} as much energy, and at the bottom it's going about {speed} as fast."
    return _by_speed(belief, f"{speed.capitalize()} as fast", says)


def ramps(belief: str, asked: Asked) -> Answer:
    angles = [asked.size(each) for each in ("one", "other") if asked[each]]
    if len(angles) == 1 or any(each > 90 for each in angles):
        raise Refused("Give both slopes, up to 90 degrees, or neither.")
    if len(set(angles)) == 1 or not (belief in (STEEPER, USED_UP) or asked["friction"] == ROUGH):
        working = "It drops the same height, so it gains the same energy."
        says = "The {thing} has the same speed at the bottom of both."
        return Answer(claim="The same speed", says=says, working=working, draws="I'd draw two equal speed arrows.")
    working = {
        STEEPER: "A steep slope pulls it down harder, so it builds up more speed.",
        USED_UP: "The gentle one is longer, so it spends more of its energy getting to the end.",
    }.get(belief, "Friction rubs for longer on the gentle one, so more energy goes into heat.")
    says, draws = "The {thing} is faster at the bottom of the steeper one.", "I'd give the steep one a longer arrow."
    return Answer(claim="The steeper ramp", says=says, working=working, draws=draws)


def valley(belief: str, asked: Asked) -> Answer:
    start = asked["height"] or "where it started"
    if belief == USED_UP:
        claim, working = "Lower", "It spends some of its energy on moving, so there's less left for climbing."
    elif asked["friction"] == ROUGH:
        claim, working = "Lower", "Friction turns some of its energy into heat."
    elif belief == STEEPER and asked["side"] == "gentler":
        claim, working = "Higher", "The steep side gives it extra speed, and the gentle side doesn't take as much away."
    elif belief == STEEPER and asked["side"] == "steeper":
        claim, working = "Lower", "The gentle side doesn't give it enough speed for a steep climb."
    else:
        claim, working = "The same height", "It gains just enough speed going down to get back up."
    how = {"Higher": "higher than", "Lower": "only part of the way back to"}.get(
        claim, "all the way back to"
    ) + f" {start}"
    return Answer(claim=claim, says=f"It climbs {how}.", working=working, draws=f"I'd draw it climbing {how}.")


def fall(belief: str, asked: Asked) -> Answer:
    start = asked["energy"] or "the potential energy it had at the top"
    if belief == USED_UP or asked["friction"] == ROUGH:
        working = "It spends some on getting down." if belief == USED_UP else "Friction turns some into heat."
        says = f"Its kinetic energy at the bottom is less than {start}."
        return Answer(claim=f"Less than {start}", says=says, working=working, draws=SOME_GONE)
    says, working = f"Its kinetic energy at the bottom equals {start}.", "There's nowhere else for it to go."
    return Answer(claim=start, says=says, working=working, draws=ALL_KEPT)


def stop(belief: str, asked: Asked) -> Answer:
    amount = f"The {asked['energy'] or 'energy it had'}"
    if asked.kind == "device":
        if not (rest := abs(asked.size("one") - asked.size("other"))):
            raise Refused("Make the useful energy less than the energy that goes in.")
        amount = f"The other {_figure(rest)} J"
    if belief == USED_UP:
        says, working = f"{amount} has been used up. It isn't anywhere now.", "It got spent, like petrol does."
        return Answer(claim="It no longer exists", says=says, working=working, draws=SOME_GONE)
    says, working = f"{amount} is all still there, mostly warming things up.", "It can only move somewhere else."
    return Answer(claim="It has warmed things up", says=says, working=working, draws=ALL_KEPT)


MODELS = (scale, both, speeds, kinetic, potential, heights, masses, drop, ramps, valley, fall, stop)
KINDS = {each.__name__: each for each in MODELS} | {"offer": scale, "pair": masses, "swing": valley, "device": stop}


class Energy(World):
    def answer(self, belief: str, asked: Asked) -> Answer:
        sizes = (name for name in asked.probe.values if asked.declared.slots[name].type not in asked.book.lexicons)
        if any(asked.size(name) <= 0 for name in sizes):
            raise Refused("Use numbers above zero.")
        return Answer.model_validate({name: asked.filled(text) for name, text in KINDS[asked.kind](belief, asked)})


WORLD = Energy()
