"""Several lines of working: the first that does not follow, and the belief that makes that step."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from core.maths.algebra import Sum
from core.maths.answers import Answer, Solution, key, size
from core.maths.explaining import Explanation, Worked, explain, possibilities
from core.maths.given import read_given, typed_number
from core.maths.numbers import Number, Unread, decimal_places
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


def _is_rounded(reached: Answer, right: Answer, text: str) -> bool:
    """Working with 3.33 for 10/3, or 3.14 for π, is sound."""
    if isinstance(reached, Solution) and isinstance(right, Solution) and reached.sign == right.sign:
        return all(any(_is_rounded(mine, each, text) for each in right.values) for mine in reached.values)
    if not (isinstance(reached, Number) and isinstance(right, Number | Sum) and re.search(r"\.\d", text)):
        return False
    exact = size(right)
    endless = isinstance(exact, float) or decimal_places(exact) is None
    return endless and math.isclose(reached.value, exact, rel_tol=0.02)


def _is_a_branch(reached: Answer, right: Answer) -> bool:
    """One of an equation's solutions may be followed at a time."""
    both = isinstance(reached, Solution) and isinstance(right, Solution) and reached.sign == right.sign
    return both and set(map(key, getattr(reached, "values", ()))) < set(map(key, getattr(right, "values", ())))


def _aside(task: Task, parts: Sequence[str]) -> Explanation | None:
    """A sum done at the side has only to be true. Its result may be carried straight on: 20 ÷ 4 = 5 × 3 = 15."""
    for left, right in pairwise(each.strip() for each in parts):
        if typed_number(left) is not None or re.fullmatch("[a-zA-Z ]+", left):
            # 10% = 8 and r = 5 name an amount. Only a fraction that is being rewritten claims to be equal.
            if "/" not in left or "/" not in right or task.verb == "formula" or " of " in str(task):
                continue
        elif task.verb == "convert" and "/" in left and "/" in right:
            continue  # 12/18 ÷ 6 = 2/3 is said of the top and the bottom.
        readings = (right, right.rstrip("%"), re.split(r"(?<=\d) ?[-−+×x*÷/]", right)[0])
        found = [explain(left, each) for each in readings]
        if found[0].status != "unread" and not any(each.status in ("right", "unfinished") for each in found):
            return found[0]
    return None


def _fault(task: Task, before: Task, line: str, last: str) -> tuple[Explanation | None, Task]:
    """What is wrong with the line, if anything, and the task as it leaves it."""
    sound = possibilities(task).sound
    if task.verb == "solve" and "=" in line and not re.search("[a-zA-Z?_□☐]", line):
        return _aside(task, line.split("=")), before
    parts = [line] if task.verb == "solve" else [each for each in line.split("=") if each.strip()]
    for position, part in enumerate(parts):
        rest = _restated(task, part) if task.verb in (*REWRITTEN, "solve") else None
        reached = possibilities(rest).sound if rest else None
        if rest and reached and reached.key == sound.key:
            before = rest
        elif len(parts) > 1 and position == 0 and not line.startswith("="):
            return _aside(task, parts), before
        elif reached and not (
            _is_rounded(reached.answer, sound.answer, part)
            or (line != last and _is_a_branch(reached.answer, sound.answer))
        ):
            found = possibilities(before).giving(reached.key) or possibilities(task).giving(reached.key)
            # With no sign to tie it to the problem it may be only a part, such as a row of a long multiplication.
            tied = line == last or re.search("[=<>≤≥]", line) or (found and typed_number(line) is None)
            if tied or explain(line, last).status in ("right", "unfinished"):
                return Explanation(problem=str(before), answer=part, status="unexplained").by(found), before
    return None, before


def _followed(whole: Explanation, lines: Sequence[str]) -> Explanation:
    task = before = read_task(whole.problem)
    working = [Worked(text=line) for line in lines]
    for position, line in enumerate(lines):
        if position == len(lines) - 1 and whole.status in ("right", "unfinished"):
            break
        fault, before = _fault(task, before, line, lines[-1])
        if fault:
            working[position] = Worked(text=line, belief=next(iter(fault.beliefs), None))
            found = {name: getattr(fault, name) for name in ("status", "beliefs", "together")}
            # A right answer stays right, and the line is still pointed out.
            kept = {"status": whole.status} if whole.status in ("right", "unfinished") else {}
            whole = whole.model_copy(update=found | kept | {"faulty_line": position + 1, "message": ""})
            break
    return whole.model_copy(update={"working": tuple(working)})


def _answer(problem: str, lines: Sequence[str]) -> Explanation:
    """The last line, unless an equation's two solutions have a line each, or a check follows its solution."""
    last = explain(problem, lines[-1] if lines else "")
    solved = [each for each in lines if re.fullmatch(r"[a-zA-Z] ?= ?[-−\d./ ]+", each)]
    if last.status == "right" or not solved or not (last.problem_read_as or "").startswith("Solve"):
        return last
    endings = [" or ".join(solved[-2:]), *solved[-1:] * (last.status == "unread")]
    return next((found for each in endings if (found := explain(problem, each)).status == "right"), last)


def explain_work(problem: str, work: str) -> Explanation:
    """The last line is the answer. If a line above it cannot be read, the answer is explained alone."""
    lines = [re.sub(r"^(?:so|then|=>|⇒|∴|→)[, ]*", "", each.strip()) for each in work.split("\n") if each.strip()]
    if len(lines) > MAX_LINES:
        return Explanation(problem=problem, answer=work, status="unread", message=f"Give at most {MAX_LINES} lines.")
    whole = _answer(problem, lines).model_copy(update={"answer": work})
    try:
        chained = whole.status == "unexplained" and "=" in work
        return _followed(whole, lines) if whole.right and (len(lines) > 1 or chained) else whole
    except (Unread, ArithmeticError):
        return whole
