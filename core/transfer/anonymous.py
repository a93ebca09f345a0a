"""A learner's program as it may be sent to a language model."""

import re

from core.store.database import snapshot
from core.store.visitors import Visitor, find_learner
from core.transfer.hints.guard import TOOLS
from core.transfer.problems.programs import QUOTED


def without_notes(code: str) -> str:
    """Comments and docstrings are where people sign their work. Every line keeps its number."""

    def blanked(match: re.Match[str]) -> str:
        if match[0].startswith("#"):
            return ""
        before, after = code[: match.start()].rpartition("\n")[2], code[match.end() :].partition("\n")[0]
        alone = not before.strip(" \trRuU") and not after.partition("#")[0].strip()
        return '""' + "\n" * match[0].count("\n") if alone else match[0]

    return QUOTED.sub(blanked, code)


def without_name(text: str, visitor: Visitor) -> str:
    """Their name goes, whole or in parts, in any case. A Max still has `max`."""
    with snapshot() as db:
        learner = find_learner(db, visitor)
    parts = re.findall(r"[^\W_]{2,}", learner.name) if learner else []
    forms = [part.capitalize() if part.lower() in TOOLS else f"(?i:{part})" for part in parts]
    whole = ["(?i:" + r"[ _.-]?".join(parts) + ")"] * (len(parts) > 1)
    return re.sub(rf"(?<![^\W_])(?:{'|'.join(whole + forms)})(?![^\W_])", "Learner", text) if parts else text
