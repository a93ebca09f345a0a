"""Beliefs about how a number is shown."""

import ast
import re
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import called, calls, method_calls, number, preamble, read, reads_after, stored

KEEPING_ZEROS = preamble("""def _round(number, ndigits):
    class Shown(float):
        def __repr__(self):
            return format(float(self), f'.{ndigits}f')
        def __format__(self, spec):
            return format(float(self) if '.' in spec else repr(self), '>' + spec if spec.isdigit() else spec)
    return Shown(round(number, ndigits))""")


def _respelled(case: Case, ending: str, inside: str, after: str = "") -> Iterator[Lead]:
    """Each format whose last part matches `ending`, with `inside` for that part and `after` following the value."""
    templates: list[ast.expr] = [text for _, text, _ in method_calls(case, "format") if isinstance(text, ast.Constant)]
    templates += [text for text in case.every(ast.JoinedStr) if not isinstance(case.parents[text], ast.FormattedValue)]
    for template in templates:
        written = case.text(template)
        if (meant := re.sub(rf"(:[^{{}}:]*?){ending}\}}", rf"\1{inside}}}{after}", written)) != written:
            yield case.lead((template, meant), pattern=Pattern.ODD)
    for call in calls(case, "format"):
        match call.args:
            case [value, ast.Constant(value=str(spec))] if re.search(rf"{ending}$", spec):
                meant = re.sub(rf"(.*?){ending}$", rf"\1{inside}", spec)
                yield case.lead((call, f"(format({case.text(value)}, {meant!r}) + {after!r})"), pattern=Pattern.ODD)


@rule("round-keeps-zeros")
def round_keeps_zeros(case: Case) -> Iterator[Lead]:
    for call in calls(case, "round"):
        places = [*call.args[1:], *(each.value for each in call.keywords if each.arg == "ndigits")]
        if places and number(places[0]) != 0:
            yield case.lead(KEEPING_ZEROS, (call.func, "_round"), line=call.lineno, pattern=Pattern.ODD)


@rule("formatting-changes-the-variable")
def formatting_changes_the_variable(case: Case) -> Iterator[Lead]:
    variables = stored(case.tree) | {each.arg for each in case.every(ast.arg)}
    for statement in case.every(ast.Expr):
        match statement.value:
            case ast.JoinedStr() | ast.Call(func=ast.Attribute(value=ast.Constant(), attr="format")):
                pass
            case ast.BinOp(left=ast.Constant(value=str()), op=ast.Mod()):
                pass
            case other if called(other) != "format":
                continue
        for name in sorted(read(statement) & variables):
            if reads_after(case, statement, name):
                yield case.lead(case.before(statement, f"{name} = "), pattern=Pattern.ODD)


@rule("precision-counts-decimal-places")
def precision_counts_decimal_places(case: Case) -> Iterator[Lead]:
    return _respelled(case, r"(\.\d+)", r"\2f")


@rule("percent-format-only-adds-a-sign")
def percent_format_only_adds_a_sign(case: Case) -> Iterator[Lead]:
    return _respelled(case, r"(\.\d+)%", r"\2f", "%")
