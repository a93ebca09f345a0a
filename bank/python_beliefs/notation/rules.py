"""Beliefs about how Python is written. Most of these programs do not parse, so the rules read the text."""

import ast
import keyword
import re
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Edit, Lead, Pattern
from core.transfer.diagnosis.trees import assignments, name_of, parameters, scope_of, stored, unparsed

LONE_EQUALS = r"(?<![=!<>:+\-*/%])=(?![=<>])"


def _depth(opened: str) -> int:
    """How many calls are open at the end of this text; inside one, `=` names an argument."""
    stack: list[bool] = []
    for bracket in re.finditer(r"(\w*)\(|\)", opened):
        stack = [*stack, bool(bracket[1]) and not keyword.iskeyword(bracket[1])] if bracket[0] != ")" else stack[:-1]
    return sum(stack)


@rule("equals-compares")
def equals_compares(case: Case) -> Iterator[Lead]:
    for condition in unparsed(case, r"\b(?:if|elif|while|return|assert)\b(?![ \t]*[-+*/]?=)(?:\[[^\]\n]*\]|[^:\n])*"):
        for sign in re.finditer(LONE_EQUALS, condition[0]):
            start, before = condition.start() + sign.start(), condition[0][: sign.start()]
            if not _depth(before) and before.split()[1:]:
                yield case.lead(((start, start + 1), "=="), telling=not before.startswith("return"))


@rule("double-equals-assigns")
def double_equals_assigns(case: Case) -> Iterator[Lead]:
    for statement in case.every(ast.Expr):
        match statement.value:
            case ast.Compare(ast.Name() | ast.Subscript() | ast.Attribute() as target, [ast.Eq()], [value]):
                yield case.lead((statement, f"{case.text(target)} = {case.text(value)}"), pattern=Pattern.ODD)


@rule("colon-assigns")
def colon_assigns(case: Case) -> Iterator[Lead]:
    for note in case.every(ast.AnnAssign):
        if not note.value and not isinstance(case.parents[note], ast.ClassDef):
            a_type = re.match(r"(int|str|float|bool|list|dict|set|tuple)(\[|$)", case.text(note.annotation))
            colon = case.code.index(":", case.span(note.target)[1])
            yield case.lead(((colon, colon + 1), "="), telling=not a_type)
    for match in unparsed(case, r"^[ \t]*(\w+)(?:, *\w+)* *(:=?) *\S"):
        if not keyword.iskeyword(match[1]):
            yield case.lead((match.span(2), "="), pattern=Pattern.ODD)


@rule("assignment-goes-rightwards")
def assignment_goes_rightwards(case: Case) -> Iterator[Lead]:
    for match in unparsed(case, rf"^[ \t]*(\S[^=\n]*?) *{LONE_EQUALS} *([A-Za-z_][\w.]*) *$"):
        if case.raised("SyntaxError", "cannot assign to") and not re.fullmatch(r"[A-Za-z_][\w.]*", match[1]):
            value = case.code[match.start(1) : match.end(1)]
            yield case.lead((match.span(1), match[2]), (match.span(2), value), pattern=Pattern.ODD)
    for assign, name in assignments(case):
        scope = scope_of(case, assign)
        if (source := name_of(assign.value)) and name in stored(scope) | set(parameters(scope)):
            yield Lead(assign.lineno, case.edited((assign, f"{source} = {name}")), pattern=Pattern.ORDINARY)
    for assign, name in assignments(case):
        field = assign.value
        if isinstance(field, ast.Attribute) and name in parameters(scope_of(case, assign)):
            unset = case.raised("AttributeError", f"'{field.attr}'", assign.lineno)
            yield case.lead((assign, f"{case.text(field)} = {name}"), telling=unset and name_of(field.value) == "self")


@rule("def-is-optional")
def def_is_optional(case: Case) -> Iterator[Lead]:
    for match in unparsed(case, r"^[ \t]*((?:function |func |define )?)(\w+) *\(.*\) *(?:->[^:\n]+)?: *$"):
        if not keyword.iskeyword(match[2]) and not keyword.iskeyword(match[2].lower()):
            yield case.lead((match.span(1), "def "), telling=match[2] not in ("elseif", "elsif", "match", "case"))


@rule("keyword-as-name")
def keyword_as_name(case: Case) -> Iterator[Lead]:
    words = "|".join(keyword.kwlist)
    given = (
        rf"^[ \t]*(?:\w+, *)*({words}) *(?:, *\w+ *)*[-+*]?=(?!=)|\bfor +({words}) +in\b|\bdef .*[(,] *({words}) *[,)]"
    )
    for match in unparsed(case, given)[:2]:
        word = match[match.lastindex or 0]
        # As a name it is followed by punctuation or a joining word; as a keyword, by what it introduces.
        named = rf"\b{word}\b(?= *(?:$|[-+*/%=<>!,.:;)\]]|(?:in|if|else|and|or|not|for|is)\b)|[\[(])"
        edits: list[Edit] = [(use.span(), f"{word}_") for use in unparsed(case, named)]
        yield case.lead(*edits, line=case.line_of(match.span()), telling=word not in ("return", "if", "else"))


@rule("indentation-is-optional")
def indentation_is_optional(case: Case) -> Iterator[Lead]:
    fault = case.verdict.loading.fault
    if not (
        fault and fault.syntax and fault.line and re.search("expected an indented|outside function", fault.message)
    ):
        return
    first = fault.line
    if "outside" in fault.message:
        heading = max((each.end_lineno or 0 for each in case.every(ast.FunctionDef) if each.lineno < first), default=0)
        first = heading + 1
    # One stray line is a slip; a whole block at its heading's depth suggests that depth seems not to matter.
    filled = [at for at in range(first, len(case.lines) + 1) if case.lines[at - 1].strip()]
    step = next((match[0] for line in case.lines if (match := re.match(r"[ \t]+(?=\S)", line))), "    ")
    for last in reversed(filled[1:]):
        moved = [step + line for line in case.lines[first - 1 : last]]
        yield Lead(filled[0], case.with_lines(first, last, moved))


@rule("plus-plus-counts")
def plus_plus_counts(case: Case) -> Iterator[Lead]:
    for match in re.finditer(r"^[ \t]*((\+\+|--)?(\w[\w.\[\]]*)(\+\+|--)?);?[ \t]*$", case.masked, re.M):
        if signs := match[2] or match[4]:
            yield case.lead((match.span(1), f"{match[3]} {signs[0]}= 1"), telling=True)
