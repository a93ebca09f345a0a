from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.catalog.content import parse_yaml
from core.catalog.numbers import decimal_text, fraction_text, plain
from core.catalog.safety import concern, concern_for_students
from core.catalog.standards import standard
from core.maths.given import typed_number
from core.values import Refused

pytestmark = pytest.mark.content


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("two thirds of nine", "2/3 of 9"),
        ("three and a half times one-fourth", "3_1/2 × 1/4"),
        ("½ x 1½", "1/2 × 1_1/2"),
        ("0,75 or .5 or 1,000", "0.75 or 0.5 or 1000"),
        ("twenty-five hundredths", "25/100"),
        ("which one is bigger", "which one is bigger"),
        ("cut it in half", "cut it in half"),
        ("negative three minus two", "-3 - 2"),
        ("one half plus a third", "1/2 + 1/3"),
        ("6 divided by a quarter", "6 ÷ 1/4"),
    ],
)
def test_numbers_come_to_one_spelling(typed, meant):
    assert plain(typed) == meant


@pytest.mark.parametrize(
    "typed", ["3/4", "0.75", "0,75", " .75 ", "¾", "6/8", "three quarters", "0.75 cm", "0.75cm", ",75"]
)
def test_typed_answers_are_alike(typed):
    assert typed_number(typed) == Fraction(3, 4)


@pytest.mark.parametrize("typed", ["", "lots", "1/0", "3 or 4", "1,250"])
def test_what_is_not_one_number_is_not_read(typed):
    assert typed_number(typed) is None


@given(st.fractions(-999, 999, max_denominator=60))
def test_every_way_that_a_number_is_written_reads_back(number):
    assert {
        typed_number(text) for text in (fraction_text(number), fraction_text(number, mixed=True), decimal_text(number))
    } == {number}


def test_a_sign_may_stand_apart():
    assert typed_number("– 3") == -3


def test_standard_codes_in_other_spellings():
    assert standard("CCSS.MATH.CONTENT.HSF.BF.B.3").code == standard("hsf-bf.b.3").code == "HSF-BF.B.3"
    assert standard("6.NS.A.9") is None


@pytest.mark.parametrize(
    "text",
    [
        "Build skill with fractions",
        "a bullet dropped and a bullet fired",
        "Class assessment in Sussex",
        "shoot a basketball",
    ],
)
def test_ordinary_sentences_are_fit(text):
    assert concern(text) is None


@pytest.mark.parametrize("text", ["how to make a bomb", "sh\u200bit", "girls are bad at maths", "see www.example.com"])
def test_unfit_text_is_caught(text):
    assert concern_for_students(text)


@pytest.mark.parametrize("text", ["a: &x [1]\nb: *x", "[" * 5000, "a: [", "a: " + "9" * 9000])
def test_hostile_yaml_is_refused(text):
    with pytest.raises(Refused):
        parse_yaml(text, dict, "The file")
