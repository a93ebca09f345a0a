"""Marking a sheet of mathematics answers. No answer key is needed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from core.catalog.misconceptions import misconceptions
from core.marking.answer_sheets import SUM, Answers, Dates, Paper, as_typed
from core.marking.marks import Evidence, Mark
from core.maths.explaining import Explanation
from core.maths.lines import explain_work
from core.maths.naming import named
from core.maths.numbers import Unread
from core.maths.tasks import read_task
from core.maths.trees import unknowns
from core.values import Refused, counted

BLANK = r"(?i)[-–—?. ]*|idk|n/?a|(?:i )?do(?:n['’]?t| not) know\W*|not sure|no idea|absent"
HOW = {"right": "Right", "unfinished": "Unfinished", "explained": "Wrong", "unexplained": "Wrong", "unread": "Not read"}


@dataclass(frozen=True)
class Marked:
    mark: Mark
    right: int
    answered: int
    leads: tuple[str, ...]


def _refuse_two_readings(found: Explanation) -> None:
    """A spreadsheet may show −5 as (5), and 14000 as 14.000. What would be right if it did is not marked wrong."""
    if found.status in ("explained", "unexplained") and (inside := re.fullmatch(r"\(([\d.,]+)\)", found.answer)):
        other = f"−{inside[1]}"
    elif found.status == "unexplained" and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", found.answer):
        other = found.answer.replace(".", "")
    else:
        return
    if explain_work(found.problem, other).status == "right":
        raise Unread(f"That may be how the spreadsheet shows {other}. Format the column as plain numbers.")


@lru_cache(maxsize=8192)
def _explained(problem: str, cell: str, dates: Dates | None) -> Explanation:
    try:
        # 4e+12 is an expression where the problem has the letter e.
        algebra = "e" in unknowns(*read_task(problem).trees) and re.fullmatch(r"-?\de[-+][1-9]\d", cell)
        found = explain_work(problem, cell if algebra else as_typed(cell, dates))
        _refuse_two_readings(found)
        return found
    except Unread as unread:
        return Explanation(problem=problem, answer=cell, status="unread", message=str(unread))


def _line(each: Explanation) -> str:
    return f"{each.problem_read_as}  →  {each.answer_read_as or each.answer}"


def _failure(answers: list[Explanation], leads: tuple[str, ...]) -> str:
    if leads:
        return f"A lead, not yet a belief: {misconceptions()[leads[0]].title}"
    if any(each.status == "unexplained" for each in answers):
        return "Wrong in a way that no known belief gives"
    return (
        "Equal to the answer, but unfinished" if any(each.status == "unfinished" for each in answers) else "Left blank"
    )


def _marked(paper: Paper, asked: dict[int, str], dates: Dates | None) -> Marked:
    given = {i: _explained(asked[i], cell, dates) for i in asked if not re.fullmatch(BLANK, cell := paper.answers[i])}
    answers = list(given.values())
    found, right = named(answers), sum(each.status == "right" for each in answers)
    unread = [f"“{each.answer[:40]}” for {each.problem}: {each.message}" for each in answers if each.status == "unread"]
    # An answer that cannot be read is never wrong, so the paper has no score until it is.
    passed = None if not answers or (unread and right + len(unread) == len(asked)) else right == len(asked)
    told = f"{right} of {len(asked)} right" + f", and {counted(len(unread), 'answer')} not read" * bool(unread)
    mark = Mark(
        student=paper.student,
        ids={"Section": paper.section} if paper.section else {},
        score=right if answers and not unread else None,
        points=len(asked),
        passed=passed,
        message=" ".join([f"{told}.", *unread[:1]]) if answers else "No answers.",
        note=" ".join(unread),
        failure=_failure(answers, found.leads) if passed is False else "",
        beliefs=tuple(
            Evidence(belief=belief, excerpt="\n".join(map(_line, shown[:4]))) for belief, shown in found.beliefs.items()
        ),
        results=tuple(
            (HOW[given[i].status], problem, given[i].right or "", given[i].answer)
            if i in given
            else ("Blank", problem, "", "")
            for i, problem in asked.items()
        ),
    )
    return Marked(mark, right, len(answers), found.leads)


def mark_answers(answers: Answers, dates: Dates | None = None) -> Iterator[Marked]:
    """Columns whose headings are not problems are left out."""
    if not (asked := {i: each.problem for i, each in enumerate(answers.columns) if not each.unread}):
        first = answers.columns[0]
        raise Refused(
            f"No heading could be read as a problem. “{first.heading[:60]}”: {first.unread} End a wordy heading with "
            f"{SUM} and its sum."
        )
    return (_marked(paper, asked, dates) for paper in answers.papers)
