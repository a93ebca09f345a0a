"""What a problem can ask a program to use, where results alone cannot show the idea."""

from collections.abc import Collection, Iterator
from typing import NamedTuple


class Construct(NamedTuple):
    words: str
    """What a learner is told. The prompt must hold the construct's own name."""
    seen_as: tuple[str, ...]
    """The sandbox's names for it."""


CONSTRUCTS = {
    "range": Construct("`range`", ("range()",)),
    "slice": Construct("a slice", ("Slice",)),
    "elif": Construct("`elif`", ("elif",)),
    "or": Construct("`or`", ("Or",)),
    "division": Construct("division", ("Div", "FloorDiv", "divmod()")),
    "while": Construct("a `while` loop", ("While",)),
    "loop": Construct("a `for` or `while` loop", ("For", "While")),
    "try": Construct("`try` and `except`", ("Try",)),
    "f-string": Construct("an f-string", ("JoinedStr",)),
    "square brackets": Construct("square brackets to pick an item", ("Subscript",)),
    "dictionary": Construct("a dictionary", ("Dict", "DictComp", "dict()", "fromkeys()", "Counter()", "defaultdict()")),
}


def construct(name: str) -> Construct:
    """`name()` asks for a call of that function or method."""
    if name.endswith("()") and name[:-2].isidentifier():
        return Construct(f"`{name[:-2]}`", (name,))
    if name not in CONSTRUCTS:
        raise ValueError(f"{name[:40]} is not one of {', '.join(CONSTRUCTS)}, or a call such as sort()")
    return CONSTRUCTS[name]


def unmet(uses: Collection[str], recursive: bool, ran: Collection[str]) -> Iterator[str]:
    if recursive and ("recursion" not in ran or "For" in ran or "While" in ran):
        yield "a function that calls itself, with no loop"
    yield from (each.words for each in map(construct, uses) if not any(name in ran for name in each.seen_as))
