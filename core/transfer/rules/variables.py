"""Beliefs about what assignment does."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import (
    assignments,
    changed,
    following,
    read,
    reads_after,
    scope_of,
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
