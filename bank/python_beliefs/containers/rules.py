"""Beliefs about what lists, dictionaries and sets can do."""

import ast
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    assignments,
    called,
    calls,
    loops_around,
    method_calls,
    mutations,
    name_of,
    number,
    parameters,
    scope_of,
    statement_of,
    wrapped,
)

EMPTY = {"append": "[]", "extend": "[]", "add": "set()"}


@rule("missing-key-starts-at-zero")
def missing_key_starts_at_zero(case: Case) -> Iterator[Lead]:
    for lookup in case.every(ast.Subscript) if case.raised("KeyError") else ():
        parent, statement = case.parents[lookup], statement_of(case, lookup)
        table, key = case.text(lookup.value), case.text(lookup.slice)
        # Looking up None is a guard that failed, not a key that was expected to have a value.
        here = case.raised("KeyError", line=lookup.lineno) and not case.raised("KeyError", "None", lookup.lineno)
        if isinstance(parent, ast.AugAssign) and parent.target is lookup:
            empty = f"type({case.text(parent.value)})()"
            yield case.lead(case.before(parent, f"{table}.setdefault({key}, {empty}); "), telling=here)
        elif isinstance(parent, ast.Attribute) and parent.attr in EMPTY:
            yield case.lead((lookup, f"{table}.setdefault({key}, {EMPTY[parent.attr]})"), telling=here)
        elif isinstance(lookup.ctx, ast.Load):
            updates = isinstance(statement, ast.Assign) and case.text(statement.targets[0]) == case.text(lookup)
            other = (parent.right if parent.left is lookup else parent.left) if isinstance(parent, ast.BinOp) else None
            empty = f"type({case.text(other)})()" if other and updates else "0"
            if here or updates:
                yield case.lead((lookup, f"{table}.get({key}, {empty})"), telling=here and updates)


def _holds_an_item(case: Case, name: str) -> bool:
    """The name comes from among a collection's values, or is looked for among them."""
    looped = any(name_of(loop.target) == name and called(loop.iter) != "range" for loop in case.every(ast.For))
    picked = any(target == name and called(assign.value) in ("min", "max") for assign, target in assignments(case))
    sought = any(name_of(each.left) == name and isinstance(each.ops[0], ast.In) for each in case.every(ast.Compare))
    return looped or picked or sought


@rule("pop-takes-a-value")
def pop_takes_a_value(case: Case) -> Iterator[Lead]:
    for call, items, _ in method_calls(case, "pop"):
        if len(call.args) == 1 and number(call.args[0]) not in (0, -1):
            given = call.args[0]
            an_item = _holds_an_item(case, name_of(given) or "?") or called(given) in ("min", "max")
            an_item = an_item or isinstance(given, ast.Subscript)
            refused = case.raised("IndexError", "pop", call.lineno) or case.raised("TypeError", "integer", call.lineno)
            removal = f"(lambda _item: {case.text(items)}.remove(_item) or _item)({case.text(given)})"
            yield case.lead(
                (call, removal), telling=an_item and refused, pattern=Pattern.ODD if an_item else Pattern.PLAIN
            )


@rule("remove-takes-a-position")
def remove_takes_a_position(case: Case) -> Iterator[Lead]:
    for call, items, _ in method_calls(case, "remove"):
        if (
            call.args
            and not _holds_an_item(case, name_of(call.args[0]))
            and not isinstance(call.args[0], ast.Subscript)
        ):
            pattern = Pattern.ODD if case.raised("ValueError", "remove", call.lineno) else Pattern.PLAIN
            yield case.lead((call.func, f"{case.text(items)}.pop"), pattern=pattern)


def _bracketed(case: Case, item: ast.expr) -> bool:
    """A lone value that has round brackets of its own, which group nothing."""
    start, end = case.span(item)
    lone = isinstance(item, ast.Name | ast.Subscript | ast.Constant)
    operand = isinstance(case.parents[item], ast.BinOp | ast.AugAssign)
    return lone and operand and case.code[start - 1 : start] + case.code[end : end + 1] == "()"


@rule("brackets-make-a-tuple")
def brackets_make_a_tuple(case: Case) -> Iterator[Lead]:
    operands = [each.value for each in case.every(ast.AugAssign)]
    operands += [side for each in case.every(ast.BinOp) for side in (each.left, each.right)]
    for item in operands if case.raised("TypeError") else ():
        if _bracketed(case, item):
            yield case.lead(case.after(item, ","), telling=case.raised("TypeError", "tuple", item.lineno))


@rule("plus-adds-one-item")
def plus_adds_one_item(case: Case) -> Iterator[Lead]:
    added = [each.value for each in case.every(ast.AugAssign) if isinstance(each.op, ast.Add)]
    added += [each.right for each in case.every(ast.BinOp) if isinstance(each.op, ast.Add)]
    added += [call.args[0] for call, _, _ in method_calls(case, "extend") if call.args]
    sayings = (
        "'int' object is not iterable",
        "'float' object is not iterable",
        "concatenate list",
        "concatenate tuple",
    )
    starts_a_list = any(isinstance(assign.value, ast.List | ast.Tuple) for assign, _ in assignments(case))
    for item in (each for each in added if not _bracketed(case, each)):
        refused = any(case.raised("TypeError", saying, item.lineno) for saying in sayings)
        mixed = case.raised("TypeError", '(not "list")') or case.raised("TypeError", '(not "tuple")')
        if isinstance(item, ast.Name | ast.Subscript) and (refused or starts_a_list):
            for brackets in (("[", "]"), ("(", ",)")):
                yield case.lead(*wrapped(case, item, *brackets), telling=refused and not mixed)


