"""What someone has typed and not yet used: code in the editor, or the fields of a form."""

from collections.abc import Callable, Mapping

from pydantic import Field
from sqlalchemy import select

from core.store.database import snapshot, transaction
from core.store.tables import notes
from core.store.visitors import DRAFT, NOTES, Visitor, admit_with_learner, find_learner, hashed, put_note, read_note
from core.values import Refused, Value, storable, within_limit

FORM = "form:"
MAX_DRAFT = 150_000


class Draft(Value):
    fields: dict[str, str] = Field(default_factory=dict)
    replaced: dict[str, str] | None = None
    """What the last replacement took away, for undoing it."""
    retired: tuple[str, ...] = ()
    """The tags of widgets whose text was replaced. Keystrokes that are still on their way from those are dropped."""


def owner(visitor: Visitor) -> str:
    """Changes when someone else takes over the browser."""
    with snapshot() as db:
        learner = find_learner(db, visitor)
    return hashed(f"{visitor.id}:{learner.id if learner and learner.class_id else ''}")[:12]


def read(visitor: Visitor, name: str) -> Draft:
    return Draft.model_validate_json(read_note(visitor, name) or "{}")


def _change(visitor: Visitor, name: str, change: Callable[[Draft], Draft]) -> bool:
    if not name.startswith((DRAFT, FORM)) or len(name) > 2_000 or not name.isprintable():
        raise Refused("That is not a draft.")
    with transaction() as db:
        admit_with_learner(db, visitor, NOTES)
        before = Draft.model_validate_json(
            db.scalar(select(notes.c.text).filter_by(visitor_id=visitor.id, name=name)) or "{}"
        )
        after = change(before)
        within_limit("".join([*after.fields, *after.fields.values()]), MAX_DRAFT, "A draft")
        if after != before:
            put_note(db, visitor, name, after.model_dump_json(exclude_defaults=True))
    return after != before


def keep(visitor: Visitor, name: str, fields: Mapping[str, str], tag: str = "") -> bool:
    """Whether any of them was new."""
    typed = {storable(field): storable(text) for field, text in fields.items()}

    def add(draft: Draft) -> Draft:
        return draft if tag in draft.retired else draft.model_copy(update={"fields": draft.fields | typed})

    return _change(visitor, name, add)


def replace(visitor: Visitor, name: str, fields: Mapping[str, str], tag: str, *, undoable: bool = True) -> None:
    """Doing it twice does not lose what the first one replaced."""

    def swap(draft: Draft) -> Draft:
        lost = draft.fields if draft.fields != fields and any(draft.fields.values()) else draft.replaced
        return Draft(fields=dict(fields), replaced=lost if undoable else None, retired=(*draft.retired[-4:], tag))

    _change(visitor, name, swap)
