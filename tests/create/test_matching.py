from fractions import Fraction
from functools import partial

import pytest

from core.catalog.content import read_yaml
from core.catalog.misconceptions import misconceptions
from core.create.library import library
from core.create.matching.examples import worked_example
from core.create.matching.offers import belief_in
from core.create.matching.sentences import match, numbers_for, same_idea
from core.create.matching.stance import her_numbers
from core.create.matching.terms import FOLDER


def found_in(sentence):
    return belief_in(worked_example(sentence), partial(match, sentence))


@pytest.mark.parametrize(
    ("sentence", "belief"),
    [
        ("They think 3/8 is bigger than 3/5", "bigger-denominator-bigger-fraction"),
        ("They think 2.35 is greater than 2.4", "longer-decimal-is-larger"),
        ("They think 4(x - 3) is 4x - 3", "distribute-to-first-term-only"),
        ("They think the mean of 3, 4, 5, 6, 42 is 5", "mean-is-the-middle-value"),
        ("They think the absolute value of -7 is -7", "absolute-bars-do-nothing"),
        ("They think 3 - 8 is the same as 8 - 3", "subtract-smaller-from-bigger"),
        ("When solving 4x + 7 = 19 they subtract 7 from only one side", "term-leaves-one-side-only"),
        ("When adding fractions they add the numerators and denominators", "add-tops-and-bottoms"),
        ("My class multiplies where it should divide", "multiplies-instead-of-dividing"),
        ("My class divides where it should multiply", "divides-instead-of-multiplying"),
        ("My students think that longer decimals are bigger", "longer-decimal-is-larger"),
        ("They think shorter decimals are always bigger", "shorter-decimal-is-larger"),
        ("They think if you triple the sides of a square the area triples", "area-scales-like-length"),
        ("dividing by a fraction", "dividing-makes-smaller"),
        ("Pythagorean theorem for grade 8", "hypotenuse-is-sum-of-legs"),
    ],
)
def test_the_stated_belief_is_found(sentence, belief):
    assert found_in(sentence) in same_idea(belief)


@pytest.mark.parametrize(
    "sentence",
    [
        "They think the spring months are December, January and February in Britain",
        "My students think that dividing always makes a number bigger",
        "My students think lighter objects fall faster",
        "My students do not think that heavier objects fall faster",
        "They don't know what a cube number is",
        "They don't understand equivalent ratios",
        "They mix up the input and the output of a function machine",
        "They think that the gradient of a vertical line is zero",
        "They know that 1/2 + 1/3 is not 2/5",
        "For 1/2 + 1/3, my students never write 2/5",
        "They used to write 1/2 + 1/3 = 2/5",
        "They think 8 × 1/2 is less than 8",
        "They think 2 + 3 × 4 is more than 20",
    ],
)
def test_a_near_miss_has_no_belief_and_is_still_on_the_subject(sentence):
    assert found_in(sentence) is None
    assert match(sentence).on_subject


def test_another_subject_is_off_it():
    assert not match("Conjugating irregular French verbs").on_subject


@pytest.mark.parametrize(
    ("sentence", "problem", "answer"),
    [
        ("For Simplify (y^2-4)/(y+2), my students write y", "Simplify (y^2-4)/(y+2)", "y"),
        ("For 1/2 + 1/3, my students write 2/5 instead of 5/6", "1/2 + 1/3", "2/5"),
        ("They answer 14 when I ask 3 + 4 × 2", "3 + 4 × 2", "14"),
        ("They say (x+3)^2 = x^2+9", "(x+3)^2", "x^2+9"),
        ("They think x + x = x²", "x + x", "x²"),
        ("12 of my 28 students wrote 52 - 38 = 26 on question 4", "52 - 38", "26"),
        ("My Year 7s say three squared is six", "three squared", "six"),
        ("They say 0.45 > 0.8 since 45 > 8", "Compare 0.45, 0.8", ">"),
        ("They think 1/4 is 0.4", "Convert 1/4 to a decimal", "0.4"),
        ("They think 2 km is 200 m", "Convert 2 km to m", "200 m"),
        ("They find 15% of 60 by dividing 60 by 15", "15% of 60", "4"),
        ("Show that 1/2 + 1/4 is not 2/6", "1/2 + 1/4", "2/6"),
        ("For x + 3 = 10, they add 3", "x + 3 = 10", ""),
        ("They don't believe that 6 ÷ 1/2 is 12", "6 ÷ 1/2", ""),
    ],
)
def test_her_problem_and_their_answer_are_read(sentence, problem, answer):
    example = worked_example(sentence)
    assert (example.problem, example.answer) == (problem, answer)


@pytest.mark.parametrize(
    "sentence",
    [
        "They think the reciprocal of 1/2 + 1/3 is 2/5",
        "They think 0.45 has more digits than 0.7",
        "They write 3 + 4 = 7 + 2 = 9",
        "They say 6 ÷ 1/2 is 3 and 8 ÷ 1/2 is 4",
        "If boys to girls is 2:3 they say that 2/3 of the class is boys",
    ],
)
def test_part_of_a_sentence_is_not_taken_for_all_of_it(sentence):
    assert worked_example(sentence) is None


def test_only_numbers_that_count_the_class_are_not_hers():
    assert her_numbers("Half my class in year 7 say that 2/3 of the class is boys") == ["2/3"]


@pytest.mark.parametrize(
    ("item", "sentence", "numbers"),
    [
        ("percent-up-and-down", "a 20% cut and then a 30% rise", {"down": 20, "up": 30}),
        ("percent-up-and-down", "up 10% and then down 25%", {"up": 10, "down": 25}),
        ("percent-up-and-down", "20% off and then 30% off", {"down": 20}),
        ("decimal-size", "0.5 and 0.50", {}),
        ("decimal-size", "-0.25 and -0.7", {}),
        ("gravity-in-orbit", "6800 km from the centre of the Earth", {}),
        ("top-of-a-throw", "thrown up, it reaches the top at 0 m/s", {}),
        ("net-force", "a 30 N push on a box that weighs 50 N", {}),
        ("probability-spinner", "3/10 of their spins were red", {}),
        ("scaling-area", "the area factor is 9", {}),
    ],
)
def test_a_number_is_used_only_with_her_meaning(item, sentence, numbers):
    assert numbers_for(library()[item], sentence) == {name: Fraction(each) for name, each in numbers.items()}


def test_each_of_the_same_ideas_is_in_the_catalog_and_in_one_list():
    names = [name for group in read_yaml(FOLDER / "same-idea.yaml", list[list[str]]) for name in group]
    assert set(names) <= misconceptions().keys() and len(names) == len(set(names))
