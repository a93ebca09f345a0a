"""Showing users' words as words, never as Markdown or HTML."""

import base64
import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

import streamlit as st

ASSETS = Path(__file__).parent / "assets"
# Streamlit makes links, emoji, icons and arrows of these even when they are escaped, so an invisible joiner
# is put inside them.
_REWRITTEN = re.compile(r":(?=//|[\w+/-]+:)|(?i:www)(?=\.)|@|-(?=[->])|<(?=[-=])|[>~](?==)")


def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def safe(text: str) -> str:
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", _REWRITTEN.sub("\\g<0>\u2060", text.strip()))
    return re.sub(r"(?m)^[ \t]+", "", escaped)


def with_code(text: str) -> str:
    """As `safe`, except that what stands between backticks is shown as code."""
    parts = re.split(r"`([^`\n]+)`", text.strip())
    return "".join(f"`{part}`" if i % 2 else safe(f"x{part}x")[1:-1] for i, part in enumerate(parts))


def code_block(code: str, marked_line: int | None = None, *, numbered: bool = False) -> None:
    """Lighter than `st.code`, whose highlighter is a 1.6 MB download."""
    lines = []
    for number, line in enumerate(code.rstrip("\n").split("\n"), 1):
        tag = "mark" if number == marked_line else "span"
        lines.append(f"<{tag}>{f'{number:2}  ' * numbered}{escape(line)}</{tag}>")
    st.html(f'<div class="cp-code" tabindex="0">{"".join(lines)}</div>')


def table(head: Sequence[str], rows: Iterable[Sequence[object]], *, mono: bool = False) -> None:
    top = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in head)
    body = "".join(f"<tr>{''.join(f'<td>{escape(str(cell))}</td>' for cell in row)}</tr>" for row in rows)
    st.html(
        '<div class="cp-scroll" tabindex="0"><table '
        f'class="cp-table{" cp-mono" * mono}"><tr>{top}</tr>{body}</table></div>'
    )


def secret(code: str) -> None:
    st.html(f'<p class="cp-secret">{escape(code)}</p>')


def image(source: str, alt: str, style: str = "", width: int | None = None) -> None:
    """`source` is SVG text or a data address."""
    if source.startswith("<svg"):
        source = f"data:image/svg+xml;base64,{base64.b64encode(source.encode()).decode()}"
    st.html(
        f'<img class="cp-image {style}" src="{escape(source)}" alt="{escape(alt)}"{f" width={width}" * bool(width)}>'
    )
