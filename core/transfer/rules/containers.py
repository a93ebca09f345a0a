"""Beliefs about what lists, dictionaries and sets can do."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import assignments, called, calls, method_calls, name_of, number, statement_of, wrapped

EMPTY = {"append": "[]", "extend": "[]", "add": "set()"}


@rule("missing-key-starts-at-zero")
def missing_key_starts_at_zero(case: Case) -> Iterator[Lead]:
    for lookup in case.every(ast.Subscript) if case.raised("KeyError") else ():
        parent, statement = case.parents[lookup], statement_of(case, lookup)
        table, key = case.text(lookup.value), case.text(lookup.slice)
        here = case.raised("KeyError", line=lookup.lineno)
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
    for item in added:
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
