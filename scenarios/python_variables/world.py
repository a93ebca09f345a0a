"""Four ideas of what an assignment does, and when. They agree on a value that has just been worked out."""

import ast
import sys
from itertools import pairwise
from typing import Any

from core.diagnose.worlds.language import Language, shown
from core.diagnose.worlds.python import Python


class StoresAValue(Language):
    def reads(self, node: ast.AST) -> set[str]:
        return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}

    def target(self, node: ast.AST) -> str:
        match node:
            case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
                return name
        return ""


class RemembersFormula(StoresAValue):
    def __init__(self) -> None:
        super().__init__()
        self.formulas: dict[tuple[str, str], tuple[str, set[str]]] = {}

    def visit_Assign(self, node: ast.Assign | ast.AugAssign) -> Any:
        if not (name := self.target(node)):
            return node
        calls = {ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)}
        is_formula = isinstance(node, ast.Assign) and calls <= {"len", "sum", "str", "int", "round", "max", "min"}
        told = self.call("assigned", name, ast.unparse(node.value) * is_formula)
        return [node, ast.copy_location(ast.Expr(told), node)]

    visit_AugAssign = visit_Assign

    def sources(self, scope: str, names: set[str]) -> set[str]:
        """They and all that they are worked out from."""
        own = (self.formulas.get((scope, name), ("", set()))[1] for name in names)
        return names.union(*(self.sources(scope, each) for each in own))

    def assigned(self, name: str, formula: str) -> None:
        frame = sys._getframe(1)
        scope, reads = frame.f_code.co_name, self.reads(ast.parse(formula))
        self.formulas.pop((scope, name), None)
        if reads and name not in self.sources(scope, reads):
            self.formulas[scope, name] = formula, reads
        for (home, other), (text, used) in sorted(self.formulas.items(), key=lambda each: self.depth(*each[0])):
            if home == scope and name in self.sources(scope, used) and other in frame.f_locals:
                frame.f_locals[other] = eval(text, frame.f_globals, dict(frame.f_locals))
                self.note(f"{other} is {text}, so it moves when {name} does.")

    def depth(self, scope: str, name: str) -> int:
        return len(self.sources(scope, {name}))


class HappenTogether(StoresAValue):
    def __init__(self) -> None:
        super().__init__()
        self.old: dict[str, Any] = {}

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        body = getattr(node, "body", None)
        lines = body if isinstance(body, list) else []
        pairs = [
            (first, second, name)
            for first, second in pairwise(lines)
            if (name := self.target(first))
            and self.target(second) not in ("", name)
            and name in self.reads(second.value)
        ]
        for first, second, name in pairs:
            first.value = self.call("replacing", first.value, name)
            for parent in list(ast.walk(second)):
                for field, child in ast.iter_fields(parent):
                    own = [self.earlier(each, name) for each in (child if isinstance(child, list) else [child])]
                    setattr(parent, field, own if isinstance(child, list) else own[0])
        return node

    def earlier(self, node: Any, name: str) -> Any:
        is_read = isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load)
        return self.call("as_it_was", node, name) if is_read else node

    def replacing(self, value: Any, name: str) -> Any:
        self.old[name] = sys._getframe(1).f_locals.get(name, value)
        return value

    def as_it_was(self, value: Any, name: str) -> Any:
        if self.old[name] != value:
            self.note(f"The two lines go at once, so the second still sees {name} as {shown(self.old[name])}.")
        return self.old[name]


class CalculatingUpdates(StoresAValue):
    def updating(self, node: ast.expr, unless: str = "") -> ast.expr:
        match node:
            case ast.BinOp(ast.Name(name), _, ast.Constant()) | ast.BinOp(
                ast.Constant(), ast.Add() | ast.Mult(), ast.Name(name)
            ):
                if name != unless:
                    return self.call("updated", node, name, ast.unparse(node))
            case ast.Call(ast.Name("print")):
                node.args = [self.updating(each) for each in node.args]
        return node

    def visit_Expr(self, node: ast.Expr | ast.Assign) -> ast.AST:
        node.value = self.updating(node.value, self.target(node))
        return node

    visit_Assign = visit_Expr

    def updated(self, value: Any, name: str, written: str) -> Any:
        self.note(f"Doing {written} turns {name} into {shown(value)}.")
        frame = sys._getframe(1)
        (frame.f_locals if name in frame.f_locals else frame.f_globals)[name] = value
        return value


WORLD = Python(
    {
        "assignment-stores-a-value": StoresAValue,
        "variable-remembers-formula": RemembersFormula,
        "assignments-happen-together": HappenTogether,
        "calculating-updates-variable": CalculatingUpdates,
    }
)
