"""Every shipped item proves itself."""

from collections import Counter

import pytest

from core.catalog.misconceptions import misconceptions
from core.classroom.topics import plans
from core.commands import checks
from core.create.library import library
from core.diagnose.scenario import scenarios
from core.transfer.problems.concepts import concepts

pytestmark = pytest.mark.content


@pytest.mark.parametrize("path", list(checks.items()), ids=lambda path: f"{path.parent.parent.name}/{path.parent.name}")
def test_the_item_passes_its_check(path):
    assert checks.check(path).problems == ()


def test_there_is_as_much_content_as_the_manual_says():
    assert Counter(each.script.subject for each in scenarios().values()) == {
        "mathematics": 7,
        "physics": 2,
        "python": 1,
    }
    assert Counter(misconceptions()[item.misconception].subject for item in library().values()) == {
        "mathematics": 19,
        "physics": 11,
    }
    assert len(concepts()) == 20
    assert len(plans()) == 9
    assert {"fraction-multiplication", "fraction-division"} <= plans().keys()
