"""Missing-number questions, such as "8 times what makes 4?". A learner looks for a number that works by their rule."""

import re
from fractions import Fraction

from core.catalog.numbers import decimal_text, fraction_text, numbers_in, value
from core.diagnose.reading.spoken_signs import N
from core.diagnose.rules import Probe

_BLANK = r"(?:what(?: number| fraction)?|something|some number|a number|blank|box|\[ ?\]|\( ?\)|□|\?+|[nx])"
_MAKES = (
    r",? (?:=|is(?: equal to)?|equals?|makes?|gives?(?: you| me)?|gets?(?: you)?(?: to)?|leaves|would (?:be|make|give))"
)
_TO_MAKE = r",? (?:to|and) (?:get(?: to)?|make|reach|give|end up (?:with|at|on)|land on|leave)(?: an answer of)?"
_WHAT = r"\bwh(?:at|ich)\b[a-z' ]*?"
_SIGNS = {
    "×": r"×|x|\*|times|multiplied by",
    "÷": r"÷|divided by",
    "+": r"\+|plus|add",
    "-": r"-|minus|take away|subtract",
}
_ASKED = (
    ("×", rf"{_WHAT}(?:multiply|times) (?:by )?({N})(?: by| with)?{_TO_MAKE} ({N})"),
    ("÷", rf"{_WHAT}divide ({N}) by{_TO_MAKE} ({N})"),
    ("+", rf"(?:{_WHAT}|\bhow much [a-z ]*)add(?:ed)? (?:to|onto|on to) ({N})(?:{_TO_MAKE}|{_MAKES}) ({N})"),
    ("+", rf"{_WHAT}(?:goes|go|put) with ({N}){_TO_MAKE} ({N})"),
    ("-", rf"{_WHAT}(?:subtract|take(?: away)?) from ({N}){_TO_MAKE} ({N})"),
)


def read_blank(text: str) -> Probe | None:
    """`text` has been through `in_signs`, which closes up the space before a question mark."""
    text = re.sub(r" +", " ", re.sub(r"\?(?= ?[=×÷+-])", " ? ", text))
    # `plain` has turned a row of underscores into a space.
    text = re.sub(r"(?<=[×÷+x-]) ?=", " ? =", text).strip()
    if len(numbers_in(text)) != 2:
        return None
    shapes = [(f"{{}} {sign} ?", asked) for sign, asked in _ASKED]
    for sign, said in _SIGNS.items():
        shapes.append((f"{{}} {sign} ?", rf"({N}) ?(?:{said}) {_BLANK}{_MAKES} ({N})"))
        shapes.append((f"? {sign} {{}}", rf"(?<!\w){_BLANK} (?:{said}) ({N}){_MAKES} ({N})"))
    for shape, pattern in shapes:
        if found := re.search(pattern, text):
            return Probe(kind="blank", values=(shape.format(found[1]), found[2]))
    return None


def _right(term: str, result: Fraction) -> Fraction:
    a, sign, b = term.split()
    known = value(b if a == "?" else a)
    if sign in "+×":
        return result - known if sign == "+" else result / known
    if sign == "-":
        return result + known if a == "?" else known - result
    return result * known if a == "?" else known / result


def tries(term: str, result: str) -> list[str]:
    """The right number first, then those that a mistaken rule might accept. Empty where zero leaves no one answer."""
    (known,) = numbers_in(term)
    try:
        right = _right(term, value(result))
    except ZeroDivisionError:
        return []
    sizes = [
        right,
        -right,
        value(result) + value(known),
        -value(result) - value(known),
        *([1 / right] if right else []),
    ]
    spell = decimal_text if "." in known + result else fraction_text
    found = [spell(size).replace("−", "-") for size in sizes]
    if parts := re.fullmatch(r"(\d+)/(\d+) (\d+)/(\d+)", f"{known} {result}"):
        top, bottom, end_top, end_bottom = map(int, parts.groups())
        bottoms = (end_bottom, abs(end_bottom - bottom))
        found += [f"{abs(end_top - top)}/{each}" for each in bottoms if each and end_top != top]
    return found
