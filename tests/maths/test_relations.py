import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.maths.beliefs import rules
from core.maths.explaining import explain, outcome, possibilities
from core.maths.steps.relating import KINDS
from core.maths.tasks import read_task
from core.maths.topics import topics

pytestmark = pytest.mark.content
NEXT, ALL, CARRIED = "equals-means-the-answer-is-next", "equals-means-add-them-all", "equals-carries-the-answer-on"
ALIKE, LEFT = "equal-sides-look-alike", "the-sum-goes-on-the-left"
SOUND = {
    "Compare the ratios 2:3 and 3:4": "<",
    "Compare 6 : 9 with 4 : 6": "=",
    "Scale 2:5 by 3": "6 : 15",
    "Scale the ratio 4:6 by a factor of 2.5": "10 : 15",
    "The scale factor from 2:3 to 8:12": "4",
    "What is the scale factor from 8:12 to 6:9?": "0.75",
    "Compare the areas of 4 by 4 and 2 by 6": ">",
    "Compare the areas of a 3 cm x 4 cm rectangle and a 2 cm x 6 cm rectangle": "=",
    "Compare the perimeters of 4 by 4 and 2 by 6": "=",
    "The area factor when every side is multiplied by 3": "9",
    "Find the area scale factor if all the sides are multiplied by 1/2": "1/4",
    "The area factor when one side is multiplied by 3": "3",
    "The perimeter factor when every side is multiplied by 3": "3",
    "The area of a shape of area 12 enlarged by 2": "48",
    "The area of a shape with an area of 5 cm², enlarged by scale factor 3": "45",
    "The side of a square of area 49": "7",
    "Find the side length of a square whose area is 36 square metres": "6",
    "The side of a square of perimeter 20": "5",
    "The other side of a rectangle of area 24 and side 6": "4",
    "The other side of a rectangle of perimeter 20 and side 7": "3",
    "The biggest area for a perimeter of 20": "25",
    "The largest area of a rectangle with perimeter 10": "6.25",
    "The value of the digit 5 in 0.05": "0.05",
    "What is the value of the 7 in 47,300?": "7000",
    "The lowest common denominator of 1/4 and 1/6": "12",
    "LCD of 2/4, 1/3 and 1/5": "60",
    "Write 1/3 with denominator 6": "2/6",
    "Count on from 0.9 by 0.1": "1",
    "Is 3 + 4 = 7 + 2 true": "<",
    "True or false: 7 = 3 + 4": "=",
    "3 × 4 = 2 + 9, true or false?": ">",
    "Does 0.5 equal 1/2?": "=",
    "8 + 4 = ? + 5": "n = 7",
}


def answer_of(belief, problem):
    task, [held] = read_task(problem), [each for each in rules() if each.belief == belief]
    return str((outcome(task, ((held, 0),)) or outcome(task)).answer).removeprefix("n = ")


@pytest.mark.parametrize(("problem", "right"), SOUND.items())
def test_a_wording_is_read_worked_and_said_back(problem, right):
    found = explain(problem, right)
    assert (found.status, found.right) == ("right", right)
    assert explain(found.problem_read_as, right).status == "right"


def test_every_kind_has_a_wording():
    assert {read_task(each).how for each in SOUND} >= set(KINDS)


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("The value of the digit 5 in 0.55", "0.5"),
        ("The value of the digit 5 in 0.04", "0"),
        ("The value of the digit 0 in 0.50", "0"),
        ("The value of the digit 1 in 1/2", "1"),
        ("What is 5 in 25", "5"),
        ("The scale factor from 2:3 to 8:9", "4"),
        ("Compare the ratios 2:0 and 3:4", ">"),
        ("Compare the ratios 2:3 and 3:4", "7"),
        ("The other side of a rectangle of perimeter 20 and side 10", "0"),
        ("The side of a square of area -4", "2"),
        ("The area of a shape of area 12 enlarged by 50%", "18"),
        ("Write 1/3 with denominator 7", "2/7"),
        ("The lowest common denominator of 4 and 6", "12"),
        ("Is x + 4 = 7 true", "true"),
        ("Is 3 + 4 = 7 = 9 true", "false"),
        ("Is 3 + 4 = 7 true", "7"),
        ("Is 3 + 4 = 7 true", "yes no"),
    ],
)
def test_what_has_no_answer_is_unread(problem, answer):
    assert explain(problem, answer).status == "unread"


@pytest.mark.parametrize(
    ("problem", "answer", "status"),
    [
        ("Write 1/3 with denominator 6", "1/3", "unfinished"),
        ("Scale 2:5 by 3", "8:20", "unexplained"),
        ("The value of the digit 5 in 0.05", "5 hundredths", "right"),
        ("The side of a square of area 49 cm²", "70 mm", "right"),
        ("Compare the areas of 4 by 4 and 2 by 6", "greater than", "right"),
        ("Is 3 + 4 = 7 + 2 true", "No", "right"),
        ("Is 3 + 4 = 7 + 2 true", ">", "unexplained"),
        ("Is 3 + 4 = 7 + 2 true", "yes", "explained"),
        ("Is 3 + 4 = 5 + 2 true", "True.", "right"),
        ("Is 3 + 4 = 5 + 2 true", "false", "explained"),
    ],
)
def test_an_answer_is_judged_by_what_was_asked(problem, answer, status):
    assert explain(problem, answer).status == status


