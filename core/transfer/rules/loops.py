"""Beliefs about what carries over from one turn of a loop to the next."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import (
    Loop,
    branches,
    called,
    changed,
    following,
    loops,
    loops_around,
    name_of,
    read,
    reads_after,
    stored,
    uses,
)


@rule("accumulator-reset-in-loop")
def accumulator_reset_in_loop(case: Case) -> Iterator[Lead]:
    for assign in case.every(ast.Assign):
        names, around = stored(assign), loops_around(case, assign)
        if not (around and names & changed(*following(case, assign))) or read(assign.value) & changed(around[0]):
            continue
        wanted_later = any(reads_after(case, around[0], name) for name in names)
        for loop in around:
            moved = (assign, "pass"), case.above(loop, case.text(assign))
            yield case.lead(*moved, pattern=Pattern.ODD if wanted_later else Pattern.PLAIN)


def _hasty_returns(loop: Loop) -> list[ast.Return]:
    """The returns that, between them, leave no way to a second turn."""
    last = loop.body[-1]
    if isinstance(last, ast.Return):
        return [last]
    if isinstance(last, ast.If) and (otherwise := branches(last)[-1].orelse):
        ends = [otherwise[-1], *(branch.body[-1] for branch in branches(last))]
        backs = [end for end in ends if isinstance(end, ast.Return)]
        return backs if len(backs) > 1 else []
    return []


@rule("return-in-loop-continues")
def return_in_loop_continues(case: Case) -> Iterator[Lead]:
    for loop in loops(case):
        for back in _hasty_returns(loop)[:2]:
            for outer in (loop, *loops_around(case, loop)):
                moved = case.edited((back, "pass"), case.below(outer, case.text(back)))
                yield Lead(back.lineno, moved, pattern=Pattern.ODD)
            if following(case, loop):
                yield Lead(back.lineno, case.edited((back, "pass")), pattern=Pattern.ODD)


def _stores_to(loop: ast.For, name: str) -> list[ast.stmt]:
    inside = (node for statement in loop.body for node in ast.walk(statement))
    return [node for node in inside if isinstance(node, ast.Assign | ast.AugAssign) and name in stored(node)]


@rule("loop-variable-writes-back")
def loop_variable_writes_back(case: Case) -> Iterator[Lead]:
    for loop in case.every(ast.For):
        source, target = loop.iter, loop.target
        if isinstance(target, ast.Tuple) and len(target.elts) == 2 and isinstance(source, ast.Call):
            if called(source) == "enumerate" and source.args:
                source = source.args[0]
            elif isinstance(source.func, ast.Attribute):
                source = source.func.value
            key, name, heading = case.text(target.elts[0]), name_of(target.elts[1]), []
        else:
            key, name = f"_at{loop.lineno}", name_of(target)
            heading = [(target, f"{key}, {name}"), (source, f"enumerate({case.text(source)})")]
        stores = _stores_to(loop, name)
        if stores and isinstance(source, ast.Name | ast.Attribute | ast.Subscript):
            written = [case.after(store, f"; {case.text(source)}[{key}] = {name}") for store in stores]
            wasted = all(use.lineno <= stores[-1].lineno for use in uses(*loop.body) if use.id == name)
            telling = wasted and bool(reads_after(case, loop, name_of(source))) and not reads_after(case, loop, name)
            yield case.lead(*written, *heading, telling=telling)
