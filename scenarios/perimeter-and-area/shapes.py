"""The rectangles in a question, and which of their measures is asked for."""

import re

from core.catalog.numbers import NUMBER, decimal_text, plain, value
from core.diagnose.rules import Probe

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
    r"|lawn)|rather have|\binside\b|carpet|grass|\btiles\b|\bcover|paint(?:ed)?\b|needs? painting|turf|\bsquares "
    r"(?:fit|are|does|would|in)"
    r"|how many squares|enclos"
    r"|\bmow|wallpaper|to (?:plant|eat|play|graze)|\bsod\b|flooring|\btile\b|how big|slabs|sticky notes|\bglass\b"
)
PERIMETER = r"\bperimeters?\b|fenc|\ba?round\b|border|\bedg|string|rope|ribbon|wire|\bfram|outline|trim\b"
PERIMETER += r"|skirting|baseboard|\blap\b|boundary|\boutside\b|\btape\b|\blace\b|hedge|tinsel"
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
    rf"({N}) (?:rows|columns) (?:of|with|and) ({N})",
    rf"({N}) (?:{LENGTH}|{WIDTH}),? (?:with|and has|and) (?:an?|its|the) (?:{LENGTH}|{WIDTH})(?: of| is)? ({N})",
    rf"(?:{LENGTH}|{WIDTH})(?: of| is)? ({N}),? and (?:it's |is |it is )?({N}) (?:{LENGTH}|{WIDTH})",
    rf"(?:one|short|long) side(?: is| of)? ({N}),? (?:and )?(?:the |an? )?(?:other|another|short|long)(?: side)?"
    rf"(?: is| of)? ({N})",
    rf"square(?: [a-z]+){{0,4}}? ({N}) (?:(?:along|on|down) (?:each|every|a|one) (?:side|edge)|wide|across|per side)",
    rf"(?:each|every) side of (?:a|the|my) square(?: [a-z]+)? (?:is|measures) ({N})",
    rf"square(?: [a-z]+)?[,:] (?:each )?sides?(?: length| is| are| of)* ({N})",
    rf"square(?: [a-z]+){{0,4}}? (?:sides?|edges?)(?: [a-z=]+){{0,3}}? ({N})",
    rf"(?:square|1|one|another)(?: [a-z]+){{0,3}}? ({N})(?: long)? (?:on (?:each|a|every) side|sides|each side|a side)",
    rf"(?:1|one|another|other|that)(?: with| has| of)? sides?(?: length)?(?: of)? ({N})",
    rf"(?<=to )sides? (?:of )?({N})",
    rf"sides? of (?:a|the) square (?:is|are) ({N})",
    rf"(?<=a )({N})[ -]square\b|(?<=an )({N})[ -]square\b",
)


def ask(kind: str, *values: str) -> Probe:
    return Probe(kind=kind, values=values)


def _related(match: re.Match[str]) -> str:
    """ "The width is 4 and the length is twice that" is a 4 by 8."""
    side, by = value(match[1]), value(match["by"] or match["part"] or "2")
    other = side + by if match["more"] else side - by if match["less"] else side * by
    return f"{match[1]} by {decimal_text(other)}" if other > 0 else match[0]


def _spelled_out(text: str) -> str:
    """Letters for measures, and sides that are listed or given in terms of each other."""
    letters = {"a": "area", "p": "perimeter", "l": "length", "w": "width", "h": "height", "b": "base", "s": "side"}
    text = re.sub(
        r"\b([aplwhbs]) ?= ?\?|\b(?:find|what's|what is) ([aplw])\W*$",
        lambda m: f"what is the {letters[m[1] or m[2]]}?",
        text,
    )
    text = re.sub(
        r"\b([aplwhbs]|area|perimeter|length|width) ?[=:] ?(?=\d)", lambda m: f"{letters.get(m[1], m[1])} ", text
    )
    text = re.sub(
        rf"({N}), ({N}), \1,? (?:and )?\2\b|({N}), \3, ({N}),? (?:and )?\4\b",
        lambda m: f"{m[1] or m[3]} by {m[2] or m[4]}",
        text,
    )
    text = re.sub(rf"squares (?:with|of|have) sides?(?: of)? ({N}) and ({N})", r"\1 by \1 and \2 by \2", text)
    text = re.sub(
        rf"(?<=rectangle )(?:is |that's |that is )?({N}) (?:{LENGTH}|{WIDTH}),? and ({N})(?=[.,?])", r"\1 by \2", text
    )
    text = re.sub(
        rf"({N}) (?:on|along) (?:the|one) (?:\w+ )?side,? and ({N}) (?:on|along) the \w+(?: side)?", r"\1 by \2", text
    )
    if times := re.search(rf"(twice|{N} times) as long as (?:it is|it's) wide", text):
        text = re.sub(rf"width (?:is|of) {N}|{N} wide", rf"\g<0>, {times[1]}", text.replace(times[0], ""))
    text = re.sub(rf"sides? of (?:a|the|my) square [a-z ]*from ({N}) to ({N})", r"\1 by \1 grows to \2 by \2", text)
    text = re.sub(
        rf"({N}) (?:{LENGTH}|{WIDTH})[.,] (?:and )?(?:(?:its|the) (?:{LENGTH}|{WIDTH}) is ({N})|it(?:'s| is) ({N}) "
        rf"(?:{LENGTH}|{WIDTH}))"
        rf"|(?:length|width) (?:of [a-z ]+ )?is ({N})[.,]? (?:and )?(?:its|the) (?:length|width) is ({N})",
        lambda match: " by ".join(filter(None, match.groups())),
        text,
    )
    return re.sub(
        rf"(?:(?:width|length)(?: is| of)? |(?={N} (?:wide|long)))({N})(?: wide| long)?[.,]? (?:and )?(?:(?:the"
        rf"|its) (?:width|length) is |it's |it is )?"
        rf"(?:twice|double|(?P<part>1/2) as wide|(?P<by>{N}) (?:times|(?P<more>more|longer)|(?P<less>less|shorter)))"
        r"(?: than)?(?: that| (?:the|its) (?:width|length)| as long(?: as it is wide)?| it is wide)?",
        _related,
        text,
    )


