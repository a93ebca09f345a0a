"""Finding the Python in a question: fenced, in backticks, or bare among the words. Nothing here runs it."""

import ast
import builtins
import re
import textwrap
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from core.diagnose.phrasebook import talk
from core.diagnose.snippets.layout import bound, laid_out, needed, parsed

# These match the text once its strings and brackets are blanked.
_NAME = r"(?!(?:and|or|not|is|in|if|for)\b)[A-Za-z_]\w*"
_BRACKETS = r"(?:\(~*\)|\[~*\]|\{~*\})"
_ATOM = rf"-?(?:f?\"~*\"|{_NAME}|\d+(?:\.\d+)?|{_BRACKETS})(?:{_BRACKETS}|\.[a-z_]+(?=\()|(?<=self)\.\w+)*"
_SUM = rf"{_ATOM}(?: *(?:\*\*|//|[=!<>]=|[-+*/%<>]) *{_ATOM})*"
_SEVERAL = "|".join(rf"{_ATOM}(?:, *{_ATOM}){{{n}}} *= *{_SUM}(?:, *{_SUM}){{{n}}}(?![\w\[]| *=)" for n in (2, 1))
_PIECE = re.compile(
    rf"(?<![\w'])(?:(?P<heading>for \w+(?:, *\w+)? in {_SUM} *:?|def \w+{_BRACKETS} *:|else *:"
    rf"|(?:while|if|elif) (?:not )?{_SUM}(?: (?:and|or|is not|is|not in|in) {_SUM})* *:)"
    rf"|(?P<statement>(?=[A-Za-z_])(?:{_SEVERAL}|(?:{_ATOM} *(?:\*\*|//|[-+*/%])?=(?!=) *)+{_SUM})"
    rf"|(?<=[:;] )(?:return {_SUM}|global \w+|break|continue|pass)\b|(?<=[:;] )return {_SUM}|del {_ATOM}"
    rf"|(?:from \w+ )?import \w+(?= *[;\n]))|(?P<expression>{_SUM}))"
)
_STRING = r"""(?:(?<!\w)|(?<=\bf))(?:"[^"\n]*"|'[^'\n]*'(?!\w))"""
_LITERAL = r"""(?:-?\d+(?:\.\d+)?\b|\[[^\[\]]*\](?!\[)|"[^"]*"|'[^']*')"""
_VARIABLE = r"([a-z_]\w*)(?:(?<=\b[a-z])|(?=.*\b\1\b)(?<!\bit)(?<!\bthe)(?<!\bwhat))"
"""One letter, or a word that is used again."""
_OWN = r"(?!(?:the|it|each|every|this|that|a \w{3,})\b)([a-z_]\w*)"
_VERDICT = r"\W+(?i:(?:is|am|are|do) \w+ (?:right|correct|wrong|agree|true)|true or false|right\?)"
SPOKEN = (
    (r"<-+(?!\d)|-+>|=>|--+|—|(?<=\S) - (?=(?:wh|how|is|does|and|then|so)\w*\b(?![(\[]))|>>>", " , "),
    (r"\b(?i:(range|list|len|sum|print|append)) ?\((?=\S)", lambda found: f"{found[1].lower()}("),
    (r"\b(?:For(?= \w+ in )|Def(?= \w+\())", lambda found: found[0].lower()),
    (r"""(^|(?<=[a-z:] ))["']((?:[a-z_]\w* ?= |for \w+ in |print\(|range\()[^"']*)["']""", r"`\2`"),
    (
        r"\b((?i:says?|said|thinks?|claims?|is|does|get|got|sure) (?:that )?[a-z_]\w*) ?= ?(?=[-\d\[\"'][^;=]*$)",
        r"\1 equal to ",
    ),
    (
        rf"\b(?i:set|change|make|let|reassign) {_VARIABLE} (?:equal to|to be|to|be|equal) (?={_LITERAL}|[a-z]\b)",
        r"\1 = ",
    ),
    (
        r"(?<!says )(?<!said )(?<!thinks )(?<!that )(?<!sure )(?<!think )(?<![\w'])"
        rf"{_VARIABLE} (?:is set to|start(?:s|ed) (?:at|as)|is now|becomes|changes to|is|was|were|equals|holds) "
        rf"(?:the (?:list|string|word) )?(?={_LITERAL})(?!{_LITERAL}{_VERDICT})",
        r"\1 = ",
    ),
    (rf"\b(?i:set|change|make) (\w+\[-?\d+\]) (?:equal to|to|equal) (?={_LITERAL})", r"\1 = "),
    (r"(?<![\w'])([a-z]) is set to (?=[a-z]\b)", r"\1 = "),
    (
        rf"\b(?i:(append|remove)) (?:an? |the )?({_LITERAL}) (?:to|onto|from) {_OWN}",
        lambda each: f"{each[3]}.{each[1].lower()}({each[2]})",
    ),
    (rf"\b(?i:add) (\d+) to {_OWN}", r"\2 += \1"),
    (rf"\b(?i:increase) {_OWN} by (\d+)", r"\1 += \2"),
)
"""Code that is said in words or typed loosely, and what it stands for."""
AFTER_A_NAME = (
    r" *(?:$|[^\w\s]|\d|(?:is|was|and|or|be|now|after\w*|chang\w+|holds?|contains?|ha(?:s|ve)|equals?|the|still|at|as"
    r"|prints?|printed|looks?|gets?|too|also|then|when|if|in|become|stays?|to|ends?|takes?|point|refer|affected|on)\b)"
)
"""`a` and `i` are words too, unless one of these follows."""
CONTRAST = r"\b(?:or|instead|rather|same|than|versus|vs|differ\w*|not|but)\b"
JOINING = r"(?:[\s;,.`]|\b(?:and|then|next|now|I|we|you|do|run|write|type|followed by)\b)*"
CHANGING = ("print", "append", "extend", "insert", "remove", "pop", "sort", "reverse", "clear", "update", "add")


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    sort: Literal["heading", "statement", "expression"]
    code: str

    @property
    def tree(self) -> ast.Module | None:
        if self.sort != "heading":
            return parsed(self.code)
        return parsed("if 0: pass\n" * self.code.startswith("el") + f"{self.code} pass")


