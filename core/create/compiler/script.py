"""Compiling a checked source to the JavaScript that is verified and shipped.

Before PScript sees the tree, every name gets a prefix and every string moves to a table, so that no word of the
source reaches the script. Operators become runtime calls that keep Python's meaning: `-7 % 3` is 2.
"""

import ast
import copy
import re
from functools import cache, lru_cache

from pscript import py2js

from core.create.compiler.subset import (
    BUILTINS,
    RUNTIME,
    check_goal,
    check_source,
    is_append,
    offered,
    refuse,
    runtime_functions,
    stored,
)
from core.create.manipulative import Manipulative
from core.values import Value

OPERATORS: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
}
COMPARISONS: dict[type, str] = {
    ast.Eq: "k_equal({0}, {1})",
    ast.NotEq: "(not k_equal({0}, {1}))",
    ast.Lt: "k_less({0}, {1})",
    ast.Gt: "k_less({1}, {0})",
    ast.LtE: "(not k_less({1}, {0}))",
    ast.GtE: "(not k_less({0}, {1}))",
}


class Compiled(Value):
    script: str
    strings: tuple[str, ...]


class _Lowering:
    """Writes a checked tree out again as the much smaller Python that PScript is given."""

    def __init__(self, functions: dict[str, ast.FunctionDef]) -> None:
        self.functions = functions
        self.strings: dict[str, int] = {}
        self.pieces: list[str] = []
        self.names: dict[str, str] = {}
        self.forgiving = False

    def bind(self, names: set[str], prefix: str) -> dict[str, str]:
        before, self.names = self.names, self.names | {name: prefix + name for name in names}
        return before

    def call(self, node: ast.Call, name: str) -> str:
        if name in BUILTINS:
            if node.keywords or not BUILTINS[name][0] <= len(node.args) <= BUILTINS[name][1]:
                raise refuse(node, f"{name} cannot take those values")
            return f"k_{name}({self.all(node.args)})"
        signature = self.functions[name].args
        order = [arg.arg for arg in signature.args]
        given = dict(zip(order, node.args, strict=False))
        named = {keyword.arg or "": keyword.value for keyword in node.keywords}
        values = dict(zip(reversed(order), reversed(signature.defaults), strict=False)) | given | named
        if len(node.args) > len(order) or given.keys() & named.keys() or values.keys() != set(order):
            raise refuse(node, f"{name} takes ({', '.join(order)})")
        if name in runtime_functions("pieces.py") and name not in self.pieces:
            self.pieces.append(name)
        prefix = "k_" if name in runtime_functions("primitives.pyi") else "f_"
        return f"{prefix}{name}({self.all([values[each] for each in order])})"

    def all(self, nodes: list[ast.expr]) -> str:
        return ", ".join(map(self.value, nodes))

    def comprehension(self, node: ast.ListComp) -> str:
        # PScript would let the loop variable overwrite an outer one of the same name.
        outer, loops = self.names, []
        for loop in node.generators:
            items = self.value(loop.iter)
            self.bind(stored(loop.target), f"c{node.lineno}_{node.col_offset}_")
            conditions = "".join(f" if k_truth({self.value(test)})" for test in loop.ifs)
            loops.append(f"for {self.target(loop.target)} in k_list({items}){conditions}")
        element, self.names = self.value(node.elt), outer
        return f"[{element} {' '.join(loops)}]"

    def comparison(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> str:
        pattern = COMPARISONS[type(operator)]
        return (pattern.replace("k_equal", "k_near") if self.forgiving else pattern).format(
            self.value(left), self.value(right)
        )

    def value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=str(text)):
                return f"k_string({self.strings.setdefault(text, len(self.strings))})"
            case ast.Name(id=name):
                return self.names.get(name, "k_pi")
            case ast.List(elts=parts) | ast.Tuple(elts=parts):
                return f"[{self.all(parts)}]"
            case ast.ListComp():
                return self.comprehension(node)
            case ast.Subscript(value=items, slice=index):
                return f"k_at({self.all([items, index])})"
            case ast.JoinedStr(values=parts):
                return f"k_join({self.all(parts)})"
            case ast.FormattedValue(value=inner, format_spec=spec):
                return f"k_fixed({self.value(inner)}, {ast.unparse(spec)[3]})" if spec else self.value(inner)
            case ast.BinOp(left=left, op=operator, right=right):
                return f"k_{OPERATORS[type(operator)]}({self.all([left, right])})"
            case ast.UnaryOp(op=sign, operand=inner):
                return (
                    f"(not k_truth({self.value(inner)}))"
                    if isinstance(sign, ast.Not)
                    else f"k_sub(0, {self.value(inner)})"
                )
            case ast.BoolOp(op=joint, values=parts):
                return f"({(' and ' if isinstance(joint, ast.And) else ' or ').join(map(self.value, parts))})"
            case ast.IfExp(test=test, body=body, orelse=other):
                return f"({self.value(body)} if k_truth({self.value(test)}) else {self.value(other)})"
            case ast.Compare(left=first, ops=operators, comparators=rest):
                return f"({' and '.join(map(self.comparison, [first, *rest], operators, rest))})"
            case ast.Call(func=ast.Attribute(value=owner), args=[item]) if is_append(node):
                return f"k_append({self.all([owner, item])})"
            case ast.Call(func=ast.Name(id=name)):
                return self.call(node, name)
        return ast.unparse(node)

    def target(self, node: ast.expr) -> str:
        return self.all(node.elts) if isinstance(node, ast.Tuple) else self.value(node)

    def assignment(self, target: ast.expr, source: str) -> str:
        if not isinstance(target, ast.Tuple):
            return f"{self.value(target)} = {source}"
        each = (f"{self.value(name)} = k_at(parts, {i})" for i, name in enumerate(target.elts))
        return "; ".join([f"parts = k_unpack({source}, {len(target.elts)})", *each])

    def block(self, body: list[ast.stmt]) -> list[str]:
        return [f" {line}" for node in body for line in self.statement(node)] or [" pass"]

    def statement(self, node: ast.stmt) -> list[str]:
        match node:
            case ast.FunctionDef(name=name, args=signature, body=body):
                outer = self.bind(stored(node), "v_")
                lines = [f"def f_{name}({', '.join('v_' + arg.arg for arg in signature.args)}):", *self.block(body)]
                self.names = outer
                return lines
            case ast.Assign(targets=[target], value=source) | ast.AnnAssign(target=target, value=ast.expr() as source):
                return [self.assignment(target, self.value(source))]
            case ast.AugAssign(target=target, op=operator, value=source):
                return [f"{self.value(target)} = k_{OPERATORS[type(operator)]}({self.all([target, source])})"]
            case ast.For(target=target, iter=items, body=body):
                return [
                    f"for item in k_list({self.value(items)}):",
                    f" {self.assignment(target, 'item')}",
                    *self.block(body),
                ]
            case ast.If(test=test, body=body, orelse=other):
                return [
                    f"if k_truth({self.value(test)}):",
                    *self.block(body),
                    *(["else:", *self.block(other)] if other else []),
                ]
            case ast.Return(value=ast.expr() as result):
                return [f"return {self.value(result)}"]
            case ast.Expr(value=inner):
                return [] if isinstance(inner, ast.Constant) else [self.value(inner)]
        return [ast.unparse(node)]


