"""Tests as the form holds them, one a line: `total(3)`, `input: 50 | 20`, `half("a") raises TypeError [2 points]`."""

import ast
import re
from typing import Any

from core.transfer.problems.parts import Test
from core.transfer.problems.programs import parse
from core.values import Refused

LINE = re.compile(
    # Quoted text in a call is taken whole, so that `say("my input: 3")` types nothing.
    r"""(?P<call>(?>"[^"]*"|'[^']*'|.)*?)"""
    r"(?:(?:^|\s+)(?:inputs?|stdin) ?:(?P<stdin>.*?))?(?:(?:^|\s+)raises:? +(?P<raises>[\w.]+))?"
    r"(?:\s+\[(?P<points>[\d.]+) *(?:points?|pts?)\])?",
    re.IGNORECASE,
)


def _reaches(call: str, solution: str) -> bool:
    """Whether it could be a test of the program. `50 | 4` is Python too, but gives 54 whatever anyone writes."""
    nodes = list(ast.walk(parse(solution) or ast.Pass()))
    names = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    names |= {each.name for each in nodes if isinstance(each, ast.FunctionDef | ast.ClassDef)}
    calls = re.search(r"(?i)\b(?!input\b)[^\W\d]\w*\(", call)
    return bool(calls or (parse(call) and names & set(re.findall(r"\w+", call))) or not parse(solution))


def read_line(line: str, solution: str) -> dict[str, Any]:
    found = LINE.fullmatch(line.strip())
    assert found
    fields = {name: text for name, text in found.groupdict().items() if text is not None}
    if fields["call"] and not _reaches(fields["call"], solution):
        typed = re.sub(r"(?i)^input\b[ =(]*|\)$", "", fields["call"][:60])
        raise Refused(
            f"The test `{fields['call'][:60]}` calls nothing in your solution. Write a call, with its brackets. "
            f"Or if this is what is typed into a script, write `input: {typed}`, with `|` between the answers."
        )
    if "stdin" in fields:
        answers = (each.strip().replace("\\|", "|") for each in re.split(r"(?<!\\)\|", fields["stdin"]))
        fields["stdin"] = "\n".join(answers) + "\n" * bool(fields["stdin"].strip())
    return fields


def as_line(test: Test) -> str:
    typed = " | ".join(each.replace("|", "\\|") for each in (test.stdin or "").splitlines())
    parts = [test.call, f"input: {typed}" * (test.stdin is not None), f"raises {test.raises}" * bool(test.raises)]
    return " ".join(filter(None, [*parts, f"[{test.points:g} points]" * (test.points != 1)])).strip()
