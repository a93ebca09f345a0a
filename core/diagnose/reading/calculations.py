"""Reading a calculation, a comparison or a short word problem out of a teacher's question."""

import re

from core.catalog.numbers import numbers_in
from core.diagnose.reading.comparisons import DIRECTIONS, read_comparison
from core.diagnose.reading.follow_ups import read_sequel, work
from core.diagnose.reading.missing_numbers import read_blank
from core.diagnose.reading.number_facts import read_fact
from core.diagnose.reading.spoken_signs import TERM, N, in_signs, is_calculation
from core.diagnose.reading.stories import read_story
from core.diagnose.rules import Probe, Question

# Notation that no probe can hold: powers, percentages, unknowns, blanks, brackets and absolute values.
UNREADABLE = (
    r"[%^|~√]|\d[a-z]\b|\d/\d+/|\d:\d|[×÷+] ?[a-z?(]|(?:^|[a-z?)] )[×÷+] |\) ?[×÷+-]|\d - (?:[(?]|what|[a-z]\b)"
    r"|\d ?/ ?[a-z(]"
    r"|\b(?:percent\w*|squared?(?! (?:m|cm|f|u))|cubed|root|power|absolute|magnitude|opposite|reciprocal|average"
    r"|mean of|ratio)\b"
)
# Questions about a calculation that do not ask for its result.
OTHER_ASKS = (
    r"\b(?:remain\w*|rest|how (?:many|much) (?:more|less|fewer|bigger|smaller|larger)|numerators?|denominators?|digits?"
    r"|(?<!way )round(?:ed)?|story|word problem|situation|real.life|original\w*|represent\w*|draw\w*|picture"
    r"|diagram|model"
    r"|means?|meaning|easier|harder|another way|rewrite|question be|first step|do first|operation|places|where did"
    r"|come from|instead of"
    r"|why (?:are|were|did|would|do|does) (?:you|we|i|s?he|they) (?!get|say|think)|(?:stand|use|used) for"
    r"|tells? (?:us|you))\b"
)
# How a result is held out for the learner to agree with: "is it 3 or 12?", "a friend got 2/5".
OFFERED = (
    r"(?:=|\b(?:is|are|was|'s|equals?|equal to|be|makes?|gives?(?: you)?|gets?|got|says?|said|wrote|it|or|not|as"
    r"|about))[ :]*(?:just |really |about )?$|§ $"
)
# Not part of the question: a reason given for a claim, "here is a harder one", and a fact that leads up to it
# ("If 6 × 2 is 12, …").
ASIDES = (
    r"(?<=\d)(?: [a-z]+)?,? (?:because|since) .*?(?=[.?!](?!\d)|$)"
    r"|^[^\d?]*\bone(?: for you)?[.:!] (?=.*\d)"
    rf"|{N} [×÷+-] {N} (?:=|is|was|equals|makes) {N}(?=[.,;] .*\d (?:[×÷+-]|of) -?\d)"
)
# "Here's a bigger one: 60 × 2/3" compares nothing.
PREAMBLE = r"^(?!.*\b(?:which|or (?:small|less|bigg|more)))\D*?[a-z][.:!,] (?=\D*\d)"
COMPARES = rf"{'|'.join(DIRECTIONS.values())}|\bsame\b|\bcloser?|\bnearer"
SECOND_STEP = r"\d.*\b(?:then|and) (?:add|subtract|multipl|divid|doubl|halv|take)|\b(?:double|twice|halve)\b"


def _result(text: str, term: str) -> Probe | None:
    """The one calculation, if every other number is only an answer on offer or one of its own, said again."""
    if re.search(SECOND_STEP, text) or (re.search(r"\bleft\b", text) and " - " not in term):
        return None
    before, *others = re.split(TERM, text)
    for found, after in zip(re.findall(TERM, text), others, strict=True):
        own = found == term or found in numbers_in(term)
        if not own and not (re.search(OFFERED, before) and not re.match(r" (?:times|more|less|of)\b", after)):
            return None
        before = f"§{after}" if found == term else after
    return work(term)


def read_sum(question: Question, topic: str = "") -> Probe | None:
    text = re.sub(ASIDES, "", in_signs(question.text))
    if probe := read_blank(text) or read_fact(question):
        return probe
    terms = re.findall(TERM, text)
    sums = list(dict.fromkeys(term for term in terms if " " in term))
    if re.search(UNREADABLE, text) or not all(map(is_calculation, sums)):
        return None
    if not sums and (story := read_story(text, topic)):
        return work(story)
    if re.search(OTHER_ASKS, text):
        return None
    if not sums:
        return read_sequel(text, question.previous) or read_comparison(text)
    if len(sums) > 1:
        return read_comparison(text)
    stated = f"{sums[0]} = " in text and not re.search(r"\bthan\b|[<>]", text)
    if stated or not re.search(COMPARES, re.sub(PREAMBLE, "", text) if len(terms) == 1 else text):
        return _result(text, sums[0]) or (read_comparison(text) if len(terms) > 1 else None)
    return read_comparison(text)
