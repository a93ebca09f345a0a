"""Around every response: the visitor's cookie, and compression for Streamlit's front end."""

import gzip
import re
from contextlib import suppress
from functools import lru_cache

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.settings import settings
from core.store.limits import DAY
from core.store.visitors import KEPT_DAYS, is_signed_out, known_by, new_secret
from core.values import Refused

COOKIE = "chalkproof"


def well_formed(secret: str | None) -> str | None:
    return secret if secret and re.fullmatch(r"[\w-]{43}", secret, re.ASCII) else None


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def set_cookie(headers: MutableHeaders, request: HTTPConnection, secret: str) -> None:
    secure = request.url.scheme == "https" or (settings().public_url or "").startswith("https")
    carrier = Response()
    carrier.set_cookie(COOKIE, secret, max_age=KEPT_DAYS * DAY, httponly=True, samesite="lax", secure=secure)
    headers.append("set-cookie", carrier.headers["set-cookie"])


class Identity:
    """Gives a browser its cookie with the first page, and a new one after sign-out. A student page gets none."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope) if scope.get("method") == "GET" else None
        if (
            not request
            or "text/html" not in request.headers.get("accept", "")
            or re.search("/(m|component)/", scope["path"])
        ):
            return await self.app(scope, receive, send)
        secret = well_formed(request.cookies.get(COOKIE))
        with suppress(Refused):
            revoked: bool = await run_in_threadpool(is_signed_out, known_by(secret or ""))
            if revoked:
                secret = None
                scope["headers"] = [header for header in scope["headers"] if header[0] != b"cookie"]

        async def with_cookie(message: Message) -> None:
            # A framed page is not sent the cookie, so setting one there would sign its owner out.
            if message["type"] == "http.response.start" and (
                secret or request.headers.get("sec-fetch-dest") != "iframe"
            ):
                set_cookie(MutableHeaders(scope=message), request, secret or new_secret())
            await send(message)

        return await self.app(scope, receive, with_cookie)


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class CompressedAssets:
    """Streamlit sends its scripts as they are. Each is compressed here once, to a quarter of its size."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asset = scope.get("method") == "GET" and re.search(r"/static/.*\.(js|css)$", scope["path"])
        if not asset or "gzip" not in HTTPConnection(scope).headers.get("accept-encoding", ""):
            return await self.app(scope, receive, send)
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        scope["headers"] = [header for header in scope["headers"] if header[0] != b"accept-encoding"]
        await self.app(scope, receive, keep)
        start, body = messages[0], b"".join(message.get("body", b"") for message in messages)
        if start["status"] == 200:
            body = await run_in_threadpool(_gzipped, body)
            headers = MutableHeaders(scope=start)
            headers.update({"content-encoding": "gzip", "content-length": str(len(body))})
            headers.add_vary_header("Accept-Encoding")
        await send(start)
        return await send({"type": "http.response.body", "body": body})


MIDDLEWARE = [Middleware(Identity), Middleware(CompressedAssets)]
