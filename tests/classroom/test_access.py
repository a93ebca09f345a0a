from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from sqlalchemy import select

from core.classroom.cohort import gradebook, overview
from core.classroom.cohort.simulation import demo_class
from core.classroom.lessons import runs
from core.classroom.people import access, joining, places, private_codes, teaching
from core.classroom.people.rosters import Entry
from core.create.publishing import links, making
from core.store.database import snapshot
from core.store.limits import OverLimit
from core.store.tables import metadata
from core.store.visitors import SignedOut, read_note, sign_out, write_note
from core.transfer.progress import learning
from core.values import Refused
from tests.support.people import a_class, a_learner, listed, master, personal_code, practise, somebody

STAFF_ACTIONS = {
    "dashboard": lambda who, group, learner: overview.dashboard(who, group.id),
    "work": lambda who, group, learner: gradebook.work_of(who, group.id, learner),
    "export": lambda who, group, learner: gradebook.export_csv(who, group.id),
    "roster": lambda who, group, learner: places.add_roster(who, group.id, [Entry(name="B")]),
    "assign": lambda who, group, learner: teaching.assign(who, group.id, "range", date(2030, 1, 1)),
    "close": lambda who, group, learner: teaching.set_joining(who, group.id, closed=True),
    "reset": lambda who, group, learner: places.reset_code(who, group.id, learner),
    "rename": lambda who, group, learner: places.rename(who, group.id, learner, "Bo"),
    "slips": lambda who, group, learner: private_codes.unsaved_slips(who, group.id),
    "lesson": lambda who, group, learner: runs.start_lesson(who, group.id, "fraction-multiplication"),
}
TEACHER_ACTIONS = {
    "assistant key": lambda who, group, learner: teaching.issue_key(who, group.id, "assistant"),
    "remove": lambda who, group, learner: places.remove_learner(who, group.id, learner),
    "delete": lambda who, group, learner: teaching.delete_class(who, group.id),
}


@pytest.mark.parametrize("name", STAFF_ACTIONS | TEACHER_ACTIONS)
def test_who_may_do_what(name):
    teacher, group, _ = a_class()
    member, assistant, act = a_learner(group), somebody(), (STAFF_ACTIONS | TEACHER_ACTIONS)[name]
    teaching.open_class(assistant, teaching.issue_key(teacher, group.id, "assistant"))
    [learner] = overview.dashboard(teacher, group.id).names
    for outsider in (member, somebody(), a_class()[0], *[assistant] * (name in TEACHER_ACTIONS)):
        with pytest.raises(Refused):
            act(outsider, group, learner)
    act(assistant if name in STAFF_ACTIONS else teacher, group, learner)


def test_a_teacher_cannot_reach_a_learner_through_their_own_class():
    teacher, group, _ = a_class()
    master(a_learner(group))
    [learner], (other, own, _) = overview.dashboard(teacher, group.id).names, a_class()
    assert (
        gradebook.work_of(other, own.id, learner)
        == gradebook.work_of(other, demo_class(), learner)
        == gradebook.Work(attempts=(), records={})
    )
    with pytest.raises(Refused):
        places.reset_code(other, own.id, learner)
    places.remove_learner(other, own.id, learner)
    assert gradebook.work_of(teacher, group.id, learner).records


def test_a_join_code_opens_no_dashboard_and_a_key_does_however_it_is_typed():
    _, group, key = a_class()
    with pytest.raises(Refused, match="opens no class"):
        teaching.open_class(somebody(), group.join_code)
    assert teaching.open_class(somebody(), f" {key.lower().replace('-', ' ')} ") == group.id


def everything_stored():
    with snapshot() as db:
        return {table.name: db.execute(select(table)).all() for table in metadata.sorted_tables}


def test_secrets_are_stored_hashed_and_deleting_a_class_leaves_nothing_of_it(configure, new_home):
    configure(**new_home())
    teacher, group, key = a_class()
    learner = somebody()
    joining.join(learner, group.join_code, "Ana")
    personal = personal_code(learner)
    master(learner)
    write_note(learner, "draft:x", "my code")
    lesson = runs.start_lesson(teacher, group.id, "fraction-multiplication")
    runs.answer(learner, lesson.id, "hinge", ["Not sure"] * 2)
    assert not any(access.as_typed(code) in str(everything_stored()) for code in (key, personal))
    assert [each.code for each in private_codes.unsaved_keys(teacher)] == [key]
    private_codes.mark_saved(teacher, [key])
    private_codes.mark_saved(learner, [personal])
    assert {(row.sealed, row.shown_to) for row in everything_stored()["codes"]} == {(None, None)}
    assert (private_codes.unsaved_keys(teacher), personal_code(learner)) == ([], None)
    teaching.delete_class(teacher, group.id)
    assert {name for name, rows in everything_stored().items() if rows} == {"visitors", "counters"}


