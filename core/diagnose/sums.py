"""Reading a calculation, a comparison or a short word problem out of a teacher's question."""

import re

from core.catalog.numbers import DENOMINATORS, NUMBER, numbers_in
from core.diagnose.rules import Probe, Question

N = f"(?:{NUMBER})"
TERM = rf"{N}(?: (?:[×÷+-]|of) {N})?"
PARTS = "|".join(DENOMINATORS)
BIGGER = r"\b(?:bigger|biggest|larger|largest|greater|greatest|more|most|higher|highest|increases?|grows?|above)\b|>"
SMALLER = r"\b(?:smaller|smallest|less|least|fewer|lower|lowest|decreases?|shrinks?|below)\b|<"
EQUAL = r"\b(?:same|equivalent|equal to|compares?|versus|vs)\b"
# Questions about a calculation that do not ask for its result.
OTHER_ASKS = (
    r"\b(?:left|remain\w*|rest|how (?:many|much) (?:more|less|fewer|bigger|smaller|larger)|numerator|denominator|digits?"
    r"|remainder|round(?:ed)?|percent|squared?|story|word problem|original\w*|start(?:ed)? with|represent|draw)\b|[%^]|\d[a-z]\b"
)

# Each spoken form of an operation, and the same in signs.
SPOKEN = (
    (rf"\(({N})\)", r"\1"),
    (
        rf"\b(?:multipl\w+|times(?:ing)?|scal\w+) ({N})(?: \w+)? (?:by|and|with|times) (?:a factor of )?({N})",
        r"\1 × \2",
    ),
    (rf"\bproduct of ({N}) and ({N})", r"\1 × \2"),
    (rf"({N}) (?:groups?|lots?|sets?|copies) of ({N})", r"\1 × \2"),
    (rf"({N})[a-z ,]{{0,20}}? (?:multipl\w+|times)(?: it| that| this)? by ({N})", r"\1 × \2"),
    (rf"\bdivid\w+ ({N})(?: \w+)? by ({N})", r"\1 ÷ \2"),
    (rf"\bquotient of ({N}) and ({N})", r"\1 ÷ \2"),
    (rf"({N})[a-z ,]{{0,20}}? divid\w+(?: it| that| this)? by ({N})", r"\1 ÷ \2"),
    (rf"\bhow many (?:times (?:does|will|can|would) )?({N})'?s? (?:[a-z]+ ){{0,4}}?(?:in|into|make) ({N})", r"\2 ÷ \1"),
    (rf"\badd(?:ing|ed)? ({N})(?: [a-z ]{{1,14}}?)? (?:and|to|with) ({N})", r"\1 + \2"),
    (rf"\b(?:sum|total) of ({N}) and ({N})", r"\1 + \2"),
    (rf"({N})[a-z ,]{{0,12}}? add(?:ed|s)?(?: to| on)? ({N})", r"\1 + \2"),
    (rf"\b(?:subtract|tak)\w* ({N}) (?:away )?from ({N})", r"\2 - \1"),
    (rf"({N})[a-z ,]{{0,12}}? (?:subtract|take away) ({N})", r"\1 - \2"),
    (rf"\b(?:double|twice) ({N})", r"\1 × 2"),
    (rf"(\d/\d+|\d\.\d+) of (?:a|the|those|these|your|my|his|her|our) ({N})", r"\1 of \2"),
)
# Word problems with two numbers: what must be said, and the calculation that it calls for.
STORIES = (
    (r"^\D*#\D*?# of (?:them|it|those|these|that|the \w+)\b\D*\bhow (?:many|much|long|far)\b", "{1} of {0}"),
    (r"^\D*#\D*\b(?:mak\w+|made) # of (?:the|a|that) (?:recipe|batch)\D*$", "{1} of {0}"),
    (
        r"^\D*#\D*?(?:\bper\b|\beach\b|/|\ban? (?:hour|metre|meter|kilo\w*|kg|pound|litre|liter|yard)\b)\D*\bhow (?:much|far)\b\D*#\D*$",
        "{1} of {0}",
    ),
    (r"^\D*#\D*\b(?:each|every)\b\D*#\D*\b(?:altogether|in all|in total|total)\b\D*$", "{0} × {1}"),
    (r"^\D*\b(?:each|every)\b\D*#\D*\bhow (?:much|far)\b\D*#\D*$", "{1} × {0}"),
    (r"^\D*#\D*\b(?:cut|split|pour\w*|divid\w+)\b\D*\binto\b\D*(\d+/\d+|0\.\d+)\D*\bhow many\b\D*$", "{0} ÷ {1}"),
)


def _in_signs(question: Question) -> str:
    text = re.sub(
        rf"\bhow many ({PARTS})s\b",
        lambda match: f"how many 1/{DENOMINATORS[match[1]]}",
        question.text.replace("$", ""),
    )
    for spoken, signs in SPOKEN:
        text = re.sub(spoken, signs, text)
    return text


def _calculation(term: str) -> bool:
    """ "3 of 5" is a count, where "1/3 of 5" is a calculation."""
    return " " in term and not re.fullmatch(r"\d+ of .*", term)


def _start(term: str) -> str:
    """The number that a calculation acts on: in "1/2 × 8", as in "8 × 1/2", it is the 8."""
    a, sign, b = term.split()
    return b if sign == "of" or (sign == "×" and not a.isdigit() and b.isdigit()) else a


def _comparison(text: str, terms: list[str]) -> Probe | None:
    bigger, smaller = re.search(BIGGER, text), re.search(SMALLER, text)
    if re.search(r"\b(?:order|sort|arrange|rank)\b", text) and 2 <= len(terms) <= 5:
        return Probe(kind="order", values=tuple(terms))
    if not (bigger or smaller or re.search(EQUAL, text)):
        return None
    if len(terms) == 1 and _calculation(terms[0]) and (bigger or smaller):
        terms = [terms[0], _start(terms[0])]
    terms.sort(key=lambda term: " " not in term)
    kind = "smaller" if smaller and not (bigger and bigger.start() < smaller.start()) else "bigger"
    return Probe(kind=kind, values=tuple(terms)) if 2 <= len(terms) <= 5 else None


def _story(question: Question) -> Probe | None:
    for pattern, calculation in STORIES if len(question.numbers) == 2 else ():
        if found := question.find(pattern):
            term = calculation.format(*found)
            return Probe(kind="work", values=(term if _calculation(term) else term.replace("of", "×"),))
    return None


def read_sum(question: Question) -> Probe | None:
    text = _in_signs(question)
    if re.search(OTHER_ASKS, text) or re.search(rf"{N} [×÷+-] {N} [×÷+-] |\d/\d+/|[×÷+] ?[a-z?_]", text):
        return None
    terms = list(dict.fromkeys(re.findall(TERM, text)))
    if any(" " in term and not _calculation(term) for term in terms):
        return None
    sums = [term for term in terms if " " in term]
    if not sums and (story := _story(question)):
        return story
    # "Is 6 × 1/2 equal to 3?" and "is it 3 or 12?" are answered by saying what it is.
    offered = rf"^\D*?{re.escape(sums[0]) if sums else ''}\W*(?:=|is|equals?|equal to|be|makes?|gives?|is it)? ?{N}(?: or {N})?\D*$"
    if len(sums) == 1 and not re.search(f"{BIGGER}|{SMALLER}", text):
        alone = set(numbers_in(text)) <= set(numbers_in(sums[0]))
        if alone or re.search(offered, text):
            return Probe(kind="work", values=(sums[0],))
    return _comparison(text, terms)
