import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from core.classroom import rechecks
from core.classroom.cohort import overview
from core.classroom.lessons import results, runs
from core.classroom.lessons.response import ON_PAPER, Paper
from core.classroom.people import joining, teaching
from core.classroom.plans import building
from core.classroom.plans.plan import FOR, Plan, plan, plans
from core.classroom.plans.questions import LETTERS, NOT_SURE, UNCLEAR, belief_behind
from core.create.library import library
from core.create.publishing import links, making
from core.diagnose.authoring import Form, find_scenario, save_scenario
from core.maths.topics import topics
from core.store.database import Overtaken
from core.store.visitors import sign_out_learner
from core.values import Refused
from core.web.sheets import sheet
from tests.support.people import a_class, a_learner, master, somebody

NAME, SOUND, BIGGER = "fraction-multiplication", "multiplying-scales", "multiplying-makes-bigger"


def as_held(questions, belief):
    return [each.claims.get(belief, each.right) for each in questions]


@pytest.mark.content
@pytest.mark.sweep
@pytest.mark.parametrize("name", plans())
def test_a_listed_lesson_recognises_its_beliefs_and_has_a_fresh_check(name):
    for seed in range(3):
        paper = Paper(plan=(chosen := plan(name)), seed=seed, learner=str(seed))
        assert len({each.text for each in (*paper.hinges, *paper.check())}) == 2 + len(paper.check()) > 3
        for belief in chosen.source.beliefs if chosen.source else (chosen.sound, chosen.misconception):
            for questions in (paper.hinges, paper.check()):
                assert belief_behind(questions, as_held(questions, belief)) == belief


@pytest.mark.content
def test_every_manipulative_is_in_a_lesson():
    assert set(library()) == {each.manipulative for each in plans().values()}


@pytest.mark.content
@pytest.mark.parametrize("topic", list(topics().values())[::6], ids=lambda topic: topic.id)
def test_any_belief_of_the_engine_has_a_lesson_that_its_holder_fails(topic):
    for belief in topic.beliefs:
        paper = Paper(plan=(chosen := plan(FOR + belief)), seed=1, learner="a")
        for questions in (paper.hinges, paper.check()):
            assert belief_behind(questions, as_held(questions, belief)) in (belief, UNCLEAR)
            assert belief_behind(questions, as_held(questions, chosen.sound)) == chosen.sound


def test_conflicting_answers_are_unclear():
    first, second = hinges = Paper(plan=plan(NAME), seed=0, learner="a").hinges
    assert belief_behind(hinges, [first.claims[BIGGER], second.claims["multiply-top-and-bottom"]]) == UNCLEAR
    assert belief_behind(hinges, [first.claims[SOUND], NOT_SURE]) == NOT_SURE


def take(learner, lesson, before, after):
    """As far as it goes, or through one fresh check."""
    while (seat := runs.seat(learner, lesson.id)).screen != "done":
        questions, given = (
            seat.response.questions(seat.paper),
            {"predict": seat.paper.predictions[:1], "explain": ["Because"]},
        )
        answers = given.get(seat.screen) or as_held(questions, before if seat.screen == "hinge" else after)
        runs.answer(learner, lesson.id, seat.screen, answers, len(seat.response.checks))
    return seat


def homework(name=NAME):
    teacher, group, _ = a_class()
    return teacher, group, runs.start_lesson(teacher, group.id, name, date(2031, 1, 1))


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
    runs.answer(learner, lesson.id, "predict", lesson.paper("").predictions[:1])
    runs.answer(learner, lesson.id, "explain", ["Because"])
    with pytest.raises(Refused, match="Type one number"):
        runs.answer(
            learner, lesson.id, "check", ["lots"] * len(lesson.paper(runs.seat(learner, lesson.id).learner).check())
        )
    assert runs.seat(learner, lesson.id).screen == "check"
    for outsider in (
        lambda: runs.room(learner, lesson.id),
        lambda: runs.pace(learner, lesson.id, 0),
        lambda: runs.seat(a_learner(a_class()[1]), lesson.id),
    ):
        with pytest.raises(Refused):
            outsider()


