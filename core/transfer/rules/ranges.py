"""Beliefs about which numbers a range holds."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead
from core.transfer.rules import rule


@rule("range-includes-stop")
def range_includes_stop(case: Case) -> Iterator[Lead]:
    for call in case.every(ast.Call):
        if isinstance(call.func, ast.Name) and call.func.id == "range" and call.args:
            stop = call.args[min(1, len(call.args) - 1)]
            downwards = len(call.args) == 3 and case.text(call.args[2]).startswith("-")
            yield Lead(call.lineno, case.edited((stop, f"({case.text(stop)}) {'-' if downwards else '+'} 1")))
