from collections.abc import Iterable
from fractions import Fraction

import streamlit as st

from core.catalog.numbers import decimal_text, fraction_text
from core.create.library import library
from core.create.manipulative import Control, Manipulative
from core.create.publishing import making
from core.create.publishing.links import remixed_in
from core.create.reference import reference
from core.create.remix import Remix, as_yaml, from_editor, same_numbers
from pages.parts.common.editor import editor
from pages.parts.common.text import safe
from pages.parts.common.visit import model, notice, refusals, visitor
from pages.parts.create.gates import remember, show_made, watched


def control_fields(control: Control, original: Control) -> dict[str, str | tuple[str, ...]]:
    """Only what differs from the library's, which keeps the link short."""

    def field(label: str, numbers: Iterable[Fraction], hint: str | None = None) -> str:
        spelled = " ".join(map(decimal_text if control.show == "decimal" else fraction_text, numbers))
        return st.text_input(label, spelled, help=hint, key=f"remix.{wanted}.{control.label}.{label}").strip()

    st.markdown(f"**{safe(control.label)}**")
    typed: dict[str, str | tuple[str, ...]] = {}
    with st.container(horizontal=True):
        if control.range:
            typed["range"] = tuple(
                field(label, [n]) for label, n in zip(("Lowest", "Highest", "Step"), control.range, strict=True)
            )
        elif control.values:
            typed["values"] = tuple(
                each.strip(",;") for each in field("Its values", control.values, "With spaces between.").split()
            )
        choices = ", ".join(f"{i} for {choice}" for i, choice in enumerate(control.choices))
        typed["start"] = field("Starts at", [control.start], choices or None)
    return {name: text for name, text in typed.items() if not same_numbers(text, getattr(original, name))}


def by_form(item: Manipulative) -> None:
    original = library()[item.id]
    with st.form(f"remix-{wanted}"):
        title = st.text_input("Title", item.title)
        controls = {name: control_fields(control, original.controls[name]) for name, control in item.controls.items()}
        st.markdown("**The prediction is about**")
        with st.container(horizontal=True):
            at = {
                name: st.text_input(
                    safe(item.controls[name].label), str(number), help=f"Written as {{{name}}} below."
                ).strip()
                for name, number in item.predict.at.items()
            }
        labels = {"ask": "The prediction", "do": "What to do", "why": "The why question"}
        wording = {field: st.text_input(label, getattr(item.predict, field)) for field, label in labels.items()}
        submitted = st.form_submit_button("Run the gates", type="primary")
    if submitted:
        remix = Remix(
            title=title if title != original.title else None,
            predict={field: words for field, words in wording.items() if words != getattr(original.predict, field)},
            at={name: number for name, number in at.items() if not same_numbers(number, original.predict.at[name])},
            controls={name: changes for name, changes in controls.items() if changes},
        )
        remember(slot, watched(lambda watch: making.remix_by_form(visitor(), item.id, remix, watch)))


def in_editor(item: Manipulative) -> None:
    with st.expander("Its data: controls, wording and probe"):
        data = st.text_area("Data", as_yaml(item), height=420, label_visibility="collapsed", key=f"remix.data.{wanted}")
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


wanted = st.query_params.get("item", "")
shown = library().get(wanted) or remixed_in(wanted) or library()["dividing-by-a-fraction"]
slot = f"remix.made.{wanted}"
st.title(f"Remix: {safe(shown.title)}", anchor=False)
ways = {"By form": by_form, "In the editor": in_editor, "By sentence": by_sentence}
way = st.segmented_control(
    "How", list(ways), default="By form", required=True, label_visibility="collapsed", key="how", bind="query-params"
)
with refusals():
    ways[way or "By form"](shown)
notice()
if slot in st.session_state:
    show_made(slot)
