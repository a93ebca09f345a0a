"""Beliefs about when two names share one object, and which operations make a new one."""

import ast
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    IN_PLACE,
    arguments,
    discarded,
    loops_around,
    method_calls,
    mutations,
    name_of,
    parameters,
    reads_after,
    root,
    scope_of,
    wrapped,
)

COPY = "__import__('copy').deepcopy("


@rule("in-place-method-returns")
def in_place_method_returns(case: Case) -> Iterator[Lead]:
    for call, items, method in method_calls(case, *IN_PLACE):
        if not discarded(case, call) and not isinstance(case.parents[call], ast.ListComp | ast.BoolOp):
            giving = f"(lambda _items: _items.{method}({arguments(case, call)}) or _items)"
            # A method that the value does not have is another mistake.
            telling = not case.raised("AttributeError", line=call.lineno) or case.gave_none
            for given in (case.text(items), f"{COPY}{case.text(items)})"):
                yield case.lead((call, f"{giving}({given})"), telling=telling)


@rule("assignment-copies")
def assignment_copies(case: Case) -> Iterator[Lead]:
    mutated = {scope: list(mutations(scope)) for scope in (*case.every(ast.FunctionDef), case.tree)}
    for assign in case.every(ast.Assign):
        scope, source = scope_of(case, assign), name_of(root(assign.value))
        alias = name_of(root(assign.targets[0]))
        changes = [(name, at) for name, at in mutated[scope] if at not in assign.targets]
        changes += [(name_of(each.target), each) for each in case.every(ast.AugAssign) if scope_of(case, each) is scope]
        changes = [(name, at) for name, at in changes if name in (alias, source)]
        if len(assign.targets) > 1 and isinstance(assign.value, ast.List | ast.Dict | ast.Call):
            apart = "; ".join(f"{case.text(target)} = {case.text(assign.value)}" for target in assign.targets)
            yield case.lead((assign, apart), pattern=Pattern.ODD)
        elif isinstance(assign.value, ast.Name | ast.Attribute | ast.Subscript) and (changes or alias == "self"):
            both_used = any(
                at.lineno > assign.lineno and reads_after(case, at, source if name == alias else alias)
                for name, at in changes
                if not isinstance(at, ast.AugAssign)
            )
            telling = both_used and bool(name_of(assign.value) and name_of(assign.targets[0]))
            yield case.lead(*wrapped(case, assign.value, COPY), telling=telling)
    for call, _, _ in method_calls(case, "append"):
        kept = name_of(call.args[0]) if call.args else ""
        if kept and any(name == kept for loop in loops_around(case, call) for name, _ in mutations(loop)):
            yield case.lead(*wrapped(case, call.args[0], COPY))


@rule("parameter-is-a-copy")
def parameter_is_a_copy(case: Case) -> Iterator[Lead]:
    for function in case.functions.values():
        extended = [(name_of(each.target), each) for each in ast.walk(function) if isinstance(each, ast.AugAssign)]
        for name, at in [*mutations(function), *extended]:
            if name in parameters(function) and name != "self":
                copied = case.above(function.body[0], f"{name} = {COPY}{name})")
                yield case.lead(copied, line=at.lineno, pattern=Pattern.ORDINARY)


@rule("repeated-rows-are-separate")
def repeated_rows_are_separate(case: Case) -> Iterator[Lead]:
    for product in case.every(ast.BinOp):
        match product:
            case ast.BinOp(ast.List([row]), ast.Mult(), times) if not isinstance(row, ast.Constant):
                rows = f"[{COPY}{case.text(row)}) for _row in range({case.text(times)})]"
                nested = any(isinstance(part, ast.List | ast.Dict) for part in ast.walk(row))
                yield case.lead((product, rows), telling=nested and any(mutations(scope_of(case, product))))
