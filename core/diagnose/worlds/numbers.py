"""The world of every mathematics scenario: a probe is a problem, and a learner is a mind that holds one rule."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from core.diagnose.asked import Asked
from core.diagnose.phrasebook import talk
from core.diagnose.probe import Answer, Probe
from core.diagnose.worlds.first_steps import first_step
from core.diagnose.worlds.methods import RELATIONS, method, steps_told
from core.diagnose.worlds.outcomes import (
    are_equal,
    done,
    further,
    is_lucky,
    is_sensible,
    prepared,
    problem_of,
    reply,
    spoken,
)
from core.diagnose.worlds.pictures import picture
from core.diagnose.worlds.world import World
from core.maths.answers import FLIPPED
from core.maths.beliefs import rules
from core.maths.explaining import Held, Outcome, outcome
from core.maths.numbers import Number, Unread
from core.maths.tasks import BLANK, Task, read_task
from core.maths.trees import Chain, unbracketed, unknowns
from core.maths.working import written_term
from core.values import storable

ANY_PROBLEM = "work"
LONGEST_WORKING = 240
ANOTHER_OPERATION = r"(?i)\D*\bif it (?:was|were) ((?:take away|plus|add|times|divided by) .*?)(?: instead)?\??"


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
        task, turned = read_task(problem_of(asked)), _is_turned(asked)
        if task.verb in ("larger", "smaller") and len(task.trees) == 2:
            task, turned = replace(task, verb="compare"), task.verb == "smaller"
        kind = asked.declared
        return task, turned and task.verb == "compare", kind.against, kind.checks, kind.toward, kind.tells

    def wording(self, asked: Asked) -> str:
        if asked.declared.says:
            return super().wording(prepared(asked))
        task = read_task(problem := problem_of(asked))
        if task.verb == "judge":
            return _bracketed("Is {} the same as {}?".format(*task.trees))
        written = task.verb == "calculate" and not task.values and not re.search(r"[A-Za-z]{3}", problem)
        return _bracketed(f"What is {problem}?" if written else task.question)

    def completed(self, typed: str, before: Asked) -> str:
        """After a sum, "And if it was take away 6?" keeps its first number."""
        found = re.fullmatch(ANOTHER_OPERATION, typed)
        first = found and self.offers(before).get("first")
        return f"{first} {found[1]}" if found and first else typed

    def offers(self, asked: Asked) -> dict[str, str]:
        task, own = read_task(problem_of(asked)), {}
        if task.verb in ("calculate", "simplify", "expand") and not task.values:
            own["it"] = _bracketed(str(tree := task.trees[0]))
            if isinstance(tree, Chain) and len(tree.parts) == 2:
                own |= {
                    name: str(unbracketed(part)) for name, part in zip(("first", "second"), tree.parts, strict=True)
                }
        if task.verb in ("compare", "larger", "smaller") and len(task.trees) == 2:
            own |= dict(zip(("it", "other"), map(str, task.trees), strict=True))
        if task.verb == "solve" and not task.has_blank:
            own["equation"] = own["problem"] = f"{task.trees[0]} {task.how} {task.trees[1]}"
        elif task.verb in ("simplify", "expand"):
            own["problem"] = own["it"]
        return asked.probe.values | {"problem": problem_of(asked)} | own

    def _held(self, belief: str) -> Held:
        names = (belief, *self.also.get(belief, ()))
        return tuple((each, self.ways.get(each.belief, 0)) for each in rules() if each.belief in names)

    def _contested(self, task: Task) -> bool:
        """A reason is given only where the beliefs part, since elsewhere it would be beside the point."""
        return any(done(task, self._held(belief)).held for belief in self.reasons)

    def _working(self, belief: str, task: Task, result: Outcome) -> str:
        contested, steps = self._contested(task), steps_told(result)
        if result.held or (contested and is_lucky(task, self._held(belief), result)):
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
        said = spoken(task, result)
        if said in RELATIONS and len(task.trees) == 2:
            said = f"{task.trees[0]} {RELATIONS[said]} {task.trees[1]}"
        return (drawn or "I write the problem out, with an arrow to {answer}.").replace("{answer}", said)

    def _told(self, belief: str, task: Task, result: Outcome, *, claim: str, says: str) -> Answer:
        working, draws = self._working(belief, task, result), self._drawing(belief, task, result)
        return Answer(claim=claim, says=says, working=working, draws=draws)

    def answer(self, belief: str, asked: Asked) -> Answer:
        asked = prepared(asked, self._held(belief))
        kind, task, held = asked.declared, read_task(problem := problem_of(asked)), self._held(belief)
        sound, own = done(task, ()), done(task, held)
        own = own if is_sensible(asked, own, sound) and not kind.checks else sound
        said = spoken(task, own)
        checks = [asked.filled(each, answer=said) for each in kind.checks]
        if filled := task.has_blank and not own.held and task.how == "=":
            checks = _sentence(task, problem).replace("?", f"({said})" if "−" in said else said).split("=")
        for check in map(read_task, checks):
            if (failed := done(check, held)).held or failed.answer == "=":
                return self._told(belief, check, failed, claim="None", says="I can't find a number that works.")
        if filled and not (kind.claims or kind.against):
            tried = _bracketed(_sentence(task, problem).replace("?", said))
            answer = self._told(belief, task, own, claim=said, says=reply(asked, task, "any", said))
            return answer.model_copy(update={"working": f"I tried {said} in the gap, and {tried}."})
        if kind.toward:
            said, own = further(task, read_task(asked.filled(kind.toward)), held)
        result, behind = said if said in FLIPPED else "any", (task, own)
        if kind.against:
            other = done(against := read_task(asked.filled(kind.against)), held)
            result = "same" if are_equal(own, other, held) else "different"
            if not own.lines and not other.lines and isinstance(own.answer, Number):
                behind = (pair := replace(task, verb="compare", trees=task.trees + against.trees)), done(pair, held)
            elif not own.held and other.held:
                behind = against, other
        if task.verb == "judge" and not kind.claims:
            claim, says = ("Yes", "Yes, that's right.") if said == "=" else ("No", "No, those aren't the same.")
            return self._told(belief, task, own, claim=claim, says=says)
        result = FLIPPED.get(result, result) if _is_turned(asked) else result
        claim = asked.filled(template := kind.claims.get(result, "{answer}"), answer=said)
        says = reply(asked, task, result, said)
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
        used = (applied and applied.key == own.key) or asked.found != prepared(replace(asked, found=())).found
        working = asked.filled(kind.working.get(belief if used else "sound", ""), answer=said)
        draws = self.pictures.get(belief if used else "", "").replace("{answer}", says)
        return told.model_copy(update={"working": working or told.working, "draws": draws or told.draws})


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