def words_beyond(text: str, *lists: str) -> set[str]:
    """Its words and digits that are in none of these lists in `talk.yaml`."""
    return set(re.findall(r"\w+(?:'[a-z]+)?", text.lower())) - {
        each for own in lists for each in talk().words[own].split()
    }


def _blanked(text: str) -> str:
    """Of the same length, with `~` for whatever is in a string or in brackets."""
    shape, opened = list(re.sub(_STRING, lambda each: '"' + "~" * (len(each[0]) - 2) + '"', text)), []
    for at, sign in enumerate(shape):
        if sign in "([{":
            opened.append(at)
        elif sign in ")]}" and opened:
            start = opened.pop() + 1
            shape[start:at] = "~" * (at - start)
    return "".join(shape)


def _scanned(text: str, start: int, end: int) -> Iterator[Piece]:
    for found in _PIECE.finditer(_blanked(text[start:end])):
        first, last = start + found.start(), start + found.end()
        if found["heading"]:
            yield Piece(first, last, "heading", text[first:last].rstrip(": ") + ":")
        else:
            yield Piece(first, last, "statement" if found["statement"] else "expression", text[first:last])


def _whole(text: str, start: int, end: int) -> Piece | None:
    """Code that Python reads as it stands. A block on one line is left to `laid_out`."""
    code = textwrap.dedent(text[start:end]).strip()
    if (
        not (tree := parsed(code))
        or not tree.body
        or ("\n" not in code and ";" in code and hasattr(tree.body[-1], "body"))
    ):
        return None
    if any(isinstance(each, ast.AnnAssign) and not each.value for each in tree.body):
        return None  # "Try: x" is a label and a name.
    alone = len(tree.body) == 1 and isinstance(tree.body[0], ast.Expr)
    return Piece(start, end, "expression" if alone else "statement", code)


def _lines(text: str) -> tuple[int, int] | None:
    """The longest run of whole lines that is a program. The first may follow a lead-in."""
    breaks = [each.start() for each in re.finditer("\n|$", text)]
    starts = [0, *(each.end() for each in re.finditer(r"\n|[:?] +", text))]
    spans = [(start, end) for start in starts for end in breaks if "\n" in text[start:end].strip()]
    return next((each for each in sorted(spans, key=lambda span: span[0] - span[1])[:60] if _whole(text, *each)), None)


def _pieces(text: str) -> Iterator[Piece]:
    marked = [each.span(1) for each in re.finditer("`([^`]+)`", text)] or list(filter(None, [_lines(text)]))
    at = 0
    for start, end in marked:
        yield from _scanned(text, at, start)
        yield from [whole] if (whole := _whole(text, start, end)) else _scanned(text, start, end)
        at = end
    yield from _scanned(text, at, len(text))


def _is_code(piece: Piece, text: str, names: Collection[str], runs: bool) -> bool:
    """Code about names that nothing gives a value, such as `range(n)`, is part of a conceptual question."""
    if not (tree := piece.tree):
        return False
    unknown = needed(tree) - {*names}
    if piece.sort != "expression":
        is_prose = re.match(r"(?:of|the|does|do|an|with|about|single|between) += [a-z]{3}", piece.code) and unknown
        return (runs or not unknown) and not is_prose
    if piece.code.isidentifier():
        is_word = piece.code in ("a", "i") and not re.match(AFTER_A_NAME, text[piece.end :])
        is_noun = re.search(r"\ban? $", text[: piece.start]) and len(piece.code) > 1
        is_verdict = piece.code in ("True", "False", "None") and "true or false" not in text.lower()
        return is_verdict or (piece.code in names and not is_word and not is_noun)
    if re.fullmatch(r"[-\d.()]+|\w+\(\)", piece.code) and piece.code[:-2] not in names:
        return False
    if re.fullmatch(r"\[-?\d+\]", piece.code) and re.match(r" (?:mean|do|give)\b", text[piece.end :]):
        return False  # It is an index of nothing in particular.
    called = piece.code.partition("(")[0]
    return not unknown or (runs and (called in names or called in vars(builtins) or "." in called))


