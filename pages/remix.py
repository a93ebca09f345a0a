import streamlit as st

from core.create import making
from core.create.library import library
from core.create.manipulative import Control, Manipulative
from core.create.reference import reference
from core.create.remixing import Remix, as_yaml, from_editor
from pages.parts.editor import editor
from pages.parts.gates import remember, show_made, watched
from pages.parts.text import safe
from pages.parts.visit import model, notice, refusals, visitor


def control_fields(name: str, control: Control) -> dict[str, str | tuple[str, ...]]:
    """Only what was changed, which keeps the link short."""
    changes: dict[str, str | tuple[str, ...]] = {}
    with st.container(horizontal=True):
        if not control.choices:
            field, numbers = ("range", control.range) if control.range else ("values", control.values)
            before = " ".join(map(control.spell, numbers)) if control.show != "mixed" else " ".join(map(str, numbers))
            typed = st.text_input(
                f"{safe(control.label)}: {'lowest, highest and step' if control.range else 'values'}",
                before,
                key=f"remix.{name}.numbers",
            )
            if typed != before:
                changes[field] = tuple(each.strip(",;") for each in typed.split() if each.strip(",;"))
        start = st.text_input(f"{safe(control.label)}: starts at", str(control.start), key=f"remix.{name}.start")
    return changes | ({"start": start.strip()} if start != str(control.start) else {})


def by_form(item: Manipulative) -> None:
    with st.form(f"remix-{item.id}"):
        title = st.text_input("Title", item.title)
        controls = {name: control_fields(name, control) for name, control in item.controls.items()}
        with st.container(horizontal=True):
            at = {
                name: st.text_input(f"The question's {{{name}}}", str(number)).strip()
                for name, number in item.predict.at.items()
            }
        labels = {"ask": "The prediction", "do": "What to do", "why": "The why question"}
        wording = {field: st.text_input(label, getattr(item.predict, field)) for field, label in labels.items()}
        submitted = st.form_submit_button("Run the gates", type="primary")
    if submitted:
        remix = Remix(
            title=title if title != item.title else None,
            predict={field: words for field, words in wording.items() if words != getattr(item.predict, field)},
            at={name: number for name, number in at.items() if number != str(item.predict.at[name])},
            controls={name: changes for name, changes in controls.items() if changes},
        )
        remember(slot, watched(lambda watch: making.remix_by_form(visitor(), item.id, remix, watch)))


def in_editor(item: Manipulative) -> None:
    with st.expander("Its data: controls, wording and probe"):
        data = st.text_area(
            "Data", as_yaml(item), height=420, label_visibility="collapsed", key=f"remix.data.{item.id}"
        )
    with st.expander("What the source may use"):
        st.markdown(reference())
    editor(
        f"remix:{item.id}",
        item.source,
        {"Run the gates": lambda source: st.session_state.update({"remix.source": source})},
    )
    if (source := st.session_state.pop("remix.source", None)) is not None:
        remember(slot, watched(lambda watch: making.remix_in_editor(visitor(), from_editor(data, source), watch)))


def by_sentence(item: Manipulative) -> None:
    if not (writer := model()):
        st.info("Remixing by sentence needs a language model. You can add your own API key on the About page.")
        return
    with st.form("remix-sentence"):
        sentence = st.text_input("What should change?", max_chars=making.MAX_SENTENCE)
        submitted = st.form_submit_button("Ask the model", type="primary")
    if submitted:
        remember(slot, watched(lambda watch: making.remix_by_sentence(visitor(), item, sentence, writer, watch)))


original = library().get(st.query_params.get("item", "")) or library()["dividing-by-a-fraction"]
slot = f"remix.made.{original.id}"
st.title(f"Remix: {safe(original.title)}", anchor=False)
ways = {"By form": by_form, "In the editor": in_editor, "By sentence": by_sentence}
way = st.segmented_control(
    "How", list(ways), default="By form", required=True, label_visibility="collapsed", key="how", bind="query-params"
)
with refusals():
    ways[way or "By form"](original)
notice()
if slot in st.session_state:
    show_made(slot)