def test_after_failing_she_sees_why_and_gets_a_fresh_check_and_the_first_result_stays():
    teacher, group, lesson = homework()
    failed = take(learner := a_learner(group), lesson, BIGGER, BIGGER)
    assert {each.belief for each in failed.response.check if each.right} == {BIGGER}
    runs.answer(learner, lesson.id, "done", [], 1)
    with pytest.raises(Overtaken):
        runs.answer(learner, lesson.id, "check", [each.answer for each in failed.response.check], 0)
    first, fresh = take(learner, lesson, SOUND, SOUND).response.checks
    assert {each.question for each in first}.isdisjoint(each.question for each in fresh)
    names = overview.names_in(teacher, group.id)
    [row] = results.rows(lesson, runs.room(teacher, lesson.id), names)
    assert row[1:5] == ["mastered", *[lesson.plan.label(BIGGER)] * 2, "Sound idea"] and row[-1] == "Because"
    assert overview.dashboard(teacher, group.id).tallies[0].recovered == 1


def test_a_second_run_is_new_can_be_for_those_stuck_and_is_counted_once():
    teacher, group, _ = a_class()
    first = runs.start_lesson(teacher, group.id, NAME)
    assert runs.start_lesson(teacher, group.id, NAME).id == first.id
    runs.pace(teacher, first.id, None)
    sure, stuck = a_learner(group), a_learner(group)
    take(sure, first, SOUND, SOUND)
    take(stuck, first, SOUND, BIGGER)
    few = runs.start_lesson(teacher, group.id, NAME, only=results.stuck(first, runs.room(teacher, first.id)))
    assert [len(runs.own_lessons(each, group.id)) for each in (sure, stuck)] == [1, 2]
    with pytest.raises(Refused, match="some others"):
        runs.seat(sure, few.id)
    runs.pace(teacher, (again := runs.start_lesson(teacher, group.id, NAME)).id, None)
    take(sure, again, SOUND, BIGGER)
    board = overview.dashboard(teacher, group.id)
    assert board.tallies[0].count("mastered") == sum(board.progress["Mastered"].values()) == 0


def test_her_own_lesson_in_any_subject_keeps_its_version_and_its_order():
    hinge = building.written("Is a whale a fish?", "No", [("Yes", "lives in water means fish"), ("Sometimes", "")])
    check = building.written("Is a dolphin a fish?", "No", [("Yes", "Lives in water means fish")])
    built = building.assembled(Plan(title=""), "Whales", "", ("check", "explore", "hinge"), [hinge], [check])
    name = building.save_plan(author := somebody(), built)
    teacher, group, lesson = homework(name)
    building.save_plan(author, built.model_copy(update={"title": "Fish"}), name)
    learner = a_learner(group)
    assert runs.seat(learner, lesson.id).screen == "check"
    belief = list(hinge.claims)[1]
    seat = take(learner, lesson, belief, belief)
    assert (seat.lesson.plan.title, seat.lesson.plan.label(seat.response.after)) == (
        "Whales",
        "Lives in water means fish",
    )
    assert not seat.response.can_retake(seat.paper) and overview.dashboard(teacher, group.id).suggestions
    with pytest.raises(Refused, match="Add a question of its own to “Unaided check”"):
        building.assembled(Plan(title=""), "Whales", "", ("hinge", "check"), [hinge], [])


def test_a_problem_gets_its_wrong_options_and_the_rest_is_drawn_even_if_the_remix_is_withdrawn():
    hinge = building.from_a_problem("2/3 + 1/4")
    assert hinge.claims["add-tops-and-bottoms"] == "3/7" and hinge.right == "11/12"
    link = making.make(author := somebody(), "For 3 - (-5), my students write -2").link.id
    built = building.assembled(Plan(title=""), "Mine", link, ("hinge", "explore", "check"), [hinge], [])
    _, group, lesson = homework(building.save_plan(author, built))
    assert take(a_learner(group), lesson, "sound", "sound").response.explanation
    links.withdraw(author, link)
    assert take(a_learner(group), lesson, "sound", "sound").response.after == "sound"


def test_her_own_check_is_followed_by_a_drawn_one():
    check = building.from_a_problem("2/3 + 1/4")
    built = building.assembled(Plan(title=""), "Mine", "", ("check",), [], [check])
    _, group, lesson = homework(building.save_plan(somebody(), built))
    take(learner := a_learner(group), lesson, "sound", built.misconception)
    runs.answer(learner, lesson.id, "done", [], 1)
    assert take(learner, lesson, "sound", "sound").response.latest == "sound"


