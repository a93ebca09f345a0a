"""Numbers as teachers type them: digits, words, mixed numbers, decimals and signs, brought to one spelling."""

import re
import unicodedata
from fractions import Fraction

from text_to_num import alpha2digit

from core.values import storable

NUMBER = r"(?<![\w./_])-?(?:\d+_\d+/\d+|\d+/\d+|\d+(?:\.\d+)?)(?![\d/_]|\.\d|(?:st|nd|rd|th)\b)"
"""A number in plain text: `3`, `-0.25`, `3/4`, or the mixed number `2_1/2`. An ordinal such as `1st` is not one."""

_PARTS = "- - half third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth"
DENOMINATORS = {name: size for size, name in enumerate(_PARTS.split()) if size > 1} | {
    "halve": 2,
    "quarter": 4,
    "sixteenth": 16,
    "eighteenth": 18,
    "twentieth": 20,
    "thirtieth": 30,
    "fortieth": 40,
    "fiftieth": 50,
    "hundredth": 100,
    "thousandth": 1000,
}
_PART = "|".join(DENOMINATORS)
_ORDINAL_USE = r"(?! ?-?(?:grade|year|question|time\b|place|position|item|letter|element|character|one\b|law|try))"
_SIGNS = str.maketrans(
    {
        "⁄": "/",
        "∕": "/",
        "−": "-",
        "–": "-",
        "—": " ",
        "’": "'",
        "‘": "'",
        "“": '"',
        "”": '"',
        "_": " ",
        "✕": "×",
        "·": "×",
        "⋅": "×",
    }
)
# "One" as a pronoun is set aside, so that it does not become a digit.
_PRONOUN = (
    r"\b(which|this|that|the(?: \w+(?:er|est)| long| short| big| small| little| positive)?"
    r"|an? (?:long|short|big|small|little|positive|negative|hard|easy|tricky|quick|different)"
    r"|(?:an?|the|my|your) (?:red|blue|green|yellow|black|white|pink|purple|brown|old"
    r"|heavy|light|large|tall|wrong|correct)"
    r"|an? [a-z]+(?= one(?:[.:,!?]| for (?:you|us)))"
    r"|each|another|next|last|first|second|no|any|every|other|same|new|top|bottom"
    r"|(?!answer|together|over|under|number|after|whether)\w+er) one"
    r"\b(?![- ]+(?:§|hundred|thousand|point|whole|and|over|times))"
)

_NOUGHT = r"\b(?:nought|oh)(?= point)|(?:(?<=point )|(?<=point oh )|(?<=point nought ))(?:nought|oh)\b"


def _fraction_words(text: str) -> str:
    """Marks denominators as `§3`, leaving the numerator to the number-word library."""
    text = re.sub(
        rf"(?<=\w )(twenty|thirty)-({_PART})s\b|(?<=one )(twenty|thirty)-({_PART})\b",
        lambda m: f"§{(20 if (m[1] or m[3]) == 'twenty' else 30) + DENOMINATORS[m[2] or m[4]]}",
        text,
    )
    text = re.sub(r"\bone-(hundredths|thousandths)\b", r"\1", text)
    return re.sub(rf"-?\b({_PART})(s?)\b{_ORDINAL_USE}", lambda m: f" §{DENOMINATORS[m[1]]}{m[0].lstrip('-')}§", text)


