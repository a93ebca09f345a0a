"""Options that are typed after a problem, as in `A) 2/5  B) 5/6`."""

import re
from itertools import pairwise

from core.maths.numbers import Unread

LABELS = "abcdef"
LABEL = re.compile(r"(?i)(?<=\s)(?:\(([a-f])\)|([a-f])[).:])\s")


def with_options(problem: str) -> tuple[str, tuple[str, ...]]:
    """The problem without its options, and the options."""
    # The a) of (x + a) closes a bracket.
    labels = [each for each in LABEL.finditer(problem) if _is_closed(problem[: each.start()])]
    if len(labels) < 2 or not LABELS.startswith("".join(each[1] or each[2] for each in labels).lower()):
        return problem, ()
    options = [problem[one.end() : other.start()] for one, other in pairwise(labels)] + [problem[labels[-1].end() :]]
    return problem[: labels[0].start()].strip(), tuple(each.strip(" \n,;") for each in options)


def _is_closed(text: str) -> bool:
    depth = 0
    for each in text:
        depth = max(0, depth + (each == "(") - (each == ")"))
    return not depth


def chosen(answer: str, options: tuple[str, ...], letters: list[str]) -> str:
    """The option that an answer names, or else the answer. `letters` are the problem's own."""
    found = re.fullmatch(r"(?i)(?:option )?\(?([a-f])(?:[).:] ?(.*))?", answer.strip())
    if not found or (at := LABELS.index(found[1].lower())) >= len(options):
        return answer
    if found[0] in letters:
        raise Unread(f"Is that option {found[0].upper()}, or the letter {found[0]}? Give an option as a capital.")
    return options[at] if "".join((found[2] or options[at]).split()) == "".join(options[at].split()) else answer
