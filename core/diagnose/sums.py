"""Reading a calculation, a comparison or a short word problem out of a teacher's question."""

import re

from core.catalog.numbers import numbers_in
from core.diagnose.comparisons import BIGGER, DIRECTIONS, SMALLER, read_comparison
from core.diagnose.rules import Probe, Question
from core.diagnose.spoken import TERM, N, in_signs, is_calculation, start_of
from core.diagnose.stories import read_story

# Notation that no probe can hold: powers, percentages, unknowns, blanks, brackets and absolute values.
UNREADABLE = (
    r"[%^|~√]|\d[a-z]\b|\d/\d+/|\d:\d|[×÷+] ?[a-z?(]|(?:^|[a-z?)] )[×÷+] |\) ?[×÷+-]|\d - (?:[(?]|what|[a-z]\b)|\d ?/ ?[a-z(]"
    r"|\b(?:percent\w*|squared?(?! (?:m|cm|f|u))|cubed|root|power|absolute|magnitude|opposite|reciprocal|average|mean of|ratio)\b"
)
# Questions about a calculation that do not ask for its result.
OTHER_ASKS = (
    r"\b(?:remain\w*|rest|how (?:many|much) (?:more|less|fewer|bigger|smaller|larger)|numerators?|denominators?|digits?"
    r"|(?<!way )round(?:ed)?|story|word problem|situation|real.life|original\w*|represent\w*|draw\w*|picture|diagram|model"
    r"|means?|meaning|easier|harder|another way|rewrite|first step|do first|operation|places|where did|come from|instead of"
    r"|why (?:are|were|did|would|do|does) (?:you|we|i|s?he|they) (?!get|say|think)|(?:stand|use|used) for|tells? (?:us|you))\b"
)
# How a result is held out for the learner to agree with: "is it 3 or 12?", "a friend got 2/5".
OFFERED = r"(?:=|\b(?:is|are|was|'s|equals?|equal to|be|makes?|gives?(?: you)?|gets?|got|says?|said|wrote|it|or|not|as|about))[ :]*(?:just |really |about )?$|§ $"
VERBS = {
    "×": r"multipl\w+|times(?:ing|ed)?",
    "÷": r"divid\w+",
    "+": r"add(?:ing|ed)?|plus",
    "-": r"subtract\w*|tak\w+ away",
}
_ACT = rf"\b({'|'.join(VERBS.values())})(?: (?:it|that|something|anything|(?:a|any|the|some) (?:whole |positive )?number|numbers))?(?: by)? ({N})"
_LEAD = r"^(?:(?:ok(?:ay)?|good|great|right|so|now|and|but|then)\W+)*"
# The number to try when a question names only what is done to it.
TRIAL = "12"


def _work(term: str) -> Probe:
    return Probe(kind="work", values=(term,))


def _sign(verb: str) -> str:
    return next(sign for sign, words in VERBS.items() if re.fullmatch(words, verb))


def _result(text: str, term: str) -> Probe | None:
    """The one calculation, if every other number is only an answer on offer or one of its own, said again."""
    before, *others = re.split(TERM, text)
    for found, after in zip(re.findall(TERM, text), others, strict=True):
        own = found == term or found in numbers_in(term)
        if not own and not (re.search(OFFERED, before) and not re.match(r" (?:times|more|less|of)\b", after)):
            return None
        before = f"§{after}" if found == term else after
    sequel = rf"{re.escape(term)}.*\b(?:then|and) (?:add|subtract|multipl|divid|doubl|halv|take)|\b(?:left|double|twice|halve)\b"
    return None if re.search(sequel, text) and " - " not in term else _work(term)


def _unnamed_start(text: str, previous: Probe) -> Probe | None:
    """ "What does dividing by 1/2 do?" and "What if you divide by 1/3 instead?" give only one side."""
    acts = [
        (_sign(verb), number)
        for verb, number in re.findall(
            _ACT + r"(?! (?:\w+ )?(?:fraction|number|negative|decimal|zero|positive|0))", text
        )
    ]
    if (
        not acts
        or len(acts) != len(numbers_in(text))
        or re.search(r"\b(?:top|bottom|both|end|negative|fraction|decimal)s?\b", text)
    ):
        return None
    if len(acts) == 2:
        alike = re.search(rf"\bsame\b|\bdifferen|{BIGGER}|{SMALLER}", text) and "then" not in text
        return Probe(kind="bigger", values=tuple(f"{TRIAL} {sign} {n}" for sign, n in acts)) if alike else None
    sign, number = acts[0]
    earlier = previous.values[0] if previous.values and previous.values[0].count(" ") == 2 else None
    again = rf"{_LEAD}(?:(?:what|how) about|what if (?:you|we|i)|try|if (?:you|we|i))? ?{_ACT}(?: instead)?\W*$"
    # "Now divide it by 2" could mean the start or the result.
    if earlier and re.search(again, text) and ("instead" in text or not re.search(r"\b(?:it|that|now|then)\b", text)):
        return _work(f"{start_of(earlier)} {sign} {number}")
    if len(acts) == 1 and re.search(rf"\bhappens?\b|\bdo to\b|\bdoes\b.*\bdo\b|\beffect\b|{BIGGER}|{SMALLER}", text):
        return (
            None
            if re.search(r"\bsame\b|\bthan (?!what|the|you|it)", text)
            else Probe(kind="effect", values=(sign, number))
        )
    return None


