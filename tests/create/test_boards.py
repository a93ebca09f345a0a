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
        ("fraction_bars", "2/3 = ?/12", "11", "□ = 8"),
        (
            "percent_and_ratio",
            "If 3 pens cost $6, how much do 5 pens cost?",
            "8",
            "stay in proportion. If 3 goes with 6",
        ),
    ],
)
def test_the_words_suit_the_numbers(board: str, problem: str, answer: str, words: str) -> None:
    item = _item(board, problem, answer)
    said = item.prediction
    page = [item.title, said.ask, *(each.say for each in said.options), said.do, said.why, said.because]
    assert words in " | ".join([*page, *(each.ask for each in item.challenges)])
