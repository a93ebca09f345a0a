"""Turning the many ways of saying a calculation into signs, so that the readers meet only one."""

import re

from core.catalog.numbers import DENOMINATORS, NUMBER

N = f"(?:{NUMBER})"
TERM = rf"{N}(?: (?:[×÷+-]|of) {N})*"
PARTS = "|".join(DENOMINATORS)
# What a number counts, as in "3 cups of flour" or "1/2 of a pizza".
_UNIT = r"(?: (?:of (?:an?|the) )?(?!by\b|and\b|or\b|to\b|from\b|is\b|than\b|more\b|less\b)[a-z]+(?: of [a-z]+)?)?"
_THEN = r",?(?: and| then| and then)?(?: (?:i|you|we))?"
_IT = r"(?: it| that| this| them)?"
# Words that carry a number on to what is done to it, as in "take 6 and then divide it by 2".
_CARRIED = (
    rf"{_UNIT}[,.]?(?: (?:and|then|now|and then)(?: (?:i|you|we))?| is| gets| was"
    r"| (?:(?:and )?what (?:happens )?)?(?:if|when) (?:i|you|we))?"
)
_WHAT = r"\b(what(?:'s| is| number is| temperature is| would be)|find|tell me)"
_LEVEL = "freezing|sea level|(?:the )?(?:surface|ground(?: level)?|water|sea)|par"

