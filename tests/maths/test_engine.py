import operator
import time
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from core.maths.explaining import explain
from core.maths.lines import explain_work
from core.maths.naming import named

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
