"""Beliefs about text, and how it differs from numbers."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Edit, Lead, Pattern
from core.transfer.diagnosis.trees import (
    IN_PLACE,
    arguments,
    called,
    calls,
    discarded,
    is_last,
    loops_around,
    method_calls,
    name_of,
    preamble,
    reads_after,
    wrapped,
)

NEW_TEXT = "upper lower title capitalize swapcase casefold strip lstrip rstrip replace split zfill center ljust rjust"
NEW_TEXT += " removeprefix removesuffix"
AS_NUMBER = preamble("""def _number(value):
    if type(value) in (list, tuple):
        return type(value)(map(_number, value))
    for kind in (int, float) if type(value) is str else ():
        try:
            return kind(value)
        except ValueError:
            pass
    return value""")


def _numeric_places(case: Case) -> Iterator[ast.expr]:
    for sum_ in case.every(ast.BinOp):
        yield from (sum_.left, sum_.right)
    for compare in case.every(ast.Compare):
        if not isinstance(compare.ops[0], ast.In | ast.NotIn):
            yield from (compare.left, *compare.comparators)
    yield from (update.value for update in case.every(ast.AugAssign))
    for call in calls(case, "sum", "max", "min", "sorted", "range", "abs", "round"):
        for given in call.args:
            yield given.elt if isinstance(given, ast.GeneratorExp | ast.ListComp) else given


@rule("digits-in-text-are-numbers")
def digits_in_text_are_numbers(case: Case) -> Iterator[Lead]:
    given = " ".join([case.code, *(test.call for test in case.problem.tests)])
    if not (calls(case, "str") or any(re.search(r"\d", text) for _, text in re.findall(r"""(['"])(.*?)\1""", given))):
        return
    by_line: dict[int, list[Edit]] = defaultdict(list)
    for place in _numeric_places(case):
        if isinstance(place, ast.Name | ast.Subscript | ast.Attribute | ast.Call) and called(place) != "len":
            by_line[place.lineno] += wrapped(case, place, "_number(")
    for call, items, _ in method_calls(case, "sort"):
        by_line[call.lineno].append(case.before(call, f"{case.text(items)}.__init__(_number({case.text(items)})) or "))
    for line, edits in sorted(by_line.items()):
        clash = any(case.raised("TypeError", saying, line) for saying in ("'str' and 'int'", "'int' and 'str'"))
        yield case.lead(AS_NUMBER, *edits, line=line, pattern=Pattern.ODD if clash else Pattern.PLAIN)
    for step in case.every(ast.BinOp) + calls(case, "max", "min", "sum"):
        # The answer may be wanted as text again.
        parts = step.args if isinstance(step, ast.Call) else [step.left, step.right]
        if not any(isinstance(part, ast.BinOp) for part in parts):
            converted = [(part, f"_number({case.text(part)})") for part in parts]
            yield Lead(step.lineno, case.edited(AS_NUMBER, *wrapped(case, step, "str("), *converted))
    if by_line:
        # The text may also be kept or returned, far from the line that treats it as a number.
        kept = [node.value for node in case.every(ast.Assign) + case.every(ast.Return) if node.value]
        everywhere = [
            edit
            for node in kept
            if name_of(node) or isinstance(node, ast.Subscript)
            for edit in wrapped(case, node, "_number(")
        ]
        everywhere += [edit for edits in by_line.values() for edit in edits]
        line = next((fault.line for fault in case.faults if fault.line in by_line), None) or min(by_line)
        yield Lead(line, case.edited(AS_NUMBER, *everywhere))


@rule("string-methods-mutate")
def string_methods_mutate(case: Case) -> Iterator[Lead]:
    for call, text, _ in method_calls(case, *NEW_TEXT.split()):
        while isinstance(text, ast.Call) and isinstance(text.func, ast.Attribute):
            text = text.func.value
        statement = case.parents[call]
        if discarded(case, call) and isinstance(statement, ast.stmt) and not isinstance(text, ast.Call | ast.Constant):
            relied_on = reads_after(case, call, name_of(text)) or loops_around(case, call) or not name_of(text)
            telling = bool(relied_on) and not is_last(case, statement)
            yield case.lead(case.before(call, f"{case.text(text)} = "), telling=telling, pattern=Pattern.ODD)


@rule("plus-joins-numbers-to-text")
def plus_joins_numbers_to_text(case: Case) -> Iterator[Lead]:
    sayings = ("can only concatenate str", "'int' and 'str'", "'float' and 'str'")
    sums = [(each, each.left, each.right) for each in case.every(ast.BinOp) if isinstance(each.op, ast.Add)]
    blamed = [sum_ for sum_ in sums if any(case.raised("TypeError", saying, sum_[0].lineno) for saying in sayings)]
    for line in {sum_.lineno for sum_, _, _ in blamed}:
        sides = [side for sum_, *both in blamed if sum_.lineno == line for side in both]
        words = any(isinstance(side, ast.Constant) and re.search(r"[^\d.]", str(side.value)) for side in sides)
        terms = [side for side in sides if all(side is not sum_ for sum_, _, _ in blamed)]
        yield case.lead(*(edit for term in terms for edit in wrapped(case, term, "str(")), telling=words)
    for update in case.every(ast.AugAssign):
        if case.raised("TypeError", sayings[0], update.lineno):
            yield case.lead(*wrapped(case, update.value, "str("))


@rule("strings-change-by-position")
def strings_change_by_position(case: Case) -> Iterator[Lead]:
    for assign in case.every(ast.Assign):
        if case.raised("TypeError", "'str' object does not support item assignment", assign.lineno):
            text = next((case.text(each.value) for each in ast.walk(assign) if isinstance(each, ast.Subscript)), "")
            through_list = (
                case.before(assign, f"{text} = list({text}); "),
                case.after(assign, f"; {text} = ''.join({text})"),
            )
            yield case.lead(*through_list, telling=True)


@rule("numbers-are-rows-of-digits")
def numbers_are_rows_of_digits(case: Case) -> Iterator[Lead]:
    if not case.raised("TypeError", "'int'"):
        return
    places = [(loop.iter, "is not iterable") for loop in case.every(ast.For)]
    places += [(loop.iter, "is not iterable") for loop in case.every(ast.comprehension)]
    places += [(lookup.value, "is not subscriptable") for lookup in case.every(ast.Subscript)]
    places += [(call.args[0], "has no len") for call in calls(case, "len") if call.args]
    refused = {name_of(place) for place, saying in places if case.raised("TypeError", saying, place.lineno)} - {""}
    for name in sorted(refused):
        for digits in (f"str({name})", f"[*map(int, str({name}))]"):
            yield case.lead(*((place, digits) for place, _ in places if name_of(place) == name))


@rule("strings-have-list-methods")
def strings_have_list_methods(case: Case) -> Iterator[Lead]:
    for call, text, method in method_calls(case, *IN_PLACE):
        name = name_of(text)
        if (
            name
            and discarded(case, call)
            and case.raised("AttributeError", f"'str' object has no attribute '{method}'")
        ):
            through_list = wrapped(case, call, f"{name} = list({name}); ", f"; {name} = ''.join({name})")
            yield case.lead(*through_list, pattern=Pattern.ODD)


@rule("join-belongs-to-the-list")
def join_belongs_to_the_list(case: Case) -> Iterator[Lead]:
    for call, items, _ in method_calls(case, "join"):
        if case.raised("AttributeError", "'list' object has no attribute 'join'", call.lineno):
            separator = arguments(case, call) or "''"
            yield case.lead((call, f"({separator}).join({case.text(items)})"), telling=True)


@rule("comma-joins-text")
def comma_joins_text(case: Case) -> Iterator[Lead]:
    for parts in case.every(ast.Tuple):
        worded = any(isinstance(part, ast.Constant) and isinstance(part.value, str) for part in parts.elts)
        if worded and isinstance(case.parents[parts], ast.Return | ast.Assign):
            for gap in ("", " "):
                yield case.lead((parts, f"{gap!r}.join(map(str, {ast.unparse(parts)}))"))
