"""The result of running a learner's code: what happened, why, the tests, and the step-through."""

from collections.abc import Sequence

import streamlit as st

from core.sandbox.python import Step
from core.transfer.diagnosis.feedback import Feedback
from core.transfer.problems.grading import Result
from pages.parts.common.text import code_block, safe, table, with_code

OUTPUT_LINES = 20


def _row(result: Result) -> tuple[str, ...]:
    outcome = result.outcome
    got = "(not run)" if not outcome else "(stopped)" if outcome.fault else outcome.shown
    if outcome and not outcome.fault and result.test.stdout is not None:
        got = "\n".join([*[got] * (result.test.expect is not None), "prints:", *outcome.output.splitlines()])
    return "✓ pass" if result.passed else "✗ fail", result.test.call, result.test.expected, got


def show_feedback(feedback: Feedback, code: str, source: str = "") -> None:
    verdict, diagnosis = feedback.verdict, feedback.diagnosis
    hidden = bool(diagnosis.fixed) and any(result.test.hidden and not result.passed for result in verdict.results)
    (st.success if verdict.passed else st.error)(with_code(feedback.happened))
    if diagnosis.headline:
        with st.container(border=True):
            st.markdown(f"**{with_code(diagnosis.headline)}**")
            code_block(code, diagnosis.line, numbered=True)
            st.caption(f"{diagnosis.evidence}{' That counts hidden tests too.' * hidden} {safe(source)}")
    elif "was not used" in source:
        st.caption(safe(source))
    visible = [result for result in verdict.results if not result.test.hidden]
    if not verdict.loading.fault:
        table(("Test", "Call", "Expected", "Yours"), map(_row, visible), mono=True)
    printed = (
        verdict.loading.output + "".join(result.outcome.output for result in visible if result.outcome)
    ).splitlines()
    if printed:
        st.caption("Your program printed" + f" (first {OUTPUT_LINES} lines)" * (len(printed) > OUTPUT_LINES))
        code_block("\n".join(printed[:OUTPUT_LINES]))


def show_steps(steps: Sequence[Step], code: str, call: str) -> None:
    if not steps:
        st.info("None of your lines ran in that test.")
        return
    position = (
        st.slider(f"Step through {with_code(f'`{call}`')}", 1, len(steps), key=f"step.{hash((code, call))}")
        if len(steps) > 1
        else 1
    )
    step = steps[position - 1]
    doing = {"line": "is about to run", "return": f"returns `{step.returned}`", "exception": "stops with an error"}
    st.markdown(with_code(f"Line {step.line} {doing[step.event]}."))
    code_block(code, step.line, numbered=True)
    table(("Variable", "Value"), step.variables.items(), mono=True)
