from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import streamlit as st

from core.catalog.numbers import decimal_text, fraction_text
from core.create.gates.inspection import Watcher
from core.create.manipulative import Control, Manipulative
from core.create.publishing import making
from core.create.publishing.links import page_at, reopened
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


def spelled(control: Control, *numbers: Fraction) -> str:
    return " ".join(map(decimal_text if control.show == "decimal" else fraction_text, numbers))


def value_field(field: str, label: str, control: Control, number: Fraction) -> str:
    """As students see it: a choice by its words, and 23.5 as 23.5."""
    if not control.choices:
        return kept(field, f"{label} ({control.unit})" if control.unit else label, spelled(control, number)).strip()
    draft.fields.setdefault(field, str(number))
    on_screen[field] = draft.choice(field, label, {str(i): each for i, each in enumerate(control.choices)})
    return on_screen[field]


def control_fields(name: str, control: Control, original: Control) -> dict[str, str | tuple[str, ...]]:
    """Only what differs from the original, which keeps the link short."""
    numbers: dict[str, str | tuple[str, ...]] = {}
    words: dict[str, str | tuple[str, ...]] = {}
    with st.container(horizontal=True):
        words["label"] = kept(f"{name}.label", "Control", control.label)
        if control.unit:
            words["unit"] = kept(f"{name}.unit", "Unit", control.unit)
        if control.choices:
            choices = enumerate(control.choices, 1)
            words["choices"] = tuple(kept(f"{name}.choice{i}", f"Choice {i}", each) for i, each in choices)
        if control.range and control.has_slider:
            ends = zip(("Lowest", "Highest", "Step"), control.range, strict=True)
            numbers["range"] = tuple(kept(f"{name}.{label}", label, spelled(control, n)).strip() for label, n in ends)
        elif control.values and control.has_slider:
            typed = kept(f"{name}.values", "Its values", spelled(control, *control.values), help="With spaces between.")
            numbers["values"] = tuple(each.strip(",;") for each in typed.split())
        if not control.chance:
            numbers["start"] = value_field(f"{name}.start", "Starts at", control, control.start)
    changed = {field: text for field, text in numbers.items() if not same_numbers(text, getattr(original, field))}
    return changed | {field: text for field, text in words.items() if text != getattr(original, field)}


def reworded(field: str, label: str, now: Sequence[str], before: Sequence[str]) -> dict[int, str]:
    typed = [kept(f"{field}{i}", f"{label} {i + 1}", words) for i, words in enumerate(now)]
    return {i: words for i, words in enumerate(typed) if words != before[i]}


def by_form(item: Manipulative) -> None:
    original, predict = opened.original, item.predict
    with st.container(border=True):
        title = kept("title", "Title", item.title)
        controls = {name: control_fields(name, each, original.controls[name]) for name, each in item.controls.items()}
        st.markdown("**The prediction is about**")
        with st.container(horizontal=True):
            at = {
                name: value_field(f"at.{name}", safe(item.controls[name].label), item.controls[name], number)
                for name, number in predict.at.items()
            }
        named = ", ".join(f"{{{name}}} for “{item.controls[name].label}”" for name in predict.at)
        st.caption(safe(f"In the wording, write {named}."))
        wording = {"ask": kept("ask", "The prediction", predict.ask)}
        with st.container(horizontal=True):
            says = ([each.say for each in own.options] for own in (predict, original.predict))
            options = reworded("option", "Option", *says)
        labels = {"do": "What to do", "why": "The why question", "because": "The explanation (empty for the usual one)"}
        wording |= {field: kept(field, label, getattr(predict, field)) for field, label in labels.items()}
        challenges = reworded(
            "challenge", "Challenge", *([each.ask for each in own.challenges] for own in (item, original))
        )
        picture = kept("picture", "The picture in words, for a screen reader", item.picture)
        submitted = st.button("Run the gates", type="primary")
    if submitted:
        remix = Remix(
            title=title if title != original.title else None,
            picture=picture if picture != original.picture else None,
            predict={field: words for field, words in wording.items() if words != getattr(original.predict, field)},
            options=options,
            challenges=challenges,
            at={name: number for name, number in at.items() if not same_numbers(number, original.predict.at[name])},
            controls={name: changes for name, changes in controls.items() if changes},
            placing=opened.remix.placing,
        )
        check(lambda watch: making.remix_by_form(visitor(), original, remix, watch))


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


wanted = st.query_params.get("item") or "dividing-by-a-fraction"
opened = reopened(wanted)
shown, slot = opened.item, f"remix.made.{wanted}"
draft = Drafted(f"{FORM}remix:{wanted}", {"code": shown.source}, watched=True)
on_screen: dict[str, str] = {}
st.title(f"Remix: {safe(shown.title)}", anchor=False)
with st.expander("The original", expanded=True):
    st.iframe(page_at(wanted).to_drive(tested=True), height=360, alt="The manipulative before your changes")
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
