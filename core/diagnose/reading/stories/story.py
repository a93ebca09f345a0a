"""A word problem cut up around its two numbers, and the cues that several kinds share."""

import re
from dataclasses import dataclass

from core.diagnose.reading.spoken_signs import unit_of

ASK = r"\b(?:how (?:many|much|far|long|tall|high|deep|big|wide|heavy|cold|warm)|what|where)\b(?! if)(?:[^.?!]|\.\d)*"
EACH = r"\b(?:each|every|per|apiece)\b"
LEFT = r"\b(?:left|remain\w*|rest|still|not|\w+n't)\b"
KEPT = r"\b(?:do|does|will) \w+ (?:have|keep)$|\b(?:have|has) \w+ got$|\bnow\b|\bnew\b"
_MORE = r"more|less|fewer|(?:bigg|small|larg|long|short|tall|high|low|heavi|light|warm|cold|f[au]rth|deep|wid)er"
GAP = rf"\bhow (?:much|many(?: \w+)?) (?:{_MORE})\b|\bdifference\b|\bapart\b"
TOTAL = r"\b(?:altogether|all together|in all|total|together|combined|both|between (?:us|them)|overall)\b"
HAD = r"\b(?:ha(?:ve|s|d)|there(?:'s| is| are| was| were)|start\w*|holds?|contains?|is|was|bought|got)\b"
OF_THAT = r" of (?:them|it|those|these|that|this|what|the (?:rest|remain\w+))\b"
USED = r"\b(?:eats?|ate|eaten|use[sd]?|gives?|gave|cuts?|pours?|poured|drinks?|drank|spills?|takes?|took|sells?|sold)\b"


def is_whole(number: str) -> bool:
    return number.lstrip("-").isdigit()


@dataclass(frozen=True)
class Story:
    """The words around two numbers: `head a middle b tail`. `ask` is the clause that puts the question."""

    head: str
    a: str
    middle: str
    b: str
    tail: str
    ask: str

    def has(self, pattern: str) -> bool:
        """Anywhere, with `#` in place of each number."""
        return bool(re.search(pattern, f"{self.head}#{self.middle}#{self.tail}"))

    def asks(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.ask))

    def opens(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.head))

    def between(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.middle))

    def goes_on(self, pattern: str) -> bool:
        """Straight after the second number."""
        return bool(re.match(pattern, self.tail))

    @property
    def units(self) -> tuple[str, str]:
        return unit_of(self.middle), unit_of(self.tail)

    @property
    def alike(self) -> bool:
        """Both numbers are amounts of one thing, so that they can be added or subtracted."""
        # In "one eats 1/4 of a pizza, another 3/8 of it", "it" is the pizza; in "I have 1/4 and eat 3/8 of it", not.
        same_whole = self.opens(USED) and self.asks(TOTAL) and self.goes_on(" of it")
        if (self.goes_on(OF_THAT) and not same_whole) or self.has(rf"{EACH}|\btimes\b|# as |\bshar|\bsplit"):
            return False
        first, second = self.units
        return (bool(first) and first == second) or not (is_whole(self.a) or is_whole(self.b))
