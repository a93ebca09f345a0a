"""Reading what is asked about one or more rectangles."""

import re

from core.catalog.numbers import decimal_text, numbers_in, value
from core.diagnose.rules import Probe, Question

from .changes import read_growth, read_new_side, read_scaling
from .givens import EXAMPLE, read_givens
from .shapes import BIGGER, FACTORS, OTHER_SHAPES, SAME, SMALLER, UNITS, N, ask, explained, measures_in, shapes_in, tidy

# With any of these, "it" and "which" are about shapes in general, and not about the last ones.
GENERAL = (
    r"several|\b(?:an?|one) (?!(?:bigger|larger|smaller|longer|shorter|greater|different|has|needs|uses|takes|gives"
    r"|covers"
    r"|holds|is|would|do)\b)\w|rectangles|shapes|always|\bif\b|\bwhen\b|\bhow (?:do|could|would|can)|\bwho uses"
    r"|look at|what (?:kind|rectangle|shape)"
)


def _follow_up(rest: str, shapes: list[tuple[str, str]], previous: Probe) -> Probe | None:
    sides = [side for shape in shapes for side in shape]
    words = (
        r"ok|okay|so|now|and|but|then|what|how|about|if|it|was|were|is|an?|the|of|for|with|or|vs|versus|try|instead|one"
    )
    words += (
        r"|rectangle|square|their|its|s|them|areas?|perimeters?|same|question|other|compared|to|that|those|are|they"
        r"|i|we|you"
    )
    left = re.sub(rf"\b(?:{words})\b|\W", "", rest)
    measure = re.search(r"area|perimeter", rest)
    if previous.kind.startswith("scale") and (factor := FACTORS.get(re.sub(r"(?:e|ed|ing)?(?:sides)?$", "", left))):
        return ask(previous.kind, factor, *previous.values[1:])
    bare = re.fullmatch(r"(?:what(?:'s| is) the |the )?(area|perimeter)(?: please)?\W*", rest)
    if bare and previous.kind in ("area", "perimeter"):
        return ask(bare[1], *previous.values)
    if left or previous.kind == "idea" or not re.search(r"about|^\W*(?:and|now|try)\b|instead|their|its|what if", rest):
        return None
    kind = re.sub(r"area|perimeter|both", measure[0], previous.kind) if measure else previous.kind
    kind = {"times-perimeter": "bigger-perimeter"}.get(kind, kind)
    kind = kind.replace("same-", "bigger-") if measure else kind
    if previous.kind in ("area", "perimeter", "both") and len(shapes) <= 1:
        return ask(kind, *(sides or previous.values)) if sides or measure else None
    if len(previous.values) == 4 and len(shapes) <= 2 and (measure or shapes) and not (measure and len(shapes) == 1):
        return ask(kind, *[*previous.values[: 4 - len(sides)], *sides])
    if previous.kind.startswith("scale") and len(shapes) <= 1 and (shapes or (measure and len(previous.values) != 2)):
        return ask(kind, previous.values[0], *(sides or previous.values[1:]))
    return None


