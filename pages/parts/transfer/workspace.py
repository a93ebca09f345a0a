"""Where a learner works on one concept: practice, the unseen problem, and the record."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from core.mastery import SUBMISSIONS
from core.sandbox.build import interpreter, is_built
from core.store.visitors import DRAFT
from core.transfer.authoring import practice_problem
from core.transfer.problems.concepts import Concept
from core.transfer.problems.problem import Problem
from core.transfer.progress import learning
from core.transfer.progress.journey import Journey
from core.values import counted
from pages.parts.common import drafts
from pages.parts.common.confirming import confirm
from pages.parts.common.editor import editor
from pages.parts.common.scrolling import SCROLL, scroll_here
from pages.parts.common.text import code_block, safe, table, with_blocks, with_code
from pages.parts.common.visit import action, fragment, model, notice, visitor
from pages.parts.transfer.feedback import show_feedback, show_run, show_steps
from pages.parts.transfer.record import record_downloads

RESULT = "transfer.result"


def _keep(problem: Problem, code: str, **parts: object) -> None:
    """Only the latest result is shown, and only beside its own problem."""
    st.session_state[RESULT] = {"problem": problem.id, "code": code, **parts}
    st.session_state[SCROLL] = True


def _run(concept: Concept, problem: Problem, code: str) -> None:
    feedback, source = learning.practise(visitor(), concept, problem, code, model())
    _keep(problem, code, feedback=feedback, source=source)


def _hint(concept: Concept, problem: Problem, code: str) -> None:
    hint, last = learning.hint(visitor(), concept, problem, code, model()), st.session_state.get(RESULT, {})
    _keep(
        problem,
        code,
        **{name: last[name] for name in ("feedback", "source") if last.get("code") == code and name in last},
        hint=hint,
    )


def _step(concept: Concept, problem: Problem, code: str) -> None:
    _keep(problem, code, steps=learning.step_through(visitor(), concept, problem, code))


def _submit(concept: Concept, ticket: int, code: str) -> None:
    st.session_state.pop(RESULT, None)
    graded = learning.submit(visitor(), concept, ticket, code)
    st.session_state["visit.notice"] = (
        "" if graded.passed else f"Your answer to the unseen problem is not right yet. {graded.message}"
    )


@action
def _open(concept: Concept) -> None:
    st.session_state.pop(RESULT, None)
    learning.open_transfer(visitor(), concept, model())


def _task(problem: Problem) -> None:
    st.subheader(safe(problem.title), anchor=False)
    with_blocks(problem.prompt)
    for name, text in problem.files.items():
        with st.expander(safe(name), icon=":material/description:"):
            code_block(text[:4_000])


def _own_input(concept: Concept, problem: Problem, draft: drafts.Drafted) -> dict[str, Callable[[str], None]]:
    """For a script, the editor's further button."""

    def run(code: str) -> None:
        _keep(problem, code, run=learning.run_on_own_input(visitor(), concept, problem, code, draft.typed("input")))

    return {"Run on my input": run} if any(not test.call for test in problem.tests) else {}


def _editor(
    concept: Concept, problem: Problem, name: str, actions: Mapping[str, Callable[[str], None]], **more: Any
) -> None:
    draft = drafts.Drafted(
        name, {"code": problem.starting_code, "input": next((each.stdin or "" for each in problem.examples), "")}
    )
    editor(draft, {**actions, **(own := _own_input(concept, problem, draft))}, **more)
    if own:
        draft.text("input", "My input, one line for each `input()`", 90)


def _result(problem: Problem) -> None:
    notice()
    result = st.session_state.get(RESULT, {})
    if result.get("problem") != problem.id:
        table(("Example", "Should give"), [(test.label, test.expected) for test in problem.examples], mono=True)
        return
    scroll_here()
    if hint := result.get("hint"):
        st.info(f"**Hint {hint.level} of {hint.of}.** {with_code(hint.text)}  \n:small[{safe(hint.source)}]")
    if "run" in result:
        show_run(result["run"], result["code"])
    if "steps" in result:
        call, steps = result["steps"]
        show_steps(steps, result["code"], call)
    if "feedback" in result:
        show_feedback(result["feedback"], result["code"], result.get("source", ""))


def _demo_button(label: str, draft: str, code: str, do: partial[None]) -> None:
    def click() -> None:
        drafts.replace(draft, {"code": code})
        do(code)

    st.button(f"Demo learner: {label}", type="primary", icon=":material/smart_toy:", on_click=action(click))


