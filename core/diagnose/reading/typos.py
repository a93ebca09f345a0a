"""Mending slips of the keyboard. A word that English already has is never touched, and nor is a number."""

import re
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

from core.catalog.meaning import model

NEAR = 0.8
EVERYDAY = """what which when where about answer number numbers explain think because bigger biggest smaller smallest
larger largest greater greatest higher lower longer shorter heavier lighter colder warmer closer between equal same
different difference always never happens times multiply multiplied multiplying multiplication divide divided dividing
division subtract subtracting minus plus adding negative positive fraction fractions decimal decimals point half halves
third thirds quarter quarters fifth fifths sixth sixths eighth eighths
tenth tenths hundredths three four five seven eight nine twelve
twenty order compare first second instead altogether each many much more less than does sure wrong right again
january february march april june july august september october november december"""
# Too short to mend by likeness, or spelled as another word.
SHORTHAND = {
    "u": "you",
    "ur": "your",
    "wat": "what",
    "wht": "what",
    "whats": "what's",
    "thats": "that's",
    "wich": "which",
    "hw": "how",
    "wy": "why",
    "thru": "through",
    "mny": "many",
    "wen": "when",
    "nd": "and",
    "eigth": "eighth",
    "tho": "though",
    "pls": "please",
    "plz": "please",
    "abt": "about",
    "teh": "the",
    "ad": "add",
    "neg": "negative",
    "dont": "don't",
    "doesnt": "doesn't",
    "isnt": "isn't",
    "youre": "you're",
    "grater": "greater",
    "lager": "larger",
}
WORD = r"(?<![\w'’])[A-Za-z]+(?![\w'’(])"


@lru_cache(maxsize=64)
def vocabulary(content: str) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]{3,}", f"{EVERYDAY} {content}".lower()))


def _is_english(word: str) -> bool:
    """The embedding model's word list doubles as a dictionary. It leaves out most plurals, so those are undone."""
    tokenizer = model().model.tokenizer  # type: ignore[attr-defined]
    forms = {word, word.removesuffix("s"), re.sub(r"(?:es|ed|ing|er|est|ly)$", "", word)}
    return any(tokenizer.token_to_id(form) is not None for form in forms if form == word or len(form) > 3)


def _nearest(word: str, known: frozenset[str]) -> str | None:
    alike = sorted(each for each in known if each[0] == word[0] and abs(len(each) - len(word)) <= 2)
    # Two swapped letters cost a short word more likeness than any cutoff allows.
    swapped = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)} & known
    near = sorted(swapped) or get_close_matches(word, alike, 2, NEAR)
    tied = len(near) > 1 and len({SequenceMatcher(None, word, each).ratio() for each in near}) == 1
    return near[0] if near and not (tied and near[0][:4] != near[1][:4]) else None


def mended(typed: str, known: frozenset[str]) -> str:
    """Raises `NoModel` if it meets a word that it would have to look up."""

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        if word in SHORTHAND:
            return SHORTHAND[word]
        # A capital inside a sentence is a name.
        named = match[0].istitle() and re.search(r"\w,? $", typed[: match.start()])
        near = None if len(word) < 4 or word in known or named else _nearest(word, known)
        return near if near and not _is_english(word) else match[0]

    return re.sub(WORD, mend, typed)
