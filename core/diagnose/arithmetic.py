"""Rules shared by scenarios about numbers. Each supplies only how its beliefs calculate and how they rank."""

import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from core.catalog.numbers import decimal_text, fraction_text, numbers_in, value
from core.diagnose.reading import number_facts
from core.diagnose.reading.calculations import read_sum
from core.diagnose.reading.follow_ups import TRIAL
from core.diagnose.reading.missing_numbers import tries
from core.diagnose.rules import Answer, Probe, Question, Rules, written

OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "×": operator.mul,
    "of": operator.mul,
    "÷": operator.truediv,
    "+": operator.add,
    "-": operator.sub,
}
ACTS = {"×": "multiplying by", "÷": "dividing by", "+": "adding", "-": "subtracting"}
SUPERLATIVES = {
    "bigger": "biggest",
    "smaller": "smallest",
    "warmer": "warmest",
    "colder": "coldest",
    "closer": "closest",
    "further": "furthest",
}
OPPOSITES = {"bigger": "less", "smaller": "more", "warmer": "colder", "colder": "warmer"}
FROM = {"closer": "to", "further": "from"}
FIRST = {"order": "smallest", "descending": "biggest"}
LONGEST_WORKING = 240


class Worked(NamedTuple):
    value: Fraction
    text: str
    working: str


def bigger(*terms: str) -> Probe:
    return Probe(kind="bigger", values=terms)


def shown(term: str) -> str:
    """As a textbook prints it, with brackets to keep a negative number's sign apart from the operation."""
    return written(re.sub(r"(?<=[×÷+-] )-\S+", r"(\g<0>)", term))


def spelled(result: Fraction, *given: str) -> str:
    """In the style of the numbers that were given."""
    decimal = any("." in number for number in given)
    return decimal_text(result) if decimal else fraction_text(result, mixed=True)


def unsure(says: str) -> Answer:
    return Answer(claim="Not sure", says=says, working="I just don't know how to do that one.", mode="uncertain")


class Arithmetic(Rules):
    """A term is a number or a calculation. Probes are `work` (one term), `effect` (a sign and a number), `same`,
    and the keys of `SUPERLATIVES` and `FIRST` (several terms). `closer` and `further` measure from the first.
    `blank` is a calculation with a `?` in it and its result, and `facts.KINDS` are about one number."""

    knows_negatives = False
    topic = ""
    """The sign that its word problems most likely call for, as a key of `stories.likely.LIKELY`."""

    def calculate(self, belief: str, a: str, sign: str, b: str) -> Worked:
        """The right result, with working that gives nothing away. Scenarios override it for their operation."""
        result = OPERATIONS[sign](value(a), value(b))
        text = spelled(result, a, b)
        return Worked(result, text, f"I did {shown(f'{a} {sign} {b}')} the way we do in class, and got {text}.")

    def rank(self, belief: str, number: str) -> tuple[Any, str]:
        """What a belief sorts a bare number by, and why."""
        return value(number), "I pictured where they go on a number line."

    def ranks(self, belief: str, numbers: Sequence[str]) -> tuple[list[Any], str]:
        """The same for numbers side by side, for a scenario whose working depends on all of them."""
        ranks = [self.rank(belief, number) for number in numbers]
        return [key for key, _ in ranks], max((why for _, why in ranks), key=len)

    def distances(self, belief: str, target: str, numbers: Sequence[str]) -> tuple[list[Any], str]:
        """What a belief sorts numbers by, nearest to the target first, and why."""
        return [abs(value(number) - value(target)) for number in numbers], "I pictured the gaps on a number line."

    def read(self, question: Question) -> Probe | None:
        return read_sum(question, self.topic)

    def wording(self, probe: Probe) -> str:
        if probe.kind in number_facts.KINDS:
            return number_facts.fact_wording(probe)
        *first, last = map(shown, probe.values)
        if probe.kind == "blank":
            return f"What is the missing number in {first[0]} = {last}?"
        if probe.kind == "work":
            return f"What is {last}?"
        if probe.kind == "effect":
            return f"What does {ACTS[probe.values[0]]} {last} do to a number?"
        if probe.kind == "same":
            return f"Is {first[0]} the same as {last}?"
        if probe.kind in FIRST:
            return f"Put {', '.join(first)} and {last} in order, {FIRST[probe.kind]} first."
        target = f" {FROM[probe.kind]} {first.pop(0)}" if probe.kind in FROM else ""
        word = probe.kind if len(first) == 1 else SUPERLATIVES[probe.kind]
        return f"Which is {word}{target}: {', '.join(first)} or {last}?"

    def _term(self, belief: str, term: str) -> Worked:
        first, *rest = term.split()
        so_far = Worked(value(first), written(first), "")
        for sign, number in zip(rest[::2], rest[1::2], strict=True):
            step = self.calculate(belief, _respelled(so_far), sign, number)
            working = f"{so_far.working} {step.working}".strip()
            so_far = step._replace(working=working if len(working) <= LONGEST_WORKING else step.working)
        return so_far

    def fact(self, belief: str, probe: Probe) -> Answer:
        """The same for everyone, unless a scenario's beliefs bear on it."""
        return number_facts.fact(probe) or unsure("I don't know how to do that with this number.")

    def _blank(self, belief: str, term: str, result: str) -> Answer:
        for number in tries(term, result):
            filled = term.replace("?", number)
            if ("÷" in term and not value(filled.split()[-1])) or (number[0] == "-" and not self.knows_negatives):
                continue
            if (worked := self._term(belief, filled)).value == value(result):
                claim = written(number)
                return Answer(claim=claim, says=f"The missing number is {claim}.", working=worked.working)
        working = f"I tried some numbers, but none of them got me to {written(result)}."
        return Answer(claim="None", says="I can't find a number that works.", working=working)

    def answer(self, belief: str, probe: Probe) -> Answer:
        terms = (f"{TRIAL} {' '.join(probe.values)}", TRIAL) if probe.kind == "effect" else probe.values
        if not self.knows_negatives and any(n.startswith("-") for each in terms for n in numbers_in(each)):
            return unsure("We haven't done negative numbers yet.")
        if probe.kind in number_facts.KINDS:
            return self.fact(belief, probe)
        if probe.kind == "blank":
            return self._blank(belief, *probe.values)
        if any("÷" in term and not value(term.split()[-1]) for term in terms):
            return unsure("I don't think you can divide by zero.")
        worked = [self._term(belief, term) for term in terms]
        if probe.kind == "work":
            return Answer(claim=worked[0].text, says=f"It's {worked[0].text}.", working=worked[0].working)
        numbers = [_respelled(each) for each in worked]
        if probe.kind in FROM:
            keys, why = self.distances(belief, numbers[0], numbers[1:])
        else:
            keys, why = self.ranks(belief, numbers)
        working = " ".join(each.working for each in worked if each.working) or why
        if len(working) > LONGEST_WORKING:
            working = f"I worked them out and got {' and '.join(each.text for each in worked)}."
        if probe.kind == "effect":
            change = "stays the same" if keys[0] == keys[1] else f"gets {'bigger' if keys[0] > keys[1] else 'smaller'}"
            says = f"I tried it on {TRIAL} and got {worked[0].text}, so it {change}."
            return Answer(claim=says, says=says, working=working)
        return _ranking(probe, keys, working)


