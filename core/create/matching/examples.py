"""The worked example in a teacher's sentence: a problem, and the answer that her students give to it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.catalog.numbers import NUMBER, numbers_in, plain
from core.create.matching.gist import is_chatter
from core.create.matching.sentences import accounts_for
from core.create.matching.stance import her_numbers, is_a_lesson, is_a_report, is_denied, is_not_held, without_the_class
from core.create.matching.terms import terms_in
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
_WRITE = r"(?:writes?|wrote|gets?|got|says?|said|answer(?:s|ed)?|puts?|gives?|gave|thinks?)"
_THEY = r"(?:(?:my|the|some|most|many|of) )*(?:students|pupils|kids|children|learners|class|they)"
# Where she parts the problem from the answer herself.
STATED = (
    re.compile(rf"(?is)for (?P<problem>.+?),? {_THEY} (?:often |all |always )?{_WRITE} (?P<answer>.+?)\.?"),
    re.compile(
        rf"(?is){_THEY} {_WRITE} (?P<answer>.+?) (?:in the \w+ |as the answer )?"
        r"(?:for|to(?<=answer to)|when (?:i ask|asked)(?: for| to)?) (?P<problem>.+?)\.?"
    ),
)
REASON = re.compile(r"(?i),? (?:because|since|as they) .*")
CORRECTION = re.compile(r"(?i)(?:,? instead of|,? rather than|, not|,? and not) (\S*\d\S*?)(?=[,.]?(?: [a-z]{2}|$))")
# A number after one of these is a step in their working, and not their answer.
STEPS = ("add", "subtract", "multiply", "divide", "by", "from", "away", "than")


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


class _Sentence:
    def __init__(self, sentence: str) -> None:
        text = without_the_class(re.sub(r"(?<=[^\s<>!])=(?=\S)", " = ", sentence).lower())
        self.words = [
            AS_SET.get(each, each) for each in text.replace("“", " ").replace("”", " ").replace('"', " ").split()
        ]
        figures = [at for at, each in enumerate(self.words) if self._is_figure(at, each)]
        spelled = [
            at
            for at, each in enumerate(self.words)
            if numbers_in(plain(each)) and "class" not in self.words[at : at + 4]
        ]
        self.marks = sorted({*figures, *(spelled if len(figures) < 3 else ())}) if len(self.words) <= MOST_WORDS else []
        self.figures = figures or self.marks

    def _is_figure(self, at: int, word: str) -> bool:
        """Or a letter or two beside a sign."""
        beside = {*self.words[max(at - 1, 0) : at], *self.words[at + 1 : at + 2]}
        letters = re.fullmatch(r"(?:[a-z]|ab|xy)[,.]?", word) and beside & {*"+-−×÷="}
        return bool(re.search(r"[\d¼-¾⅐-⅞²³]", word) or letters)

    def _is_small_word(self, at: int) -> bool:
        word = self.words[at]
        return word.isalpha() and len(word) > 1 and at not in self.marks and is_chatter(word)

    def text(self, span: Span) -> str:
        return " ".join(self.words[slice(*span)]).rstrip(",.?!;:= ").lstrip(",;:= ")

    def round(self, marks: list[int], low: int, high: int) -> list[Span]:
        """Every span that holds these words and stays within the limits, the longest first."""
        starts, ends = (
            range(max(low, marks[0] - BEFORE), marks[0] + 1),
            range(marks[-1] + 1, min(high, marks[-1] + AFTER) + 1),
        )
        # A small word beside a sum would be read as letters.
        spans = [Span(a, b) for a in starts for b in ends if not (self._is_small_word(a) or self._is_small_word(b - 1))]
        return sorted(spans, key=lambda each: each.start - each.end)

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

    def _could_answer(self, problem: Span, answer: Span) -> bool:
        step = self.words[answer.start - 1] in STEPS and self.words[answer.start] not in STEPS
        signed = set(self.words[problem.end : answer.start]) & {*"<>≤≥+-−×÷"}
        return not (step or signed or re.search(r"\d =", self.text(answer)))

    def answered(self) -> Iterator[Example]:
        """Its numbers are cut in two, every way: the problem's, and then the answer's."""
        for marks in dict.fromkeys((tuple(self.marks), tuple(self.figures))):
            for cut in reversed(range(1, len(marks))):
                if not (problem := self.problem(list(marks[:cut]), 0, marks[cut])):
                    continue
                for span in self.round(list(marks[cut:]), problem.end, len(self.words)):
                    if not self._could_answer(problem, span):
                        continue
                    found = explain(self.text(problem), answer := _worked_out(self.text(span)))
                    # An equation that is cut at its sign, or a chain of them, is no problem with its answer.
                    equation = "=" in self.words and re.search("[a-z=]", self.text(problem) + answer.replace("x =", ""))
                    if found.status != "unread" and not (found.status == "unexplained" and equation):
                        yield Example(self.text(problem), answer, found, self.spare(problem, span))
                        break

    def _sides(self, join: int) -> tuple[Span, Span]:
        first, second = [i for i in self.figures if i < join], [i for i in self.figures if i > join]
        return Span(first[0], first[-1] + 1), Span(second[0], second[-1] + 1)

    def _between(self, *words: str) -> list[int]:
        return [at for at in range(self.figures[0] + 1, self.figures[-1]) if self.words[at] in words]

    def compared(self) -> Iterator[Example]:
        said = [
            (sign, at) for at, each in enumerate(self.words) for sign, own in SIGNS.items() if each.strip(",.") in own
        ]
        if len(said) != 1 or len(self.figures) < 2:
            return
        [(signs, at)] = said
        # Not "has more digits than".
        if signs in ("<", ">") and not {"<", ">", "beats", "than", "then"} & {*self.words[at : at + 2]}:
            return
        for join in [at] if self.figures[0] < at < self.figures[-1] else self._between("and"):
            spans = self._sides(join)
            for problem, answer in _comparisons(self.text(spans[0]), self.text(spans[1]), signs):
                if (found := explain(problem, answer)).status != "unread":
                    yield Example(problem, answer, found, self.spare(*spans, Span(at, at + 1)))

    def equated(self) -> Iterator[Example]:
        """One amount written two ways, as in "1/4 is 0.4" or "2 km = 200 m"."""
        for join in self._between("=", "is", "equals", "as")[:1]:
            first, second = self._sides(join)
            if first.end == join - 1 and second.end < len(self.words):
                first, second = Span(first.start, join), Span(second.start, second.end + 1)
                form = self.words[second.end - 1].strip(",.")
            elif _is_number(self.text(first)) and _is_number(self.text(second)):
                form = _form(self.text(second))
            else:
                return
            a, b = self.text(first), self.text(second)
            problem, answer = (f"Compare {a}, {b}", "=") if form == _form(a) else (f"Convert {a} to {form}", b)
            if (found := explain(problem, answer)).status != "unread":
                yield Example(problem, answer, found, self.spare(first, second))


def _form(number: str) -> str:
    return "a percentage" if "%" in number else "a fraction" if "/" in plain(number) else "a decimal"


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(rf"[$£€]?{NUMBER}[^\d^]*", plain(text)))


def _comparisons(first: str, second: str, signs: str) -> Iterator[tuple[str, str]]:
    """Almost any belief turns a comparison of sums round, so those are read as one sum with the other's answer."""
    if ":" in first and ":" in second:
        yield from ((f"Compare the ratios {first} and {second}", sign) for sign in signs)
    elif _is_number(first) and _is_number(second):
        yield from ((f"Compare {first}, {second}", sign) for sign in signs)
    elif signs != "=":
        if explain(problem := f"Compare {first}, {second}", signs).status == "right":
            yield problem, signs
    else:
        for problem, other in ((first, second), (second, first)):
            if not _is_number(problem):
                with suppress(Unread):
                    yield problem, str(read_task(other).done_by(Mind()))


