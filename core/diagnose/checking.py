"""Proving a scenario. The explanations are plain enough for a teacher who wrote one in the form."""

from collections.abc import Iterator
from itertools import combinations

from core.catalog.misconceptions import misconceptions
from core.diagnose.learner import MAX_REPLY, bits, replies
from core.diagnose.probe import IDEA, Probe
from core.diagnose.quizzes import hinge_pair, unaided_check
from core.diagnose.reading.examples import UNREAD, exactly, examples
from core.diagnose.reading.filling import fill
from core.diagnose.reading.question import Question
from core.diagnose.reading.reader import read
from core.diagnose.scenario import TURNS, Scenario
from core.maths.beliefs import rules
from core.values import Refused

SEEDS = 20


def _suffice(beliefs: tuple[str, ...], pool: list[dict[str, str]], turns: int) -> bool:
    """Whether some way of choosing each question from the last reply always ends with one belief."""
    if len(beliefs) == 1 or not turns:
        return len(beliefs) == 1
    splits = {frozenset(tuple(b for b in beliefs if claims[b] == claims[a]) for a in beliefs) for claims in pool}
    return any(all(_suffice(group, pool, turns - 1) for group in split) for split in splits if len(split) > 1)


def _check_probe(scenario: Scenario, probe: Probe, opening: Probe) -> Iterator[str]:
    asked = scenario.wording(probe)
    answers = {belief: scenario.answer(belief, probe) for belief in scenario.beliefs}
    if len({each.claim for each in answers.values()}) != len({(each.says, each.mode) for each in answers.values()}):
        yield f"“{asked}”: the same answer is worded in two ways, which gives the belief away."
    for belief, answer in answers.items():
        if max(len(answer.says), len(answer.working), len(answer.draws)) > MAX_REPLY:
            yield f"“{asked}”: a reply is too long."
        if scenario.label(belief).lower().rstrip(".") in answer.working.lower():
            yield f"“{asked}”: the working recites the belief's own label."
    reading = read(scenario, Question(asked, (opening,)))
    if not reading.answered or scenario.claims(reading.answered) != scenario.claims(probe):
        yield f"“{asked}” is not read as itself, so nobody could ask it. Reword it, unlike the other questions."


def _check_round(scenario: Scenario, seed: int) -> Iterator[str]:
    opening, probes = scenario.opening(seed), scenario.pool(seed)
    if len(set(scenario.claims(opening).values())) > 1:
        yield f"Not all four beliefs give the right answer to the opening, “{scenario.wording(opening)}”."
    pool = [scenario.claims(probe) for probe in probes]
    twins = [pair for pair in combinations(scenario.beliefs, 2) if all(each[pair[0]] == each[pair[1]] for each in pool)]
    for first, second in twins:
        yield (
            f"No question tells “{scenario.label(first)}” from “{scenario.label(second)}”. Add one that they answer "
            "differently."
        )
    if not twins and not _suffice(scenario.beliefs, pool, TURNS):
        yield f"{TURNS} questions are not always enough to find the belief."
    for probe in [opening, *(each for each in probes if each.kind != IDEA or not seed)]:
        yield from _check_probe(scenario, probe, opening)


def _check_examples(scenario: Scenario) -> Iterator[str]:
    opening = scenario.opening(0)
    best = max(bits(scenario.claims(probe).values()) for probe in scenario.pool(0))
    for example in scenario.script.examples:
        reading = read(scenario, Question(example, (opening,)))
        if reading.kind == "unread":
            yield f"The example “{example}” is not understood."
        elif bits(replies(scenario, reading, 0, 1).values()) >= best:
            yield f"The example “{example}” is as good as any question, so one click would earn top marks."


def _check_wordings(scenario: Scenario) -> Iterator[str]:
    known = examples(scenario)
    for label, tagged in (pair for group in known.groups for pair in group):
        if (kind := scenario.book.kinds.get(label.kind)) and fill(kind, label.variant, tagged) is None:
            found = ", ".join(f"{each.type} {each.value}" for each in tagged.mentions) or "nothing"
            yield f"“{tagged.typed}” does not fit {label.kind} ({label.variant}). It mentions {found}."
        elif label not in (UNREAD, known.exact[exactly(tagged)]):
            yield f"“{tagged.typed}” is a wording of two different questions."


def _check_shipped(scenario: Scenario) -> Iterator[str]:
    script = scenario.script
    also = (name for each in script.beliefs for name in each.also)
    for belief in {script.misconception, *scenario.beliefs, *also} - {script.sound, *misconceptions()}:
        yield f"{belief or 'Its misconception'} is not in the catalog."
    for belief in set(scenario.beliefs) - {script.sound, *(each.belief for each in rules())}:
        if not scenario.own_world:
            yield f"{belief} has no rule in the mathematics bank."
    if len({scenario.opening(seed) for seed in range(SEEDS)}) == 1:
        yield "The opening never varies."
    if script.checks:
        for seed in range(SEEDS):
            unaided_check(scenario, seed, [item.text for item in hinge_pair(scenario, seed)])


def check_scenario(scenario: Scenario) -> list[str]:
    computed = bool(scenario.script.openings)
    if not (computed or scenario.script.ideas):
        return ["It needs an opening question."]
    found = [each for seed in range(SEEDS if computed else 1) for each in _check_round(scenario, seed)]
    found += [*_check_examples(scenario), *_check_wordings(scenario)]
    try:
        found += _check_shipped(scenario) if computed and scenario.shipped else ()
    except Refused as refusal:
        found.append(str(refusal))
    return list(dict.fromkeys(found))[:20]
