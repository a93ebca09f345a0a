"""The one guard that every hint passes. It knows the problem's solution and the learner's code."""

import builtins
import keyword
import re

from core.transfer.hints.spelled_fixes import prescribes
from core.transfer.problems.literals import literal
from core.transfer.problems.problem import Problem

MAX_HINT = 400
TOKEN = r"[A-Za-z_]\w*|\d+(?:\.\d+)?|\*\*|//|[=!<>+*/-]=|\S"
# Code that was typed without backticks: calls, subscripts, attributes and operators.
BARE_CODE = (
    r"\w*(?:\.\w+)*[\w\])](?:\((?!s\))[^()]*(?:\([^()]*\)[^()]*)*\)|\[[^\[\]]*\])",
    r"\b[a-z_]\w+\.[a-z_]\w+|(?<=\s)\.[a-z_]\w+",
    r"(?:\b(?:return|if|while) )?[\w.)\]\"']+ ?(?:[=!<>+*/-]=|//=?|\*\*|[=+*%<>]| [/-] ) ?(?:\[[^\]]*\]|[\w(\[\"'-]*)",
    r"\bin [(\[].*?[)\]]|(?<=\s)(?://|==|[<>!]=)(?=\W)",
)
TOOLS = {*keyword.kwlist, *dir(builtins), *dir(str), *dir(list), *dir(dict), *dir(set), "self"}
TOOLS |= {"defaultdict", "Counter", "deepcopy", "OrderedDict", "itertools", "collections", "math", "statistics"}
# The names among them that are never ordinary English.
JARGON = re.compile(
    r"\b(?:defaultdict|deepcopy|setdefault|enumerate|zip|elif|nonlocal|isinstance|is(?:digit|alpha|upper|lower)|[lr]strip"
    r"|(?:starts|ends)with|divmod|len|abs|max|min|itertools|Counter|comprehension|fromkeys|popitem|[gs]etattr|f-string)\b"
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


# What an experiment may use to show a value, whatever the learner has used.
HARMLESS = {"print", "print()", "list", "type", "bool", "None", "True", "False", "=", "-"}


PROSE = EVERYDAY | {
    "in",
    "if",
    "for",
    "not",
    "with",
    "from",
    "try",
    "all",
    "any",
    "get",
    "find",
    "open",
    "pass",
    "center",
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
    hidden = {value for test in problem.tests if test.hidden for value in _values(f"{test.label} {test.expected}")}
    if any(
        test.call and _tokens(test.call) in _tokens(hint) and _tokens(test.call) not in _tokens(seen)
        for test in problem.tests
    ):
        return True

    def holds(text: str, value: str) -> bool:
        # A common word counts only when it is quoted or capitalised as in the test.
        word = value.isalpha() and value.islower() and len(value) < 6
        return bool(re.search(rf"['\"`]{value}['\"`]" if word else rf"(?<![\w.]){re.escape(value)}(?!\w|\.\d)", text))

    return any(holds(prose, value) or holds(listed, value) for value in hidden - _values(seen) if value not in seen)


def _bare(code: str) -> list[str]:
    """Its tokens, with each text as one."""
    return re.findall(TOKEN, re.sub(r"'[^']*'|\"[^\"]*\"", "0", code))


def _adds_to_the_solution(piece: str, problem: Problem, seen: str) -> bool:
    """Whether it holds a run of the solution that the learner cannot see yet."""
    tokens, solution, known = _tokens(piece).split(), _tokens(problem.solution), _tokens(seen)
    runs = (tokens[at : at + 3] for at in range(max(1, len(tokens) - 2)))
    telling = (f" {' '.join(run)} " for run in runs if any(re.match(r"[^\d\"(),\[\]]", token) for token in run))
    return any(run in solution and run not in known for run in telling)


def _may_quote(piece: str, problem: Problem, code: str, seen: str) -> bool:
    """Code is fine if it shows nothing of a repair: the learner can see it already, it supposes a value, or it is an
    experiment on plain values with the tools that they have used."""
    if printed := re.fullmatch(r"print\((.*)\)", piece):
        parts = printed[1].split(",") if re.fullmatch(r"[\w ,]+", printed[1]) else [printed[1]]
        return all(_may_quote(part.strip(), problem, code, seen) for part in parts)
    if _tokens(piece.removesuffix("()").removeprefix(".")) in _tokens(seen) or re.fullmatch(
        r"\w+(?:Error|Exception)", piece
    ):
        return True
    if re.fullmatch(r"[A-Za-z]", piece):
        return True
    if not piece.strip("[](){} ") or _adds_to_the_solution(piece, problem, seen):
        return piece in HARMLESS
    own = set(re.findall(r"[A-Za-z_]\w*", code)) - TOOLS - set(problem.entry_points)
    if (supposed := re.fullmatch(r"(\w+) ?= ?([^=].*)", piece)) and _is_data(supposed[2]):
        # A new starting value for one of their variables is a repair; a value for a parameter is an example.
        return not re.search(rf"(?m)^\s*{supposed[1]} ?= ?(?:-?\d|['\"\[{{]|True|False|None)", code)
    tokens = set(_bare(piece)) - HARMLESS
    tools = {token for token in tokens if token in TOOLS or not re.match(r"[\w.,:()\[\]{};]", token)}
    tools |= set(re.findall(r"(\w+)\(", piece)) - HARMLESS - set(problem.entry_points)
    variables = set(re.findall(r"(?<![.\w])[A-Za-z_]\w*", " ".join(_bare(piece)).replace(". ", ".")))
    tools |= set(re.findall(r"\.([A-Za-z_]\w*)", piece))
    slices = ":" in piece and "[" in piece and not re.search(r"\[[^\]]*:", seen) and "{" not in piece
    return _is_data(piece) or (
        tools <= set(re.findall(TOKEN, seen)) and not variables & own and not slices and len(_bare(piece)) > 2
    )


def _is_data(text: str) -> bool:
    try:
        literal(text)
    except ValueError:
        return False
    return True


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
        [code, problem.prompt, problem.setup, *(f"{test.label}\n{test.expected}" for test in problem.examples)]
    )
    if _hidden_value(hint, problem, seen):
        return "it gives a value from a hidden test"
    quoted = r"`+(?:python\n)?([^`]+)`+"
    prose = re.sub(quoted, "CODE", hint)
    for piece in [*re.findall(quoted, hint), *(piece for pattern in BARE_CODE for piece in re.findall(pattern, prose))]:
        if not _may_quote(piece.strip(), problem, code, seen):
            return f"it shows code that the learner has not written ({piece.strip()})"
    if tool := _new_tool(prose, seen):
        return f"it names {tool}, which the learner has not used"
    if prescribes(
        re.sub(quoted, lambda match: "SHOWN" if match[1].startswith("print(") else "CODE", hint),
        {*re.findall(r"[a-z_]\w*", code.lower()), *TOOLS} - PROSE,
    ):
        return "it spells out a fix"
    return None
