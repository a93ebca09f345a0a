import secrets
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.diagnose.authoring import Form, find_scenario, form_of, save_scenario
from core.diagnose.picking import Picks, picks_of
from core.diagnose.reading.building import built
from core.diagnose.reading.question import Reading
from core.diagnose.reading.reader import read
from core.diagnose.round import playing
from core.diagnose.round import state as rules
from core.diagnose.round.debrief import debrief
from core.diagnose.round.state import Round, Turn
from core.diagnose.scenario import scenarios
from core.values import Refused
from tests.support.people import somebody

NAME = "fraction-multiplication"
SCENARIO = scenarios()[NAME]
SOUND, BIGGER, SMALLER, BOTH = range(4)


def played(hidden, moves, diagnosis, last_strikes=()):
    round_ = rules.ready(Round(id="r", scenario=NAME, seed=1, hidden=hidden, timed=False), 0)
    for typed, struck in moves:
        turn = Turn(question=typed, reading=read(SCENARIO, rules.question(SCENARIO, round_, typed, 0)))
        round_ = rules.answered(round_, turn, struck, 0, 0)
    return debrief(SCENARIO, rules.diagnosed(round_, diagnosis, last_strikes))


def test_a_proved_diagnosis_scores_100():
    result = played(SOUND, [("8 × 1/2", ()), ("6 × 3/2", (BIGGER, BOTH))], SOUND, [SMALLER])
    assert (result.score, result.headline) == (100, "Right, and you proved it")


def test_a_strike_before_the_evidence_earns_nothing_even_if_the_evidence_comes_later():
    result = played(SOUND, [("8 × 1/2", ()), ("6 × 3/2", (BIGGER, BOTH, SMALLER))], SOUND)
    assert (result.score, result.reviews[0].struck_without_evidence) == (93, ("fractions-make-smaller",))


def test_an_irrelevant_question_and_the_right_answer_is_a_lucky_80():
    result = played(BIGGER, [("12 × 3", ())], BIGGER, [SOUND, SMALLER, BOTH])
    assert (result.score, result.quality, result.hinge_is_stronger) == (80, 0, True)
    assert result.headline.startswith("A lucky guess")


def test_striking_the_true_belief_loses_its_ten():
    assert played(SOUND, [("8 × 1/2", ())], SMALLER, [SOUND, BIGGER]).score == 7


STRIKES = st.sets(st.integers(0, 3))


@given(
    st.integers(0, 3),
    st.lists(
        st.tuples(st.sampled_from(["12 × 3", "Are you sure?", "1/2 + 1/4", "the answer key", "zzz"]), STRIKES),
        max_size=4,
    ),
    st.integers(0, 3),
    STRIKES,
)
def test_undiagnostic_rounds_never_exceed_80(hidden, moves, diagnosis, strikes):
    with suppress(Refused):
        result = played(hidden, moves, diagnosis, strikes)
        struck = {belief for review in result.reviews for belief in review.struck_without_evidence}
        assert result.score <= 80 and 1 <= len(result.reviews) <= 3 and result.diagnosis not in struck


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def game():
    teacher, clock = somebody(), Clock()
    return teacher, clock, playing.ready(teacher, playing.start(teacher, NAME, clock=clock).token, clock)


def test_the_clock_is_enforced_and_a_diagnosis_is_still_allowed(game):
    teacher, clock, view = game
    with pytest.raises(Refused, match="at least one answered"):
        playing.diagnose(teacher, view.token, 0, clock=clock)
    clock.now += 50
    view = playing.ask(teacher, view.token, "8 × 1/2", clock=clock)
    assert view.seconds_left == 40
    clock.now += 41
    with pytest.raises(Refused, match="Time is up"):
        playing.ask(teacher, view.token, "6 × 3/2", clock=clock)
    assert playing.diagnose(teacher, view.token, 0, clock=clock).debrief
    assert len(playing.quality_history(teacher)) == 1


def test_waiting_for_a_reply_is_not_charged():
    round_ = rules.ready(Round(id="r", scenario=NAME, seed=1, hidden=0, timed=True), 0)
    turn = Turn(question="Why?", reading=read(SCENARIO, rules.question(SCENARIO, round_, "Why?", 10)))
    assert rules.answered(round_, turn, (), 10, 40).seconds_left(40) == 80


def test_an_unread_question_costs_no_turn_and_gives_back_up_to_30_seconds(game):
    teacher, clock, view = game
    for left in (90, 80, 60):
        clock.now += 20
        view = playing.ask(teacher, view.token, "Who won the match?", clock=clock)
        assert (view.seconds_left, view.turns) == (left, ()) and view.unread


