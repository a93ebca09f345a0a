"""A mathematics scenario from three beliefs in the catalog. The engine answers any problem for them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from core.catalog.misconceptions import misconceptions
from core.catalog.safety import concern
from core.diagnose.scenario import MAX_QUESTION, Script, scenarios
from core.maths.beliefs import rules
from core.maths.explaining import outcome
from core.maths.mind import Rule
from core.maths.topics import Posed, Topic, drawn, topic_of, topics
from core.values import Refused, Value, within_limit

SOUND = "sound"
OPENINGS = 8
AGES = {"K-2": 7, "3-5": 10, "6-8": 12, "9-12": 15}


class Picks(Value):
    title: str = ""
    beliefs: tuple[str, ...]


def _candidates(own: Sequence[Topic]) -> Iterator[Posed]:
    for topic in dict.fromkeys([*own, *topics().values()]):
        yield from islice(drawn(topic.practice, Random(0)), 150 if topic in own else 6)


def _openings(own: Sequence[Topic], held: Sequence[Rule]) -> list[str]:
    """Problems that all three get right. The best take the very steps that the beliefs are about."""
    worth: dict[str, int] = {}
    for each in _candidates(own):
        task, sound = each.known.task, each.known.sound
        if all(not (theirs := outcome(task, ((rule, 0),))) or theirs.key == sound.key for rule in held):
            worth[each.problem] = sum(any(isinstance(line.step, rule.steps) for line in sound.lines) for rule in held)
    return [problem for problem, count in worth.items() if count == max(worth.values())][:OPENINGS]


def picked(picks: Picks) -> Script:
    held = [each for each in rules() if each.belief in picks.beliefs]
    if len(held) != 3 or len(picks.beliefs) != 3:
        raise Refused("Pick three different wrong beliefs.")
    if unfit := concern(title := within_limit(picks.title.strip(), MAX_QUESTION, "The title")):
        raise Refused(f"The title has {unfit}.")
    own = list(dict.fromkeys(filter(None, map(topic_of, picks.beliefs))))
    labels = {name: misconceptions()[name].belief for name in picks.beliefs}
    labels[SOUND] = "the usual method is the one to follow, every step of the way"
    alike = (each.script for each in scenarios().values() if topic_of(each.script.misconception) in own)
    return Script.model_validate(
        {
            "title": title or own[0].title,
            "subject": "mathematics",
            "age": max(AGES[each.grades] for each in own),
            "misconception": picks.beliefs[0],
            "beliefs": [{"id": name, "label": label[0].upper() + label[1:]} for name, label in labels.items()],
            "sound": SOUND,
            "opening_working": "That's how we did it in class.",
            "understands": "Type any problem with your own numbers, as you would write it on the board.",
            "phrasebooks": list(dict.fromkeys(name for each in alike for name in each.phrasebooks)),
            "openings": _openings(own, held),
            "probes": [shape for each in own for shape in each.practice],
        }
    )


def picks_of(script: Script) -> Picks | None:
    """None for a table."""
    names = tuple(each.id for each in script.beliefs if each.id != SOUND)
    return Picks(title=script.title, beliefs=names) if script.openings else None
