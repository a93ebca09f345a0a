"""A learner's program as text and as a tree."""

import ast
import re

from core.syntax import parse_or_raise
from core.values import one_newline, storable, within_limit

MAX_CODE = 50_000
QUOTED = re.compile(r"""#.*|("{3}|'{3})[\s\S]*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2""")
# What a web page or a word processor puts in place of a space, and what it slips in unseen.
LOOKS_BLANK = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
LOOKS_BLANK |= dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF], "")


def tidy(code: str) -> str:
    """The same program, whichever system's editor saved it."""
    return storable(within_limit(one_newline(code.removeprefix("\ufeff")), MAX_CODE, "A program"))


def parse(code: str) -> ast.Module | None:
    try:
        return parse_or_raise(code)
    except SyntaxError:
        return None


def respaced(code: str) -> str:
    """With plain spaces for those that Python cannot read. Quoted text keeps its own, unless it has no other kind."""
    everywhere = code.translate(LOOKS_BLANK)
    if everywhere == code or parse(code):
        return code
    parts = re.compile(f"{QUOTED.pattern}|(?P<odd>[^\\0-~])")
    outside = parts.sub(lambda found: found[0].translate(LOOKS_BLANK) if found["odd"] else found[0], code)
    # The braces of an f-string hold code too.
    return everywhere if " " not in code or (parse(everywhere) and not parse(outside)) else outside


def defined_names(code: str) -> list[str]:
    """The functions and classes at the top level."""
    tree = parse(code)
    return [node.name for node in (tree.body if tree else []) if isinstance(node, ast.FunctionDef | ast.ClassDef)]
