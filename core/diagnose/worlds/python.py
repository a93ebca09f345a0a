"""The world of every Python scenario: a belief is a change to the language, and the snippet runs in the sandbox."""

import ast
import inspect
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pydantic import Field

from core.diagnose.asked import Asked, listed
from core.diagnose.probe import Answer, Probe
from core.diagnose.snippets.continuing import continued, with_new_value
from core.diagnose.snippets.finding import code_in, program_in, rewritten, words_beyond
from core.diagnose.snippets.layout import bound, is_literal, parsed, read
from core.diagnose.worlds import language
from core.diagnose.worlds.world import World
from core.sandbox.python import Limits, run_python
from core.values import Refused, Value

LIMITS = Limits(turns=200_000, fuel=3_000_000_000, seconds=1.5, hasty=True)
LONGEST_ANSWER = 160
LONGEST_WORKING = 270
STEADY_MODULES = {"math", "copy", "string", "itertools", "functools", "collections", "operator"}
REFUSALS = {
    "endless": "That runs for too long to follow by hand, and may never stop. Try a shorter loop.",
    "input": "The learner has no keyboard or files, so give the values in the code.",
    "varies": "That can give a different result each time it runs. Try one with fixed values.",
    "unnamed": "Ask whether one of the code's variables changes.",
    "loopless": "Ask that about code with a for loop in it.",
    "absent": "Ask for something that is in it.",
    "uneven": "Give at least three numbers that go up or down in equal steps.",
    "which": "Say which string or list you mean.",
    "claimed": "Give the answer to check as a number, a list, or text in quotes.",
    "long": "That answer is too long to say. Try smaller values.",
    "syntax": "That is not Python that the learner can read. Check its brackets, quotes and colons.",
    "literal": "Put that value into some code, and ask what the code gives.",
}
UNSTEADY = {"input": "input", "open": "input", "hash": "varies", "__import__": "varies"}


class Result(Value):
    value: str = "None"
    listing: bool = False
    """It is a range, said as its numbers."""
    printed: str = ""
    error: str = ""


class Report(Value):
    """What `Language.answer` sends back."""

    refused: str = ""
    program: Result = Result()
    problem: Result | None = None
    against: Result | None = None
    notes: tuple[str, ...] = ()
    story: tuple[str, ...] = ()
    drawing: str = ""
    state: dict[str, str] = Field(default_factory=dict)


def _tree(code: str) -> ast.Module:
    if not (tree := parsed(code)):
        raise Refused(REFUSALS["syntax"])
    return tree


def _refuse_the_unsteady(tree: ast.Module) -> None:
    """The sandbox's clock, dice and order of sets never vary, so running twice would not show these."""
    nodes = list(ast.walk(tree))
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    modules |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    names = read(tree) - bound(tree)
    has_set = "set" in names or any(isinstance(node, ast.Set | ast.SetComp) for node in nodes)
    has_text = any(isinstance(node, ast.Constant) and isinstance(node.value, str) for node in nodes)
    if found := names & UNSTEADY.keys():
        raise Refused(REFUSALS[UNSTEADY[min(found)]])
    if (modules | names) & {"random", "randint", "time", "datetime", "secrets", "uuid"} or (has_set and has_text):
        raise Refused(REFUSALS["varies"])
    if unknown := modules - STEADY_MODULES:
        raise Refused(f"The learner has not met the module {min(unknown)}.")


@lru_cache(maxsize=4096)
def _reports(source: str, learners: tuple[str, ...], *codes: str) -> tuple[Report, ...]:
    """One job for all of them. A busy sandbox raises, so nothing is remembered of it."""
    (run,) = run_python([source], [f"{name}().answer(*{codes!r})" for name in learners], limits=LIMITS)
    faults = [each.fault.kind for each in (run.loading, *run.calls) if each.fault]
    try:
        if not faults and not run.skipped:
            return tuple(Report.model_validate_json(each.value) for each in run.calls)
    except ValueError:
        faults = ["crashed"]
    reason = {"asked for input": "input", "value too large": "long"}.get(next(iter(faults), ""), "endless")
    return (Report(refused=reason),) * len(learners)


