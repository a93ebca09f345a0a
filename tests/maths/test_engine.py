import operator
import time
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from core.maths import checking
from core.maths.beliefs import topic_folders
from core.maths.explaining import explain
from core.maths.lines import explain_work
from core.maths.naming import named
from core.maths.topics import Shape, find_topic

pytestmark = pytest.mark.content
TOPS = "add-tops-and-bottoms"


@pytest.mark.parametrize(
    ("problem", "answers"),
    [
        ("1/2 + 1/4", ["3/4", "0,75", ".75", "¾", "6/8", "three quarters", r"\frac{3}{4}", "3\\4", "= 3/4", "75%"]),
        ("3 ÷ 2", ["1 1/2", "1½", "1+1/2", "one and a half", "£1.50", "1.5 cm", "1 r 1"]),
        ("357 x 1000", ["357,000", "357 000", "357000"]),
        ("2 − 5", ["−3", "-3", "negative three", "minus 3"]),
        ("Expand 2(x+3)", ["2x + 6", "6+2x"]),
        ("Simplify p * p", ["p^2", "p²"]),
        ("15% of 80", ["12", "twelve"]),
        ("Simplify 4:6", ["2:3", "2 : 3"]),
        ("Solve 2x + 3 = 11", ["x = 4", "4", "4 = x"]),
        ("Solve n - 2 ≤ 5", ["7 ≥ n", "n <= 7"]),
        ("sqrt(20) / 2", ["sqrt(5)", "√5", "2.24"]),
    ],
)
def test_a_right_answer_is_right_however_it_is_typed(problem, answers):
    assert {answer: explain(problem, answer).status for answer in answers} == dict.fromkeys(answers, "right")


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("Simplify 8/12", "4/6"),
        ("Expand 2(x+3)", "2(x+3)"),
        ("Factorise 4x + 8", "2(2x+4)"),
        ("1/2 + 1/3", "1/2 + 1/3"),
        ("√2 × √8", "√16"),
        ("Simplify √48", "2√12"),
    ],
)
def test_an_equal_answer_in_another_form_than_was_asked_is_unfinished(problem, answer):
    assert explain(problem, answer).status == "unfinished"


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("9^9^9", "1"),
        ("1 + 1", "9^9^9"),
        ("1 + 1", "(" * 500 + "2" + ")" * 500),
        ("Expand (x+y+z+1)^99", "1"),
        ("1 ÷ 0", "0"),
        ("1 + 1", "__import__('os')"),
        ("1 + 0.25", "1,250"),
        ("Tom has 3 apples and eats 1", "2"),
    ],
)
def test_what_cannot_be_read_is_refused_with_a_reason_and_is_not_wrong(problem, answer):
    started, found = time.process_time(), explain(problem, answer)
    assert (found.status, bool(found.message), time.process_time() - started < 5) == ("unread", True, True)


@given(st.text("0123456789 +-*/^().,:%=<>x√|", max_size=14), st.text("0123456789 +-/^().,:%=<x\n", max_size=12))
def test_any_typing_gets_a_status(problem, answer):
    found = explain_work(problem, answer)
    assert bool(found.beliefs) <= (found.status != "unread")


SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
NUMBERS = st.one_of(
    st.integers(1, 999).map(lambda n: (str(n), sympy.Integer(n))),
    st.integers(-20, -1).map(lambda n: (f"({n})", sympy.Integer(n))),
    st.integers(1, 999).map(lambda n: (f"{n // 100}.{n % 100:02}", sympy.Rational(n, 100))),
    st.tuples(st.integers(0, 4), st.integers(1, 4), st.integers(5, 12)).map(
        lambda t: (f"{t[0] or ''} {t[1]}/{t[2]}".strip(), t[0] + sympy.Rational(t[1], t[2]))
    ),
)
X = sympy.Symbol("x")


