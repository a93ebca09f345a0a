"""Handing something over: a link with its QR code, or a file."""

from collections.abc import Callable

import streamlit as st

from core.sheets import as_csv
from core.values import Refused
from core.web.sharing import Address, address_of_path, qr_code
from pages.parts.common.text import image, markup


def address(path: str) -> Address:
    return address_of_path(path, st.context.url or "", st.get_option("server.address"))


def link(path: str) -> None:
    found = address(path)
    st.html(markup("link", found.url))
    if found.caveat:
        st.caption(found.caveat)


def link_and_qr(path: str, *, projected: bool = False) -> None:
    code = qr_code(address(path).url)
    with st.container(
        horizontal=not projected, horizontal_alignment="center" if projected else "left", vertical_alignment="center"
    ):
        with st.container(width="stretch" if projected else 150):
            image(code, "QR code of the link", "cp-projected" * projected)
        with st.container(width="content" if projected else 330, gap="xsmall"):
            link(path)


def download(label: str, make: Callable[[], bytes], name: str) -> None:
    """A CSV file that is made on the click, when no page can show a refusal any more. So the file holds it."""

    def made() -> bytes:
        try:
            return make()
        except Refused as refusal:
            return as_csv(
                [[f"Nothing was exported. {refusal} Reload the page, and open the class with a current key."]]
            )

    st.download_button(label, made, name, "text/csv", on_click="ignore", icon=":material/download:")
