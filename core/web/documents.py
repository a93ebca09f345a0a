"""Small self-contained HTML pages: a lesson's steps, a message, a printable record, code slips."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.responses import HTMLResponse

from core.create.compiler.page import policy_hash, style
from core.web.mathml import typeset

TEMPLATES = Path(__file__).parent / "templates"
_templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)
_templates.filters["typeset"] = typeset
ANSWERING = (TEMPLATES / "answering.js").read_text(encoding="utf-8")


@cache
def _style() -> str:
    return style("picture", "page") + (TEMPLATES / "documents.css").read_text(encoding="utf-8")


def document(name: str, **values: Any) -> str:
    return _templates.get_template(f"{name}.html").render(
        {"style": _style(), "refresh": False, "script": ANSWERING, "answering": False, **values}
    )


def html_page(name: str, status: int = 200, **values: Any) -> HTMLResponse:
    policy = (
        f"default-src 'none'; style-src {policy_hash(_style())}; img-src data:; frame-src 'self'; form-action "
        "'self'; base-uri 'none'; frame-ancestors 'self'"
    ) + f"; script-src {policy_hash(ANSWERING)}" * ("answering" in values)
    headers = {"Content-Security-Policy": policy, "Cache-Control": "no-store", "Referrer-Policy": "same-origin"}
    return HTMLResponse(document(name, **values), status, headers)