def joined(leaves, signs):
    def join(parts):
        (left, a), sign, (right, b) = parts
        return f"({left} {sign} {right})", SIGNS[sign](a, b)

    def branch(inner):
        return st.tuples(inner, st.sampled_from(signs), inner).filter(lambda t: t[2][1] != 0).map(join)

    return branch(st.recursive(leaves, branch, max_leaves=2))


@given(joined(NUMBERS, list(SIGNS)))
def test_arithmetic_agrees_with_sympy(case):
    problem, value = case
    assert explain(problem, str(value)).status == "right"
    assert explain(problem, str(value + 1)).status in ("explained", "unexplained")


@given(
    joined(
        st.tuples(st.integers(1, 9), st.integers(1, 9)).map(lambda t: (f"({t[0]}x − {t[1]})", t[0] * X - t[1])), "+−×"
    )
)
def test_expanding_agrees_with_sympy(case):
    problem, value = case
    right, wrong = (str(sympy.expand(each)).replace("**", "^").replace("*", "") for each in (value, value + X))
    assert explain(f"Expand {problem}", right).status == "right"
    assert explain(f"Expand {problem}", wrong).status in ("explained", "unexplained")


@given(st.tuples(*[st.integers(-9, 9).filter(bool)] * 4).filter(lambda t: t[0] != t[2]), st.sampled_from("=<>"))
def test_solving_agrees_with_sympy(numbers, sign):
    a, b, c, d = numbers
    [root] = sympy.solve(a * (X + b) - c * X - d)
    above = bool(sympy.Rel(a * (X + b), c * X + d, sign.replace("=", "==")).subs(X, root + 1))
    answer = "=" if sign == "=" else ">" if above else "<"
    assert explain(f"Solve {a}(x {b:+}) {sign} {c}x {d:+}", f"x {answer} {Fraction(str(root))}").status == "right"


@pytest.mark.parametrize(
    ("problem", "work", "status", "line"),
    [
        ("1/2 + 1/3", "= 3/6 + 2/6\n= 5/6", "right", None),
        ("1/2 + 1/3", "= 3/6 + 2/6\n= 5/12", "explained", 2),
        ("1 + 1/2 + 1/3", "1/2 + 1/3 = 2/5\n1 + 2/5 = 1 2/5", "explained", 1),
        ("2 + 3 × 4", "3 × 4 = 12\n2 + 12 = 14", "right", None),
        ("Solve 2x + 3 = 11", "2x + 3 = 11\n2x = 8\nso x = 4", "right", None),
        ("Solve 2x + 3 = 11", "2x = 8\nx = 977", "unexplained", 2),
        ("Solve 2x + 3 = 11", "2x = 977\nx = 4", "right", 1),
    ],
)
def test_the_first_line_that_does_not_follow_is_found(problem, work, status, line):
    found = explain_work(problem, work)
    assert (found.status, found.faulty_line, TOPS in found.beliefs) == (status, line, status == "explained")


WRONG = [("1/2 + 1/3", "2/5"), ("2/5 + 1/4", "3/9")]
RIGHT = [("1/3 + 1/4", "7/12"), ("1/5 + 1/2", "7/10")]


@pytest.mark.parametrize(
    ("answers", "is_named"),
    [
        (WRONG[:1], False),
        ([WRONG[0], ("1/2+1/3 =", "2/5")], False),
        (WRONG, True),
        (WRONG + RIGHT[:1], True),
        (WRONG + RIGHT, False),
    ],
)
def test_a_belief_is_named_on_two_problems_and_right_answers_count_against_it(answers, is_named):
    found = named(explain(*each) for each in answers)
    assert (TOPS in found.beliefs, TOPS in found.leads) == (is_named, not is_named)


def test_the_command_explains_each_line(cli):
    rows = cli("explain", "--json", stdin="1/2 + 1/3\t2/5\n\n1/2 + 1/3\t3/6 + 2/6\t5/6\nno tab\n").rows
    assert [row["status"] for row in rows] == ["explained", "right", "unread"]
    assert (rows[0]["beliefs"][0], rows[0]["right"]) == (TOPS, "5/6")


