"""Beliefs about where a program goes when a line fails."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from copy import copy

from core.sandbox.python import Fault
from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import called, following, loops_around, name_of, read, statement_of, stored

ERRORS = {name for name, kind in vars(builtins).items() if isinstance(kind, type) and issubclass(kind, Exception)}
LEAVING = ast.Return | ast.Raise | ast.Break | ast.Continue


def _replaced(case: Case, first: ast.stmt, last: ast.stmt, statements: Sequence[ast.stmt]) -> str:
    """The program with these statements in place of those from `first` to `last`."""
    text = "\n".join(map(ast.unparse, statements)).replace("\n", f"\n{case.indent(first)}")
    return case.edited(((case.span(first)[0], case.span(last)[1]), text))


def _guarding(attempt: ast.Try, body: Sequence[ast.stmt]) -> ast.Try:
    return ast.Try(list(body), attempt.handlers, [], [])


def _steps(block: Sequence[ast.stmt]) -> list[list[ast.stmt]]:
    """The block cut before each statement that needs nothing from the step before it."""
    steps: list[list[ast.stmt]] = []
    for statement in block:
        if steps and read(statement) & stored(*steps[-1]):
            steps[-1].append(statement)
        else:
            steps.append([statement])
    return steps


def _resuming(attempt: ast.Try, block: Sequence[ast.stmt], singly: bool) -> list[ast.stmt]:
    """The block with the handlers around each of its steps, so that a failure loses only that step."""
    made: list[ast.stmt] = []
    for step in [[each] for each in block] if singly else _steps(block):
        parts = list(map(copy, step))
        for part in parts:
            if isinstance(part, ast.For | ast.While):
                part.body = _resuming(attempt, part.body, singly)
        made.append(_guarding(attempt, parts))
    return made


def _leaves(handler: ast.ExceptHandler) -> bool:
    last = handler.body[-1]
    return isinstance(last, LEAVING) or (isinstance(last, ast.Expr) and called(last.value) in ("exit", "quit"))


def _catches(handler: ast.ExceptHandler, fault: Fault) -> bool:
    return not handler.type or bool(read(handler.type) & {fault.kind, *fault.bases, "Exception"})


@rule("try-carries-on")
def try_carries_on(case: Case) -> Iterator[Lead]:
    for attempt in case.every(ast.Try):
        body, rest = attempt.body, [*attempt.orelse, *attempt.finalbody]
        if not attempt.handlers or (len(body) == 1 and not isinstance(body[0], ast.For | ast.While)):
            continue
        meanings = [_resuming(attempt, body, singly) for singly in (False, True)]
        meanings += [[_guarding(attempt, body[:cut]), *body[cut:]] for cut in range(len(body) - 1, 0, -1)]
        for meant in meanings:
            yield Lead(attempt.lineno, _replaced(case, attempt, attempt, [*meant, *rest]))


@rule("except-covers-earlier-lines")
def except_covers_earlier_lines(case: Case) -> Iterator[Lead]:
    for attempt in case.every(ast.Try):
        lines = {fault.line for fault in case.faults if any(_catches(each, fault) for each in attempt.handlers)}
        earlier = [
            each
            for each in ast.iter_child_nodes(case.parents[attempt])
            if isinstance(each, ast.stmt) and attempt in following(case, each)
        ]
        first = next((each for each in earlier if each.lineno in lines), None)
        moved = earlier[earlier.index(first) :] if first else []
        # With another `try` in between, this one was not written for that line.
        if first and not any(isinstance(each, ast.Try) for each in moved):
            wider = ast.Try([*moved, *attempt.body], attempt.handlers, attempt.orelse, attempt.finalbody)
            yield Lead(first.lineno, _replaced(case, first, attempt, [wider]), pattern=Pattern.ODD)


@rule("except-ends-the-program")
def except_ends_the_program(case: Case) -> Iterator[Lead]:
    for attempt in case.every(ast.Try):
        rest = following(case, attempt)
        if not rest or all(map(_leaves, attempt.handlers)) or loops_around(case, attempt):
            continue
        # The usual sign is a later line that needs a name which the failing line never set.
        unset = any(
            case.raised(kind, repr(name))
            for kind in ("NameError", "UnboundLocalError")
            for name in stored(*attempt.body)
        )
        ending = ast.Try(attempt.body, attempt.handlers, [*attempt.orelse, *rest], attempt.finalbody)
        pattern = Pattern.ODD if unset else Pattern.PLAIN
        yield Lead(attempt.handlers[0].lineno, _replaced(case, attempt, rest[-1], [ending]), pattern=pattern)


@rule("naming-an-exception-raises-it")
def naming_an_exception_raises_it(case: Case) -> Iterator[Lead]:
    errors = ERRORS | {kind.name for kind in case.every(ast.ClassDef) if read(*kind.bases) & ERRORS}
    values = [each.value for each in case.every(ast.Expr)] + [each.value for each in case.every(ast.Return)]
    for value in values:
        if value and (called(value) or name_of(value)) in errors:
            yield case.lead((statement_of(case, value), f"raise {case.text(value)}"), pattern=Pattern.ODD)
