"""Beliefs about where a name has a value."""

import ast
import builtins
import re
from collections.abc import Iterator
from difflib import get_close_matches

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    called,
    callee,
    discarded,
    loops_around,
    mutations,
    name_of,
    parameters,
    reads_after,
    returns,
    scope_of,
    stored,
    uses,
)


def _missing(case: Case) -> list[ast.Name]:
    """The names that the run found to have no value."""
    if not case.raised("NameError"):
        return []
    return [use for use in uses(case.tree) if case.raised("NameError", f"'{use.id}'", use.lineno)]


def _dropped_results(case: Case, use: ast.Name) -> list[ast.Expr]:
    return [
        statement
        for statement in case.every(ast.Expr)
        if statement.lineno < use.lineno and scope_of(case, statement) is scope_of(case, use)
        if not isinstance(statement.value, ast.Constant) and called(statement.value) != "print"
        if not (inner := callee(case, statement.value)) or returns(case, inner)
    ]


@rule("result-is-stored-for-you")
def result_is_stored_for_you(case: Case) -> Iterator[Lead]:
    for use in _missing(case)[:1]:
        dropped = _dropped_results(case, use)
        if dropped and use.id not in stored(scope_of(case, use)):
            kept = [case.before(statement, f"{use.id} = ") for statement in dropped]
            yield case.lead(*kept, line=use.lineno, pattern=Pattern.ODD)
    for call in case.every(ast.Call):
        inner = callee(case, call)
        if inner and called(call) and discarded(case, call) and returns(case, inner):
            for given, parameter in zip(map(name_of, call.args), parameters(inner), strict=False):
                if given and parameter not in stored(inner) and reads_after(case, call, given):
                    yield case.lead(case.before(call, f"{given} = "))


@rule("locals-visible-outside")
def locals_visible_outside(case: Case) -> Iterator[Lead]:
    for use in _missing(case)[:1]:
        for owner in case.every(ast.FunctionDef):
            if isinstance(case.parents[owner], ast.ClassDef) or owner is scope_of(case, use):
                continue
            if use.id in stored(owner) | set(parameters(owner)):
                shared = f"globals()['{use.id}'] = {use.id}" if use.id in parameters(owner) else f"global {use.id}"
                handed = [] if returns(case, owner) else [case.below(owner.body[-1], f"return {use.id}")]
                yield case.lead(case.above(owner.body[0], shared), *handed, line=use.lineno, telling=True)
    for function in case.every(ast.FunctionDef) if case.gave_none else ():
        if not returns(case, function) and not function.name.startswith("__"):
            stores = sorted(uses(*function.body, context=ast.Store), key=lambda name: -name.lineno)
            # A loop's own variable, or a collection that is only being filled, is no sign of a stored answer.
            passing = stored(*(loop.target for loop in case.every(ast.For))) | dict(mutations(function)).keys()
            latest = {name.id: name for name in reversed(stores) if name.id not in passing}
            for name in sorted(latest.values(), key=lambda name: -name.lineno)[:3]:
                handing = case.edited(case.below(function.body[-1], f"return {name.id}"))
                yield Lead(name.lineno, handing, pattern=Pattern.ORDINARY)


@rule("assignment-reaches-outer-variable")
def assignment_reaches_outer_variable(case: Case) -> Iterator[Lead]:
    for name in uses(case.tree, context=ast.Store):
        function = scope_of(case, name)
        if not isinstance(function, ast.FunctionDef) or name.id in parameters(function):
            continue
        outer = scope_of(case, function)
        if name.id in stored(*(each for each in outer.body if isinstance(each, ast.Assign))):
            declared = case.above(function.body[0], f"{'global' if outer is case.tree else 'nonlocal'} {name.id}")
            telling = case.raised("UnboundLocalError", f"'{name.id}'", name.lineno)
            yield case.lead(declared, line=name.lineno, telling=telling)


@rule("variables-start-at-zero")
def variables_start_at_zero(case: Case) -> Iterator[Lead]:
    for update in case.every(ast.AugAssign) + case.every(ast.Assign):
        if not case.raised("UnboundLocalError", line=update.lineno):
            continue
        name = name_of(update.target if isinstance(update, ast.AugAssign) else update.targets[0])
        starts = [
            each for each in uses(case.tree, context=ast.Store) if each.id == name and each.lineno < update.lineno
        ]
        around = loops_around(case, update)
        if around and not starts and case.raised("UnboundLocalError", f"'{name}'", update.lineno):
            for empty in ("0", "''", "[]", "()"):
                yield case.lead(case.above(around[-1], f"{name} = {empty}"), line=update.lineno, pattern=Pattern.ODD)
    # A collection that is filled and never made. A name that resembles a known one is more likely misspelt.
    for use in _missing(case):
        known = stored(case.tree) | {each.arg for each in case.every(ast.arg)}
        around = loops_around(case, use)
        if around and use.id in dict(mutations(around[-1])) and not get_close_matches(use.id, known):
            for empty in ("[]", "{}", "set()"):
                yield case.lead(case.above(around[-1], f"{use.id} = {empty}"), line=use.lineno)


@rule("words-need-no-quotes")
def words_need_no_quotes(case: Case) -> Iterator[Lead]:
    if not (missing := _missing(case)):
        return
    known = stored(case.tree) | {each.arg for each in case.every(ast.arg)} | set(case.functions) | set(dir(builtins))
    known |= {kind.name for kind in case.every(ast.ClassDef)}
    words = [
        use
        for use in uses(case.tree)
        if use.id not in known and not isinstance(case.parents[use], ast.Call | ast.Attribute)
    ]
    # Any word in quotes is true and unequal to everything else, so the problem has to use this very word.
    wanted = " ".join([case.problem.solution, *(f"{test.call} {test.expected}" for test in case.problem.tests)])
    if missing[0] in words and re.search(rf"""['"]{missing[0].id}['"]""", wanted):
        yield case.lead(*((word, repr(word.id)) for word in words), line=missing[0].lineno)