# Model-written: a problem as a teacher types it, right answers, and wrong ones.
TYPED = [
    ("Add 3.4 and 2.1", ["5.5"], ["55"]),
    ("Add 1/2+1/4", ["3/4"], ["2/6"]),
    ("Add 12, 15 and 9", ["36"], ["27"]),
    ("Add 5 to 12", ["17"], ["7"]),
    ("Subtract 3 from 10", ["7"], ["-7"]),
    ("Subtract 3/5 from 8", ["7 2/5"], ["5/5"]),
    ("Subtract -3 from 10", ["13"], ["7"]),
    ("Subtract: 503 - 278", ["225"], ["375"]),
    ("Take 7 away from 20", ["13"], ["-13"]),
    ("Multiply 3 by 4", ["12"], ["7"]),
    ("Multiply 0.3 and 0.2", ["0.06"], ["0.6"]),
    ("Divide 12 by 3", ["4"], ["1/4"]),
    ("Divide 1/2 by 1/4", ["2"], ["1/8"]),
    ("Find the sum of 5/12 and 3/8", ["19/24"], ["8/20"]),
    ("What is the product of -3 and -4?", ["12"], ["-12"]),
    ("Find the difference between 40 and 100.", ["60"], ["140"]),
    ("What is the quotient of 56 and 8?", ["7"], ["8"]),
    ("100 more than 3456", ["3556", "3,556"], ["4456"]),
    ("What is 10 less than 305?", ["295"], ["205"]),
    ("What is 20% more than 50?", ["60"], ["50.2"]),
    ("Double 36", ["72"], ["612"]),
    ("Half of 36", ["18"], ["72"]),
    ("Halve 36", ["18"], ["1/2"]),
    ("Reduce 24/36 to lowest terms", ["2/3"], ["1/3"]),
    ("Simplify the fraction 4/8", ["1/2"], ["1/4"]),
    ("Simplify the expression 3x + 2x", ["5x"], ["5x^2"]),
    ("Round $3.456 to the nearest cent", ["$3.46"], ["$3.45"]),
    ("Round £7.62 to the nearest pound", ["£8"], ["£7"]),
    ("Round 4,567 to the nearest 1,000", ["5,000", "5 thousand", "five thousand"], ["4000", "5"]),
    ("Round 3.456 to the nearest tenth.", ["3.5"], ["3.4"]),
    ("Round 3.456 to one decimal place", ["3.5"], ["3.4"]),
    ("Round 0.04567 to 2 s.f.", ["0.046"], ["0.05"]),
    ("Round 2,450,000 to the nearest million", ["2 million"], ["3 million"]),
    ("Round 347 to the nearest tens place", ["350"], ["340"]),
    ("Round 3.5 million to the nearest million", ["4 million"], ["4"]),
    ("Absolute value of −4", ["4"], ["-4"]),
    ("|-7| + |3|", ["10"], ["-4"]),
    ("Reciprocal of 2/3", ["3/2"], ["-2/3"]),
    ("What is the opposite of -5?", ["5"], ["-5"]),
    ("Write 12 as a fraction of 30", ["2/5"], ["5/2"]),
    ("£2 - £1.50", ["50p", "£0.50", "50 pence", "0.5"], ["£50", "0.5p", "5p"]),
    ("$2 - $1.50", ["50 cents", "50¢", "50c"], ["$50", "0.5 cents"]),
    ("$4-$.35", ["$3.65"], ["31"]),
    ("$3.50 + $2.25", ["$5.75"], ["5.57"]),
    ("100 cm + 50 cm", ["1.5 m", "150cm", "150"], ["150 m"]),
    ("1/4 of 2 hours", ["30 minutes", "0.5 hours"], ["0.5 minutes"]),
    ("3/4 of £20", ["£15", "15 pounds"], ["15p"]),
    ("10% of £5", ["50p"], ["5p"]),
    ("25% of 2kg", ["500 g"], ["0.5 g"]),
    (
        "Area of a rectangle 5 cm by 4 cm",
        ["20 cm²", "20cm2", "20 square cm", "20 cm squared", "20"],
        ["20 m²", "18 cm"],
    ),
    ("Perimeter of a rectangle 5 cm by 4 cm", ["18 cm", "180 mm"], ["18 m"]),
    ("Increase 2 thousand by 10%", ["2200"], ["2.2"]),
    ("Increase £40 by 15%", ["£46"], ["£55"]),
    ("Decrease 80 by 25%", ["60"], ["55"]),
    ("Share £20 in the ratio 2:3", ["£8 and £12", "8:12", "£8, £12"], ["4:6", "2:3", "10, 10"]),
    ("Share £2 in the ratio 1:3", ["50p and £1.50"], ["£1 and £1"]),
    ("3 × 4", ["12", "12.", "3 x 4 = 12"], ["12 thousand", "12 hundred", "12 tenths"]),
    ("2^3", ["8"], ["6"]),
    ("2^3 × 2^4", ["2^7", "128"], ["4^7", "2^12"]),
    ("5^-2=?", ["1/25", "0.04"], ["-25"]),
    ("10³", ["1000"], ["30"]),
    ("-3^2", ["-9"], ["9"]),
    ("(-3)^2", ["9"], ["-9"]),
    ("3 to the power of 4", ["81"], ["12"]),
    ("3 squared plus 4 squared", ["25"], ["14"]),
    ("√16 + 9", ["13"], ["5"]),
    ("\\sqrt{16+9}", ["5"], ["7"]),
    ("$\\frac{2}{3} + \\frac{1}{4}$", ["\\frac{11}{12}", "$\\frac{11}{12}$"], ["3/7"]),
    ("\\(2\\frac{1}{2} \\times 3\\)", ["7\\frac{1}{2}"], ["6 1/2"]),
    ("What is $\\frac{3}{4}$ of $20$?", ["15"], ["5"]),
    ("\\frac{1}{2}^2", ["1/4"], ["1"]),
    ("Simplify $x^{2} \\times x^{3}$", ["x^5", "x^{5}"], ["x^6"]),
    ("2^{3+1}", ["16"], ["9"]),
    ("12 ÷ 1/2", ["24"], ["6"]),
    ("1/2 / 1/4", ["2"], ["1/8"]),
    ("3/4 / 2", ["3/8"], ["3/2"]),
    ("2-1/2", ["1 1/2"], ["1/2"]),
    ("1 and 1/2 + 2", ["3 1/2"], ["3"]),
    ("two thirds of 12", ["8"], ["4"]),
    ("three tenths + 0.2", ["0.5"], ["0.32"]),
    ("2 tenths + 5 hundredths", ["0.25"], ["0.7"]),
    ("1/2 + 1/4", ["3/4", "3 quarters", "three-quarters", "3 out of 4"], ["2/6"]),
    ("2 ÷ 3", ["0.67", "0.666...", "0.6 recurring", "2/3"], ["1.5", "0.6"]),
    ("Write 1/3 as a decimal", ["0.333", "0.3 recurring", "0.33...", "0.\\dot{3}", "0.3r"], ["1.3"]),
    ("1/3 + 1/3", ["2/3"], ["2/6"]),
    ("17 ÷ 5", ["3 r 2", "3R2", "3.4", "3 remainder 2"], ["3.2"]),
    ("Convert 0.35 to a percentage", ["35%", "35"], ["3.5%", "0.35%"]),
    ("Convert 45% to a decimal", ["0.45"], ["4.5"]),
    ("Write 0.75 as a fraction in its simplest form", ["3/4"], ["7/5"]),
    ("Write 7/2 as a mixed number", ["3 1/2"], ["2 1/3"]),
    ("Write 3 5/6 as an improper fraction.", ["23/6"], ["14/6"]),
    ("Simplify 6 4/6", ["6 2/3"], ["3 2/3"]),
    ("1 1/2 + 2 1/4", ["3 3/4"], ["3 2/6"]),
    ("-1 1/2 + 1", ["-1/2"], ["1/2"]),
    ("What is 15% of 80?", ["12"], ["12%"]),
    ("20% + 30%", ["50%", "50"], ["6%"]),
    ("What percent of 40 is 28?", ["70%", "70 percent"], ["143%"]),
    ("What percentage is 12 out of 20?", ["60%"], ["12%"]),
    ("Percentage change from 80 to 60", ["25%", "-25%", "25% decrease"], ["20%", "25% increase"]),
    ("Percentage increase from 40 to 50", ["25%"], ["20%", "-25%"]),
    ("Fifteen percent of what number is 240?", ["1600"], ["36"]),
    ("Fill in the blank with >, < or = 0.04 __ 0.5", ["<"], [">"]),
    ("Which is greater: 0.5 or 0.45?", ["0.5"], ["0.45"]),
    ("Which of the following is the largest? 0.5, 0.45, 0.405", ["0.5"], ["0.405"]),
    ("Which is smaller, -3 or -7?", ["-7"], ["-3"]),
    (
        "Order from least to greatest: 0.5, 0.25, 0.125",
        ["0.125, 0.25, 0.5", "0.125 0.25 0.5", "0.125,0.25,0.5"],
        ["0.5, 0.25, 0.125"],
    ),
    ("Put in order, smallest first: 300, 100, 200", ["100,200,300", "100 200 300"], ["300, 200, 100"]),
    ("Mean of 2,4,9", ["5"], ["15"]),
    ("Find the mean of 100,200,600", ["300"], ["100200600"]),
    ("Find the median of 3 9 4", ["4"], ["9"]),
    ("Find the range of 120 150 300", ["180"], ["0"]),
    ("Mean of 4,8", ["6"], ["4.8"]),
    ("Mean of 3 -5 8", ["2"], ["6"]),
    ("Find the mode of 2, 3, 3, 5", ["3"], ["2"]),
    ("Find the area of a circle with radius 5 cm", ["25π", "78.5 cm²", "78.54", "25pi cm^2"], ["31.4", "10π"]),
    ("Work out 2 ÷ 3 to 2 decimal places", ["0.67"], ["0.66"]),
    ("Area of a triangle with base 6 cm and height 4 cm", ["12"], ["24"]),
    ("Find the area of a rectangle with a length of 8 ft and a width of 3 ft", ["24 sq ft"], ["22"]),
    ("Find the slope of the line through (1, 2) and (3, 8)", ["3", "m = 3"], ["1/3"]),
    ("Find the slope of the line that passes through the points (1,2) and (3,8)", ["3"], ["1/3"]),
    ("What is the y-intercept of y = 2x + 3?", ["3", "(0, 3)", "(0,3)"], ["2"]),
    ("Solve 2x + 3 = 11", ["x=4", "X = 4", "x = 8/2 = 4", "x is 4"], ["7"]),
    ("Solve for n: 5n+12=3n+24", ["n=6"], ["18"]),
    ("Solve 4p+40=60 and check your answer", ["p=5"], ["25"]),
    ("Solve 3x - 5 = 10. Show your work.", ["5"], ["5/3"]),
    ("If 5/8=x/24 then find x", ["15"], ["21"]),
    ("If 2x = 10, what is x?", ["5"], ["8"]),
    ("Find x: 3x = 12", ["4"], ["9"]),
    ("Solve 1/2x = 4", ["8"], ["2"]),
    ("Solve x^2 = 9", ["x = ±3", "3 or -3"], ["4.5"]),
    ("Solve -2x > 6", ["x < -3"], ["x > -3"]),
    ("Find the missing number: 23=2+5+__+4+6", ["6"], ["7"]),
    ("8 + 4 = __ + 5", ["7"], ["12"]),
    ("3 x __ = 12", ["4"], ["9"]),
    ("? x 4 = 12", ["3"], ["8"]),
    ("3 x ? = 12", ["4"], ["9"]),
    ("3/4 = ?/12", ["9", "9/12"], ["11"]),
    ("5 x -3", ["-15"], ["2"]),
    ("5 x - 3 = 12", ["3"], []),
    ("Expand 3x(x+2)", ["3x^2+6x", "3x² + 6x"], ["3x^2+2"]),
    ("Simplify 3m + 2m", ["5m"], ["5", "5m^2"]),
    ("3m + 2m", ["5m"], ["6m"]),
    ("3 m + 2 m", ["5 m"], ["6"]),
    ("3p + 2p", ["5p"], ["6p"]),
    ("Simplify 3a + 2b - a", ["2a+2b"], ["4ab"]),
    ("Simplify a x a x a", ["a^3"], ["3a"]),
    ("Simplify 2a x 3b", ["6ab"], ["5ab"]),
    ("Simplify 6x^2/2x", ["3x"], ["3x^2"]),
    ("Factorise x^2+5x+6", ["(x+2)(x+3)"], ["(x+1)(x+6)"]),
    ("Factor 6x + 9", ["3(2x+3)"], ["3(2x+9)"]),
    ("Evaluate 3x^2 when x = -2", ["12"], ["36"]),
    ("Evaluate the following expression for y = 3: 5y-24÷y+10", ["17"], ["7"]),
    ("3.2 x 10^3", ["3200"], ["320"]),
    ("1. 3 + 4", ["7"], ["8"]),
    ("(a) 3 + 4", ["7"], ["8"]),
    ("Which of the following is equal to 3/4 + 1/8?", ["7/8"], ["4/12"]),
    ("-5 - -3", ["-2", "- 2", "(-2)"], ["-8"]),
    ("5 − (−3)", ["+8"], ["2"]),
    ("What is 3 less than -2?", ["-5"], ["5"]),
    ("1,000 - 1", ["999", "nine hundred and ninety-nine"], ["1099"]),
    ("Square 7", ["49"], ["14"]),
    ("5 x 3 cm", ["15 cm"], ["15 m"]),
    ("50p + 75p", ["125", "125p", "£1.25"], ["£125"]),
    ("1.5 hours + 1 hour", ["2 hours 30 minutes"], ["2 hours 50 minutes"]),
    ("1/3 + 1/3", ["0.6 recurring"], ["0.3 recurring"]),
    ("Round 4,372,518 to the nearest 1000", ["4,373,000"], ["4,372,000"]),
    ("Estimate 48 × 21", ["1000", "1050"], ["800", "1008"]),
    ("Estimate 347 + 589 by rounding each number to 1 significant figure", ["900"], ["940"]),
    ("What is 1/2 + 1/3? A) 2/5 B) 5/6 C) 1/6", ["B", "(b)", "B) 5/6", "5/6"], ["A", "c"]),
    ("Which of these is the largest? (a) 0.5 (b) 0.45 (c) 0.405", ["a"], ["c"]),
    ("Expand (x + a) (x + b) + 1", ["x^2 + ax + bx + ab + 1"], ["x^2 + ab + 1"]),
    ("Solve -4 < 2x ≤ 10", ["-2 < x ≤ 5", "5 >= x > -2", "x > -2 and x <= 5"], ["-2 ≤ x < 5", "x ≤ 5"]),
    ("Solve 1 ≤ 7 - 2x < 9", ["-1 < x ≤ 3"], ["3 ≤ x < -1"]),
    ("1 m + 50 cm", ["150", "1.5", "1.5 m", "1 m 50 cm"], ["51", "150 m"]),
    ("£2 - 35p", ["£1.65", "165p"], ["33", "£165"]),
    ("Write 30 cm as a percentage of 2 m", ["15%"], ["1500%"]),
    ("Simplify 20 cm : 1 m", ["1:5"], ["20:1"]),
    ("Area of a rectangle 2 m by 30 cm", ["6000 cm²", "0.6 m²", "0.6"], ["60", "6000 m²"]),
    ("Convert 3 m^2 to cm^2", ["30,000 cm²", "30000"], ["300"]),
    ("How many minutes are there in 1 1/2 hours?", ["90 minutes"], ["150"]),
    ("Find the highest common factor of 12 and 18", ["6"], ["36"]),
    ("LCM of 4, 6 and 10", ["60"], ["240"]),
    ("What is the gradient of the line 2y = 6x + 4?", ["3"], ["6"]),
    ("Find the gradient of 3x - 2y = 8", ["3/2"], ["3", "-3/2"]),
    ("Find the y-intercept of 3x - 2y = 8", ["-4", "(0, -4)"], ["8"]),
    ("If y = 2x^2, what is y when x = -3?", ["18", "y = 18"], ["-18"]),
    ("If p = -3, what is the value of 4 - 2p?", ["10"], ["-2"]),
    ("Simplify (x/3) × (x/4)", ["x^2/12"], ["x^2/7"]),
]


