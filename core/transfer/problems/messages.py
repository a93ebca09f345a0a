"""What happened when a program ran, in a beginner's words. Code is set between backticks."""

import ast
import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import zip_longest

from core.sandbox.python import FULL, Fault
from core.transfer.problems.grading import Verdict
from core.transfer.problems.literals import literal, printed_lines
from core.transfer.problems.programs import defined_names, parse
from core.values import counted

# Python's message, as a pattern, and what to say instead. The first match is used.
SYNTAX = {
    r"invalid character '[“”‘’]'": "has curly quotes, which come from a word processor or a phone. Python reads "
    "only straight ones",
    r"invalid (?:non-printable )?character(.*)": "holds a character that Python cannot read{0}. Try typing the "
    "line again",
    r"inconsistent use of tabs": "mixes a tab with spaces. Indent every line with spaces only",
    r"expected an indented block": "is where Python expected an indented line, after the line that ends in a colon",
    r"unexpected indent": "is indented further than the line before it allows",
    r"unindent does not match": "is indented by an amount that matches no line above it",
    r"expected ':'": "needs a colon where its heading ends",
    r"'(.)' was never closed": "opens a `{0}` that is never closed",
    r"unmatched '(.)'|closing parenthesis '(.)'": "closes a bracket that does not match an opening one",
    r"unterminated .*string": "starts a piece of text whose closing quote is missing",
    r"'(\w+)' (?:outside|not properly in) (function|loop)": "has `{0}` outside any {1}. Look at its indentation",
    r"Missing parentheses in call to 'print'": "uses `print` without round brackets",
    r"Perhaps you forgot a comma": "has two values side by side with nothing joining them",
    r"cannot assign to|Maybe you meant '=='": "tries to store a value in a place where Python cannot store one",
    r"": "is not something that Python can read. Look at its brackets, colons and spelling, and at the line before",
}
RUNNING = {
    r"asked for input": "it waits for `input()`, but nobody types during a test. The value arrives as the parameter",
    r"RecursionError": "the function kept calling itself and never stopped",
    r"MemoryError": "it used more memory than a run is allowed. Something keeps growing",
    r"took too long": "it took too long. Look for a loop or a recursion that does far too much work",
    r"value too large": "the value that it gave back is far too large or too deeply nested to check",
    r"crashed": "it built something too large or too deeply nested for Python to handle",
    r"ZeroDivisionError": "it divided by zero",
    r"IndexError: pop from empty": "it took an item from a list that was empty",
    r"IndexError: (list|string|tuple)": "it asked for a position that the {0} does not have",
    r"KeyError: (.*)": "it looked up the key `{0}`, which is not there",
    r"UnboundLocalError: .*?'(\w+)'": "it used `{0}` before the function had given it a value",
    r"NameError: name '(\w+)'": "it used the name `{0}`, which has no value at that point",
    r"ModuleNotFoundError: No module named '(.*?)'": "it imports `{0}`, which is not available here",
    r"(?:FileNotFound|Permission|OS)Error": "it tried to use a file or the network, and programs here have neither",
    r"AttributeError: '(\w+)' object has no attribute '(\w+)'": "it asked for `.{1}` on a value of type `{0}`, "
    "which has no such thing",
    r"TypeError: unsupported operand type\(s\) for (\S+?):? .*?'(\w+)' and '(\w+)'": "it used `{0}` between values of "
    "type `{1}` and `{2}`",
    r"TypeError: '(\S+)' not supported between instances of '(\w+)' and '(\w+)'": "it compared values of type `{1}` "
    "and `{2}` with `{0}`",
    r'TypeError: can only concatenate (\w+) \(not "(\w+)"\)': "it joined values of type `{0}` and `{1}` with `+`",
    r"TypeError: '(\w+)' object is not callable": "it called a value of type `{0}` as if it were a function",
    r"TypeError: '(\w+)' object is not subscriptable": "it used square brackets on a value of type `{0}`",
    r"TypeError: .*'(\w+)' (?:object )?is not (?:a container or )?iterable": "it looked for items in a value of type "
    "`{0}`, which has none",
    r"TypeError: '(\w+)' object does not support item assignment": "it tried to change part of a `{0}`, which cannot "
    "be changed",
    r"TypeError: (\w+) indices must be integers": "it used something other than a whole number as a position",
    r"TypeError: '(\w+)' object cannot be interpreted as an integer": "it gave a `{0}` where a whole number is needed",
    r"TypeError: ([\w.]+)\(\) (?:missing|takes)": "`{0}` was called with a different number of values than it takes",
    r"ValueError: (?:invalid literal for int|could not convert string).*: (.*)": "it tried to read `{0}` as a number",
    r"ValueError: .*not in (list|tuple)": "it looked for an item that is not in the {0}",
}


