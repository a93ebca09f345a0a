"""Words: their stems, the shared lists of those that carry no topic, and mending slips of the keyboard."""

import re
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache

from py_rust_stemmers import SnowballStemmer

from core.catalog.meaning import model
from core.diagnose.phrasebook import talk

NEAR = 0.8
WORD = r"(?<![\w'’])[A-Za-z]+(?![\w'’(])"
_stemmer = SnowballStemmer("english")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    return "not" if word.endswith("n't") or word == "cannot" else str(_stemmer.stem_word(word))


def stems(text: str) -> list[str]:
    return [stem(word) for word in re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())]


@cache
def words(*lists: str) -> frozenset[str]:
    """The stems of these lists in `talk.yaml`."""
    return frozenset(each for name in lists for each in stems(talk().words[name]))


def _is_english(word: str) -> bool:
    """The embedding model's word list doubles as a dictionary. It leaves out many inflections."""
    tokenizer = model().model.tokenizer  # type: ignore[attr-defined]
    forms = {word, word.removesuffix("s"), stem(word), stem(word) + "e"}
    return any(tokenizer.token_to_id(form) is not None for form in forms if form == word or len(form) > 3)


def _nearest(word: str, known: frozenset[str]) -> str | None:
    alike = sorted(each for each in known if each[0] == word[0] and abs(len(each) - len(word)) <= 2)
    # Two swapped letters cost a short word more likeness than any cutoff allows.
    swapped = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)} & known
    near = sorted(swapped) or get_close_matches(word, alike, 2, NEAR)
    tied = len(near) > 1 and len({SequenceMatcher(None, word, each).ratio() for each in near}) == 1
    return near[0] if near and not (tied and stem(near[0]) != stem(near[1])) else None


def mended(typed: str, known: frozenset[str]) -> str:
    """A word that English already has is never touched. Raises `NoModel` if it meets one that it must look up."""

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        if word in talk().shorthand:
            return talk().shorthand[word]
        near = None if len(word) < 4 or word in known else _nearest(word, known)
        return near if near and not _is_english(word) else match[0]

    return re.sub(WORD, mend, typed)
