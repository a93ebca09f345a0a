"""A failing program under examination: its tree, what it did, and small edits to its text."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from core.sandbox.python import Fault
from core.transfer.grading import Verdict
from core.transfer.problems import Problem
from core.transfer.syntax import parse

Located = ast.expr | ast.stmt
Node = TypeVar("Node", bound=ast.AST)


@dataclass(frozen=True)
class Lead:
    """A place where a belief may be at work."""

    line: int
    rewrite: str | None = None
    """The program as the belief's holder meant it. It is run, and never shown."""
    telling: bool = False
    """The pattern, with what the run did, is evidence even if the rewrite fixes nothing."""


@dataclass(frozen=True)
class Case:
    problem: Problem
    code: str
    verdict: Verdict

    @cached_property
    def tree(self) -> ast.Module:
        """Empty if the program does not parse."""
        return parse(self.code) or ast.Module([], [])

    @cached_property
    def lines(self) -> list[str]:
        return self.code.split("\n")

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    @cached_property
    def faults(self) -> list[Fault]:
        outcomes = [self.verdict.loading, *(result.outcome for result in self.verdict.results)]
        return [outcome.fault for outcome in outcomes if outcome and outcome.fault]

    @cached_property
    def _by_kind(self) -> dict[type, list[ast.AST]]:
        found = defaultdict(list)
        for node in self.parents:
            found[type(node)].append(node)
        return found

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

    def _span(self, node: Located) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:
            # The tree counts columns in bytes.
            return self._starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode(errors="ignore"))

        return offset(node.lineno, node.col_offset), offset(node.end_lineno or 0, node.end_col_offset or 0)

    def text(self, node: Located) -> str:
        start, end = self._span(node)
        return self.code[start:end]

    def edited(self, *edits: tuple[Located, str]) -> str:
        """The program with each node's text replaced. Of two edits that overlap, the earlier is kept."""
        pieces, done = [], 0
        for (start, end), text in sorted((self._span(node), text) for node, text in edits):
            if start >= done:
                pieces += [self.code[done:start], text]
                done = end
        return "".join([*pieces, self.code[done:]])

    def with_lines(self, first: int, last: int, lines: list[str]) -> str:
        """The program with lines `first` to `last`, counted from 1, replaced."""
        return "\n".join([*self.lines[: first - 1], *lines, *self.lines[last:]])

    def indent(self, node: Located) -> str:
        line = self.lines[node.lineno - 1]
        return line[: len(line) - len(line.lstrip())]
