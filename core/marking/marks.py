"""One student's result, whatever the subject, and a class's results grouped by what went wrong."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pydantic import Field

from core.values import Value


class Evidence(Value):
    belief: str
    excerpt: str
    """Their own work, where it shows."""
    line: int | None = None
    """Counted within the excerpt."""


class Mark(Value):
    student: str
    ids: dict[str, str] = Field(default_factory=dict)
    file: str = ""
    late: bool = False
    score: float | None = None
    """None for work that could not be read, which is never a zero."""
    points: float
    passed: bool | None = None
    message: str
    note: str = ""
    failure: str = ""
    """How it fails, in words that are the same for work that fails alike."""
    beliefs: tuple[Evidence, ...] = ()
    work: str = ""
    line: int | None = None
    results: tuple[tuple[str, ...], ...] = ()
    """For each test or problem: how it went, what it is, what was expected, and what they gave."""


class Groups(Value):
    """Each holds positions in the list of marks. The largest group comes first."""

    by_belief: dict[str, list[int]]
    by_failure: dict[str, list[int]]
    passed: list[int]
    unread: list[int]


def _largest_first(pairs: Iterable[tuple[str, int]]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for key, position in pairs:
        groups[key].append(position)
    return dict(sorted(groups.items(), key=lambda pair: -len(pair[1])))


def grouped(marks: Sequence[Mark]) -> Groups:
    numbered = list(enumerate(marks))
    return Groups(
        by_belief=_largest_first((each.belief, i) for i, mark in numbered for each in mark.beliefs),
        by_failure=_largest_first(
            (mark.failure, i) for i, mark in numbered if mark.passed is False and not mark.beliefs
        ),
        passed=[i for i, mark in numbered if mark.passed],
        unread=[i for i, mark in numbered if mark.passed is None],
    )
