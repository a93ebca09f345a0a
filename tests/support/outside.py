"""Outside data, which lies beside the checkout and is no part of the project."""

import json
from typing import Any

from core.settings import ROOT

OUTSIDE = ROOT.parent / "shared" / "data"


def rows(name: str) -> list[Any]:
    return [json.loads(line) for line in (OUTSIDE / name).read_text(encoding="utf-8").splitlines()]
