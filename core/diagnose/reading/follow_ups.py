"""Questions that give only part of a calculation, and lean on the last one or on none."""

import re

from core.catalog.numbers import numbers_in
from core.diagnose.reading.comparisons import BIGGER, DIRECTIONS, SMALLER, read_comparison
from core.diagnose.reading.spoken_signs import N, start_of
from core.diagnose.rules import Probe

TRIAL = "12"
"""The number to try when a question names only what is done to it."""

VERBS = {
    "×": r"multipl\w+|times(?:ing|ed)?",
    "÷": r"divid\w+",
    "+": r"add(?:ing|ed)?|plus",
    "-": r"subtract\w*|tak\w+ away",
}
_VERB = f"({'|'.join(VERBS.values())})"
_ANY_NUMBER = r"(?: (?:it|that|something|anything|numbers|(?:a|any|the|some) (?:whole |positive )?number))?"
# "Divide by 1/2", but not "add 2 fractions".
_ACT = rf"\b{_VERB}{_ANY_NUMBER}(?: by)? ({N})(?! (?:\w+ )?(?:fraction|number|negative|decimal|zero|positive|0))"
_LEAD = r"^(?:(?:ok(?:ay)?|good|great|right|so|now|and|but|then)\W+)*"
_SUPPOSE = rf"{_LEAD}(?:(?:what|how) about|(?:what )?if (?:you|we|i|it was)|try|same (?:question )?(?:with|for))? ?"
WHICH_THEN = rf"{_LEAD}which(?: one)?(?: of (?:them|those|these))?(?: is|'s) (?:the )?\w+(?: one| then)?\W*$"
NEW_LIST = rf"{_SUPPOSE}{N}(?:(?:,|,? and|,? or) {N})+(?: then| instead)?\W*$"
IS_THAT = (
    rf"{_LEAD}(?:is|was|will|would|should) (?:that|it|this|(?:your|the|that) (?:answer|result))(?: be)? "
    r"(?=\w+ (?:or \w+ )?(?:than|to) )"
)
SWAPPED = r"other way a?round|\b(?:swap|switch|reverse)\w* (?:them|the (?:2 )?(?:numbers|order))"
EFFECT = rf"\bhappens?\b|\bdo to\b|\bdoes\b.*\bdo\b|\bdoes\W*$|\beffect\b|{BIGGER}|{SMALLER}"


def work(term: str) -> Probe:
    return Probe(kind="work", values=(term,))


def _sign(verb: str) -> str:
    return next(sign for sign, words in VERBS.items() if re.fullmatch(words, verb))


def _last_calculation(previous: Probe) -> str | None:
    worked = previous.kind in ("work", "same", *DIRECTIONS) and previous.values[0].count(" ") == 2
    return previous.values[0] if worked else None


def _compared_again(text: str, previous: Probe) -> Probe | None:
    """As in "Which is smaller?" or "What about 0.3 and 0.29?" after a comparison."""
    if previous.kind not in (*DIRECTIONS, "same", "order", "descending"):
        return None
    if re.search(WHICH_THEN, text):
        return read_comparison(f"{text} {' or '.join(previous.values)}")
    numbers, most = numbers_in(text), 2 if previous.kind == "same" else 6
    if re.search(NEW_LIST, text) and " " not in "".join(previous.values) and len(numbers) <= most:
        return Probe(kind=previous.kind, values=tuple(numbers))
    return None


def _calculated_again(text: str, term: str) -> Probe | None:
    """As in "Is that more than 1?", "And the other way round?" or "What if you divide by 1/3 instead?"."""
    a, sign, b = term.split()
    if re.search(IS_THAT, text) and not re.search(r"\d [×÷+-] |\b(?:when|if|always)\b", text):
        return read_comparison(re.sub(IS_THAT, f"is {term} ", text))
    # "Now divide it by 2" could mean the start or the result.
    act = re.search(rf"{_SUPPOSE}{_ACT}(?: instead)?\W*$", text)
    if act and ("instead" in text or not re.search(r"\b(?:it|that|now|then)\b", text)):
        return work(f"{start_of(term)} {_sign(act[1])} {act[2]}")
    if verb := re.search(rf"{_SUPPOSE}{_VERB}(?: them(?: instead)?| instead)\W*$", text):
        return work(f"{a} {_sign(verb[1])} {b}")
    general = numbers_in(text.replace("the 2 numbers", "")) or re.search(r"same|matter|\b(?:can|does|when)\b", text)
    return work(f"{b} {'×' if sign == 'of' else sign} {a}") if re.search(SWAPPED, text) and not general else None


def _effect(text: str) -> Probe | None:
    """As in "What does dividing by 1/2 do?" or "Is that the same as multiplying by 2?"."""
    acts = [(_sign(verb), number) for verb, number in re.findall(_ACT, text)]
    if len(acts) != len(numbers_in(text)) or re.search(r"\b(?:top|bottom|both|end|negative|fraction|decimal)", text):
        return None
    if len(acts) == 2 and re.search(rf"\bsame\b|\bdifferen|{BIGGER}", text) and "then" not in text:
        return Probe(kind="same", values=tuple(f"{TRIAL} {sign} {number}" for sign, number in acts))
    if len(acts) == 1 and re.search(EFFECT, text) and not re.search(r"\bsame\b|\bthan (?!what|the|you|it)", text):
        return Probe(kind="effect", values=acts[0])
    return None


def read_sequel(text: str, previous: Probe) -> Probe | None:
    """`text` has been through `in_signs`."""
    term = _last_calculation(previous)
    return _compared_again(text, previous) or (_calculated_again(text, term) if term else None) or _effect(text)
