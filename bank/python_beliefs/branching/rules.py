"""Beliefs about which branches of a choice run."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import branches, changed, following, read

MAX_BRANCHES = 10
LEAVES = ast.Return | ast.Break | ast.Continue | ast.Raise


@rule("separate-ifs-exclude")
def separate_ifs_exclude(case: Case) -> Iterator[Lead]:
    seen: set[ast.stmt] = set()
    for first in case.every(ast.If):
        chain = [first]
        for statement in following(case, first):
            if not isinstance(statement, ast.If) or branches(chain[-1])[-1].orelse:
                break
            chain.append(statement)
        if len(chain) > 1 and not all(isinstance(each.body[-1], LEAVES) for each in chain[:-1]):
            joined = [case.keyword(each, "if", "elif") for each in chain[1:]]
            yield case.lead(*joined)
            if len(joined) > 1 and first not in seen:
                yield from map(case.lead, joined[:-1])
        seen.update(chain)


@rule("if-repeats")
def if_repeats(case: Case) -> Iterator[Lead]:
    for choice in case.every(ast.If):
        progresses = read(choice.test) & changed(*choice.body)
        if progresses and case.text(choice).startswith("if") and len(branches(choice)) == 1:
            yield case.lead(case.keyword(choice, "if", "while"), pattern=Pattern.ORDINARY)


@rule("best-branch-wins")
def best_branch_wins(case: Case) -> Iterator[Lead]:
    for choice in case.every(ast.If):
        chain = branches(choice)[:MAX_BRANCHES] if case.text(choice).startswith("if") else []
        hidden = [(early, late) for early, late in combinations(chain, 2) if _swallows(early.test, late.test)]
        yielding = [
            (early.test, _unless(early.test, [late.test for first, late in hidden if first is early]))
            for early, _ in hidden
        ]
        if hidden:
            yield case.lead(*yielding, line=hidden[0][1].lineno)


def _unless(test: ast.expr, others: list[ast.expr]) -> str:
    return ast.unparse(ast.BoolOp(ast.And(), [test, *(ast.UnaryOp(ast.Not(), other) for other in others)]))


def _swallows(early: ast.expr, late: ast.expr) -> bool:
    """The later test looks like a narrower case of the earlier, so that it can never be reached."""
    if isinstance(late, ast.BoolOp) and isinstance(late.op, ast.And):
        return ast.unparse(early) in map(ast.unparse, late.values)
    shapes = [re.sub(r"\d+(\.\d+)?|(?<=[<>])=", "", ast.unparse(test)) for test in (early, late)]
    return shapes[0] == shapes[1] and " == " not in shapes[0].replace("%  == ", "")


@rule("elif-is-always-tested")
def elif_is_always_tested(case: Case) -> Iterator[Lead]:
    for choice in case.every(ast.If):
        chain = branches(choice)
        if len(chain) > 1 and case.text(choice).startswith("if") and not isinstance(choice.body[-1], LEAVES):
            apart = [case.keyword(each, "elif", "if") for each in chain[1:] if case.text(each).startswith("elif")]
            if apart:
                yield case.lead(*apart, pattern=Pattern.ORDINARY)


@rule("after-if-means-else")
def after_if_means_else(case: Case) -> Iterator[Lead]:
    for choice in case.every(ast.If):
        if choice.orelse or isinstance(choice.body[-1], LEAVES):
            continue
        for after in following(case, choice)[:1]:
            if isinstance(after, ast.Assign | ast.AugAssign | ast.Expr) and changed(after) & changed(*choice.body):
                yield case.lead(case.before(after, "else: "), pattern=Pattern.ORDINARY)
