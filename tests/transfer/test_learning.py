import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.classroom.cohort import gradebook
from core.classroom.cohort.overview import names_in
from core.classroom.topics import topic
from core.store.database import Overtaken
from core.transfer.authoring import Draft, find_concept, practice_problem, save_concept
from core.transfer.problems.concepts import concepts
from core.transfer.problems.problem import draw
from core.transfer.problems.unseen import choose, flaws
from core.transfer.progress import learning
from core.values import Refused
from tests.support.people import a_class, a_learner, fail_transfer, master, practise, reach_transfer, somebody

RANGE = concepts()["range"]


def test_hints_climb_the_misconception_s_ladder_or_else_the_problem_s():
    learner, problem = somebody(), practice_problem("range", 0)
    hints = [learning.hint(learner, RANGE, problem, problem.mistake) for _ in range(4)]
    assert [hint.level for hint in hints] == [1, 2, 3, 3] and "line 3" in hints[1].text
    assert learning.hint(learner, RANGE, problem, problem.starting_code).text == problem.hints[0]


def test_transfer_opens_only_after_practice():
    learner = somebody()
    assert practise(learner, passing=False).diagnosis.misconception == "range-includes-stop"
    with pytest.raises(Refused, match="Pass a practice"):
        learning.open_transfer(learner, RANGE)


@pytest.mark.parametrize("help_", [learning.practise, learning.hint, learning.step_through])
def test_help_is_locked_during_transfer(help_):
    learner, problem = somebody(), practice_problem("range", 0)
    reach_transfer(learner)
    with pytest.raises(Refused, match="locked"):
        help_(learner, RANGE, problem, problem.mistake)


def test_the_demo_of_the_same_idea_is_locked_too():
    learner, demo, problem = somebody(), find_concept("demo"), practice_problem("demo", 0)
    learning.demo_record(learner, demo)
    _, ticket = reach_transfer(learner)
    for help_ in (learning.practise, learning.hint, learning.step_through):
        with pytest.raises(Refused, match="locked"):
            help_(learner, demo, problem, problem.mistake)
    with pytest.raises(Refused, match="locked"):
        learning.demo_record(learner, demo)
    learning.give_up(learner, RANGE, ticket)
    assert learning.hint(learner, demo, problem, problem.mistake)


def test_examples_syntax_errors_and_repeats_cost_no_submission():
    learner = somebody()
    problem, ticket = reach_transfer(learner)
    feedback = learning.run_examples(learner, RANGE, ticket, problem.mistake)
    assert feedback.diagnosis.kind == "none" and not any(result.test.hidden for result in feedback.verdict.results)
    with pytest.raises(Refused, match="did not use a submission"):
        learning.submit(learner, RANGE, ticket, "def (")
    learning.submit(learner, RANGE, ticket, problem.mistake)
    with pytest.raises(Refused, match="not counted again"):
        learning.submit(learner, RANGE, ticket + 1, problem.mistake)
    learning.submit(learner, RANGE, ticket + 1, problem.starting_code)
    name = problem.entry_points[0]
    for code, says in (
        (problem.mistake, "not counted again"),
        (f"def {name}(*_):\n    input()", "waits for `input"),
        (f"def {name}(*_):\n    while True: pass", "never ends"),
    ):
        with pytest.raises(Refused, match=says):
            learning.submit(learner, RANGE, ticket + 2, code)
    assert learning.journey_of(learner, RANGE).mastery.submissions_left == 1


def test_a_submission_reveals_nothing_that_the_program_saw():
    learner = somebody()
    problem, ticket = reach_transfer(learner)
    graded = learning.submit(
        learner, RANGE, ticket, f"def {problem.entry_points[0]}(*given):\n    print(given)\n    raise Exception(given)"
    )
    assert graded.model_dump() == {"passed": False, "message": f"It passed 0 of {len(problem.tests)} tests."}


def test_an_exception_cannot_pass_for_a_busy_server():
    learner = somebody()
    _, ticket = reach_transfer(learner)
    for used, name in enumerate(("OutOfTime", "Busy")):
        assert not learning.submit(learner, RANGE, ticket + used, f"raise type({name!r}, (Exception,), {{}})").passed
    assert learning.journey_of(learner, RANGE).mastery.submissions_left == 1


def test_a_forged_syntax_error_cannot_carry_the_hidden_tests_out():
    learner = somebody()
    problem, ticket = reach_transfer(learner)
    spy = (
        "import sys\nframe = sys._getframe()\nwhile 'job' not in frame.f_locals:\n    frame = frame.f_back\n"
        "raise SyntaxError(f\"invalid character {len(frame.f_locals['job']['calls'])}\", ('<your code>', 1, 1, ''))"
    )
    spy = (
        "def f():\n"
        + textwrap.indent(spy.replace("'calls'", "'tests'"), "    ")
        + f"\n{problem.entry_points[0]} = lambda *_: f()"
    )
    with pytest.raises(Refused, match=f"cannot read {len(problem.examples)}\\."):
        learning.submit(learner, RANGE, ticket, spy)


