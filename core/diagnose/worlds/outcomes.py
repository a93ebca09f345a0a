"""What a learner who holds one rule gets for a problem, and how they say it."""

import re
from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from core.diagnose.asked import Asked, amount, article, with_unit
from core.diagnose.phrasebook import talk
from core.diagnose.worlds.methods import RELATIONS
from core.maths.answers import FLIPPED, Solution, key
from core.maths.explaining import Held, Outcome, outcome
from core.maths.mind import Mind, as_number, ways
from core.maths.numbers import Number, Unread, in_lowest_terms, like
from core.maths.steps.arithmetic import Add, Compare, Convert, Of, Order
from core.maths.tasks import Task, read_task

WAYS_OF_SAYING = ("It's {answer}.", "I get {answer}.", "{answer}.", "I make it {answer}.")


def prepared(asked: Asked, held: Held = ()) -> Asked:
    """With what this learner gets for the problems that come first."""
    for name, problem in list(asked.declared.finds.items())[len(asked.found) :]:
        task = read_task(asked.filled(problem))
        asked = replace(asked, found=(*asked.found, (name, spoken(task, done(task, held)))))
    return asked


def problem_of(asked: Asked) -> str:
    return prepared(asked).filled(asked.declared.problem)


def _by_a_rule(task: Task, held: Held) -> Outcome | None:
    return next(filter(None, (outcome(task, (each,)) for each in held)), None)


@lru_cache(maxsize=4096)
def done(task: Task, held: Held) -> Outcome:
    """A learner whose rule has nothing to say, or leaves them stuck, does as a sound one does."""
    if not (sound := outcome(task)):
        raise Unread("That cannot be worked out.")
    own = _by_a_rule(task, held)
    return own if own and own.key != sound.key else sound


def is_lucky(task: Task, held: Held, sound: Outcome) -> bool:
    """The rule gets it right by itself, and not by leaving the step to be taken soundly as one of its ways."""
    own = _by_a_rule(task, held)
    # Every rule of order has its say on every row of signs, whether or not it bears on them.
    if not own or own.key != sound.key or isinstance(own.lines[0].step, Order):
        return False
    return all(len(ways(rule, line.step)) < 2 for rule, _ in held for line in own.lines if line.belief)


def is_sensible(asked: Asked, own: Outcome, sound: Outcome) -> bool:
    """A child who pictures the story does not give each friend more than the whole cake, or less than nothing."""
    if not (asked.declared.unit and isinstance(own.answer, Number) and isinstance(sound.answer, Number)):
        return True
    limit = amount(asked[asked.declared.at_most]) if asked.declared.at_most else None
    too_much = limit is not None and own.answer.value > limit >= sound.answer.value
    too_little = own.answer.value < 0 < sound.answer.value and not re.search(r"−\d", problem_of(asked))
    # A third of a rope or of a class is seen, and not worked out by a rule.
    seen = any(line.belief and isinstance(line.step, Of) and line.step.a.is_fraction for line in own.lines)
    return not (too_much or too_little or seen)


def are_equal(own: Outcome, other: Outcome, held: Held) -> bool:
    first, second = (
        each.values[0] if isinstance(each, Solution) and each.sign == "=" and len(each.values) == 1 else each
        for each in (own.answer, other.answer)
    )
    if isinstance(first, Solution) and isinstance(second, Number) and first.sign != "=":
        return first.allows(second)
    if isinstance(first, Number) and isinstance(second, Number):
        return Mind(() if own.lines else held).take(Compare(first, second)) == "="
    return key(first) == key(second)


def further(task: Task, toward: Task, held: Held) -> tuple[str, Outcome]:
    """How two numbers' distances from a third compare. On one side of it, the learner's own order decides."""
    mark, compared = done(toward, held), done(task, held)
    target, step = as_number(mark.answer), compared.lines[-1].step
    assert isinstance(step, Compare)
    sides, said = {Mind(held).take(Compare(each, target)) for each in (step.a, step.b)}, str(compared.answer)
    if sides in ({">"}, {"<"}):
        return said if sides == {">"} else FLIPPED[said], mark if mark.lines else compared
    gaps = tuple(like(abs(each.value - target.value), each, target) for each in (step.a, step.b))
    measured = done(replace(task, trees=gaps), ())
    return str(measured.answer), mark if mark.lines else measured


def spoken(task: Task, result: Outcome) -> str:
    answer = result.answer
    if isinstance(answer, Solution) and task.has_blank:
        return str(answer.values[0])
    step = result.lines[0].step if len(result.lines) == 1 and not result.held and not task.form else None
    if isinstance(step, Add) and {step.a.form, step.b.form} == {"whole", "fraction"}:
        return str(Convert(as_number(answer), "mixed").sound(Mind()))
    tidy = not result.held and isinstance(answer, Number) and answer.form == "fraction" and task.verb == "calculate"
    return str(in_lowest_terms(answer.value) if tidy and isinstance(answer, Number) and not task.form else answer)


def _measure(said: str, unit: str) -> str:
    """With its unit, which is singular in "1 litre" and "3/4 of an hour"."""
    entry = next((each for own in talk().units.values() for each in own.entries if each.name == unit), None)
    if not (entry and len(unit) > 3 and unit.endswith("s") and entry.also):
        return with_unit(said, unit)
    one = entry.also[0]
    if re.fullmatch(r"\d+/\d+", said) and amount(said) <= 1:
        return f"{said} of {'an hour' if one == 'hour' else article(one)}"
    return with_unit(said, one if said == "1" else unit)


def reply(asked: Asked, task: Task, result: str, said: str) -> str:
    unit, replies = asked.probe.story.unit, asked.declared.replies
    if result in RELATIONS and result not in replies:
        if len(task.trees) != 2:
            return f"I'd put {result} between them."
        return f"{task.trees[0]} {RELATIONS[result]} {task.trees[1]}."
    measure = any(unit == each.name for lexicon in talk().units.values() for each in lexicon.entries)
    fits = re.fullmatch(r"−?[\d./ ]+", said) and (measure or not unit.isalpha() or (said.isdecimal() and said != "1"))
    if re.fullmatch(r"\d+/\d+%?", said) and re.fullmatch(r"(?i)[^/]*(?:mean|%|percent)[^/]*", problem_of(asked)):
        # Nobody gives a mean or a percentage in ninths.
        said = f"about {float(amount(said.removesuffix('%'))):.2f}{'%' * said.endswith('%')}"
        fits = False
    ways = WAYS_OF_SAYING[:3] if said[0].isdigit() and "=" not in said else WAYS_OF_SAYING[1:2]
    template = replies.get(result) or ways[crc32(str(task).encode()) % len(ways)]
    text = asked.filled(template, answer=_measure(said, unit) if fits else said)
    return text[0].upper() + text[1:] if template[0] == "{" and text[1:2].isalpha() and text[2:3].isalpha() else text
