"""A learner's program as text and as a tree."""

import ast

from core.syntax import parse_or_raise
from core.values import one_newline, storable, within_limit

MAX_CODE = 50_000


def tidy(code: str) -> str:
    """The same program, whichever system's editor saved it."""
    return storable(within_limit(one_newline(code.removeprefix("\ufeff")), MAX_CODE, "A program"))


def parse(code: str) -> ast.Module | None:
    try:
        return parse_or_raise(code)
    except SyntaxError:
        return None


def defined_names(code: str) -> list[str]:
    """The functions and classes at the top level."""
    tree = parse(code)
    return [node.name for node in (tree.body if tree else []) if isinstance(node, ast.FunctionDef | ast.ClassDef)]
