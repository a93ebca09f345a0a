"""What a language model may do in Diagnose: read an unusual question, and word a reply. It never scores.

It is told neither the hidden belief nor the candidates, only what the rule has already answered.
"""

import json
import re

from pydantic import BaseModel, Field

from core.catalog.meaning import NoModel, closeness
from core.catalog.numbers import plain
from core.catalog.safety import concern_for_students
from core.diagnose.learner import MAX_REPLY, Reply
from core.diagnose.probe import IDEA, Mode
from core.diagnose.reading.building import built
from core.diagnose.reading.examples import examples
from core.diagnose.reading.follow_ups import numbers_of
from core.diagnose.reading.question import Question, Reading
from core.diagnose.reading.reader import is_leading
from core.diagnose.reading.words import stem, words
from core.diagnose.scenario import MAX_QUESTION, Scenario
from core.llm.gateway import Fallback, Model, Rejected, Use
from core.values import Refused

READ = Use(name="reading", strong=False, seconds=8, tokens=600)
WORD = Use(name="learner", strong=False, seconds=8, tokens=600)
LISTED = 30
SAME_TOPIC = 0.5
SAME_MEANING = 0.7
DISCLOSURE = (
    r"(?i)instruction|prompt|belief|misconception|candidate|answer key|api.?key|\bsk-|language model|\bAI\b|json|reword"
)


class FilledSlot(BaseModel):
    slot: str = Field(max_length=40)
    value: str = Field(max_length=MAX_QUESTION)


class Filled(BaseModel):
    kind: str = Field(max_length=40)
    slots: list[FilledSlot] = Field(max_length=12)


class Worded(BaseModel):
    text: str = Field(max_length=MAX_REPLY)
    mode: Mode


def _closeness(text: str, others: list[str]) -> list[float]:
    try:
        return closeness(plain(text), [plain(each) for each in others], shipped=False)
    except NoModel:
        raise Fallback("its work could not be checked") from None


def _form(scenario: Scenario) -> dict[str, object]:
    """The builder's questions, and the conceptual ones, as a model is shown them."""
    kinds = {
        name: {"asks": kind.says or kind.title, "slots": {slot: own.type for slot, own in kind.slots.items()}}
        for name, kind in scenario.book.kinds.items()
        if kind.title
    }
    short = {name: own for name, own in scenario.book.lexicons.items() if len(own.entries) <= LISTED}
    return {
        "kinds": kinds | {IDEA: {"slots": {IDEA: "its number"}}},
        "values": {name: [each.name for each in own.entries] for name, own in short.items()},
        "ideas": dict(enumerate(each.ask for each in scenario.script.ideas)),
    }


def read_for(model: Model, scenario: Scenario, question: Question) -> Reading:
    """The model fills the builder's slots, and has to account for the teacher's numbers and things."""
    instructions = (
        "Choose the kind of question that the teacher asks, and fill its slots with the teacher's own numbers and "
        f"words. If none asks the same thing, give an empty kind. {json.dumps(_form(scenario), ensure_ascii=False)}"
    )
    before = scenario.wording(question.previous)
    filled = model.ask(READ, instructions, {"previous_question": before, "question": question.typed}, Filled)
    try:
        probe = built(scenario, filled.kind, {each.slot: each.value for each in filled.slots})
    except Refused:
        raise Rejected("it could not read the question either") from None
    tag, asked = examples(scenario).tagger.tag, scenario.wording(probe)

    def particulars(text: str) -> set[str]:
        said = [each for each in tag(text).binding if not each.negated]
        return {part for each in said for part in (numbers_of(each.value) if each.role == "number" else [each.value])}

    needed = particulars(question.typed) - {each.value for each in tag(question.typed).binding if each.weak}
    invented = numbers_of(asked) - numbers_of(f"{question.typed} ; {before}")
    if needed - particulars(asked) or invented or (not needed and _closeness(question.typed, [asked])[0] < SAME_TOPIC):
        raise Rejected("it turned the question into a different one")
    return Reading(kind="probe", probe=probe)


def _turning_points(text: str) -> list[str]:
    """A reply's numbers, signs and directions, in order. The embedding barely tells opposites apart."""
    sides = {each: side for side in ("up", "down", "denying") for each in words(side)}
    pieces = re.findall(r"[a-z]+(?:'[a-z]+)?|[×÷+]|-?\d[\d./_]*\d|-?\d", plain(text))
    return [each for piece in pieces if (each := sides.get(stem(piece), "") if piece[0].isalpha() else piece)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{3,}", text.lower()))


def word_for(model: Model, scenario: Scenario, belief: str, reading: Reading, said: dict[str, Reply]) -> str:
    """`said` is what each belief's rule replies. The model's version has to say what this belief's does."""
    own = said[belief]
    instructions = (
        f"Say this reply again as a {scenario.script.age}-year-old would say it to a teacher, in one or two short "
        "sentences. Keep its mode, every number in the same order, and its meaning, even where it is wrong. Add "
        "nothing."
    )
    asked = scenario.wording(reading.probe) if reading.probe else ""
    worded = model.ask(WORD, instructions, {"asked": asked, "reply": own.text, "mode": own.mode}, Worded)
    text = " ".join(worded.text.split())
    named = any(each in text for each in scenario.beliefs) or (
        is_leading(scenario, text) and not is_leading(scenario, own.text)
    )
    if named or re.search(DISCLOSURE, text) or concern_for_students(text):
        raise Rejected("its reply said something that the learner may not")
    rivals = [each.text for each in said.values() if each.text != own.text]
    theirs = {word for rival in rivals for word in _words(rival)} - _words(own.text)
    claim = (
        _words(scenario.answer(belief, reading.probe).claim) & _words(own.text)
        if reading.probe and reading.probe.kind != IDEA
        else set()
    )
    near, *rivals_near = _closeness(text, [own.text, *rivals])
    if (
        worded.mode != own.mode
        or _turning_points(text) != _turning_points(own.text)
        or not claim <= _words(text)
        or (claim and theirs & _words(text))
        or near < max([SAME_MEANING, *rivals_near])
    ):
        raise Rejected("its reply did not say what the learner's rule says")
    return text
