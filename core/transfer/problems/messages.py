"""What happened when a program ran, in a beginner's words. Code is set between backticks."""

import ast
import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import zip_longest

from core.sandbox.python import Fault, Outcome
from core.transfer.problems.grading import Verdict
from core.transfer.problems.literals import literal, printed_lines
from core.transfer.problems.parts import Test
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
    r"else if": "has `else if`, which Python spells `elif`",
    r"else with a condition": "gives `else` a condition. `else` takes none; a further condition needs `elif`",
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
    r"EOFError: EOF when": "it asked for more input than the test types",
    r"wrote too much": "it wrote more than 10 MB, or more than 500 files",
    r"equal to anything": "it gave back an object that claims to equal anything",
    r"changed the tests": "it changed the tests, or the library that runs them",
    r"skipped|not reached": "the test was skipped or never reached, so it earns nothing",
    r"AssertionError$": "an `assert` failed",
    r"FileNotFoundError: .*: '(.*)'": "it tried to open `{0}`, and there is no such file",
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
    r"OverflowError: .*(?:C (?:s?size_t|long|int)|index-sized)": "a length or position passed 2,147,483,647, "
    "the most that this 32-bit Python allows",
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
    r"TypeError: ([\w.]+)\(\) takes (\d+) .* but (\d+)": "`{0}` takes {1} and was given {2} values",
    r"TypeError: ([\w.]+)\(\) (?:missing|takes)": "`{0}` was called with a different number of values than it takes",
    r"ValueError: (?:invalid literal for int|could not convert string).*: (.*)": "it tried to read `{0}` as a number",
    r"ValueError: .*not in (list|tuple)": "it looked for an item that is not in the {0}",
}


RUNAWAYS = {
    "endless loop": "never ends: one whole turn left everything that it tests unchanged",
    "too many turns": "was still going at the limit on turns, so it was stopped",
    "too much output": "printed more than a test allows, so it was stopped",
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
    return _loop_line(code, fault.line) or fault.line if fault.kind in RUNAWAYS else fault.line


def explain_fault(code: str, fault: Fault) -> str:
    line = fault_line(code, fault)
    if fault.syntax:
        message = fault.message if line == fault.line else "inconsistent use of tabs"
        written = code.split("\n")[line - 1] if line and line <= code.count("\n") + 1 else ""
        if mistaken_else := re.match(r"\s*else\s+(if\b|[^:#\s].*:)", written):
            message = "else if" if mistaken_else[1] == "if" else "else with a condition"
        return f"{f'Line {line}' if line else 'Your program'} {_reworded(SYNTAX, message, re.search)}."
    if fault.kind in RUNAWAYS:
        return (
            f"{f'The loop on line {line}' if _loop_line(code, fault.line) else 'Your program'} {RUNAWAYS[fault.kind]}."
        )
    missing = re.match(
        r"(?:cannot import |module '\w+' has no attribute )?(?:name )?'(\w+)'(?: is not| from|$)", fault.message
    )
    if missing and not line and fault.kind in ("NameError", "ImportError", "AttributeError"):
        return _missing(missing[1], code)
    where = f" on line {line}" if line else ""
    if fault.kind == "SystemExit":
        return f"Your program ended itself{where}, before the test was over."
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
    return _failed(code, failure.test, failure.outcome, verdict.fault)


def _failed(code: str, test: Test, outcome: Outcome, fault: Fault | None) -> str:
    if test.name and outcome.wanted:
        return f"`{test.name}` failed: it compared `{outcome.shown}` with `{outcome.wanted}`."
    if test.name and fault and fault.kind == "AssertionError" and not fault.line:
        return f"`{test.name}` failed{f': {fault.message.splitlines()[0]}' if fault.message else ''}."
    typed = ", ".join(f"`{line}`" for line in (test.stdin or "").splitlines()[:6])
    call = f"`{test.call}`".replace("\n", "; ") if test.call else "your program"
    subject = f"Given {typed}, {call}" if typed else call[0].upper() + call[1:]
    if test.raises and not (fault and (fault.is_limit or not fault.line)):
        did = f"raised `{fault.kind}`" if fault else f"gave `{outcome.shown}`" if test.call else "ran to its end"
        if not fault or test.raises not in (fault.kind, *fault.bases):
            return f"{subject} {did}, but should raise `{test.raises}`."
    elif fault:
        return explain_fault(code, fault)
    wanted, got = printed_lines(test.stdout or ""), printed_lines(outcome.output)
    if test.stdout is not None and wanted != got:
        return f"{subject} {_misprinted(wanted, got)}."
    return f"{subject} gave `{outcome.shown}`, but should give `{literal(test.expect or 'None')!r}`."


def skipped_lines(verdict: Verdict) -> str:
    """What was left out so that the tests could run."""

    def why(fault: Fault) -> str:
        reasons = {
            "asked for input": "waits for input",
            "SystemExit": "ends the program",
            "AssertionError": "its assert fails",
        }
        reasons |= {
            "ModuleNotFoundError": "imports something that is not here",
            **dict.fromkeys(RUNAWAYS, "does not end"),
        }
        return reasons.get(fault.kind, f"stops with {fault.kind}: {fault.message[:100]}".removesuffix(": "))

    lines = ", ".join(f"line {each.line} ({why(each.fault)})" for each in verdict.skipped[:5])
    return f"Skipped so that the tests could run: {lines}{' and more' * (len(verdict.skipped) > 5)}." if lines else ""
