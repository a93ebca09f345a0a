"""Reading a change to a rectangle: its sides multiplied, added to or replaced."""

import re
from fractions import Fraction

from core.catalog.numbers import decimal_text, numbers_in, value
from core.diagnose.rules import Probe

from .shapes import FACTORS, LENGTH, WIDTH, N, ask, explained

ACTIONS = (
    r"\b(?:add\w*|increas\w+|extend\w*|grows?|longer|wider|taller|(?P<down>shorter|narrower|reduc\w+|decreas\w+"
    r"|tak\w+))\b"
)
UNLIKE_GROWTH = r"keep|but|same\b|border|path|times|twice"


def read_scaling(rest: str, shapes: list[tuple[str, str]], measure: str) -> Probe | None:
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
    if not explained(others, shapes):
        return None
    if kind == "stretch-perimeter":
        # Unlike the area, this depends on which side it is.
        sides = [value(each) for each in shapes[0]] if shapes else []
        named = _which(re.split(r"\b(?:but|keep\w*|leav\w+)\b", asked)[0], sides) if sides else []
        if len(named) != 1:
            return None
        sides[named[0]] *= value(factors.pop())
        return ask("perimeter", *map(decimal_text, sides))
    return ask(kind, factors.pop(), *(shapes[0] if shapes else ()))


def _which(text: str, sides: list[Fraction]) -> list[int]:
    """The positions of the sides that are named. The length is the longer one, and a height is given second."""
    long = int(sides[1] > sides[0])
    if re.search(
        r"(?:each|every|both|all)(?: of)?(?: the| its)? (?:side|dimension|way|direction)|to (?:each|both)\b", text
    ):
        return [0, 1]
    names = (long, r"long|length|shorter"), (1 - long, rf"{WIDTH}|narrow"), (1, r"tall|high|height")
    return list(dict.fromkeys(at for at, words in names if re.search(words, text)))


def read_growth(rest: str, shape: tuple[str, str], measures: list[str]) -> Probe | None:
    """As in "add 2 to each side" or "make it 3 wider", which ask about the rectangle that results."""
    sides = [value(each) for each in shape]
    moves = re.findall(rf"{N} (?:longer|wider|taller|shorter|narrower)", rest)
    for move in moves if 1 < len(moves) == len(numbers_in(rest)) else [rest]:
        action, numbers = re.search(ACTIONS, move), numbers_in(move)
        named = _which(move, [value(each) for each in shape])
        ways = {bool(each["down"]) for each in re.finditer(ACTIONS, move)}
        if not action or len(set(numbers)) != 1 or len(ways) != 1 or not named or re.search(UNLIKE_GROWTH, move):
            return None
        for at in named:
            sides[at] += value(numbers[0]) * (-1 if action["down"] else 1)
    if min(sides) <= 0:
        return None
    kind, new = "both" if len(measures) == 2 else measures[0], [decimal_text(each) for each in sides]
    if re.search(r"how (?:much|many)|happens|chang", rest) and kind != "both":
        return ask(f"gap-{kind}", *shape, *new)
    return ask(kind, *new)


def read_new_side(text: str, measures: list[str], previous: Probe) -> Probe | None:
    """ "What if it were 5 wide?" is the last rectangle again, with one side replaced."""
    numbers = numbers_in(text)
    if previous.kind not in ("area", "perimeter", "both") or not re.search(
        r"\bif\b|about|make|change|now|instead", text
    ):
        return None
    old = previous.values[0], previous.values[1]
    if re.search(ACTIONS, text):
        return read_growth(text, old, measures or [previous.kind])
    sides = [value(each) for each in old]
    named = [0, 1] if sides[0] == sides[1] and re.search(r"\bsides?\b", text) else _which(text, sides)
    replaced = re.search(rf"(?:instead of|rather than|not|from) ({N})", text)
    if replaced and replaced[1] in old and len(numbers) == 2:
        numbers.remove(replaced[1])
        named = named if len(named) == 2 else [old.index(replaced[1])]
    if (
        len(numbers) != 1
        or not named
        or re.search(r"(?:area|perimeter)(?: \w+)? \d|times|\ba (?:rectangle|square)", text)
    ):
        return None
    kind = "both" if len(measures) == 2 else (measures or [previous.kind])[0]
    return ask(kind, *(numbers[0] if at in named else side for at, side in enumerate(old)))