@rule("append-adds-each-item")
def append_adds_each_item(case: Case) -> Iterator[Lead]:
    for call, items, _ in method_calls(case, "append"):
        yield case.lead((call.func, f"{case.text(items)}.extend"), pattern=Pattern.ORDINARY)


@rule("lists-grow-on-assignment")
def lists_grow_on_assignment(case: Case) -> Iterator[Lead]:
    empty = {name for assign, name in assignments(case) if ast.unparse(assign.value) in ("[]", "list()")}
    for assign in case.every(ast.Assign):
        place = assign.targets[0]
        if isinstance(place, ast.Subscript) and case.raised("IndexError", "assignment index", assign.lineno):
            grown = f"{case.text(place.value)}.append({case.text(assign.value)})"
            yield case.lead((assign, grown), telling=name_of(place.value) in empty)


@rule("sets-keep-order")
def sets_keep_order(case: Case) -> Iterator[Lead]:
    for call in calls(case, "set"):
        if call.args:
            yield case.lead((call.func, "({}).fromkeys"))


@rule("tuples-change-in-place")
def tuples_change_in_place(case: Case) -> Iterator[Lead]:
    for name, place in mutations(case.tree) if case.faults else ():
        refusals = (("TypeError", "'tuple' object does"), ("AttributeError", "'tuple' object has no attribute"))
        if name and any(case.raised(*refusal, place.lineno) for refusal in refusals):
            statement = statement_of(case, place)
            if isinstance(statement, ast.Assign | ast.AugAssign | ast.Delete | ast.Expr):
                thawed = case.before(statement, f"{name} = list({name}); ")
                frozen = case.after(statement, f"; {name} = tuple({name})")
                yield case.lead(thawed, frozen, telling=isinstance(place, ast.Subscript), pattern=Pattern.ODD)


@rule("dictionary-loop-gives-pairs")
def dictionary_loop_gives_pairs(case: Case) -> Iterator[Lead]:
    headings: list[ast.For | ast.comprehension] = [*case.every(ast.For), *case.every(ast.comprehension)]
    for loop in headings:
        if isinstance(loop.target, ast.Tuple) and isinstance(loop.iter, ast.Name | ast.Attribute):
            yield case.lead(case.after(loop.iter, ".items()"))


@rule("dictionary-loop-gives-values")
def dictionary_loop_gives_values(case: Case) -> Iterator[Lead]:
    if not any("{" in text for text in (case.masked, *(test.call for test in case.problem.tests))):
        return
    headings: list[ast.For | ast.comprehension] = [*case.every(ast.For), *case.every(ast.comprehension)]
    lookups = {(name_of(each.value), name_of(each.slice)) for each in case.every(ast.Subscript)}
    # Looking the loop's variable up in the dictionary shows that the learner knows it for a key.
    tables = [
        loop.iter
        for loop in headings
        if name_of(loop.target) and (name_of(loop.iter), name_of(loop.target)) not in lookups
    ]
    tables += [call.args[0] for call in calls(case, "sum", "max", "min", "sorted", "list") if len(call.args) == 1]
    for table in tables:
        if isinstance(table, ast.Name | ast.Attribute):
            yield case.lead(case.after(table, ".values()"))


@rule("iterator-is-a-list")
def iterator_is_a_list(case: Case) -> Iterator[Lead]:
    for call in calls(case, "map", "filter", "zip", "reversed", "enumerate"):
        parent = case.parents[call]
        consumed = isinstance(parent, ast.For | ast.comprehension | ast.Expr) or called(parent) in ("list", "tuple")
        if not consumed and called(call) not in case.functions:
            refused = case.raised("TypeError", f"{called(call)}'") or case.raised("TypeError", "reverseiterator'")
            yield case.lead(*wrapped(case, call, "list("), pattern=Pattern.ODD if refused else Pattern.PLAIN)
            if called(call) == "reversed" and len(call.args) == 1:
                yield case.lead((call, f"({case.text(call.args[0])})[::-1]"))


@rule("arithmetic-reaches-each-item")
def arithmetic_reaches_each_item(case: Case) -> Iterator[Lead]:
    for step in case.every(ast.BinOp):
        given = name_of(step.left) in parameters(scope_of(case, step))
        whole = isinstance(case.parents[step], ast.Return | ast.Assign)
        if given and whole and not loops_around(case, step) and isinstance(step.right, ast.Constant | ast.Name):
            each = ast.unparse(ast.BinOp(ast.Name("_item"), step.op, step.right))
            items = case.text(step.left)
            # Adding a name is far more often an attempt to put one item on the end.
            if number(step.right) is not None or not isinstance(step.op, ast.Add):
                yield case.lead((step, f"type({items})([{each} for _item in {items}])"), pattern=Pattern.ORDINARY)
