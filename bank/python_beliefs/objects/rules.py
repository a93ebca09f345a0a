"""Beliefs about objects, their attributes and their methods."""

import ast
import re
from collections.abc import Iterator

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Edit, Lead, Pattern
from core.transfer.diagnosis.trees import assignments, name_of, parameters, read, returns, stored, uses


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


@rule("self-is-implicit")
def self_is_implicit(case: Case) -> Iterator[Lead]:
    for kind in case.every(ast.ClassDef):
        for method in _methods(kind):
            if not method.decorator_list and parameters(method)[:1] != ["self"]:
                opening = case.code.index("(", case.span(method)[0]) + 1
                telling = case.raised("TypeError", f"{method.name}() takes")
                yield case.lead(((opening, opening), "self, "), telling=telling)


@rule("init-returns-the-object")
def init_returns_the_object(case: Case) -> Iterator[Lead]:
    for method in case.every(ast.FunctionDef):
        backs = [back for back in returns(case, method) if case.text(back) != "return None"]
        if method.name == "__init__" and backs and parameters(method):
            given = {name_of(back.value) for back in backs}
            made = [assign.value for assign, name in assignments(case) if name in given and assign in method.body]
            edits: list[Edit] = [(back, "return") for back in backs]
            yield case.lead(*edits, *((value, parameters(method)[0]) for value in made), telling=True)


@rule("class-attribute-is-per-object")
def class_attribute_is_per_object(case: Case) -> Iterator[Lead]:
    for assign, name in assignments(case):
        if isinstance(case.parents[assign], ast.ClassDef) and isinstance(assign.value, ast.List | ast.Dict | ast.Call):
            own = f"self.__dict__.setdefault('{name}', {case.text(assign.value)})"
            kept = f"lambda self, value: self.__dict__.update({name}=value)"
            yield case.lead((assign.value, f"property(lambda self: {own}, {kept})"), pattern=Pattern.ODD)


@rule("class-is-the-object")
def class_is_the_object(case: Case) -> Iterator[Lead]:
    kinds = {kind.name for kind in case.every(ast.ClassDef)}
    for use in uses(case.tree) if case.raised("TypeError", "required positional argument") else ():
        if use.id in kinds and isinstance(case.parents[use], ast.Assign | ast.Attribute):
            yield case.lead(case.after(use, "()"), pattern=Pattern.ODD)


@rule("self-is-passed-by-hand")
def self_is_passed_by_hand(case: Case) -> Iterator[Lead]:
    for call in case.every(ast.Call) if case.raised("TypeError", "positional argument") else ():
        match call:
            case ast.Call(ast.Attribute(ast.Name(owner), method), [ast.Name(first), *rest]) if first == owner:
                if method in case.functions and parameters(case.functions[method])[:1] == ["self"]:
                    once = f"{owner}.{method}({', '.join(map(case.text, rest))})"
                    yield case.lead((call, once), telling=case.raised("TypeError", f"{method}() takes", call.lineno))


@rule("any-method-can-set-up")
def any_method_can_set_up(case: Case) -> Iterator[Lead]:
    for kind in case.every(ast.ClassDef):
        methods = _methods(kind)
        if methods and all(method.name != "__init__" for method in methods):
            first = methods[0]
            # A name that is only short of an underscore is a slip of the hand.
            if f".{first.name}(" not in case.code and not first.name.startswith("_"):
                start = case.code.index(first.name, case.span(first)[0] + len("def"))
                yield case.lead(((start, start + len(first.name)), "__init__"))
