"""A problem or a program that needs no kind, because the world reads it as it is written."""

import re
from collections.abc import Iterator
from contextlib import suppress

from core.diagnose.probe import IDEA, Probe
from core.diagnose.reading.choosing import Choice, of_probe
from core.diagnose.reading.examples import Label
from core.diagnose.reading.leaning import followed_up
from core.diagnose.reading.words import stems, words
from core.diagnose.worlds.numbers import ANY_PROBLEM
from core.values import Refused


def _cores(typed: str) -> Iterator[str]:
    """The question, and then with less and less of the small talk round it."""
    pieces, small = typed.split(), words("filler", "leading", "drawing") | {"number"}

    def idle(piece: str) -> bool:
        return bool(re.fullmatch(r"[A-Za-z'’]*\W?", piece)) and set(stems(piece)) <= small

    starts = next((at for at, piece in enumerate(pieces) if not idle(piece)), 0)
    ends = next((at for at in range(len(pieces), 0, -1) if not idle(pieces[at - 1])), 0)
    # Without its first word, "Is 5 more than 3?" would be a sum.
    compares = "than" in stems(typed) and "what" not in stems(typed)
    lead, _, problem = typed.rpartition(": ")
    if lead and not re.search(r"\d", lead) and len(set(stems(lead)) - small) == 1:
        yield from (typed, problem)  # "Now with a letter: 6(x + 4)"
    for start in range(1 if compares else starts + 1):
        for end in dict.fromkeys((len(pieces), ends)):
            yield " ".join(pieces[start:end]).rstrip(",")


def as_it_stands(choice: Choice) -> Probe | None:
    """A problem that the scenario's world reads by itself. If one of the kinds says the same, it is of that kind."""
    scenario = choice.scenario
    probe = next(filter(None, map(scenario.world.recognise, _cores(choice.question.typed))), None)
    if not probe:
        return None
    wanted = scenario.world.identity(scenario.asked(probe))
    for name, kind in scenario.book.kinds.items():
        for order in kind.wordings if (kind.title or kind.says) and name != probe.kind else ():
            with suppress(Refused):
                if (own := choice.probe(Label(name, order))) and scenario.world.identity(scenario.asked(own)) == wanted:
                    return own
    return probe


def _with_the_same_values(choice: Choice) -> Probe | None:
    """After "What is 2p when p = 5?", a new expression in p is worked out too."""
    before, tagged = choice.question.recent, choice.tagged
    letters, given = (set(re.findall("[a-z]", each)) for each in (tagged.binding[0].value, before.values["given"]))
    said = set(tagged.outside(tagged.mentions)) - letters - words("filler", "leading", "following")
    if said or not letters or not letters <= given or len(before.slots) != 2:
        return None
    slots = tuple((name, value if name == "given" else tagged.binding[0].value) for name, value in before.slots)
    return before.model_copy(update={"slots": slots})


def in_algebra(choice: Choice) -> Probe | None:
    """The engine takes almost any words for letters, so the kinds and the question before have the first say."""
    scenario, tagged, question = choice.scenario, choice.tagged, choice.question
    types = [each.type for each in tagged.binding]
    bare = len(types) == 1 and set(tagged.outside(tagged.mentions)) <= words("filler", "leading")
    valued = "given" in question.recent.values and "given" in question.opening.values
    if valued and types == ["sum"] and (probe := _with_the_same_values(choice)):
        return probe
    if types == ["solution"] or (types == ["sum"] and (valued or "bracket" in tagged.stems)):
        probe = followed_up(choice, cued=True, bare=bare)
        if probe and of_probe(scenario, probe).kind == "probe":
            return probe
    if types == ["solution"]:
        return None
    if not bare or (types == ["equation"] and "sides" in scenario.book.apart):
        best = choice.best()
        if best and best.kind == "probe" and best.probe and best.probe.kind not in (IDEA, ANY_PROBLEM):
            return best.probe
    probe = as_it_stands(choice)
    if types not in (["sum"], ["equation"]) or not (probe or bare):
        return probe
    found = tagged.binding[0].value
    stray = probe and set(re.sub(r"\b[A-Za-z]{2,}\b|[^a-z]", "", probe.values.get("problem", ""))) - set(found)
    return scenario.world.recognise(found) if stray or not probe else probe
