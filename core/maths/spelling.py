"""Bringing the many ways of typing mathematics to one: LaTeX, words, signs, commas and units."""

import re
import unicodedata

from core.maths.number_words import NUMBER_WORD, words_as_digits
from core.maths.numbers import Unread

MAX_TEXT = 300
SIGNS = str.maketrans(
    dict.fromkeys("−–—‒", "-") | dict.fromkeys("*·⋅∙✕✖", "×") | dict(zip("[]{}⁄∕⩽⩾∶", "()()//≤≥:", strict=True))
)
LATEX = {
    r"\\(?:left|right|displaystyle|[,;:! ]|q?quad|[()\[\]])|\$(?=.*\\|.*\$$)|(?<=.)\$(?=[?.]?$)|~": " ",
    r"\\(?:text|mathrm|mathbf|operatorname)\s*\{([^{}]*)\}": r" \1 ",
    r"\\(?:times|cdot)": "×",
    r"\\div": "÷",
    r"\\leq?(?:slant)?(?![a-z])": "≤",
    r"\\geq?(?:slant)?(?![a-z])": "≥",
    r"\\pi(?![a-z])": "π",
    r"\\sqrt\s*\[3\]": "∛",
    r"\\sqrt": "√",
    r"\\([%$])": r"\1",
    r"\{,\}": ",",
    r"\^\s*\{(\d+)\}": r"^\1",
}
WORDS = {
    r"\*\*": "^",
    r"!=|=/=|<>": "≠",
    r"<=|=<": "≤",
    r">=|=>": "≥",
    r"\b(?:the )?square root of\b|sqrt": "√",
    r"\b(?:the )?cube root of\b|cbrt": "∛",
    r"\b(?:multiplied by|times|lots of)\b": "×",
    r"\bdivided by\b": "÷",
    r"\bplus\b": "+",
    r"\b(?:minus|take away|negative)\b": "-",
    r"\b(?:over|out of)\b": "/",
    r" ?\bsquared\b": "^2",
    r" ?\bcubed\b": "^3",
    r"\bto the power(?: of)?\b": "^",
    r"(?<=\d) ?per ?cent\b": "%",
    r"\b(?:equals|is equal to)\b": "=",
    r"(?<![a-z])pi\b": "π",
    r"(?<=\d) ?\\ ?(?=\d)": "/",
    r"(?<![\d/.])(\d+) and +(?=\d+/\d+)": r"\1 ",
    # x is times between two numbers, unless it is being used as a letter.
    r"(?<=[\d)%?_□☐]) x (?=[\d(.√_□☐]|-[\d.]|\? ?=)|(?<=\d)x(?=\.?\d)|(?<=\d)x (?=\d)|(?<=\d) x(?=\d)": " × ",
    r"(?<=[a-wyz]) x (?=[\da-wyz])(?![a-z]{2})(?<!of x )(?<!for x )(?<![a-z]{2} x )": " × ",
}
UNITS = re.compile(
    r"°(?: ?[cf]\b)?|[$£€¥¢]|(?<=[\dπ)]) ?(?:(?:square|sq\.?|cubic) )?(?:km/h|m/s|[mck]m|m|[km]?g|m?l|ft|in(?=$|\^)"
    r"|mph|s|h|hrs?|mins?|lbs?|oz"
    r"|(?:centi|milli|kilo)?(?:met(?:re|er)|gram|lit(?:re|er))s?|inch(?:es)?|f(?:oo|ee)t|yards?|miles?|units?|degrees?"
    r"|dollars?|pounds?|euros?|pence|cents?|hours?|minutes?|seconds?)(?:\^?[23](?!\d))?(?![a-z])"
)


def _unlatexed(text: str) -> str:
    for old, new in LATEX.items():
        text = re.sub(old, new, text)

    def stacked(match: re.Match[str]) -> str:
        top, bottom = (each.strip() for each in match.groups())
        return f" {top}/{bottom} " if (top + bottom).isdecimal() else f"(({top})/({bottom}))"

    text = re.sub(r"\\[dt]?frac ?(\d)(\d)", r" \1/\2 ", re.sub(r"([\^√∛]) *\{([^{}]*)\}", r"\1(\2)", text))
    while (flatter := re.sub(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", stacked, text)) != text:
        text = re.sub(r"([\^√∛]) *\{([^{}]*)\}", r"\1(\2)", flatter)
    return text


def spelled(text: str) -> str:
    """In lower case, with one sign for each thing. Commas and units are left, since they depend on the task."""
    if len(text) > MAX_TEXT:
        raise Unread(f"That is longer than {MAX_TEXT} characters.")
    text = _unlatexed(text) if "\\" in text or "$" in text[1:] else text
    if not text.isascii():
        text = re.sub(r"[⁻⁰¹²³⁴-⁹]+", lambda raised: f"^{raised[0]}", re.sub(r"(?=[¼-¾⅐-⅞])", " ", text))
        text = unicodedata.normalize("NFKC", text)
    text = " ".join(text.lower().split())
    if NUMBER_WORD.search(text):
        text = " ".join(words_as_digits(text).split())
    if re.search(r"[a-z<>*\\=]", text):
        for old, new in WORDS.items():
            text = re.sub(old, new, text)
    return " ".join(text.translate(SIGNS).split())


def with_points(text: str, *, decimal_comma: bool = False) -> str:
    """`357,000` has a thousands comma and `0,75` a decimal one. A comma with a space after it parts a list."""
    if re.search("slope|gradient", text):
        return text  # A comma there parts a point's coordinates.
    text = re.sub(r"^(-?),(?=\d)", r"\1.", text)
    if not decimal_comma:
        text = re.sub(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,]\d|\d)", lambda each: each[0].replace(",", ""), text)
    text = re.sub(r"(?<![\d./])[1-9]\d{0,2}(?: \d{3})+(?![\d/])", lambda each: each[0].replace(" ", ""), text)
    return re.sub(r"(?<![\d.,])(\d+),(\d+)(?![\d.]|,\d)", r"\1.\2", text)


def parted(text: str) -> str:
    """Where a list is expected, `100,200,600` and `100 200 600` are three numbers."""
    item = r"-?(?!0\d)\d*\.?\d+"
    if re.fullmatch(r"\d\d?,\d{3}(?:,\d\d?,\d{3})+", text):
        raise Unread("It is not clear which commas part the numbers. Put a space after those that do.")
    return re.sub("[, ]", ", ", text) if re.fullmatch(rf"{item}(?:(?:,{item})+|(?: {item})+)", text) else text


def refuse_lost_power(typed: str) -> None:
    """For text in which x is a letter. Pasting turns 3x² into 3x2."""
    if re.search(r"\dx\d", typed.lower()):
        raise Unread("It is not clear whether that x is a letter or times. Write a power as x^2, and times as ×.")


def without_units(text: str) -> str:
    return " ".join(UNITS.sub("", text).split())
