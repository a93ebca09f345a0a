"""The one guard that every hint passes. It knows the problem's solution and the learner's code."""

import builtins
import keyword
import re

from core.transfer.hints.spelled_fixes import prescribes
from core.transfer.problems.problem import Problem

MAX_HINT = 400
TOKEN = r"[A-Za-z_]\w*|\d+(?:\.\d+)?|\*\*|//|[=!<>+*/-]=|\S"
# Code that was typed without backticks: calls, subscripts, attributes and operators.
BARE_CODE = (
    r"\w*(?:\.\w+)*[\w\])](?:\((?!s\))[^()]*(?:\([^()]*\)[^()]*)*\)|\[[^\[\]]*\])",
    r"\b[a-z_]\w+\.[a-z_]\w+|(?<=\s)\.[a-z_]\w+",
    r"(?:\b(?:return|if|while) )?[\w.)\]\"']+ ?(?:[=!<>+*/-]=|//=?|\*\*|[=+*%<>]| [/-] ) ?[\w(\[\"'-]*",
    r"\bin [(\[].*?[)\]]|(?<=\s)(?://|==|[<>!]=)(?=\W)",
)
TOOLS = {*keyword.kwlist, *dir(builtins), *dir(str), *dir(list), *dir(dict), *dir(set), "self"}
TOOLS |= {"defaultdict", "Counter", "deepcopy", "OrderedDict", "itertools", "collections", "math", "statistics"}
# The names among them that are never ordinary English.
JARGON = re.compile(
    r"\b(?:defaultdict|deepcopy|setdefault|enumerate|zip|elif|nonlocal|isinstance|is(?:digit|alpha|upper|lower)|[lr]strip"
    r"|(?:starts|ends)with|divmod|len|abs|max|min|itertools|comprehension|fromkeys|popitem|[gs]etattr|f-string)\b"
)
NAMED_TOOL = re.compile(
    r"\b(\w+)(?:\(\))? (?:method|function|keyword|built-?in|operator|statement)\b|\bbuilt-?in (\w+)|\b(?:using"
    r"|use|calling) (?:an? )?(\w+)(?:\?| on\b| here| there| instead)"
)
EVERYDAY = {
    "None",
    "True",
    "False",
    "and",
    "or",
    "as",
    "is",
    "a",
    "the",
    "next",
    "help",
    "input",
    "type",
    "object",
    "print",
}


def _tokens(code: str) -> str:
    return f" {' '.join(re.findall(TOKEN, code.replace(chr(39), chr(34))))} "


def _values(text: str) -> set[str]:
    """The numbers and quoted texts in a test that would be recognised if a hint gave them."""
    quoted = {single or double for single, double in re.findall(r"'([^']{3,})'|\"([^\"]{3,})\"", text)}
    lists = {" ".join(re.findall(r"-?\d+", each)) for each in re.findall(r"[\[(](?:-?\d+, ?){2,}-?\d+[\])]", text)}
    return (
        quoted
        | lists
        | {number for number in re.findall(r"\d+(?:\.\d+)?", text) if float(number) > 10 or "." in number}
    )


def _hidden_value(hint: str, problem: Problem, seen: str) -> bool:
    prose = re.sub(r"\blines? \d+(?: (?:and|to) \d+)?", "", hint, flags=re.I)
    listed = re.sub(r"(?<=\d)(?:, ?| and )(?=-?\d)", " ", prose)
    hidden = {value for test in problem.tests if test.hidden for value in _values(f"{test.call} {test.expected}")}
    if any(_tokens(test.call) in _tokens(hint) and _tokens(test.call) not in _tokens(seen) for test in problem.tests):
        return True

    def holds(text: str, value: str) -> bool:
        # A common word counts only when it is quoted or capitalised as in the test.
        word = value.isalpha() and value.islower() and len(value) < 6
        return bool(re.search(rf"['\"`]{value}['\"`]" if word else rf"(?<![\w.]){re.escape(value)}(?!\w|\.\d)", text))

    return any(holds(prose, value) or holds(listed, value) for value in hidden - _values(seen) if value not in seen)


def _may_quote(code: str, problem: Problem, seen: str) -> bool:
    """Code is fine if the learner can already see it, or if it only tries their own function on plain values."""
    if _tokens(code.removesuffix("()").removeprefix(".")) in _tokens(seen) or re.fullmatch(
        r"\w+(?:Error|Exception)", code
    ):
        return True
    words = set(re.findall(r"[A-Za-z_]\w*", re.sub(r"'[^']*'|\"[^\"]*\"", "", code))) - {"None", "True", "False"}
    data_only = not re.search(r"[+*/%<>=]|(?<=[\w)\]])\[|\w ?- ", re.sub(r"'[^']*'|\"[^\"]*\"", "''", code))
    if words or not code.strip("[](){} "):
        return data_only and words <= set(problem.entry_points) and bool(words)
    return data_only and bool(re.search(r"\w", code))


def _new_tool(prose: str, seen: str) -> str | None:
    """A function, method or keyword that the learner has not reached for."""
    known = set(re.findall(r"\w+", seen))
    named = {name for groups in NAMED_TOOL.findall(prose) for name in groups if name in TOOLS} - EVERYDAY
    return min((named | set(JARGON.findall(prose))) - known, default=None)


def objection(hint: str, problem: Problem, code: str) -> str | None:
    """Why this hint may not be shown to this learner, or None."""
    if "?" not in hint or len(hint) > MAX_HINT:
        return f"it must be a question of at most {MAX_HINT} characters"
    seen = "\n".join(
        [code, problem.prompt, problem.setup, *(f"{test.call}\n{test.expected}" for test in problem.examples)]
    )
    if _hidden_value(hint, problem, seen):
        return "it gives a value from a hidden test"
    quoted = r"`+(?:python\n)?([^`]+)`+"
    prose = re.sub(quoted, "CODE", hint)
    for piece in [*re.findall(quoted, hint), *(piece for pattern in BARE_CODE for piece in re.findall(pattern, prose))]:
        if not _may_quote(piece.strip(), problem, seen):
            return f"it shows code that the learner has not written ({piece.strip()})"
    if tool := _new_tool(prose, seen):
        return f"it names {tool}, which the learner has not used"
    if prescribes(re.sub(quoted, lambda match: match[1] if match[1].isidentifier() else "CODE", hint)):
        return "it spells out a fix"
    return None
