"""Common Core mathematics and NGSS codes, with their grades."""

import csv
import re
from functools import cache

from core.catalog.content import BANK, read_text
from core.values import Value


class Standard(Value):
    code: str
    grade: str
    subject: str


def _letters_and_digits(code: str) -> tuple[str, ...]:
    """`HSF-BF.B.3a`, `HSF.BF.B.3.A` and `CCSS.MATH.CONTENT.HSF.BF.B.3.a` are one code."""
    return tuple(re.findall(r"[A-Z]+|[0-9]+", re.sub(r"^CCSS\.(MATH\.)?(CONTENT\.)?", "", code.strip().upper())))


@cache
def _standards() -> dict[tuple[str, ...], Standard]:
    return {
        _letters_and_digits(row["code"]): Standard(**row, subject=subject)
        for name, subject in (("ccss-math.tsv", "mathematics"), ("ngss.tsv", "science"))
        for row in csv.DictReader(read_text(BANK / "standards" / name).splitlines(), delimiter="\t")
    }


@cache
def _without_clusters() -> dict[tuple[str, ...], Standard]:
    """Teachers often leave the cluster's letter out, as in `5.NF.1`."""
    return {(*key[:2], *key[3:]): each for key, each in _standards().items() if each.subject == "mathematics"}


def codes_under(typed: str) -> set[str]:
    """The code that she typed, or all those of a domain or cluster such as `5.NF`."""
    parts = _letters_and_digits(typed)
    tables = (_standards(), _without_clusters()) if len(parts) > 1 and re.search("[.-]", typed) else ()
    return {each.code for table in tables for key, each in table.items() if key[: len(parts)] == parts}


def standard(code: str) -> Standard | None:
    return _standards().get(_letters_and_digits(code))
