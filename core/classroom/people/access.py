"""Who may do what in a class, and the codes and keys that say so."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from typing import Any, Literal

from sqlalchemy import Connection, Row, select

from core import sealing
from core.store.database import put, transaction
from core.store.limits import MINUTE, Limit
from core.store.tables import classes, grants
from core.store.visitors import Visitor, admit, find
from core.values import Refused

Role = Literal["teacher", "assistant", "learner"]
STAFF: tuple[Role, ...] = ("teacher", "assistant")
MAX_NAME = 80

# No 0, O, 1, I or L, which are misread from a board.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
JOIN_CODE, PERSONAL_CODE, SCANNED_CODE, KEY = 6, 12, 16, 20

WRONG_CODES = Limit("wrong codes", 10, 10 * MINUTE)
WRONG_JOIN_CODES = Limit("wrong join codes from one network", 500, 10 * MINUTE)
ACTIONS = Limit("changes", 120, MINUTE)


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def scanned_code(join_code: str) -> str:
    """What a class's QR code holds: its join code, made too long to guess."""
    tail = sealing.derived(f"join:{join_code}")[: SCANNED_CODE - JOIN_CODE]
    return join_code + "".join(ALPHABET[byte % len(ALPHABET)] for byte in tail)


def grouped(code: str) -> str:
    return "-".join(re.findall(".{1,4}", code))


def as_typed(code: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", code[:100].upper())


def clean_name(name: str, what: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", name[:1000]).split())
    cleaned = "".join(
        c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs") and c not in "\u202a\u202b\u202d\u202e"
    )
    if not 0 < len(cleaned) <= MAX_NAME:
        raise Refused(f"{what} needs from 1 to {MAX_NAME} characters.")
    return cleaned


def admit_change(db: Connection, visitor: Visitor) -> None:
    admit(db, visitor, ACTIONS, in_class=True)


def look_up(visitor: Visitor, code: str, find_row: Callable[[Connection], Row[Any] | None], unknown: str) -> Row[Any]:
    """Only wrong guesses count. The QR code, personal codes and keys are too long to guess, so a right one always
    opens, and nobody's mischief can lock a school out."""
    guessable = len(code) == JOIN_CODE
    counted = [(WRONG_CODES, visitor.id)] + [(WRONG_JOIN_CODES, visitor.address)] * guessable
    with transaction() as db:
        admit_change(db, visitor)
        row = find_row(db)
        for limit, who in counted if guessable or not row else ():
            if limit.spent(db, who):
                raise limit.refusal("Scan the class's QR code instead." if guessable else "Try again later.")
        if row:
            return row
        for limit, who in counted:
            limit.spend(db, who)
    raise Refused(unknown)


def grant(db: Connection, visitor: Visitor, class_id: str, role: str, learner: str | None = None) -> None:
    put(db, grants, visitor_id=visitor.id, class_id=class_id, role=role, learner_id=learner)


def require(db: Connection, visitor: Visitor, class_id: str, *roles: Role) -> Row[Any]:
    """The visitor's grant in this class, with the class. Anything else looks like a class that does not exist."""
    find(db, visitor)
    held = select(classes, grants.c.role, grants.c.learner_id).join(grants).where(grants.c.role.in_(roles))
    row = db.execute(
        held.where(grants.c.visitor_id == visitor.id, classes.c.id == class_id).order_by(grants.c.role.desc())
    ).first()
    if not row:
        raise Refused(
            "Only the class's teacher can do that." if roles == ("teacher",) else "You are not signed in to that class."
        )
    return row


def require_view(db: Connection, visitor: Visitor, class_id: str) -> Row[Any]:
    """Staff may see their own class, and anyone the simulated one."""
    return db.execute(select(classes).filter_by(id=class_id, simulated=True)).first() or require(
        db, visitor, class_id, *STAFF
    )


def change(db: Connection, visitor: Visitor, class_id: str, *roles: Role) -> Row[Any]:
    row = require(db, visitor, class_id, *roles)
    admit_change(db, visitor)
    return row
