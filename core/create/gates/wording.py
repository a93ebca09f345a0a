"""Holding the words against the picture: the instruction, the question's mathematics, and the labels' numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from core.create.compiler.screen import SHOWN, Screen, shown_value
from core.create.gates.legibility import text_fault
from core.create.manipulative import Failure, Manipulative
from core.maths.mind import Mind
from core.maths.numbers import Number, Unread
from core.maths.tasks import read_task

_TERM = rf"\(*[−-]?{SHOWN}%?\)*"
SUM = re.compile(rf"(?<![\w./^])(?<![-+−×÷] ){_TERM}(?: ?[-+−×÷*] ?{_TERM}| [x/] {_TERM})+(?![\w/^(²³]| ?[-+−×÷])")
KEEPING = re.compile(r"(?i)\b(?:keep|leav|stay|remain|hold)")
LEAST_VALUES = 3


def _check_placeholders(item: Manipulative) -> None:
    said = item.prediction
    words = [said.ask, said.do, said.why, said.because, *(each.say for each in said.options), item.title]
    for text in [*words, *(each.ask for each in item.challenges)]:
        if unknown := re.search(r"\{\w*\}", text):
            known = ", ".join(f"{{{name}}}" for name in item.controls)
            raise Failure(
                f"“{text}” has {unknown[0]}, which students would see as it is. A prediction can use {known}."
            )


def _check_instruction(item: Manipulative) -> None:
    """Following it from the start has to end at the state that the prediction is about."""
    clauses = re.split(r"[.,;](?!\d)|\b(?:and|then|while)\b(?! the \w+ at)", item.predict.do)
    for name, wanted in item.predict.at.items():
        control = item.controls[name]
        if wanted == control.start or control.by_hand:
            continue
        label = set(re.findall(r"\w{3,}", control.label.lower())) - {"the"}
        naming = [each for each in clauses if f"{{{name}}}" in each]
        cues = [*label, control.spell(wanted).lower(), *["play"] * control.play]
        if all(map(KEEPING.search, naming)) and (
            naming or not any(each in item.prediction.do.lower() for each in cues)
        ):
            raise Failure(
                f"“{control.label}” starts at {control.reading(control.start)}, and the prediction needs it at "
                f"{control.reading(wanted)}. Start it there, or tell students to move it: "
                f"“{item.prediction.do}” does not.",
                item.state(),
            )


def _sums(text: str) -> Iterator[tuple[str, list[str], Fraction]]:
    for found in SUM.finditer(text):
        with suppress(Unread):
            if isinstance(worth := read_task(found[0]).done_by(Mind()), Number):
                yield found[0], sorted(re.findall(SHOWN.removeprefix("−?"), found[0])), worth.value


def _check_question(item: Manipulative, screen: Screen, answer: int) -> Iterator[str]:
    """Yields the sums that the picture says nothing of."""
    said = item.prediction
    for text in (said.do, said.because):
        if fault := text_fault(text):
            raise Failure(f"“{text}” {fault}.")
    pictured = [each for text in screen.texts for each in _sums(text)]
    results = {shown_value(each) for *_, words in screen.readouts for each in re.findall(SHOWN, words)[-1:]}
    right = said.options[answer].say
    if re.fullmatch(SHOWN, right.replace("-", "−")) and not any(
        shown_value(each) == shown_value(right.replace("-", "−"))
        for text in screen.texts
        for each in re.findall(SHOWN, text)
    ):
        raise Failure(f"The right option says {right}, which the picture does not show.", screen.state)
    for written, numbers, worth in _sums(f"{item.title}; {said.ask}"):
        alike = [each for each in pictured if each[1] == numbers]
        if alike and all(each[2] != worth for each in alike):
            raise Failure(f"The question is about {written}, and the picture works out {alike[0][0]}.", screen.state)
        if not alike and worth not in results:
            yield written


def _check_labels(item: Manipulative, screens: Sequence[Screen]) -> None:
    """A number that is always a control's value and a bit more is that value mislabelled, unless the probe reads it."""
    probed = item.probe.model_dump_json()
    series: defaultdict[tuple[str, int], list[tuple[Screen, Fraction, str]]] = defaultdict(list)
    for screen in screens:
        texts = [str(each.extra) for each in screen.labels if f"'{each.name}'" not in probed]
        texts += [
            text for name, label, words in screen.readouts for text in (label, words * (f"'{name}'" not in probed))
        ]
        forms = [re.sub(SHOWN, "#", text) for text in texts]
        for text, form in zip(texts, forms, strict=True):
            for at, number in enumerate(re.findall(SHOWN, text) if forms.count(form) == 1 and form != "#" else ()):
                series[form, at].append((screen, shown_value(number), text))
    values = {screen.state: item.values(screen.state) for screen in screens}
    for seen in (each for each in series.values() if len({number for _, number, _ in each}) >= LEAST_VALUES):
        gaps = {name: {number - values[screen.state][name] for screen, number, _ in seen} for name in item.controls}
        steady = {name: own.pop() for name, own in gaps.items() if len(own) == 1 and not item.controls[name].choices}
        if steady and all(abs(gap) == 1 for gap in steady.values()):
            (name, gap), (screen, _, text) = next(iter(steady.items())), seen[0]
            raise Failure(
                f"“{text}” always shows 1 {'more' if gap > 0 else 'less'} than “{item.controls[name].label}”. "
                "If that is meant, name the label and give it an invariant.",
                screen.state,
            )


def check_wording(item: Manipulative, screens: Sequence[Screen], answer: int) -> str:
    """What was left unchecked, in words for the teacher."""
    _check_placeholders(item)
    _check_instruction(item)
    _check_labels(item, screens)
    target = item.state(item.predict.at)
    unmatched = list(_check_question(item, next(each for each in screens if each.state == target), answer))
    sums = f" The picture does not work out {' or '.join(unmatched)}." * bool(unmatched)
    return (
        f"Not checked: what the sentences claim in words, and whether each challenge's wording matches its goal.{sums}"
    )
