"""Each person has one place, and nobody else can take it."""

import csv
import io

import pytest

from core.classroom.cohort import gradebook, overview
from core.classroom.lessons import runs
from core.classroom.people import joining, places, private_codes, teaching
from core.classroom.people.rosters import Entry
from core.transfer.progress import learning
from core.values import Refused
from tests.support.people import a_class, a_learner, fail_transfer, listed, master, personal_code, practise, somebody

CANVAS = [Entry(name="Ana Ruiz", ids={"ID": "1"}), Entry(name="Luis Gil", ids={"ID": "2"})]


def canvas_marks(teacher, group):
    rows = list(csv.reader(io.StringIO(gradebook.export_canvas(teacher, group.id).decode("utf-8-sig"))))
    return [(row[0], row[1], *row[5:]) for row in rows[2:]]


def test_the_join_code_takes_no_listed_place_until_the_teacher_merges():
    teacher, group, _ = a_class()
    slip, _ = listed(teacher, group, *CANVAS)
    with pytest.raises(joining.NeedsSlip):
        joining.join(phone := somebody(), group.join_code, "Ana Ruiz")
    joining.join(phone, group.join_code, "ana", without_slip=True)
    master(phone)
    lesson = runs.start_lesson(teacher, group.id, "fraction-multiplication")
    runs.answer(phone, lesson.id, "hinge", ["Not sure"] * 2)
    [guest], own_code = places.guests(teacher, group.id), personal_code(phone)
    assert canvas_marks(teacher, group) == [("Ana Ruiz", "1", "", ""), ("Luis Gil", "2", "", "")]
    assert gradebook.left_out_of_canvas(teacher, group.id) == [guest.id] and guest.likely == slip.learner

    places.merge(teacher, group.id, guest.id, guest.likely)
    assert canvas_marks(teacher, group) == [("Ana Ruiz", "1", "", "1"), ("Luis Gil", "2", "", "")]
    assert joining.membership(phone).name == "Ana Ruiz" and runs.seat(phone, lesson.id).response.before
    for code in (own_code, slip.code):
        joining.join(laptop := somebody(), code)
        assert learning.outcomes(laptop)["range"] == ("mastered", False)
    assert places.guests(teacher, group.id) == gradebook.left_out_of_canvas(teacher, group.id) == []


@pytest.mark.parametrize("order", [1, -1])
def test_merging_keeps_every_attempt_and_the_further_standing(order):
    teacher, group, _ = a_class()
    first, second = a_learner(group, "Ana"), a_learner(group, "Anna")
    master(first)
    fail_transfer(second)
    practise(second, concept="aliasing")
    gone, kept = list(overview.names_in(teacher, group.id))[::order]
    places.merge(teacher, group.id, gone, kept)
    places.rename(teacher, group.id, kept, " Ana  Ruiz")
    work = gradebook.work_of(teacher, group.id, kept)
    assert (len(work.attempts), list(work.records)) == (7, ["range"])
    assert (
        learning.outcomes(first)
        == learning.outcomes(second)
        == {"range": ("mastered", True), "aliasing": ("ready", False)}
    )
    assert overview.names_in(teacher, group.id) == {kept: "Ana Ruiz"}


def test_a_merge_stays_within_one_class_and_one_canvas_id():
    (teacher, group, _), (other, own, _) = a_class(), a_class()
    (ana, luis), [stranger] = listed(teacher, group, *CANVAS), listed(other, own, "Bo")
    for pair in ((ana, luis), (ana, ana), (ana, stranger), (stranger, ana)):
        with pytest.raises(Refused):
            places.merge(teacher, group.id, *(each.learner for each in pair))


@pytest.mark.parametrize("order", [1, -1])
def test_pasting_and_importing_in_either_order_makes_each_person_once(order):
    teacher, group, _ = a_class()
    first, second = [[Entry(name="ána RUIZ"), Entry(name="Gil Luis")], CANVAS][::order]
    slips = listed(teacher, group, *first)
    second = [*second, Entry(name="Bo Wu")]
    again = "gets ids" if order == 1 else "known"
    assert [each.status for each in places.preview_roster(teacher, group.id, second)] == [again, again, "new"]
    assert set(slips) < set(listed(teacher, group, *second)) and len(overview.names_in(teacher, group.id)) == 3
    assert sorted(row[1] for row in canvas_marks(teacher, group)) == ["1", "2"]


def test_a_namesake_s_work_is_never_given_an_id_by_guessing():
    teacher, group, _ = a_class()
    joining.join(somebody(), listed(teacher, group, "Sam Lee")[0].code)
    twins = [Entry(name="Sam Lee", ids={"ID": number}) for number in "12"]
    assert [each.status for each in places.preview_roster(teacher, group.id, twins)] == ["new", "new"]


def test_slips_wait_until_she_has_them_and_keys_stay_with_their_class():
    teacher, group, key = a_class()
    other, other_key = teaching.create_class(teacher, "B")
    assert {each.class_id: each.code for each in private_codes.unsaved_keys(teacher)} == {
        group.id: key,
        other: other_key,
    }
    slips = listed(teacher, group, *(f"Learner {n:02}" for n in range(45)))
    fresh = places.reset_code(teacher, group.id, slips[0].learner)
    waiting = [each.code for each in private_codes.unsaved_slips(teacher, group.id)]
    assert waiting == [fresh, *(each.code for each in slips[1:])]
    private_codes.mark_saved(teacher, waiting)
    joining.join(learner := somebody(), waiting[-1])
    assert private_codes.unsaved_slips(teacher, group.id) == [] and joining.membership(learner).name == "Learner 44"