def test_recursion_is_not_passed_without_recursion():
    feedback, _ = learning.practise(
        somebody(),
        concepts()["recursion"],
        problem := practice_problem("recursion", 0),
        f"def {problem.entry_points[0]}(n):\n    return int(str(n)[0])",
    )
    assert not feedback.verdict.passed and "calls itself" in feedback.message


def test_two_tabs_cannot_spend_one_ticket_twice():
    learner = somebody()
    problem, ticket = reach_transfer(learner)
    with ThreadPoolExecutor(4) as tabs:
        sent = [tabs.submit(learning.submit, learner, RANGE, ticket, f"{problem.mistake}# {n}") for n in range(4)]
    assert sorted(type(each.exception()).__name__ for each in sent) == ["NoneType", *["Overtaken"] * 3]
    with pytest.raises(Overtaken):
        learning.give_up(learner, RANGE, ticket)


def test_failure_leads_to_new_problems_then_to_a_marked_repeat_and_stays_visible():
    learner = somebody()
    fail_transfer(learner)
    assert learning.outcomes(learner) == {"range": ("fragile", True)}
    for _ in RANGE.transfer[1:]:
        learning.give_up(learner, RANGE, reach_transfer(learner)[1])
    assert sorted(learning.journey_of(learner, RANGE).seen) == sorted(problem.id for problem in RANGE.transfer)
    assert '"repeat": true' in master(learner)
    assert learning.outcomes(learner) == {"range": ("mastered", True)}


def test_a_problem_that_the_practice_solution_already_solves_is_not_drawn():
    first = RANGE.transfer[0]
    own = first.solution.replace(first.entry_points[0], "mine")
    assert flaws(draw(first), [own]) == ["a practice solution passes once it is renamed"]
    assert all(choose(RANGE.transfer, [], [own], seed).problem.id != first.id for seed in range(8))


PRACTICE = Draft(
    title="Boxes", prompt="Write boxes(n).", solution="def boxes(n):\n    return n // 6", examples="boxes(20)"
)
TRANSFER = Draft(
    title="Weeks",
    prompt="Write weeks(n).",
    solution="def weeks(n):\n    return [n // 7]",
    examples="weeks(14)",
    hidden="weeks(10)",
    mistake="def weeks(n):\n    return [n / 7]",
)


def test_a_teacher_s_own_problems_work_like_the_bank_s():
    name, learner = save_concept(somebody(), "Groups", "", [PRACTICE], [TRANSFER]), somebody()
    concept, problem = find_concept(name), practice_problem(name, 0)
    assert (
        learning.practise(learner, concept, problem, "def boxes(n):\n    return n / 6")[0].diagnosis.misconception
        == "slash-gives-whole-number"
    )
    learning.practise(learner, concept, problem, PRACTICE.solution)
    learning.open_transfer(learner, concept)
    assert learning.submit(
        learner, concept, len(learning.journey_of(learner, concept).history), TRANSFER.solution
    ).passed


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"mistake": TRANSFER.solution}, "holds the misconception passes"),
        ({"hidden": ""}, "hidden tests"),
        ({"solution": "def weeks(n):\n    return m"}, "NameError"),
        ({"hints": "Why not use n // 7?"}, "cannot be shown"),
        ({"examples": "weeks("}, "must be Python"),
    ],
)
def test_a_teacher_s_problem_is_checked_on_save(change, says):
    with pytest.raises(Refused, match=says):
        save_concept(somebody(), "Groups", "", [PRACTICE], [TRANSFER.model_copy(update=change)])


def test_a_corrected_set_keeps_its_link_and_past_attempts_keep_their_problem():
    teacher, group, _ = a_class()
    name, learner = save_concept(teacher, "Groups", "", [PRACTICE], []), a_learner(group)
    learning.practise(learner, find_concept(name), find_concept(name).practice[0], PRACTICE.solution)
    assert Draft.of(find_concept(name).practice[0]) == PRACTICE
    corrected = PRACTICE.model_copy(update={"prompt": "Write boxes(n), for boxes of 6."})
    assert save_concept(teacher, "Boxes", "", [corrected], [], name) == name
    assert (topic(name).title, find_concept(name).practice[0].prompt) == ("Boxes", corrected.prompt)
    [attempt] = gradebook.work_of(teacher, group.id, *names_in(teacher, group.id)).attempts
    assert gradebook.as_it_was_asked(attempt) == PRACTICE.prompt
