"""A tagged question as the classifier sees it: its sense and its words, with the particulars masked."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from core.catalog.classifier import Sample
from core.diagnose.phrasebook import Phrasebook
from core.diagnose.reading.tagging import Mention, Tagged
from core.diagnose.reading.words import stems, words

STAND_INS = {"sum": "8 + 5", "equation": "2x + 1 = 7", "percent": "20%", "code": "print(x)", "garbled": "8 + 5"}
FORMS = {"−": "-8", "/": "1/4", ".": "0.5", "": "8"}


def _stand_in(mention: Mention, book: Phrasebook) -> str:
    if mention.role != "number":
        return book.lexicons[mention.type].entries[0].name
    if mention.type != "number":
        return STAND_INS[mention.type]
    number = mention.value if mention.value in ("0", "1") else next(FORMS[s] for s in FORMS if s in mention.value)
    return f"{number} {mention.unit}".strip()


def _of_numbers(tagged: Tagged, book: Phrasebook) -> Iterator[str]:
    """What tells a story's numbers apart: their forms, the small words round each, and which count the same thing."""
    numbers = [each for each in tagged.mentions if each.role == "number" and not each.negated]
    ending = max((at for at, each in enumerate(tagged.tokens[:-1]) if each in ".,?!"), default=-1)
    asking = {*tagged.stems[ending + 1 :]}
    yield f"{len(numbers)} numbers"
    for place, each in enumerate(numbers):
        yield f"#{place} is {_stand_in(each, book).split()[0]}"
        yield f"#{place} measures {each.measures}"
        yield from (f"{word} before #{place}" for word in tagged.before(each, 6) if word in words("relating"))
        following = tagged.stems[each.last + 1 : each.last + 5]
        yield from (f"{word} after #{place}" for word in following if word in words("relating"))
        if asking & {*each.nouns} and each.last < ending:
            yield f"asks about #{place}"
    for (i, first), (j, second) in combinations(enumerate(numbers[:4]), 2):
        if {*first.nouns, first.unit} & {*second.nouns, second.unit} - {""}:
            yield f"#{i} is like #{j}"


def _of_story(tagged: Tagged) -> Iterator[str]:
    """What tells one operation from another, whatever a story with two numbers is about."""
    numbers = [each for each in tagged.mentions if each.type == "number"]
    if len(numbers) != 2:
        return
    for place, each in enumerate(numbers):
        verbs = [word for word in tagged.before(each, 5) if word not in words("filler")]
        yield from (f"{word} leads to #{place}" for word in verbs[:1])
    ending = max((at for at, each in enumerate(tagged.tokens[:-1]) if each in ".,?!"), default=-1)
    asking = [each for each in tagged.stems[ending + 1 :] if each.isalpha()]
    if ending > 0:
        yield from (f"asks {word}" for word in asking if word not in words("filler"))
        yield from (f"asks with {asking[:2]}", f"ends with {asking[-1:]}")
    singled = {then for word, then in pairwise(tagged.stems) if word in stems("each every")}
    yield f"counts {[('/' in each.value, bool(each.unit), each.plural) for each in numbers]}"
    yield f"each of {[bool(singled & {*each.nouns}) for each in numbers]}, asked {bool(singled & {*asking})}"


def sample(tagged: Tagged, book: Phrasebook) -> Sample:
    text, masks = list(tagged.tokens), list(tagged.stems)
    for each in reversed(tagged.mentions):
        span = slice(each.first, each.last + 1)
        masks[span] = [f"<{each.type}>"]
        if each.role != "choice":
            text[span] = [each.value if each.role == "setting" else _stand_in(each, book)]
    masks = [each for each in masks if each not in ("a", "an", "the", ",", ".", "?", "!", '"', "'")]
    features = {*masks, *map(" ".join, pairwise(["^", *masks])), *_of_numbers(tagged, book), *_of_story(tagged)}
    features |= {f"<{each.value}>" for each in tagged.mentions if each.role in ("choice", "setting")}
    return Sample((" ".join(text),), frozenset(features))
