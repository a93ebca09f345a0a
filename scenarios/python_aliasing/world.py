"""Four ideas of what happens when a list gets a second name. They agree until something is changed."""

import ast
import sys
from copy import deepcopy
from typing import Any

from core.diagnose.worlds.language import Language, shown
from core.diagnose.worlds.python import Python


class Shares(Language):
    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        target, source = ast.unparse(node.targets[0]), ast.unparse(node.value)
        if isinstance(node.value, ast.Name | ast.Subscript) and not isinstance(
            getattr(node.value, "slice", 0), ast.Slice
        ):
            node.value = self.call("named", node.value, target, source)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        for name in (each.arg for each in node.args.args if each.arg != "self"):
            passed = self.call("passed", ast.Name(name, ast.Load()), node.name)
            node.body.insert(0, ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], passed), node))
        return node

    def named(self, value: Any, target: str, source: str) -> Any:
        if isinstance(value, list | dict | set):
            self.note(f"{target} = {source} doesn't make anything new, so they're the same {type(value).__name__}.")
        return value

    def passed(self, value: Any, function: str) -> Any:
        if isinstance(value, list | dict | set):
            self.note(f"{function} is handed the actual {type(value).__name__}.")
        return value

    def drawing(self) -> str:
        groups: dict[object, list[str]] = {}
        for name, each in self.variables().items():
            groups.setdefault(id(each) if isinstance(each, list | dict | set) else name, []).append(name)
        arrows = [
            f"{self.pointing(names)} to a box with {shown(self.names[names[0]])} in it" for names in groups.values()
        ]
        return f"I draw {', and '.join(arrows)}." if arrows else ""

    def pointing(self, names: list[str]) -> str:
        *others, last = names
        return f"arrows from {', '.join(others)} and {last}" if others else f"an arrow from {last}"


class AssignmentCopies(Shares):
    def named(self, value: Any, target: str, source: str) -> Any:
        if isinstance(value, list | dict | set):
            self.note(f"{target} = {source} puts {shown(value)} into {target}, so now there are two of them.")
        return deepcopy(value) if isinstance(value, list | dict | set) else value


class ParameterIsACopy(Shares):
    def passed(self, value: Any, function: str) -> Any:
        if isinstance(value, list | dict | set):
            self.note(f"{function} gets its own {shown(value)} to work on, and that stays inside it.")
        return deepcopy(value) if isinstance(value, list | dict | set) else value


class NamesStayLinked(Shares):
    def __init__(self) -> None:
        super().__init__()
        self.links: dict[tuple[str, str], set[str]] = {}

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target, source = node.targets[0], getattr(node.value, "id", "")
        super().visit_Assign(node)
        if isinstance(target, ast.Name):
            node.value = self.call("linked", node.value, target.id, source)
        return node

    def linked(self, value: Any, target: str, source: str) -> Any:
        frame = sys._getframe(1)
        scope = frame.f_code.co_name
        if source and isinstance(value, list | dict | set):
            group = self.links.get((scope, source), {source}) | {target}
            for names in self.links.values():
                names.discard(target)
            self.links |= {(scope, name): group for name in group}
        elif others := sorted(self.links.get((scope, target), set()) - {target}):
            self.note(f"When {target} becomes {shown(value)}, {' and '.join(others)} goes along with it.")
            frame.f_locals.update(dict.fromkeys(others, value))
        return value


WORLD = Python(
    {
        "names-share-a-list": Shares,
        "assignment-copies": AssignmentCopies,
        "parameter-is-a-copy": ParameterIsACopy,
        "names-stay-linked": NamesStayLinked,
    }
)