def _acts(piece: Piece, before: Piece | None, text: str, names: Collection[str], is_last: bool) -> bool:
    """Whether an expression is a line of the program, and not what is asked about."""
    called = re.fullmatch(r"(?:.*\.)?(\w+)\(~*\)", _blanked(piece.code))
    if called and called[1] in CHANGING:
        return called[1] == "print" or not re.match(r"`? (?:give|return)", text[piece.end :])
    if not before or before.sort == "expression":
        return False
    gap = text[before.end : piece.start]
    if before.sort == "heading" and not gap.strip():
        return True
    ends = re.match(r"`?(?: *[;,.\n]| +(?:then|and|print)\b)", text[piece.end :]) or (called and called[1] in names)
    return bool(re.fullmatch(JOINING, gap) and ends) and not is_last and not piece.code.isidentifier()


def _plainly(typed: str, earlier: str = "") -> str:
    text = re.sub(r"`{2,}(?:python|py)?", "`", typed.translate(str.maketrans("−–“”‘’", "--\"\"''"))).replace(
        "\\n ", "\n "
    )
    if re.search(r"(?:=|\bis) ?\[", f"{earlier} {text}"):
        text = re.sub(rf"\b[Aa]dd(?= (?:an? )?{_LITERAL} to )", "append", text)
    for pattern, code in SPOKEN:
        text = re.sub(pattern, code, text)
    return text


def code_in(typed: str, earlier: str = "") -> tuple[str, list[Piece]]:
    """The text as it was read, and its programs and expressions. Scattered statements are gathered into the first."""
    text, known = _plainly(typed, earlier), bound(old) if (old := parsed(earlier)) else set[str]()
    pieces = list(_pieces(text))
    trees = [tree for each in pieces if each.sort != "expression" and (tree := each.tree)]
    runs = any(bound(tree) and not needed(tree) - {*known} for tree in trees)
    names = {*known, *(name for tree in trees if runs for name in bound(tree))}
    functions = set(re.findall(r"\bdef (\w+)", f"{earlier} {text}"))
    pieces = [each for each in pieces if each.code not in functions and _is_code(each, text, names, runs)]
    found: list[Piece] = []
    for at, piece in enumerate(pieces):
        before = found[-1] if found else None
        if piece.sort == "expression" and _acts(
            piece, before, text, names, at == len(pieces) - 1 and all(each.sort != "expression" for each in found)
        ):
            piece = replace(piece, sort="statement")
        elif before and text[before.end : piece.start] == " is " and (before.code + piece.code).isidentifier():
            piece = Piece(found.pop().start, piece.end, "expression", text[before.start : piece.end])
        found.append(piece)
    return text, list(_gathered(text, found))


def _tidied(expression: Piece) -> str:
    """By itself, a string would be written out as a docstring."""
    line = expression.tree and expression.tree.body[0]
    return ast.unparse(line.value) if isinstance(line, ast.Expr) else expression.code


def _gathered(text: str, pieces: list[Piece]) -> Iterator[Piece]:
    """A statement that has moved leaves an empty piece behind."""
    programs: list[list[tuple[str, Piece]]] = []
    for piece in (each for each in pieces if each.sort != "expression"):
        gap = text[programs[-1][-1][1].end : piece.start] if programs else ""
        if not programs or re.search(CONTRAST, gap):
            programs.append([])
        programs[-1].append((gap, piece))
    found = [replace(each, code=_tidied(each)) for each in pieces if each.sort == "expression"]
    for program in programs:
        code = laid_out([(gap, each.code) for gap, each in program])
        found.append(replace(program[0][1], sort="statement", code=code))
        for gap, each in program[1:]:
            idle = re.fullmatch(JOINING, gap) or (not words_beyond(gap, "filler") and "wh" not in gap.lower())
            apart = any(each.start - len(gap) <= other.start < each.start for other in found)
            found.append(Piece(each.start - len(gap) * bool(idle and not apart), each.end, "statement", ""))
    yield from sorted(found, key=lambda each: each.start)


def rewritten(text: str, pieces: list[Piece], by: list[str]) -> str:
    parts, at = [], 0
    for piece, new in zip(pieces, by, strict=True):
        parts += [text[at : piece.start].replace("`", ""), new]
        at = piece.end
    return "".join([*parts, text[at:].replace("`", "")])


def program_in(typed: str) -> str:
    """Text that is nothing but code, laid out as Python wants it."""
    text = _plainly(typed).replace("`", "")
    with suppress(IndexError):
        pieces = [whole] if (whole := _whole(text, 0, len(text))) else list(_scanned(text, 0, len(text)))
        gaps = [text[before.end : each.start] for before, each in pairwise(pieces)]
        if not re.search(r"[^\s;,]", "".join([text[: pieces[0].start], *gaps, text[pieces[-1].end :]])):
            return laid_out(list(zip(["", *gaps], (each.code for each in pieces), strict=True)))
    return typed
