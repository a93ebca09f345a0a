"""The result of running a learner's code: what happened, why, the tests, and the step-through."""

from collections.abc import Sequence
from itertools import zip_longest

import streamlit as st

from core.sandbox.python import Outcome, Step
from core.transfer.diagnosis.feedback import Feedback
from core.transfer.problems.grading import Result
from core.transfer.problems.literals import printed_lines
from core.transfer.problems.messages import explain_fault
from core.values import counted
from pages.parts.common.text import code_block, safe, table, with_code

OUTPUT_LINES = 20


def _first_difference(wanted: list[str], got: list[str]) -> int:
    return next((i for i, (want, have) in enumerate(zip_longest(wanted, got), 1) if want != have), 0)


def _side_by_side(result: Result) -> None:
    assert result.outcome
    wanted, got = printed_lines(result.test.stdout or ""), printed_lines(result.outcome.output)
    line = _first_difference(wanted, got)
    start = max(0, line - OUTPUT_LINES)
    parts = {"Typed in": (result.test.stdin or "").splitlines()} if result.test.stdin else {}
    with st.grid(2 + len(parts), min_column_width=150):
        for heading, lines in (parts | {"Expected": wanted, "Yours": got}).items():
            with st.container(gap="xsmall"):
                st.caption(heading)
                shown = lines if heading in parts else [*lines, "(nothing more)"][: max(line, len(lines))][start:]
                code_block("\n".join(shown[: OUTPUT_LINES + 5]), None if heading in parts else line - start)


def show_run(outcome: Outcome, code: str) -> None:
    """A script on the learner's own input."""
    code_block(outcome.output + outcome.errors or "(It printed nothing.)")
    if outcome.fault:
        st.error(with_code(explain_fault(code, outcome.fault).replace("the test types", "you gave it")))


def show_feedback(feedback: Feedback, code: str, source: str = "") -> None:
    verdict, diagnosis = feedback.verdict, feedback.diagnosis
    hidden = bool(diagnosis.fixed) and any(result.test.hidden and not result.passed for result in verdict.results)
    (st.success if verdict.passed else st.error)(with_code(feedback.happened))
    if feedback.note:
        st.caption(safe(feedback.note))
    failure = verdict.first_failure
    if (
        failure
        and failure.outcome
        and failure.test.stdout is not None
        and not (failure.test.hidden or failure.outcome.fault)
    ):
        _side_by_side(failure)
    if diagnosis.headline:
        with st.container(border=True):
            st.markdown(f"**{with_code(diagnosis.headline)}**")
            code_block(code, diagnosis.line, numbered=True)
            st.caption(f"{diagnosis.evidence}{' That counts hidden tests too.' * hidden} {safe(source)}")
    elif "was not used" in source:
        st.caption(safe(source))
    visible = [result for result in verdict.results if not result.test.hidden]
    if not verdict.loading.fault:
        table(("Result", "Test", "Expected", "Yours"), (each.row for each in visible), mono=True)
        if any(each.test.points != 1 for each in verdict.results):
            st.caption(f"{verdict.score:g} of {counted(sum(each.test.points for each in verdict.results), 'point')}.")
    outcomes = [verdict.loading, *(each.outcome for each in visible if each.outcome and each.test.stdout is None)]
    printed = "".join(each.output + each.errors for each in outcomes).splitlines()
    if printed:
        st.caption("Your program printed" + f" (first {OUTPUT_LINES} lines)" * (len(printed) > OUTPUT_LINES))
        code_block("\n".join(printed[:OUTPUT_LINES]))


def show_steps(steps: Sequence[Step], code: str, call: str) -> None:
    if not steps:
        st.info("None of your lines ran in that test.")
        return
    one_line = " ".join(call.split())
    position = (
        st.slider(f"Step through {with_code(f'`{one_line}`')}", 1, len(steps), key=f"step.{hash((code, call))}")
        if len(steps) > 1
        else 1
    )
    step = steps[position - 1]
    doing = {"line": "is about to run", "return": f"returns `{step.returned}`", "exception": "stops with an error"}
    st.markdown(with_code(f"Line {step.line} {doing[step.event]}."))
    code_block(code, step.line, numbered=True)
    table(("Variable", "Value"), step.variables.items(), mono=True)
