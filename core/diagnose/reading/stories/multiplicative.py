"""Stories that call for multiplying or dividing. Each function gives the calculation, if the story is its kind."""

import re

from core.diagnose.reading.spoken_signs import stem
from core.diagnose.reading.stories.story import ASK, EACH, GAP, HAD, KEPT, LEFT, OF_THAT, TOTAL, USED, Story, is_whole

# Asks that a single product does not answer.
NOT_THE_PRODUCT = rf"{LEFT}|{GAP}|{EACH}|origin|start|before|\bother"
RATE = rf"{EACH}|/|\ban? (?:hour|day|week|minute|metre|meter|kilo\w*|kg|mile|gallon|bag|box|pound|litre|liter|yard)\b"
CUT = r"\b(?:cut|split|pour|divid|slic|br[eo]a?k|shar|pack)"
CLAUSE_END = r"[.,;?]| and | but | if "


def _counted(story: Story) -> str:
    """What "how many" asks for, or nothing."""
    found = re.match(r"how many (?:full |whole )?([a-z]+)", story.ask)
    return stem(found[1]) if found else ""


def sharing(story: Story) -> str | None:
    if not story.asks(rf"{EACH}|\b(?:1|a) (?:piece|part|person|share)") or story.asks(LEFT):
        return None
    if story.b.isdigit() and story.between(r"\b(?:between|among|amongst|into|by|across) $") and story.has(CUT):
        return f"{story.a} ÷ {story.b}"
    if story.a.isdigit() and story.between(r"^ \w+ (?:\w+ ){0,2}(?:shar\w+|split)(?: out| equally)? $"):
        return f"{story.b} ÷ {story.a}"
    return None


def fitting(story: Story) -> str | None:
    """How many portions of one size come out of an amount."""
    (first, second), noun = story.units, _counted(story)
    if story.between("how many $") and first and first == second and not story.has(LEFT):
        return f"{story.a} ÷ {story.b}"
    if not noun or noun == first or story.asks(rf"{LEFT}|{GAP}|{EACH}") or story.goes_on(f"{OF_THAT}| as "):
        return None
    if story.has(CUT) and story.between(r"\binto\b") and not is_whole(story.b):
        return f"{story.a} ÷ {story.b}"
    if first == second and story.between(rf"\b{noun}\w* (?:of|holding|that hold) $"):
        return f"{story.a} ÷ {story.b}"
    unnamed = not second and not is_whole(story.b)
    middle = re.split(CLAUSE_END, story.middle)
    if not first or (first != second and not unnamed) or len(middle) == 1:
        return None
    # The portion is the number whose own clause says "each", or names what is being counted.
    clauses = (re.split(CLAUSE_END, story.head)[-1] + middle[0], middle[-1] + re.split(CLAUSE_END, story.tail)[0])
    portion = rf"{EACH}|(?<!of )\b{noun}|\ban? (?:day|week|hour|time)\b"
    a_is, b_is = (bool(re.search(portion, re.sub(ASK, "", clause))) for clause in clauses)
    if a_is == b_is:
        return None
    return f"{story.b} ÷ {story.a}" if a_is else f"{story.a} ÷ {story.b}"


def scaling(story: Story) -> str | None:
    """Areas, recipes, and things some times as long or shrunk to a part of their size."""
    a, b = story.a, story.b
    if story.asks(NOT_THE_PRODUCT):
        return None
    if story.asks(r"\barea\b") and story.has(r"# (?:\w+ )?by #|\b(?:long|length)\b.*\b(?:wide|width)\b"):
        return f"{a} × {b}"
    # "2/3 as long as that one" may be measured from either of them, so nothing may follow but the speaker.
    as_much = r" (?:times )?as \w+(?: \w+)?(?: as (?:me|mine|you|yours))?[.,?]| times (?:that|its|this|the recipe)"
    if story.goes_on(as_much) and not story.asks(TOTAL):
        return f"{a} × {b}"
    recipe = story.between(r"\b(?:mak\w+|made|want) (?:only |just )?$") and story.units[1] in ("recip", "batch")
    if recipe and story.units[0] != story.units[1]:
        return f"{b} × {a}" if b.isdigit() else f"{b} of {a}"
    resized = story.between(r"\b(?:shr[iau]nk|reduc|scal|enlarg|stretch)\w*(?: it)?(?: down| up)? to $")
    filled = story.opens(r"\bholds?\b") and story.goes_on(r" full\b") and not story.asks(r"empty|space|room|fill")
    return f"{b} of {a}" if not is_whole(b) and (filled or (resized and story.goes_on(" of "))) else None


def part(story: Story) -> str | None:
    """A fraction of an amount that was named first."""
    of_it = story.goes_on(OF_THAT)
    of_it |= is_whole(story.a) and story.goes_on(r" of (?:the|my|your|his|her) | (?:are|were) ")
    if not of_it or is_whole(story.b) or story.has(EACH) or story.asks(rf"{NOT_THE_PRODUCT}|{TOTAL}|\bnow\b"):
        return None
    if story.between(rf"{USED}|\b(?:los[et]|spen[dt])") and story.asks(KEPT):
        return None
    # "100 is 2/3 of them" gives the part and asks for the whole.
    if story.between(r"(?<!how much )(?<!what )\b(?:is|are|was|were|be|makes?(?: up)?|that's)(?: only| just)? $"):
        return None
    held = is_whole(story.a) or story.opens(HAD) or story.between(rf"^.{{0,20}}(?:{HAD}|\bleft\b)")
    return f"{story.b} of {story.a}" if held else None


def rate(story: Story) -> str | None:
    """So much for each, and a number of them."""
    (first, second), noun = story.units, _counted(story)
    if story.asks(NOT_THE_PRODUCT) or (story.asks(r"^how long") and not story.has(r"\btakes?\b")):
        return None
    # A price for each kilo, and then so many kg, however the unit is spelled the second time.
    priced = story.opens(r"\b(?:costs?|is|are)\b") and story.between(
        r"^ ?\w* ?(?:an?|per) \w+[.,].*\b(?:buys?|bought) $"
    )
    if priced and story.asks(r"\b(?:pay|cost|spend)"):
        return f"{story.b} × {story.a}"
    if not story.has(RATE) or story.has(r"\b(?:shar|split|divid)|\binto\b|# of (?:the|them)\b"):
        return None

    def asks_for(unit: str) -> bool:
        return noun == unit if noun else story.asks(r"^how (?:much|far|long)|total|cost|pay")

    if story.opens(r"each of (?:the )?$"):
        return f"{story.a} × {story.b}" if asks_for(second) else None
    # "It costs 8 a kilo. How much is 3/4 of a kilo?" but not "How much can I buy for 2?"
    per = [stem(word) for word in re.findall(r"(?:\b(?:each|every|per|an?) |/)([a-z]+)", story.head + story.middle)]
    if story.between(ASK) or story.opens(EACH):
        return f"{story.b} × {story.a}" if second in per and asks_for(first) else None
    if first != second and (story.between(EACH) or story.goes_on(rf"[a-z ]*?(?:{RATE})")):
        return f"{story.a} × {story.b}" if asks_for(second) else None
    return None
