"""Holding a probe against the screens that a manipulative really shows."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from core.create.compiler.screen import GEOMETRY, NotShown, Screen
from core.create.gates.formulas import reading
from core.create.manipulative import Failure, Invariant, Manipulative, State


class Prober:
    def __init__(self, item: Manipulative, screens: Sequence[Screen]) -> None:
        self.item, self.screens = item, screens
        stops = {name: list(map(float, control.stops)) for name, control in item.controls.items()}
        self.controls = {
            screen.state: {"pi": math.pi}
            | {name: stops[name][i] for name, i in zip(stops, screen.state, strict=True)}
            | dict(zip(("hertz", "loudness"), screen.tone or (), strict=False))
            for screen in screens
        }

    def read(self, formula: str, screen: Screen) -> float:
        try:
            number = float(reading(formula)(screen, self.controls[screen.state]))
        except NotShown as missing:
            raise Failure(f"The probe reads {formula}, but {missing}.", screen.state) from None
        except KeyError as name:
            raise Failure(f"The probe reads {formula}, but there is no control {name}.") from None
        except (ArithmeticError, ValueError, TypeError):
            number = math.nan
        if not math.isfinite(number):
            raise Failure(f"The probe's formula {formula} has no value here.", screen.state)
        return number

    def _in_each(self, rule: Invariant, screens: list[Screen]) -> None:
        parts = rule.conserved or (rule.exact or rule.bounded or "",)
        limits = rule.between or (rule.equals or "",)
        for screen in screens:
            seen = sum(self.read(part, screen) for part in parts)
            wanted = [self.read(limit, screen) for limit in limits]
            if not wanted[0] - rule.within <= seen <= wanted[-1] + rule.within:
                should = " and ".join(f"{limit} = {number:g}" for limit, number in zip(limits, wanted, strict=True))
                raise Failure(
                    f"{' + '.join(parts)} is {seen:g}, but should be {'between ' * bool(rule.between)}{should}.",
                    screen.state,
                )

    def _across(self, rule: Invariant, screens: list[Screen]) -> None:
        formula = rule.rises or rule.falls or rule.constant or ""
        if rule.along and rule.along not in self.item.controls:
            raise Failure(f"The probe names the control {rule.along}, which is not rendered.")
        held = [i for i, name in enumerate(self.item.controls) if rule.along and name != rule.along]
        runs: dict[State, list[Screen]] = defaultdict(list)
        for screen in sorted(screens, key=lambda screen: screen.state):
            runs[tuple(screen.state[i] for i in held)].append(screen)
        for run in runs.values():
            seen = [self.read(formula, screen) for screen in run]
            for (before, after), screen in zip(pairwise(seen), run[1:], strict=True):
                steady = abs(after - seen[0]) <= rule.within
                if not (after > before if rule.rises else after < before if rule.falls else steady):
                    should = "rise" if rule.rises else "fall" if rule.falls else "stay constant"
                    raise Failure(
                        (
                            f"{formula} should {should} as {rule.along or 'anything'} changes, but went from "
                            f"{before:g} to {after:g}."
                        ),
                        screen.state,
                    )

    def check(self, *, every_rule_applies: bool = True) -> None:
        for rule in self.item.probe.invariants:
            screens = [screen for screen in self.screens if rule.when == "True" or self.read(rule.when, screen)]
            if every_rule_applies and not screens:
                raise Failure(f"No state meets the condition {rule.when}, so its invariant tests nothing.")
            (self._across if rule.rises or rule.falls or rule.constant else self._in_each)(rule, screens)

    def contradiction(self) -> State:
        """A state in which the screen says that the misconception is false; the predicted one if it is such."""
        predicted = self.item.state(self.item.predict.at)
        for screen in sorted(self.screens, key=lambda screen: screen.state != predicted):
            if not self.read(self.item.probe.belief, screen):
                return screen.state
        raise Failure(f"No reachable state contradicts the misconception ({self.item.probe.belief}).")

    def answer(self) -> int:
        """The option that the screen bears out, wherever the prediction's result is revealed."""
        predict, start = self.item.predict, self.item.state()
        target = self.item.state(predict.at)
        fixed = [i for i, name in enumerate(self.item.controls) if name in predict.at]
        if start == target:
            raise Failure("The page starts at the predicted state, which gives the result away.", start)
        answers = set()
        for screen in self.screens:
            if all(screen.state[i] == target[i] for i in fixed):
                true = [i for i, option in enumerate(predict.options) if self.read(option.when, screen)]
                answers.update(true)
                if len(true) != 1 or len(answers) != 1:
                    raise Failure(
                        "Exactly one of the prediction's options must be true wherever it is tested.", screen.state
                    )
        return answers.pop()

    def number(self) -> float | None:
        """The number to predict, which has to be the same wherever the result is revealed."""
        predict = self.item.predict
        if not predict.number:
            return None
        target = self.item.state(predict.at)
        fixed = [i for i, name in enumerate(self.item.controls) if name in predict.at]
        tested = [each for each in self.screens if all(each.state[i] == target[i] for i in fixed)]
        if len({round(self.read(predict.number, each), 9) for each in tested}) > 1:
            raise Failure(
                f"The number to predict, {predict.number}, depends on a control that the prediction leaves free."
            )
        return self.read(predict.number, tested[0])


def measures(formula: str) -> set[str]:
    """The ways in which it reads the screen."""
    return set(re.findall(r"(\w+)\s*\(\s*\\?['\"]", formula)) & {"shown", *GEOMETRY}


def check_coverage(item: Manipulative) -> None:
    """A probe has to look at the screen, at both its numbers and its picture."""
    used = measures(" ".join(rule.model_dump_json(exclude={"when"}) for rule in item.probe.invariants))
    if "shown" not in used or not used - {"shown"}:
        raise Failure(
            "The probe asserts too little: it needs an invariant on a displayed number and one on the geometry."
        )
    if not all(map(measures, [item.probe.belief, *(option.when for option in item.predict.options)])):
        raise Failure("The belief and each of the prediction's options must be judged by something on the screen.")
