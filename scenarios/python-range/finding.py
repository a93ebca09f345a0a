"""Finding the code in a question. It is read as typed, since `plain` rewrites it."""

import ast
import re
import warnings

from .prose import as_code

STARTS = re.compile(
    r"(?P<heading>\bfor \w+ in |\bif (?=[^:,?]+[=<>][^:,?]+:))|(?P<store>\b[A-Za-z_]\w* ?[-+*]?=(?!=) ?)"
    r"|(?P<value>\b(?:print|list|tuple|len|sum|max|min|sorted|reversed|range|\w+\.append)\(|\[(?=[^\]]* for )|\b\w+\[)"
)


def _expression(text: str) -> tuple[str, int] | None:
    """The longest expression that `text` begins with, tidied, and how much of `text` it takes."""
    ends = [match.end() for match in re.finditer(r"[\w'\"]\b|[)\]'\"]", text.split("\n")[0].split("`")[0])]
    for end in reversed(ends):
        # English carries on where code stops: "range(3) is", "range(2) and range(4)", "range(5), what".
        outside = text[:end]
        while (inner := re.sub(r"\([^()]*\)|\[[^\[\]]*\]|'[^']*'|\"[^\"]*\"", "~", outside)) != outside:
            outside = inner
        if re.search(r"[,()\[\]#]|\b(?:is|and|or|if|in|not)\b|\.(?!append|\d)|[\w~] +[\w~]| - [a-z]{2,}$", outside):
            continue
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.unparse(ast.parse(text[:end].strip(), mode="eval")), end
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return None


def find_code(typed: str) -> tuple[list[str], str] | None:
    """The statements, one to a line, and the words around them with `@` for each."""
    text = typed.translate(str.maketrans("−–“”‘’", "--\"\"''"))
    text = re.sub(r"\b(range|list|len|sum|print) ?\(", lambda m: f"{m[1].lower()}(", text, flags=re.I)
    text = re.sub(r"\b(?:rnage|ragne|rang|raneg|rage|renge)(?=\()", "range", text)
    # Arrows and dashes between code and a remark would be read as operators.
    text = as_code(
        re.sub(r"<-+(?!\d)|-+>|=>|--+|—|(?<=\)) - (?=[a-z]{3})|//(?= ?[a-z]{3})|```(?:python)?", " ` ", text)
    )
    text = re.sub(r"\bFor(?= \w+ in )", "for", text)
    text = re.sub(r"\b([a-z]) (?:is|equals|be) (-?\d+)\b", r"\1 = \2", text)
    lines: list[str] = []
    words, heading, at = "", "", 0
    while start := STARTS.search(text, at):
        gap = text[at : start.start()]
        begins = start.start() if start["value"] else start.end()
        if not (found := _expression(text[begins:])):
            return None
        if heading and re.search(r"\w", gap):
            lines, heading = [*lines, f"{heading}pass"], ""
        # A loop's body is one statement here, so a second one inside it would be misplaced.
        if not heading and lines and lines[-1].startswith("for") and re.search(r"\n[ \t]+$", gap):
            return None
        if lines and re.match(r"for .*print\(", lines[-1]) and ";" in gap:
            return None
        at, words = begins + found[1], f"{words}{gap} @ "
        if start["heading"]:
            heading += f"{start[0]}{found[0]}: "
        else:
            store = re.sub(r" ?([-+*]?=) ?", r" \1 ", start["store"] or "")
            lines, heading = [*lines, f"{heading}{store}{found[0]}"], ""
    lines += [f"{heading}pass"] * bool(heading)
    return lines, re.sub(r"@(?:[\s:;`]*@)+", "@", f"{words}{text[at:]}").replace("`", "")
