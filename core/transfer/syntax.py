"""Reading a learner's text as a syntax tree, without running it."""

import ast
import threading
import warnings

from core.values import within_limit

MAX_CODE = 10_000

# Python 3.11's parser keeps its depth count in shared state, and warning filters are shared too.
_parsing = threading.Lock()


def tidy(code: str) -> str:
    """The same program, whichever system's editor saved it."""
    return within_limit(code, MAX_CODE, "A program").removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse(code: str) -> ast.Module | None:
    with _parsing, warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def defined_names(code: str) -> list[str]:
    """The functions and classes at the top level."""
    tree = parse(code)
    return [node.name for node in (tree.body if tree else []) if isinstance(node, ast.FunctionDef | ast.ClassDef)]
