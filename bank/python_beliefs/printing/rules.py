"""Beliefs about the spaces and line breaks in what `print` shows."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import calls, loops_around

PUNCTUATION = tuple(".,!?:;)%")


def _words(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _padded(left: ast.AST, right: ast.AST) -> bool:
    """The learner typed a space where these two pieces meet."""
    return _words(left).endswith(" ") or _words(right).startswith(" ")


def _prints_without(case: Case, option: str) -> list[ast.Call]:
    return [call for call in calls(case, "print") if call.args and all(each.arg != option for each in call.keywords)]


def _terms(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return [*_terms(node.left), node.right]
    return [node]


def _too_many_lines(case: Case) -> bool:
    return any(
        result.outcome and len(result.outcome.output.rstrip().split("\n")) > len(wanted.rstrip().split("\n"))
        for result in case.verdict.results
        if not result.passed and (wanted := result.test.stdout)
    )


@rule("comma-adds-no-space")
def comma_adds_no_space(case: Case) -> Iterator[Lead]:
    listing = [call for call in _prints_without(case, "sep") if len(call.args) > 1]
    padded = [call for call in listing if any(_padded(*pair) for pair in pairwise(call.args))]
    for call in listing:
        yield case.lead(case.after(call.args[-1], ", sep=''"), pattern=Pattern.ODD if call in padded else Pattern.PLAIN)


@rule("plus-adds-a-space")
def plus_adds_a_space(case: Case) -> Iterator[Lead]:
    chains = [_terms(given) for call in calls(case, "print") for given in call.args]
    # Someone who typed a space at one join knows that it is needed, and has only missed another.
    if any(_padded(*pair) for terms in chains for pair in pairwise(terms)):
        return
    for terms in chains:
        gaps = [case.before(term, "' ' + ") for term in terms[1:] if not _words(term).startswith(PUNCTUATION)]
        if gaps:
            yield case.lead(*gaps)


@rule("print-stays-on-the-line")
def print_stays_on_the_line(case: Case) -> Iterator[Lead]:
    prints = _prints_without(case, "end")
    # Someone who has set an ending anywhere knows that there is one.
    if not _too_many_lines(case) or any(each.arg == "end" for call in calls(case, "print") for each in call.keywords):
        return
    looped = [call for call in prints if loops_around(case, call)]
    labels = [call for call in prints[:-1] if _words(call.args[-1])]
    groups = [prints[:-1], looped, labels, *([call] for call in prints[:-1])]
    for group in filter(None, dict.fromkeys(map(tuple, groups))):
        for gap in ("", " "):
            yield Lead(group[0].lineno, case.edited(*(case.after(call.args[-1], f", end={gap!r}") for call in group)))