def plain(text: str) -> str:
    """Lower case, with every number matching `NUMBER`, and `×` and `÷` for their signs and words."""
    text = re.sub(r"[¼-¾⅐-⅞]", r" \g<0>", re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", storable(text)))
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).replace("§", " ").lower().split())
    text = re.sub(_PRONOUN, r"\1 ¤", _fraction_words(text))
    text = re.sub(r"(?<!minus )(?<!negative )\bone(?= of (?:them|those|these|its|the [a-z]))", "¤", text)
    text = re.sub(r"\ba (hundred|thousand|million)\b", r"one \1", re.sub(_NOUGHT, "zero", text))
    text = " ".join(alpha2digit(text, "en", 0).split()).replace("¤", "one")
    for pattern, replacement in (
        (r"(?<=\bpoint )\d(?: \d\b(?! ?[§/.]\d))+", lambda m: m[0].replace(" ", "")),
        (r"(?<![\w)])-([$£€])(?=\d)", r"\1-"),
        (r"\ba whole(?= and (?:an? §|\d))", "1"),
        (r"\b(\d+) point (\d+)\b", r"\1.\2"),
        (r"(?<!\bthe )\bpoint (\d+)\b(?!\.\d)", r"0.\1"),
        (r"(?<![\w.)])\.(\d)", r"0.\1"),
        (r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?:,(\d{3}))?(?![\d,])", r"\1\2\3"),
        (r"(?<![\d.,(\[])(?<!,-)(\d+),(\d+)(?![\d.]*[,)\]]\d?)", r"\1.\2"),
        (r"§2half§ an? dozen\b", "6"),
        (r"\b(?:a|1) dozen\b", "12"),
        (r"\b(less|more|[a-z]+(?<!aft)(?<!answ)(?<!numb)er) then\b(?= [-\d])", r"\1 than"),
        (r"\bthan a whole(?=\W*$)", "than 1"),
        (r"(\d/\d+) ?(?:ths?|rds?)\b", r"\1"),
        (r"(?<![\d./])(\d+) ?(?:/|\bover\b) ?(\d+)(?![\d/]|\.\d)", r"\1/\2"),
        (r"(?<![\d./])(\d+) §(\d+)[a-z]*§?", r"\1/\2"),
        (r"\ban? §(\d+)[a-z]*(?<!s)§", r"1/\1"),
        (r"(?<!\bin )§2half§(?: an?\b)?", lambda m: "1/2 of a" if m[0].endswith(("a", "an")) else "1/2"),
        (r"§\d+([a-z]*)§?", r"\1"),
        (r"(?<![\d./])(\d+)(?: wholes?)?(?: and | |-)(\d+)/(\d+)(?![\d/]|\.\d)", _mixed),
        (r"\bnegative (?=\d)|(?<![\d)] )\bminus (?=\d)", "-"),
        # In "3x-1" and "3x(x + 2)" the x is an unknown.
        (r"(?<=[\d)])(?!x ?-|x\([^)]*[a-z]) ?(?:[x*×]|\btimes\b|\bmultiplied (?:by|with)\b) ?(?=[-(\d])", " × "),
        (r"(?<=[\d)]) ?(?:÷|\bdivided? by\b|\bdivide\b) ?(?=[-(\d])|(?<=\d) / (?=\d)", " ÷ "),
        (r"(?<=[\d)]) ?(?:\+|\bplus\b) ?(?=[-(\d])", " + "),
        (r"(?<=[\d)])(?:-| - | ?\bminus\b ?| take away )(?=[-(\d])", " - "),
    ):
        text = re.sub(pattern, replacement, text)
    return text


def _mixed(match: re.Match[str]) -> str:
    """`2 and 1/2` is one number, unless the words before it make a pair, as in "the product of 2 and 1/2"."""
    whole, top, bottom = match.groups()
    before, after = match.string[: match.start()], match.string[match.end() :]
    pair = " and " in match[0] and re.search(
        r"\b(product of|sum of|multiply(ing)?|add(ing)?|between|compare) $", before
    )
    # In "1 1/2 add 2 and 1/4", "add" stands between two numbers and so does not open a pair.
    joined = re.search(r"\d add $", before)
    if int(top) >= int(bottom) or (pair and not joined and not re.match(r" (and|by|with|to) -?\d", after)):
        return match[0]
    return f"{whole}_{top}/{bottom}"


def value(number: str) -> Fraction:
    """Raises `ZeroDivisionError` for a zero denominator."""
    whole, _, part = number.lstrip("-").rpartition("_")
    return (Fraction(whole or 0) + Fraction(part)) * (-1 if number.startswith("-") else 1)


def numbers_in(text: str) -> list[str]:
    return re.findall(NUMBER, text)


def fraction_text(number: Fraction, *, mixed: bool = False) -> str:
    whole, rest = divmod(abs(number), 1)
    size = f"{whole} {rest}" if mixed and whole and rest else str(abs(number))
    return f"−{size}" if number < 0 else size


def decimal_text(number: Fraction) -> str:
    """As a decimal if it has one of at most six places; otherwise as a fraction."""
    if (number * 10**6).denominator != 1:
        return fraction_text(number)
    whole, rest = divmod(int(abs(number) * 10**6), 10**6)
    return f"{'−' if number < 0 else ''}{whole}.{rest:06}".rstrip("0").rstrip(".")
