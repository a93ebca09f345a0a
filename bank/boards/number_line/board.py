"""Adding and subtracting whole numbers as a walk along a line."""

from core.create.boards.case import Case, Setup, value_of
from core.maths.numbers import Number
from core.maths.trees import Chain, unbracketed


def fit(case: Case) -> Setup | None:
    tree, right, wrong = case.task.trees[0], value_of(case.right), value_of(case.wrong)
    if case.task.verb != "calculate" or not isinstance(tree, Chain) or tree.signs not in (("+",), ("−",)):
        return None
    start, move = map(unbracketed, tree.parts)
    if not (isinstance(start, Number) and isinstance(move, Number)) or right is None or wrong is None:
        return None
    sign, reach = 1 if tree.signs == ("+",) else -1, abs(move.value)
    low, high = min(start.value - reach, wrong) - 1, max(start.value + reach, wrong) + 1
    if {start.form, move.form} != {"whole"} or reach < 2 or high - low > 30:
        return None
    constants = {"START": start.value, "SIGN": sign, "WRONG": wrong, "LOW": low, "HIGH": high, "GOAL": move.value}
    fields = {
        "title": f"{tree} on a number line",
        "picture": "A number line with a jump from the first number, and a dashed marker on the other answer.",
        "height": 150,
        "controls": {"move": {"label": "The second number", "range": [-reach, reach, 1], "start": 0}},
        "predict": case.prediction(
            {"move": move.value},
            "Drag until the second number is {move}.",
            "Which way did the jump go, and why that way?",
            right=f"shown('end') == {right}",
            wrong=f"shown('end') == {wrong}",
            number="shown('end')",
        ),
        "challenges": [
            {"ask": f"Land on {start.value + 1}.", "goal": f"move == {sign}"},
            {"ask": "Land as far left as you can.", "goal": f"move == {-sign * reach}"},
            {"ask": "Land where you started.", "goal": "move == 0"},
        ],
        "probe": {
            "belief": f"move != {move.value} or shown('end') == {wrong}",
            "invariants": [
                {"exact": "shown('end')", "equals": f"{start.value} + {sign} * move"},
                {"exact": "dx('jump') / width('unit')", "equals": f"{sign} * move"},
            ],
        },
    }
    return Setup("scene", constants, fields)
