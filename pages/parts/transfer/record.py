"""Downloading a proof record."""

import json

import streamlit as st

from core.transfer.progress.proof import NO_PROOF_OF_IDENTITY, record_from
from core.web.documents import document


def record_downloads(text: str, name: str) -> None:
    def printable() -> str:
        return document("record", record=record_from(json.loads(text)), caveat=NO_PROOF_OF_IDENTITY)

    st.download_button(
        "Record (JSON)",
        text,
        f"proof-{name}.json",
        "application/json",
        key=f"json-{name}",
        on_click="ignore",
        icon=":material/download:",
    )
    st.download_button(
        "Printable page",
        printable,
        f"proof-{name}.html",
        "text/html",
        key=f"page-{name}",
        on_click="ignore",
        icon=":material/print:",
    )