@pytest.mark.parametrize(("problem", "right", "wrong"), TYPED)
def test_problems_are_read_as_teachers_type_them(problem, right, wrong):
    assert [each for each in right if explain(problem, each).status != "right"] == []
    assert [each for each in wrong if explain(problem, each).status not in ("explained", "unexplained")] == []


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("1 m + 50 g", "51"),
        ("2 m × 30 cm", "60"),
        ("2 m + 2 cm", "202"),
        ("Convert 5 miles to km", "8"),
        ("Convert 7 cm to mm", "7 cm"),
        ("Solve 2 < 2x < 8", "x > 1 or x < 4"),
        ("Solve 2 < x > 8", "x > 8"),
        ("Simplify a^2/a A) a^2 B) a", "a"),
        ("What is 1/2 + 1/3? A) 2/5 B) 5/6", "B) 2/5"),
        ("Slope of xy = 4", "4"),
        ("£4.50 + 10%", "£4.95"),
        ("Mean of 1,200,1,400", "1300"),
        ("The difference of 3 and 10", "7"),
        ("A third more than 12", "16"),
        ("Expand 3x(x+2)", "3x2 + 6x"),
        ("1.5 hours + 1 hour", "2h30"),
        ("Volume of a cuboid 10 cm by 10 cm by 10 cm", "1 litre"),
        *(("3 × 4", each) for each in ("not 12", "!= 12", "more than 12", "12^")),
    ],
)
def test_what_could_be_misread_is_unread(problem, answer):
    assert explain(problem, answer).status == "unread"