def _on_one_line(statement: ast.stmt) -> str:
    source = ast.unparse(statement).replace("\n\n", "\n")
    if re.search(r"\n {8}.*\n {4}(?!else|elif)\S", source):
        return source  # One line could not show where the inner block ends.
    line = re.sub(r"\n *(?=else|elif)", " ", re.sub(r":\n *", ": ", source))
    return line if program_in(line := re.sub(r"\n *", "; ", line)) == source else source


def _written(program: str) -> str:
    """A block stands by itself, so that it is plain where it ends."""
    parts: list[list[str]] = [[]]
    for each in _tree(program).body:
        if hasattr(each, "body"):
            parts += [[_on_one_line(each)], []]
        else:
            parts[-1].append(ast.unparse(each))
    return ", then ".join(f"`{'; '.join(each)}`" for each in parts if each)


def _codes(asked: Asked) -> dict[str, str]:
    """Its slots as Python. A program that the rest does not use is left out."""
    slots = asked.declared.slots
    codes = {name: ", ".join(asked.each(name)) if slot.many else asked[name] for name, slot in slots.items()}
    codes = {
        name: text.replace("−", "-") for name, text in codes.items() if slots[name].type not in asked.book.lexicons
    }
    codes |= {name: program_in(text) for name, text in codes.items() if text and slots[name].type == "code"}
    if codes.get("program") and slots["program"].default is not None:
        used = {name for slot, text in codes.items() if slot != "program" for name in read(_tree(text))}
        codes["program"] *= bool(used & bound(_tree(codes["program"])))
    return codes


def _source(asked: Asked, template: str, codes: dict[str, str]) -> str:
    """`{slot.quoted}` is the slot's code as a string."""
    quoted = {f"{name}_quoted": repr(text) for name, text in codes.items()}
    return asked.filled(template.replace(".quoted}", "_quoted}"), **codes, **quoted)


def _said(result: Result, *, printing: bool) -> str:
    return (result.printed or "nothing") if printing else result.printed or result.value


def _agree(own: Result, other: Result, said: str) -> bool:
    """A teacher does not type the brackets of a range's numbers, or the quotes of what is printed."""
    loosely = own.listing or own.printed or other.value.startswith("(")
    first, second = (re.findall(r"-?\w+(?:\.\d+)?", each) if loosely else each for each in (said, other.value))
    return first == second


def _working(report: Report) -> str:
    notes = report.notes if len(report.notes) <= 3 else (*report.notes[:2], report.notes[-1])
    options = [(*notes, *report.story[-size:]) for size in (4, 3, 2, 1)] + [notes, notes[:2], notes[:1]]
    texts = (" ".join(each) for each in options)
    return next((each for each in texts if 0 < len(each) <= LONGEST_WORKING), "I followed it a line at a time.")


def _outcome(asked: Asked, report: Report, codes: dict[str, str]) -> tuple[str, str]:
    """The claim, and how it is said."""
    kind, result = asked.declared, report.problem or report.program
    if result.error:
        error = ("an " if result.error[0] in "AEIOU" else "a ") + result.error
        after = f"It prints {result.printed}, and then gives" if result.printed and not kind.problem else "It gives"
        return f"{result.printed}, then {error}" if "prints" in after else result.error, f"{after} {error}."
    said = _said(result, printing=not kind.problem)
    if not (kind.problem or kind.against or result.printed or "print" in read(_tree(codes["program"]))):
        state = listed([f"{name} is {each}" for name, each in report.state.items()])
        return state or "nothing", f"Nothing is printed{f', but at the end {state}' * bool(state)}."
    key = {"True": "same", "False": "different"}.get(said, "any") if not kind.against else "different"
    if report.against and not report.against.error and _agree(result, report.against, said):
        key = "same"
    key = key if key in kind.replies else "any"
    plain = "It gives {answer}." if result.listing else "It's {answer}."
    claim, says = kind.claims.get(key, "{answer}"), kind.replies.get(key, plain)
    return asked.filled(claim, **codes, answer=said), asked.filled(says, **codes, answer=said)


