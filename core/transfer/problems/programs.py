"""A learner's program as text and as a tree."""

import ast
from graphlib import CycleError, TopologicalSorter

from core.syntax import parse_or_raise
from core.values import storable, within_limit

MAX_CODE = 10_000


def tidy(code: str) -> str:
    """The same program, whichever system's editor saved it."""
    return (
        storable(within_limit(code, MAX_CODE, "A program"))
        .removeprefix("\ufeff")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
    )


def parse(code: str) -> ast.Module | None:
    try:
        return parse_or_raise(code)
    except SyntaxError:
        return None


def recurses_without_loops(code: str) -> bool:
    nodes = list(ast.walk(parse(code) or ast.Pass()))
    calls = {
        function.name: {each.id for each in ast.walk(function) if isinstance(each, ast.Name)}
        for function in nodes
        if isinstance(function, ast.FunctionDef)
    }
    try:
        TopologicalSorter(calls).prepare()
    except CycleError:
        return not any(isinstance(node, ast.For | ast.While) for node in nodes)
    return False


def defined_names(code: str) -> list[str]:
    """The functions and classes at the top level."""
    tree = parse(code)
    return [node.name for node in (tree.body if tree else []) if isinstance(node, ast.FunctionDef | ast.ClassDef)]