def _practice(concept: Concept, journey: Journey) -> None:
    stage, failures = journey.mastery.stage, journey.mastery.failures
    if stage == "practice" and failures:
        st.warning(
            "This concept is fragile for now: practice went well, but the unseen problem did not. Pass a "
            "practice problem again, and you get a new one."
        )
    numbers = [str(number + 1) for number in range(len(concept.practice))]
    chosen = numbers[failures % len(numbers)]
    if len(numbers) > 1:
        chosen = (
            st.segmented_control(
                "Problem",
                numbers,
                default=chosen,
                required=True,
                format_func="Practice {}".format,
                label_visibility="collapsed",
                key=f"problem{failures or ''}",
                bind="query-params",
            )
            or chosen
        )
    problem = practice_problem(concept.id, int(chosen) - 1, concept.revision)
    draft, run = f"{DRAFT}{concept.id}:{problem.id}", partial(_run, concept, problem)
    work, results = st.columns(2, gap="medium")
    with work:
        _task(problem)
        if concept.is_demo and stage == "practice":
            _demo_button(
                *(
                    ("fix it", draft, problem.solution)
                    if journey.mistake
                    else ("make the mistake", draft, problem.mistake)
                ),
                run,
            )
        _editor(
            concept,
            problem,
            draft,
            {"Run": run, "Hint": partial(_hint, concept, problem), "Step through": partial(_step, concept, problem)},
        )
        st.caption("Ctrl+Enter runs. Escape leaves the editor.")
    with results:
        if stage == "ready" and concept.transfer:
            with st.container(border=True):
                st.markdown(
                    "**Practice passed.** Now prove it on a problem that you have not seen: no hints, and "
                    f"{SUBMISSIONS} submissions."
                )
                st.button("Open the unseen problem", type="primary", on_click=_open, args=(concept,))
        _result(problem)


def _transfer(concept: Concept, journey: Journey) -> None:
    assert journey.unseen
    problem, ticket = journey.unseen.problem, len(journey.history)
    draft, submit = f"{DRAFT}{concept.id}:unseen:{len(journey.seen)}", partial(_submit, concept, ticket)
    work, results = st.columns(2, gap="medium")
    with work:
        _task(problem)
        if concept.is_demo:
            _demo_button("solve it unaided", draft, problem.solution, submit)
        _editor(
            concept,
            problem,
            draft,
            {
                "Run the examples": lambda code: _keep(
                    problem, code, feedback=learning.run_examples(visitor(), concept, ticket, code)
                ),
                "Submit": submit,
            },
            on_paste=lambda characters: learning.note_paste(visitor(), concept, characters),
        )
        st.caption(f"Pastes are noted on your record, and never block you. {safe(journey.unseen.source)}")
    with results:
        kind = (
            "You have seen every problem, so this is a repeat"
            if journey.unseen.repeat
            else "This is your unseen problem"
        )
        st.info(
            f"{kind}. Hints are locked. Run the examples as often as you like; you have "
            f"**{counted(journey.mastery.submissions_left, 'submission')}** left."
        )
        _result(problem)
        confirm(
            "Give up on this one",
            "The concept is marked as fragile. You practise again, and then get a new problem.",
            "Give up",
            partial(learning.give_up, visitor(), concept, ticket),
        )


def _mastered(concept: Concept, journey: Journey) -> None:
    repeat = " on a repeat" * bool(journey.unseen and journey.unseen.repeat)
    earlier = f" It took {counted(len(journey.seen), 'transfer problem')}, and the record says so." * bool(
        journey.mastery.failures
    )
    st.success(f"**Mastered{repeat}.** You solved the problem with no help, and have a signed record of it.{earlier}")
    with st.container(horizontal=True, vertical_alignment="center"):
        record_downloads(learning.record_of(visitor(), concept) or "", concept.id)
        st.page_link(
            "pages/verify.py", label="Verify it", query_params={"record": concept.id}, icon=":material/verified:"
        )
        st.page_link("pages/transfer.py", label="Choose the next concept", icon=":material/arrow_forward:")
        if concept.is_demo:
            st.button("Start the demo again", on_click=action(learning.restart_demo), args=(visitor(), concept))


@fragment()
def workspace(concept: Concept) -> None:
    if not is_built():
        with st.spinner("Building the Python sandbox. This happens once, and takes about 20 seconds.", show_time=True):
            interpreter()
    journey = learning.journey_of(visitor(), concept)
    if journey.mastery.stage == "transfer":
        _transfer(concept, journey)
    elif journey.mastery.stage == "mastered":
        _mastered(concept, journey)
        if not concept.is_demo and st.toggle("Practise some more"):
            _practice(concept, journey)
    else:
        with_blocks(concept.explanation)
        _practice(concept, journey)
