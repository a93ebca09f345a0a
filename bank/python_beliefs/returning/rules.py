"""Beliefs about how a value gets out of a function."""

import ast
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    called,
    callee,
    calls,
    changed,
    discarded,
    following,
    is_last,
    loops_around,
    returns,
    scope_of,
    statement_of,
)


@rule("print-is-return")
def print_is_return(case: Case) -> Iterator[Lead]:
    printed = any(result.outcome and result.outcome.output for result in case.verdict.results)
    for call in reversed(calls(case, "print")):
        function, statement = scope_of(case, call), statement_of(case, call)
        if not (call.args and isinstance(function, ast.FunctionDef) and isinstance(statement, ast.Expr | ast.Return)):
            continue
        only_way_out = isinstance(statement, ast.Return) or not returns(case, function)
        telling = printed and only_way_out and case.gave_none
        parts = [case.text(part) for part in call.args]
        listed = ", ".join(parts)
        for value in [listed] if len(parts) == 1 else [f"' '.join(map(str, [{listed}]))", listed, parts[-1]]:
            yield case.lead((statement, f"return ({value})"), telling=telling)


@rule("return-propagates")
def return_propagates(case: Case) -> Iterator[Lead]:
    for call in case.every(ast.Call):
        inner, statement = callee(case, call), statement_of(case, call)
        if (
            not (inner and isinstance(statement, ast.Expr) and returns(case, inner))
            or scope_of(case, call) is case.tree
        ):
            continue
        telling = case.gave_none and is_last(case, statement)
        if discarded(case, call) or isinstance(statement.value, ast.BinOp | ast.BoolOp):
            yield case.lead(case.before(statement, "return "), telling=telling, pattern=Pattern.ODD)
        if discarded(case, call):
            for found in ("_found is not None", "_found") if loops_around(case, call) or not telling else ():
                passed_on = f"_found = {case.text(call)}\n{case.indent(call)}if {found}: return _found"
                yield Lead(call.lineno, case.edited((call, passed_on)), telling)


def _does_something(statement: ast.stmt) -> bool:
    idle = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return not idle and not isinstance(statement, ast.Pass | ast.Break | ast.Continue | ast.Return | ast.FunctionDef)


@rule("code-after-return-runs")
def code_after_return_runs(case: Case) -> Iterator[Lead]:
    for back in case.every(ast.Return):
        dead, text = following(case, back), case.text(back)
        values = [each.value for each in (back, *dead) if isinstance(each, ast.Return) and each.value]
        if len(values) > 1:
            yield Lead(back.lineno, case.edited((back, f"return {', '.join(map(case.text, values))}")))
        if any(map(_does_something, dead)):
            places = [dead[-1], *loops_around(case, back)[-1:]]
            rewrites = [case.edited((back, "pass"), case.below(place, text)) for place in places]
            if isinstance(dead[0], ast.If):
                rewrites.append(case.edited(case.before(back, f"if {case.text(dead[0].test)}: ")))
            yield from (Lead(back.lineno, rewrite, telling=True) for rewrite in rewrites)


@rule("last-value-is-returned")
def last_value_is_returned(case: Case) -> Iterator[Lead]:
    for statement in case.every(ast.Expr) if case.gave_none else ():
        value = statement.value
        a_note = isinstance(value, ast.Constant) and isinstance(value.value, str) and "\n" in value.value
        own = callee(case, value) or called(value) == "print" or changed(value)
        if is_last(case, statement) and not (own or a_note):
            yield case.lead(case.before(statement, "return "), pattern=Pattern.ODD)
