"""Finding the numbers, sums and equations in a sentence's tokens."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from core.diagnose.reading.words import stem, words
from core.maths.notation import expression
from core.maths.numbers import Unread
from core.maths.spelling import spelled
from core.maths.trees import unknowns

# Each token gets one of these roles, and a sum is a run of them.
ROLES = {
    "o": ("+", "×", "÷", "*", "/", "^", "plus", "add", "times", "over", "of", "divided by", "multiplied by"),
    "m": ("-", "minus", "take away"),
    "p": ("to the power of", "to the power"),
    "r": ("√", "sqrt", "square root of", "cube root of"),
    "s": ("%", "percent", "per cent", "squared", "cubed"),
    "e": ("=", "<", ">", "≤", "≥"),
    "(": ("(",),
    ")": (")",),
    "|": ("|",),
    "b": ("?",),
}
ROLE_OF = {sign: role for role, signs in ROLES.items() for sign in signs}
PHRASES = "|".join(sorted((sign for sign in ROLE_OF if " " in sign), key=len, reverse=True))
PRODUCTS = ("ab", "ba", "xy", "yx", "mn", "pq")
AFTER_A_LETTER = ("plus", "minus", "times", "squared", "cubed", "when", "if", "is", "the", "and", "or", "for")
SOLVED = r"[a-z] ?[=<>≤≥] ?−?[\d./ ]+"
_TERM = r"[mr(|]*(?:[nlb])[s)|]*"
_RUN = re.compile(rf"{_TERM}(?:[ompej]{_TERM})*")


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Found(NamedTuple):
    first: int
    last: int
    type: str
    value: str


def _is_letter(tokens: Sequence[Token], at: int, units: Collection[str]) -> bool:
    """In `3m + 2m` the m is a letter, and in `5m by 3m` a unit."""
    word, before = tokens[at].text, tokens[max(0, at - 1)]
    glued = at > 0 and before.end == tokens[at].start and before.text[-1] in "0123456789)"
    around = [each.text for each in (*tokens[max(0, at - 1 - glued) : at], *tokens[at + 1 : at + 2])]
    beside_a_sign = any(ROLE_OF.get(each, "b") != "b" and each not in ("of", "add", "over") for each in around)
    if not word.isalpha() or len(word) > 3 or word in ("st", "nd", "rd", "th"):
        return False
    if word in units and before.text[-1].isdigit():
        return glued and len(word) == 1 and beside_a_sign
    if len(word) > 1:
        return (
            glued
            or word in PRODUCTS
            or (len(word) == 2 and beside_a_sign and stem(word) not in words("filler", "leading"))
        )
    following = tokens[at + 1].text if at + 1 < len(tokens) else "."
    return word not in "ai" or glued or (beside_a_sign and (not following.isalnum() or following in AFTER_A_LETTER))


def _roles(tokens: Sequence[Token], skip: Collection[int], apart: Collection[str], units: Collection[str]) -> list[str]:
    def role(at: int, token: Token) -> str:
        if (at in skip and ROLE_OF.get(token.text) != "e") or token.text in apart:
            return "w"
        if token.text[-1].isdigit():
            return "n"
        return ROLE_OF.get(token.text) or ("l" if "letters" not in apart and _is_letter(tokens, at, units) else "w")

    roles = [role(at, token) for at, token in enumerate(tokens)]
    for at in range(1, len(tokens)):
        beside = tokens[at - 1].end == tokens[at].start and roles[at] in "l(r"
        minus = roles[at] == "n" and tokens[at].text[0] == "-" and roles[at - 1][-1] == "l"
        if roles[at - 1][-1] in "nl)s" and (beside or minus):
            roles[at] = "j" + roles[at]
    return roles


def _balanced(tokens: Sequence[Token], first: int, last: int) -> tuple[int, int]:
    depth = sum((each.text == "(") - (each.text == ")") for each in tokens[first : last + 1])
    while depth > 0 and tokens[first].text == "(":
        first, depth = first + 1, depth - 1
    while depth < 0 and tokens[last].text == ")":
        last, depth = last - 1, depth + 1
    return first, last


def _spaced(relation: str) -> str:
    try:
        return " ".join(each if each in "=<>≤≥" else str(expression(each)) for each in re.split("([=<>≤≥])", relation))
    except Unread:
        return re.sub(r" ?([=+]) ?", r" \1 ", relation).strip()


def _read(text: str, first: int, last: int, apart: Collection[str]) -> Iterator[Found]:
    text = re.sub(r"^\((-[\d./_]+)\)$", r"\1", text).replace("_", " ").replace(" add ", " + ")
    if re.fullmatch(r"[a-z?]+", text) and (len(text) != 2 or "solutions" in apart):
        return
    written = spelled(text)
    if re.fullmatch(r"-?[\d./ ]+%?", written.replace(" %", "%")) and re.fullmatch(r"[^/]*(?:\d/\d+)? ?%?", written):
        yield Found(
            first, last, "percent" if "%" in written else "number", written.replace(" %", "%").replace("-", "−")
        )
    elif re.search("[=<>≤≥]", written):
        written = _spaced(written).replace("-", "−")
        solved = "solutions" not in apart and re.fullmatch(SOLVED, written)
        yield Found(first, last, "solution" if solved else "equation", written)
    else:
        try:
            tree = expression(written)
            written = str(tree) if unknowns(tree) else written
            yield Found(
                first,
                last,
                "sum",
                re.sub(r"(?<=[+−×÷] )−[\d./]+(?![\w./^ (]?[\w^(])", r"(\g<0>)", written.replace("-", "−")),
            )
        except Unread:
            yield Found(first, last, "garbled", written)


def sums_in(
    text: str, tokens: Sequence[Token], skip: Collection[int], apart: Collection[str], units: Collection[str]
) -> Iterator[Found]:
    """A relation with nothing to find in it, such as `1/4 + 1/4 = 2/8`, is two sums.

    So is one with letters on both sides, where `sides` are apart: `x + x = 2x` is then a claim.
    """
    roles = _roles(tokens, skip, apart, units)
    owners = [at for at, own in enumerate(roles) for _ in own]
    for run in _RUN.finditer("".join(roles)):
        shape = run[0].removesuffix("eb")
        whole = re.search("[lb]", shape) and not ("sides" in apart and re.search("l.*e.*l", shape))
        for part in re.finditer(".+" if whole else "[^e]+", shape):
            first, last = _balanced(tokens, owners[run.start() + part.start()], owners[run.start() + part.end() - 1])
            yield from _read(text[tokens[first].start : tokens[last].end], first, last, apart)
