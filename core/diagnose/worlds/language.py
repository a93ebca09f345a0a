"""Python as one learner understands it. This file's text is sent to the sandbox, and only there is `answer` called.

A scenario's subclasses are sent with it, so they may use only the names that are defined or imported here.
"""

import ast
import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from copy import deepcopy  # noqa: F401 - for the subclasses
from itertools import pairwise
from types import FrameType
from typing import Any, ClassVar

FILE = "<snippet>"
MOST_LINES = 3_000
MOST_SHOWN = 12


class Unanswerable(BaseException):
    """Not an `Exception`, so that the snippet's own handler lets it through."""


class Identity(int):
    """What `id` gives: it can be compared, but it is another number on every run."""

    def __repr__(self) -> str:
        raise Unanswerable("varies")


class Numbers(Sequence[int]):
    """A range as a learner sees it. It prints as Python's own does, whatever they think is in it."""

    def __init__(self, written: range, believed: range) -> None:
        self.written, self.believed = written, believed

    def __len__(self) -> int:
        return len(self.believed)

    def __iter__(self) -> Iterator[int]:
        return iter(self.believed)

    def __getitem__(self, index: Any) -> Any:
        return self.believed[index]

    def __contains__(self, item: object) -> bool:
        return item in self.believed

    def __eq__(self, other: object) -> bool:
        return self.believed == getattr(other, "believed", None)

    def __repr__(self) -> str:
        return repr(self.written)


def listed(items: Sequence[Any], written: Callable[[Any], str] = str) -> str:
    if len(items) <= MOST_SHOWN:
        return ", ".join(map(written, items))
    return f"{listed(items[:3], written)}, …, {listed(items[-2:], written)}"


def shown(value: object) -> str:
    if isinstance(value, Numbers | range):
        return listed(value) or "nothing"
    return f"[{listed(value, repr)}]" if isinstance(value, list) and len(value) > MOST_SHOWN else repr(value)


