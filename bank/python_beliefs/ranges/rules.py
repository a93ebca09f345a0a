"""Beliefs about which numbers a range holds."""

import ast
import re
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import calls, number, read, stored


@rule("range-includes-stop")
def range_includes_stop(case: Case) -> Iterator[Lead]:
    for call in calls(case, "range"):
        # Stopping one short in order to look one ahead shows that the learner knows where a range ends.
        ahead = any(
            ast.unparse(each.slice).endswith("+ 1") and not isinstance(each.slice, ast.Slice)
            for each in ast.walk(case.parents[call])
            if isinstance(each, ast.Subscript)
        )
        if call.args and not (ahead and re.search(r"len\(\w+\) - 1\)$", ast.unparse(call))):
            stop = call.args[min(1, len(call.args) - 1)]
            downwards = len(call.args) == 3 and case.text(call.args[2]).startswith("-")
            yield case.lead((stop, f"({case.text(stop)}) {'-' if downwards else '+'} 1"), pattern=Pattern.ORDINARY)


@rule("range-starts-at-one")
def range_starts_at_one(case: Case) -> Iterator[Lead]:
    for call in calls(case, "range"):
        if len(call.args) != 1:
            continue
        loop = case.parents[call]
        counter = stored(loop.target) if isinstance(loop, ast.For | ast.comprehension) else set()
        places = {ast.unparse(each.slice) for each in case.every(ast.Subscript) if read(each.slice) & counter}
        shifted = bool(places) and all(place.endswith("- 1") for place in places)
        # With nothing to show where the count was thought to start, the stop value is the simpler explanation.
        pattern = Pattern.PLAIN if places else Pattern.ORDINARY
        odd = shifted or case.raised("ZeroDivisionError")
        yield case.lead((call.args[0], f"1, ({case.text(call.args[0])}) + 1"), pattern=Pattern.ODD if odd else pattern)


@rule("range-finds-its-direction")
def range_finds_its_direction(case: Case) -> Iterator[Lead]:
    for call in calls(case, "range"):
        if len(call.args) < 2 or number(call.args[0]) in (0, 1):
            continue
        if len(call.args) == 2:
            yield case.lead(case.after(call.args[1], ", -1"), pattern=Pattern.ORDINARY)
        elif (number(call.args[2]) or 0) > 0:
            yield case.lead(case.before(call.args[2], "-"), pattern=Pattern.ORDINARY)
