"""Forces along one line: what they do to an object's speed, and how two objects push on each other."""

from fractions import Fraction

from core.diagnose.asked import Asked
from core.diagnose.probe import Answer
from core.diagnose.worlds.world import World
from core.values import Refused

NEEDS_FORCE, FOLLOWS_FORCE, HEAVIER = "motion-needs-net-force", "speed-follows-force", "heavier-pushes-harder"
EASILY = Fraction(3, 2)
"""To one who thinks that motion needs a net force, a push must beat friction by this factor to add any speed."""
SAID = {
    "Speeds up": ("The {thing} keeps getting faster.", "further and further apart"),
    "Steady speed": ("The {thing} goes along at one steady speed.", "all the same distance apart"),
    "Slows and stops": ("The {thing} slows down and stops.", "closer and closer together until they stop"),
    "Stays still": ("The {thing} stays where it is.", "all on the same spot"),
}


def _figure(number: Fraction) -> str:
    return f"{float(number):.3g}" if number < 100 else str(round(number))


def _motion(claim: str, working: str) -> Answer:
    says, dots = SAID[claim]
    return Answer(claim=claim, says=says, working=working, draws=f"I'd draw a dot for it each second, {dots}.")


def _in_space(asked: Asked) -> bool:
    return asked.kind in ("coast", "steady") and not asked["place"] and "in_space" in asked.entry("thing").facts


def _frictionless(asked: Asked) -> bool:
    return bool(asked.entry("place").facts.get("smooth") if asked["place"] else _in_space(asked))


def _driven(belief: str, *, easily: bool) -> Answer:
    if belief == FOLLOWS_FORCE:
        return _motion("Steady speed", "The push isn't changing, so the speed won't. To go faster you'd push harder.")
    if belief == NEEDS_FORCE and not easily:
        return _motion("Steady speed", "The push is only winning by a bit, and it needs that bit just to keep going.")
    return _motion("Speeds up", "There's force to spare going forwards, and that keeps adding to its speed.")


def pushed(belief: str, asked: Asked) -> Answer:
    push, friction = asked.size("push"), asked.size("friction")
    if push > friction:
        return _driven(belief, easily=push >= EASILY * friction)
    if asked["state"] == "at rest":
        return _motion("Stays still", "The push doesn't beat the friction, so it can't get started.")
    if push < friction:
        return _motion("Slows and stops", "The friction is bigger than the push, so the friction wins.")
    return balanced(belief, asked) if push else _unpushed(belief, smooth=True)


def balanced(belief: str, asked: Asked) -> Answer:
    if asked["state"] == "at rest":
        return _motion("Stays still", "They cancel out, so nothing gets it started.")
    if belief == NEEDS_FORCE:
        return _motion("Slows and stops", "They cancel out, so there's nothing left over to keep it going.")
    if belief == FOLLOWS_FORCE:
        return _motion("Steady speed", "It's getting the same push all the time, so it stays at that push's speed.")
    return _motion("Steady speed", "They cancel out, so there's nothing to speed it up or slow it down.")


def _unpushed(belief: str, *, smooth: bool) -> Answer:
    if belief == NEEDS_FORCE:
        return _motion("Slows and stops", "It has some of the push left in it at first, and then that wears off.")
    if belief == FOLLOWS_FORCE:
        return _motion("Slows and stops", "The push has gone down to nothing, so the speed goes down to nothing too.")
    if smooth:
        return _motion("Steady speed", "There's nothing there to slow it down.")
    return _motion("Slows and stops", "Friction is still dragging on it, and nothing is pushing the other way.")


def coast(belief: str, asked: Asked) -> Answer:
    return _unpushed(belief, smooth=_frictionless(asked))


def constant(belief: str, asked: Asked) -> Answer:
    if not _frictionless(asked):
        raise Refused("Say how big the push and the friction are, or that there is no friction.")
    return _driven(belief, easily=True) if not asked["push"] or asked.size("push") else coast(belief, asked)


def winning(belief: str, asked: Asked) -> Answer:
    return _driven(belief, easily=True)


