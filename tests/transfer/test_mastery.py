from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.mastery import SUBMISSIONS, Event, Mastery
from core.values import Refused

pytestmark = pytest.mark.content
EVENTS = st.lists(st.sampled_from(get_args(Event)), min_size=20, max_size=80)


def walk(events):
    mastery, accepted = Mastery(), []
    for event in events:
        try:
            mastery, accepted = mastery.after(event), [*accepted, event]
        except Refused:
            continue
    return mastery, accepted


@given(EVENTS)
def test_mastery_needs_practice_and_then_an_unaided_pass(events):
    mastery, accepted = walk(events)
    assert (mastery.stage == "mastered") == ("transfer passed" in accepted)
    if mastery.stage == "mastered":
        before = accepted[: accepted.index("transfer passed")]
        opened = len(before) - 1 - before[::-1].index("transfer opened")
        assert "practice passed" in before[:opened]
        assert set(before[opened + 1 :]) <= {"transfer failed"} and len(before[opened + 1 :]) < SUBMISSIONS


@given(EVENTS)
def test_there_is_no_dead_end_and_failures_are_never_forgotten(events):
    mastery, accepted = walk(events)
    finished, _ = walk([*accepted, "practice passed", "transfer opened", "transfer passed"])
    assert finished.stage == "mastered"
    assert finished.failures == mastery.failures >= accepted.count("gave up")


def test_not_trying_transfer_is_not_failing_it():
    assert walk(["practice passed"])[0].outcome == "ready"
    assert walk(["practice passed", "transfer opened", "transfer failed"])[0].outcome == "in progress"
    assert walk(["practice passed", "transfer opened", *["transfer failed"] * SUBMISSIONS])[0].outcome == "fragile"