@dataclass(frozen=True, eq=False)
class Python(World):
    languages: Mapping[str, type[language.Language]]
    """By belief."""

    @cached_property
    def _machinery(self) -> str:
        own = [each for one in self.languages.values() for each in reversed(one.__mro__)]
        classes = [each for each in dict.fromkeys(own) if language.Language in each.__mro__[1:]]
        return "\n".join([inspect.getsource(language), *map(inspect.getsource, classes)])

    def recognise(self, text: str) -> Probe | None:
        text, pieces = code_in(text)
        prose, codes = rewritten(text, pieces, [" "] * len(pieces)), [each for each in pieces if each.code]
        slots = {"it" if each.sort == "expression" else "program": each.code for each in codes}
        if not slots or len(slots) < len(codes) or is_literal(slots.get("it")):
            return None
        if words_beyond(prose, "filler", "leading") or words_beyond(prose) & {"last", "right", "time", "both"}:
            return None
        return Probe(kind="value" if "it" in slots else "output", slots=tuple(sorted(slots.items(), reverse=True)))

    def completed(self, typed: str, before: Asked) -> str:
        typed = re.sub(r"(?<=the letter )[A-Za-z]\b", r'"\g<0>"', typed)
        shown = ", ".join(filter(None, (before["it"], before["other"] * (before.kind == "both"))))
        earlier = (program_in(before["program"]) + f"\nprint({shown})" * bool(shown)).strip()
        whole = continued(typed, earlier)
        return with_new_value(typed, earlier) if whole == typed and before.kind in ("value", "output") else whole

    def identity(self, asked: Asked) -> object:
        """Its wording cannot serve, as code that does not parse has none."""
        return asked.probe

    def wording(self, asked: Asked) -> str:
        codes = _codes(asked)
        text = asked.filled(asked.declared.says, **codes | {"program": _written(codes.get("program", ""))})
        return text[0].upper() + text[1:]

    def offers(self, asked: Asked) -> dict[str, str]:
        """`items` is what was indexed or looped over."""
        codes = _codes(asked)
        nodes = [each for name in ("it", "program") for each in ast.walk(_tree(codes.get(name, "")))]
        own = [each.value for each in nodes if isinstance(each, ast.Subscript)]
        own += [each for each in nodes if isinstance(each, ast.Call) and ast.unparse(each.func) == "range"]
        printed = [each.args[0] for each in nodes if isinstance(each, ast.Call) and _prints_one(each)]
        loops = [each.iter for each in nodes if isinstance(each, ast.For)]
        found = {name: ast.unparse(each[0]) for name, each in (("items", own), ("it", loops or printed[::-1])) if each}
        found |= asked.probe.values
        return {name: found[other] for name, other in (("items", "it"), ("it", "items")) if other in found} | found

    def answer(self, belief: str, asked: Asked) -> Answer:
        kind, codes = asked.declared, _codes(asked)
        name, _, given = codes.get("program", "").partition(" = ")
        if (asked.kind == "value" and is_literal(codes["it"])) or (
            asked.kind == "output" and name.isidentifier() and is_literal(given)
        ):
            raise Refused(REFUSALS["literal"])
        if kind.against == "{other}" and not is_literal(codes["other"]):
            raise Refused(REFUSALS["claimed"])
        sources = (codes.get("program", ""), *(_source(asked, each, codes) for each in (kind.problem, kind.against)))
        _refuse_the_unsteady(ast.Module([each for source in sources for each in _tree(source).body], []))
        learners = tuple(each.__name__ for each in self.languages.values())
        reports = dict(zip(self.languages, _reports(self._machinery, learners, *sources), strict=True))
        # Whether a question is refused must not depend on who is asked.
        if refused := next(filter(None, (each.refused for each in reports.values())), ""):
            raise Refused(REFUSALS.get(refused, REFUSALS["endless"]))
        outcomes = {name: _outcome(asked, each, codes) for name, each in reports.items()}
        if any(" at 0x" in says for _, says in outcomes.values()):
            raise Refused(REFUSALS["varies"])
        if any(len(says) > LONGEST_ANSWER for _, says in outcomes.values()):
            raise Refused(REFUSALS["long"])
        (claim, says), report = outcomes[belief], reports[belief]
        draws = report.drawing if len(report.drawing) <= LONGEST_WORKING else ""
        return Answer(claim=claim, says=says, working=_working(report), draws=draws)


def _prints_one(call: ast.Call) -> bool:
    return ast.unparse(call.func) == "print" and len(call.args) == 1
