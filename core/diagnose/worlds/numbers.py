"""The world of every mathematics scenario: a probe is a problem, and a learner is a mind that holds one rule."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from zlib import crc32

from core.diagnose.asked import Asked, amount, article, with_unit
from core.diagnose.phrasebook import talk
from core.diagnose.probe import Answer, Probe
from core.diagnose.worlds.first_steps import first_step
from core.diagnose.worlds.methods import RELATIONS, method, steps_told
from core.diagnose.worlds.pictures import picture
from core.diagnose.worlds.world import World
from core.maths.answers import FLIPPED, Solution, key
from core.maths.beliefs import rules
from core.maths.explaining import Held, Outcome, outcome
from core.maths.mind import Mind, as_number, ways
from core.maths.numbers import Number, Unread, in_lowest_terms, like
from core.maths.steps.arithmetic import Add, Compare, Convert, Of, Order
from core.maths.tasks import BLANK, Task, read_task
from core.maths.trees import Chain, unbracketed, unknowns
from core.maths.working import written_term
from core.values import storable

ANY_PROBLEM = "work"
LONGEST_WORKING = 240
WAYS_OF_SAYING = ("It's {answer}.", "I get {answer}.", "{answer}.", "I make it {answer}.")


def _prepared(asked: Asked, held: Held = ()) -> Asked:
    """With what this learner gets for the problems that come first."""
    for name, problem in list(asked.declared.finds.items())[len(asked.found) :]:
        task = read_task(asked.filled(problem))
        asked = replace(asked, found=(*asked.found, (name, _spoken(task, _done(task, held)))))
    return asked


def _problem(asked: Asked) -> str:
    return _prepared(asked).filled(asked.declared.problem)


def _by_a_rule(task: Task, held: Held) -> Outcome | None:
    return next(filter(None, (outcome(task, (each,)) for each in held)), None)


@lru_cache(maxsize=4096)
def _done(task: Task, held: Held) -> Outcome:
    """A learner whose rule has nothing to say, or leaves them stuck, does as a sound one does."""
    if not (sound := outcome(task)):
        raise Unread("That cannot be worked out.")
    own = _by_a_rule(task, held)
    return own if own and own.key != sound.key else sound


def _lucky(task: Task, held: Held, sound: Outcome) -> bool:
    """The rule gets it right by itself, and not by leaving the step to be taken soundly as one of its ways."""
    own = _by_a_rule(task, held)
    # Every rule of order has its say on every row of signs, whether or not it bears on them.
    if not own or own.key != sound.key or isinstance(own.lines[0].step, Order):
        return False
    return all(len(ways(rule, line.step)) < 2 for rule, _ in held for line in own.lines if line.belief)


def _sensible(asked: Asked, own: Outcome, sound: Outcome) -> bool:
    """A child who pictures the story does not give each friend more than the whole cake, or less than nothing."""
    if not (asked.declared.unit and isinstance(own.answer, Number) and isinstance(sound.answer, Number)):
        return True
    limit = amount(asked[asked.declared.at_most]) if asked.declared.at_most else None
    too_much = limit is not None and own.answer.value > limit >= sound.answer.value
    too_little = own.answer.value < 0 < sound.answer.value and not re.search(r"−\d", _problem(asked))
    # A third of a rope or of a class is seen, and not worked out by a rule.
    seen = any(line.belief and isinstance(line.step, Of) and line.step.a.is_fraction for line in own.lines)
    return not (too_much or too_little or seen)


def _equal(own: Outcome, other: Outcome, held: Held) -> bool:
    first, second = (
        each.values[0] if isinstance(each, Solution) and each.sign == "=" and len(each.values) == 1 else each
        for each in (own.answer, other.answer)
    )
    if isinstance(first, Solution) and isinstance(second, Number) and first.sign != "=":
        return first.allows(second)
    if isinstance(first, Number) and isinstance(second, Number):
        return Mind(() if own.lines else held).take(Compare(first, second)) == "="
    return key(first) == key(second)


def _spoken(task: Task, result: Outcome) -> str:
    answer = result.answer
    if isinstance(answer, Solution) and task.has_blank:
        return str(answer.values[0])
    step = result.lines[0].step if len(result.lines) == 1 and not result.held and not task.form else None
    if isinstance(step, Add) and {step.a.form, step.b.form} == {"whole", "fraction"}:
        return str(Convert(as_number(answer), "mixed").sound(Mind()))
    tidy = not result.held and isinstance(answer, Number) and answer.form == "fraction" and task.verb == "calculate"
    return str(in_lowest_terms(answer.value) if tidy and isinstance(answer, Number) and not task.form else answer)


@dataclass(frozen=True)
class Numbers(World):
    reasons: Mapping[str, str]
    """Each belief's reason in a child's words. The sound one's is under an empty name."""
    pictures: Mapping[str, str]
    ways: Mapping[str, int] = field(default_factory=dict)
    also: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def recognise(self, text: str) -> Probe | None:
        text = storable(text)
        try:
            task = read_task(text) if re.search(r"[\d+×^=]|\w [a-z]+ \w", text) else None
        except Unread:
            return None
        if task and task.verb in ("ascending", "descending") and " or " in text:
            return None  # What is left of "What's bigger, 3 or 5?".
        if task and _spells_words(text, task):
            return None
        bare = task and task.verb in ("calculate", "simplify") and not task.values
        if re.fullmatch(r"[\d. ]+:[\d. ]+\??", text):
            return None  # A ratio alone asks nothing.
        if not task or (
            bare
            and (
                written_term(unbracketed(task.trees[0]))
                or not re.search(r"[-+×÷^/(√|%]|of", str(task).replace("−", "-"))
            )
        ):
            return None
        return Probe(kind=ANY_PROBLEM, slots=(("problem", text if task.has_blank else _retold(text, task)),))

    def identity(self, asked: Asked) -> object:
        task, turned = read_task(_problem(asked)), _is_turned(asked)
        if task.verb in ("larger", "smaller") and len(task.trees) == 2:
            task, turned = replace(task, verb="compare"), task.verb == "smaller"
        kind = asked.declared
        return task, turned and task.verb == "compare", kind.against, kind.checks, kind.toward, kind.tells

    def wording(self, asked: Asked) -> str:
        if asked.declared.says:
            return super().wording(_prepared(asked))
        task = read_task(problem := _problem(asked))
        if task.has_blank:
            return _bracketed(f"What is the missing number in {_sentence(task, problem)}?")
        if task.verb == "judge":
            return _bracketed("Is {} the same as {}?".format(*task.trees))
        text = str(task) if task.verb != "calculate" or task.values else problem if _is_written(problem) else str(task)
        asks = task.verb in ("calculate", "formula") and not text.startswith(("If", "What"))
        return _bracketed(
            f"What is {text[0].lower()}{text[1:]}?"
            if asks
            else text.removesuffix(".") + ("?" if text.startswith(("Which", "If", "What")) else ".")
        )

    def offers(self, asked: Asked) -> dict[str, str]:
        task, own = read_task(_problem(asked)), {}
        if task.verb in ("calculate", "simplify", "expand") and not task.values:
            own["it"] = _bracketed(str(tree := task.trees[0]))
            if isinstance(tree, Chain) and len(tree.parts) == 2:
                own |= {
                    name: str(unbracketed(part)) for name, part in zip(("first", "second"), tree.parts, strict=True)
                }
        if task.verb == "solve" and not task.has_blank:
            own["equation"] = own["problem"] = f"{task.trees[0]} {task.how} {task.trees[1]}"
        elif task.verb in ("simplify", "expand"):
            own["problem"] = own["it"]
        return asked.probe.values | {"problem": _problem(asked)} | own

    def _held(self, belief: str) -> Held:
        names = (belief, *self.also.get(belief, ()))
        return tuple((each, self.ways.get(each.belief, 0)) for each in rules() if each.belief in names)

    def _contested(self, task: Task) -> bool:
        """A reason is given only where the beliefs part, since elsewhere it would be beside the point."""
        return any(_done(task, self._held(belief)).held for belief in self.reasons)

    def _working(self, belief: str, task: Task, result: Outcome) -> str:
        contested, steps = self._contested(task), steps_told(result)
        if result.held or (contested and _lucky(task, self._held(belief), result)):
            reason = self.reasons.get(belief, "")
        else:
            reason = self.reasons.get("", "") * contested or method(result)
        for lines in (steps, steps[:1] + steps[-1:], steps[-1:], []):
            if len(text := f"{reason} {', then '.join(lines)}{'.' * bool(lines)}".strip()) <= LONGEST_WORKING:
                break
        return text or "I worked it out a step at a time."

    def _drawing(self, belief: str, task: Task, result: Outcome) -> str:
        at_issue = tuple(step for each in rules() if each.belief in self.reasons for step in each.steps)
        lines = [each for each in result.lines if each.belief] or [
            e for e in result.lines if isinstance(e.step, at_issue)
        ]
        own = self.pictures.get(belief if result.held else "", "") if lines and self._contested(task) else ""
        drawn = own or next(filter(None, map(picture, lines or result.lines)), "")
        said = _spoken(task, result)
        if said in RELATIONS and len(task.trees) == 2:
            said = f"{task.trees[0]} {RELATIONS[said]} {task.trees[1]}"
        return (drawn or "I write the problem out, with an arrow to {answer}.").replace("{answer}", said)

    def _told(self, belief: str, task: Task, result: Outcome, *, claim: str, says: str) -> Answer:
        working, draws = self._working(belief, task, result), self._drawing(belief, task, result)
        return Answer(claim=claim, says=says, working=working, draws=draws)

    def answer(self, belief: str, asked: Asked) -> Answer:
        asked = _prepared(asked, self._held(belief))
        kind, task, held = asked.declared, read_task(problem := _problem(asked)), self._held(belief)
        sound, own = _done(task, ()), _done(task, held)
        own = own if _sensible(asked, own, sound) and not kind.checks else sound
        said = _spoken(task, own)
        checks = [asked.filled(each, answer=said) for each in kind.checks]
        if filled := task.has_blank and not own.held and task.how == "=":
            checks = _sentence(task, problem).replace("?", f"({said})" if "−" in said else said).split("=")
        for check in map(read_task, checks):
            if (failed := _done(check, held)).held or failed.answer == "=":
                return self._told(belief, check, failed, claim="None", says="I can't find a number that works.")
        if filled and not (kind.claims or kind.against):
            tried = _bracketed(_sentence(task, problem).replace("?", said))
            answer = self._told(belief, task, own, claim=said, says=_says(asked, task, "any", said))
            return answer.model_copy(update={"working": f"I tried {said} in the gap, and {tried}."})
        if kind.toward:
            said, own = _further(task, read_task(asked.filled(kind.toward)), held)
        result, behind = said if said in FLIPPED else "any", (task, own)
        if kind.against:
            other = _done(against := read_task(asked.filled(kind.against)), held)
            result = "same" if _equal(own, other, held) else "different"
            if not own.lines and not other.lines and isinstance(own.answer, Number):
                behind = (pair := replace(task, verb="compare", trees=task.trees + against.trees)), _done(pair, held)
            elif not own.held and other.held:
                behind = against, other
        if task.verb == "judge" and not kind.claims:
            claim, says = ("Yes", "Yes, that's right.") if said == "=" else ("No", "No, those aren't the same.")
            return self._told(belief, task, own, claim=claim, says=says)
        result = FLIPPED.get(result, result) if _is_turned(asked) else result
        claim = asked.filled(template := kind.claims.get(result, "{answer}"), answer=said)
        says = _says(asked, task, result, said)
        if kind.tells != "answer":
            claim = says = first_step(task, held) if kind.tells == "first step" else self._working(belief, task, own)
        name = dict(asked.probe.story.names).get(template.strip("{}"))
        if name and not says.startswith(("Yes,", "No,")):
            says = f"{name[0].upper()}{name[1:]}. {says}"
        told = self._told(belief, *behind, claim=claim, says=says)
        if not kind.working:
            return told
        # A rule that gets it right by luck is still the learner's reason.
        applied = outcome(task, held) if held else None
        used = (applied and applied.key == own.key) or asked.found != _prepared(replace(asked, found=())).found
        working = asked.filled(kind.working.get(belief if used else "sound", ""), answer=said)
        draws = self.pictures.get(belief if used else "", "").replace("{answer}", says)
        return told.model_copy(update={"working": working or told.working, "draws": draws or told.draws})


