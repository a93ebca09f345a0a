"""A question about the last snippet, written out with that snippet in it."""

import ast
import re

from core.diagnose.snippets.finding import code_in, rewritten
from core.diagnose.snippets.layout import bound, is_literal, needed, parsed, read

INSTEAD = r"\b(?:instead|rather|replace\w*|was|were|had|started|line|with)\b"
SUPPOSING = r"\b(?:if|when|suppose) (?!(?:i|you|we) (?:now )?(?:print|type|ask|do|try|use|wr[io]te|run)\b|it\b)"
"""With no new line of code, it brings in a change that was put in words and not understood."""
LATER = r"\b(?:now|then|after\w*|next|later)\b"


def _role(statement: ast.stmt) -> str:
    """What a new line must share with an old one to take its place."""
    match statement:
        case ast.Assign([ast.Name(name)]):
            return f"{name} ="
        case ast.Expr(ast.Call(ast.Name("print"))):
            return "print"
    return "change"


def _merged(old: list[ast.stmt], new: list[ast.stmt], said: str, asks: bool) -> list[ast.stmt]:
    ending = max((at + 1 for at, each in enumerate(old) if _role(each) != "print"), default=0)
    lines, shown = old[:ending], old[ending:]
    for line in (each for each in new if _role(each) != "print" or each is not new[-1]):
        own, updates = bound(line) or read(line), _role(line) == "change" or bound(line) & read(line)
        places = [at for at, each in enumerate(lines) if each in old and _role(each) != "print"]
        alike = [at for at in places if _role(lines[at]) == _role(line)]
        if updates and _role(line) != "print":
            # It needs its variable to have a value, so it cannot replace the line that gives the first.
            touching = [at for at in places if own & (bound(lines[at]) or read(lines[at]))][1:]
            alike = touching or alike * (_role(line) == "change")
        supposed = re.search(r"\b(?:if|about)\b", said) and _role(line) != "change" and read(line) - bound(line)
        if (
            alike
            and not re.search(r"\badd\b", said)
            and (re.search(INSTEAD, said) or (supposed and not re.search(LATER, said)))
        ):
            lines[alike[0 if re.search(r"\b(?:start|first|begin)", said) else -1]] = line
        else:
            lines.append(line)
    return lines + (new[-1:] if new and _role(new[-1]) == "print" else [] if asks else shown)


def continued(typed: str, earlier: str) -> str:
    """Unchanged, unless it uses a name that only the earlier program gives a value."""
    if not (old := parsed(earlier)) or re.search(r"\bwhy\b", typed, re.I):
        return typed
    (text, pieces), names = code_in(typed, earlier), bound(old)
    programs = [each for each in pieces if each.sort == "statement" and each.code]
    asked = [each.code for each in pieces if each.sort == "expression"]
    new, whole = (parsed("\n".join([*(each.code for each in programs[:1]), *more])) for more in ([], asked))
    if not new or not whole:
        return typed
    if bound(new) & {each.arg for each in ast.walk(old) if isinstance(each, ast.arg)} and "function" in typed:
        return typed
    if not programs and re.search(SUPPOSING, typed, re.I):
        return typed
    one_change = len(new.body) == 1 and not asked and isinstance(new.body[0], ast.Assign) and bound(new) <= names
    if not (needed(whole) & names or one_change):
        return typed
    lines = _merged(old.body, new.body, typed.lower(), bool(asked))
    program = "`" + "\n".join(map(ast.unparse, lines)) + "`"
    if len(programs) > 1 and not re.search(INSTEAD, typed):
        return typed
    marked = [program if each in programs[:1] else f"`{each.code}`" * (each.sort == "expression") for each in pieces]
    text = rewritten(text, pieces, marked)
    return re.sub(r"\b(?:instead|rather)(?: of| than)?\b", "", text) if programs else f"{program}. {text}"


def with_new_value(typed: str, earlier: str) -> str:
    """As in: what about "mouse"? It takes the place of the first string or list, as a range does of a loop's."""
    pieces, old = code_in(typed)[1], parsed(earlier)
    if len(pieces) != 1 or not old:
        return typed
    new, alike = pieces[0].code, []
    if is_literal(new) and re.search(r"\b(?:about|instead|was|try)\b", typed):
        values = (ast.unparse(each) for each in ast.walk(old) if isinstance(each, ast.List | ast.Constant))
        alike = [each for each in values if each[0] in "'[" and each in earlier]
    elif new.startswith("range(") and re.search(r"\b(?:instead|was|were|change)\b", typed) and " of " not in typed:
        alike = [ast.unparse(each.iter) for each in old.body if isinstance(each, ast.For)]
    return f"`{earlier.replace(min(alike, key=earlier.find), new, 1)}`" if alike else typed