@lru_cache(maxsize=512)
def _javascript(python: str) -> str:
    return str(py2js(python, inline_stdlib=False))


@cache
def _runtime() -> str:
    """Without comments and indentation, which a phone need not download."""
    text = "".join(
        (RUNTIME / name).read_text(encoding="utf-8") for name in ("kit.js", "page.js", "steps.js", "board.js")
    )
    return re.sub(r"(?m)^\s*(//.*\n)?", "", text)


def compile_tree(tree: ast.Module, item: Manipulative) -> Compiled:
    own = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    lowering = _Lowering(offered() | own)
    lowering.bind({name for node in tree.body if isinstance(node, ast.Assign) for name in stored(node)}, "g_")
    blocks = [lowering.statement(node) for node in tree.body]
    goals = copy.copy(own["scene"])
    conditions = [check_goal(challenge.goal, list(item.controls)) for challenge in item.challenges]
    goals.name, goals.body = "0goals", [ast.Return(ast.List(conditions, ast.Load()))]
    lowering.forgiving, lowering.names = True, {}
    blocks.append(lowering.statement(goals))
    lowering.forgiving = False
    for name in lowering.pieces:  # The list grows as pieces call one another.
        blocks.append(lowering.statement(lowering.functions[name]))
    body = re.sub(r"(?m)^\s+", "", "\n".join(_javascript("\n".join(lines)) for lines in blocks if lines))
    program = (
        "function program() "
        f"{{\nconst _pyfunc_truthy = (x) => k_truth(x) && x;\n{body}\nreturn {{ scene: f_scene, goals: f_0goals }};\n}}"
    )
    script = f'"use strict";\n{_runtime()}{program}\nif (typeof document === "object") mount(program);'
    return Compiled(script=script, strings=tuple(lowering.strings))


def compile_source(item: Manipulative) -> Compiled:
    return compile_tree(check_source(item.source, list(item.controls)), item)
