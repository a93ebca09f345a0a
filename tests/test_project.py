"""The files that must stay in step with one another."""

import re
import tomllib
from importlib.metadata import requires

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from core.create.reference import reference
from core.settings import ROOT, Settings

pytestmark = pytest.mark.content


def test_requirements_txt_pins_exactly_what_pyproject_needs():
    pinned = map(Requirement, (ROOT / "requirements.txt").read_text().splitlines())
    pins = {
        canonicalize_name(pin.name): next(iter(pin.specifier)).version
        for pin in pinned
        if not pin.marker or pin.marker.evaluate()
    }
    todo = list(map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]))
    needed = set()
    while todo:
        wanted = todo.pop()
        name = canonicalize_name(wanted.name)
        assert name in pins and pins[name] in wanted.specifier, f"{wanted} is not pinned; run `make requirements`"
        if name not in needed or wanted.extras:
            needed.add(name)
            below = map(Requirement, requires(name) or ())
            todo += [
                each
                for each in below
                if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *wanted.extras))
            ]
    assert needed == pins.keys()


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    names = {field.validation_alias or f"CHALKPROOF_{name.upper()}" for name, field in Settings.model_fields.items()}
    assert set(re.findall(r"\b(?:CHALKPROOF|OPENAI)_[A-Z_]+", manual)) == names


def test_the_manual_holds_the_runtime_s_current_reference():
    assert reference() in (ROOT / "docs" / "manipulative-reference.md").read_text(encoding="utf-8")


def test_links_in_the_manual_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


@pytest.mark.parametrize(("table", "page"), [("measured", "benchmarks"), ("stored", "privacy-and-limits")])
def test_the_about_page_says_what_the_manual_says(table, page):
    rows = yaml.safe_load((ROOT / "pages" / "about.yaml").read_text(encoding="utf-8"))[table]
    manual = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    assert rows and [what for what, fact in rows.items() if f"| {what} | {fact} |" not in manual] == []
