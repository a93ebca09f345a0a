"""The two things that every part of `core` shares: frozen values, and a refusal that people can read."""

from pydantic import BaseModel, ConfigDict, ValidationError

PLAINLY = {
    "missing": "this is needed",
    "extra_forbidden": "there is no such field",
    "string_too_short": "this is empty",
    "string_too_long": "this can have at most {max_length:,} characters",
    "string_pattern_mismatch": "this is not a name that can be used",
    "string_type": "this must be text",
    "too_short": "there must be at least {min_length}",
    "too_long": "there can be at most {max_length:,}",
    "greater_than_equal": "this must be at least {ge:,}",
    "less_than_equal": "this can be at most {le:,}",
    "literal_error": "this must be {expected}",
    **dict.fromkeys(("int_parsing", "int_type", "int_from_float"), "this must be a whole number"),
    **dict.fromkeys(("float_parsing", "float_type"), "this must be a number"),
    **dict.fromkeys(("bool_parsing", "bool_type"), "this must be true or false"),
    **dict.fromkeys(("list_type", "tuple_type"), "this must be a list"),
    **dict.fromkeys(("dict_type", "model_type"), "this must be a set of named fields"),
}


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Refused(Exception):
    """The request cannot be met. The message is written for the person who made it."""


def first_fault(error: ValidationError) -> str:
    """One line that names the field and what is wrong with it."""
    fault = error.errors()[0]
    where = " > ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    limits = fault.get("ctx", {})
    cause = PLAINLY.get(fault["type"], "").format_map(limits) or fault["msg"].removeprefix("Value error, ")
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


def counted(count: float, noun: str) -> str:
    return f"{count:,.10g} {noun}{'' if count == 1 else 's'}"
