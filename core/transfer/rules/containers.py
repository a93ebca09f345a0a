"""Beliefs about what lists, dictionaries and sets can do."""

import ast
from collections.abc import Iterator

from core.transfer.case import Case, Lead
from core.transfer.rules import rule
from core.transfer.rules.trees import statement_of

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
