"""A word problem cut up around its two numbers, and the cues that several kinds share."""

import re
from dataclasses import dataclass

from core.diagnose.spoken import unit_of

ASK = r"\b(?:how (?:many|much|far|long|tall|high|deep|big|wide|heavy|cold|warm)|what|where)\b(?! if)[^.?!]*"
EACH = r"\b(?:each|every|per|apiece)\b"
LEFT = r"\b(?:left|remain\w*|rest|still|not|\w+n't)\b"
GAP = r"\bhow (?:much|many(?: \w+)?) (?:more|less|fewer|(?!water|butter|paper|flour)\w+er)\b|\bdifference\b|\bapart\b"
TOTAL = r"\b(?:altogether|all together|in all|total|together|combined|both|between (?:us|them)|overall)\b"
HAD = r"\b(?:ha(?:ve|s|d)|there(?:'s| is| are| was| were)|start\w*|holds?|contains?|is|was|bought|got)\b"
OF_THAT = r" of (?:them|it|those|these|that|this|what|the (?:rest|remain\w+))\b"
USED = r"\b(?:eats?|ate|eaten|uses?|used|gives?|gave|cuts? off|cuts?|pours?|poured|drinks?|drank|spills?|takes?|took|sells?|sold)\b"


@dataclass(frozen=True)
class Story:
    """The words around two numbers: `head a middle b tail`."""

    head: str
    a: str
    middle: str
    b: str
    tail: str
    ask: str

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, f"{self.head}#{self.middle}#{self.tail}"))

    def asks(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.ask))

    @property
    def units(self) -> tuple[str, str]:
        return unit_of(self.middle), unit_of(self.tail)

    @property
    def alike(self) -> bool:
        """Both numbers are amounts of one thing, so that they can be added or subtracted."""
        # In "one eats 1/4 of a pizza, another 3/8 of it", "it" is the pizza; in "I have 1/4 and eat 3/8 of it", not.
        of_amount = re.match(OF_THAT, self.tail) and not (
            re.search(USED, self.head) and self.asks(TOTAL) and self.tail.startswith(" of it")
        )
        if of_amount or self.has(rf"{EACH}|\btimes\b|# as \w+|\bshar|\bsplit|\binto\b"):
            return False
        first, second = self.units
        return (bool(first) and first == second) or not (is_whole(self.a) or is_whole(self.b))


def is_whole(number: str) -> bool:
    return number.lstrip("-").isdigit()
