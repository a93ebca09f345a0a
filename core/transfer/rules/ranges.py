"""Beliefs about which numbers a range holds."""

from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import calls


@rule("range-includes-stop")
def range_includes_stop(case: Case) -> Iterator[Lead]:
    for call in calls(case, "range"):
        if call.args:
            stop = call.args[min(1, len(call.args) - 1)]
            downwards = len(call.args) == 3 and case.text(call.args[2]).startswith("-")
            yield case.lead((stop, f"({case.text(stop)}) {'-' if downwards else '+'} 1"), pattern=Pattern.ORDINARY)