def test_earlier_work_comes_along_marked_and_follows_the_personal_code():
    teacher, group, _ = a_class()
    phone, laptop = somebody(), somebody()
    practise(phone, passing=False)
    joining.join(phone, group.join_code.lower(), "Ana")
    personal = personal_code(phone)
    joining.join(phone, group.join_code, "ana")
    assert personal_code(phone) == personal
    joining.join(laptop, personal)
    practise(laptop)
    [learner] = overview.dashboard(teacher, group.id).names
    assert [each.before_joining for each in gradebook.work_of(teacher, group.id, learner).attempts] == [False, True]
    new = places.reset_code(teacher, group.id, learner)
    assert joining.membership(phone) is joining.membership(laptop) is None
    with pytest.raises(Refused):
        joining.join(laptop, personal)
    joining.join(laptop, new)
    assert learning.outcomes(laptop) == {"range": ("ready", False)}


def test_two_learners_on_one_computer_do_not_share_work():
    _, group, _ = a_class()
    computer = a_learner(group, "Ana")
    practise(computer)
    write_note(computer, "draft:range", "Ana's code")
    joining.join(computer, group.join_code, "Ben")
    assert (learning.outcomes(computer), read_note(computer, "draft:range")) == ({}, None)


def test_slips_work_when_joining_is_closed_and_a_second_import_adds_only_the_new():
    teacher, group, _ = a_class()
    first, second = listed(teacher, group, "Sam Lee", "Sam Lee")
    assert listed(teacher, group, "Sam Lee", "Sam Lee", "Ana")[1:] == [first, second]
    teaching.set_joining(teacher, group.id, closed=True)
    with pytest.raises(Refused, match="closed"):
        a_learner(group)
    joining.join(learner := somebody(), second.code)
    assert joining.membership(learner).name == "Sam Lee" and first.code != second.code
    assert list(overview.dashboard(teacher, group.id).names.values()) == ["Ana", "Sam Lee", "Sam Lee (2)"]


def test_signing_out_revokes_the_cookie():
    teacher, group, _ = a_class()
    sign_out(teacher)
    for act in (lambda: overview.dashboard(teacher, group.id), lambda: practise(teacher)):
        with pytest.raises(SignedOut):
            act()


def test_guessing_is_limited_without_locking_out_the_school(monkeypatch):
    monkeypatch.setattr(access, "WRONG_JOIN_CODES", access.Limit("wrong join codes", 25, 10**9))
    monkeypatch.setattr(access, "WRONG_CODES", access.Limit("wrong codes", 10, 10**9))
    _, group, key = a_class()

    def guesses(visitor):
        for made in range(99):
            with pytest.raises(Refused) as refusal:
                joining.join(visitor, "AAAAAA", "x")
            if refusal.type is OverLimit:
                return made
        return None

    clumsy = somebody("school")
    assert guesses(clumsy) == 10
    joining.join(ana := somebody("school"), group.join_code, "Ana")
    assert [guesses(somebody("school")) for _ in range(3)] == [10, 5, 0]
    joining.join(other := somebody("school"), personal_code(ana))
    joining.join(clumsy, access.scanned_code(group.join_code), "Ben")
    assert [joining.membership(each).name for each in (other, clumsy)] == ["Ana", "Ben"]
    assert teaching.open_class(somebody("school"), key)


@pytest.mark.parametrize(("mine", "exported"), [(True, "mastered before joining"), (False, "practising")])
def test_mastery_from_outside_the_class_comes_only_if_claimed_and_is_marked(mine, exported):
    teacher, group, _ = a_class()
    personal = personal_code(at_school := a_learner(group))
    practise(at_school, passing=False)
    master(at_home := somebody())
    joining.join(at_home, personal, bring_work=mine)
    assert f"Ana,{exported}" in gradebook.export_csv(teacher, group.id).decode()


def test_a_join_code_does_not_lead_back_to_the_last_person_at_this_computer():
    first, second = a_class()[1], a_class()[1]
    joining.join(computer := a_learner(first, "Ana"), second.join_code, "Ben")
    with pytest.raises(Refused, match="nickname"):
        joining.join(computer, first.join_code)


def test_a_double_tap_on_join_makes_one_learner():
    teacher, group, _ = a_class()
    with ThreadPoolExecutor(4) as taps:
        list(taps.map(lambda phone: joining.join(phone, group.join_code, "Ana"), [somebody()] * 4))
    assert len(overview.dashboard(teacher, group.id).names) == 1


def test_a_teacher_key_brings_back_what_its_teacher_published():
    teacher, _, key = a_class()
    link = making.make(teacher, "dividing by a fraction").link
    sign_out(teacher)
    teaching.open_class(elsewhere := somebody(), key)
    assert links.published_by(elsewhere) == [link]
