"""What stops handed-in work here, and would not stop it in its writer's terminal or has no part in its results.

The sandbox skips a failing top-level line while it loads a program for its functions. These are the cases beyond that.
"""

import ast
import builtins
import re
from dataclasses import dataclass, replace

from core.sandbox.python import Fault
from core.transfer.diagnosis.case import Case
from core.transfer.problems.grading import Verdict
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import defined_names, parse


@dataclass(frozen=True)
class Work:
    code: str
    files: tuple[tuple[str, str], ...]
    notes: tuple[str, ...] = ()


def _without_absent(case: Case, statement: ast.Import | ast.ImportFrom, fault: Fault) -> str | None:
    """The rest of an import, if nothing uses the part that is absent."""
    absent = re.findall(r"'(\w+)", fault.message)[:1]
    gone = [
        each for each in statement.names if isinstance(statement, ast.ImportFrom) or each.name.split(".")[:1] == absent
    ]
    used = {each.id for each in case.every(ast.Name)}
    if not gone or any((each.asname or each.name.partition(".")[0]) in used for each in gone):
        return None
    kept = [each for each in statement.names if each not in gone]
    return ast.unparse(ast.Import(kept)) if kept else "pass"


def _instead(case: Case, statement: ast.stmt, fault: Fault) -> tuple[str | None, str]:
    """What can take the place of the statement that stopped the program, and why."""
    match statement, fault.kind:
        case ((ast.Import() | ast.ImportFrom() as found), "ModuleNotFoundError"):
            return _without_absent(case, found, fault), "imports something that is not here"
        case ast.Expr(value=ast.Call(func=ast.Name(id="input"))), "EOFError":
            return "pass", "only waits for Enter"
        case ast.Assert(), "AssertionError" if statement in case.tree.body:
            # One that looks at a variable may be turning good input away.
            names = {each.id for each in ast.walk(statement) if isinstance(each, ast.Name)}
            return "pass" if names <= {*defined_names(case.code), *vars(builtins)} else None, "its assert fails"
    return None, ""


def _forgiving(module: str) -> str:
    """With each top-level statement allowed to fail."""
    if not (tree := parse(module)):
        return module
    handlers = [ast.ExceptHandler(None, None, [ast.Pass()])]
    body = [each if "__future__" in ast.unparse(each) else ast.Try([each], handlers, [], []) for each in tree.body]
    return ast.unparse(ast.Module(body, []))


def cleared(problem: Problem, work: Work, verdict: Verdict) -> Work | None:
    """With one such thing out of the way, and every line keeping its number."""
    case, files = Case(problem, work.code, verdict), dict(work.files)
    # An earlier crash keeps a script from its last line, where a pause would then stop every repair.
    last = case.tree.body[-1:] if problem.is_script and verdict.fault else []
    for fault in dict.fromkeys([*case.faults, *(Fault(kind="EOFError", line=each.lineno) for each in last)]):
        for statement in (each for each in case.parents if isinstance(each, ast.stmt) and each.lineno == fault.line):
            text, why = _instead(case, statement, fault)
            if text:
                code = case.edited((statement, text + "\n" * case.text(statement).count("\n")))
                return replace(work, code=code, notes=(*work.notes, f"Skipped line {fault.line} ({why})."))
    for skip in verdict.skipped:
        for name in (f"{word}.py" for word in re.findall(r"\w+", "".join(case.lines[skip.line - 1 : skip.line]))):
            note = f"Skipped what fails at the top level of {name}."
            if name in files.keys() - problem.files.keys() and note not in work.notes:
                files[name] = _forgiving(files[name])
                return Work(work.code, tuple(files.items()), (*work.notes, note))
    return None


def is_no_worse(after: Verdict, before: Verdict) -> bool:
    """A name that has gone missing shows that what was skipped was needed, and so is the fault to report."""
    missing = after.fault and after.fault.kind in ("NameError", "ImportError")
    return after.score > before.score or (after.score == before.score and not missing)
