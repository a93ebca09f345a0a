"""Beliefs about what assignment does."""

import ast
import re
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    assignments,
    changed,
    following,
    parameters,
    read,
    reads_after,
    scope_of,
    stored,
    uses,
)


@rule("variable-remembers-formula")
def variable_remembers_formula(case: Case) -> Iterator[Lead]:
    for assign, name in assignments(case):
        sources = read(assign.value)
        if not sources or name in sources or not sources & changed(*following(case, assign)):
            continue
        stores = [use.lineno for use in uses(scope_of(case, assign), context=ast.Store) if use.id == name]
        until = min((line for line in stores if line > assign.lineno), default=len(case.lines))
        formula = f"({case.text(assign.value)})"
        later = [(use, formula) for use in reads_after(case, assign, name) if use.lineno <= until]
        if later:
            too_soon = any(case.raised(kind, "", assign.lineno) for kind in ("NameError", "UnboundLocalError"))
            kept = "pass" if too_soon else case.text(assign)
            yield case.lead((assign, kept), *later, pattern=Pattern.ODD if too_soon else Pattern.ORDINARY)


@rule("assignments-happen-together")
def assignments_happen_together(case: Case) -> Iterator[Lead]:
    for first in case.every(ast.Assign):
        for second in following(case, first)[:1]:
            if not isinstance(second, ast.Assign):
                continue
            one, other = ast.unparse(first.targets[0]), ast.unparse(second.targets[0])
            values = ast.unparse(first.value), ast.unparse(second.value)
            if one != other and _mentions(second.value, one) and _mentions(first.value, other):
                together = f"{one}, {other} = ({values[0]}), ({values[1]})"
                yield case.lead((second, together), (first, "pass"), telling=values == (other, one))


def _mentions(value: ast.expr, place: str) -> bool:
    return any(ast.unparse(part) == place for part in ast.walk(value) if isinstance(part, ast.expr))


@rule("calculating-updates-variable")
def calculating_updates_variable(case: Case) -> Iterator[Lead]:
    for statement in case.every(ast.Expr):
        value = statement.value
        source = (
            value.left if isinstance(value, ast.BinOp) else value.value if isinstance(value, ast.Subscript) else None
        )
        if isinstance(value, ast.Subscript) and not isinstance(value.slice, ast.Slice):
            continue
        if isinstance(source, ast.Name | ast.Attribute | ast.Subscript):
            yield case.lead(case.before(statement, f"{case.text(source)} = "), pattern=Pattern.ODD)


@rule("quotes-keep-the-variable")
def quotes_keep_the_variable(case: Case) -> Iterator[Lead]:
    for text in case.every(ast.Constant):
        if isinstance(text.value, str) and not isinstance(case.parents[text], ast.JoinedStr | ast.Expr):
            scope = scope_of(case, text)
            names = stored(scope) | set(parameters(scope))
            if text.value in names:
                yield case.lead((text, text.value))
            elif names & set(re.findall(r"\{(\w+)", text.value)) and not isinstance(case.parents[text], ast.Attribute):
                yield case.lead(case.before(text, "f"), pattern=Pattern.ODD)