@pytest.mark.parametrize(("problem", "answer"), [("17 ÷ 5", "2 r 7"), ("1/3 + 1/3", "0.67")])
def test_a_large_remainder_or_a_rounded_fraction_is_unfinished(problem, answer):
    assert explain(problem, answer).status == "unfinished"


@pytest.mark.parametrize(
    ("problem", "answer", "belief"),
    [
        ("-x^2 when x = 3", "9", "minus-in-front-is-raised-too"),
        ("Solve (x + 3)(x - 5) = 0", "3 or -5", "solutions-are-the-bracket-numbers"),
        ("0.4 + 1/5", "0.9", "bottom-goes-after-the-point"),
        ("(12 + 8)/4", "14", "brackets-are-ignored"),
        ("Expand (x - 5)^2", "x^2 + 10x + 25", "negative-terms-add-to-positive"),
        ("Estimate 36 × 27", "600", "rounding-always-goes-down"),
        ("Solve 6 < 3x < 12", "18 < x < 36", "coefficient-is-undone-by-multiplying"),
        ("5/6 - 1/12", "4/6", TOPS),
    ],
)
def test_a_belief_meets_its_step_inside_any_problem(problem, answer, belief):
    assert explain(problem, answer).beliefs[:1] == (belief,)


def test_a_slip_is_likelier_than_a_wrong_operation_inside_a_longer_sum():
    assert [explain("3 + 6 ÷ 2 + 1", each).status for each in ("8", "16")] == ["unexplained", "explained"]


