"""A probe's formulas: arithmetic over the controls and over measurements of the screen."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from core.create.compiler.screen import GEOMETRY, Screen
from core.create.compiler.subset import parsed
from core.create.manipulative import Failure

NOISE = 1e-6
Reading = Callable[[Screen, Mapping[str, float]], float]

FUNCTIONS: dict[str, Callable[..., float]] = {
    "abs": abs,
    "min": min,
    "max": max,
    "sqrt": math.sqrt,
    "round": lambda x, places=0: round(x, max(0, min(9, int(places)))),
    "floor": lambda x: math.floor(x + 1e-9),
    "ceil": lambda x: math.ceil(x - 1e-9),
    "gcd": lambda a, b: math.gcd(round(a), round(b)),
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
}
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.Eq: lambda a, b: abs(a - b) <= NOISE,
    ast.NotEq: lambda a, b: abs(a - b) > NOISE,
    ast.Lt: lambda a, b: a < b - NOISE,
    ast.LtE: lambda a, b: a <= b + NOISE,
    ast.Gt: lambda a, b: a > b + NOISE,
    ast.GtE: lambda a, b: a >= b - NOISE,
}


def _apply(function: Callable[..., float], *nodes: ast.expr) -> Reading:
    parts = [_reading(node) for node in nodes]
    return lambda screen, controls: function(*[part(screen, controls) for part in parts])


def _reading(node: ast.expr) -> Reading:
    match node:
        case ast.Constant(value=int() | float() as number) if abs(number) < 1e15:
            return lambda screen, controls: float(number)
        case ast.Name(id=name):
            return lambda screen, controls: controls[name]
        case ast.Call(func=ast.Name(id=measure), args=[ast.Constant(value=str(name))]) if measure in (
            "shown",
            *GEOMETRY,
        ):
            take = getattr(Screen, measure)
            return lambda screen, controls: take(screen, name)
        case ast.Call(func=ast.Name(id=name), args=given, keywords=[]) if name in FUNCTIONS:
            return _apply(FUNCTIONS[name], *given)
        case ast.BinOp(left=left, op=sign, right=right) | ast.Compare(left=left, ops=[sign], comparators=[right]) if (
            type(sign) in OPERATORS
        ):
            return _apply(OPERATORS[type(sign)], left, right)
        case ast.Compare(left=left, ops=[_, _, *_] as signs, comparators=rest):
            pairs = zip([left, *rest], signs, rest, strict=False)
            return _reading(ast.BoolOp(ast.And(), [ast.Compare(a, [sign], [b]) for a, sign, b in pairs]))
        case ast.UnaryOp(op=ast.USub() | ast.Not() as prefix, operand=inner):
            return _apply(operator.neg if isinstance(prefix, ast.USub) else operator.not_, inner)
        case ast.BoolOp(op=joint, values=nodes):
            combine, parts = all if isinstance(joint, ast.And) else any, [_reading(each) for each in nodes]
            return lambda screen, controls: combine(part(screen, controls) for part in parts)
        case ast.IfExp(test=test, body=body, orelse=other):
            condition, yes, no = map(_reading, (test, body, other))
            return lambda screen, controls: (yes if condition(screen, controls) else no)(screen, controls)
    raise Failure(f"A probe cannot use {ast.unparse(node)[:60]}.")


@lru_cache(maxsize=4096)
def reading(formula: str) -> Reading:
    match parsed(formula.strip(), f"The formula {formula}").body:
        case [ast.Expr(value=node)]:
            return _reading(node)
    raise Failure(f"{formula} must be one expression.")