def _reworded(table: dict[str, str], text: str, find: Callable[..., re.Match[str] | None]) -> str | None:
    return next((say.format(*match.groups()) for old, say in table.items() if (match := find(old, text))), None)


def _loop_line(code: str, line: int | None) -> int | None:
    """The loop that a stopped program was in; a `while` before a `for`, which ends by itself."""
    tree = parse(code)
    loops = [
        (isinstance(node, ast.While), node.lineno)
        for node in (ast.walk(tree) if tree and line else ())
        if isinstance(node, ast.While | ast.For) and node.lineno <= (line or 0) <= (node.end_lineno or 0)
    ]
    return max(loops)[1] if loops else None


def fault_line(code: str, fault: Fault) -> int | None:
    if fault.kind == "TabError" or (fault.kind == "IndentationError" and re.search(r"^ +\S", code, re.M)):
        # Python blames the first line that disagrees, which may be the one with spaces.
        tabbed = [number for number, text in enumerate(code.split("\n"), 1) if re.match(r" *\t", text)]
        return fault.line if fault.line in tabbed or not tabbed else tabbed[0]
    return (
        _loop_line(code, fault.line) or fault.line if fault.kind in ("endless loop", "too much output") else fault.line
    )


def explain_fault(code: str, fault: Fault) -> str:
    line = fault_line(code, fault)
    if fault.syntax:
        message = fault.message if line == fault.line else "inconsistent use of tabs"
        return f"{f'Line {line}' if line else 'Your program'} {_reworded(SYNTAX, message, re.search)}."
    if fault.kind in ("endless loop", "too much output") and _loop_line(code, fault.line):
        limit = f"{FULL.turns:,} turns" if fault.kind == "endless loop" else "printing a great deal"
        return f"The loop on line {line} never ended: it was still going after {limit}, so it was stopped."
    if fault.kind in ("endless loop", "too much output"):
        did = "printed far too much" if fault.kind == "too much output" else "never ended"
        return f"Your program {did}, so it was stopped."
    missing = re.match(r"name '(\w+)'", fault.message) if fault.kind == "NameError" and not line else None
    if missing:
        return _missing(missing[1], code)
    where = f" on line {line}" if line else ""
    if fault.kind == "SystemExit":
        return f"Your program ended itself{where}, before the tests could run."
    said = f"{fault.kind}: {fault.message}".replace("`", "'").removesuffix(": ")
    return f"Your program stopped{where}: {_reworded(RUNNING, said, re.match) or f'Python reported `{said}`'}."


def _missing(name: str, code: str) -> str:
    defined = {each.lower(): each for each in defined_names(code)}
    near = get_close_matches(name.lower(), defined, 1, 0.5) or list(defined)[:1]
    instead = f" It has `{defined[near[0]]}`, and the name must match exactly." if near else ""
    return f"The tests call `{name}`, which is missing from your program.{instead}"


def _misprinted(wanted: list[str], got: list[str]) -> str:
    def quoted(line: str | None) -> str:
        return "nothing" if line is None else f"`{line[:120]}`" if line else "an empty line"

    number, (want, have) = next(each for each in enumerate(zip_longest(wanted, got), 1) if each[1][0] != each[1][1])
    where = f" on line {number} of its output" * (number > 1)
    return f"printed {quoted(have)}{where}, but should print {quoted(want)}"


def explain(code: str, verdict: Verdict) -> str:
    """Says nothing that came from a hidden test."""
    failure, total = verdict.first_failure, len(verdict.results)
    if verdict.unmet:
        return f"The results are right, but this problem asks you to use {' and '.join(verdict.unmet)}."
    if not failure:
        return "The test passes." if total == 1 else f"All {total} tests pass."
    if verdict.loading.fault:
        return explain_fault(code, verdict.loading.fault)
    if failure.test.hidden or not failure.outcome:
        failing = counted(total - verdict.passes, "hidden test")
        return f"The examples pass, but your program fails {failing}. Which other inputs does the problem allow?"
    if failure.outcome.fault:
        return explain_fault(code, failure.outcome.fault)
    call = failure.test.call.replace("\n", "; ")
    wanted, got = (printed_lines(text) for text in (failure.test.stdout or "", failure.outcome.output))
    if failure.test.stdout is not None and wanted != got:
        return f"`{call}` {_misprinted(wanted, got)}."
    return f"`{call}` gave `{failure.outcome.shown}`, but should give `{literal(failure.test.expect or '')!r}`."
