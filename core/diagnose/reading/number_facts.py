"""Questions about one number: its opposite, its reciprocal, and other ways to say, write or round it."""

import math
from fractions import Fraction

from core.catalog.numbers import DENOMINATORS, decimal_text, fraction_text, value
from core.diagnose.rules import Answer, Probe, Question, written

PLACES = {"whole number": 0, "tenth": 1, "hundredth": 2}
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_INTO = r"(?:(?:as|into|to) (?:an? )?|in (?=\w+ form))"
# Each kind, its clear wording, and the ways to ask for it.
FACTS = {
    "opposite": ("What is the opposite of {}?", r"\b(?:opposite|additive inverse) of #\W*$"),
    "size": (
        "How far is {} from zero?",
        r"\babsolute value of #\W*$",
        r"^[^|]*\| ?# ?\|\W*$",
        r"\bhow (?:far|many (?:steps|units|places))(?: away)? is # (?:away )?from 0\W*$",
    ),
    "reciprocal": ("What is the reciprocal of {}?", r"\breciprocal of #\W*$", r"\b(?:flip|invert) #(?: over)?\W*$"),
    "fraction": (
        "What is {} as a fraction?",
        rf"# (?:written |be )?{_INTO}(?:improper |top.heavy )?fraction\b",
        r"\bwhat fraction is #\W*$",
    ),
    "decimal": ("What is {} as a decimal?", rf"# (?:written |be )?{_INTO}decimal\b", r"\bwhat decimal is #\W*$"),
    "mixed": ("What is {} as a mixed number?", rf"# (?:written |be )?{_INTO}mixed (?:number|fraction)\b"),
    "simplest": (
        "What is {} in its simplest form?",
        r"\b(?:simplify|reduce|cancel down) #\W*$",
        r"# (?:in (?:its )?(?:simplest form|lowest terms)|simplified)",
    ),
    "placed": (
        "Where does {} go on a number line?",
        r"\bwhere\b[a-z' ]* #(?: go| be| sit| belong)? on (?:an?|the|this|your) number line\W*$",
    ),
    "aloud": (
        "How do you say {}?",
        r"\b(?:how (?:do|would) you (?:say|pronounce)|read)(?: out| the number| this| aloud| for me| to me)*:? #",
    ),
}


def read_fact(question: Question) -> Probe | None:
    if question.has(r"\bwhy\b|\bthan\b|\d [×÷+-] "):
        return None
    for kind, (_, *patterns) in FACTS.items():
        found = question.find(*patterns)
        if found and (kind != "aloud" or ("." in found[0] and question.has(r"\d(?: aloud| out loud| \w+ me)?\W*$"))):
            return Probe(kind=kind, values=found)
    if found := question.find(r"#(?: rounded| round| be)?(?: off)? to the nearest (whole|tenth|hundredth)"):
        return Probe(kind="rounded", values=(found[0], found[1].replace("whole", "whole number")))
    if found := question.find(r"#(?: rounded)? to ([12]) (?:decimal places?|d\.?p)"):
        return Probe(kind="rounded", values=(found[0], list(PLACES)[int(found[1])]))
    found = question.find(
        rf"# (?:written |be )?(?:in|into|as|to) ({'|'.join(DENOMINATORS)})s\b",
        r"# (?:with|so it has) (?:a )?(?:denominator|bottom) (?:of )?(\d+)\W*$",
    )
    if counted := question.find(
        rf"\bhow many ({'|'.join(DENOMINATORS)})s (?:is|equals?|are (?:the same as|equal to)) #\W*$"
    ):
        found = counted[::-1]
    if found and "/" in found[0] and not question.has(r"\b(?:cut|split|divid|shar)"):
        return Probe(kind="renamed", values=(found[0], str(DENOMINATORS.get(found[1], found[1]))))
    return None


def fact_wording(probe: Probe) -> str:
    number = written(probe.values[0])
    if probe.kind == "rounded":
        return f"What is {number} rounded to the nearest {probe.values[1]}?"
    if probe.kind == "renamed":
        return f"Write {number} with a denominator of {written(probe.values[1])}."
    return FACTS[probe.kind][0].format(number)


def _rewritten(kind: str, number: str, to: str) -> tuple[str, str] | None:
    size = value(number)
    spell = decimal_text if "." in number else fraction_text
    whole, _, tail = number.partition(".")
    match kind:
        case "opposite":
            return spell(-size), "It's the same distance from zero, on the other side."
        case "size":
            return spell(abs(size)), "I counted the steps to zero."
        case "reciprocal" if size:
            return fraction_text(1 / size), "I wrote it as a fraction and turned it over."
        case "fraction" if tail:
            return written(f"{size * 10 ** len(tail)}/{10 ** len(tail)}"), "I went by the column that it ends in."
        case "fraction":
            return written(f"{size.numerator}/{size.denominator}"), "I counted all the pieces and put that on top."
        case "decimal" if "/" not in decimal_text(size):
            return decimal_text(size), "I turned it into tenths or hundredths, or littler if I had to."
        case "mixed":
            return fraction_text(size, mixed=True), "I made as many wholes as I could."
        case "simplest":
            return fraction_text(size), "I looked for a number that goes into the top and the bottom."
        case "aloud" if tail:
            return f"{written(whole)} point {' '.join(DIGITS[int(d)] for d in tail)}", "I read it digit by digit."
        case "placed" if size.denominator == 1:
            side = f"{abs(size)} to the {'left' if size < 0 else 'right'} of zero"
            return side if size else "in the middle", "I counted the steps from zero."
        case "placed":
            return written(f"between {math.floor(size)} and {math.ceil(size)}"), "I looked at how many wholes it has."
        case "rounded":
            scale = 10 ** PLACES[to]
            near = Fraction(math.floor(abs(size) * scale + Fraction(1, 2)), scale) * (-1 if size < 0 else 1)
            return decimal_text(near), "I looked at the next digit. Five or more rounds up."
        case "renamed" if to.isdigit() and int(to) and (size * int(to)).denominator == 1:
            return written(f"{size * int(to)}/{to}"), "I did the same to the top as I did to the bottom."
    return None


def fact(probe: Probe) -> Answer | None:
    """None if the number cannot be written that way."""
    found = _rewritten(probe.kind, probe.values[0], probe.values[-1])
    return Answer(claim=found[0], says=f"It's {found[0]}.", working=found[1]) if found else None


KINDS = (*FACTS, "rounded", "renamed")
