"""The worked example in a teacher's sentence: a problem, and the answer that her students give to it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from core.catalog.numbers import numbers_in, plain
from core.create.matching.gist import YEAR_GROUP, is_chatter
from core.maths.explaining import Explanation, explain, possibilities
from core.maths.mind import Mind
from core.maths.numbers import Unread
from core.maths.tasks import read_task
from core.maths.trees import unbracketed
from core.maths.working import written_term

MOST_WORDS = 60
BEFORE, AFTER = 9, 7
"""How many words round its numbers a problem may take in."""
# A claim about two numbers, by the word between or after them.
SIGNS = {
    ">": ("bigger", "greater", "larger", "more", "higher", "warmer", "longer", "heavier", ">", "beats"),
    "<": ("smaller", "less", "lower", "colder", "shorter", "lighter", "<"),
    "=": ("same", "equal", "equivalent"),
    "<>": ("different",),
}
# She reports what they did, and the engine reads what was set.
AS_SET = {
    "solving": "solve",
    "rounding": "round",
    "rounds": "round",
    "expanding": "expand",
    "distribute": "expand",
    "simplifying": "simplify",
    "factorising": "factorise",
    "factoring": "factorise",
    "dividing": "divide",
    "multiplying": "multiply",
    "adding": "add",
    "subtracting": "subtract",
    "sharing": "share",
    "increasing": "increase",
    "decreasing": "decrease",
    "converting": "convert",
    "ordering": "order",
}
STATED = re.compile(r"(?is)for (.+),? (?:my |the |some |most )*(?:students|pupils|kids|class|they) \w+ (.+?)\.?")


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    problem: str
    answer: str = ""
    """Empty if she gives only the problem."""
    explained: Explanation | None = None
    spare: tuple[str, ...] = ()
    """Her words outside both that could bear on what she means."""


def her_numbers(sentence: str) -> list[str]:
    """Leaving out a year group, "half my class", and "one side"."""
    text = re.sub(r"\S+ (?:of )?(?:my|our|the) (?:class|students|pupils|kids)", "class", plain(sentence))
    text = YEAR_GROUP.sub("class", text)
    counted = {"1", "2"} - set(re.findall(r"\d+", sentence))
    return [each.replace("_", " ") for each in dict.fromkeys(numbers_in(text)) if each not in counted]


class _Sentence:
    def __init__(self, sentence: str) -> None:
        text = YEAR_GROUP.sub("class", re.sub(r"(?<=\S)=(?=\S)", " = ", sentence).lower())
        self.words = [
            AS_SET.get(each, each) for each in text.replace("“", " ").replace("”", " ").replace('"', " ").split()
        ]
        figures = [at for at, each in enumerate(self.words) if re.search(r"[\d¼-¾⅐-⅞²³]", each)]
        spelled = [
            at
            for at, each in enumerate(self.words)
            if numbers_in(plain(each)) and "class" not in self.words[at : at + 4]
        ]
        self.marks = sorted({*figures, *(spelled if len(figures) < 3 else ())}) if len(self.words) <= MOST_WORDS else []
        self.figures = figures or self.marks

    def text(self, span: Span) -> str:
        return " ".join(self.words[slice(*span)]).strip(",.?!;: ")

    def round(self, marks: list[int], low: int, high: int) -> list[Span]:
        """Every span that holds these words and stays within the limits, the longest first."""
        starts, ends = (
            range(max(low, marks[0] - BEFORE), marks[0] + 1),
            range(marks[-1] + 1, min(high, marks[-1] + AFTER) + 1),
        )
        # A small word beside a sum would be read as letters.
        whole = [
            b
            for b in ends
            if not (self.words[b - 1].isalpha() and len(self.words[b - 1]) > 1 and is_chatter(self.words[b - 1]))
        ]
        return sorted((Span(a, b) for a in starts for b in whole), key=lambda each: each.start - each.end)

    def problem(self, marks: list[int], low: int, high: int) -> Span | None:
        for span in self.round(marks, low, high):
            with suppress(Unread):
                task = read_task(self.text(span))
                bare = (
                    task.verb in ("calculate", "simplify")
                    and not task.values
                    and written_term(unbracketed(task.trees[0]))
                )
                if not bare:
                    return span
        return None

    def spare(self, *spans: Span) -> tuple[str, ...]:
        outside = (each for at, each in enumerate(self.words) if not any(a <= at < b for a, b in spans))
        return tuple(each for each in outside if not is_chatter(each))

    def answered(self) -> Iterator[Example]:
        """Its numbers are cut in two, every way: the problem's, and then the answer's."""
        for marks in dict.fromkeys((tuple(self.marks), tuple(self.figures))):
            for cut in reversed(range(1, len(marks))):
                if not (problem := self.problem(list(marks[:cut]), 0, marks[cut])):
                    continue
                for span in self.round(list(marks[cut:]), problem.end, len(self.words)):
                    found = explain(self.text(problem), answer := _worked_out(self.text(span)))
                    if found.status != "unread":
                        yield Example(self.text(problem), answer, found, self.spare(problem, span))
                        break

    def compared(self) -> Iterator[Example]:
        said = [
            (sign, at) for at, each in enumerate(self.words) for sign, own in SIGNS.items() if each.strip(",.") in own
        ]
        if len(said) != 1 or {"not", "isn't", "aren't", "never"} & set(self.words) or len(self.figures) < 2:
            return
        [(signs, at)] = said
        joins = (
            [at]
            if self.figures[0] < at < self.figures[-1]
            else [i for i, each in enumerate(self.words) if each == "and"]
        )
        for join in (each for each in joins if self.figures[0] < each < self.figures[-1]):
            first, second = [i for i in self.figures if i < join], [i for i in self.figures if i > join]
            spans = Span(first[0], first[-1] + 1), Span(second[0], second[-1] + 1)
            ratios = "the ratios " * all(":" in self.text(each) for each in spans)
            problem = f"Compare {ratios}{self.text(spans[0])}{' and' if ratios else ','} {self.text(spans[1])}"
            for sign in signs:
                if (found := explain(problem, sign)).status != "unread":
                    yield Example(problem, sign, found, self.spare(*spans, Span(at, at + 1)))


def _worked_out(answer: str) -> str:
    """As in "they find it by dividing 80 by 15"."""
    if re.match(r"(?:divide|multiply|add|subtract) ", answer):
        with suppress(Unread):
            return str(read_task(answer).done_by(Mind()))
    return answer


def worked_example(sentence: str) -> Example | None:
    """Every number has to be in it. One that no belief explains has to account for every word too."""
    stated = STATED.fullmatch(sentence.strip())
    if stated and (found := explain(problem := stated[1].rstrip(","), stated[2])).status != "unread":
        return Example(problem, stated[2], found)
    words = _Sentence(sentence)
    if not words.marks:
        return None
    readings = [*words.answered(), *words.compared()]
    explained = [each for each in readings if each.explained and each.explained.status == "explained"]
    if sure := explained or [each for each in readings if not each.spare]:
        return min(sure, key=lambda each: len(each.spare))
    for count in range(len(words.figures), 0, -1):
        span = words.problem(words.figures[:count], 0, len(words.words))
        if span and set(her_numbers(sentence)) <= set(her_numbers(words.text(span))):
            return Example(words.text(span), spare=words.spare(span))
    return None


def answer_by(belief: str, problem: str) -> str:
    """For a belief that gets this problem wrong."""
    return str(possibilities(read_task(problem)).failing[belief][0].answer)
