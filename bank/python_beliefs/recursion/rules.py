"""Beliefs about what makes a recursion end."""

import ast
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    Loop,
    callee,
    changed,
    discarded,
    name_of,
    parameters,
    read,
    returns,
    scope_of,
    stored,
)


def _recursive_calls(case: Case) -> Iterator[tuple[ast.Call, ast.FunctionDef]]:
    for call in case.every(ast.Call):
        if (function := callee(case, call)) and function is scope_of(case, call):
            yield call, function


@rule("recursion-moves-by-itself")
def recursion_moves_by_itself(case: Case) -> Iterator[Lead]:
    endless = case.raised("RecursionError")
    for call, function in _recursive_calls(case):
        names = parameters(function)[isinstance(call.func, ast.Attribute) :]
        same = [given for given, name in zip(call.args, names, strict=False) if name_of(given) == name]
        still = [given for given in same if name_of(given) not in changed(function)] or same
        telling = endless and bool(same) and len(same) == len(call.args)
        for step in (" - 1", "[1:]", " + 1", " // 10"):
            for given in still:
                moved = case.edited(case.after(given, step))
                yield Lead(call.lineno, moved, telling, Pattern.ODD if endless else Pattern.ORDINARY)


@rule("recursion-stops-by-itself")
def recursion_stops_by_itself(case: Case) -> Iterator[Lead]:
    ran_on = case.raised("RecursionError") or case.raised("IndexError")
    for call, function in _recursive_calls(case):
        decides = any(isinstance(node, ast.If | ast.IfExp | ast.BoolOp | ast.Try | Loop) for node in ast.walk(function))
        names = parameters(function)[isinstance(call.func, ast.Attribute) :]
        moving = [name for given, name in zip(call.args, names, strict=False) if name_of(given) != name]
        if moving and not decides:
            for value in (moving[0], "1", "0"):
                stopped = case.edited(case.above(function.body[0], f"if not {moving[0]}: return {value}"))
                yield Lead(call.lineno, stopped, telling=ran_on)


@rule("recursive-calls-share-variables")
def recursive_calls_share_variables(case: Case) -> Iterator[Lead]:
    for call, function in _recursive_calls(case):
        if not discarded(case, call):
            continue
        handed_back = {name_of(back.value) for back in returns(case, function)} - {"", *parameters(function)}
        for name in sorted((handed_back & stored(function)) - read(call)):
            yield case.lead(case.before(call, f"{name} += "), pattern=Pattern.ODD)
