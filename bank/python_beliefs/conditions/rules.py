"""Beliefs about how a condition is read."""

import ast
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import assignments, called, method_calls, name_of, number, read, unparsed

GUARDED = ("IndexError", "KeyError", "ZeroDivisionError", "TypeError", "AttributeError")
TYPES = ("int", "float", "str", "bool", "list", "tuple", "dict", "set")


def _is_value(case: Case, node: ast.expr) -> bool:
    """Plainly a number or a piece of text, and so not a question with a yes or no answer."""
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, bool)
    if isinstance(node, ast.List | ast.Tuple):
        return True
    name = name_of(node)
    given = [assign.value for assign, target in assignments(case) if target == name]
    operands = [side for compare in case.every(ast.Compare) for side in (compare.left, *compare.comparators)]
    return (
        number(node) is not None
        or any(called(value) in ("str", "int", "len") or isinstance(value, ast.BinOp) for value in given)
        or bool(name and name in map(name_of, operands))
    )


def _spread(joiner: ast.boolop, parts: list[ast.expr]) -> str:
    return f"({ast.unparse(ast.BoolOp(joiner, parts))})"


@rule("or-shares-comparison")
def or_shares_comparison(case: Case) -> Iterator[Lead]:
    for match in unparsed(
        case, r"(?<![\w.\[\]])([\w.\[\]]+) *(?:[<>]=?|[=!]=) *[^:\n]{1,60}? (?:and|or) +(?=[<>]|[=!]=)"
    ):
        yield case.lead(((match.end(), match.end()), f"{match[1]} "), telling=True)
    for either in case.every(ast.BoolOp):
        parent, parts = case.parents[either], either.values
        bare = [part for part in parts if not isinstance(part, ast.Compare | ast.BoolOp) and not _is_not(part)]
        compares = [part for part in parts if isinstance(part, ast.Compare)]
        inside = isinstance(parent, ast.Compare) and not compares
        model = parent if inside else compares[0] if compares else None
        if not (bare and isinstance(model, ast.Compare)):
            continue
        place = model if inside else either
        leading = model.left is either or (parts[0] in bare and not inside)
        # `seq and x < seq[0]` is an idiom, so a bare name in front says little.
        telling = inside or any(_is_value(case, part) and (not leading or not name_of(part)) for part in bare)
        denied = isinstance(model.ops[0], ast.NotEq | ast.NotIn)
        for subject in (leading, not leading):
            shared, nearest = [], model
            for part in parts:
                nearest = part if isinstance(part, ast.Compare) else nearest
                left, right = (part, nearest.comparators[0]) if subject else (nearest.left, part)
                shared.append(ast.Compare(left, nearest.ops[:1], [right]) if part in bare else part)
            for joiner in (ast.And(), ast.Or()) if denied else (either.op,):
                yield case.lead((place, _spread(joiner, shared)), telling=telling)


def _is_not(node: ast.expr) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


@rule("and-or-as-in-speech")
def and_or_as_in_speech(case: Case) -> Iterator[Lead]:
    for either in case.every(ast.BoolOp):
        compares = [part for part in either.values if isinstance(part, ast.Compare)]
        if len(compares) < len(either.values) or len({case.text(part.left) for part in compares}) > 1:
            continue
        both = isinstance(either.op, ast.And)
        # One thing cannot equal two different values, and cannot fail to differ from one of them.
        settled = all(isinstance(part.ops[0], ast.Eq if both else ast.NotEq) for part in compares)
        # Speech blurs `and` and `or` only in a list of alternatives: "under 5 and over 65". Otherwise it is a slip.
        if not settled and not all(isinstance(part.comparators[0], ast.Constant | ast.UnaryOp) for part in compares):
            continue
        swapped = _spread(ast.Or() if both else ast.And(), either.values)
        yield case.lead((either, swapped), pattern=Pattern.ODD if settled else Pattern.PLAIN)


@rule("logic-reads-left-to-right")
def logic_reads_left_to_right(case: Case) -> Iterator[Lead]:
    for either in case.every(ast.BoolOp):
        *earlier, last = either.values
        if (
            isinstance(either.op, ast.Or)
            and isinstance(last, ast.BoolOp)
            and case.text(either).endswith(case.text(last))
        ):
            grouped = ast.BoolOp(ast.Or(), [*earlier, last.values[0]])
            yield case.lead((either, _spread(ast.And(), [grouped, *last.values[1:]])))


@rule("is-compares-values")
def is_compares_values(case: Case) -> Iterator[Lead]:
    for compare in case.every(ast.Compare):
        left, right = case.text(compare.left), case.text(compare.comparators[0])
        if isinstance(compare.ops[0], ast.Is | ast.IsNot) and right not in ("None", "True", "False"):
            sign = "==" if isinstance(compare.ops[0], ast.Is) else "!="
            yield case.lead((compare, f"({left}) {sign} ({right})"), pattern=Pattern.ODD)


@rule("equals-looks-inside")
def equals_looks_inside(case: Case) -> Iterator[Lead]:
    lists = {name for assign, name in assignments(case) if isinstance(assign.value, ast.List | ast.Set)}
    for compare in case.every(ast.Compare):
        match compare:
            case ast.Compare(item, [ast.Eq() | ast.NotEq() as sign], [options]):
                listed = isinstance(options, ast.List | ast.Tuple | ast.Set) and len(options.elts) > 1
                if listed or name_of(options) in lists:
                    among = "in" if isinstance(sign, ast.Eq) else "not in"
                    yield case.lead((compare, f"({case.text(item)}) {among} ({case.text(options)})"))


@rule("guard-works-from-either-side")
def guard_works_from_either_side(case: Case) -> Iterator[Lead]:
    for either in case.every(ast.BoolOp):
        if any(case.raised(kind, line=either.lineno) for kind in GUARDED):
            *earlier, guard = either.values
            if read(guard) & read(*earlier):
                yield case.lead((either, _spread(either.op, [guard, *earlier])))


@rule("and-gives-both-values")
def and_gives_both_values(case: Case) -> Iterator[Lead]:
    for back in case.every(ast.Return):
        if isinstance(back.value, ast.BoolOp) and isinstance(back.value.op, ast.And):
            yield case.lead((back.value, ast.unparse(ast.Tuple(back.value.values))))


@rule("type-equals-name-or-value")
def type_equals_name_or_value(case: Case) -> Iterator[Lead]:
    for compare in case.every(ast.Compare):
        match compare:
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.Is() | ast.IsNot()], [right]):
                if called(left) == "type" and isinstance(right, ast.Constant) and right.value in TYPES:
                    yield case.lead((right, str(right.value)), telling=True)
                elif called(left) != "type" and name_of(right) in TYPES:
                    yield case.lead((left, f"type({case.text(left)})"), pattern=Pattern.ODD)


@rule("find-says-yes-or-no")
def find_says_yes_or_no(case: Case) -> Iterator[Lead]:
    for call, _, _ in method_calls(case, "find", "rfind"):
        parent = case.parents[call]
        tested = getattr(parent, "test", None) is call or isinstance(parent, ast.BoolOp)
        if tested or (isinstance(parent, ast.expr) and _is_not(parent)):
            yield case.lead((call, f"({case.text(call)} >= 0)"), pattern=Pattern.ODD)


@rule("quoted-truth-is-boolean")
def quoted_truth_is_boolean(case: Case) -> Iterator[Lead]:
    for text in case.every(ast.Constant):
        if text.value in ("True", "False") and not isinstance(case.parents[text], ast.JoinedStr):
            yield case.lead((text, str(text.value)), pattern=Pattern.ODD)