def _further(task: Task, toward: Task, held: Held) -> tuple[str, Outcome]:
    """How two numbers' distances from a third compare. On one side of it, the learner's own order decides."""
    mark, compared = _done(toward, held), _done(task, held)
    target, step = as_number(mark.answer), compared.lines[-1].step
    assert isinstance(step, Compare)
    sides, said = {Mind(held).take(Compare(each, target)) for each in (step.a, step.b)}, str(compared.answer)
    if sides in ({">"}, {"<"}):
        return said if sides == {">"} else FLIPPED[said], mark if mark.lines else compared
    gaps = tuple(like(abs(each.value - target.value), each, target) for each in (step.a, step.b))
    measured = _done(replace(task, trees=gaps), ())
    return str(measured.answer), mark if mark.lines else measured


def _bracketed(text: str) -> str:
    """`5 − (−3)`, as a teacher writes it."""
    return re.sub(r"(?<=[+−×÷] )−\d+(?:[./]\d+)?(?![\w/^(]|\.\d| \d)", r"(\g<0>)", text)


def _spells_words(text: str, task: Task) -> bool:
    """The engine would take the "be" of "What would 3 × 4 be?" for b times e."""
    letters = set(unknowns(*task.trees))
    return any(
        set(word) <= letters
        and ((len(word) > 2 and not text.lower().startswith(word)) or word in talk().words["filler"].split())
        for word in re.findall(r"(?:^|(?<= ))[a-z]{2,}\b", text.lower())
    )


