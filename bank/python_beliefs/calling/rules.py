"""Beliefs about how a function is called, and what a call does to the values that it is given."""

import ast
import builtins
import re
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Edit, Lead, Pattern
from core.transfer.diagnosis.trees import (
    arguments,
    called,
    callee,
    calls,
    discarded,
    name_of,
    parameters,
    read,
    reads_after,
    returns,
    scope_of,
    stored,
    uses,
)

METHODS = {name for kind in (list, str, dict, set) for name in dir(kind) if not name.startswith("_")}
FUNCTIONS = {name for name, value in vars(builtins).items() if callable(value) and name.islower()}


def _closing(text: str, opening: int) -> int | None:
    depth = 0
    for at in range(opening, len(text)):
        depth += {"[": 1, "]": -1}.get(text[at], 0)
        if not depth:
            return at
    return None


@rule("square-brackets-call")
def square_brackets_call(case: Case) -> Iterator[Lead]:
    if not (case.verdict.unreadable or case.raised("TypeError") or case.raised("AttributeError")):
        return
    text = case.masked
    variables = set(re.findall(r"\b(\w+) *=(?!=)", text)) | set(re.findall(r"\bfor (\w+)", text))
    variables |= {name for listed in re.findall(r"def \w+\((.*)\)", text) for name in re.findall(r"\w+", listed)}
    counters = re.findall(r"\bfor (\w+) in range\b", text)
    own = set(re.findall(r"\b(?:def|class|import) +(\w+)", text))
    edits: list[Edit] = []
    for match in re.finditer(r"(\.?)\b(\w+)\[", text):
        function = match[2] in (METHODS | own if match[1] else (FUNCTIONS | own) - variables)
        hint = re.search(r"(->|\w:) *$", text[: match.start()][-9:])
        # A counter has no length, so in `len[i]` it is the name that is wrong, and not the brackets.
        misnamed = any(text.startswith(f"len[{each}]", match.start()) for each in counters)
        if function and not (hint or misnamed) and (end := _closing(text, match.end() - 1)):
            edits += [((match.end() - 1, match.end()), "("), ((end, end + 1), ")")]
    if edits:
        lines = {case.line_of(place) for place, _ in edits}
        blamed = next((fault.line for fault in case.faults if fault.line in lines), None)
        yield case.lead(*edits, line=blamed or 0, telling=bool(blamed))


@rule("name-alone-calls")
def name_alone_calls(case: Case) -> Iterator[Lead]:
    variables = stored(case.tree) | {each.arg for each in case.every(ast.arg)}
    fields = {each.attr for each in case.every(ast.Attribute) if isinstance(each.ctx, ast.Store)}
    mentions: list[ast.expr] = [use for use in uses(case.tree) if use.id in case.functions.keys() - variables]
    mentions += [each for each in case.every(ast.Attribute) if each.attr in (METHODS | set(case.functions)) - fields]
    for mention in mentions:
        if not isinstance(case.parents[mention], ast.Call | ast.keyword | ast.Subscript | ast.FunctionDef):
            yield case.lead(case.after(mention, "()"), pattern=Pattern.ODD)
            if function := case.functions.get(name_of(mention)):
                given = ", ".join(parameters(function))
                yield Lead(mention.lineno, case.edited(case.after(mention, f"({given})")), pattern=Pattern.ODD)


def _read_before(function: ast.AST, statement: ast.stmt) -> set[str]:
    return {use.id for use in uses(function) if use.lineno < statement.lineno}


@rule("parameters-need-values")
def parameters_need_values(case: Case) -> Iterator[Lead]:
    for assign in case.every(ast.Assign):
        function = scope_of(case, assign)
        names = stored(assign) & set(parameters(function))
        asks = "input" in read(assign.value)
        if names and (
            asks or (assign in function.body and not read(assign.value) and not _read_before(function, assign) & names)
        ):
            yield case.lead((assign, "pass"), telling=asks, pattern=Pattern.ODD)
        elif asks and (unused := [name for name in parameters(function) if name not in read(function)]):
            earlier = [call for call in calls(case, "input") if function.body[0].lineno <= call.lineno < assign.lineno]
            yield case.lead((assign.value, unused[len(earlier) % len(unused)]), telling=True)


