"""A probe beside its declaration: what a scenario's world reads its slots through."""

import re
from dataclasses import dataclass
from fractions import Fraction

from core.catalog.numbers import value
from core.diagnose.phrasebook import Entry, Kind, Phrasebook, talk
from core.diagnose.probe import Probe

LIST = ", "
COINS = ("$", "£", "€")


def amount(written: str) -> Fraction:
    """Of a number as a slot holds it: `−3`, `2 1/2`, `15%`."""
    return value(written.removesuffix("%").replace("−", "-").replace(" ", "_")) / (100 if "%" in written else 1)


def with_unit(number: str, unit: str) -> str:
    if unit in COINS:
        pence = re.sub(r"(\.\d)$", r"\g<1>0", number)
        return f"{'−' * number.startswith('−')}{unit}{pence.lstrip('−')}"
    return f"{number} {unit}".strip()


def article(noun: str) -> str:
    return ("an " if re.match(r"[aeiou]|8|1[18](?!\d)", noun) else "a ") + noun


def listed(items: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (LIST.join(items[:-1]), *items[-1:])))


@dataclass(frozen=True)
class Asked:
    probe: Probe
    book: Phrasebook
    found: tuple[tuple[str, str], ...] = ()
    """What one learner got for the kind's `finds`."""

    @property
    def kind(self) -> str:
        return self.probe.kind

    @property
    def declared(self) -> Kind:
        return self.book.kinds[self.kind]

    def __getitem__(self, slot: str) -> str:
        """Empty if it was left out."""
        return self.probe.values.get(slot) or dict(self.found).get(slot, "")

    def each(self, slot: str) -> list[str]:
        return self[slot].split("; ") if self[slot] else []

    def entries(self, slot: str) -> list[Entry]:
        lexicon = self.book.lexicons[self.declared.slots[slot].type]
        return [next(entry for entry in lexicon.entries if entry.name == name) for name in self.each(slot)]

    def entry(self, slot: str) -> Entry:
        return self.entries(slot)[0]

    def size(self, slot: str) -> Fraction:
        """A quantity's is in SI units."""
        if not (units := talk().units.get(self.declared.slots[slot].type)):
            return amount(self[slot])
        number, unit = self[slot].rsplit(" ", 1)
        return amount(number) * Fraction(str(next(each for each in units.entries if each.name == unit).facts["size"]))

    def _shown(self, slot: str, how: str) -> str:
        if how in ("", "and", "or"):
            return listed(self.each(slot), how) if how else LIST.join(self.each(slot))
        if how in ("left", "right") and self.declared.slots[slot].type == "equation":
            return re.split("[=<>≤≥]", self[slot])[how == "right"].strip()
        if how == "letter":
            return min(filter(str.isalpha, self[slot]), default="")
        if how == "unpadded":
            return re.sub(r"\.\d+", lambda tail: tail[0].replace("0", ""), self[slot]).removesuffix(".")
        if how in ("negative", "unsigned"):
            return "−" * (how == "negative") + self[slot].lstrip("−")
        if how in ("a", "told"):
            units = dict(self.probe.story.units)
            return self[slot] and (article(self[slot]) if how == "a" else with_unit(self[slot], units.get(slot, "")))
        if how == "unit" and self.declared.slots[slot].type == "number":
            return dict(self.probe.story.units).get(slot, "")
        return self[slot] and str(self.entry(slot).facts.get(how, ""))

    def filled(self, template: str, **more: str) -> str:
        """`{slot.a}` adds an article, `{slot.told}` the story's unit, and `{slot.and}` or `{slot.or}` joins a list.

        A number can be made `.negative`, `.unsigned`, or `.unpadded`, which is without the zeros after its point.
        """

        def shown(found: re.Match[str]) -> str:
            text = more[found[1]] if found[1] in more else self._shown(found[1], found[2])
            after_a_sign = re.search(r"[+−×÷] $", found.string[: found.start()])
            return f"({text})" if after_a_sign and text.startswith("−") else text

        def optional(part: re.Match[str]) -> str:
            return part[1] if all(map(shown, re.finditer(slot, part[1]))) else ""

        slot = r"\{(\w+)\.?(\w*)\}"
        return re.sub(slot, shown, re.sub(r"\[\[(.*?)\]\]", optional, template))
