"""Beliefs about how the places in a sequence are numbered."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Edit, Lead, Pattern
from core.transfer.diagnosis.trees import (
    assignments,
    called,
    calls,
    method_calls,
    name_of,
    number,
    preamble,
    read,
    stored,
    wrapped,
)

FROM_ONE = preamble(
    """def _from_one(items, at):
    return at - 1 if type(items) in (list, tuple, str) and type(at) is int and at > 0 else at"""
)


def _counters_from_zero(case: Case) -> set[str]:
    names = {name for assign, name in assignments(case) if number(assign.value) == 0}
    for loop in case.every(ast.For) + case.every(ast.comprehension):
        source = loop.iter
        counts = isinstance(source, ast.Call) and called(source) in ("range", "enumerate")
        if counts and isinstance(source, ast.Call) and (len(source.args) < 2 or number(source.args[0]) == 0):
            names |= stored(loop.target)
    return names


def _runs_to_length(case: Case, lookup: ast.Subscript) -> bool:
    items = re.escape(case.text(lookup.value))
    loops = [outer for outer in case.around(lookup) if isinstance(outer, ast.For)]
    return bool(re.fullmatch(rf"len\({items}\)", case.text(lookup.slice))) or any(
        re.fullmatch(rf"range\(1, ?len\({items}\) ?\+ ?1\)", case.text(loop.iter))
        for loop in loops
        if case.text(loop.target) == case.text(lookup.slice)
    )


@rule("index-starts-at-one")
def index_starts_at_one(case: Case) -> Iterator[Lead]:
    lookups, from_zero = case.every(ast.Subscript), _counters_from_zero(case)
    # Whoever asks a sequence for item 0 knows where that sequence starts.
    known = {case.text(each.value) for each in lookups if number(each.slice) == 0 or read(each.slice) & from_zero}
    adjusted = {case.text(each.value) for each in lookups if re.fullmatch(r"\w+ - 1", ast.unparse(each.slice))}
    groups: dict[str, list[Edit]] = defaultdict(list)
    telling: dict[str, int] = {}
    for lookup in lookups:
        items = case.text(lookup.value)
        at = lookup.slice.lower if isinstance(lookup.slice, ast.Slice) else lookup.slice
        if _runs_to_length(case, lookup) and items not in adjusted and case.raised("IndexError", line=lookup.lineno):
            telling[items] = lookup.lineno
        if (
            at
            and (items not in known or items in telling)
            and (number(at) or 0) >= 0
            and items.replace(".", "").isidentifier()
        ):
            groups[items] += wrapped(case, at, f"_from_one({items}, ")
        elif at and items not in known and (name_of(at) or (number(at) or 0) > 0):
            groups[items].append(case.after(at, " - 1"))
    for call, sequence, method in method_calls(case, "pop", "insert", "index", "find"):
        if case.text(sequence) not in known and call.args:
            shifted = call if method in ("index", "find") else call.args[0]
            groups[method] += wrapped(case, shifted, "(", " + 1)" if shifted is call else " - 1)")
    for items, edits in groups.items():
        line = telling.get(items) or case.line_of(edits[0][0])
        yield case.lead(*edits, FROM_ONE, line=line, telling=items in telling)


@rule("slice-includes-stop")
def slice_includes_stop(case: Case) -> Iterator[Lead]:
    for part in case.every(ast.Slice):
        if part.upper:
            step = "-" if (number(part.step) or 0) < 0 else "+"
            last = 0 if step == "-" else -1
            further = "None" if number(part.upper) == last else f"({case.text(part.upper)}) {step} 1"
            yield case.lead((part.upper, further), pattern=Pattern.PLAIN if part.lower else Pattern.ORDINARY)


@rule("index-starts-at-minus-one")
def index_starts_at_minus_one(case: Case) -> Iterator[Lead]:
    for call in calls(case, "range"):
        if len(call.args) == 2 and number(call.args[0]) == -1 and case.every(ast.Subscript):
            stop = case.text(call.args[1])
            yield case.lead((call.args[0], "0"), (call.args[1], f"({stop}) + 1"), telling="len(" in stop)
    lookups = [each for each in case.every(ast.Subscript) if not isinstance(each.slice, ast.Slice)]
    for first in (each for each in lookups if number(each.slice) == -1):
        # Taking the wrong end is a common slip, so another position in the same sequence must be one short too.
        same = [each for each in lookups if case.text(each.value) == case.text(first.value)]
        if any(number(each.slice) != -1 for each in same):
            yield case.lead(*(case.after(each.slice, " + 1") for each in same), line=first.lineno)