def _measure(said: str, unit: str) -> str:
    """With its unit, which is singular in "1 litre" and "3/4 of an hour"."""
    entry = next((each for own in talk().units.values() for each in own.entries if each.name == unit), None)
    if not (entry and len(unit) > 3 and unit.endswith("s") and entry.also):
        return with_unit(said, unit)
    one = entry.also[0]
    if re.fullmatch(r"\d+/\d+", said) and amount(said) <= 1:
        return f"{said} of {'an hour' if one == 'hour' else article(one)}"
    return with_unit(said, one if said == "1" else unit)


def _is_written(problem: str) -> bool:
    return not re.search(r"[A-Za-z]{3}", problem)


def _retold(text: str, task: Task) -> str:
    """In the engine's own words, where it reads those back."""
    try:
        return str(task) if read_task(str(task)) == task else text
    except Unread:
        return text


def _sentence(task: Task, problem: str) -> str:
    return f"{task.trees[0]} {task.how} {task.trees[1]}".replace("n", "?") if re.search(BLANK, problem) else problem


def _is_turned(asked: Asked) -> bool:
    """It asks for the smaller, so a comparison's sign is read the other way."""
    chosen = (name for name, slot in asked.declared.slots.items() if slot.type in asked.book.lexicons and asked[name])
    return sum(bool(asked.entry(name).facts.get("down")) for name in chosen) % 2 == 1


