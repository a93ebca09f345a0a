"""Bytes as text."""

from charset_normalizer import from_bytes

from core.values import one_newline


def text_of(data: bytes) -> str | None:
    """As Windows, macOS and Linux editors save it. None for anything that is not text."""
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    return None if found is None or "\0" in str(found) else one_newline(str(found))
