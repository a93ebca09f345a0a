"""Runs inside WebAssembly: a program's values and errors, as plain data."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

FILE = "<your code>"
MAX_PARTS = 20_000
MAX_DEPTH = 30


class Stopped(BaseException):
    """A limit was reached. Not an `Exception`, so that a learner's handler seldom swallows it."""


def shown(value: object, limit: int = 300) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def plain(value: Any, budget: list[int], depth: int = 0) -> Any:
    """JSON for a value made of built-in data. Anything else is `other`, which equals nothing."""
    budget[0] -= 1 + (len(value) // 10 if isinstance(value, str) else 0)
    if budget[0] < 0 or depth > MAX_DEPTH:
        raise Stopped("value too large")
    if value is None or isinstance(value, bool | float | str):
        return value
    if isinstance(value, int):
        budget[0] -= value.bit_length() // 40
        return value if value.bit_length() < 64 else {"int": hex(value)} if budget[0] > 0 else plain(0, budget)
    if isinstance(value, Fraction | Decimal):
        return float(value)
    if isinstance(value, complex):
        return {"complex": [value.real, value.imag]}
    if isinstance(value, bytes | bytearray):
        return {"bytes": plain(value.hex(), budget)}
    if isinstance(value, dict):
        return {"dict": [[plain(part, budget, depth + 1) for part in pair] for pair in dict.items(value)]}
    for kind in (list, tuple, set, frozenset):
        if isinstance(value, kind):
            return {kind.__name__: [plain(part, budget, depth + 1) for part in value]}
    return {"other": type(value).__name__}


def fault(error: BaseException) -> dict[str, Any]:
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, Stopped):
        return {"kind": error.args[0], "line": line}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": type(error).__name__, "message": error.msg, "line": error.lineno, "syntax": True}
    try:
        message = str(error)[:300]
    except Exception:
        message = ""
    kind, *bases = (each.__name__ for each in type(error).__mro__)
    return {"kind": kind, "message": message, "line": line, "bases": bases[:20]}