def _kept(case: Case, *functions: str) -> Iterator[Lead]:
    """A built-in's result is thrown away, and what it was given is used afterwards."""
    for call in calls(case, *functions):
        if discarded(case, call) and call.args and isinstance(call.args[0], ast.Name | ast.Attribute | ast.Subscript):
            given = case.text(call.args[0])
            result = f"list({case.text(call)})" if called(call) == "reversed" else case.text(call)
            if relied_on := bool(reads_after(case, call, given)) or not name_of(call.args[0]):
                yield case.lead((call, f"{given} = {result}"), telling=relied_on)


@rule("sorted-in-place")
def sorted_in_place(case: Case) -> Iterator[Lead]:
    return _kept(case, "sorted", "reversed")


@rule("conversion-in-place")
def conversion_in_place(case: Case) -> Iterator[Lead]:
    return _kept(case, "int", "float", "str", "bool", "list", "tuple", "set", "abs", "round")


@rule("parameter-is-callers-variable")
def parameter_is_callers_variable(case: Case) -> Iterator[Lead]:
    for call in case.every(ast.Call):
        if not ((inner := callee(case, call)) and discarded(case, call) and called(call)):
            continue
        for given, parameter in zip(call.args, parameters(inner), strict=False):
            if not (name_of(given) and reads_after(case, call, name_of(given))):
                continue
            keep = case.before(call, f"{name_of(given)} = ")
            if parameter not in stored(inner):
                continue
            if returns(case, inner):
                yield case.lead(keep)
            else:
                yield case.lead(keep, case.below(inner.body[-1], f"return {parameter}"), pattern=Pattern.ODD)


@rule("default-is-fresh")
def default_is_fresh(case: Case) -> Iterator[Lead]:
    for function in case.every(ast.FunctionDef):
        for name, default in zip(reversed(parameters(function)), reversed(function.args.defaults), strict=False):
            if isinstance(default, ast.List | ast.Dict | ast.Set | ast.Call):
                fresh = case.above(function.body[0], f"if {name} is None: {name} = {case.text(default)}")
                yield case.lead((default, "None"), fresh, pattern=Pattern.ODD)


@rule("chain-runs-backwards")
def chain_runs_backwards(case: Case) -> Iterator[Lead]:
    for call in case.every(ast.Call):
        match call.func:
            case ast.Attribute(ast.Call(ast.Attribute(start, first)) as inner, second) if first != second:
                swapped = f"({case.text(start)}).{second}({arguments(case, call)}).{first}({arguments(case, inner)})"
                yield case.lead((call, swapped))


@rule("functions-are-methods")
def functions_are_methods(case: Case) -> Iterator[Lead]:
    for call in case.every(ast.Call) if case.faults else ():
        match call:
            case ast.Call(ast.Attribute(owner, name)) if name in FUNCTIONS:
                if case.raised("AttributeError", f"attribute '{name}'", call.lineno):
                    plain = f"{name}({case.text(owner)}, {arguments(case, call)})"
                    yield case.lead((call, plain), pattern=Pattern.ODD)
            case ast.Call(ast.Name(name), [owner, *rest]) if name in METHODS:
                if case.raised("NameError", f"'{name}'", call.lineno):
                    dotted = f"({case.text(owner)}).{name}({', '.join(map(case.text, rest))})"
                    yield case.lead((call, dotted), pattern=Pattern.ODD)


@rule("round-brackets-index")
def round_brackets_index(case: Case) -> Iterator[Lead]:
    refusals = [f"'{kind}' object is not callable" for kind in ("list", "tuple", "str", "dict")]
    if not any(case.raised("TypeError", refusal) for refusal in refusals):
        return
    variables = (stored(case.tree) | {each.arg for each in case.every(ast.arg)}) - FUNCTIONS
    for call in calls(case, *variables):
        if len(call.args) == 1:
            yield case.lead((call, f"{called(call)}[{case.text(call.args[0])}]"), pattern=Pattern.ODD)


@rule("name-has-two-meanings")
def name_has_two_meanings(case: Case) -> Iterator[Lead]:
    if not (case.raised("TypeError", "not callable") or case.raised("UnboundLocalError")):
        return
    variables = stored(case.tree) | {each.arg for each in case.every(ast.arg)}
    for call in calls(case, *(variables & FUNCTIONS)):
        if any(fault.line == call.lineno for fault in case.faults):
            yield case.lead((call.func, f"__import__('builtins').{called(call)}"), pattern=Pattern.ODD)
