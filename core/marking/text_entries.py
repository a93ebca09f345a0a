"""What a student typed into the text box of Canvas or Moodle, which a download holds as a web page."""

import re
from html.parser import HTMLParser

TEXT_ENTRY = re.compile(r"(?i)(?:^|/)(?:online)?text\.html$")
LINES = {"p", "div", "li", "pre", "tr"}
NOT_THEIRS = {"head", "h1", "script", "style"}
INDENT_PIXELS = 40


class _Typed(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text, self.open = "", set[str]()

    def _end_the_line(self) -> None:
        self.text += "\n" * (not self.text.endswith("\n"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open.add(tag)
        self.text += "\n" * (tag == "br")
        if tag in LINES:
            self._end_the_line()
        # The editor's own button indents a paragraph by its style.
        if tag == "p" and (
            indent := re.search(r"(?:padding|margin)-left: *(\d{1,3})px", dict(attrs).get("style") or "")
        ):
            self.text += "    " * round(int(indent[1]) / INDENT_PIXELS)

    def handle_endtag(self, tag: str) -> None:
        self.open.discard(tag)
        if tag in LINES:
            self._end_the_line()

    def handle_data(self, data: str) -> None:
        if self.open.isdisjoint(NOT_THEIRS):
            self.text += data if "pre" in self.open else re.sub(r"[ \t]*\n[ \t\n]*", "", data)


def typed_in(page: str) -> str:
    """Only its code blocks, if it has any."""
    reader = _Typed()
    reader.feed("".join(re.findall(r"(?is)<pre\b[^<]*(?:<(?!/?pre\b)[^<]*)*</pre>", page)) or page)
    reader.close()
    return reader.text.replace("\xa0", " ").strip() + "\n"