def _says(asked: Asked, task: Task, result: str, said: str) -> str:
    unit, replies = asked.probe.story.unit, asked.declared.replies
    if result in RELATIONS and result not in replies:
        if len(task.trees) != 2:
            return f"I'd put {result} between them."
        return f"{task.trees[0]} {RELATIONS[result]} {task.trees[1]}."
    measure = any(unit == each.name for lexicon in talk().units.values() for each in lexicon.entries)
    fits = re.fullmatch(r"−?[\d./ ]+", said) and (measure or not unit.isalpha() or (said.isdecimal() and said != "1"))
    if re.fullmatch(r"\d+/\d+%?", said) and re.fullmatch(r"(?i)[^/]*(?:mean|%|percent)[^/]*", _problem(asked)):
        # Nobody gives a mean or a percentage in ninths.
        said = f"about {float(amount(said.removesuffix('%'))):.2f}{'%' * said.endswith('%')}"
        fits = False
    ways = WAYS_OF_SAYING[:3] if said[0].isdigit() and "=" not in said else WAYS_OF_SAYING[1:2]
    template = replies.get(result) or ways[crc32(str(task).encode()) % len(ways)]
    text = asked.filled(template, answer=_measure(said, unit) if fits else said)
    return text[0].upper() + text[1:] if template[0] == "{" and text[1:2].isalpha() and text[2:3].isalpha() else text
