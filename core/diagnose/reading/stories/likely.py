"""Stories that no cue settles. A teacher on one topic mostly tells its stories, so these look for reasons to doubt.

Each function gives the calculation, unless the units, the sizes or the ask point to another.
"""

import re

from core.catalog.numbers import value
from core.diagnose.reading.spoken_signs import MEASURES, stem
from core.diagnose.reading.stories.story import EACH, GAP, HAD, KEPT, LEFT, OF_THAT, TOTAL, USED, Story, is_whole

SHARED = r"\b(?:shar\w+|split\w*|divid\w+|among\w*|between|equal(?:ly)?|evenly|fairly|distribut\w+)\b"
BACKWARDS = r"origin|\bstart|\bbefore|\bbegin|at first|\bwhole\b|\bfull\b"
# Asks how many portions there are, or how long they last.
PORTIONS = (
    r"^how many\b.*\b(?:can|could|will|would|needed|need|fit|fill|last|until|take)\b|^how long\b.*\b(?:last|take|until)"
)
PER = rf"{EACH}|\bevery(?:one|body)\b|\b(?:an?|1) [a-z]+ (?:\w+ )?(?:holds?|takes?|needs?|uses?|is|weighs?|costs?)\b"
LOST = (
    r"\b(?:los[et]s?|leak\w*|burn\w*|saw(?:s|n|ed)? off|trim\w*|remov\w+|melt\w*|evaporat\w+|spil\w+|shr[iau]nks?"
    r"|snip\w*|away|off|eaten|used|drunk|drain\w*|sold)\b"
)
COMPARED = r"# (?:\w+ )?(?:more|less|fewer|\w+er) than"
RISES = (
    r"\b(?:ris(?:e[sn]?|ing)|rose|warm(?:s|ed|er)|warm up|heat\w+|hotter|higher|up|upwards?|increas\w+|climb\w*"
    r"|ascend\w*|gr[oe]ws?|forwards?|gain\w*|earn\w*|deposit\w*|receiv\w+|wins?|won|adds?|added|to the right|right"
    r"|(?:puts?|pays?|paid) (?:in|back)|(?:gets?|got|am|is) paid|given|gives? (?:me|you)|gave (?:me|you)|scores?(?= #)"
    r"|(?:puts?|pays?|paid) # (?:\w+ )?(?:in|into|back))\b"
)
FALLS = (
    r"\b(?:drop\w*|fall\w*|fell|down|downwards?|cool(?:s|ed|er)?|colder|lower|deeper|decreas\w+|s[ia]nks?|div(?:es?|ed)"
    r"|dove|descend\w*|los(?:es?|t|ing)|spen[dt]s?|withdr\w+|borrow\w*|buys?|bought|charge[sd]?|fined?|penalty|dips?"
    r"|deduct\w*|plung\w+|backwards?|to the left|(?:steps?|spaces?|places?|#) (?:left|back)|(?:go|count|move)s? back"
    r"|(?:takes?|took) out)\b"
)


def _asked_for(story: Story) -> str:
    found = re.match(r"how many (?:full |whole )?([a-z]+)", story.ask)
    return stem(found[1]) if found and found[1] not in ("can", "could", "do", "does", "will", "are", "is") else ""


def product(story: Story) -> str | None:
    (first, second), noun = story.units, _asked_for(story)
    if story.asks(r"\barea\b") and not story.has(r"area (?:of|is) #|\b(?:tri|circ)"):
        return f"{story.a} × {story.b}"
    if story.asks(rf"{LEFT}|{GAP}|{EACH}|{BACKWARDS}|\bother|perimeter|speed|fast|what fraction is") or story.has(
        rf"{SHARED}|{COMPARED}|\binto\b|\boff\b|\banother\b|\bmore\b|\bless\b|# (?:\w+ )?in #|-#"
        r"|# (?:\w+ )?(?:is|are|was|were|which is|that's) #|[,.] (?:that|this|which|it)(?:'s| is| was) # of"
    ):
        return None
    if story.asks(KEPT) and story.between(rf"{USED}|{LOST}|{RISES}|{FALLS}"):
        return None
    # In "10 an hour for 3/4 of an hour", the first number's unit is only what it is paid for.
    first = "" if story.between(r"^ (?:an?|per) ") else first
    if (first == second and first) or (noun and story.asks(PORTIONS) and noun not in (first, second)):
        return None
    if story.asks(r"^how (?:many|much) (?:\w+ )?(?:can|could)\b.*\b(?:buy|get|make|fill)|^how long\b.*\blast"):
        return None
    rated = story.has(rf"{PER}|\ban? (?:day|week|hour|minute|kilo\w*|kg|litre|liter|pound|metre|meter|mile|yard)\b")
    if is_whole(story.a) and not is_whole(story.b) and (story.goes_on(OF_THAT) or not rated):
        # "2/5" with no unit of its own is a part of what came before.
        return f"{story.b} of {story.a}" if second not in MEASURES.values() and not story.asks(TOTAL) else None
    if story.opens(r"^\W*$") and story.between(r"^ of (?:the |my |our |a )?(?:\w+ ){0,2}$"):
        return f"{story.a} of {story.b}"
    if not is_whole(story.a) and not is_whole(story.b):
        return f"{story.b} of {story.a}" if story.goes_on(OF_THAT) and not story.asks(TOTAL) else None
    # A bare amount after "with" or "for" is money to spend, not a number of things.
    if not second and story.between(r"\b(?:with|have|has) $") and story.has(r"\bcosts?\b"):
        return None
    if is_whole(story.a) and is_whole(story.b) and not rated:
        return None
    return f"{story.b} × {story.a}" if is_whole(story.b) and not is_whole(story.a) else f"{story.a} × {story.b}"


