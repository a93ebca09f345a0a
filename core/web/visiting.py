"""Who is at a plain page. Where a host drops cookies, their secret travels in each form, and never in an address."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from core.store.database import Unavailable
from core.store.visitors import Visitor, known_by, new_secret
from core.values import Refused
from core.web.documents import html_page
from core.web.middleware import COOKIE, address_of, well_formed


@dataclass(frozen=True)
class Visit:
    visitor: Visitor
    carried: str
    """The secret for forms to carry; empty if the browser has a cookie."""
    fields: dict[str, str]

    @property
    def answers(self) -> list[str]:
        count = int(self.fields["count"]) if self.fields.get("count", "") in list("123456789") else 0
        return [self.fields.get(f"answer-{i}", "") for i in range(count)]

    def page(self, name: str, problem: str = "", **values: Any) -> Response:
        return html_page(
            name, 422 if problem else 200, carried=self.carried, fields=self.fields, problem=problem, **values
        )


Handler = Callable[[Visit], Response]


def respond(request: Request, fields: dict[str, str], show: Handler, act: Handler) -> Response:
    posted = request.method == "POST"
    if posted and request.headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none"):
        return html_page("message", 403, message="That form came from another site, so nothing was done.")
    cookie = well_formed(request.cookies.get(COOKIE))
    carried = "" if cookie else (posted and well_formed(fields.get("visit"))) or new_secret()
    visit = Visit(known_by(cookie or carried, address_of(request)), carried, fields)
    try:
        return act(visit) if posted else show(visit)
    except Refused as refusal:
        return html_page("message", 503 if isinstance(refusal, Unavailable) else 403, message=str(refusal))
