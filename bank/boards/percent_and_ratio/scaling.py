"""Two amounts that grow together, on a bar with one in each storey. A percentage is such a pair with 100."""

from dataclasses import dataclass
from fractions import Fraction

from core.create.boards.case import Case, Setup, value_of
from core.create.boards.measuring import (
    ANSWER,
    Goal,
    Lesson,
    Rule,
    common_measure,
    multiples,
    operation,
    roughly,
    round_step,
    said,
    sizes,
    slider,
    three_of,
)

HUNDRED = Fraction(100)
MOST_BLOCKS = 130


def _width(label: str) -> int:
    return 8 * len(label) + 5 * label.count("%") + 3


@dataclass(frozen=True)
class Stretch:
    """`upper` goes with `lower`, and the bar is to be stretched until its upper amount is `goal`."""

    upper: Fraction
    lower: Fraction
    goal: Fraction
    sign: str = "%"

    @property
    def rate(self) -> Fraction:
        return self.lower / self.upper

    @property
    def block(self) -> Fraction:
        """The step that a student would go by."""
        shared, span = common_measure(self.upper, self.goal), max(self.upper, self.goal)
        if self.sign and shared % 10 == 0 and span <= 300:
            return Fraction(10)
        return shared if span / shared <= MOST_BLOCKS else round_step(span, 20)

    def working(self) -> str:
        block, sign = self.block, self.sign
        worth, count, link = said(block * self.rate), self.goal / block, "is" if sign else "goes with"
        first = f"{said(self.upper)}{sign} {link} {said(self.lower)}"
        if block != self.upper:
            first += f". Cut both into {said(self.upper / block)} equal blocks, and {said(block)}{sign} {link} {worth}"
        if count == 1:
            return first + "."
        total = f"{said(count)} × {worth} = {said(self.goal * self.rate)}"
        return f"{first}. {said(self.goal)}{sign} is {said(count)} of those blocks: {total}."

    def shown(self, case: Case, *, finding: str, ghost: Fraction, ask: str, title: str, idea: str) -> Setup | None:
        """`finding` is `lower`, `upper`, `change` or `factor`. `ghost` is the wrong answer as an upper amount."""
        upper, goal, sign, far = self.upper, self.goal, self.sign, max(self.upper, self.goal)
        step = self.block if far / self.block <= 30 else round_step(far, 24)
        if sign and step % 5 == 0 and far <= 200:
            step = Fraction(5)
        elif far / step < 4:
            step /= 2
        spare = 0 if sign and far == 100 and finding != "change" else max(1, round(far / step / 5))
        span = max(far + spare * step, ghost if ghost <= far * Fraction(4, 3) else 0)
        stops, result = multiples(step, span, 0, upper, goal), goal * self.rate
        if goal == upper:
            return None
        answer = {"lower": f"size * {self.rate}", "change": "abs(size - 100)", "factor": f"size / ({upper})"}
        if finding == "lower":
            words = f"{case.wrong} would {'be' if sign else 'go with'} {roughly(ghost)}{sign}"
        elif finding == "factor":
            words = f"× {case.wrong} would reach {roughly(ghost)}"
        else:
            way = ("Up " if goal > upper else "Down ") * (finding == "change")
            words = f"{way}{case.wrong} would {'reach' if way else 'be'} {roughly(ghost * self.rate)}"
        instead = f", not {said(result) if finding in ('upper', 'change') else said(goal) + sign}"
        first, second, third = three_of(stops, upper, goal)
        telling = ghost if ghost in stops and ghost not in (first, second, upper, 0) else third
        return Lesson(
            title=title,
            picture="A bar with two amounts that go together, above a bar of the same blocks that can be stretched.",
            height=250,
            controls={"size": slider("Green amount" if not sign else "Percentage", stops, upper, unit=sign)},
            ask=ask,
            unit="%" * (finding in ("upper", "change")),
            at={"size": goal},
            do=f"Drag the lower bar until its orange amount is {said(result)}."
            + " Then read the percentage." * bool(sign)
            if finding in ("upper", "change")
            else f"Drag the lower bar to {{size}}{sign}.",
            why="What is one block worth, and how many blocks did you need?",
            because=f"{idea} {self.working()}"
            + f" From 100% to {said(goal)}% is a change of {said(abs(goal - 100))}%." * (finding == "change"),
            challenges=[
                Goal(f"Make the orange amount {said(first * self.rate)}.", f"near(size, {first})"),
                Goal(f"Find what goes with an orange amount of {said(telling * self.rate)}.", f"near(size, {telling})"),
                Goal(
                    f"Make the orange amount {said(abs(second - upper) * self.rate)} "
                    f"{'more' if second > upper else 'less'} than in the top bar.",
                    f"near(size, {second})",
                ),
            ],
            rules=[
                Rule(ANSWER, answer.get(finding, "size")),
                Rule("shown('worth')", f"size * {self.rate}"),
                Rule("width('bar') / width('known')", f"size / ({upper})"),
            ],
        ).on(
            case,
            "scene_stretching",
            UPPER=upper,
            LOWER=self.lower,
            SIGN=sign,
            BLOCK=self.block,
            SPAN=span,
            ROOMY=[
                int(322 / span * self.block >= _width(each))
                for each in (said(self.block) + sign, said(self.block * self.rate))
            ],
            FINDING=finding,
            GOAL=goal,
            WRONG=ghost,
            ghost=words + instead * (len(words + instead) < 46),
        )


