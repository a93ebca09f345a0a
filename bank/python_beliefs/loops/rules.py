"""Beliefs about what carries over from one turn of a loop to the next."""

import ast
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    Loop,
    branches,
    called,
    changed,
    following,
    loops,
    loops_around,
    mutations,
    name_of,
    parameters,
    read,
    reads_after,
    scope_of,
    stored,
    uses,
)


def _builds_on(statements: list[ast.stmt], names: set[str]) -> bool:
    """Whether the statements make one of the names' next value from its last."""
    parts = [node for statement in statements for node in ast.walk(statement)]
    return bool(names & dict(mutations(*statements)).keys()) or any(
        (isinstance(node, ast.AugAssign) and names & stored(node))
        or (isinstance(node, ast.Assign | ast.If) and names & stored(node) & read(node))
        for node in parts
    )


@rule("accumulator-reset-in-loop")
def accumulator_reset_in_loop(case: Case) -> Iterator[Lead]:
    for assign in case.every(ast.Assign):
        names, around, rest = stored(assign), loops_around(case, assign), following(case, assign)
        if not (around and names & changed(*rest)) or read(assign.value) & changed(around[0]):
            continue
        running = _builds_on(rest, names)
        if running or isinstance(assign.value, ast.Constant):
            wanted_later = running and any(reads_after(case, around[0], name) for name in names)
            for loop in around:
                moved = (assign, "pass"), case.above(loop, case.text(assign))
                yield case.lead(*moved, pattern=Pattern.ODD if wanted_later else Pattern.PLAIN)


def _hasty_returns(loop: Loop) -> list[ast.Return]:
    """The returns that, between them, leave no way to a second turn."""
    ends = [loop.body[-1]]
    if isinstance(ends[0], ast.If) and (otherwise := branches(ends[0])[-1].orelse):
        ends = [otherwise[-1], *(branch.body[-1] for branch in branches(ends[0]))]
    backs = [end for end in ends if isinstance(end, ast.Return)]
    goes_on = any(isinstance(node, ast.Continue) for node in ast.walk(loop))
    return backs if backs == ends and not goes_on else []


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


@rule("loop-variable-is-private")
def loop_variable_is_private(case: Case) -> Iterator[Lead]:
    for loop in case.every(ast.For):
        name, scope = name_of(loop.target), scope_of(case, loop)
        earlier = [use.id for use in uses(scope, context=ast.Store) if use.lineno < loop.lineno]
        if name in (*earlier, *parameters(scope)) and reads_after(case, loop, name):
            inside = [use for use in uses(loop.target, *loop.body, context=ast.expr_context) if use.id == name]
            yield case.lead(*((use, f"_own_{name}") for use in inside), line=loop.lineno)


@rule("flag-remembers-every-turn")
def flag_remembers_every_turn(case: Case) -> Iterator[Lead]:
    for choice in case.every(ast.If):
        match choice.body, choice.orelse, loops_around(case, choice):
            case [ast.Assign([ast.Name(flag)]) as one], [ast.Assign([ast.Name(same)]) as other], [loop, *_]:
                if flag == same and {case.text(one.value), case.text(other.value)} == {"True", "False"}:
                    for undoing in (other, one):
                        yield case.lead((undoing, "pass"), case.above(loop, case.text(undoing)))
