"""A remix: the few settings in which a manipulative differs from its original. It is small enough to live in a link."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import yaml
from pydantic import Field, ValidationError

from core.catalog.content import parse_yaml
from core.create.boards.fitting import Placing
from core.create.manipulative import Manipulative, exact
from core.values import Refused, Value, first_fault

PREDICTION_WORDS = ("ask", "do", "why", "because", "unit")
CONTROL_FIELDS = ("start", "range", "values", "label", "unit", "choices")


class Remix(Value):
    title: str | None = None
    picture: str | None = None
    predict: dict[str, str] = Field(default_factory=dict)
    """New wording for any of `PREDICTION_WORDS`."""
    options: dict[int, str] = Field(default_factory=dict)
    challenges: dict[int, str] = Field(default_factory=dict)
    at: dict[str, str] = Field(default_factory=dict)
    controls: dict[str, dict[str, str | tuple[str, ...]]] = Field(default_factory=dict)
    """For a control, any of `CONTROL_FIELDS`."""
    placing: Placing | None = None
    """The original, if it is not in the library."""

    def applied_to(self, item: Manipulative) -> Manipulative:
        fields = as_data(item) | self.model_dump(include={"title", "picture"}, exclude_none=True)
        given: list[tuple[Iterable[object], Iterable[object]]] = [
            (self.predict, PREDICTION_WORDS),
            (self.controls, item.controls),
            (self.options, range(len(item.predict.options))),
            (self.challenges, range(len(item.challenges))),
            *((changes, CONTROL_FIELDS) for changes in self.controls.values()),
        ]
        if any(set(changed) - set(allowed) for changed, allowed in given):
            raise Refused("A remix can change only wording, ranges and starting values.")
        for name, changes in self.controls.items():
            fields["controls"][name] |= changes
        for at, words in self.options.items():
            fields["predict"]["options"][at]["say"] = words
        for at, words in self.challenges.items():
            fields["challenges"][at]["ask"] = words
        fields["predict"] |= {**self.predict, "at": fields["predict"]["at"] | self.at}
        try:
            return Manipulative.model_validate(fields)
        except ValidationError as error:
            place, cause = error.errors()[0]["loc"], first_fault(error).rpartition(": ")[2]
            label = next((item.controls[str(part)].label for part in place if part in item.controls), "This remix")
            raise Refused(f"{label}: {cause}.") from None


def same_numbers(typed: str | tuple[str, ...], numbers: Fraction | tuple[Fraction, ...]) -> bool:
    try:
        return (exact(typed) if isinstance(typed, str) else tuple(map(exact, typed))) == numbers
    except ValueError:
        return False


def as_data(item: Manipulative) -> dict[str, Any]:
    return item.model_dump(mode="json", exclude_defaults=True)


def as_yaml(item: Manipulative) -> str:
    """What an author edits beside the source."""
    fields = {name: value for name, value in as_data(item).items() if name not in ("id", "source")}
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def from_editor(data: str, source: str) -> Manipulative:
    item = parse_yaml(data, Manipulative, "The data", source=source)
    return item.model_copy(update={"id": "", "source": source})


def with_numbers(item: Manipulative, numbers: dict[str, Fraction]) -> Remix:
    """The prediction is about these numbers, and the controls are widened to reach them if they must be."""
    at = {name: number for name, number in numbers.items() if name in item.predict.at}
    changes: dict[str, dict[str, str | tuple[str, ...]]] = {name: {} for name in item.controls}
    for name, number in numbers.items():
        control, before = item.controls[name], item.predict.at.get(name)
        if number not in control.stops and control.range and (number - control.range[0]) % control.range[2] == 0:
            low, high, step = control.range
            changes[name]["range"] = tuple(map(str, (min(low, number), max(high, number), step)))
        elif number not in control.stops and control.values:
            changes[name]["values"] = tuple(map(str, sorted({*control.values, number})))
        # A control that the student was not meant to move starts where the question needs it.
        if before is None or before == control.start:
            changes[name]["start"] = str(number)
    target = item.predict.at | at
    if all(
        str(changes[name].get("start", item.controls[name].start)) == str(number) for name, number in target.items()
    ):
        name = next(name for name, number in item.predict.at.items() if number != item.controls[name].start)
        changes[name]["start"] = str(item.predict.at[name])
    return Remix(
        at={name: str(number) for name, number in at.items()},
        controls={name: each for name, each in changes.items() if each},
    )