def test_a_check_whose_answer_never_changes_is_refused(monkeypatch):
    topic = find_topic("zero_and_negative_powers")
    same = Shape(problem="{a=3..9}^0", say="Raise {a} to the power 0.")
    monkeypatch.setattr(checking, "load_topic", lambda _: topic.model_copy(update={"check": (*topic.check, same)}))
    [fault] = checking.check_topic(topic_folders()[topic.id])
    assert "same answer on every draw" in fault


def test_a_rounded_answer_is_matched_to_a_belief():
    assert explain("Area of a circle of radius 5", "31.4").beliefs[0] == "circumference-for-area"
    assert explain("2/3 + 1/4", "0.43").beliefs[0] == TOPS


def test_sound_working_is_written_as_a_good_student_writes_it():
    assert [each.text for each in explain("2/3 + 1/4", "11/12").working] == ["2/3 + 1/4 = 8/12 + 3/12 = 11/12"]
    assert [explain(each, "1").right for each in ("Simplify 6 4/6", "1 1/2 + 2 1/4")] == ["6 2/3", "3 3/4"]


@pytest.mark.parametrize(
    ("problem", "work", "line"),
    [
        ("23 × 14", "92\n230\n322", None),
        ("23 × 14", "92\n230\n312", 3),
        ("15% of 80", "10% = 8\n5% = 4\n15% = 12", None),
        ("3/4 of 20", "20 ÷ 4 = 5 × 3 = 15\n15", None),
        ("10 ÷ 3 + 1", "= 3.33 + 1\n= 4.33", None),
        ("Expand 3(x+2)+2(x-1)", "3x+6\n2x-2\n5x+4", None),
        ("Solve x^2-5x+6=0", "(x-2)(x-3)=0\nx=2\nx=3", None),
        ("Solve 2x + 3 = 11", "2x = 8\nx = 4\n2(4)+3 = 11", None),
        ("Solve 2x + 3 = 11", "11 - 3 = 8\n2x = 8\nx = 5", 3),
    ],
)
def test_side_working_is_not_called_faulty(problem, work, line):
    found = explain_work(problem, work)
    assert (found.faulty_line, found.status == "right") == (line, line is None)


