"""Several lines of working: the first that does not follow, and the belief that makes that step."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.maths.explaining import Explanation, Worked, explain, possibilities
from core.maths.given import read_given
from core.maths.numbers import Unread
from core.maths.tasks import Task, read_task

MAX_LINES = 20
REWRITTEN = ("calculate", "simplify", "expand", "factorise")
"""Tasks whose working is the problem, written again and again."""


def _restated(task: Task, text: str) -> Task:
    """What is left to do after this line."""
    if task.verb == "solve":
        if (rest := read_task(text)).verb != "solve":
            raise Unread("Each line of an equation needs both sides.")
        return rest
    given = read_given(task, possibilities(task).sound.answer, text)
    return replace(task, trees=given.trees[:1], values=())


def _fault(task: Task, before: Task, line: str) -> tuple[Explanation | None, Task]:
    """What is wrong with the line, if anything, and the task as it leaves it."""
    sound = possibilities(task).sound
    parts = [line] if task.verb == "solve" else [each for each in line.split("=") if each.strip()]
    for position, part in enumerate(parts):
        rest = _restated(task, part) if task.verb in (*REWRITTEN, "solve") else None
        if rest and (reached := possibilities(rest).sound.key) == sound.key:
            before = rest
        elif len(parts) > 1 and position == 0 and not line.startswith("="):
            # A sum done at the side has only to be true.
            aside = explain(part, parts[-1])
            return None if aside.status in ("right", "unfinished", "unread") else aside, before
        elif rest:
            found = possibilities(before).giving(reached) or possibilities(task).giving(reached)
            return Explanation(problem=str(before), answer=part, status="unexplained").by(found), before
    return None, before


def _followed(whole: Explanation, lines: Sequence[str]) -> Explanation:
    task = before = read_task(whole.problem)
    working = [Worked(text=line) for line in lines]
    for position, line in enumerate(lines):
        if position == len(lines) - 1 and whole.status in ("right", "unfinished"):
            break
        fault, before = _fault(task, before, line)
        if fault:
            working[position] = Worked(text=line, belief=next(iter(fault.beliefs), None))
            found = {name: getattr(fault, name) for name in ("status", "beliefs", "together")}
            # A right answer stays right, and the line is still pointed out.
            kept = {"status": whole.status} if whole.status in ("right", "unfinished") else {}
            whole = whole.model_copy(update=found | kept | {"faulty_line": position + 1, "message": ""})
            break
    return whole.model_copy(update={"working": tuple(working)})


def explain_work(problem: str, work: str) -> Explanation:
    """The last line is the answer. If a line above it cannot be read, the answer is explained alone."""
    lines = [re.sub(r"^(?:so|then|=>|⇒|∴|→)[, ]*", "", each.strip()) for each in work.split("\n") if each.strip()]
    if len(lines) > MAX_LINES:
        return Explanation(problem=problem, answer=work, status="unread", message=f"Give at most {MAX_LINES} lines.")
    whole = explain(problem, lines[-1] if lines else "").model_copy(update={"answer": work})
    try:
        return _followed(whole, lines) if len(lines) > 1 and whole.right else whole
    except (Unread, ArithmeticError):
        return whole
