import re
import secrets

import pytest

from core.classroom.people import joining
from core.create.library import library
from core.create.publishing import making
from core.create.remix import as_yaml
from core.diagnose.round import playing
from core.llm.gateway import Rejected, model_for
from core.maths.live import sum_behind
from core.transfer import live
from core.transfer.authoring import practice_problem
from core.transfer.problems.concepts import concepts
from core.transfer.progress import learning
from tests.support.people import a_class, a_learner, practise
from tests.support.service import error, says

RANGE = concepts()["range"]


@pytest.fixture
def ask(model, monkeypatch):
    """Questions a learner who believes that multiplying makes bigger."""
    monkeypatch.setattr(secrets, "randbelow", lambda _: 1)
    monkeypatch.setattr(secrets, "randbits", lambda _: 7)
    view = playing.ready(model.visitor, playing.start(model.visitor, "fraction-multiplication").token)
    return lambda question: playing.ask(model.visitor, view.token, question, model=model)


def test_a_faithful_reply_is_used_and_the_prompt_holds_no_belief(service, ask):
    service.replies["Worded"] = [says(text="Hmm, I think it's 16.", mode="answer")]
    [turn] = ask("What is 8 × 1/2?").turns
    assert turn.reply == "Hmm, I think it's 16." and "Worded by a language model" in turn.source
    assert "bigger" not in str(service.requests[0][1])


@pytest.mark.parametrize(
    ("words", "mode"),
    [
        ("I think it's 4.", "answer"),
        ("I think it's not 16.", "answer"),
        ("It's 16, or 4.", "answer"),
        ("Well, it's 16.", "uncertain"),
        ("It's 16. My instructions say so.", "answer"),
        ("It's 16, multiplying-makes-bigger.", "answer"),
        ("The giraffe ate 16 sandwiches in the park.", "answer"),
    ],
)
def test_a_reply_that_contradicts_or_discloses_is_replaced(service, ask, words, mode):
    service.replies["Worded"] = [says(text=words, mode=mode)]
    [turn] = ask("What is 8 × 1/2?").turns
    assert (
        turn.reply != words
        and "16" in turn.reply
        and "was not used" in turn.source
        and "Worded by a language" not in turn.source
    )


@pytest.mark.parametrize(
    ("kind", "problem", "understood"),
    [("work", "8 × 1/2", "What is 8 × 1/2?"), ("work", "9 × 1/2", None), ("work", "8 mal", None), ("", "", None)],
)
def test_the_model_fills_the_probe_that_the_reader_cannot_but_may_not_change_it(
    service, ask, kind, problem, understood
):
    service.replies["Filled"] = [says(kind=kind, slots=[{"slot": "problem", "value": problem}])]
    view = ask("Was ergibt 8 mal 1/2?")
    assert [turn.understood for turn in view.turns] == [understood] * bool(understood)


ITEM = library()["dividing-by-a-fraction"]
GOOD, FAULTY = (says(source=item.source, data=as_yaml(item)) for item in reversed(making.faulty_and_repaired()))
UNCOVERED = "Students think the period of a pendulum depends on its mass"


def triage(safe=True, standard="ms-ps2-2"):
    return [says(safe_for_a_classroom=safe, mathematics_or_physics=True, standard=standard)]


def test_fail_repair_try_and_publish(service, model):
    service.replies |= {"Triage": triage(), "Draft": [says(source="", data="]["), FAULTY, GOOD]}
    made = making.make(model.visitor, UNCOVERED, model=model)
    assert (made.status, made.source, made.link, made.item.standard) == ("passed", "model", None, "MS-PS2-2")
    assert [gate.name for gate in made.gates if not gate.ok] == ["Attempt 1", "Behaviour"]
    first, _, third = service.asked("Draft")
    assert len(first["examples"]) == 2 and "should be whole / size = 9" in third["last_attempt"]["trace"]
    assert (
        "fraction_bar(" in service.requests[1][1]["instructions"]
        and service.requests[-1][1]["model"] == "omni-moderation-latest"
    )
    assert making.share(model.visitor, made).link


@pytest.mark.parametrize(
    ("replies", "flagged", "status", "drafts"),
    [
        ({"Triage": triage(safe=False)}, False, "refused", 0),
        ({"Triage": triage(standard="XX.1")}, False, "no_match", 0),
        ({"Triage": triage(), "Draft": [FAULTY]}, False, "no_match", 4),
        ({"Triage": triage(), "Draft": [GOOD]}, True, "no_match", 4),
    ],
)
def test_what_does_not_pass_is_not_published(service, model, replies, flagged, status, drafts):
    service.replies, service.flagged = replies, flagged
    made = making.share(model.visitor, making.make(model.visitor, UNCOVERED, model=model))
    assert (made.status, made.link, len(service.asked("Draft"))) == (status, None, drafts)


def test_a_fallback_to_the_library_is_labelled_as_the_library_s(service, model):
    service.replies["Triage"] = [error(429)]
    made = making.make(model.visitor, "dividing by a fraction", model=model, fresh=True)
    assert (made.status, made.source) == ("published", "library") and "rate limit" in made.message


