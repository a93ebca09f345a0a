"""Beliefs about objects, their attributes and their methods."""

import ast
import re
from collections.abc import Iterator

from core.transfer.case import Case, Lead, Pattern
from core.transfer.rules import rule
from core.transfer.rules.trees import name_of, parameters, read, stored, uses


def _methods(kind: ast.ClassDef) -> list[ast.FunctionDef]:
    return [node for node in kind.body if isinstance(node, ast.FunctionDef)]


@rule("attribute-without-self")
def attribute_without_self(case: Case) -> Iterator[Lead]:
    for kind in case.every(ast.ClassDef):
        methods = [method for method in _methods(kind) if parameters(method)]
        asked_for = set(re.findall(r"\.(\w+)", " ".join([case.code, *(test.call for test in case.problem.tests)])))
        unbound = {name for method in methods for name in read(method) - stored(method) - set(parameters(method))}
        unbound |= {name_of(update.target) for update in case.every(ast.AugAssign)}
        shared = {name for method in methods for name in stored(method)} & unbound
        for name in sorted((asked_for | shared) - {""}):
            bare = [
                (use, f"{parameters(method)[0]}.{name}")
                for method in methods
                for use in uses(method, context=ast.Store if name in parameters(method) else ast.expr_context)
                if use.id == name
            ]
            if bare:
                errors = ("NameError", "UnboundLocalError", "AttributeError")
                telling = any(case.raised(error, f"'{name}'") for error in errors)
                bare.sort(key=lambda edit: edit[0].lineno)
                yield case.lead(*bare, telling=telling, pattern=Pattern.PLAIN)
                if len(bare) > 1:
                    yield from (case.lead(edit) for edit in bare[:3])
