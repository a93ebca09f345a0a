"""Small repairs to a line that Python could not read."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from core.transfer.diagnosis.case import Case, Lead
from core.transfer.problems.programs import parse

MAX_CHARACTERS = 200_000
# What a line that does not parse may have, and what was meant.
TYPING: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    ("[“”]", '"'),
    ("[‘’]", "'"),
    (r"\belse ?if\b|\belsif\b|\belse(?= .*:)", "elif"),
    (r"\belse .*:", "else:"),
    ("=<", "<="),
    ("=>", ">="),
    ("=!|<>", "!="),
    ("&&", " and "),
    (r"\|\|", " or "),
    ("!(?!=)", " not "),
    (r"\+\+", " += 1"),
    ("--", " -= 1"),
    (r"(?<=\d)(?=[a-z])", "*"),
    (r"^\s*[A-Z]\w*", lambda match: match[0].lower()),
    (";? *$", ":"),
    (r"\bprint +(.*)", r"print(\1)"),
]


def _retyped(line: str, depths: set[str]) -> Iterator[str]:
    yield from (re.sub(old, new, line, count=int("$" in old)) for old, new in TYPING)
    yield from (depth + line.lstrip() for depth in sorted(depths))
    for token in reversed(list(re.finditer(r"\w+|\S", line))):
        yield line[: token.start()] + line[token.end() :]
        yield from (line[: token.end()] + mark + line[token.end() :] for mark in ")],'\"(")


def readable(case: Case) -> Iterator[Lead]:
    """Repairs to the line that Python could not read, or to the one before, where the fault often is."""
    blamed = min(len(case.lines), (case.verdict.fault and case.verdict.fault.line) or 1)
    depths = {line[: len(line) - len(line.lstrip())] for line in case.lines}
    depths |= {depth + "    " for depth in depths}
    for at in [at for at in range(blamed, 0, -1) if case.lines[at - 1].strip()][:2]:
        for line in islice(_retyped(case.lines[at - 1], depths), MAX_CHARACTERS // len(case.code)):
            if line != case.lines[at - 1] and parse(program := case.with_lines(at, at, [line])):
                yield Lead(at, program)