def quotient(story: Story) -> str | None:
    (first, second), noun = story.units, _asked_for(story)
    if story.asks(rf"{LEFT}|{GAP}|{BACKWARDS}") or story.has(rf"{COMPARED}|-#") or story.goes_on(OF_THAT):
        return None
    if story.asks(rf"{EACH}|\b(?:1|an?) (?:piece|part|person|share|portion)|\bevery(?:one|body)"):
        # The sharers are the whole number that is not the thing handed out.
        shared = [n for n, unit in ((story.a, first), (story.b, second)) if not is_whole(n) or (unit and unit == noun)]
        shared = shared or [n for n, unit in ((story.a, first), (story.b, second)) if unit in MEASURES.values()]
        if not shared and story.between(r"\b(?:between|among\w*|into|by|across|for|to) (?:my |the |our )?$"):
            shared = [story.a]
        if not shared and (sharer := re.search(r"\b(?:each|every|per) ([a-z]+)", story.ask)):
            shared = [n for n, other in ((story.a, second), (story.b, first)) if other == stem(sharer[1])]
        if len(shared) != 1 or story.has(r"\bwith #|# \w+ each|\band me\b|\bme and\b|\band i\b(?! \w+)"):
            return None
        sharers = story.b if shared[0] == story.a else story.a
        return f"{shared[0]} ÷ {sharers}" if is_whole(sharers) else None
    if not (story.asks(PORTIONS) or noun) or (noun and noun in (first, second) and first == second):
        return None
    small, large = sorted((story.a, story.b), key=value)
    portion_unit, amount_unit = (first, second) if small == story.a else (second, first)
    # Portions and their total are measured alike, though the portion may be named for what it makes.
    if portion_unit and amount_unit and portion_unit not in (amount_unit, noun):
        return None
    if (noun and noun == amount_unit) or is_whole(small) or not (is_whole(large) or story.has(PER)):
        return None
    if not is_whole(large) and not re.search(PER, story.head if small == story.a else story.middle + story.tail):
        return None
    return f"{large} ÷ {small}"


def sum_or_difference(story: Story) -> str | None:
    if (is_whole(story.a) and is_whole(story.b)) or story.has(rf"{EACH}|\btimes\b|# as |\bshar|\bsplit|\binto #|-#"):
        return None
    (first, second), noun = story.units, _asked_for(story)
    if (noun and noun not in (first, second) and not story.asks(GAP)) or story.asks(BACKWARDS):
        return None
    if (is_whole(story.a) or is_whole(story.b)) and first != second:
        return None
    had = story.opens(HAD) and not story.opens(USED)
    if story.goes_on(r" of (?:that|them|those|what|the (?:rest|remain))") or (had and story.goes_on(OF_THAT)):
        return None
    low, high = sorted((story.a, story.b), key=value)
    if story.asks(GAP) or (
        story.asks(r"still|to go|need|have to|short|must") and story.has(r"\bneeds?\b|\bwants?\b|\bgoal\b|so far")
    ):
        return f"{high} - {low}"
    if story.goes_on(rf"[a-z ]*?{LOST}") and story.asks(rf"{LEFT}|\bnow\b"):
        return f"{story.a} - {story.b}" if story.a == high and not story.opens(USED) else None
    if story.goes_on(r"(?: \w+)? (?:less|shorter|lighter|smaller)\b"):
        return None
    taken = had and (story.between(rf"{USED}|{LOST}") or story.asks(LEFT))
    if taken and not story.has(r"\b(?:pour\w*|put\w*|gives?|gave) (?:in|me|you)\b|\badds?\b"):
        return f"{story.a} - {story.b}" if story.a == high and story.asks(rf"{LEFT}|\bnow\b") else None
    # "How much now?" follows a change, and only a known word says which way it went.
    if story.asks(r"\bnow\b") and not story.has(rf"{RISES}|\b(?:another|more|pour\w*|buys?|gets?|puts?)\b"):
        return None
    return None if story.asks(LEFT) or story.has(COMPARED) else f"{story.a} + {story.b}"


def movement(story: Story) -> str | None:
    if story.has(rf"{EACH}|# of\b|\b(?:times|who|owe[sd]?|debt|overdrawn)\b") or story.asks(r"\bbefore|origin|\bstart"):
        return None
    # A first number that is itself a move starts from zero only if the ask is for the net change.
    first_move = story.opens(rf"(?:{RISES}|{FALLS})(?: by)? $")
    if first_move and (not story.asks(rf"{TOTAL}|\bnet\b|\bscore|\bchange") or story.a.startswith("-")):
        return None
    if not first_move and story.asks(
        rf"{GAP}|\bhow (?:many degrees|much|far)\b.*"
        r"\b(?:change|between|rise|fall|drop|up|down|move|travel|climb|warm|cool)|\bchange\b"
    ):
        low, high = sorted((story.a, story.b), key=value)
        return None if story.between(r"\bby $") else f"{high} - {low}"
    moved = re.split(r"[.,;] ", story.middle)[-1] + "#" + re.split(r"[.?!,]| (?:what|where|how|which) ", story.tail)[0]
    up, down = bool(re.search(RISES, moved)), bool(re.search(FALLS, moved))
    # "To 5" is where it ends, not how far it goes.
    if up == down or story.b.startswith("-") or story.between(r"\b(?:to|at|is|it's|reach\w*)(?: floor| level)? $"):
        return None
    if story.between(r"^ \w* ?(?:below|under|down|deep)"):
        return None
    start = f"-{story.a}" if story.opens(rf"{FALLS}(?: by)? $") else story.a
    return f"{start} {'+' if up else '-'} {story.b}"


LIKELY = {"×": product, "÷": quotient, "+": sum_or_difference, "±": movement}
