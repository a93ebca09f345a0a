"""A link with its QR code."""

import streamlit as st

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
