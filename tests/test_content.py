"""Every shipped item proves itself."""

import pytest

from core.commands import checks

pytestmark = [pytest.mark.content, pytest.mark.sweep]


@pytest.mark.parametrize("path", list(checks.items()), ids=lambda path: f"{path.parent.parent.name}/{path.parent.name}")
def test_the_item_passes_its_check(path):
    assert checks.check(path).problems == ()
