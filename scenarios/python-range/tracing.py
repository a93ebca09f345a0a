"""Tracing a few lines of Python by hand, with a learner's own idea of `range`. Nothing typed is ever executed."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

MAX_STEPS = 5_000
MAX_LENGTH = 5_000
MAX_NUMBER = 10**18

OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {each.__name__: each for each in (list, tuple, len, sum, max, min, sorted)}
FUNCTIONS["reversed"] = lambda items: list(reversed(items))


class TooHard(Exception):
    """Valid Python, perhaps, but beyond what is traced here."""


class Numbers:
    """A range as a learner sees it. It prints as Python's own does, whatever the learner thinks is in it."""

    def __init__(self, real: range, believed: range) -> None:
        self.real, self.believed = real, believed

    def __len__(self) -> int:
        return len(self.believed)

    def __getitem__(self, index: int) -> int:
        return self.believed[index]

    def __contains__(self, item: object) -> bool:
        return isinstance(item, int | float) and item == int(item) and int(item) in self.believed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Numbers) and self.believed == other.believed

    def __repr__(self) -> str:
        return repr(self.real)


class Trace:
    def __init__(self, believed: Callable[[Sequence[int]], range]) -> None:
        self.believed = believed
        self.names: dict[str, Any] = {}
        self.printed: list[str] = []
        self.endings: list[str] = []
        self.calls: list[tuple[int, ...]] = []
        self.steps = 0

    @property
    def lines(self) -> list[str]:
        """What is on the screen, where `end=` may have run several prints together."""
        screen = "".join(text + end for text, end in zip(self.printed, self.endings, strict=True))
        return [line.rstrip() or "a blank line" for line in screen.splitlines()]

    def run(self, line: str) -> Any:
        """One statement, whose loop and `if` headings may all be on the one line."""
        headings = []
        while heading := re.match(r"((?:for|if) .+?:) (?=\S)", line):
            headings.append(heading[1])
            line = line[heading.end() :]
        source = "\n".join(" " * depth + part for depth, part in enumerate([*headings, line]))
        return self._statement(ast.parse(source).body[0])

    def _statement(self, node: ast.stmt) -> Any:
        match node:
            case ast.Expr(value):
                return self._value(value)
            case ast.Assign([ast.Name(name)], value):
                self.names[name] = self._value(value)
            case ast.AugAssign(ast.Name(name) as target, sign, value):
                self.names[name] = self._operate(sign, self._value(target), self._value(value))
            case ast.For(ast.Name(name), items, [body]):
                for each in self._value(items):
                    self.names[name] = each
                    self._statement(body)
            case ast.If(test, [body]):
                if self._value(test):
                    self._statement(body)
            case _:
                raise TooHard
        return None

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooHard

    def _operate(self, sign: ast.AST, a: Any, b: Any) -> Any:
        numbers = [abs(each) for each in (a, b) if isinstance(each, int | float)]
        repeats = isinstance(sign, ast.Mult) and len(numbers) == 1 and numbers[0] > 100
        formats = isinstance(sign, ast.Mod) and isinstance(a, str)
        if (
            type(sign) not in OPERATORS
            or repeats
            or formats
            or (isinstance(sign, ast.Pow) and max(numbers or [0]) > 100)
        ):
            raise TooHard
        self._spend(len(b) // 10 if isinstance(b, list | tuple) else 0)
        result = OPERATORS[type(sign)](a, b)
        if isinstance(result, str | list | tuple):
            self._flat(result)
        elif abs(result) > MAX_NUMBER:
            raise TooHard
        return result

    def _flat(self, items: Any) -> Any:
        """Lists of lists are refused, because they can grow without using up steps."""
        self._spend(len(items) // 10)
        if len(items) > MAX_LENGTH or any(isinstance(each, list | tuple) for each in items):
            raise TooHard
        return items

    def _call(self, name: str, arguments: list[Any]) -> Any:
        if name == "print":
            self.printed.append(" ".join(map(str, arguments)))
            return self._spend(len(self.printed[-1]) // 10)
        if name == "range":
            real = range(*arguments)
            self.calls.append(tuple(arguments))
            return Numbers(real, self.believed(arguments))
        if name not in FUNCTIONS:
            raise TooHard
        for each in arguments if name != "len" else ():
            if isinstance(each, Numbers | list | tuple):
                self._flat(each)
        return FUNCTIONS[name](*arguments)

    def _value(self, node: ast.expr) -> Any:
        self._spend(1)
        match node:
            case ast.Constant(int() | float() | str() as constant):
                return constant
            case ast.Name(name) if name in self.names:
                return self.names[name]
            case ast.List(items):
                return self._flat([self._value(each) for each in items])
            case ast.UnaryOp(ast.USub(), operand):
                return -self._value(operand)
            case ast.BinOp(a, sign, b) | ast.Compare(a, [sign], [b]):
                return self._operate(sign, self._value(a), self._value(b))
            case ast.Subscript(items, index):
                return self._value(items)[self._value(index)]
            case ast.Call(ast.Name(name), arguments, keywords) if all(each.arg == "end" for each in keywords):
                result = self._call(name, [self._value(each) for each in arguments])
                if name == "print":
                    self.endings.append(str(self._value(keywords[0].value)) if keywords else "\n")
                return result
            case ast.Call(ast.Attribute(ast.Name() as items, "append"), [item], []):
                return self._value(items).append(*self._flat([self._value(item)]))
            case ast.ListComp(item, [ast.comprehension(ast.Name(name), items, tests)]):
                made = []
                for each in self._value(items):
                    self.names[name] = each
                    if all(self._value(test) for test in tests):
                        made.append(self._value(item))
                return self._flat(made)
        raise TooHard
