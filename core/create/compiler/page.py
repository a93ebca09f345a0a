"""The student page: one self-contained file, with a policy that lets it reach nothing."""

import base64
import gzip
import re
from functools import cache
from hashlib import sha256
from html import unescape

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from core.catalog.misconceptions import misconceptions
from core.create.compiler.headless import markup, page_data
from core.create.compiler.screen import WIDTH
from core.create.compiler.script import Compiled
from core.create.compiler.subset import RUNTIME
from core.create.manipulative import Failure, Manipulative, State
from core.values import Value

MAX_GZIPPED = 20_000

_templates = Environment(loader=FileSystemLoader(RUNTIME), autoescape=True, undefined=StrictUndefined)


class Page(Value):
    gzipped: bytes
    policy: str

    @property
    def html(self) -> bytes:
        return gzip.decompress(self.gzipped)

    def to_drive(self, *, tested: bool = False) -> str:
        """With only its picture and controls. If `tested`, it opens on the state that the prediction is about."""
        return self.html.decode().replace("<body>", f'<body class="driven"{" data-tested" * tested}>', 1)

    @property
    def file_name(self) -> str:
        """From its title, in the letters that any file system and header can hold."""
        title = unescape(self.html.decode().partition("<title>")[2].partition("</title>")[0])
        return (
            "-".join(re.findall("[a-z0-9]+", title.lower()))[:60].strip("-") + ".html"
            if re.search("[A-Za-z0-9]", title)
            else "manipulative.html"
        )


@cache
def style(*names: str) -> str:
    return "".join((RUNTIME / f"{name}.css").read_text(encoding="utf-8") for name in names)


def policy_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(sha256(text.encode()).digest()).decode()}'"


def student_page(item: Manipulative, compiled: Compiled, answer: int, number: float | None) -> Page:
    sheet, known = style("picture", "page"), misconceptions().get(item.misconception)
    policy = (
        f"default-src 'none'; script-src {policy_hash(compiled.script)}; style-src {policy_hash(sheet)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    html = _templates.get_template("page.html").render(
        item=item,
        prediction=item.prediction,
        because=item.prediction.because or (known.sound if known else ""),
        data=page_data(item, compiled) | {"answer": answer, "number": number},
        script=compiled.script,
        style=sheet,
        policy=policy,
    )
    page = Page(gzipped=gzip.compress(html.encode(errors="replace"), mtime=0), policy=policy)
    if len(page.gzipped) > MAX_GZIPPED:
        raise Failure(f"The page is {len(page.gzipped):,} bytes gzipped; the limit is {MAX_GZIPPED:,}.")
    return page


def picture(item: Manipulative, compiled: Compiled, state: State) -> str:
    """One state as a standalone SVG, drawn by the script that ships."""
    return _templates.get_template("picture.svg").render(
        width=WIDTH, height=item.height, style=style("picture"), shapes=markup(item, compiled, state)
    )