def read_shapes(question: Question) -> Probe | None:
    units = {unit for unit, names in UNITS.items() if question.has(rf"\d[ -]?(?:{names})\b")}
    if (
        question.has(rf"{OTHER_SHAPES}|{N} × {N} × ")
        or (question.has(rf"{N} by {N} by ") and not question.has(r"increas|decreas|extend|reduc|multipl|scal|enlarg"))
        or len(units) > 1
        or any(value(n) <= 0 for n in question.numbers)
    ):
        return None
    text, previous = tidy(question.typed), question.previous
    shapes, rest = shapes_in(text)
    if probe := _follow_up(rest, shapes, previous):
        return probe
    measures, others = measures_in(rest), numbers_in(rest)
    if not measures and re.search(r"rows.*how many|how many.*rows", text):
        measures = ["area"]
    if not measures and len(shapes) == 2 and others:
        # "The first has an area of 20. What would the second have?" asks for the measure that it gave.
        measures = measures_in(re.sub(N, "", rest))
    if not shapes and (probe := read_new_side(text, measures, previous)):
        return probe
    if len(shapes) == 1 and measures and (probe := read_growth(rest, shapes[0], measures)):
        return probe
    if (
        not shapes
        and measures
        and not others
        and previous.kind != "idea"
        and re.search(
            r"\b(?:they|them|those|these|their|which(?: one)? (?:has|needs|uses|takes|gives|covers|holds)|its"
            r"|it(?=\W*$)|that (?:one|rectangle))\b",
            rest,
        )
        and not re.search(GENERAL, rest)
    ):
        pairs = (
            previous.values
            if re.fullmatch(r"(?:(?:bigger|smaller|same|times|each|gap)-)?(?:area|perimeter|both)", previous.kind)
            else ()
        )
        shapes = list(zip(pairs[::2], pairs[1::2], strict=True))
    sides = [side for shape in shapes for side in shape]
    if len(shapes) == 2 and (times := re.search(r"how many (?:times|(?:of the )?@)|twice|double|\d times", rest)):
        sides = [side for shape in sorted(shapes, key=lambda each: value(each[0]) * value(each[1])) for side in shape]
        return (
            ask("times-area", *sides)
            if measures != ["perimeter"]
            and (measures or "@" in times[0] or re.search(r"times (?:bigger|larger|as big)", rest))
            else None
        )
    if (
        len(shapes) == 2
        and len(measures) == 1
        and re.search(r"@[^@]*[.,;] [^@]*what(?:'s| is| would)[^@]* @[^@]*$|@[^@]*(?:grow|enlarg|scal)[^@]* @", rest)
        and explained(others, shapes)
    ):
        # One is given as a worked example. If the other is an enlargement of it, that invites a short cut.
        factors = {value(new) / value(old) for old, new in zip(*shapes, strict=True)}
        return (
            ask(f"scale-{measures[0]}", str(factors.pop()), *shapes[0])
            if len(factors) == 1
            else ask(measures[0], *shapes[1])
        )
    if len(shapes) <= 1 and re.search(rf"{'|'.join(FACTORS)}|\d ?(?:times|x)\b|multipl\w+.* by|scal|enlarg", rest):
        if (
            previous.kind in ("area", "perimeter")
            and not shapes
            and re.search(r"\b(?:its|now|that|those)\b|^what if", rest)
        ):
            shapes, measures = [(previous.values[0], previous.values[1])], measures or [previous.kind]
        return read_scaling(rest, shapes, measures[0]) if len(measures) == 1 else None
    if not shapes:
        return read_givens(text, measures)
    if len(shapes) == 1 and re.search(r"same perimeter.*(?:different|bigger|smaller|more|less|same) area", rest):
        return ask("fence", decimal_text(2 * (value(sides[0]) + value(sides[1]))))
    if len(shapes) == 1 and re.search(r"same area.*(?:different|bigger|smaller|longer|same) perimeter", rest):
        return ask("cover", decimal_text(value(sides[0]) * value(sides[1])))
    if (
        len(shapes) == 1
        and (same := re.search(r"same (area|perimeter)", rest))
        and re.search(f"{EXAMPLE}|another", rest)
    ):
        a, b = map(value, sides)
        return ask(f"make-{same[1]}", decimal_text(a * b if same[1] == "area" else 2 * (a + b)))
    gap = re.search(r"how (?:much|many) (?:more|bigger|larger|longer|further|less)|difference", rest)
    if len(shapes) == 2 and len(measures) == 1 and gap:
        return ask(f"gap-{measures[0]}", *sides)
    if re.search(
        r"\badd|increas\w+ (?:by|each|the)|how (?:much|many) (?:more|bigger|less)|difference"
        r"|another (?:rectangle|shape) (?:with|that)|(?:find|draw|make|give|think|name).* (?:different|another)",
        rest,
    ):
        return None
    two = len(measures) == 2 or ("area" in rest and "perimeter" in rest and re.search(r"equal to|same as|than", rest))
    if len(shapes) == 1 and two and not others and not re.search(r"longer|wider|rearrang|\bif\b", rest):
        return ask("both", *sides)
    if len(shapes) == 1 and rest.count("@") <= 1 and not re.search("longer|wider|shorter", rest):
        if re.search(f"{BIGGER}|{SMALLER}|{SAME}|rearrang|reshap", rest) or (
            others
            and not re.search(rf"(?:is|be|it|=|equal to) {N}(?: or {N})?\W*$", rest)
            and not explained(others, shapes)
        ):
            return None
        return ask("both" if len(measures) == 2 else measures[0], *sides) if measures else None
    if not 2 <= len(shapes) <= 4 or not explained(others, shapes):
        return None
    if len(measures) == 1 and len(shapes) > 2 and re.search(r"order|rank|sort", rest):
        return ask(f"order-{measures[0]}", *sides)
    bigger, smaller = re.search(BIGGER, rest), re.search(SMALLER, rest)
    if len(measures) == 2:
        return ask("same-both", *sides) if len(shapes) == 2 else None
    if not measures and not re.search(r"bigge|large|smalle|same size|as big", rest):
        return None
    word = "smaller" if smaller and not (bigger and bigger.start() < smaller.start()) else "bigger"
    if (
        bigger
        or smaller
        or (len(shapes) == 2 and re.search(rf"{SAME}|what happens|rather|prefer|better|choose|pick", rest))
    ):
        return ask(f"{word}-{(measures or ['area'])[0]}", *sides)
    return ask(f"each-{measures[0]}", *sides) if len(shapes) == 2 and measures else None
