"""Comparing what a program returned with the literal that a test expects."""

import ast
import math
from functools import lru_cache
from typing import Any


@lru_cache(maxsize=4096)
def literal(text: str) -> Any:
    try:
        return ast.literal_eval(text.strip())
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise ValueError(f"{text[:40]} is not a Python literal (text needs its own quotes, as in \"'abc'\")") from None


def rebuilt(data: Any) -> Any:
    """The value that the sandbox described. Something that is not built-in data comes back equal to nothing."""
    if not isinstance(data, dict):
        return data
    try:
        [(kind, parts)] = data.items()
        match kind:
            case "int":
                return int(parts, 16)
            case "dict":
                return {rebuilt(key): rebuilt(value) for key, value in parts}
            case "list" | "tuple" | "set":
                return {"list": list, "tuple": tuple, "set": set}[kind](map(rebuilt, parts))
    except (TypeError, ValueError):
        pass
    return object()


def same(expected: Any, actual: Any) -> bool:
    """Python's own equality, with a tolerance wherever a float is expected."""
    if isinstance(expected, float) and isinstance(actual, int | float):
        return abs(actual) < 1e308 and math.isclose(expected, actual, rel_tol=1e-9, abs_tol=1e-9)
    if type(expected) is type(actual) and isinstance(expected, list | tuple):
        return len(expected) == len(actual) and all(map(same, expected, actual))
    if isinstance(expected, dict) and isinstance(actual, dict):
        return expected.keys() == actual.keys() and all(same(value, actual[key]) for key, value in expected.items())
    return bool(expected == actual)
