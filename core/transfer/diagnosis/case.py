"""A failing program under examination: its tree, what it did, and small edits to its text."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import TypeVar

from core.sandbox.python import Fault
from core.transfer.problems.grading import Verdict
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import QUOTED, parse

Located = ast.expr | ast.stmt
Node = TypeVar("Node", bound=ast.AST)
Span = tuple[int, int]
Edit = tuple[Located | Span, str]


class Pattern(IntEnum):
    """How much a pattern says before anything is run."""

    ORDINARY = 0
    """Most correct programs have it, so it loses every tie."""
    PLAIN = 1
    ODD = 2
    """Few correct programs have it, so a rewrite that fixes only some tests is not luck."""


@dataclass(frozen=True)
class Lead:
    """A place where a belief may be at work."""

    line: int
    rewrite: str | None = None
    """The program as the belief's holder meant it. It is run, and never shown."""
    telling: bool = False
    """The pattern, with what the run did, is evidence even if the rewrite fixes nothing."""
    pattern: Pattern = Pattern.PLAIN
    edits: tuple[Edit, ...] = ()
    """What made the rewrite, kept so that several leads can be followed at once."""


@dataclass(frozen=True)
class Case:
    problem: Problem
    code: str
    verdict: Verdict
    classmates: Callable[[], Sequence[str]] = tuple
    """Other people's programs that pass. They are looked for only if they are needed."""

    @cached_property
    def tree(self) -> ast.Module:
        """Empty if the program does not parse."""
        return parse(self.code) or ast.Module([], [])

    @cached_property
    def lines(self) -> list[str]:
        return self.code.split("\n")

    @cached_property
    def masked(self) -> str:
        """The text with its comments and the insides of its strings blanked, and every offset kept."""
        return QUOTED.sub(lambda match: re.sub(r".", " " if match[0][0] == "#" else '"', match[0]), self.code)

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    @cached_property
    def faults(self) -> list[Fault]:
        outcomes = [self.verdict.loading, *(result.outcome for result in self.verdict.results if not result.passed)]
        return [each.fault for each in outcomes if each and each.fault] + [each.fault for each in self.verdict.skipped]

    @cached_property
    def gave_none(self) -> bool:
        """A failing test got None, or tripped over it."""
        failures = (result.outcome for result in self.verdict.results if not result.passed)
        return any(outcome and "None" in outcome.shown for outcome in failures) or any(
            "NoneType" in fault.message for fault in self.faults
        )

    @cached_property
    def functions(self) -> dict[str, ast.FunctionDef]:
        return {function.name: function for function in self.every(ast.FunctionDef)}

    @cached_property
    def _by_kind(self) -> dict[type, list[ast.AST]]:
        found = defaultdict(list)
        for node in self.parents:
            found[type(node)].append(node)
        return {kind: sorted(nodes, key=lambda node: getattr(node, "lineno", 0)) for kind, nodes in found.items()}

    def every(self, kind: type[Node]) -> list[Node]:
        return self._by_kind.get(kind, [])  # type: ignore[return-value]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """From the node's parent outwards."""
        while node in self.parents:
            node = self.parents[node]
            yield node

    def raised(self, kind: str, saying: str = "", line: int | None = None) -> bool:
        return any(
            fault.kind == kind and saying in fault.message and line in (None, fault.line) for fault in self.faults
        )

    @cached_property
    def _starts(self) -> list[int]:
        starts = [0]
        for line in self.lines:
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def offset(self, line: int, column: int = 0) -> int:
        # The tree counts columns in bytes.
        return self._starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode(errors="ignore"))

    def span(self, place: Located | Span) -> Span:
        if isinstance(place, tuple):
            return place
        return self.offset(place.lineno, place.col_offset), self.offset(
            place.end_lineno or 0, place.end_col_offset or 0
        )

    def line_of(self, place: Located | Span) -> int:
        return self.code.count("\n", 0, place[0]) + 1 if isinstance(place, tuple) else place.lineno

    def text(self, node: Located) -> str:
        start, end = self.span(node)
        return self.code[start:end]

    def edited(self, *edits: Edit) -> str:
        """The program with each place's text replaced. Of two edits that overlap, the earlier is kept."""
        pieces, done = [], 0
        for (start, end), text in sorted(dict.fromkeys((self.span(at), new) for at, new in edits), key=lambda e: e[0]):
            if start >= done:
                pieces += [self.code[done:start], text]
                done = end
        return "".join([*pieces, self.code[done:]])

    def lead(self, *edits: Edit, line: int = 0, telling: bool = False, pattern: Pattern = Pattern.PLAIN) -> Lead:
        """Unless told otherwise, it points at the first edit."""
        return Lead(line or self.line_of(edits[0][0]), self.edited(*edits), telling, pattern, edits)

    def before(self, node: Located, text: str) -> Edit:
        start = self.span(node)[0]
        return (start, start), text

    def after(self, node: Located, text: str) -> Edit:
        end = self.span(node)[1]
        return (end, end), text

    def above(self, statement: ast.stmt, text: str) -> Edit:
        return self.before(statement, f"{text}\n{self.indent(statement)}")

    def below(self, statement: ast.stmt, text: str) -> Edit:
        return self.after(statement, f"\n{self.indent(statement)}{text}")

    def keyword(self, statement: ast.stmt, old: str, new: str) -> Edit:
        start = self.span(statement)[0]
        return (start, start + len(old)), new

    def with_lines(self, first: int, last: int, lines: list[str]) -> str:
        """The program with lines `first` to `last`, counted from 1, replaced."""
        return "\n".join([*self.lines[: first - 1], *lines, *self.lines[last:]])

    def indent(self, node: Located) -> str:
        line = self.lines[node.lineno - 1]
        return line[: len(line) - len(line.lstrip())]
