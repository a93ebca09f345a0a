"""One problem and one student's answer, traced to the belief behind it."""

import re
from collections.abc import Sequence

import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.llm.gateway import Fallback
from core.maths.explaining import Explanation, Worked, possibilities, shown
from core.maths.lines import explain_work
from core.maths.live import sum_behind
from core.maths.tasks import read_task
from core.maths.topics import settling
from core.store.drafts import FORM
from pages.parts.common.drafts import Drafted, replace
from pages.parts.common.next_steps import things_to_do
from pages.parts.common.text import code_block, safe
from pages.parts.common.visit import model

DRAFT = FORM + "one answer"
SHOWN = 4
VERDICTS = {
    "right": "That is right.",
    "unfinished": "That is equal to the answer, but it is not finished, or not in the form that was asked for.",
    "unexplained": "That is wrong, and no known belief gives it. It may be a slip.",
}


def _working(title: str, lines: Sequence[Worked], faulty: int | None = None) -> None:
    st.markdown(f"**{title}**")
    faulty = faulty or next((number for number, each in enumerate(lines, 1) if each.belief), None)
    code_block("\n".join(each.text for each in lines), faulty)


def _beliefs(found: Explanation) -> None:
    what = "line" if found.faulty_line else "answer"
    several = f"Each of these gives that {what}." if len(found.beliefs) > 1 else f"One belief gives that {what}."
    st.subheader("It takes two beliefs at once." if found.together else several, anchor=False)
    for name in found.beliefs[:SHOWN]:
        belief = misconceptions()[name]
        with st.container(border=True):
            st.markdown(f"**They may believe that {safe(belief.belief)}.**  \n“{safe(belief.says)}”")
            st.markdown(f"{safe(belief.sound)}  \n**To reteach:** {safe(belief.reteach)}")
            things_to_do(name, key=name)
    _to_settle(found.beliefs[:SHOWN], found.problem)


def _to_settle(beliefs: Sequence[str], unlike: str) -> None:
    """A belief whose holder would get one problem right is given another."""
    opening = "One answer is only a lead. **To settle it, ask:"
    while beliefs:
        problem = settling(beliefs, unlike)
        failing = problem.known.failing if problem else {}
        if problem:
            st.markdown(f"{opening} {safe(problem.say)}**")
            outcomes = [f"- {safe(str(problem.known.sound.answer))} is right."] + [
                f"- {safe(str(failing[name][0].answer))} points to “{safe(misconceptions()[name].title)}”."
                for name in beliefs
                if name in failing
            ]
            st.markdown("\n".join(outcomes))
            opening = "**Then ask:"
        beliefs = [name for name in beliefs[1:] if name not in failing]


def _unread_problem(draft: Drafted, found: Explanation) -> None:
    advice = " For a word problem, type its sum." * bool(re.search(r"[^\W\d]{3}", found.problem))
    st.info(f"The problem could not be read. {safe(found.message)}{advice}")
    if (live := model()) and st.button("Ask the model for its sum"):
        try:
            replace(DRAFT, draft.fields | {"problem": sum_behind(live, found.problem)})
            st.rerun()
        except Fallback as fallback:
            st.info(fallback.notice("Type the sum yourself."))


def form() -> None:
    draft = Drafted(DRAFT)
    left, right = st.columns(2)
    with left:
        problem = draft.text("problem", "The problem", placeholder="1/2 + 1/3", max_chars=600)
    with right, st.container(key="prompt-answer"):
        answer = draft.text("answer", "The student's answer, or their working line by line", 68, placeholder="2/5")
    with st.container(horizontal=True):
        draft.replace_button("Fill in an example", {"problem": "2/3 + 1/4", "answer": "3/7"}, type="tertiary")
        draft.undo_button()
    if not (problem.strip() and answer.strip()):
        return
    found = explain_work(problem.strip(), answer.strip())
    if not found.right:
        _unread_problem(draft, found)
        return
    st.caption(
        f"Read as: {safe(found.problem_read_as or '')}. Their answer: {safe(found.answer_read_as or 'not read')}."
    )
    if found.status == "unread":
        st.info(f"The answer could not be read, so it is not marked. {safe(found.message)}")
    elif found.status != "explained":
        st.markdown(f"**{VERDICTS[found.status]}**")
    if found.faulty_line:
        st.markdown(f"Line {found.faulty_line} is the first that does not follow.")
    theirs, sound = st.columns(2)
    wrong = found.working and (found.beliefs or found.faulty_line)
    with theirs:
        if wrong:
            _working("Their working" if found.faulty_line else "Their likely working", found.working, found.faulty_line)
    with sound if wrong else theirs:
        _working(f"Sound working, to {safe(found.right)}", shown(possibilities(read_task(found.problem)).sound))
    if found.beliefs:
        _beliefs(found)
