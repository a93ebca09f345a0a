"""Hiding a question's Python from the rest of the reader, which knows only words and numbers."""

from functools import lru_cache

from core.diagnose.snippets.finding import Piece, code_in, rewritten


@lru_cache(maxsize=256)
def without_code(typed: str) -> tuple[str, dict[str, str]]:
    """The prose, with a made-up word in place of each snippet, and the snippets by those words."""
    text, pieces = code_in(typed)
    snippets: dict[str, str] = {}

    def hidden(piece: Piece) -> str:
        # No real word starts so, or the mending of typos would take it for one.
        word = ("qqexpression" if piece.sort == "expression" else "qqcode") + chr(ord("a") + len(snippets) % 26)
        snippets[word] = piece.code
        return f" {word} "

    return rewritten(text if pieces else typed, pieces, [each.code and hidden(each) for each in pieces]), snippets


def type_of(word: str) -> str:
    """Of the snippet that a made-up word stands for: `code` or `expression`."""
    return word[2:-1]
