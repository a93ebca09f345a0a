"""Student links. What is published is kept as it was built, and a library link can also be rebuilt from itself."""

import json
import secrets
import threading
import time
import zlib
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from operator import eq
from typing import Any

from sqlalchemy import Select, func, select

from core import sealing
from core.create.boards.fitting import ON_A_BOARD, placings_of
from core.create.compiler.page import Page
from core.create.gates.inspection import Inspection, inspect
from core.create.library import item_for, library
from core.create.manipulative import Manipulative
from core.create.remix import Remix, as_data
from core.store.database import snapshot, transaction, upsert
from core.store.limits import DAY, MINUTE, Limit
from core.store.tables import links, pages
from core.store.visitors import Visitor, admit, find, owned_by
from core.values import Refused, Value

MAX_LINK = 1_500
MAX_SETTINGS = 8_000
RANDOM_CHARACTERS = 8
PUBLICATIONS = Limit("published links", 200, DAY)
REBUILDS = Limit("rebuilt links", 60, MINUTE)

_building: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
_rebuilt: dict[str, Page | None] = {}


class NoSuchLink(Refused):
    def __init__(self) -> None:
        super().__init__("There is nothing at this link. Check that it was copied whole.")


class Withdrawn(Refused):
    def __init__(self) -> None:
        super().__init__("The teacher who made this link has withdrawn it.")


class Link(Value):
    id: str
    title: str
    question: str
    created: float
    withdrawn: bool = False

    @property
    def path(self) -> str:
        return f"/m/{self.id}"


def _link_id(original: str, remix: Remix | None, own: bytes = b"") -> str:
    """The random part makes each link its author's own, to withdraw without touching anyone else's."""
    if remix is None:
        return secrets.token_urlsafe(9)
    settings = zlib.compress(remix.model_dump_json(exclude_defaults=True).encode(), 9, wbits=-15)
    name = f"{original}~{sealing.encode((own or secrets.token_bytes(6)) + settings)}"
    return name if len(name) <= MAX_LINK else _link_id(original, None)


def publish(visitor: Visitor, item: Manipulative, page: Page, remix: Remix | None = None) -> Link:
    """Publishing the same page again gives the link that she already has."""
    link = Link(id=_link_id(item.id, remix), title=item.title, question=item.prediction.ask, created=time.time())
    page_id = sha256(page.gzipped).hexdigest()
    with transaction() as db:
        admit(db, visitor, PUBLICATIONS)
        if earlier := db.execute(_own(visitor).filter_by(page_id=page_id, withdrawn=False)).first():
            return Link(**earlier._asdict())
        db.execute(upsert(db, pages).values(id=page_id, **page.model_dump()).on_conflict_do_nothing())
        stored = json.dumps(as_data(item) | {"id": ""})
        db.execute(links.insert().values(**link.model_dump(), page_id=page_id, visitor_id=visitor.id, item=stored))
    return link


def _own(visitor: Visitor) -> Select[Any]:
    listed = select(*(links.c[name] for name in Link.model_fields))
    return listed.where(owned_by(visitor, links.c.visitor_id)).order_by(links.c.created.desc())


def withdraw(visitor: Visitor, link: str) -> None:
    with transaction() as db:
        find(db, visitor)
        if not db.execute(
            links.update().filter_by(id=link).where(owned_by(visitor, links.c.visitor_id)).values(withdrawn=True)
        ).rowcount:
            raise Refused("Only a link's author can withdraw it.")


def published_by(visitor: Visitor) -> list[Link]:
    with snapshot() as db:
        find(db, visitor)
        return [Link(**row._asdict()) for row in db.execute(_own(visitor))]


@lru_cache(maxsize=256)
def _inspected(name: str) -> Inspection:
    return inspect(library()[name])


def gallery_inspection(name: str) -> Inspection:
    # When a whole class opens one item at once, the gates run once.
    with _building[name]:
        inspection = _inspected(name)
    if not inspection.page:
        _inspected.cache_clear()  # A busy machine can time a gate out; that is not remembered.
    return inspection


@dataclass(frozen=True)
class Reopened:
    """What a link shows, as an original and what was changed in it."""

    original: Manipulative
    remix: Remix

    @property
    def item(self) -> Manipulative:
        return self.remix.applied_to(self.original)


def _carried_by(link: str) -> Reopened | None:
    """The library item or the board that a link names, with the settings that the link carries."""
    name, _, settings = link.partition("~")
    try:
        text = zlib.decompressobj(wbits=-15).decompress(sealing.decode(settings)[6:], MAX_SETTINGS)
        remix = Remix.model_validate_json(text)
        found = Reopened(remix.placing.item() if remix.placing and name == ON_A_BOARD else library()[name], remix)
        return found if found.item else None
    except (ValueError, KeyError, zlib.error, Refused):
        return None


def reopened(link: str) -> Reopened:
    if link in library():
        return Reopened(library()[link], Remix())
    page_at(link)
    if carried := _carried_by(link):
        return carried
    with snapshot() as db:
        if not (stored := db.scalar(select(links.c.item).filter_by(id=link))):
            raise Refused("Only this link's page was kept, and not its source, so it cannot be remixed.")
    return Reopened(Manipulative.model_validate_json(stored), Remix())


def _respelled(link: str) -> bool:
    """Whether it is a withdrawn link with something changed. Two links share half of their random part only by a
    chance of 1 in 240,000."""
    name, _, rest = link.partition("~")
    with snapshot() as db:
        withdrawn = select(func.substr(links.c.id, len(name) + 2, RANDOM_CHARACTERS)).filter_by(withdrawn=True)
        others = db.scalars(withdrawn.where(links.c.id.startswith(f"{name}~", autoescape=True))).all()
    return any(sum(map(eq, other, rest)) >= RANDOM_CHARACTERS / 2 for other in others)


def _from_itself(link: str, address: str) -> Page | None:
    if not (carried := _carried_by(link)):
        return None
    if _respelled(link):
        raise Withdrawn
    with _building[carried.original.id]:
        if not _rebuilt.get(link):
            with transaction() as db:
                REBUILDS.spend(db, address)
            if len(_rebuilt) >= 500:
                _rebuilt.clear()
            _rebuilt[link] = inspect(carried.item).page
        return _rebuilt.get(link)


def page_at(link: str, address: str = "") -> Page:
    page = None
    if link in library():
        page = gallery_inspection(link).page
    elif len(link) <= MAX_LINK and link.isprintable():
        with snapshot() as db:
            row = db.execute(
                select(links.c.withdrawn, pages.c.gzipped, pages.c.policy).join(pages).where(links.c.id == link)
            ).first()
        if row and row.withdrawn:
            raise Withdrawn
        page = Page(gzipped=row.gzipped, policy=row.policy) if row else _from_itself(link, address)
    if not page:
        raise NoSuchLink
    return page


@lru_cache(maxsize=1024)
def link_for(belief: str) -> str | None:
    """The library's item, or else a board on one of the belief's own examples. It is nobody's, and never changes."""
    if name := item_for(belief):
        return name
    for placing, item in islice(placings_of(belief), 3):
        link = _link_id(ON_A_BOARD, Remix(placing=placing), bytes(6))
        if page := inspect(item).page:
            _rebuilt[link] = page
            return link
    return None
