import json
from contextlib import suppress
from random import Random

import pytest

from core.classroom.cohort.overview import dashboard
from core.classroom.people import teaching
from core.maths.topics import topics
from core.store.database import Overtaken
from core.transfer.maths import learning
from core.transfer.maths.journey import Journey
from core.transfer.progress import proof
from core.transfer.progress.learning import own_record
from core.values import Refused
from core.web.mathml import typeset
from tests.support.people import a_class, a_learner, somebody

TOPS = "add-tops-and-bottoms"


@pytest.fixture
def topic():
    return topics()["adding_fractions"]


def answer(problem, belief=None):
    return str(problem.known.failing.get(belief, [problem.known.sound])[0].answer)


def do(who, topic, action, belief=None):
    journey = learning.journey_of(who, topic)
    problems = {"answer": journey.ahead[:1], "send": journey.check}.get(action, ())
    learning.act(who, topic, journey.turn, action, [answer(each, belief) for each in problems])
    return learning.journey_of(who, topic)


def reach_check(who, topic):
    next(each for _ in range(30) if (each := do(who, topic, "answer")).mastery.stage == "ready")
    return do(who, topic, "open")


@pytest.mark.content
@pytest.mark.sweep
@pytest.mark.parametrize("name", topics())
def test_a_sound_student_masters_each_topic_and_no_holder_passes_its_check(name):
    topic = topics()[name]
    journey = Journey.begun(topic, 1)
    for seed in range(6):
        journey = journey.answered(topic, answer(journey.ahead[0]), seed, 0)
    journey = journey.opened(topic, 99, 0)
    assert journey.sent(topic, list(map(answer, journey.check)), 0, 0).mastery.stage == "mastered"
    for belief in topic.beliefs:
        assert any(belief in each.known.failing for each in journey.check)


def test_a_belief_is_named_on_its_second_problem_and_reaches_the_dashboard(topic):
    teacher, group, _ = a_class()
    teaching.assign(teacher, group.id, topic.assigned_as, None)
    who, shown = a_learner(group), []
    while len(shown) < 2:
        journey = do(who, topic, "answer", TOPS)
        if journey.marked.status != "right":
            shown.append(journey.belief_shown)
            do(who, topic, "skip")
    assert shown == [None, TOPS]
    assert TOPS in dashboard(teacher, group.id).still_held
    reach_check(who, topic)
    do(who, topic, "send")
    board = dashboard(teacher, group.id)
    assert (board.tallies[0].count("mastered"), board.still_held) == (1, {})


def test_the_check_is_unaided_fresh_each_try_and_counts_once(topic):
    who = somebody()
    opened = reach_check(who, topic)
    for action, answers, why in (
        ("hint", [], "locked"),
        ("answer", ["1"], "locked"),
        ("send", ["?"] * len(opened.check), "not marked"),
    ):
        with pytest.raises(Refused, match=why):
            learning.act(who, topic, opened.turn, action, answers)
    failed = do(who, topic, "send", TOPS)
    assert (failed.mastery.submissions_left, failed.check != opened.check) == (2, True)
    with pytest.raises(Overtaken):
        learning.act(who, topic, opened.turn, "send", list(map(answer, opened.check)))
    do(who, topic, "send", TOPS)
    assert do(who, topic, "send", TOPS).mastery.outcome == "fragile"
    assert own_record(who, topic.assigned_as) is None


def test_a_record_is_worked_again_by_verify(topic):
    who = somebody()
    reach_check(who, topic)
    do(who, topic, "send")
    fields = json.loads(text := own_record(who, topic.assigned_as))
    assert proof.verify(text).valid
    fields["answers"][0]["answer"] = "977"
    assert "signature" in proof.verify(json.dumps(fields)).reason
    assert "does not pass" in proof.verify(proof.record_from(fields).sealed()).reason


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_actions_masters_without_a_right_check(topic, seed):
    random, journey = Random(seed), Journey.begun(topic, seed)
    for turn in range(120):
        given = answer(journey.ahead[0], random.choice([None] * 5 + [TOPS]))
        wrong = [answer(each, random.choice(topic.beliefs)) for each in journey.check[1:]] + ["977"]
        name, *arguments = random.choice(
            [("answered", topic, given, turn, 0)] * 6
            + [
                ("hinted", 0),
                ("skipped", topic, turn),
                ("opened", topic, turn, 0),
                ("sent", topic, wrong, turn, 0),
                ("given_up", 0),
            ]
        )
        with suppress(Refused):
            journey = getattr(journey, name)(*arguments)
        assert journey.mastery.stage != "mastered"
        assert bool(journey.check) == (journey.mastery.stage == "transfer")


def test_fractions_and_powers_are_set_and_words_stay_text():
    assert typeset("<b>At 5 km/h?</b>") == "&lt;b&gt;At 5 km/h?&lt;/b&gt;"
    assert "<mfrac><mn>1</mn><mn>2</mn></mfrac></math>." in typeset("Add 1/2.")
    assert "<mfrac><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow><msup><mi>x</mi><mn>2</mn>" in typeset("(x + 1)/x^2")