def _worked_out(answer: str) -> str:
    """As in "they find it by dividing 80 by 15"."""
    if re.match(r"(?:divide|multiply|add|subtract) ", answer):
        with suppress(Unread):
            return str(read_task(answer).done_by(Mind()))
    return answer


def _is_whole(reading: Example) -> bool:
    """No word is left over that could change the problem, unless it describes the belief."""
    if not (reading.explained and reading.explained.beliefs):
        return all(map(is_denied, reading.spare))
    spare = " ".join(filter(terms_in, reading.spare))
    return not spare or any(accounts_for(each, spare) for each in reading.explained.beliefs)


def _answered(sentence: str) -> Example | None:
    for stated in filter(None, (each.fullmatch(sentence) for each in STATED)):
        if (found := explain(stated["problem"], stated["answer"])).status != "unread" and not is_denied(sentence):
            return Example(stated["problem"], stated["answer"], found)
    words = _Sentence(sentence)
    if not words.marks:
        return None
    readings = filter(_is_whole, [*words.compared(), *words.answered(), *words.equated()])
    return min(readings, key=lambda it: (not (it.explained and it.explained.beliefs), len(it.spare)), default=None)


def _with_asides(sentence: str) -> Example | None:
    """She may add the right answer, or their reason, if that brings in no new number."""
    claim, right = sentence, None
    if correction := CORRECTION.search(claim):
        claim, right = claim.replace(correction[0], ""), correction[1]
    reason = REASON.search(claim)
    claim = REASON.sub("", claim)
    if reason and not all(each in claim for each in re.findall(r"\d+", reason[0])):
        return None
    if claim == sentence or not (example := _answered(claim)) or is_denied(claim.lower()):
        return None
    if right and explain(example.problem, right).status != "right":
        return None
    return replace(example, spare=(*example.spare, *(reason[0].split() if reason else ())))


def _problem_alone(sentence: str) -> Example | None:
    words, hers = _Sentence(sentence), set(her_numbers(sentence))
    for count in range(len(words.figures), 0, -1):
        span = words.problem(words.figures[:count], 0, len(words.words))
        if span and hers <= set(her_numbers(problem := words.text(span))):
            # An equation that they "think" or "write" is their claim, and not something to solve.
            claimed = re.search("[=<>]", problem) and is_a_report(sentence.lower()) and "solve" not in problem
            return None if claimed else Example(problem, spare=words.spare(span))
    return None


def worked_example(sentence: str) -> Example | None:
    """Every number has to be in it. One that no belief explains has to account for every word too."""
    sentence = sentence.strip().replace("’", "'")
    if is_not_held(text := sentence.lower()):
        return None
    if example := _with_asides(sentence):
        return example
    if not (example := _answered(sentence)):
        return _problem_alone(sentence)
    # "Show that it is not 2/5" gives their answer. "Show why it is 5/6" and "they don't believe that it is" do not.
    found, denied, lesson = example.explained, is_denied(text), is_a_lesson(text)
    if found and found.status == "right" and (denied or lesson):
        return _problem_alone(sentence) or Example(example.problem)
    return None if denied and not (lesson and found and found.beliefs) else example


def answer_by(belief: str, problem: str) -> str:
    """For a belief that gets this problem wrong."""
    return str(possibilities(read_task(problem)).failing[belief][0].answer)
