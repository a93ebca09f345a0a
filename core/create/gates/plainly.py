"""A gate's reason without its formulas, for a teacher who changed only a form."""

import re

from core.create.compiler.screen import GEOMETRY
from core.create.manipulative import Manipulative


def in_her_words(reason: str, item: Manipulative) -> str:
    labels = dict(re.findall(r'readout\("([\w-]+)", "([^"]+)"', item.source))

    def measured(found: re.Match[str]) -> str:
        name = labels.get(found[2], found[2].replace("-", " "))
        return f"the number shown for “{name}”" if found[1] == "shown" else f"the {found[1]} of “{name}” in the picture"

    for formula in (item.probe.belief, *(each.goal for each in item.challenges)):
        reason = reason.replace(f" ({formula})", "")
    reason = re.sub(r"No state meets the condition .*", "With these ranges, the idea can no longer be shown.", reason)
    reason = re.sub(r"No checked state meets the challenge (“.*”)", r"With these ranges, nobody can meet \1", reason)
    reason = re.sub(
        r"The probe still passes when .*?\. State", "With these ranges, a fault could go unseen. State", reason
    )
    reason = re.sub(r"should be (?!between).* = (\S+)\.(?= State|$)", r"should be \1.", reason)
    reason = re.sub(rf"(shown|{'|'.join(GEOMETRY)})\('([\w-]+)'\)", measured, reason).replace("State:", "This is with")
    return reason[:1].upper() + reason[1:]
