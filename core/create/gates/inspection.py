"""The four gates. A page exists only as the result of passing all of them."""

import time
from collections.abc import Callable
from contextlib import suppress

from core.catalog.misconceptions import misconceptions
from core.catalog.safety import concern, concern_for_students
from core.catalog.standards import standard
from core.create.compiler.headless import state_count, states_to_check, sweep
from core.create.compiler.page import Page, picture, student_page
from core.create.compiler.screen import Screen
from core.create.compiler.script import Compiled, compile_tree
from core.create.compiler.subset import check_source
from core.create.gates import legibility
from core.create.gates.handling import check_handling
from core.create.gates.invariants import Prober, check_coverage
from core.create.gates.mutants import mutants_caught
from core.create.gates.wording import check_wording
from core.create.manipulative import Failure, Manipulative, State
from core.values import Value, counted

REPEATED_STATES = 12


class Gate(Value):
    name: str
    ok: bool
    ms: float
    detail: str


class Exhibit(Value):
    """One state, for the teacher to look at."""

    state: str
    picture: str
    readouts: tuple[tuple[str, str], ...]


class Inspection(Value):
    gates: tuple[Gate, ...]
    page: Page | None = None
    answer: int | None = None
    unchecked: str = ""
    exhibit: Exhibit | None = None
    """The state that contradicts the misconception, or the one in which a gate failed."""


Watcher = Callable[[Gate], None]
Moderator = Callable[[str], str | None]


def exhibit(item: Manipulative, compiled: Compiled, state: State) -> Exhibit:
    [screen] = sweep(item, compiled, [state])
    readouts = tuple((label, words) for _, label, words in screen.readouts)
    return Exhibit(state=item.describe(state), picture=picture(item, compiled, state), readouts=readouts)


class _Run:
    """One manipulative on its way through. Each gate returns what it found, or raises `Failure`."""

    def __init__(self, item: Manipulative, moderate: Moderator | None) -> None:
        self.item, self.moderate = item, moderate
        self.screens: list[Screen] = []
        self.state: State | None = None

    def triage(self) -> str:
        item = self.item
        if unfit := concern(f"{item.sentence}\n{item.title}"):
            raise Failure(f"This is not for a classroom: it has {unfit}.")
        if not (code := standard(item.standard)):
            raise Failure(f"{item.standard} is not a Common Core or NGSS code.")
        known = misconceptions().get(item.misconception)
        if item.misconception and (not known or known.subject == "python"):
            raise Failure(f"{item.misconception} is not a mathematics or physics misconception in the catalog.")
        return f"Fit for a classroom. {code.subject.capitalize()}, grade {code.grade}, {code.code}."

    def static(self) -> str:
        self.tree = check_source(self.item.source, list(self.item.controls))
        self.compiled = compile_tree(self.tree, self.item)
        return f"{counted(len(self.item.source.splitlines()), 'line')}, all within the allowed subset."

    def behaviour(self) -> str:
        item, states = self.item, states_to_check(self.item, self.compiled)
        screens = self.screens = sweep(item, self.compiled, states)
        prober = Prober(item, screens)
        prober.check()
        check_handling(item, self.compiled, screens)
        legibility.check_layout(item, screens)
        legibility.check_controls(item, self.compiled, screens)
        legibility.check_challenges(item, screens)
        again = screens[:: -max(1, len(screens) // REPEATED_STATES)]
        for first, second in zip(again, sweep(item, self.compiled, [each.state for each in again]), strict=True):
            if (first.look, first.texts) != (second.look, second.texts):
                raise Failure("The same state was drawn differently the second time.", first.state)
        check_coverage(item)
        self.state, self.answer = prober.contradiction(), prober.answer()
        self.number, self.unchecked = prober.number(), check_wording(item, screens, self.answer)
        caught = mutants_caught(item, self.tree, screens)
        total = len(states) if item.by_hand else state_count(item)
        reach = (
            f"all {total:,} states"
            if total == len(states)
            else f"{len(states):,} of {total:,} states, with every corner"
        )
        return (
            f"{counted(len(item.probe.invariants), 'invariant')} held in {reach}. The probe caught "
            f"{counted(caught, 'broken model')}."
        )

    def output_safety(self) -> str:
        item, prediction = self.item, self.item.prediction
        wording = [
            item.title,
            item.picture,
            prediction.ask,
            prediction.do,
            prediction.why,
            prediction.because,
            prediction.unit,
        ]
        wording += [
            text for screen in self.screens for text in (*screen.zones, *(each.called for each in screen.pieces))
        ]
        wording += [*(option.say for option in prediction.options), *(each.ask for each in item.challenges)]
        wording += [words for each in item.controls.values() for words in (each.label, each.unit, *each.choices)]
        texts = dict.fromkeys([*wording, *(text for screen in self.screens for text in screen.texts)])
        everything = " |\n".join(texts)
        if unfit := concern_for_students(everything) or (self.moderate and self.moderate(everything)):
            culprit = next((f"“{text}”" for text in texts if concern_for_students(text)), "The wording")
            raise Failure(f"{culprit} has {unfit}.")
        self.page = student_page(item, self.compiled, self.answer, self.number)
        return f"{counted(len(texts), 'piece')} of text read. The page is {len(self.page.gzipped) / 1000:.1f} KB."


def inspect(item: Manipulative, watch: Watcher = lambda gate: None, moderate: Moderator | None = None) -> Inspection:
    run = _Run(item, moderate)
    gates: list[Gate] = []
    for name, gate in (
        ("Triage", run.triage),
        ("Static", run.static),
        ("Behaviour", run.behaviour),
        ("Output safety", run.output_safety),
    ):
        started = time.perf_counter()
        try:
            ok, detail = True, gate()
        except Failure as failure:
            run.state = failure.state
            ok, detail = False, f"{failure} State: {item.describe(failure.state)}." if failure.state else str(failure)
        gates.append(Gate(name=name, ok=ok, ms=round((time.perf_counter() - started) * 1000, 1), detail=detail))
        watch(gates[-1])
        if not ok:
            break
    shown = None
    with suppress(Failure):  # A state that cannot be drawn has no picture.
        shown = exhibit(item, run.compiled, run.state) if run.state else None
    if not gates[-1].ok:
        return Inspection(gates=tuple(gates), exhibit=shown)
    return Inspection(gates=tuple(gates), page=run.page, answer=run.answer, exhibit=shown, unchecked=run.unchecked)