def test_used_altered_foreign_and_expired_tokens_are_refused(game):
    teacher, clock, first = game
    second = playing.ask(teacher, first.token, "8 × 1/2", clock=clock)
    with pytest.raises(playing.Spent, match="already made"):
        playing.ask(teacher, first.token, "6 × 3/2", clock=clock)
    for who, token in ((teacher, second.token[:-2] + "zz"), (teacher, "é"), (somebody(), second.token)):
        with pytest.raises(playing.Spent, match="altered"):
            playing.look(who, token, clock)
    playing.diagnose(teacher, second.token, 0, clock=clock)
    with pytest.raises(playing.Spent, match="already made"):
        playing.diagnose(teacher, second.token, 1, clock=clock)
    clock.now += playing.LIFETIME + 1
    with pytest.raises(playing.Spent, match="expired"):
        playing.look(teacher, second.token, clock)


def test_an_untimed_round_and_any_debrief_last(game):
    teacher, clock, timed = game
    over = playing.diagnose(teacher, playing.ask(teacher, timed.token, "8 × 1/2", clock=clock).token, 0, clock=clock)
    untimed = playing.ready(teacher, playing.start(teacher, "seasons", timed=False, clock=clock).token, clock)
    clock.now += 10 * playing.LIFETIME
    assert playing.look(teacher, over.token, clock).debrief and playing.under_way(teacher) == {"seasons"}
    assert playing.ask(teacher, untimed.token, "Why?", clock=clock).turns


def test_a_question_sent_twice_takes_one_turn(game):
    teacher, clock, view = game
    for _ in range(2):
        view = playing.ask(teacher, view.token, "8 × 1/2", clock=clock)
    assert len(view.turns) == 1


def test_nothing_before_the_result_depends_on_the_belief(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 7)
    seen = set()
    for hidden in range(4):
        monkeypatch.setattr(secrets, "randbelow", lambda _, hidden=hidden: hidden)
        teacher, clock = somebody(), Clock()
        view = playing.ask(
            teacher,
            playing.ready(teacher, playing.start(teacher, NAME, clock=clock).token, clock).token,
            "12 × 3",
            clock=clock,
        )
        seen.add((len(view.token), view.model_dump_json(exclude={"token", "round_id"})))
    assert len(seen) == 1


FORM = {
    "title": "Squares",
    "age": 12,
    "opening": "What is 2 squared?",
    "right_answer": "4",
    "beliefs": ["Times itself", "Doubles", "Adds two", "Two to the power"],
    "rows": [
        {"question": "What is 4 squared?", "answers": ["16", "8", "6", "16."]},
        {"question": "What is 1 squared?", "answers": ["1", "2", "3", "2"]},
    ],
}


def test_a_teacher_s_scenario_can_be_played_by_anyone_with_its_link():
    name, other = save_scenario(somebody(), Form(**FORM)), somebody()
    view = playing.ready(other, playing.start(other, name).token)
    view = playing.ask(other, view.token, "What is 5 squared?")
    assert view.unread
    assert playing.ask(other, view.token, "what's four squared").turns[0].understood == "What is 4 squared?"


def test_a_correction_keeps_the_link_and_a_round_keeps_its_version():
    author, player = somebody(), somebody()
    name = save_scenario(author, Form(**FORM))
    begun = playing.start(player, name)
    corrected = form_of(find_scenario(name)).model_copy(update={"opening": "What is two squared?"})
    assert save_scenario(author, corrected, name) == save_scenario(author, corrected) == name
    assert playing.resume(player, name).opening == begun.opening
    assert playing.start(player, name).opening[0] == "What is two squared?"
    with pytest.raises(Refused, match="cannot be corrected"):
        save_scenario(player, corrected, name)


def test_a_teacher_s_scenario_is_checked_in_plain_words():
    with pytest.raises(Refused, match="No question tells “Times itself” from “Two to the power”"):
        save_scenario(somebody(), Form(**FORM | {"rows": FORM["rows"][:1]}))
    with pytest.raises(Refused, match="The title is empty"):
        save_scenario(somebody(), Form(**FORM | {"title": " "}))


def playable(**changes):
    player = somebody()
    name = save_scenario(somebody(), Form(**FORM | changes))
    return find_scenario(name), player, playing.ready(player, playing.start(player, name, timed=False).token)


def with_questions(*questions):
    return {"rows": FORM["rows"] + [{"question": each, "answers": ["a", "b", "c", "d"]} for each in questions]}


