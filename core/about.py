"""What the About page shows. It is read from the manual, so that each figure and promise is written once."""

import re

from core.catalog.content import read_text
from core.settings import ROOT

Table = tuple[list[str], list[list[str]]]


def _first_table(page: str) -> Table:
    block = re.findall(r"(?:^\|.*\n)+", read_text(ROOT / "docs" / page), re.M)[0]
    head, _, *rows = (
        [cell.strip().replace("`", "") for cell in line.strip("|").split("|")] for line in block.splitlines()
    )
    return head, rows


def measured() -> Table:
    return _first_table("benchmarks.md")


def stored() -> Table:
    return _first_table("privacy-and-limits.md")
