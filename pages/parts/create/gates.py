"""The gates' timeline, and what came out of them."""

from collections.abc import Callable

import streamlit as st

from core.create.compiler.page import Page
from core.create.gates.inspection import Exhibit, Gate, Watcher
from core.create.library import library
from core.create.publishing.links import page_at
from core.create.publishing.making import Made, share
from core.store.visitors import write_note
from pages.parts.common.scrolling import SCROLL, scroll_here
from pages.parts.common.sharing import link_and_qr
from pages.parts.common.text import code_block, image, safe
from pages.parts.common.visit import visitor

LAST_LINK = "last link"


def gate_row(gate: Gate) -> None:
    mark = ":green[:material/check_circle:]" if gate.ok else ":red[:material/cancel:]"
    st.markdown(
        f"{mark} **{gate.name}** {'passed' if gate.ok else 'failed'} in {gate.ms:,.0f} ms  "
        f"\n:small[{safe(gate.detail)}]"
    )


def watched(run: Callable[[Watcher], Made]) -> Made:
    """Each gate appears as it finishes."""
    space = st.empty()
    try:
        with space.container(border=True), st.spinner("Running the gates…"):
            return run(gate_row)
    finally:
        space.empty()


def show_exhibit(exhibit: Exhibit, heading: str) -> None:
    st.markdown(f"**{heading}**  \n{safe(exhibit.state)}")
    image(exhibit.picture, f"The picture at {exhibit.state}", width=380)
    st.markdown("  \n".join(f"{safe(label)}: **{safe(words)}**" for label, words in exhibit.readouts))


def preview(page: Page) -> None:
    with st.container(border=True, key="preview"):
        st.iframe(page.html.decode(), height=720, alt="The manipulative, as a student sees it")


def handing_out(link: str) -> None:
    link_and_qr(f"/m/{link}")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.page_link(
            "pages/gallery.py", label="Projector view", query_params={"project": link}, icon=":material/qr_code_2:"
        )
        st.download_button(
            "Download for offline use",
            page_at(link).html,
            "manipulative.html",
            "text/html",
            on_click="ignore",
            type="tertiary",
            icon=":material/download:",
        )


def remember(slot: str, made: Made) -> None:
    st.session_state.update({slot: made, SCROLL: True})
    if made.link:
        write_note(visitor(), LAST_LINK, made.link.id)


def show_made(slot: str) -> None:
    made: Made = st.session_state[slot]
    inspection = made.inspection
    scroll_here()
    if made.status == "refused":
        st.warning(safe(made.message))
        return
    # On a phone the columns stack, and the thing that was made should come first.
    student, report = st.columns(2, gap="medium") if inspection else (st.container(),) * 2
    with report:
        if made.message and made.status != "failed":
            (st.success if inspection else st.info)(safe(made.message))
        for name in made.nearest:
            st.page_link(
                "pages/gallery.py", label=f"Nearest: {safe(library()[name].sentence)}", query_params={"item": name}
            )
        if made.link:
            handing_out(made.link.id)
        # Not a callback, which would run before the page has seen an edit that came with the click.
        elif made.status == "passed" and st.button("Publish and get a link", type="primary"):
            remember(slot, share(visitor(), made))
            st.rerun()
        for gate in made.gates:
            gate_row(gate)
        if inspection and inspection.page and inspection.exhibit:
            show_exhibit(inspection.exhibit, "A state that contradicts the misconception")
        if made.item and made.item.id in library():
            st.page_link(
                "pages/remix.py",
                label="Remix this",
                query_params={"item": made.link.id if made.link and made.remix is not None else made.item.id},
                icon=":material/tune:",
            )
        elif made.item and made.source == "model":
            with st.expander("The code that the model wrote"):
                code_block(made.item.source)
    with student:
        if inspection and inspection.page:
            preview(inspection.page)
        elif inspection and inspection.exhibit:
            show_exhibit(inspection.exhibit, "The state that failed. Nothing was published.")