def steady(belief: str, asked: Asked) -> Answer:
    smooth = _frictionless(asked) or bool(asked["friction"] and not asked.size("friction"))
    if (asked["push"] and (smooth or asked["friction"])) or (_frictionless(asked) and asked["friction"]):
        raise Refused("For a steady speed, give the push or the friction, and ask for the other.")
    known = asked["push"] or asked["friction"]
    if belief == FOLLOWS_FORCE:
        return Answer(
            claim="It depends on the speed",
            says="The push just depends on how fast the {thing} is going. Faster takes a bigger push.",
            working="A little push makes it go slowly, and a big push makes it go fast.",
            draws="I'd draw a forward arrow on it, short if it's slow and long if it's fast.",
        )
    if belief == NEEDS_FORCE:
        less = "The friction is less than {push}, so there's some force left over going forwards."
        more = "The push is more than the[[ {friction} of]] friction, so there's some force left over going forwards."
        return Answer(
            claim=f"{'Less' if asked['push'] else 'More'} than {known}" if known else "The push is bigger",
            says="It needs a push forwards all the time." if smooth else less if asked["push"] else more,
            working="If there was nothing left over going forwards, the {thing} wouldn't be going forwards.",
            draws="I'd draw the forward arrow as the longest one, because that's the way it's going.",
        )
    equal = f"The push and the friction are {f'both {known}' if known else 'equal'}, so the net force is zero."
    return Answer(
        claim=known or "No net force",
        says="It doesn't need any push at all." if smooth else equal,
        working="If there was any force left over, its speed would be changing.",
        draws="I'd draw no arrows along it." if smooth else "I'd draw forward and backward arrows of the same length.",
    )


def _pair(belief: str, claim: str, says: str) -> Answer:
    working, arrows = "It's one push between the two, so both feel the same amount.", "two equal and opposite arrows"
    if belief == HEAVIER:
        working, arrows = "The one with more behind it wins.", "a long arrow from the winner, and a short one back"
    return Answer(claim=claim, says=says, working=working, draws=f"I'd draw {arrows}.")


def collide(belief: str, asked: Asked) -> Answer:
    if belief != HEAVIER:
        return _pair(belief, "The forces are equal", "They push on each other just as hard.")
    weighed = asked["first_mass"] and asked["second_mass"]
    kg = {e: asked.size(f"{e}_mass") if weighed else asked.entry(e).facts["kg"] for e in ("first", "second")}
    heavier = max(kg, key=kg.__getitem__)
    name = f"The {asked[f'{heavier}_mass']} {asked[heavier]}" if weighed else f"The {asked[heavier]}"
    if kg["first"] == kg["second"]:
        name = "Whichever is going faster" if weighed else "Whichever is heavier or faster"
    return _pair(belief, name, f"{name} pushes harder.")


def back(belief: str, asked: Asked) -> Answer:
    unequal = "It doesn't have to be {push}. Whichever of you is heavier pushes harder."
    says = unequal if belief == HEAVIER else "The {thing} pushes back with {push}."
    return _pair(belief, "It depends" if belief == HEAVIER else "{push}", says)


def net(belief: str, asked: Asked) -> Answer:
    left = f"{_figure(abs(asked.size('push') - asked.size('friction')))} N"
    says = "0 N. They cancel out." if left == "0 N" else f"{left}, the way the bigger force is pointing."
    working = "They go opposite ways, so I took one away from the other."
    return Answer(claim=left, says=says, working=working, draws="I'd draw {push} one way and {friction} the other.")


def accelerate(belief: str, asked: Asked) -> Answer:
    if not asked.size("mass"):
        raise Refused("Give it a mass above zero.")
    rate = _figure(asked.size("force") / asked.size("mass"))
    if belief == FOLLOWS_FORCE:
        working = "I divided the force by the mass, and that tells you how fast it goes."
        return _motion("Steady speed", working).model_copy(update={"says": f"It goes at a steady {rate} m/s."})
    working = "I divided the force by the mass, and that's how much speed it gains each second."
    return _motion("Speeds up", working).model_copy(update={"says": f"It accelerates at {rate} m/s²."})


MODELS = (pushed, balanced, winning, coast, constant, steady, collide, back, net, accelerate)
KINDS = {each.__name__: each for each in MODELS}


class Forces(World):
    def answer(self, belief: str, asked: Asked) -> Answer:
        if any(text.startswith("−") for text in asked.probe.values.values()):
            raise Refused("Give each size without a minus sign.")
        return Answer.model_validate({name: asked.filled(text) for name, text in KINDS[asked.kind](belief, asked)})

    def wording(self, asked: Asked) -> str:
        text = asked.filled(asked.declared.says, place="in deep space" if _in_space(asked) else asked["place"])
        return text[0].upper() + text[1:]


WORLD = Forces()
