import csv

import pytest

from core.classroom.cohort import charts, gradebook, overview
from core.classroom.cohort.overview import Tally
from core.classroom.cohort.simulation import demo_class
from core.classroom.people import joining, places, teaching
from core.classroom.people.rosters import Entry
from core.classroom.topics import topic
from core.transfer.authoring import Draft, save_concept
from core.values import Refused
from tests.support.people import a_class, a_learner, fail_transfer, listed, master, practise, somebody


@pytest.fixture(scope="module")
def worked():
    teacher, group, _ = a_class()
    teaching.assign(teacher, group.id, "range", None)
    fail_transfer(a_learner(group, "=1+1"))
    practise(a_learner(group, "<b>Cy</b>"))
    fail_transfer(dee := a_learner(group, "Dee"))
    master(dee)
    a_learner(group, "Eve")
    [slip] = listed(teacher, group, Entry(name="Ana", ids={"ID": "10"}))
    joining.join(ana := somebody(), slip.code)
    master(ana)
    return teacher, group.id


def test_the_dashboard_counts_what_happened(worked):
    board = overview.dashboard(*worked)
    [tally], [suggestion], [(_, waiting)] = board.tallies, board.suggestions, board.not_started
    assert (tally.outcomes, tally.passed_practice, tally.tried, tally.recovered) == (
        {"mastered": 2, "fragile": 1, "ready": 1},
        4,
        3,
        1,
    )
    assert (suggestion.misconception, [board.names[each] for each in (*suggestion.learners, *waiting)]) == (
        "range-includes-stop",
        ["=1+1", "Eve"],
    )
    assert board.misconceptions == {"range-includes-stop": 2}
    assert [sum(days.values()) for days in board.progress.values()] == [4, 2]
    assert [list(trace.x) for trace in charts.practice_and_transfer(board).data] == [[2], [1], [1], [0]]


def test_names_stay_text_in_charts_and_can_be_hidden(worked):
    board = overview.dashboard(*worked)
    assert "&lt;b&gt;Cy&lt;/b&gt;" in charts.learner_map(board).layout.yaxis.ticktext
    assert "Dee" not in board.projected().model_dump_json() + charts.learner_map(board.projected()).to_json()


def table(data):
    return list(csv.reader(data.decode("utf-8-sig").splitlines()))


def test_exports(worked):
    assert dict(table(gradebook.export_csv(*worked))) == {
        "Name": "Counting with range",
        "Ana": "mastered",
        "'=1+1": "fragile",
        "<b>Cy</b>": "passed practice",
        "Dee": "mastered after a failed transfer",
        "Eve": "not started",
    }
    head, points, *rows = table(gradebook.export_canvas(*worked))
    assert head[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"] and points[-1] == "1"
    assert [(row[0], row[1], row[-1]) for row in rows] == [("Ana", "10", "1")]
    assert len(gradebook.left_out_of_canvas(*worked)) == 4


def test_canvas_gets_no_mark_where_transfer_is_undecided():
    teacher, group, _ = a_class()
    slips = listed(teacher, group, *(Entry(name=name, ids={"ID": name}) for name in "ABC"))
    for slip, work in zip(slips, (fail_transfer, practise), strict=False):
        joining.join(learner := somebody(), slip.code)
        work(learner)
    assert [row[-1] for row in table(gradebook.export_canvas(teacher, group.id))[2:]] == ["0", "", ""]


def test_canvas_columns_avoid_the_words_that_it_ignores():
    teacher, group, _ = a_class()
    draft = Draft(title="f", prompt="Write f().", solution="def f():\n    return 1", examples="f()")
    teaching.assign(teacher, group.id, save_concept(teacher, "Final quiz on current (12)", "", [draft], []), None)
    assert table(gradebook.export_canvas(teacher, group.id))[0][-1] == "Last quiz on Flow 12"


def test_one_of_one_does_not_outrank_twelve_of_twenty_five():
    def tally(fragile, mastered):
        return Tally(
            topic=topic("range"),
            outcomes={"fragile": fragile, "mastered": mastered, "ready": 50},
            passed_practice=0,
            rechecked=0,
            lasted=0,
            recovered=0,
        )

    assert (
        tally(12, 13).rank("fragile")
        > tally(2, 0).rank("fragile")
        > tally(1, 0).rank("fragile")
        > tally(1, 40).rank("fragile")
        > tally(0, 0).rank("fragile")
    )
    assert tally(12, 13).interval == pytest.approx((0.300, 0.665), abs=0.001)


def test_the_demo_class_is_open_to_view_labelled_and_closed_to_change():
    anyone = somebody()
    board = overview.dashboard(anyone, demo_class())
    assert board.simulated and len(board.names) == 28 and len(board.suggestions) == 3
    assert "simulated" in table(gradebook.export_csv(anyone, demo_class()))[0][0]
    with pytest.raises(Refused):
        places.add_roster(anyone, demo_class(), [Entry(name="Real")])
