"""Beliefs about which branches of a choice run."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import branches, changed, following, read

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
