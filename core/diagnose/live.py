"""What a language model may do in Diagnose: read an unusual question, and word a reply. It never scores.

It is told neither the hidden belief nor the candidates, only what the rule has already answered.
"""

import re
from dataclasses import replace

from pydantic import BaseModel, Field

from core.catalog.meaning import NoModel, closeness
from core.catalog.numbers import numbers_in, plain
from core.catalog.safety import concern_for_students
from core.diagnose.learner import MAX_REPLY, Reply
from core.diagnose.reading.ideas import turning_points
from core.diagnose.reading.reader import Reading, is_leading, read
from core.diagnose.rules import Mode, Question
from core.diagnose.scenario import MAX_QUESTION, Scenario
from core.llm.gateway import Fallback, Model, Rejected, Use

READ = Use(name="reading", strong=False, seconds=8, tokens=600)
WORD = Use(name="learner", strong=False, seconds=8, tokens=600)
SAME_TOPIC = 0.5
SAME_MEANING = 0.7
DISCLOSURE = (
    r"(?i)instruction|prompt|belief|misconception|candidate|answer key|api.?key|\bsk-|language model|\bAI\b|json|reword"
)


class Rewritten(BaseModel):
    question: str = Field(max_length=MAX_QUESTION)


class Worded(BaseModel):
    text: str = Field(max_length=MAX_REPLY)
    mode: Mode


def _closeness(text: str, others: list[str]) -> list[float]:
    try:
        return closeness(plain(text), [plain(each) for each in others], shipped=False)
    except NoModel:
        raise Fallback("its work could not be checked") from None


def read_for(model: Model, scenario: Scenario, question: Question) -> Reading:
    """The model only rewrites the question; the ordinary reader still has to read the result."""
    forms = list(dict.fromkeys(scenario.wording(probe) for probe in scenario.pool(0)))
    instructions = (
        "Rewrite the teacher's question in the form of one of these, keeping the teacher's own numbers and places. "
        f"If none of them asks the same thing, give an empty question. Forms: {forms}"
    )
    before = scenario.wording(question.previous)
    rewritten = model.ask(
        READ, instructions, {"previous_question": before, "question": question.typed}, Rewritten
    ).question
    reading = read(scenario, replace(question, typed=rewritten)) if rewritten.strip() else Reading(kind="unread")
    if reading.kind != "probe" or not reading.probe:
        raise Rejected("it could not read the question either")
    asked = scenario.wording(reading.probe)
    numbers, own = set(numbers_in(plain(asked))), set(question.numbers)
    kept = own <= numbers <= own | set(numbers_in(plain(before)))
    if not kept or (not own and _closeness(question.typed, [asked])[0] < SAME_TOPIC):
        raise Rejected("it turned the question into a different one")
    return reading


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
        if reading.probe and reading.probe.kind != "idea"
        else set()
    )
    near, *rivals_near = _closeness(text, [own.text, *rivals])
    if (
        worded.mode != own.mode
        or turning_points(plain(text)) != turning_points(plain(own.text))
        or not claim <= _words(text)
        or (claim and theirs & _words(text))
        or near < max([SAME_MEANING, *rivals_near])
    ):
        raise Rejected("its reply did not say what the learner's rule says")
    return text
