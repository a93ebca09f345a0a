"""Tests as the form holds them, one a line: `total(3)`, `input: 50 | 20`, `half("a") raises TypeError [2 points]`."""

import re
from typing import Any

from core.transfer.problems.parts import Test

LINE = re.compile(
    r"(?P<call>.*?)(?:(?:^|\s+)input:(?P<stdin>.*?))?(?:(?:^|\s+)raises (?P<raises>[\w.]+))?"
    r"(?:\s+\[(?P<points>[\d.]+) points?\])?"
)


def read_line(line: str) -> dict[str, Any]:
    found = LINE.fullmatch(line.strip())
    assert found
    fields = {name: text for name, text in found.groupdict().items() if text is not None}
    if "stdin" in fields:
        typed = (each.strip().replace("\\|", "|") for each in re.split(r"(?<!\\)\|", fields["stdin"]))
        fields["stdin"] = "\n".join(typed) + "\n" * bool(fields["stdin"].strip())
    return fields


def as_line(test: Test) -> str:
    typed = " | ".join(each.replace("|", "\\|") for each in (test.stdin or "").splitlines())
    parts = [test.call, f"input: {typed}" * (test.stdin is not None), f"raises {test.raises}" * bool(test.raises)]
    return " ".join(filter(None, [*parts, f"[{test.points:g} points]" * (test.points != 1)])).strip()
