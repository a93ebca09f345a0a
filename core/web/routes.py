"""The plain routes. Each is an ordinary function, which Starlette runs in a thread, away from Streamlit's loop."""

import os
from zlib import crc32

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from core.sandbox.build import is_built
from core.store.health import database_works
from core.store.limits import OverLimit
from core.values import Refused
from core.web import keeping
from core.web.forms import form_route
from core.web.middleware import address_of


def student_page(request: Request) -> Response:
    from core.create.publishing.links import NoSuchLink, Withdrawn, page_at
    from core.web.documents import html_page

    try:
        page = page_at(request.path_params["link"], address_of(request))
    except Refused as refusal:
        statuses: dict[type, int] = {NoSuchLink: 404, Withdrawn: 410, OverLimit: 429}
        return html_page("message", statuses.get(type(refusal), 503), message=str(refusal))
    headers = {
        "Content-Security-Policy": page.policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        # Asked for again each time, so that a withdrawal takes effect at once.
        "Cache-Control": "no-cache",
        "ETag": f'W/"{crc32(page.gzipped):x}"',
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    if "download" in request.query_params:
        headers["Content-Disposition"] = f'attachment; filename="{page.file_name}"'
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(page.gzipped, headers=headers | {"Content-Encoding": "gzip"}, media_type="text/html")
    return Response(page.html, headers=headers, media_type="text/html")


def health(_: Request) -> Response:
    database = database_works()
    return JSONResponse({"database": database, "sandbox": is_built()}, 200 if database else 503)


def routes() -> list[Route]:
    # Asking Streamlit for this option before the app exists would make it settle on its default settings.
    base = f"/{os.environ.get('STREAMLIT_SERVER_BASE_URL_PATH', '').strip('/')}".rstrip("/")
    return [
        Route(f"{base}/m/{{link}}", student_page),
        Route(f"{base}/health", health),
        form_route(f"{base}/class", "core.web.student"),
        form_route(f"{base}/maths", "core.web.maths"),
        Route(f"{base}/draft", keeping.receive, methods=["POST"]),
    ]