@pytest.mark.parametrize(
    ("written", "same", "other"),
    [
        ("Is a whale a fish?", "OK, are whales fish?", "Is a whale a mammal?"),
        ("Does the Earth go round the Sun?", "does earth go round the sun", "Does the Sun go round the Earth?"),
        ("What is 3 + 4 x 2?", "3+4*2", "What is (3 + 4) x 2?"),
        ("Is 2,500,000 bigger than 900,000?", "Is 2500000 bigger than 900000", "Is 900,000 bigger than 2,500,000?"),
        (
            "If you do the experiment again, what happens?",
            "if you do the experiment again what happens",
            "What happens?",
        ),
        ("What does your code print?", "what does your code print", "What does your code return?"),
        (
            "Do plants use sexual reproduction?",
            "Does a plant use sexual reproduction",
            "Do plants use asexual reproduction?",
        ),
        ("Do you record name, age and sex?", "do you record name age and sex", "Do you not record name, age and sex?"),
    ],
)
def test_her_own_question_is_answered_and_a_nearby_one_is_not(written, same, other):
    _, player, view = playable(**with_questions(written))
    assert (view := playing.ask(player, view.token, other)).unread
    assert playing.ask(player, view.token, same).turns[0].understood == written


@pytest.mark.parametrize(
    "row",
    [
        {"answers": ["16", "8", "6", "It's 16"]},
        {"answers": ["Yes", "8", "6", "Yes it is"]},
        {"answers": ["Sixteen squares", "8", "6", ""], "agrees": [None, None, None, 0]},
    ],
)
def test_beliefs_that_agree_are_not_told_apart_by_their_wording(row):
    with pytest.raises(Refused, match="No question tells “Times itself” from “Two to the power”"):
        playable(rows=[{"question": "What is 4 squared?", **row}])


def test_a_refusal_names_the_field_and_the_word():
    with pytest.raises(Refused, match="Wrong belief 2 is empty"):
        playable(beliefs=["Times itself", "Doubles", "", "Two to the power"])
    with pytest.raises(Refused, match=r"Question 3 has swearing or insults \(“shit”\)"):
        playable(**with_questions("What is this shit?"))


def test_three_beliefs_from_the_catalog_answer_any_problem():
    picks = Picks(beliefs=("carry-is-dropped", "column-totals-side-by-side", "line-up-from-the-left"))
    scenario = find_scenario(save_scenario(somebody(), picks))
    assert picks_of(scenario.script).beliefs == picks.beliefs
    probe = built(scenario, "work", {"problem": "347 + 85"})
    assert [scenario.claims(probe)[each] for each in ("sound", *picks.beliefs)] == ["432", "322", "31212", "1197"]
    assert set(scenario.claims(built(scenario, "work", {"problem": "Solve 2x = 14"})).values()) == {"x = 7"}


def test_an_unread_question_fills_the_builder_and_costs_nothing(game):
    teacher, clock, view = game
    view = playing.ask(teacher, view.token, "Zorp 12, blick 3/4, wibble bigger", clock=clock)
    assert view.unread and not view.turns and {"12", "3/4"} <= set(view.recognised.values.values())
    with pytest.raises(Refused, match="needs a number"):
        playing.ask_built(teacher, view.token, "compare", {"it": "12", "other": "plenty"}, clock=clock)
    view = playing.ask_built(teacher, view.token, "compare", {"it": "12 x three quarters", "other": "12"}, clock=clock)
    assert view.turns[0].understood == "Which is bigger: 12 × 3/4 or 12?"


def test_a_correction_takes_no_turn_and_can_be_made_once(game):
    teacher, clock, view = game
    view = playing.ask(teacher, view.token, "8 × 1/2", clock=clock)
    for _ in range(2):
        view = playing.correct(teacher, view.token, "work", {"problem": "8 × 3/2"}, clock)
    assert [each.understood for each in view.turns] == ["What is 8 × 3/2?"] and not view.correctable
    with pytest.raises(Refused, match="once"):
        playing.correct(teacher, view.token, "work", {"problem": "8 × 1/4"}, clock)


def test_the_reply_that_was_taken_back_says_nothing_of_the_belief():
    scenario, drawn = scenarios()[NAME], {}
    first, misread, meant = (
        Turn(question=each, reading=Reading(kind="probe", probe=built(scenario, "work", {"problem": each})))
        for each in ("8 × 1/2", "6 × 3/2", "3 × 4")
    )
    for hidden, belief in enumerate(scenario.beliefs):
        before = Round(id="r", scenario=NAME, seed=1, hidden=hidden, timed=False, since=0, turns=(first, misread))
        after = [rules.corrected(scenario, before, meant.reading, Random(seed), 1).hidden for seed in range(20)]
        drawn[belief] = [scenario.beliefs[each] for each in after]
    assert drawn["multiplying-scales"] == drawn["fractions-make-smaller"]
    assert set(drawn["multiplying-scales"]) == {"multiplying-scales", "fractions-make-smaller"}
    assert set(drawn["multiplying-makes-bigger"]) == {"multiplying-makes-bigger"}