class Language(ast.NodeTransformer):
    """Python itself. A subclass rewrites the tree or replaces a builtin, and running code knows it as `_learner`."""

    replaces: ClassVar[tuple[str, ...]] = ()
    """The builtins for which it has a method named `own_…`."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {}
        self.notes: list[str] = []
        self.picture = ""
        self.values: dict[str, list[str]] = {}
        self.story: list[str] = []
        self.looped: list[Any] = []
        self.printed: list[str] = []
        self.given: set[str] = set()
        self.lines_run = self.first_loop = 0

    def call(self, method: str, *arguments: ast.expr | str | int) -> ast.Call:
        given = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
        return ast.Call(ast.Attribute(ast.Name("_learner", ast.Load()), method, ast.Load()), given, [])

    def note(self, thought: str) -> None:
        if thought not in self.notes:
            self.notes.append(thought)

    def visit_For(self, node: ast.For) -> ast.AST:
        is_first, self.first_loop = not self.first_loop, self.first_loop or node.lineno
        self.generic_visit(node)
        node.iter = self.call("counted", node.iter) if is_first else node.iter
        return node

    def counted(self, items: Any) -> Iterator[Any]:
        for each in items:
            self.looped.append(each)
            yield each

    def turns(self) -> int:
        if not self.first_loop:
            raise Unanswerable("loopless")
        return len(self.looped)

    def alike(self, *values: Any) -> bool:
        """Asked in words, a range is the same as the list of its numbers."""
        first, second = (list(each) if isinstance(each, Numbers) else each for each in values)
        return bool(first == second)

    def variables(self) -> dict[str, Any]:
        own = {name: each for name, each in self.names.items() if not name.startswith("_")}
        return {name: each for name, each in own.items() if not callable(each) and not isinstance(each, type(sys))}

    def earliest(self, name: str) -> Any:
        if name not in self.values:
            raise Unanswerable("unnamed")
        return Shown(self.values[name][0])

    def drawing(self) -> str:
        boxes = [f"a box called {name} with {shown(each)} in it" for name, each in self.variables().items()]
        return self.picture or (f"I draw {', and '.join(boxes)}." if boxes else "")

    def _step(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        self.lines_run += 1
        if self.lines_run > MOST_LINES:
            raise Unanswerable("endless")
        return self._step

    def _spoken(self, statement: ast.stmt) -> str:
        """Empty if it is too plain to need telling."""
        if isinstance(statement, ast.For | ast.While | ast.If):
            return "the if" if isinstance(statement, ast.If) else "the loop"
        uses = any(isinstance(each, ast.Name) and each.id in self.given for each in ast.walk(statement))
        self.given |= {each.id for each in ast.walk(statement) if isinstance(each, ast.Name)}
        return ast.unparse(statement) if uses and not hasattr(statement, "body") else ""

    def _tell(self, line: str) -> None:
        now = {name: shown(each) for name, each in self.variables().items()}
        changed = {name: each for name, each in now.items() if self.values.get(name, [""])[-1] != each}
        for name, each in changed.items():
            self.values.setdefault(name, []).append(each)
        if line and changed:
            self.story.append(f"After {line}, {' and '.join(f'{name} is {each}' for name, each in changed.items())}.")
        elif line and not line.startswith(("print", "the ")):
            self.story.append(f"After {line}, nothing has changed.")

    def _run(self, source: str, told: bool) -> Any:
        """The value of its last line, if that is an expression."""
        value, tree = None, ast.parse(source)
        last = tree.body.pop() if not told and tree.body and isinstance(tree.body[-1], ast.Expr) else None
        # The tree is rewritten as a whole, so each line is told by the last of the statements that it became.
        written = {each.lineno: self._spoken(each) for each in tree.body} if told else {}
        body = ast.fix_missing_locations(self.visit(tree)).body
        for statement, following in pairwise([*body, None]):
            self._traced(compile(ast.Module([statement] if statement else [], []), FILE, "exec"))
            if told and statement and getattr(following, "lineno", 0) != statement.lineno:
                self._tell(written[statement.lineno])
        if isinstance(last, ast.Expr):
            expression = ast.fix_missing_locations(ast.Expression(self.visit(last.value)))
            value = self._traced(compile(expression, FILE, "eval"))
        return value

    def _traced(self, code: Any) -> Any:
        sys.settrace(self._step)
        try:
            return eval(code, self.names)
        finally:
            sys.settrace(None)

    def _result(self, source: str, told: bool = False) -> dict[str, Any]:
        with redirect_stdout(io.StringIO()) as screen:
            try:
                value = self._run(source, told)
                result = {"value": shown(value), "listing": isinstance(value, Numbers | range)}
            except MemoryError:
                raise Unanswerable("endless") from None
            except Exception as error:
                result = {"error": type(error).__name__}
                self.story.append(f"It stops there with this: {error}.")
        lines = [each.rstrip() or "a blank line" for each in screen.getvalue().splitlines()]
        self.printed = lines if told else self.printed
        return result | {"printed": listed(lines)}

    def answer(self, program: str, problem: str, against: str) -> str:
        own = {name: getattr(self, f"own_{name}") for name in self.replaces}
        self.names |= {
            "__name__": "__main__",
            "_learner": self,
            "_shown": shown,
            "id": lambda it: Identity(id(it)),
            **own,
        }
        try:
            results = {"program": self._result(program, told=True)}
            state = {name: shown(each) for name, each in self.variables().items()}
            for name, source in (("problem", problem), ("against", against)):
                if source and "error" not in results["program"]:
                    results[name] = self._result(source)
            told = {"notes": self.notes[:40], "story": self.story[-6:], "drawing": self.drawing(), "state": state}
            return json.dumps(results | told)
        except Unanswerable as reason:
            return json.dumps({"refused": str(reason)})


class Shown(str):
    """A value that is known only by how it looked."""

    def __repr__(self) -> str:
        return str(self)