TIDIED = (
    (r"[$£€]", ""),
    (r"\b1st\b", "first"),
    (r"\b2nd\b", "second"),
    # "One" that counts questions, not things.
    (r"\b(here's|here is|try|at|about|do|got) 1(?= that| more\b(?! than)|:| for you| with| like| where)", r"\1 one"),
    (r"\b(hard|tricky|easy|quick|simple|different|similar|final|good|nice) 1\b(?![./_]\d| [×÷+-])", r"\1 one"),
    (r"\b1 (more|last)(?=:|[.,]| (?:question|problem|one|for you))|\b(?:question|q) ?\d[:.)] ", ""),
    (r"(?:(?<=as )|(?<=^is ))halving(?: it| a number)?", "dividing by 2"),
    (r"(?<=as )doubling(?: it)?", "multiplying by 2"),
    (r"(?<=as )(?:cutting|splitting|dividing)(?: it| something)? in half", "dividing by 2"),
    (r" ?(?:°|º|\bdegrees?\b|\bdeg\b) ?(?:c\b|celsius\b|centigrade\b)?", " degrees "),
    (r"(?<=\d)-?(k?m|[cm]m|k?g|m?l|s|p|c|ft|lbs?)\b|(?<=\d)-(?=[a-z]{3})", r" \1"),
    (r" +", " "),
    (r" (?=[,.?!](?!\d))", ""),
    (r"\bpositive (?=\d)|(?<![\d)] )\+(?=\d)", ""),
    (r"(?<=\)) ?/ ?(?=[(\d])|(?<=\d) ?/ ?(?=\()|(?<=\d) : (?=\d)", " ÷ "),
    (r"(?<=\d [×÷+-]) - (?=\d)", " -"),
    (rf"(?<!-)\( ?({N}) ?\)", r"\1"),
    (rf"(?<=\d) \+ ?(?=\d)|(?<=\d) plus (?={N})", " + "),
    (rf"(?<=\d) minus (?={N})", " - "),
    (rf"\(({N} [×÷+-] {N})\)(?! ?[×÷+-])(?<![×÷+-] \()", r"\1"),
    (rf"(?<!-)({N})( degrees| m| met\w+| feet)? (?:below|under) (?:0(?![\d/]|\.\d)|{_LEVEL})", r"-\1\2"),
    (rf"({N})( degrees| m| met\w+| feet) above (?:0(?![\d/]|\.\d)|freezing|sea level)", r"\1\2"),
    (r"^(-\d+)x(?=-\d)", r"\1 × "),
    (rf"(?<!-)({N})( m| met\w+| feet| ft) (?:underwater|underground)", r"-\1\2"),
    (r"--(?=\d)", "~"),
)
SPOKEN = (
    (
        rf"\b(?:multipl\w+|times(?:ing|ed)?|scal\w+) ({N}){_UNIT} (?:by|and|with|times) (?:a factor of )?({N})",
        r"\1 × \2",
    ),
    (rf"\bproduct of ({N}) and ({N})", r"\1 × \2"),
    (rf"({N}) (?:groups?|lots?|sets?|copies) of ({N})", r"\1 × \2"),
    (rf"({N}){_CARRIED} (?:multipl(?:y|ies|ied)|times(?:ed)?|scaled?){_IT} by ({N})", r"\1 × \2"),
    (rf"({N}){_UNIT} (?:×|x|times) ({N})", r"\1 × \2"),
    (rf"\b(?:divid\w+|split|shar\w+) ({N}){_UNIT} by ({N})", r"\1 ÷ \2"),
    (rf"\b(?:divid\w+|split|cut) ({N}){_UNIT} in half\b", r"\1 ÷ 2"),
    (rf"\bdivide ({N}) into (\d+/\d+)(?=\W*$)", r"\1 ÷ \2"),
    (rf"({N}) (?:goes |fits )?into ({N})(?: goes)?,? how many times", r"\2 ÷ \1"),
    (rf"{_WHAT} ({N}) into ({N})", r"\1 \3 ÷ \2"),
    (rf"\b(?:share|split|divide) ({N})(?: equally)? (?:between|among) (\d+)(?=\W*$)", r"\1 ÷ \2"),
    (rf"({N}) (?:shared|split|divided)(?: equally)? (?:between|among) (\d+)(?=\W*$)", r"\1 ÷ \2"),
    (rf"\bquotient of ({N}) and ({N})", r"\1 ÷ \2"),
    (rf"({N}){_CARRIED} (?:divide[sd]?|shared){_IT} by ({N})", r"\1 ÷ \2"),
    (rf"({N}){_UNIT} ÷ ({N})", r"\1 ÷ \2"),
    (rf"({N}) over (\d+/\d+)|(?<=\d/)(\d+) over ({N})", r"\1\3 ÷ \2\4"),
    (
        rf"\bhow (?:many|often) (?:(?:times|lots|groups|pieces|copies|sets) )?(?:(?:of|does|do|will|can|would|could) )?"
        rf"(?:(?:you|i|we) (?:fit|take|get) )?({N})(?:'s)? (?:[a-z]+ ){{0,7}}?"
        rf"(?:in|into|inside|make|makes|from|out of|fill)(?: up)?(?: an?| the)? ({N})",
        r"\2 ÷ \1",
    ),
    (rf"\b(?:add(?:ing|ed)?|combin\w+)(?: together| up)? ({N}), ({N}),? and ({N})", r"\1 + \2 + \3"),
    (rf"\badd(?:ing|ed)? ({N}){_UNIT} (?:to|onto|on to) ({N})", r"\2 + \1"),
    (
        rf"\b(?:add(?:ing|ed)?|combin\w+|total)(?: together| up)?(?: the fractions| the numbers| these)?:? "
        rf"({N}){_UNIT} (?:and|with) ({N})",
        r"\1 + \2",
    ),
    (rf"({N}) and ({N})(?: (?:added )?together| added| makes?\b| add up to| combined| altogether)", r"\1 + \2"),
    (r"^(what(?:'s| is)|how much is) (\d+/\d+) and (\d+/\d+)\W*$", r"\1 \2 + \3"),
    (rf"\b(?:sum|total) of ({N}) and ({N})", r"\1 + \2"),
    (rf"({N}){_UNIT}\.?{_THEN} (?:add(?:ed|s)?(?: to| on)?|plus|\+)(?: another)? ({N})", r"\1 + \2"),
    (rf"\b(?:subtract\w*|tak\w+|took|remov\w+)(?: away)? ({N}){_UNIT} (?:away )?from ({N})", r"\2 - \1"),
    (rf"({N}) (?:subtracted|taken(?: away)?) from ({N})", r"\2 - \1"),
    (rf"({N}){_UNIT}\.?{_THEN} (?:subtract(?:ed)?|take ?away|took away|take off) ({N})", r"\1 - \2"),
    # After a unit, `plain` has taken "minus" for a sign.
    (r"(\d/\d+) ([a-z][a-z ]{0,14}?) -(\d+/\d+) \2\b", r"\1 - \3"),
    (rf"{_WHAT} ({N})(?: degrees)? (?:(?:more|greater|higher|warmer|bigger) than|above) ({N})", r"\1 \3 + \2"),
    (rf"{_WHAT} ({N})(?: degrees)? (?:(?:less|lower|colder|smaller) than|below) ({N})", r"\1 \3 - \2"),
    (rf"\b(?:count|go|move|jump) (?:back|down|left) ({N})(?: steps| spaces| places)? from ({N})", r"\2 - \1"),
    (rf"\b(?:count|go|move|jump) (?:on|up|forwards?|right) ({N})(?: steps| spaces| places)? from ({N})", r"\2 + \1"),
    (rf"\b(?:do|does|will|would) ({N}) and ({N}) cancel(?: each other)?(?: out)?", r"what is \1 + \2"),
    (
        r"\bhow many (?:degrees|steps|units|floors)(?: are there| is it)? (?:between|from) (?=-?\d)",
        r"what is the gap between ",
    ),
    (r"\bdistance from (?=-?\d)", "gap between "),
    (rf"\b(gap between {N}(?: degrees)?) to ", r"\1 and "),
    (rf"\b(?:double|twice) ({N})", r"\1 × 2"),
    (rf"(\d/\d+|\d\.\d+) of (?:an?|the|those|these|your|my|his|her|our) ({N})", r"\1 of \2"),
    (rf"((?:^|\bwhat(?:'s| is) |\bwork out |\bcalculate ){N}) -(?=\d[\d./_]*\W*$)", r"\1 - "),
)