def _sequel(text: str, previous: Probe) -> Probe | None:
    """Questions that lean on the last one: "Is that more than 1?", "And the other way round?"."""
    if previous.kind in DIRECTIONS and re.search(
        rf"{_LEAD}which(?: one)?(?: of (?:them|those|these))?(?: is|'s) (?:the )?\w+(?: one| then)?\W*$", text
    ):
        return read_comparison(f"{text} {' or '.join(previous.values)}")
    listed = rf"{_LEAD}(?:(?:what|how) about |try |same (?:question )?(?:with|for) )?{N}(?:(?:,|,? and|,? or) {N})+(?: then| instead)?\W*$"
    if (
        previous.kind in (*DIRECTIONS, "order", "descending")
        and re.search(listed, text)
        and " " not in "".join(previous.values)
    ):
        return Probe(kind=previous.kind, values=tuple(numbers_in(text))) if len(numbers_in(text)) <= 6 else None
    if previous.kind not in ("work", *DIRECTIONS) or previous.values[0].count(" ") != 2:
        return None
    term = previous.values[0]
    a, sign, b = term.split()
    it = rf"{_LEAD}(?:is|was|will|would|should) (?:that|it|this|(?:your|the|that) (?:answer|result))(?: be)? (?=\w+ (?:or \w+ )?(?:than|to) )"
    if re.search(it, text) and not re.search(r"\d [×÷+-] |\b(?:when|if|always)\b", text):
        return read_comparison(re.sub(it, f"is {term} ", text))
    if numbers_in(text.replace("the 2 numbers", "")) or len(text) > 60:
        return None
    if re.search(
        r"other way (?:a?round)|\b(?:swap|switch|reverse)\w* (?:them|the (?:2 )?(?:numbers|order))", text
    ) and not re.search(r"same|matter|\b(?:can|does)\b", text):
        return _work(f"{b} {'×' if sign == 'of' else sign} {a}")
    instead = re.search(
        rf"{_LEAD}(?:(?:what|how) about|what if (?:you|we|i|it was))? ?({'|'.join(VERBS.values())})(?: them(?: instead)?| instead)\W*$",
        text,
    )
    return _work(f"{a} {_sign(instead[1])} {b}") if instead else None


def read_sum(question: Question) -> Probe | None:
    text = in_signs(question.text)
    # A reason offered for a claim is not part of the question.
    text = re.sub(r"(?<=\d)(?: [a-z]+)?,? (?:because|since) .*?(?:[.?!](?!\d)|$)", ".", text)
    terms = re.findall(TERM, text)
    sums = list(dict.fromkeys(term for term in terms if " " in term))
    if re.search(UNREADABLE, text) or not all(map(is_calculation, sums)):
        return None
    if not sums and (story := read_story(text)):
        return _work(story)
    if re.search(OTHER_ASKS, text):
        return None
    if leaning := _sequel(text, question.previous) or (not sums and _unnamed_start(text, question.previous)):
        return leaning
    if len(sums) == 1 and re.search(r"\bpositive or (?:a )?negative|\bnegative or (?:a )?positive", text):
        return _result(text, sums[0])
    # "Here's a bigger one: 60 × 2/3" compares nothing.
    asking = (
        re.sub(r"^(?!.*\b(?:which|or (?:small|less|bigg|more))).*?[a-z][.:!,] (?=\D*\d)", "", text)
        if len(terms) == 1
        else text
    )
    asking = text if terms and terms[0] not in asking else asking
    compares = re.search(rf"{'|'.join(DIRECTIONS.values())}|\bsame\b|\bcloser?|\bnearer", asking)
    if len(sums) == 1 and not compares:
        return _result(text, sums[0]) or (read_comparison(text) if len(terms) > 1 else None)
    return read_comparison(text)