HOLDERS = {
    "fractions-make-smaller": {"12 × 3/2": "8", "12 × 2/3": "8", "Compare 12 × 3/2 and 12": "<"},
    "ratio-by-adding": {
        "Compare the ratios 2:3 and 3:4": "=",
        "Scale 2:5 by 3": "5 : 8",
        "The scale factor from 2:3 to 8:12": "6",
        "The scale factor from 3:3 to 6:6": "2",
        "Share 15 in the ratio 2:3": "7, 8",
    },
    "scaling-is-doubling": {
        "2:5 = 6:?": "10",
        "6:10 = 2:?": "5",
        "Compare the ratios 2:3 and 6:9": ">",
        "Compare the ratios 6:9 and 2:3": "<",
        "Simplify 12:18": "6 : 9",
    },
    "build-up-then-add": {"4:6 = 10:?": "14", "4:6 = 12:?": "18", "Scale 4:6 by 2.5": "10 : 14"},
    "same-perimeter-same-area": {"Compare the areas of 4 by 4 and 2 by 6": "="},
    "longer-shape-more-area": {
        "Compare the areas of 4 by 4 and 2 by 6": "<",
        "Compare the areas of 6 by 4 and 2 by 6": ">",
        "The biggest area for a perimeter of 20": "9",
    },
    "area-scales-like-length": {
        "The area of a shape of area 12 enlarged by 2": "24",
        "The area factor when one side is multiplied by 3": "3",
    },
    "longer-decimal-is-larger": {"Count on from 0.9 by 0.1": "0.10", "Is 0.5 = 0.50 true": "<"},
    "decimal-zeros-do-nothing": {"The value of the digit 5 in 0.05": "0.5", "The value of the digit 0 in 1.05": "0"},
    "common-denominator-same-tops": {"Write 1/3 with denominator 6": "1/6"},
    "flip-the-first-number": {"6 ÷ 1/2": "1/12", "7 1/2 ÷ 3": "2 1/2"},
    "negative-size-is-value": {"-3 - 7": "−4", "8 - -3": "5", "-8 + 3": "−11"},
    NEXT: {"8 + 4 = ? + 5": "12", "7 + ? = 10 + 2": "3", "? = 3 + 4": "3", "Is 3 + 4 = 7 + 2 true": "="},
    ALL: {"8 + 4 = ? + 5": "17", "9 - 4 = ? + 3": "16", "? = 3 + 4": "7"},
    CARRIED: {"8 + 4 = ? + 5": "17", "9 - 4 = ? + 3": "8", "Is 3 + 4 = 7 + 2 true": "="},
    ALIKE: {"8 + 4 = ? + 5": "8", "8 + 4 = ? + 8": "4", "Is 3 + 4 = 5 + 2 true": "<", "Is 3 + 4 = 4 + 3 true": "="},
    LEFT: {"? = 3 + 4": "1", "10 = ? + 3": "13", "Is 7 = 3 + 4 true": ">", "8 + 4 = ? + 5": "7"},
}


@pytest.mark.parametrize(("belief", "answers"), HOLDERS.items())
def test_the_commonest_holder_answers_as_a_child_would(belief, answers):
    assert {problem: answer_of(belief, problem) for problem in answers} == answers


@given(st.integers(1, 30), st.integers(1, 30))
def test_no_belief_about_the_equals_sign_shows_on_a_sum_in_its_usual_order(a, b):
    usual = {f"{a} + {b} = ?": str(a + b), f"{a} + ? = {a + b}": str(b), f"Is {a} + {b} = {a + b} true": "="}
    for belief in topics()["equals_sign"].beliefs:
        assert {problem: answer_of(belief, problem) for problem in usual} == usual


@pytest.mark.parametrize("order", [1, -1])
def test_a_blank_and_a_letter_are_not_cached_as_one_task(order):
    possibilities.cache_clear()
    problems = ["8 + 4 = ? + 5", "8 + 4 = n + 5"][::order]
    assert [NEXT in explain(each, "12").beliefs for each in problems] == [True, False][::order]


def test_calling_a_false_sentence_false_for_a_wrong_reason_is_not_failing_it():
    problem = "Is 3 + 9 = 5 + 2 true"
    assert (answer_of(ALIKE, problem), explain(problem, "false").right) == ("<", ">")
    assert ALIKE not in possibilities(read_task(problem)).failing


def test_the_reading_of_the_equals_sign_is_the_faulty_line():
    first = explain("8 + 4 = ? + 5", "12").working[0]
    assert (first.text, first.belief) == ("8 + 4 = n + 5 is read as 8 + 4 = n", NEXT)
