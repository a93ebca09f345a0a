"""Showing users' words as words, never as Markdown or HTML."""

import base64
import re
import secrets
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from jinja2 import Environment, FileSystemLoader

NAMED = 30
ASSETS = Path(__file__).parent / "assets"
# Streamlit makes links, emoji, icons and arrows of these even when they are escaped, so an invisible joiner
# is put inside them.
_REWRITTEN = re.compile(r":(?=//|[\w+/-]+:)|(?i:www)(?=\.)|@|-(?=[->])|<(?=[-=])|[>~](?==)")


@cache
def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


@cache
def _macros() -> object:
    return Environment(loader=FileSystemLoader(ASSETS), autoescape=True).get_template("markup.html").module


def markup(macro: str, *values: object) -> str:
    return str(getattr(_macros(), macro)(*values))


def script(name: str) -> None:
    st.html(markup("script", asset(name), secrets.token_hex(4)), unsafe_allow_javascript=True)


def component(name: str) -> Any:
    """From the three files of that name among the assets."""
    html, css, js = (asset(f"{name}.{kind}") for kind in ("html", "css", "js"))
    return st.components.v2.component(name, html=html, css=css, js=js)


def safe(text: str) -> str:
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", _REWRITTEN.sub("\\g<0>\u2060", text.strip()))
    return re.sub(r"(?m)^[ \t]+", "", escaped)


def with_code(text: str) -> str:
    """As `safe`, except that what stands between backticks is shown as code."""
    parts = re.split(r"`([^`\n]+)`", text.strip())
    return "".join(f"`{part}`" if i % 2 else safe(f"x{part}x")[1:-1] for i, part in enumerate(parts))


def with_blocks(text: str) -> None:
    """A prompt: as `with_code`, keeping its paragraphs, and showing what is fenced as a block of code."""
    for i, part in enumerate(re.split(r"(?ms)^[ \t]*```[^\n`]*\n(.*?)^[ \t]*```[ \t]*$", text)):
        if i % 2:
            code_block(part)
        elif part.strip():
            st.markdown(with_code(part))


def code_block(code: str, marked_line: int | None = None, *, numbered: bool = False) -> None:
    """Lighter than `st.code`, whose highlighter is a 1.6 MB download."""
    st.html(markup("code", code.rstrip("\n").split("\n"), marked_line, numbered))


def table(head: Sequence[str], rows: Iterable[Sequence[object]], *, mono: bool = False) -> None:
    st.html(markup("table", head, rows, mono))


def secret(code: str) -> None:
    st.html(markup("secret", code))


def image(source: str, alt: str, style: str = "", width: int | None = None) -> None:
    """`source` is SVG text or a data address."""
    if source.startswith("<svg"):
        source = f"data:image/svg+xml;base64,{base64.b64encode(source.encode()).decode()}"
    st.html(markup("image", source, alt, style, width))


def local_time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC) - timedelta(minutes=st.context.timezone_offset or 0):%d %b, %H:%M}"


def listed(names: Sequence[str]) -> str:
    return safe(", ".join(names[:NAMED])) + f" and {len(names) - NAMED:,} more" * (len(names) > NAMED)
