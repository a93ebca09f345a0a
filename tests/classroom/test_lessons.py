from concurrent.futures import ThreadPoolExecutor

import pytest

from core.classroom.cohort import overview
from core.classroom.lessons import runs
from core.classroom.lessons.response import NOT_SURE, UNCLEAR, Paper, Response
from core.classroom.topics import plans
from core.diagnose.quizzes import chance_of_guessing
from core.diagnose.scenario import scenarios
from core.store.database import Overtaken
from core.values import Refused
from tests.support.people import a_class, a_learner

NAME, SOUND, BIGGER = "fraction-multiplication", "multiplying-scales", "multiplying-makes-bigger"


@pytest.mark.content
@pytest.mark.parametrize("name", plans())
def test_every_belief_is_recognised_and_only_the_sound_one_passes(name):
    papers = [Paper(scenario=name, seed=seed, learner=str(seed)) for seed in range(12)]
    for paper in papers:
        assert len({item.probe for item in (*paper.hinges, *paper.check)}) == 2 + len(paper.check)
        assert chance_of_guessing(list(paper.check)) < 0.05
        for belief in scenarios()[name].beliefs:
            response = Response().given(paper, [item.claims[belief] for item in paper.hinges], [])
            response = response.model_copy(update={"prediction": "", "explanation": ""}).given(
                paper, [item.claims[belief] for item in paper.check], []
            )
            assert (response.before, response.outcome(paper.sound)) == (
                belief,
                "mastered" if belief == paper.sound else "not yet",
            )
    assert len({str(paper.check) for paper in papers}) > 9


def test_conflicting_answers_are_unclear():
    paper = Paper(scenario=NAME, seed=0, learner="a")
    first, second = paper.hinges
    assert (
        Response().given(paper, [first.claims[BIGGER], second.claims["multiply-top-and-bottom"]], []).before == UNCLEAR
    )
    assert Response().given(paper, [first.claims[SOUND], NOT_SURE], []).before == NOT_SURE


def take(learner, lesson, before, after):
    paper = lesson.paper(runs.seat(learner, lesson.id).learner)
    for screen, answers in (
        ("hinge", [item.claims[before] for item in paper.hinges]),
        ("predict", lesson.predictions[:1]),
        ("explain", ["Because"]),
        ("check", [item.claims[after] for item in paper.check]),
    ):
        runs.answer(learner, lesson.id, screen, answers)


def test_32_answer_at_once_and_the_dashboard_has_them_all():
    teacher, group, _ = a_class()
    lesson = runs.start_lesson(teacher, group.id, NAME)
    runs.pace(teacher, lesson.id, None)
    moves = [(SOUND, SOUND), (SOUND, BIGGER), (BIGGER, SOUND), (BIGGER, BIGGER)] * 8
    with ThreadPoolExecutor(32) as phones:
        list(phones.map(lambda move: take(a_learner(group), lesson, *move), moves))
    assert sorted((each.before, each.after) for each in runs.room(teacher, lesson.id).values()) == sorted(moves)
    board = overview.dashboard(teacher, group.id)
    assert (board.tallies[0].outcomes, board.suggestions[0].misconception) == (
        {"mastered": 16, "fragile": 8, "not yet": 8},
        BIGGER,
    )


def test_pacing_replays_and_unreadable_answers():
    teacher, group, _ = a_class()
    lesson, learner = runs.start_lesson(teacher, group.id, NAME), a_learner(group)
    with pytest.raises(Refused, match="not opened this step"):
        take(learner, lesson, SOUND, SOUND)
    for screen in ("hinge", "check"):
        with pytest.raises(Overtaken):
            runs.answer(learner, lesson.id, screen, [NOT_SURE] * 2)
    runs.pace(teacher, lesson.id, 2)
    runs.answer(learner, lesson.id, "predict", lesson.predictions[:1])
    runs.answer(learner, lesson.id, "explain", ["Because"])
    with pytest.raises(Refused, match="Type one number"):
        runs.answer(learner, lesson.id, "check", ["lots"] * 3)
    assert runs.seat(learner, lesson.id).response.screen == "check"
    for outsider in (
        lambda: runs.room(learner, lesson.id),
        lambda: runs.pace(learner, lesson.id, 0),
        lambda: runs.seat(a_learner(a_class()[1]), lesson.id),
    ):
        with pytest.raises(Refused):
            outsider()
