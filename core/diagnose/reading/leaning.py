"""Whether a question leans on the one before it."""

from itertools import pairwise

from core.diagnose.probe import IDEA, Probe
from core.diagnose.reading.choosing import Choice
from core.diagnose.reading.follow_ups import follow_up, one_more
from core.diagnose.reading.tagging import Tagged
from core.diagnose.reading.words import words


def _is_marked(tagged: Tagged, said: set[str]) -> bool:
    """By a word such as "instead". "What happens to a pen on the Moon?" is a question of its own."""
    cues = said & words("following", "swapping", "reversing") - words("wavering")
    cues -= {"and"} if words("asking") & {*tagged.stems[:1]} else set()
    # "Times" has the stem of "this time".
    return bool(cues or not said) and ("happen", "to") not in pairwise(tagged.stems) and "times" not in tagged.tokens


def _only_asks(said: set[str]) -> bool:
    """As "Is it 24?" offers an answer, and "What's a tenth?" asks something new."""
    return said <= words("filler") | {"same"} and bool(said & words("offering")) and "if" not in said


def _replaces_nothing(tagged: Tagged, said: set[str]) -> bool:
    """As in "What did you do with the 2?", "And 7 as well?" and "Now decrease that by 10%"."""
    objects = {tagged.tokens[each.last + 1 :][:1] for each in tagged.mentions if each.role == "choice"}
    goes_on = objects & {("it",), ("that",)} and not said & words("swapping")
    return bool(goes_on or {"did", "happened", "also", "too"} & {*tagged.tokens} or "as well" in tagged.typed)


def followed_up(choice: Choice, *, cued: bool, bare: bool = False) -> Probe | None:
    """Unless it is marked as one, or is a bare expression, it is taken for a follow-up only once it is nothing else."""
    tagged, before = choice.tagged, choice.question.recent
    said = set(tagged.outside(tagged.mentions))
    if before.kind == IDEA or choice.question.after_unread or _replaces_nothing(tagged, said):
        return None
    asked = choice.scenario.asked(before)
    if cued:
        return one_more(tagged, asked) or (follow_up(tagged, asked, "") if bare or _is_marked(tagged, said) else None)
    familiar = choice.examples.words.get(before.kind, ())
    probe = None if _only_asks(said) else follow_up(tagged, asked, choice.scenario.wording(before), familiar)
    # Naming the same thing again, in other words, asks something new about it.
    return None if probe == before else probe
