"""The routes that students use. Only reading the form is asynchronous; the work is done in a thread."""

from functools import partial
from importlib import import_module
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from core.values import one_newline, storable

MAX_FORM = 16_000


def _respond(pages: str, request: Request, fields: dict[str, str]) -> Response:
    # Imported on first use, which keeps the classroom's libraries out of the server's start.
    from core.web.visiting import respond

    module = import_module(pages)
    return respond(request, fields, module.show, module.act)


async def body_of(request: Request, most: int) -> bytes | None:
    """None if it is longer than `most`."""
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > most:
            return None
    return body


async def _receive(pages: str, request: Request) -> Response:
    if (body := await body_of(request, MAX_FORM)) is None:
        return PlainTextResponse(f"A form can be at most {MAX_FORM:,} bytes.", 413)
    fields = dict(
        parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
        if request.method == "POST"
        else request.query_params
    )
    return await run_in_threadpool(
        _respond, pages, request, {name: storable(one_newline(text)) for name, text in fields.items()}
    )


def form_route(path: str, pages: str) -> Route:
    """`pages` names a module with `show` and `act`."""
    return Route(path, partial(_receive, pages), methods=["GET", "POST"])
