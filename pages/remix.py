from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

import streamlit as st

from core.catalog.numbers import decimal_text, fraction_text
from core.create.gates.inspection import Watcher
from core.create.library import library
from core.create.manipulative import Control, Manipulative
from core.create.publishing import making
from core.create.publishing.links import remixed_in
from core.create.publishing.making import Made
from core.create.reference import reference
from core.create.remix import Remix, as_yaml, from_editor, same_numbers
from core.store.drafts import FORM
from pages.parts.common.drafts import Drafted
from pages.parts.common.editor import editor
from pages.parts.common.text import safe
from pages.parts.common.visit import model, notice, refusals, visitor
from pages.parts.create.gates import remember, show_made, watched


def kept(field: str, label: str, original: str, **options: Any) -> str:
    draft.fields.setdefault(field, original)
    on_screen[field] = draft.text(field, label, **options)
    return on_screen[field]


def check(run: Callable[[Watcher], Made]) -> None:
    remember(slot, watched(run))
    st.session_state[f"{slot}.of"] = version()


def version() -> object:
    """All that the gates were given. A result is shown, and can be published, only while this stays the same."""
    return way, on_screen, draft.draft.fields.get("code"), [draft.fields[field] for field in on_screen]


def control_fields(name: str, control: Control, original: Control) -> dict[str, str | tuple[str, ...]]:
    """Only what differs from the library's, which keeps the link short."""

    def field(label: str, numbers: Iterable[Fraction], hint: str | None = None) -> str:
        spelled = " ".join(map(decimal_text if control.show == "decimal" else fraction_text, numbers))
        return kept(f"{name}.{label}", label, spelled, help=hint).strip()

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
    with st.container(border=True):
        title = kept("title", "Title", item.title)
        controls = {
            name: control_fields(name, control, original.controls[name]) for name, control in item.controls.items()
        }
        st.markdown("**The prediction is about**")
        with st.container(horizontal=True):
            at = {
                name: kept(
                    f"at.{name}", safe(item.controls[name].label), str(number), help=f"Written as {{{name}}} below."
                ).strip()
                for name, number in item.predict.at.items()
            }
        labels = {"ask": "The prediction", "do": "What to do", "why": "The why question"}
        wording = {field: kept(field, label, getattr(item.predict, field)) for field, label in labels.items()}
        submitted = st.button("Run the gates", type="primary")
    if submitted:
        remix = Remix(
            title=title if title != original.title else None,
            predict={field: words for field, words in wording.items() if words != getattr(original.predict, field)},
            at={name: number for name, number in at.items() if not same_numbers(number, original.predict.at[name])},
            controls={name: changes for name, changes in controls.items() if changes},
        )
        check(lambda watch: making.remix_by_form(visitor(), item.id, remix, watch))


def in_editor(item: Manipulative) -> None:
    with st.expander("Its data: controls, wording and probe"):
        data = kept("data", "Data", as_yaml(item), height=420, label_visibility="collapsed")
    with st.expander("What the source may use"):
        st.markdown(reference())

    def run(source: str) -> None:
        draft.set("code", source)
        st.session_state["remix.source"] = source

    editor(draft, {"Run the gates": run})
    if (source := st.session_state.pop("remix.source", None)) is not None:
        check(lambda watch: making.remix_in_editor(visitor(), from_editor(data, source), watch))


def by_sentence(item: Manipulative) -> None:
    if not (writer := model()):
        st.info("Remixing by sentence needs a language model. You can add your own API key on the About page.")
        return
    with st.container(border=True):
        sentence = kept("sentence", "What should change?", "", max_chars=making.MAX_SENTENCE)
        submitted = st.button("Ask the model", type="primary")
    if submitted:
        check(lambda watch: making.remix_by_sentence(visitor(), item, sentence, writer, watch))


wanted = st.query_params.get("item", "")
shown = library().get(wanted) or remixed_in(wanted) or library()["dividing-by-a-fraction"]
slot = f"remix.made.{wanted}"
draft = Drafted(f"{FORM}remix:{wanted if remixed_in(wanted) else shown.id}", {"code": shown.source}, watched=True)
on_screen: dict[str, str] = {}
st.title(f"Remix: {safe(shown.title)}", anchor=False)
ways = {"By form": by_form, "In the editor": in_editor, "By sentence": by_sentence}
with st.container(horizontal=True, vertical_alignment="center"):
    way = st.segmented_control(
        "How",
        list(ways),
        default="By form",
        required=True,
        label_visibility="collapsed",
        key="how",
        bind="query-params",
    )
    draft.replace_button("Reset to the original", {}, type="tertiary", icon=":material/restart_alt:")
    draft.undo_button()
with refusals():
    ways[way or "By form"](shown)
notice()
if slot in st.session_state and st.session_state.get(f"{slot}.of") == version():
    show_made(slot)
elif slot in st.session_state:
    st.caption("This has changed since the gates last ran. Run them again to publish it.")