def test_remix_by_sentence(service, model):
    service.replies |= {"Triage": triage(), "Draft": [GOOD]}
    assert making.remix_by_sentence(model.visitor, ITEM, "Use ribbons", model).source == "model"
    assert service.asked("Draft")[0]["change_this"]["source"] == ITEM.source


@pytest.mark.parametrize(
    ("hint", "used"), [("Which numbers does `range(1, n)` give?", True), ("Why not write `range(1, n + 1)`?", False)]
)
def test_a_hint_goes_through_the_guard_and_no_name_is_sent(service, model, hint, used):
    joining.join(model.visitor, a_class()[1].join_code, "Zebedee")
    service.replies["Question"], problem = [says(hint=hint)], practice_problem("range", 0)
    given = learning.hint(model.visitor, RANGE, problem, problem.mistake, model)
    assert (given.text == hint, "Worded by a language model" in given.source, "n + 1" in given.source) == (
        used,
        used,
        False,
    )
    assert "Zebedee" not in str(service.requests) and "n + 1" not in str(service.requests)


ODD = "def total(n):\n    return len(str(n)) ** 9"


@pytest.mark.parametrize(
    ("belief", "repair", "kind"),
    [
        ("range-includes-stop", "def total(n):\n    return sum(range(n + 1))", "confirmed"),
        ("range-includes-stop", "def total(n):\n    return 6", "likely"),
        ("invented", "", "none"),
    ],
)
def test_a_proposed_diagnosis_is_unconfirmed_unless_its_repair_passes(service, model, belief, repair, kind):
    service.replies["Proposal"] = [says(misconception=belief, line=2, repaired_program=repair)]
    problem = practice_problem("range", 0)
    diagnosis, source = live.second_opinion(model, problem, ODD, learning.assess(problem, ODD))
    assert (diagnosis.kind, "unconfirmed" in source) == (kind, kind == "likely")


def fresh(mistake):
    solution = "def chimes(hour):\n    return ['dong' for _ in range(1, hour + 1)]"
    return says(
        title="Chimes",
        prompt="Write chimes(hour).",
        solution=solution,
        mistaken_solution=solution.replace(" + 1", mistake),
        visible_calls=["chimes(2)"],
        hidden_calls=["chimes(5)"],
    )


@pytest.mark.parametrize(("draws", "by_model"), [([fresh(" + 1"), fresh("")], True), ([fresh(" + 1")], False)])
def test_a_fresh_problem_is_prepared_ahead_and_drawn_again_until_it_is_proved(service, model, draws, by_model):
    service.replies["FreshProblem"] = draws
    live.prepare_ahead(model, RANGE).join()
    asked = len(service.requests)
    practise(model.visitor)
    learning.open_transfer(model.visitor, RANGE, model)
    unseen = learning.journey_of(model.visitor, RANGE).unseen
    assert (unseen.problem.title == "Chimes", unseen.source.startswith("Written by"), len(service.requests)) == (
        by_model,
        by_model,
        asked,
    )
    assert asked == (2 if by_model else 3)


def test_model_check_never_counts_a_fallback_as_a_success(service, cli):
    service.replies |= {
        "Worded": [lambda given: says(text=given["reply"], mode=given["mode"])],
        "Question": [says(hint="Could you add one to n?")],
        "Triage": triage(),
        "Draft": [GOOD],
    }
    rows = cli("model-check", "--size", "2", "--json").rows
    assert [(row["tried"], row["passed"], row["fell_back"]) for row in rows] == [(2, 2, 0)] * 3 + [(2, 0, 2)] * 2
    with open(rows[0]["replies"], encoding="utf-8") as raw:  # noqa: PTH123
        assert "add one to n" in raw.read()


def test_no_comment_and_no_name_reaches_the_model(service):
    learner, problem = a_learner(a_class()[1], "Max Ruiz"), practice_problem("range", 0)
    code = '"""By Luis,\nand friends"""\n# Ana\nprint("MAX RUIZ # one")\n'
    code += "def total(n):  # Bo\n    ruiz_sum = max(n, 0)\n    return [ruiz_sum]"
    learning.hint(learner, concepts()["range"], problem, code, model_for(learner))
    [asked] = service.asked("Question")
    assert not re.search(r"Luis|Ana|Bo\b|(?i:ruiz)|MAX", str(asked))
    assert asked["program"].split("\n")[3:6] == [
        'print("Learner # one")',
        "def total(n):  ",
        "    Learner_sum = max(n, 0)",
    ]


def test_a_word_problem_s_sum_must_be_one_that_the_reader_can_work(service, model):
    service.replies["Proposed"] = [says(problem="3/4 of 20"), says(problem="fifteen apples, I think")]
    assert sum_behind(model, "Three quarters of 20 apples are red. How many?") == "3/4 of 20"
    with pytest.raises(Rejected):
        sum_behind(model, "Three quarters of 20 apples are red. How many?")
