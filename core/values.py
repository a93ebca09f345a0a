"""The two things that every part of `core` shares: frozen values, and a refusal that people can read."""

from pydantic import BaseModel, ConfigDict, ValidationError


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Refused(Exception):
    """The request cannot be met. The message is written for the person who made it."""


def first_fault(error: ValidationError) -> str:
    """One line that names the field and what is wrong with it."""
    fault = error.errors()[0]
    where = " > ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")
    return f"{where}: {cause}" if where else cause


def within_limit(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise Refused(f"{what} can be at most {limit:,} characters; this one has {len(text):,}.")
    return text


def one_newline(text: str) -> str:
    """Windows and browsers' forms end a line with two characters, which must not count twice towards a limit."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def storable(text: str) -> str:
    """Without the characters that JSON can carry but UTF-8 and PostgreSQL cannot."""
    return text.replace("\0", "").encode(errors="replace").decode()


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
