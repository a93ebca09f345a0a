"""Rules shared by scenarios about numbers. Each supplies only how its beliefs calculate and how they rank."""

import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from core.catalog.numbers import decimal_text, fraction_text, numbers_in, value
from core.diagnose.rules import Answer, Probe, Question, Rules, written
from core.diagnose.sums import read_sum

OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "×": operator.mul,
    "of": operator.mul,
    "÷": operator.truediv,
    "+": operator.add,
    "-": operator.sub,
}


class Worked(NamedTuple):
    value: Fraction
    text: str
    working: str


def spelled(result: Fraction, *given: str) -> str:
    """In the style of the numbers that were given."""
    decimal = any("." in number for number in given)
    return decimal_text(result) if decimal else fraction_text(result, mixed=True)


def unsure(says: str) -> Answer:
    return Answer(claim="Not sure", says=says, working="I just don't know how to do that one.", mode="uncertain")


class Arithmetic(Rules):
    """Probes are `work` (one term), and `bigger`, `smaller` and `order` (several). A term is `a` or `a op b`."""

    knows_negatives = False

    def calculate(self, belief: str, a: str, sign: str, b: str) -> Worked:
        """The right result, with working that gives nothing away. Scenarios override it for their operation."""
        result = OPERATIONS[sign](value(a), value(b))
        text = spelled(result, a, b)
        return Worked(result, text, f"I did {written(f'{a} {sign} {b}')} the way we do in class, and got {text}.")

    def rank(self, belief: str, number: str) -> tuple[Any, str]:
        """What a belief sorts a bare number by, and why."""
        return value(number), "I pictured where they go on a number line."

    def read(self, question: Question) -> Probe | None:
        return read_sum(question)

    def wording(self, probe: Probe) -> str:
        *first, last = map(written, probe.values)
        if probe.kind == "work":
            return f"What is {last}?"
        if probe.kind == "order":
            return f"Put {', '.join(first)} and {last} in order, smallest first."
        word = probe.kind if len(first) == 1 else {"bigger": "biggest", "smaller": "smallest"}[probe.kind]
        return f"Which is {word}: {', '.join(first)} or {last}?"

    def _term(self, belief: str, term: str) -> Worked:
        return self.calculate(belief, *term.split()) if " " in term else Worked(value(term), written(term), "")

    def answer(self, belief: str, probe: Probe) -> Answer:
        if not self.knows_negatives and any(n.startswith("-") for each in probe.values for n in numbers_in(each)):
            return unsure("We haven't done negative numbers yet.")
        if any(re.search(r"÷ -?0(\.0+|/\d+)?$", term) for term in probe.values):
            return unsure("I don't think you can divide by zero.")
        worked = [self._term(belief, term) for term in probe.values]
        if probe.kind == "work":
            return Answer(claim=worked[0].text, says=f"It's {worked[0].text}.", working=worked[0].working)
        if any(each.working for each in worked):
            keys, working = [each.value for each in worked], " ".join(each.working for each in worked if each.working)
            if len(working) > 240:
                working = f"I worked them out and got {' and '.join(each.text for each in worked)}."
        else:
            ranks = [self.rank(belief, term) for term in probe.values]
            keys, working = [key for key, _ in ranks], max((why for _, why in ranks), key=len)
        return _ranking(probe, keys, working)


def _ranking(probe: Probe, keys: list[Any], working: str) -> Answer:
    terms = [written(term) for term in probe.values]
    if len(set(keys)) == 1:
        return Answer(claim="They are equal", says="They're the same.", working=working)
    if probe.kind == "order":
        claim = ", ".join(term for _, term in sorted(zip(keys, terms, strict=True), key=lambda pair: pair[0]))
        return Answer(claim=claim, says=f"From the smallest: {claim}.", working=working)
    extreme = (max if probe.kind == "bigger" else min)(keys)
    chosen = [term for key, term in zip(keys, terms, strict=True) if key == extreme]
    rest = [term for term in terms if term not in chosen]
    claim = " and ".join(chosen)
    says = f"{claim} {'is' if len(chosen) == 1 else 'are'} {probe.kind} than {' and '.join(rest)}."
    return Answer(claim=claim, says=says, working=working)