def test_her_own_scenario_becomes_a_lesson():
    rows = [
        {"question": f"What is {n} squared?", "answers": list(map(str, (n * n, 2 * n, n + 2, 2**n)))} for n in (3, 5, 6)
    ]
    form = Form(
        title="Squares",
        age=12,
        opening="2 squared?",
        right_answer="4",
        beliefs=["Itself", "Doubles", "Adds", "Raises"],
        rows=rows,
    )
    made = building.from_a_scenario(find_scenario(save_scenario(somebody(), form)))
    doubler = list(made.hinges[0].claims)[1]
    assert made.label(belief_behind(made.check, as_held(made.check, doubler))) == "Doubles" and len(made.hinges) == 2


def test_a_room_without_devices():
    teacher, group, lesson = homework()
    learner, paper = runs.seat(a_learner(group), lesson.id).learner, lesson.paper(ON_PAPER)
    blank, key = sheet(paper, key=False), sheet(paper, key=True)
    assert "data:image/svg" in blank and lesson.plan.label(BIGGER) in key and lesson.plan.label(BIGGER) not in blank
    letters = [LETTERS[each.choices.index(each.claims[BIGGER])].lower() for each in paper.hinges]
    for _ in range(2):
        runs.enter_from_paper(teacher, lesson.id, learner, {"hinge": letters, "check": as_held(paper.check(), SOUND)})
    assert runs.room(teacher, lesson.id)[learner].model_dump(include={"before", "after", "retakes"}) == {
        "before": BIGGER,
        "after": SOUND,
        "retakes": (),
    }


def test_mastery_is_checked_again_a_week_later_in_both_subjects(monkeypatch):
    teacher, group, lesson = homework()
    take(learner := a_learner(group), lesson, SOUND, SOUND)
    master(learner)
    assert rechecks.due(learner, group.id) == []
    monkeypatch.setattr(rechecks, "WAIT", -1)
    maths, python = (rechecks.opened(learner, group.id, each.id) for each in rechecks.due(learner, group.id))
    assert rechecks.opened(learner, group.id, maths.topic.id) == maths
    with pytest.raises(Refused, match="nothing was marked"):
        rechecks.send(learner, group.id, maths.topic.id, ["lots", "lots"])
    rechecks.send(learner, group.id, maths.topic.id, [str(each.known.sound.answer) for each in maths.problems.maths])
    first, second = python.problems.python
    rechecks.send(learner, group.id, python.topic.id, [first.solution, second.mistake])
    lasted = {each.topic.id: (each.rechecked, each.lasted) for each in overview.dashboard(teacher, group.id).tallies}
    assert lasted == {maths.topic.id: (1, 1), python.topic.id: (1, 0)} and rechecks.due(learner, group.id) == []


def test_a_teacher_who_tries_the_join_link_stays_signed_in():
    teacher, group, _ = a_class()
    joining.join(teacher, group.join_code, "Trial")
    sign_out_learner(teacher)
    assert joining.membership(teacher) is None and group.id in teaching.classes_of(teacher)


@pytest.mark.parametrize("name", [NAME, FOR + "heavier-pushes-harder"])
def test_the_key_ticks_the_right_letter_of_every_question(name):
    paper = Paper(plan=plan(name), seed=3, learner=ON_PAPER)
    right = [LETTERS[each.choices.index(each.right)] for each in (*paper.hinges, *paper.check()) if each.choices]
    assert re.findall(r"(?m)^([A-H])\) .*✓", sheet(paper, key=True)) == right
    assert "✓ right" not in sheet(paper, key=False)


@pytest.mark.parametrize("name", [NAME, FOR + "heavier-pushes-harder", FOR + "carry-is-dropped"])
def test_a_paper_with_a_gap_is_recorded_and_a_change_that_is_not_taken_is_told(name):
    teacher, group, lesson = homework(name)
    learner = runs.seat(a_learner(group), lesson.id).learner
    right = [each.right for each in lesson.paper(ON_PAPER).check()]
    for answers, kept in ((["?", *right[1:]], []), (["?", *right[1:]], []), (right, ["check"])):
        assert runs.enter_from_paper(teacher, lesson.id, learner, {"check": answers}) == kept
    response = runs.room(teacher, lesson.id)[learner]
    assert (response.after, [each.right for each in response.check if each.right]) == (NOT_SURE, right[:1])


def test_her_name_for_a_belief_keeps_its_capitals():
    question = building.written("Who built it?", "Normans", [("Romans", "all old walls in Britain are Roman")])
    assert Plan(title="").label(list(question.claims)[1]) == "All old walls in Britain are Roman"
