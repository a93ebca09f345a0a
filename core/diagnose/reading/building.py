"""A probe from slots that were filled in one by one: in the question builder, or by a language model."""

from collections.abc import Mapping

from core.diagnose.phrasebook import Slot, talk
from core.diagnose.probe import IDEA, Probe, idea
from core.diagnose.reading.examples import examples
from core.diagnose.reading.filling import takes, value_for
from core.diagnose.scenario import MAX_QUESTION, Scenario
from core.values import Refused, within_limit

WANTED = {
    "amount": "a number",
    "count": "a whole number",
    "part": "a fraction",
    "number": "a number",
    "percent": "a percentage",
    "sum": "a number or a sum",
    "equation": "an equation",
    "solution": "a letter and its value, such as x = 4",
}


def label_of(name: str, slot: Slot) -> str:
    return slot.label or name.replace("_", " ").capitalize()


def _value(scenario: Scenario, name: str, slot: Slot, typed: str) -> str:
    if slot.type in ("problem", "code", "expression", "value"):
        return typed
    if lexicon := scenario.book.lexicons.get(slot.type):
        names = {each.lower(): entry.name for entry in lexicon.entries for each in (*entry.also, entry.name)}
        if all(found := [names.get(each.strip().lower(), "") for each in typed.split(";" if slot.many else "\n")]):
            return "; ".join(found)
        raise Refused(f"{label_of(name, slot)}: “{typed[:40]}” is not one that this learner knows.")
    units = talk().units.get(slot.type)
    unit = units.entries[0].name if units else "%" * (slot.type == "percent")
    for text in (typed, f"{typed} {unit}"):
        tagged = examples(scenario).tagger.tag(text)
        whole = tagged.binding and set(tagged.outside(tagged.binding)) <= {"and"}
        if whole and (slot.many or len(tagged.binding) == 1) and all(takes(slot, each) for each in tagged.binding):
            return value_for(slot, tagged.binding)
    wanted = "numbers with commas between them" if slot.many else WANTED.get(slot.type) or f"an amount such as 5 {unit}"
    raise Refused(f"{label_of(name, slot)} needs {wanted}.")


def built(scenario: Scenario, kind: str, typed: Mapping[str, str]) -> Probe:
    """Raises `Refused` with the slot that is at fault, or with why the learner cannot be asked that."""
    if kind == IDEA and typed.get(IDEA, "") in map(str, range(len(scenario.script.ideas))):
        return idea(int(typed[IDEA]))
    if kind not in scenario.book.kinds:
        raise Refused("Choose a question.")
    values = {}
    for name, slot in scenario.book.kinds[kind].slots.items():
        text = within_limit(typed.get(name, "").strip(), MAX_QUESTION, label_of(name, slot))
        if not text and slot.default is None:
            raise Refused(f"Fill in “{label_of(name, slot)}”.")
        values[name] = _value(scenario, name, slot, text) if text else slot.default or ""
    scenario.claims(probe := Probe(kind=kind, slots=tuple(pair for pair in values.items() if pair[1])))
    return probe
