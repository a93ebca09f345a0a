"""Comparing what a program returned with the literal that a test expects."""

import ast
import cmath
from collections.abc import Iterable, Iterator
from functools import lru_cache
from statistics import median_high
from typing import Any

from core.syntax import parse_or_raise

RELATIVE = 1e-9
NOISE = 1e-12


class _Spelled(ast.NodeTransformer):
    """Values that Python prints, or that people write, and that `literal_eval` does not know."""

    def visit(self, node: ast.AST) -> Any:
        match node:
            case (
                ast.Name(id="inf" | "nan" as word)
                | ast.Attribute(value=ast.Name(id="math"), attr="inf" | "nan" as word)
                | ast.Call(func=ast.Name(id="float"), args=[ast.Constant(value=str(word))])
            ):
                return ast.Constant(float(word))
            case ast.Call(func=ast.Name(id="frozenset"), args=[] | [_] as given):
                return ast.Constant(frozenset(*(ast.literal_eval(self.visit(each)) for each in given)))  # type: ignore[arg-type]
        return self.generic_visit(node)


@lru_cache(maxsize=4096)
def literal(text: str) -> Any:
    try:
        [statement] = parse_or_raise(text.strip()).body
        return ast.literal_eval(_Spelled().visit(statement.value if isinstance(statement, ast.Expr) else statement))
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
            case "complex":
                return complex(*parts)
            case "bytes":
                return bytes.fromhex(parts)
            case "dict":
                return {rebuilt(key): rebuilt(value) for key, value in parts}
            case "list" | "tuple" | "set" | "frozenset":
                return {"list": list, "tuple": tuple, "set": set, "frozenset": frozenset}[kind](map(rebuilt, parts))
    except (TypeError, ValueError, OverflowError):
        pass
    return object()


def _sizes(values: Iterable[Any]) -> Iterator[float]:
    for value in values:
        if isinstance(value, list | tuple | dict):
            yield from _sizes(value.values() if isinstance(value, dict) else value)
        elif isinstance(value, float | complex) and value and not cmath.isnan(value):
            yield max(abs(value.real), abs(value.imag))


def noise_among(expected: Iterable[Any]) -> float:
    """What rounding leaves of a result that should be 0. It shrinks with a problem's usual result, if that is small."""
    return NOISE * min(1.0, median_high(list(_sizes(expected)) or [1.0]))


def same(expected: Any, actual: Any, noise: float) -> bool:
    """Python's own equality, with a tolerance wherever a float is expected."""
    if isinstance(expected, float | complex) and isinstance(actual, int | float | complex):
        try:
            both_nan = cmath.isnan(expected) and cmath.isnan(actual)
            return both_nan or cmath.isclose(expected, actual, rel_tol=RELATIVE, abs_tol=noise)
        except OverflowError:
            return False
    if type(expected) is type(actual) and isinstance(expected, list | tuple):
        return len(expected) == len(actual) and all(same(a, b, noise) for a, b in zip(expected, actual, strict=True))
    if isinstance(expected, dict) and isinstance(actual, dict):
        return expected.keys() == actual.keys() and all(same(expected[key], actual[key], noise) for key in expected)
    return bool(expected == actual)


def printed_lines(text: str) -> list[str]:
    """Spaces at the ends of lines, and blank lines at the end, cannot be seen, so they do not count."""
    return [line.rstrip() for line in text.rstrip().splitlines()]
