"""One battery with bulbs or resistors, in series or in parallel. The battery is ideal, and the bulbs are identical."""

from fractions import Fraction

from core.diagnose.asked import Asked
from core.diagnose.probe import Answer
from core.diagnose.worlds.world import World
from core.values import Refused

USED_UP, FIXED, CLASH = "bulb-uses-up-current", "battery-gives-fixed-current", "currents-clash"
MOST = 20
PICTURES = {
    USED_UP: "I'd draw arrows going one way round, getting thinner after each thing that they go through.",
    CLASH: "I'd draw arrows coming out of both ends of the battery and meeting in the middle.",
}
PICTURE = "I'd draw arrows going one way round, as thick coming back to the battery as leaving it."
ITS_OWN = "It's the same battery, so it's sending out the same amount."


def _said(claim: str, says: str, working: str) -> Answer:
    return Answer(claim=claim, says=says, working=working)


def _amps(current: Fraction) -> str:
    return f"{float(current):.3g} A" if current < 100 else f"{round(current)} A"


def _parallel(asked: Asked) -> bool:
    return asked["layout"] == "in parallel"


def _count(asked: Asked) -> int:
    """A "one" is the bulb that was there first, so there are still two."""
    count = asked.size("count")
    if count.denominator != 1 or count > MOST or "count" in dict(asked.probe.story.units):
        raise Refused(f"Use a whole number of bulbs, up to {MOST}.")
    return max(2, int(count))


def through(belief: str, asked: Asked) -> Answer:
    if asked["before"] and asked["after"]:
        raise Refused("Give the current on one side, and ask for the other.")
    known = asked["before"] or asked["after"]
    if belief == USED_UP:
        claim = f"{'More' if asked['after'] else 'Less'} than {known}" if known else "Less after it"
        says = f"{claim}. " * bool(known) + "There's more going into the {part} than going on back to the battery."
        return _said(claim, says, "The {part} takes some to work, and what's left goes back to the battery.")
    size = known or "It's the same amount"
    if belief == CLASH:
        says = f"{size} on both sides, and it's flowing towards the {{part}} in both wires."
        return _said(f"{size}, flowing in from both sides", says, "Each end of the battery sends its own lot.")
    says = f"{size} on both sides. It flows through the {{part}} and on back to the battery."
    return _said(f"{size}, flowing on round the loop", says, "It's one loop, so it has nowhere else to go.")


def rank(belief: str, asked: Asked) -> Answer:
    lit = asked["part"] == "bulb"
    same = "They get the same current" + (", so they're equally bright." if lit else ".")
    if _parallel(asked):
        return _said("Equally bright", same, "Each one has its own path to the battery.")
    if belief == USED_UP:
        says = "The first one gets more current" + (", so it's brighter." if lit else ".")
        return _said("The first is brightest", says, "The next one only gets what's left over.")
    if belief == CLASH:
        return _said("Equally bright", same, "Being further from one end just makes it nearer to the other end.")
    return _said("Equally bright", same, "Whatever goes through one goes through the next.")


def _load(belief: str, asked: Asked) -> str:
    if belief == FIXED:
        return ITS_OWN + " That has to be shared between the branches." * _parallel(asked)
    if _parallel(asked):
        return "Each branch takes its own current from the battery."
    return f"There's more in the way, so it's harder for {'both currents' if belief == CLASH else 'it'} to get through."


def add(belief: str, asked: Asked) -> Answer:
    bulb = "gets dimmer" if _parallel(asked) == (belief == FIXED) else "stays just as bright"
    current = "stays the same" if belief == FIXED else "goes up" if _parallel(asked) else "goes down"
    says = f"The current from the battery {current}, and the bulb {bulb}."
    return _said(f"The current {current}", says, _load(belief, asked))


def total(belief: str, asked: Asked) -> Answer:
    count, alone = _count(asked), asked.size("current")
    drawn = alone if belief == FIXED else alone * count if _parallel(asked) else alone / count
    each = f", and each {{part}} gets {_amps(drawn / count)}" * _parallel(asked)
    says = f"The battery {'still gives' if belief == FIXED else 'gives about'} {_amps(drawn)}{each}."
    return _said(_amps(drawn), says, _load(belief, asked))


def unscrew(belief: str, asked: Asked) -> Answer:
    if not _parallel(asked):
        working = "The current from one end can't get there to meet the other." if belief == CLASH else "There's a gap."
        return _said("Goes out", "The current stops, so any other bulb goes out too.", working)
    if belief == FIXED:
        says = "The battery gives the same current, so any bulb that's left gets brighter."
        return _said("Gets brighter", says, "It gets the missing one's share as well.")
    says = "The battery gives less current, and any bulb that's left stays just as bright."
    return _said("Stays as bright", says, "It still has its own path to the battery.")


def batteries(belief: str, asked: Asked) -> Answer:
    if asked.size("one") == asked.size("other"):
        return _said("The same", "It's just as bright with either.", "They have the same number of volts.")
    stronger = asked[max(("one", "other"), key=asked.size)]
    says = f"The {stronger} battery. It gives more current, so the bulb is brighter."
    return _said(stronger, says, "More volts means a stronger battery.")


def resistors(belief: str, asked: Asked) -> Answer:
    same = "The current is the same for both."
    if asked["layout"] == "in series":
        if belief == USED_UP:
            return _said("The first", "Whichever it reaches first has more current.", "The other gets what's left.")
        return _said("The same", same, "They're in the same loop.")
    if asked.size("one") == asked.size("other"):
        return _said("The same", same, "They're just as hard to get through.")
    if belief == FIXED and not _parallel(asked):
        return _said("The same", same, ITS_OWN)
    lower = asked[min(("one", "other"), key=asked.size)]
    return _said(lower, f"There's more current with {lower}.", "Less resistance is easier to get through.")


def ohm(belief: str, asked: Asked) -> Answer:
    current = _amps(asked.size("voltage") / asked.size("resistance"))
    return _said(current, f"{current}.", "I used the formula we learned, volts divided by ohms.")


KINDS = {each.__name__: each for each in (through, rank, add, total, unscrew, batteries, resistors, ohm)}


class Circuits(World):
    def answer(self, belief: str, asked: Asked) -> Answer:
        sizes = (name for name in asked.probe.values if asked.declared.slots[name].type not in asked.book.lexicons)
        if any(asked.size(name) <= 0 for name in sizes):
            raise Refused("Use numbers above zero.")
        answer = KINDS[asked.kind](belief, asked)
        draws = PICTURES.get(belief, PICTURE)
        if asked.kind == "batteries":
            draws = "I'd draw the circuit twice, with more rays round the bulb where there are more volts."
        if asked.kind == "unscrew" and not _parallel(asked):
            draws = "I'd draw the loop with a gap in it, and no bulb lit."
        return answer.model_copy(
            update={"says": asked.filled(answer.says), "working": asked.filled(answer.working), "draws": draws}
        )

    def wording(self, asked: Asked) -> str:
        return asked.filled(asked.declared.says, count=str(_count(asked)) if asked["count"] else "")


WORLD = Circuits()
