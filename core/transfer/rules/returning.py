"""Beliefs about how a value gets out of a function."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import callee, calls, discarded, is_last, loops_around, returns, scope_of, statement_of


@rule("print-is-return")
def print_is_return(case: Case) -> Iterator[Lead]:
    printed = any(result.outcome and result.outcome.output for result in case.verdict.results)
    for call in reversed(calls(case, "print")):
        function, statement = scope_of(case, call), statement_of(case, call)
        if not (call.args and isinstance(function, ast.FunctionDef) and isinstance(statement, ast.Expr | ast.Return)):
            continue
        only_way_out = isinstance(statement, ast.Return) or not returns(case, function)
        telling = printed and only_way_out and (case.gave_none or bool(loops_around(case, call)))
        parts = [case.text(part) for part in call.args]
        listed = ", ".join(parts)
        for value in [listed] if len(parts) == 1 else [f"' '.join(map(str, [{listed}]))", listed, parts[-1]]:
            yield case.lead((statement, f"return ({value})"), telling=telling)


@rule("return-propagates")
def return_propagates(case: Case) -> Iterator[Lead]:
    for call in case.every(ast.Call):
        inner, statement = callee(case, call), statement_of(case, call)
        if inner and discarded(case, call) and returns(case, inner) and scope_of(case, call) is not case.tree:
            telling = case.gave_none and is_last(case, statement)
            yield case.lead(case.before(call, "return "), telling=telling, pattern=Pattern.ODD)
            for found in ("_found is not None", "_found") if loops_around(case, call) or not telling else ():
                passed_on = f"_found = {case.text(call)}\n{case.indent(call)}if {found}: return _found"
                yield Lead(call.lineno, case.edited((call, passed_on)), telling)
