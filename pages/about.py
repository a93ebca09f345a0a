from pathlib import Path

import streamlit as st

from core.catalog.content import read_yaml
from core.llm.gateway import model_for
from core.settings import settings
from pages.parts.common.signing_out import sign_out_button
from pages.parts.common.text import table
from pages.parts.common.visit import OWN_KEY, action, model, notice, visitor


@action
def use_key() -> None:
    key = st.session_state["about.key"].strip()
    model_for(visitor(), key)
    st.session_state[OWN_KEY] = key


facts = read_yaml(Path(__file__).with_suffix(".yaml"), dict[str, dict[str, str]])
st.title("About", anchor=False)
st.markdown(
    "Scores, verdicts, diagnoses and publication all come from running something. Chalkproof's effect on "
    "learning has not been measured."
)

st.header("How often it is right", anchor=False)
table(("What", "Result"), facts["measured"].items())
st.caption(
    "Measured with no language model, on public data. Diagnosis was tuned to the other half of it, which answers the "
    "same problems, so expect less on your own."
)

st.header("What is stored, and for how long", anchor=False)
if settings().storage_is_temporary:
    st.warning("This server does not keep its storage, so any of this can vanish at a restart.")
table(("What", "For how long"), facts["stored"].items())
st.caption("No usage statistics or telemetry leave this server.")
sign_out_button()

st.header("Language model", anchor=False)
if st.session_state.get(OWN_KEY):
    st.markdown("Your own API key is in use, until you close or reload this tab.")
    st.button("Forget my key", on_click=st.session_state.pop, args=(OWN_KEY,))
else:
    st.markdown(
        "This server's own model is on." if model() else "No model is in use, and everything works without one."
    )
    with st.form("key", clear_on_submit=True):
        st.markdown(
            "With your own OpenAI API key, a model also writes manipulatives, hints and problems, under the same "
            "checks. Your questions, sentences and code are then sent to it. The key is held for this visit "
            "only, and is never stored or logged."
        )
        st.text_input("API key", type="password", key="about.key", autocomplete="off")
        st.form_submit_button("Use it for this visit", on_click=use_key)
notice()