def tidy(typed: str) -> str:
    # "One" is far more often a pronoun here than a length, and `plain` leaves "any one" as words.
    counted = rf"(?:{ANY_UNIT}|by|x|×|and an?|hundred|half|third|quarter|point|long|wide|square)\b"
    text = plain(re.sub(rf"(?<!by )(?<!is )(?<!of )(?<!x )\bone\b(?![ -]{counted})", "any one", typed, flags=re.I))
    text = re.sub(rf"(?<=\d) (?:tiles|squares)(?= (?:{LENGTH}|{WIDTH}|by))", "", text.replace("any one", "one"))
    text = text.replace("that's ", "that is ")
    text = re.sub(r"(?<=[a-z])'s (?=\d+[.,] )", " is ", text)
    text = re.sub(r"\bper[aei]?m[aei]?t(?:er|re|or)", "perimeter", re.sub(r"\b(?:aera|arae)\b", "area", text))
    text = re.sub(rf"\b(?:1 ?(?:{ANY_UNIT})|unit|1 (?:by|×) 1) (?=squares|tiles)", "", text)
    text = re.sub(r"\b1st\b", "former", re.sub(r"\b2nd\b", "latter", text))
    text = re.sub(rf"how many square (?:{ANY_UNIT})\b", "what area", text)
    text = re.sub(rf"({N}) ?(?:(?:square|sq\.?) ?(?:{ANY_UNIT})\b|(?:{ANY_UNIT})(?:\^?2\b| squared))", r"area \1", text)
    text = re.sub(rf"(?<=\d)[ -]?(?:{ANY_UNIT})(?:\b|(?=x\d))", "", text)
    text = re.sub(
        r"\b(?:2|both) (?=(?:different |rectangular )?(?:rectangles|shapes|gardens|fields|squares\b(?! fit)|rooms"
        r"|pens|rugs"
        r"|tables|beds|pools|plots|lawns|posters|sides\b))",
        "several ",
        text,
    )
    text = re.sub(
        r"\ball 4 (?=sides)", "all ", re.sub(r"\b(rectangle|garden|shape|field) [12]\b(?= is| has|:)", r"\1", text)
    )
    text = _spelled_out(re.sub(r"\b1 (?=lap|time\b|square has)", "one ", text))
    return re.sub(
        r"(?<!by )(?<!× )\b1 (?=is\b|that|has\b|side\b|rectangle|garden|of\b|with|field|room|measur|rug|square\b"
        r"|pen\b)",
        "one ",
        text,
    )


def shapes_in(text: str) -> tuple[list[tuple[str, str]], str]:
    """Each rectangle's sides, and the text with `@` in their place."""
    shapes = []

    def note(match: re.Match[str]) -> str:
        sides = [side for side in match.groups() if side]
        shapes.append((sides[0], sides[-1]))
        return " @ "

    rest = re.sub("|".join(SHAPES), note, text)
    return list(dict.fromkeys(shapes)), " ".join(rest.split())


def measures_in(text: str) -> list[str]:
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


def explained(numbers: list[str], shapes: list[tuple[str, str]]) -> bool:
    """The other numbers only restate the shapes' own areas and perimeters."""
    sides = [(value(a), value(b)) for a, b in shapes]
    return {value(each) for each in numbers} <= {each for a, b in sides for each in (a * b, 2 * (a + b))}
