"""The words that a board gives students, on numbers that are awkward for its sentences."""

import pytest

from core.create.boards.fitting import Placing
from core.create.manipulative import Manipulative


def _item(board: str, problem: str, answer: str) -> Manipulative:
    return Placing(board=board, problem=problem, answer=answer).item()


@pytest.mark.parametrize(
    ("board", "problem", "answer", "words"),
    [
        ("graph", "Slope of 2x + 3y = 6", "2", "What is the slope of 2x + 3y = 6?"),
        ("graph", "Slope of y = 4 - x", "4", "What is the slope of y = 4 − x?"),
        ("graph", "What is the y-intercept of the line 2y = 6 + 4x?", "6", "Put 0 for x in 2y = 6 + 4x, and y is 3."),
        ("steps", "x^2 when x = −3", "−9", "What is x² when x = −3?"),
        (
            "percent_and_ratio",
            "If 3 pens cost $6, how much do 5 pens cost?",
            "8",
            "stay in proportion. If 3 goes with 6",
        ),
        ("place_value", "302 − 158", "256", "no tens to break. Start from the hundreds"),
        ("place_value", "52 − 18", "46", "one ten breaks into ten"),
        ("area_grid", "30 × 0.4", "1.2", "Each cell is 10 by 0.1, which is 1."),
        ("area_grid", "5^2", "10", "Squaring 5 means 5 × 5."),
        ("area_grid", "2 ÷ 3", "1.5", "to make 2. 3 × 2/3 = 2,"),
        ("area_grid", "(1/2)^3", "3/2", "0.25 × 0.5 = 0.125, which is 1/8."),
        ("fraction_bars", "1 1/2 + 2 3/4", "3 4/6", "4 of the pieces make one more whole. So the answer is 4 1/4."),
        ("fraction_bars", "3 − 1/4", "2/4", "So the answer is 2 3/4, which is 11/4."),
        ("steps", "12 ÷ 2 × 3", "2", "from left to right: 12 ÷ 2 = 6, then 6 × 3 = 18."),
        ("steps", "−3^2", "9", "A minus sign in front means −1 times"),
        ("percent_and_ratio", "Percentage change from 50 to 40", "25%", "From 100% to 80% is a change of 20%."),
        ("tester", "Solve x^2 = 9", "3", "x = 3 cannot be the whole answer"),
        ("number_line", "Solve x + 3 ≤ 1", "x = −2", "x = −2 is not the whole answer"),
        ("algebra_tiles", "Expand x(x + 2)", "2x + 2", "has no x² term where the tiles make x²."),
        ("fraction_bars", "Write 1/100 as a decimal", "1.100", "as long as 1 hundredth."),
        ("fraction_bars", "Simplify 8/4", "4", "8/4 is exactly 2 wholes."),
        ("fraction_bars", "3/6 = 1/?", "4", "exactly 1 of them is shaded"),
        ("fraction_bars", "Compare 1/2 and 3/4", ">", "3/4 is 3 pieces."),
        ("fraction_bars", "1/3 ÷ 1/2", "1/6", "Why is the answer less than 1?"),
        ("number_line", "1 × −4", "4", "take 1 step of −4"),
        ("percent_and_ratio", "Share 10 in the ratio 1:1:3", "1, 1 and 3", "the shares are 2, 2 and 6."),
        ("tester", "Solve 1 < x < 4", "x < 4", "the parts are 1, 1 and 4"),
        ("area_grid", "36 × 7", "2142", "Put all of 36 × 7 in the tray again."),
        ("number_line", "|−7|", "−7", "|−7| on a number line | "),
        ("data", "Range of 3, 9, 5", "9", "Finding the range with cards | "),
        ("place_value", "3.4 × 10", "3.40", "3.4 × 10 in columns | "),
        ("area_grid", "Perimeter of a 6 by 4 rectangle", "24", "A field, 6 by 4 | "),
    ],
)
def test_the_words_suit_the_numbers(board: str, problem: str, answer: str, words: str) -> None:
    item = _item(board, problem, answer)
    said = item.prediction
    page = [item.title, said.ask, *(each.say for each in said.options), said.do, said.why, said.because]
    assert words in " | ".join([*page, *(each.ask for each in item.challenges)])


@pytest.mark.parametrize(
    ("board", "problem", "answer"),
    [
        ("number_line", "−2 − (−1)", "−3"),
        ("number_line", "−3 − (−1)", "−4"),
        ("number_line", "2 × −3", "6"),
        ("number_line", "−2 × 3", "6"),
        ("fraction_bars", "3/4 ÷ 3/4", "9/16"),
        ("fraction_bars", "1/4 ÷ 1/2", "2"),
    ],
)
def test_each_challenge_asks_for_something_new(board: str, problem: str, answer: str) -> None:
    item = _item(board, problem, answer)
    [(name, tested)] = item.predict.at.items()
    spent = {f"{name} == {tested}", f"near({name}, {tested})", f"near({name}, 0)"}
    assert len({each.goal for each in item.challenges} - spent) == 3
