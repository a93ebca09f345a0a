"""Where a page sends what is being typed. Through Streamlit it would cost a rerun, and could swallow a click."""

from collections import defaultdict

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from core import sealing
from core.store import drafts
from core.store.database import Unavailable
from core.store.limits import OverLimit
from core.store.visitors import Visitor
from core.values import Refused, Value
from core.web.forms import body_of
from core.web.middleware import address_of

MAX_BODY = 1_000_000


class Typed(Value):
    field: str
    """A draft's name and one of its fields, in hexadecimal, as a widget's key holds them."""
    text: str
    tag: str


class Batch(Value):
    ticket: str
    typed: tuple[Typed, ...]


def field_id(name: str, field: str) -> str:
    return f"{name}|{field}".encode().hex()


def name_and_field(identity: str) -> tuple[str, str]:
    name, _, field = bytes.fromhex(identity).decode().rpartition("|")
    return name, field


def ticket(visitor: Visitor, owner: str) -> str:
    """It lets its holder write this person's drafts, and nothing else. It works where a host drops cookies."""
    return sealing.seal(f"{visitor.id} {owner}".encode(), "drafts")


def _keep(body: bytes, address: str) -> Response:
    """The page sends a batch again after a 503 or a 429, and after nothing else."""
    try:
        batch, changed = Batch.model_validate_json(body), list[str]()
        who, owner = sealing.unseal(batch.ticket, "drafts").decode().split()
        visitor, by_draft = Visitor(id=who, address=address), defaultdict[tuple[str, str], dict[str, str]](dict)
        if owner != drafts.owner(visitor):
            raise Refused("Someone else has signed in here. Reload the page.")
        for each in batch.typed:
            name, field = name_and_field(each.field)
            by_draft[name, each.tag][field] = each.text
        for (name, tag), fields in by_draft.items():
            changed += [field_id(name, field) for field in fields] * drafts.keep(visitor, name, fields, tag)
    except (ValidationError, ValueError, sealing.BrokenSeal):
        return JSONResponse({"refusal": "Reload the page."}, 400)
    except Refused as refusal:
        return JSONResponse(
            {"refusal": str(refusal)},
            503 if isinstance(refusal, Unavailable) else 429 if isinstance(refusal, OverLimit) else 422,
        )
    return JSONResponse({"changed": changed})


async def receive(request: Request) -> Response:
    if (body := await body_of(request, MAX_BODY)) is None:
        return JSONResponse({"refusal": "It is too long."}, 413)
    return await run_in_threadpool(_keep, body, address_of(request))
