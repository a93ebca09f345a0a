"""Laying out Python that was typed on one line, and the names that a piece of it makes and needs."""

import ast
import builtins
import re
import textwrap
from collections.abc import Sequence
from functools import lru_cache

from core.syntax import parse_or_raise

DEEPEST = 40


def _depth(tree: ast.AST) -> int:
    level, depth = [tree], 0
    while level := [child for node in level for child in ast.iter_child_nodes(node)]:
        depth += 1
    return depth


@lru_cache(maxsize=2048)
def parsed(code: str) -> ast.Module | None:
    """The tree is shared, so leave it unchanged. None is so deep that writing it out would overflow the stack."""
    try:
        tree = parse_or_raise(code)
    except SyntaxError:
        return None
    return tree if _depth(tree) <= DEEPEST else None


def bound(tree: ast.AST) -> set[str]:
    names = set[str]()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.alias(name, other):
                names.add(other or name)
    return names


def read(tree: ast.AST) -> set[str]:
    updated = {each.target for each in ast.walk(tree) if isinstance(each, ast.AugAssign)}
    names = (each for each in ast.walk(tree) if isinstance(each, ast.Name))
    return {each.id for each in names if not isinstance(each.ctx, ast.Store) or each in updated}


def needed(tree: ast.Module) -> set[str]:
    """The names that must have a value before it runs. `list[0]` is about someone's own list."""
    indexed = {getattr(each.value, "id", "") for each in ast.walk(tree) if isinstance(each, ast.Subscript)}
    given, wanted = set(vars(builtins)) - indexed, set[str]()
    for each in tree.body:
        wanted |= read(each) - given - (set() if isinstance(each, ast.Assign | ast.AugAssign) else bound(each))
        wanted -= {name for inner in ast.walk(each) if isinstance(inner, ast.comprehension) for name in bound(inner)}
        given |= bound(each)
    return wanted


def _belongs(code: str, heading: str, body: str) -> bool:
    """After a semicolon Python would stay in the block for ever. A teacher stays while it is about the block."""
    tree, block = parsed(code + " pass" * code.endswith(":")), parsed(f"{heading} pass")
    if not tree or not block:
        return False
    match block.body[0]:
        case ast.FunctionDef(name):
            own = bound(block) | bound(parsed(body) or block)
            inside = code.startswith("return") or bool(read(tree) & own) or body.startswith("global")
            return inside and name not in read(tree) and not re.search(r"(?m)^return\b", body)
        case ast.For(target):
            return bool(read(tree) & bound(target)) and not code.startswith("for")
        case ast.While(test):
            return not read(test) & bound(parsed(body) or block) or bool(read(test) & bound(tree))
    return code in ("break", "continue")


def laid_out(pieces: Sequence[tuple[str, str]]) -> str:
    """Each piece is a heading or a statement, after the text that parts it from the one before."""
    lines: list[str] = []
    blocks: list[tuple[str, list[str]]] = []

    def close() -> None:
        heading, body = blocks.pop()
        if not body:
            variable = re.match(r"for (.+?) in ", heading)
            lines.append("    " * (len(blocks) + 1) + (f"print({variable[1]})" if variable else "pass"))

    for gap, code in pieces:
        if code.startswith(("else", "elif")):
            while blocks and not blocks[-1][0].startswith(("if", "elif")):
                close()
            if blocks:
                close()
        else:
            indented, joined = re.fullmatch(r"\n? {3,}", gap), not gap.strip("; ")
            while blocks and blocks[-1][1] and not indented:
                if joined and _belongs(code, blocks[-1][0], "\n".join(blocks[-1][1])):
                    break
                close()
        lines.append(textwrap.indent(code, "    " * len(blocks)))
        for _, body in blocks:
            body.append("pass" if code.endswith(":") else code)
        if code.endswith(":"):
            blocks.append((code, []))
    while blocks:
        close()
    tree = parsed(source := "\n".join(lines))
    return ast.unparse(tree).replace("\n\n", "\n") if tree else source


def is_literal(code: str | None) -> bool:
    parts = (ast.Module, ast.Expr, ast.Constant, ast.List, ast.Load, ast.Tuple, ast.UnaryOp, ast.USub)
    return bool(code and (tree := parsed(code)) and all(isinstance(each, parts) for each in ast.walk(tree)))
