"""Reading rectangles, and what is asked about them."""

import math
import re

from core.catalog.numbers import NUMBER, decimal_text, numbers_in, plain, value
from core.diagnose.rules import Probe, Question

N = f"(?:{NUMBER})"
UNITS = {
    "mm": r"mm|millimet(?:er|re)s?",
    "cm": r"cm|centimet(?:er|re)s?",
    "km": r"km|kilomet(?:er|re)s?",
    "m": r"m|met(?:er|re)s?",
    "ft": r"ft|feet|foot",
    "in": r"inch(?:es)?|in(?= (?:by|x|×|long|wide))",
    "yd": r"yds?|yards?",
    "": r"units?",
}
ANY_UNIT = "|".join(UNITS.values())
AREA = (
    r"\bareas?\b|\bspace\b|\b(?:more|less|most|much|of) (?:room|ground|land|floor|paper|chocolate|cake|pizza|fabric"
    r"|lawn)|rather have|\binside\b|carpet|grass|\btiles\b|\bcover|paint|turf|\bsquares (?:fit|are|does|would|in)"
    r"|how many squares|enclos"
)
PERIMETER = r"\bperimeters?\b|fenc|\ba?round\b|border|\bedg|string|rope|ribbon|wire|\bfram|outline|trim\b"
OTHER_SHAPES = (
    r"triang|circ|cube|cuboid|volume|l-shape|hexagon|pentagon|trapez|parallelogram|diagonal|\bcut|join|remov|cost"
    r"|[$£€%]|together"
)
BIGGER = r"\b(?:bigg|larg|great|long|high)(?:er|est)\b|\bmo(?:re|st)\b"
SMALLER = r"\b(?:small|short|few)(?:er|est)\b|\ble(?:ss|ast)\b"
SAME = r"\b(?:same|equal|different|compare[ds]?|change[sd]?|as (?:much|big|large))\b"
FACTORS = {"doubl": "2", "twice": "2", "tripl": "3", "trebl": "3", "quadrupl": "4", "halv": "1/2", "1/2 as": "1/2"}
LENGTH, WIDTH = r"long|length|tall|high|height", r"wide|width|across|deep|breadth|base"
SHAPES = (
    rf"({N})(?: (?:{LENGTH}|{WIDTH}))?(?: ?[×x*] ?|[ -]by[ -])({N})",
    rf"({N}) (?:in )?(?:{LENGTH}|{WIDTH}),? (?:and |but )?(?:only )?({N}) (?:in )?(?:{LENGTH}|{WIDTH})",
    rf"(?:{LENGTH}|{WIDTH})(?: of| is| =|:)? ({N}),? (?:and )?(?:an? |the |its )?(?:{LENGTH}|{WIDTH})(?: of| is"
    rf"| =|:)? ({N})",
    rf"(?:sides?|dimensions|measur\w+)(?: lengths?)?(?: of| are)? ({N}) and ({N})",
    rf"({N}) rows of ({N})",
    rf"square(?: [a-z]+){{0,4}}? (?:sides?|edges?)(?: [a-z=]+){{0,3}}? ({N})",
    rf"(?:square|1|one|another)(?: [a-z]+){{0,3}}? ({N})(?: long)? (?:on (?:each|a|every) side|sides|each side|a side)",
    rf"(?:1|one|another|other|that)(?: with| has| of)? sides?(?: length)?(?: of)? ({N})",
    rf"(?<=to )sides? (?:of )?({N})",
    rf"sides? of (?:a|the) square (?:is|are) ({N})",
    rf"(?<=a )({N})[ -]square\b|(?<=an )({N})[ -]square\b",
)


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def _tidy(typed: str) -> str:
    # "One" is far more often a pronoun here than a length, and `plain` leaves "any one" as words.
    counted = rf"(?:{ANY_UNIT}|by|x|×|and an?|hundred|half|third|quarter|point|long|wide|square)\b"
    text = plain(re.sub(rf"(?<!by )(?<!is )(?<!of )(?<!x )\bone\b(?![ -]{counted})", "any one", typed, flags=re.I))
    text = re.sub(rf"(?<=\d) (?:tiles|squares)(?= (?:{LENGTH}|{WIDTH}|by))", "", text.replace("any one", "one"))
    text = re.sub(r"\bper[aei]?m[aei]?t(?:er|re|or)", "perimeter", re.sub(r"\b(?:aera|arae)\b", "area", text))
    text = re.sub(rf"\b(?:1 ?(?:{ANY_UNIT})|unit|1 (?:by|×) 1) (?=squares|tiles)", "", text)
    text = re.sub(r"\b1st\b", "former", re.sub(r"\b2nd\b", "latter", text))
    text = re.sub(rf"how many square (?:{ANY_UNIT})\b", "what area", text)
    text = re.sub(rf"({N}) ?(?:(?:square|sq\.?) ?(?:{ANY_UNIT})\b|(?:{ANY_UNIT})(?:\^?2\b| squared))", r"area \1", text)
    text = re.sub(rf"(?<=\d)[ -]?(?:{ANY_UNIT})(?:\b|(?=x\d))", "", text)
    text = re.sub(
        r"\b(?:2|both) (?=(?:different )?(?:rectangles|shapes|gardens|fields|squares\b(?! fit)|rooms|pens|rugs))",
        "several ",
        text,
    )
    text = re.sub(
        r"\ball 4 (?=sides)", "all ", re.sub(r"\b(rectangle|garden|shape|field) [12]\b(?= is| has|:)", r"\1", text)
    )
    return re.sub(
        r"\b1 (?=is\b|that|has\b|side\b|rectangle|garden|of\b|with|field|room|measur|rug|square\b|pen\b)", "one ", text
    )


