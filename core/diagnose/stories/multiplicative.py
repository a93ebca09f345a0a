"""Stories that call for multiplying or dividing. Each function gives the calculation, if the story is its kind."""

import re

from core.diagnose.spoken import stem
from core.diagnose.stories.story import ASK, EACH, GAP, HAD, LEFT, OF_THAT, TOTAL, Story, is_whole


def sharing(story: Story) -> str | None:
    if not story.asks(rf"{EACH}|\b(?:1|a) (?:piece|part|person|share)") or story.asks(LEFT):
        return None
    among = re.search(r"\b(?:between|among|amongst|into|by|across) $", story.middle)
    if story.b.isdigit() and among and story.has(r"\b(?:shar|split|divid|cut|pour)"):
        return f"{story.a} ÷ {story.b}"
    if story.a.isdigit() and re.fullmatch(r" \w+ (?:\w+ ){0,2}(?:shar\w+|split)(?: out| equally)? ", story.middle):
        return f"{story.b} ÷ {story.a}"
    return None


def fitting(story: Story) -> str | None:
    """How many portions of one size come out of an amount."""
    counted = re.match(r"how many (?:full |whole )?([a-z]+)", story.ask)
    first, second = story.units
    if story.middle.endswith("how many ") and first == second != "" and not story.has(LEFT):
        return f"{story.a} ÷ {story.b}"
    if not counted or story.asks(rf"{LEFT}|{GAP}|{EACH}") or re.match(OF_THAT, story.tail):
        return None
    noun = stem(counted[1])
    if (
        story.has(r"\b(?:cut|split|pour|divid|slic|br[eo]a?k|shar|pack)")
        and not is_whole(story.b)
        and re.search(r"\binto\b", story.middle)
    ):
        return f"{story.a} ÷ {story.b}" if noun != first else None
    if not first or first != second or noun == first:
        return None
    # The portion is the number whose own clause says "each", or names what is being counted.
    clause = r"[.,;?]| and | but | if "
    middle = re.split(clause, story.middle)
    around = (re.split(clause, story.head)[-1] + middle[0], middle[-1] + re.split(clause, story.tail)[0])
    told = [re.sub(ASK, "", each) for each in around]
    portion = [bool(re.search(rf"{EACH}|\b{noun}|\ban? (?:day|week|hour|time)\b", each)) for each in told]
    if len(middle) == 1 or portion[0] == portion[1]:
        return None
    return f"{story.b} ÷ {story.a}" if portion[0] else f"{story.a} ÷ {story.b}"


def scaling(story: Story) -> str | None:
    a, b = story.a, story.b
    if story.asks(rf"{LEFT}|{GAP}|origin|start|before|{EACH}|other"):
        return None
    if story.asks(r"\barea\b") and story.has(r"# (?:\w+ )?by #|\b(?:long|length)\b.*\b(?:wide|width)\b"):
        return f"{a} × {b}"
    if re.match(
        r" (?:times )?(?:as (?:many|much|long|tall|far|big|heavy|high|wide)\b(?! as (?:it|that))|times (?:that|its|the|this)\b)",
        story.tail,
    ):
        return (
            None
            if story.asks(TOTAL)
            or not story.has(
                r"# (?:times )?as \w+(?: \w+)?(?: as (?:me|mine|you|yours))?[.,?]|# times (?:that|its|this)|# times the (?:recipe|amount)"
            )
            else f"{a} × {b}"
        )
    if story.has(
        r"\b(?:mak\w+|made|want) (?:only |just )?#(?: of)?(?: the| a| that)? (?:recipe|batch)"
    ) and not re.match(r" (?:recipe|batch)", story.middle):
        return f"{b} × {a}" if b.isdigit() else f"{b} of {a}"
    part_of = re.match(OF_THAT, story.tail) or (
        is_whole(a) and re.match(r" of (?:the|my|your|his|her) | (?:are|were) ", story.tail)
    )
    if part_of and not is_whole(b) and not story.asks(TOTAL) and not story.has(EACH):
        held = is_whole(a) or re.search(f"{HAD}|\\bleft\\b", story.head + story.middle[:24])
        return f"{b} of {a}" if held and not story.asks(r"\bnow\b") else None
    rate = (
        rf"{EACH}|/|\ban? (?:hour|day|week|minute|metre|meter|kilo\w*|kg|mile|gallon|bag|box|pound|litre|liter|yard)\b"
    )
    first, second = story.units
    asked = re.match(r"how many ([a-z]+)", story.ask)
    if story.asks(r"^how long") and not story.has(r"\btakes?\b"):
        return None
    if not story.has(rate) or first == second or story.has(r"\b(?:shar|split|divid)|\binto\b|# of (?:the|them)\b"):
        return None
    if story.head.endswith("each of ") or story.head.endswith("each of the "):
        return f"{a} × {b}" if not asked or stem(asked[1]) == second else None
    if re.search(ASK, story.middle):
        # "It costs 8 a kilo. How much is 3/4 of a kilo?" but not "How much can I buy for 2?"
        per = second in map(stem, re.findall(r"(?:\b(?:each|every|per|an?) |/)([a-z]+)", story.head + story.middle))
        return f"{b} × {a}" if per and (not asked or stem(asked[1]) == first) else None
    each_second = re.search(EACH, story.middle) or re.match(rf"[a-z ]*?(?:{rate})", story.tail)
    if (
        each_second
        and not re.search(EACH, story.head)
        and (stem(asked[1]) == second if asked else story.asks(r"^how (?:much|far)|total|cost"))
    ):
        return f"{a} × {b}"
    if (
        re.search(EACH, story.head)
        and b.isdigit()
        and (stem(asked[1]) == first if asked else story.asks(r"^how (?:much|far)"))
    ):
        return f"{b} × {a}" if re.search(rf"{EACH} {second or '#'}", story.head) else None
    return None
