"""Finding the Python in a question."""

import re


def without_code(typed: str) -> tuple[str, dict[str, str]]:
    """The prose, with a made-up word in place of each snippet, and the snippets by those words."""
    snippets: dict[str, str] = {}

    def hidden(found: re.Match[str]) -> str:
        snippets[word := "snippet" + chr(ord("a") + len(snippets) % 26)] = found[1].strip()
        return f" {word} "

    return re.sub(r"`+([^`]+)`+", hidden, typed), snippets