def _shapes(text: str) -> tuple[list[tuple[str, str]], str]:
    """Each rectangle's sides, and the text with `@` in their place."""
    shapes = []

    def note(match: re.Match[str]) -> str:
        sides = [side for side in match.groups() if side]
        shapes.append((sides[0], sides[-1]))
        return " @ "

    rest = re.sub("|".join(SHAPES), note, text)
    return list(dict.fromkeys(shapes)), " ".join(rest.split())


def _measures(text: str) -> list[str]:
    """What is asked for, leaving out what is only stated: "they have the same perimeter, so are the areas equal?"."""
    stated = (
        r"with the same (?:area|perimeter)"
        rf"|(?<!also have )(?<!also have an )(?:{AREA}|{PERIMETER})\w*(?: of| is| are| =)? {N}(?! ?times)"
        rf"|{N} (?:of )?(?:{AREA}|{PERIMETER})"
    )
    clauses = re.split(r"[.?!;,:] |\b(?:so|but|then|mean)\b|(?=\b(?:which|what|how)\b)", re.sub(stated, "", text))
    for clause in reversed(clauses):
        clause = re.split(r"(?<=\w )\b(?:if|when|since|because|even though|with the same)\b", clause)[0]
        found = [name for name, words in (("area", AREA), ("perimeter", PERIMETER)) if re.search(words, clause)]
        if len(found) == 2 and not re.search(
            r"(?:area|perimeter)s?,? (?:and|or) (?:\w+ ){0,2}(?:area|perimeter)", clause
        ):
            found = [max(found, key=clause.rfind)]
        if found:
            return found
    return []