_OFTEN_MISTYPED = ("multiply", "multiplied", "divide", "divided", "subtract", "bigger", "smaller", "larger", "greater")


def _slips(word: str) -> set[str]:
    """With one inner letter dropped, or two swapped. Other slips too often spell another word."""
    inner = range(1, len(word) - 1)
    return {word[:i] + word[i + 1 :] for i in inner} | {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in inner}


RETYPED = {slip: word for word in _OFTEN_MISTYPED for slip in _slips(word) - {"lager", "grater", "divide"}}
RETYPED |= {"devide": "divide", "devided": "divided", "substract": "subtract"}


def in_signs(text: str) -> str:
    """`text` is already `plain`. The opposite of a negative, which nobody here reads, is left as `~`."""
    text = re.sub(r"[a-z]{5,}", lambda word: RETYPED.get(word[0], word[0]), text)
    text = re.sub(rf"\b(how many|into|by) ({PARTS})s?\b", lambda match: f"{match[1]} 1/{DENOMINATORS[match[2]]}", text)
    text = re.sub(rf"\b({PARTS})-(?=pound|hour|mile|inch|cup|lit|met)", lambda m: f"1/{DENOMINATORS[m[1]]} ", text)
    text = re.sub(rf"\banother ({PARTS})\b", lambda match: f"another 1/{DENOMINATORS[match[1]]}", text)
    text = re.sub(r"\b(in|make|into) (?:a|1) whole\b", r"\1 1", text)
    text = re.sub(r"(?<=\d) ?- ?(?=\(|-\d)", " - ", text)
    text = re.sub(r"(?<![\d)] )-\(-(\d[\d./_]*)\)", r"~\1", text)
    for spoken, signs in (*TIDIED, *SPOKEN):
        text = re.sub(spoken, signs, text)
    return text.strip()


def is_calculation(term: str) -> bool:
    """Not "3 of 5", which is a count, nor a mix of signs that would need an order of operations."""
    signs = term.split()[1::2]
    if len(signs) > 1:
        return len(signs) <= 3 and (set(signs) <= {"+", "-"} or set(signs) == {"×"})
    return bool(signs) and not re.fullmatch(r"-?\d+ of .*", term)


def start_of(term: str) -> str:
    """The number that a calculation acts on: in "1/2 × 8", as in "8 × 1/2", it is the 8."""
    a, sign, b, *_ = term.split()
    return b if sign == "of" or (sign == "×" and not a.isdigit() and b.isdigit()) else a


_MEASURES = {
    "m": "m metre meter",
    "cm": "cm centimetre centimeter",
    "mm": "mm millimetre millimeter",
    "km": "km kilometre kilometer",
    "kg": "kg kilo kilogram",
    "g": "g gram",
    "l": "l litre liter",
    "ml": "ml millilitre milliliter",
    "second": "s sec second",
    "minute": "min minute",
    "foot": "ft foot feet",
    "inch": "inch inche",
    "pound": "lb pound",
    "cent": "p pence cent",
    **{name: name for name in ("hour", "day", "week", "mile", "yard", "cup", "gallon", "ounce", "dollar", "degree")},
}
MEASURES = {spelling: name for name, spellings in _MEASURES.items() for spelling in spellings.split()}


def stem(word: str) -> str:
    word = word if word in MEASURES else word.removesuffix("s")
    singular = {"children": "child", "people": "person", "loave": "loaf", "shelve": "shelf"}.get(word, word)
    return MEASURES.get(word) or re.sub(r"(?:ie|e|y|s|se)$", "", singular)


def unit_of(after: str) -> str:
    """What the number before `after` counts, or nothing."""
    found = re.match(r" (?:(?:of|an?|the|same|whole|more|equal) )*([a-z]+)", after)
    linking = "and or but then is are in on to for from each per left than with it them that those what at as"
    return stem(found[1]) if found and found[1] not in linking.split() else ""


def mixes_measures(text: str) -> bool:
    """Metres against centimetres would need converting first."""
    return len({unit_of(after) for after in re.split(N, text)[1:]} & set(_MEASURES)) > 1