def _respelled(worked: Worked) -> str:
    """The learner's own result, unsimplified, as a number to go on from."""
    return worked.text.replace("−", "-").replace(" ", "_")


def _ranking(probe: Probe, keys: list[Any], working: str) -> Answer:
    terms = [shown(term) for term in probe.values]
    target = f" {FROM[probe.kind]} {terms.pop(0)}" if probe.kind in FROM else ""
    if len(set(keys)) == 1:
        says = "They're the same distance away." if target else "They're the same."
        return Answer(claim="They are equal", says=says, working=working)
    if probe.kind == "same":
        more = _ranking(bigger(*probe.values), keys, working)
        return more.model_copy(update={"says": f"They're different. {more.says}"})
    if probe.kind in FIRST:
        levels = sorted(set(keys), reverse=probe.kind == "descending")
        claim = ", ".join(" = ".join(t for t, key in zip(terms, keys, strict=True) if key == level) for level in levels)
        return Answer(claim=claim, says=f"From the {FIRST[probe.kind]}: {claim}.", working=working)
    extreme = (max if probe.kind in ("bigger", "warmer", "further") else min)(keys)
    chosen = [term for key, term in zip(keys, terms, strict=True) if key == extreme]
    rest = " and ".join(term for term in terms if term not in chosen)
    claim = " and ".join(chosen)
    if target and " " in probe.values[0]:
        says = f"{shown(probe.values[0])} is {probe.kind} {FROM[probe.kind]} {claim}."
    elif not target and len(terms) == 2 and " " in probe.values[0] and " " not in probe.values[1] and claim == terms[1]:
        # "Is 8 × 1/2 more or less than 8?" is about the calculation, so the reply starts there.
        says = f"{rest} is {OPPOSITES[probe.kind]} than {claim}, so {claim} is {probe.kind}."
    else:
        says = f"{claim} {'is' if len(chosen) == 1 else 'are'} {probe.kind}{target} than {rest}."
    return Answer(claim=claim, says=says, working=working)