def _scaling(rest: str, shapes: list[tuple[str, str]], measure: str) -> Probe | None:
    """Only what is done to the sides counts: in "does the area double?" the word is a guess at the answer."""
    factor = (
        rf"({'|'.join(FACTORS)})\w*|({N}) ?(?:times|x)\b"
        rf"|(?:multipl\w+|scal\w+|enlarg\w+)[a-z @]*? (?:by|factor(?: of)?) ({N})"
    )
    guess = (
        r"(?:area|perimeter|it|that)(?: of \w+ \w+)? (?:also |just |be |get "
        rf"|become )*(?:{factor})(?! (?:the|its|each|all|both|every|as (?:long|wide)))(?: or (?:{factor}))?"
    )
    asked = re.sub(guess, "", rest) if len(re.findall(factor, rest)) > 1 else rest
    changes = list(re.finditer(factor, asked))
    factors = {FACTORS.get(each[1]) or each[2] or each[3] for each in changes}
    # A square stays the same shape, so whatever multiplies its perimeter multiplies its sides.
    if (
        len(factors) == 1
        and measure == "area"
        and not shapes
        and re.search(r"perimeter of a square|square's perimeter", asked)
    ):
        return None if numbers_in(re.sub(factor, "", asked)) else ask("scale-area", factors.pop())
    if len(factors) != 1 or re.search(
        rf"(?:{'|'.join(FACTORS)})\w* (?:the|its) (?:area|perimeter)", changes[0].string[changes[0].start() :][:26]
    ):
        return None
    both = re.search(
        r"\b(?:sides|dimensions|lengths|enlarg\w+|scal\w+)\b|(?:each|every|the) side"
        rf"|(?:{LENGTH}).* (?:and|&) .*(?:{WIDTH})|(?:{WIDTH}).* and .*(?:{LENGTH})",
        asked,
    )
    alone = re.search(r"\b(?:only|just|one side|keep\w*|leav\w+|stays? the same,|unchanged|but not)\b", asked)
    if not (both or alone or re.search(rf"{LENGTH}|{WIDTH}|side", asked)):
        return None
    kind = f"{'scale' if both and not alone else 'stretch'}-{measure}"
    kind = kind.replace("stretch", "scale") if "square" in asked and "side" in asked and not alone else kind
    others = numbers_in(re.sub(factor, "", asked))
    if not shapes and measure == "area" and len(others) == 1 and re.search(rf"area(?: of| is)? {others[0]}", asked):
        return ask(kind, factors.pop(), others[0])
    if kind == "stretch-perimeter" or not _explained(others, shapes):
        return None
    return ask(kind, factors.pop(), *(shapes[0] if shapes else ()))


def _explained(numbers: list[str], shapes: list[tuple[str, str]]) -> bool:
    """The other numbers only restate the shapes' own areas and perimeters."""
    sides = [(value(a), value(b)) for a, b in shapes]
    return {value(each) for each in numbers} <= {each for a, b in sides for each in (a * b, 2 * (a + b))}