def percentage(case: Case) -> Setup | None:
    task, wrong = case.task, value_of(case.wrong)
    how, numbers = operation(task.trees[0]) if task.verb == "calculate" else (task.how, sizes(task.trees))
    if wrong is None or len(numbers) != 2:
        return None
    if how == "×":
        numbers.sort(key=lambda each: each.form != "percent")
    (a, b), (x, y) = numbers, (each.value for each in numbers)

    def amount(it: Stretch, ask: str, title: str, idea: str) -> Setup | None:
        if min(it.upper, it.goal) <= 0:
            return None
        return it.shown(case, finding="lower", ghost=wrong / it.rate, ask=ask, title=title, idea=idea)

    up = how in ("increase", "before an increase")
    after, verb = 100 + (100 if up else -100) * y, "goes up" if up else "goes down"
    match how:
        case "of" | "×" if a.form == "percent" and b.form != "percent":
            return amount(Stretch(HUNDRED, y, 100 * x), "", f"{a} of {b}", "Percent means out of 100.")
        case "increase" | "decrease":
            idea = f"The starting amount is 100%. It {verb} by {b}, to {said(after)}%."
            return amount(Stretch(HUNDRED, x, after), "", f"{a} {verb} by {b}", idea)
        case "before an increase" | "before a decrease":
            ask = f"An amount {verb} by {b}, and is now {a}. What was it before?"
            idea = f"The {b} was a share of the old amount, so the old amount is the 100%."
            return amount(Stretch(after, x, HUNDRED), ask, f"Before it went {verb[5:]} by {b}", idea)
        case "whole from part":
            ask = f"{a} of a number is {b}. What is the number?"
            return amount(Stretch(100 * x, y, HUNDRED), ask, f"From {a} to the whole", "The whole is 100%.")
        case "as a percent":
            return Stretch(HUNDRED, y, 100 * x / y).shown(
                case,
                finding="upper",
                ghost=100 * wrong,
                ask="",
                title=f"{a} out of {b}",
                idea=f"It is a percentage of {b}, so {b} is the whole.",
            )
        case "percent change":
            return Stretch(HUNDRED, x, 100 * y / x).shown(
                case,
                finding="change",
                ghost=100 + (100 * wrong if y > x else -100 * abs(wrong)),
                ask=f"An amount goes from {a} to {b}. By what percentage has it {'risen' if y > x else 'fallen'}?",
                title=f"From {a} to {b}",
                idea=f"A change is measured against where it started, which is {a}.",
            )
    return None


def proportion(case: Case) -> Setup | None:
    numbers, wrong = sizes(case.task.trees), value_of(case.wrong)
    if case.task.how not in ("proportion", "scale factor") or not numbers or wrong is None:
        return None
    a, b, c, *rest = numbers
    stretch, idea = Stretch(a.value, b.value, c.value, ""), "Both amounts are cut up, or repeated, in the same way."
    if rest:
        title = f"From {a} : {b} to {c} : {rest[0]}"
        return stretch.shown(case, finding="factor", ghost=wrong * a.value, ask="", title=title, idea=idea)
    # Without her story, nothing else says that adding the same to both is not allowed.
    title, ask = f"Scaling {a} and {b}", f"Two amounts stay in proportion. {case.question}"
    return stretch.shown(case, finding="lower", ghost=wrong / stretch.rate, ask=ask, title=title, idea=idea)