@pytest.mark.parametrize(
    ("problem", "answer", "status"),
    [
        ("Simplify 2a^2b × 3a^3b", "6a^5b^2", "right"),
        ("3 + 3", "6 pieces", "right"),
        ("3 + 3", "6 tens", "unread"),
        ("3 + 3", "6 less", "unread"),
        ("2 − 6", "-4 °C", "right"),
        ("Simplify 3x + 2 + x", "4x + 2 cm", "right"),
    ],
)
def test_what_follows_an_answer_counts_only_if_it_changes_its_worth(problem, answer, status):
    assert explain(problem, answer).status == status


def test_a_number_beside_a_fraction_is_never_taken_to_be_on_top_of_it():
    assert "denominator-is-dropped" in explain("Solve x/3 + 2 = 5", "3").beliefs
    assert "denominator-is-dropped" not in explain("Solve x/3 + 2 = 5", "-1").beliefs


@pytest.mark.parametrize(
    ("problem", "right", "wrong", "belief"),
    [
        ("Round 470 to the nearest 20", "480", "460", "rounding-always-goes-down"),
        ("0.3^2", "0.09", "0.9", "places-of-one-factor-only"),
        ("0.2 + 31%", "51%", "33%", "percent-is-out-of-ten"),
    ],
)
def test_a_belief_shows_wherever_its_step_is_taken(problem, right, wrong, belief):
    assert explain(problem, right).status == "right"
    assert belief in explain(problem, wrong).beliefs