def _no_shape(text: str, measures: list[str]) -> Probe | None:
    """A perimeter or an area is given, and perhaps one side."""
    fence = re.search(
        rf"perimeters?(?: [a-z]+){{0,4}}? ({N})|({N}) (?:long )?(?:of |piece of |loop of )?(?:{PERIMETER})", text
    )
    cover = re.search(rf"areas?(?: [a-z]+){{0,4}}? ({N})|({N}) (?:square )?tiles", text)
    given, numbers = fence or cover, list(dict.fromkeys(numbers_in(text)))
    if not given or (fence and cover and (fence[1] or fence[2]) != (cover[1] or cover[2]) and len(numbers) != 2):
        return None
    amount, known = given[1] or given[2], "perimeter" if fence else "area"
    if len(numbers) == 2:
        other = next(each for each in numbers if each != amount)
        if (
            fence
            and not cover
            and measures == ["area"]
            and re.search(f"{BIGGER}|{SMALLER}", text)
            and not re.search(f"{WIDTH}|side|length", text)
        ):
            return ask("fences", amount, other)
        side = re.search(rf"(?:{LENGTH}|{WIDTH}|side)(?: [a-z]+)? {other}|{other} (?:{LENGTH}|{WIDTH})", text)
        if not side or (fence and cover) or (fence and 2 * value(other) >= value(amount)):
            return None
        missing = value(amount) / 2 - value(other) if fence else value(amount) / value(other)
        if re.search(rf"(?:what|how|find)[^.?]*(?:{LENGTH}|{WIDTH}|side)[^\d]*$", text) and measures in ([], [known]):
            return ask(f"side-from-{known}", amount, other)
        return ask(measures[0], other, decimal_text(missing)) if len(measures) == 1 else None
    if len(numbers) != 1:
        return None
    if fence and re.search(r"\ba square\b", text) and "rectangle" not in text:
        side_length = decimal_text(value(amount) / 4)
        return ask("area", side_length, side_length) if measures == ["area"] else None
    root = math.isqrt(int(value(amount)))
    if not fence and re.search(r"\ba square\b", text) and measures == ["perimeter"] and root**2 == value(amount):
        return ask("perimeter", str(root), str(root))
    if fence and re.search(r"biggest|largest|greatest|most|max", text):
        return ask("best", amount)
    if re.search(r"square\b", text):
        return None
    if fence and "area" in measures:
        return ask("fence", amount)
    return ask("cover", amount) if not fence and "perimeter" in measures else None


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
    if left or previous.kind == "idea" or not re.search(r"about|^\W*(?:and|now|try)\b|instead|their|its|what if", rest):
        return None
    kind = re.sub(r"area|perimeter|both", measure[0], previous.kind) if measure else previous.kind
    kind = {"gap-perimeter": "bigger-perimeter", "times-perimeter": "bigger-perimeter"}.get(kind, kind)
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
        question.has(rf"{OTHER_SHAPES}|{N} (?:×|by) {N} (?:×|by) ")
        or len(units) > 1
        or any(value(n) <= 0 for n in question.numbers)
    ):
        return None
    text, previous = _tidy(question.typed), question.previous
    shapes, rest = _shapes(text)
    if probe := _follow_up(rest, shapes, previous):
        return probe
    measures, others = _measures(rest), numbers_in(rest)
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
        and not re.search(r"several|\ban? (?:rectangle|square|shape)|rectangles|shapes|always|\bif\b.*same", rest)
    ):
        pairs = (
            previous.values
            if re.fullmatch(r"(?:(?:bigger|smaller|same|times)-)?(?:area|perimeter|both)", previous.kind)
            else ()
        )
        shapes = list(zip(pairs[::2], pairs[1::2], strict=True))
    sides = [side for shape in shapes for side in shape]
    if len(shapes) == 2 and (times := re.search(r"how many (?:times|(?:of the )?@)|twice|double|\d times", rest)):
        sides = [side for shape in sorted(shapes, key=lambda each: value(each[0]) * value(each[1])) for side in shape]
        return ask("times-area", *sides) if measures != ["perimeter"] and (measures or "@" in times[0]) else None
    if (
        len(shapes) == 2
        and len(measures) == 1
        and re.search(r"@[^@]*[.,;] [^@]*what(?:'s| is| would)[^@]* @[^@]*$|@[^@]*(?:grow|enlarg|scal)[^@]* @", rest)
        and _explained(others, shapes)
    ):
        # One is given as a worked example. If the other is an enlargement of it, that invites a short cut.
        factors = {value(new) / value(old) for old, new in zip(*shapes, strict=True)}
        return (
            ask(f"scale-{measures[0]}", str(factors.pop()), *shapes[0])
            if len(factors) == 1
            else ask(measures[0], *shapes[1])
        )
    if len(shapes) <= 1 and re.search(rf"{'|'.join(FACTORS)}|\d ?(?:times|x)\b|multipl\w+.* by|scal|enlarg", rest):
        return _scaling(rest, shapes, measures[0]) if len(measures) == 1 else None
    if not shapes:
        return _no_shape(text, measures)
    if len(shapes) == 1 and re.search(r"same perimeter.*(?:different|bigger|smaller|more|less|same) area", rest):
        return ask("fence", decimal_text(2 * (value(sides[0]) + value(sides[1]))))
    if (
        len(shapes) == 2
        and measures == ["area"]
        and re.search(r"how (?:much|many) (?:more|bigger|larger)|difference", rest)
    ):
        return ask("gap-area", *sides)
    if re.search(
        r"\badd|increas\w+ (?:by|each|the)|how (?:much|many) (?:more|bigger|less)|difference"
        r"|another (?:rectangle|shape) (?:with|that)|(?:find|draw|make|give|think|name).* (?:different|another)",
        rest,
    ):
        return None
    if len(shapes) == 1 and rest.count("@") <= 1 and not re.search("longer|wider|shorter", rest):
        if re.search(f"{BIGGER}|{SMALLER}|{SAME}|rearrang|reshap", rest) or (
            others
            and not re.search(rf"(?:is|be|it|=|equal to) {N}(?: or {N})?\W*$", rest)
            and not _explained(others, shapes)
        ):
            return None
        return ask("both" if len(measures) == 2 else measures[0], *sides) if measures else None
    if not 2 <= len(shapes) <= 4 or not _explained(others, shapes):
        return None
    bigger, smaller = re.search(BIGGER, rest), re.search(SMALLER, rest)
    if len(measures) == 2:
        return ask("same-both", *sides) if len(shapes) == 2 else None
    if not measures and not re.search(r"bigge|large|smalle|same size|as big", rest):
        return None
    word = "smaller" if smaller and not (bigger and bigger.start() < smaller.start()) else "bigger"
    if bigger or smaller or (len(shapes) == 2 and re.search(rf"{SAME}|what happens|rather", rest)):
        return ask(f"{word}-{(measures or ['area'])[0]}", *sides)
    return None
