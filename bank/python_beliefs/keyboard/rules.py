"""Beliefs about what `input` gives, and about turning it into a number."""

import ast
import re
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    called,
    calls,
    name_of,
    preamble,
    read,
    statement_of,
    stored,
    uses,
    wrapped,
)

CONVERTERS = ("int", "float", "eval")
AS_NUMBER = preamble("""def _typed(text):
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            pass
    return text""")
REMEMBERING = preamble("""_answers = []
def input(prompt='', ask=input):
    _answers.append(ask(prompt))
    return _answers[-1]""")


def _is_text(node: ast.AST) -> bool:
    """It is plainly text, or joins something to text."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _is_text(node.left) or _is_text(node.right)
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def _used_as_number(case: Case, value: ast.AST) -> bool:
    match user := case.parents[value]:
        case ast.BinOp():
            return not _is_text(user)
        case ast.Compare():
            return not any(map(_is_text, (user.left, *user.comparators)))
        case ast.FormattedValue():
            return bool(user.format_spec)
        case ast.AugAssign() | ast.UnaryOp(op=ast.USub()):
            return True
        case ast.Call(func=ast.Attribute(attr="append")):
            return bool(calls(case, "sum", "max", "min", "sorted"))
    return called(user) in ("range", "round", "abs", "max", "min", "pow", "divmod")


@rule("input-gives-a-number")
def input_gives_a_number(case: Case) -> Iterator[Lead]:
    # Converting an answer anywhere, even to no effect, shows that the learner knows that it is text.
    converted = read(*calls(case, *CONVERTERS))
    for call in calls(case, "input"):
        holder = case.parents[call]
        holder = case.parents[holder] if isinstance(holder, ast.Tuple) else holder
        names = stored(holder) if isinstance(holder, ast.Assign) else set()
        places = [call, *(each for each in case.every(ast.Name) if each.id in names)]
        if not names & converted and any(_used_as_number(case, place) for place in places):
            yield case.lead(AS_NUMBER, *wrapped(case, call, "_typed("), line=call.lineno, pattern=Pattern.ODD)


@rule("int-reads-decimals")
def int_reads_decimals(case: Case) -> Iterator[Lead]:
    refused = {
        fault.line
        for fault in case.faults
        if fault.kind == "ValueError" and re.search(r"for int\(\).*: '\s*-?\d*\.\d+(\\n|\s)*'", fault.message)
    }
    conversions = [call for call in calls(case, "int") if len(call.args) == 1]
    blamed = [call for call in conversions if call.lineno in refused]
    if not blamed:
        return
    line = blamed[0].lineno
    # The run stops at the first decimal, and later lines may be waiting to refuse theirs.
    for group in (blamed, [call for call in conversions if call.lineno >= line]):
        for reader in ("float", "_typed", "(lambda text: int(float(text)))"):
            yield Lead(line, case.edited(AS_NUMBER, *((call.func, reader) for call in group)), pattern=Pattern.ODD)


@rule("input-repeats-its-answer")
def input_repeats_its_answer(case: Case) -> Iterator[Lead]:
    if not case.raised("EOFError"):
        return
    asks = sorted(calls(case, "input"), key=case.span)
    for position, call in enumerate(asks[1:], 1):
        statement, before = statement_of(case, call), asks[position - 1]
        new_question = call.args and list(map(ast.dump, call.args)) != list(map(ast.dump, before.args))
        # A pause at the end, an answer that nothing uses and a line pasted twice only ask once too often.
        pause = isinstance(statement, ast.Expr) and statement.value is call
        unused = isinstance(statement, ast.Assign) and not stored(statement) & read(case.tree)
        earlier = statement_of(case, before)
        pasted = earlier is not statement and ast.dump(earlier) == ast.dump(statement)
        if not (new_question or pause or unused or pasted):
            yield case.lead(REMEMBERING, (call, "_answers[-1]"), line=call.lineno)


@rule("input-fills-its-argument")
def input_fills_its_argument(case: Case) -> Iterator[Lead]:
    for call in calls(case, "input"):
        statement = statement_of(case, call)
        if not (call.args and (name := name_of(call.args[-1])) and isinstance(statement, ast.Expr)):
            continue
        wanted_later = any(use.id == name and use.lineno > call.lineno for use in uses(case.tree))
        if wanted_later and called(statement.value) in ("input", *CONVERTERS):
            edits = case.before(statement, f"{name} = "), (call.args[-1], "''")
            yield case.lead(*edits, telling=case.raised("NameError", repr(name), call.lineno), pattern=Pattern.ODD)
