"""Reading someone's text as a Python syntax tree, without running it."""

import ast
import threading
import warnings

# Python 3.11's parser keeps its depth count in shared state, and warning filters are shared too.
_parsing = threading.Lock()


def parse_or_raise(code: str) -> ast.Module:
    """Raises only `SyntaxError`."""
    with _parsing, warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except (ValueError, RecursionError, MemoryError):
            raise SyntaxError("this is too deeply nested, or holds a character that is not text") from None
