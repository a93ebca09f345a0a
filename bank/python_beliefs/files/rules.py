"""Beliefs about what reading a file gives."""

import ast
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    assignments,
    called,
    calls,
    following,
    loops_around,
    method_calls,
    name_of,
    preamble,
    root,
    statement_of,
    uses,
    wrapped,
)

WITHOUT_ENDINGS = preamble("""def _bare(lines):
    return (line.removesuffix('\\n') for line in lines)""")
REWOUND = preamble("""def _rewound(file):
    file.seek(0)
    return file""")
LOOPING = ("list", "tuple", "set", "sorted", "enumerate", "zip", "map", "max", "min")


def _openings(case: Case) -> list[tuple[ast.Call, str]]:
    """Each call of `open`, with the name that its file is given, if any."""
    found = []
    for call in calls(case, "open"):
        match case.parents[call]:
            case ast.withitem(optional_vars=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
                found.append((call, name))
            case _:
                found.append((call, ""))
    return found


def _files(case: Case) -> list[ast.expr]:
    """Each place where an open file is used, in the order of the text."""
    openings = _openings(case)
    names = {name for _, name in openings}
    places: list[ast.expr] = [call for call, name in openings if not name]
    return sorted([*places, *(use for use in uses(case.tree) if use.id in names)], key=case.span)


def _method(case: Case, value: ast.expr) -> str:
    user = case.parents[value]
    return user.attr if isinstance(user, ast.Attribute) else ""


def _looped_over(case: Case, value: ast.expr) -> bool:
    user = case.parents[value]
    return isinstance(user, ast.For | ast.comprehension) or called(user) in LOOPING


def _searched(case: Case, value: ast.expr) -> bool:
    user = case.parents[value]
    return isinstance(user, ast.Compare) and isinstance(user.ops[0], ast.In | ast.NotIn) and user.left is not value


def _trims(case: Case) -> bool:
    """The program strips something other than what was typed, so its writer knows about line endings."""
    typed = {name for assign, name in assignments(case) if name_of(root(assign.value)) == "input"} | {"input"}
    return any(name_of(root(text)) not in typed for _, text, _ in method_calls(case, "strip", "rstrip"))


@rule("line-has-no-newline")
def line_has_no_newline(case: Case) -> Iterator[Lead]:
    for file in () if _trims(case) else _files(case):
        call = case.parents.get(case.parents[file])
        if _looped_over(case, file) or _searched(case, file):
            edits = wrapped(case, file, "_bare(")
        elif isinstance(call, ast.Call) and _method(case, file) == "readlines":
            edits = wrapped(case, call, "list(_bare(", "))")
        elif isinstance(call, ast.Call) and _method(case, file) == "readline":
            edits = [case.after(call, ".removesuffix('\\n')")]
        else:
            continue
        yield case.lead(WITHOUT_ENDINGS, *edits, line=file.lineno, pattern=Pattern.ODD)


@rule("file-reads-again")
def file_reads_again(case: Case) -> Iterator[Lead]:
    readings = [
        file
        for file in _files(case)
        if _method(case, file) in ("read", "readlines") or _looped_over(case, file) or _searched(case, file)
    ]
    for file in filter(name_of, readings):
        opened = [call for call, name in _openings(case) if name == name_of(file) and call.lineno <= file.lineno]
        if not opened:
            continue
        since = [each for each in readings if name_of(each) == name_of(file) and each.lineno >= opened[-1].lineno]
        repeating = set(loops_around(case, file)) - {case.parents[file], *loops_around(case, opened[-1])}
        if since[0] is not file or repeating:
            yield case.lead(REWOUND, *wrapped(case, file, "_rewound("), line=file.lineno, pattern=Pattern.ODD)
        # Single lines go on from one another, so the file is rewound only once, before the first of them.
        statement = statement_of(case, file)
        for use in uses(*following(case, statement)):
            if use.id == name_of(file) and _method(case, use) == "readline":
                yield case.lead(case.below(statement, f"{use.id}.seek(0)"), line=use.lineno, pattern=Pattern.ODD)
                break


@rule("open-gives-the-text")
def open_gives_the_text(case: Case) -> Iterator[Lead]:
    for file in _files(case):
        user = case.parents[file]
        as_text = (
            (_method(case, file) and hasattr(str, _method(case, file)))
            or called(user) in ("print", "len", "str", "int", "float")
            or isinstance(user, ast.FormattedValue | ast.BinOp | ast.Compare)
        )
        if as_text:
            refused = case.raised("AttributeError", "TextIOWrapper", file.lineno)
            # Searching a file for a whole line is sound, so that use says little by itself.
            pattern = Pattern.ORDINARY if _searched(case, file) else Pattern.ODD
            edits = wrapped(case, file, "_rewound(", ").read()")
            yield case.lead(REWOUND, *edits, line=file.lineno, telling=refused, pattern=pattern)


@rule("read-gives-lines")
def read_gives_lines(case: Case) -> Iterator[Lead]:
    files = _files(case)
    for call, file, _ in method_calls(case, "read"):
        if file not in files:
            continue
        names = {name for assign, name in assignments(case) if assign.value is call}
        places = [call, *(use for use in uses(case.tree) if use.id in names)]
        if any(
            _looped_over(case, place)
            or isinstance(case.parents[place], ast.Subscript)
            or called(case.parents[place]) == "len"
            for place in places
        ):
            yield case.lead(case.after(call, ".splitlines()"))
