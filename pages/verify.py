import json

import streamlit as st

from core.classroom.topics import topic
from core.maths.topics import find_topic
from core.sealing import public_key
from core.transfer.authoring import find_concept
from core.transfer.maths.learning import simulated_record
from core.transfer.problems.concepts import DEMO
from core.transfer.progress.learning import demo_record, own_record
from core.transfer.progress.proof import NO_PROOF_OF_IDENTITY, MathsRecord, verify
from pages.parts.common.text import code_block, safe, table
from pages.parts.common.visit import action, refusals, visitor

TEXT, SIMULATED = "verify.text", "simulated"


def load(name: str, record: str | None) -> None:
    if record or st.session_state.get("verify.loaded") != name:
        st.session_state.update({"verify.loaded": name, TEXT: record or "", "verify.original": record or ""})


def uploaded() -> None:
    if file := st.session_state["verify.file"]:
        st.session_state[TEXT] = st.session_state["verify.original"] = file.getvalue().decode(
            "utf-8-sig", errors="replace"
        )


def alter() -> None:
    fields = json.loads(st.session_state[TEXT])
    st.session_state[TEXT] = json.dumps(
        fields | {"learner": f"Someone other than {fields['learner'] or 'the learner'}"}, indent=2
    )


st.title("Verify a record", anchor=False)
st.markdown(
    f"This checks the signature and the order of the steps, and runs the solution again. {NO_PROOF_OF_IDENTITY}"
)
own = st.query_params.get("record")
if own and (st.session_state.get("verify.loaded") != own or not st.session_state.get("verify.original")):
    load(
        own,
        simulated_record(find_topic("adding_fractions")) if own == SIMULATED else own_record(visitor(), topic(own).id),
    )
elif own and TEXT not in st.session_state:
    st.session_state[TEXT] = st.session_state["verify.original"]
verdict, given = st.columns(2, gap="medium")
with verdict, refusals():
    if text := st.session_state.get(TEXT, "").strip():
        result = verify(text)
        (st.success if result.valid else st.error)(
            f"**{'Valid' if result.valid else 'Not valid'}.** {safe(result.reason)}"
        )
        table(("Check", "Result"), [(check.name, "✓ yes" if check.ok else "✗ no") for check in result.checks])
        if record := result.record:
            failed = sum(each.event == "transfer failed" for each in record.steps)
            how = "a repeat problem" if record.repeat else "an unseen problem"
            st.markdown(
                f"{safe(record.learner or 'A learner')} mastered **{safe(record.title)}** on {how}, "
                f"at submission {failed + 1}."
            )
            if isinstance(record, MathsRecord):
                table(("Question", "Answer"), [(each.say, each.answer) for each in record.answers])
            else:
                code_block(record.solution)
            st.button("Alter one field and check again", type="primary", on_click=alter)
        elif original := st.session_state.get("verify.original"):
            st.button("Put it back", on_click=st.session_state.update, args=({TEXT: original},))
    elif own == DEMO:
        st.info("The demo learner has no record yet, since nobody has clicked through their steps.")
        st.button(
            "Let them take the steps now",
            on_click=action(lambda: load(DEMO, demo_record(visitor(), find_concept(DEMO)))),
        )
    else:
        st.page_link(
            "pages/verify.py", label="**Try a simulated student's record**", query_params={"record": SIMULATED}
        )
with given:
    st.file_uploader("A record's JSON file", ["json"], key="verify.file", on_change=uploaded, max_upload_size=1)
    with st.container(key="prompt-record"):
        st.text_area("Or its text, which you can edit", key=TEXT, height=300)
st.caption(f"This server's public key: `{public_key()}`")
