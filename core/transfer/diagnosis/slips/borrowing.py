"""Edits borrowed from programs that pass: one of their expressions or statements, in the learner's own names."""

import ast
import copy
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, permutations

from core.transfer.diagnosis.case import Case, Edit
from core.transfer.diagnosis.trees import parameters, stored
from core.transfer.problems.programs import parse

Scope = ast.FunctionDef | ast.Module
SIMPLE = ast.Assign | ast.AugAssign | ast.Expr | ast.Return | ast.Break | ast.Continue
NAMINGS = 12
MAX_PAIRS = 1_500


def _statements(scope: Scope) -> Iterator[ast.stmt]:
    todo = list(scope.body)
    while todo:
        statement = todo.pop(0)
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement
            todo += [*getattr(statement, "body", ()), *getattr(statement, "orelse", ())]


def _parts(statement: ast.stmt) -> Iterator[tuple[str, ast.expr | ast.stmt]]:
    """What can be exchanged, by the part that it plays."""
    match statement:
        case ast.If(test=test) | ast.While(test=test):
            yield "condition", test
        case ast.For(iter=items):
            yield "items", items
        case ast.Return():
            yield "return", statement
        case ast.Assign() | ast.AugAssign() | ast.Expr():
            yield "step", statement


def _is_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and len(statement.body) == 1 and isinstance(statement.body[0], SIMPLE)


def _renamed(node: ast.AST, theirs: Scope, own: Scope) -> Iterator[str]:
    """Parameters go by position, and each local variable is tried as each of the learner's."""
    fixed = dict(zip(parameters(theirs), parameters(own), strict=False))
    node = copy.deepcopy(node)
    places = [(part, part.id) for part in ast.walk(node) if isinstance(part, ast.Name)]
    bound = {name for part in ast.walk(node) if isinstance(part, ast.comprehension) for name in stored(part.target)}
    free = sorted({name for _, name in places} & stored(*_statements(theirs)) - fixed.keys() - bound)
    for chosen in islice(permutations(sorted(stored(*_statements(own)) | set(parameters(own))), len(free)), NAMINGS):
        names = fixed | dict(zip(free, chosen, strict=True))
        for part, name in places:
            part.id = names.get(name, name)
        yield ast.unparse(node)


def _edits(case: Case, own: Scope, theirs: Scope) -> Iterator[tuple[float, Edit]]:
    mine = list(_statements(own))
    for given in _statements(theirs):
        for role, part in _parts(given):
            for text in _renamed(part, theirs, own):
                for place in (place for each in mine for kind, place in _parts(each) if kind == role):
                    likeness = SequenceMatcher(None, text, case.text(place)).quick_ratio()
                    if text != ast.unparse(place):
                        yield likeness, (place, text)
        if isinstance(given, ast.If) and _is_guard(given):
            for text in _renamed(ast.If(given.test, given.body, []), theirs, own):
                guard = " ".join(line.strip() for line in text.splitlines())
                yield from ((0.9 - i / 10, case.above(each, guard)) for i, each in enumerate(own.body[:3]))
        elif isinstance(given, SIMPLE):
            for text in _renamed(given, theirs, own):
                if text not in case.code:
                    yield from ((0.55, case.below(each, text)) for each in mine if not isinstance(each, ast.Return))


def borrowed(case: Case, skipped: list[ast.FunctionDef]) -> list[Edit]:
    """The most alike first."""
    found: dict[Edit, float] = {}
    for tree in filter(None, map(parse, (case.problem.solution, *case.classmates()))):
        theirs = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        pairs: list[tuple[Scope, Scope]] = [
            (own, theirs[name]) for name, own in case.functions.items() if name in theirs and own not in skipped
        ]
        for own, other in pairs or [(case.tree, tree)]:
            for likeness, edit in islice(_edits(case, own, other), MAX_PAIRS):
                found[edit] = max(likeness, found.get(edit, 0))
    return sorted(found, key=lambda edit: -found[edit])
