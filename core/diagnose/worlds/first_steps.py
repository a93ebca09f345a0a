"""What a learner does first in a problem."""

from collections.abc import Iterator

from core.maths.answers import Equation
from core.maths.explaining import Held
from core.maths.mind import Mind
from core.maths.numbers import Number, Unread, number
from core.maths.steps.arithmetic import Order
from core.maths.steps.equations import Move
from core.maths.tasks import Task
from core.maths.trees import Applied, Chain, Operation, Tree, unbracketed, unknowns

RANKS = {"^": 0, "+": 2, "−": 2}


def _ready(tree: Tree, mind: Mind, depth: int = 0) -> Iterator[tuple[tuple[int, int], Operation]]:
    """From the left, the operations that wait for no other, each with how urgent it is."""
    match tree:
        case Chain():
            yield from _ready(mind.take(Order(tree)), mind, depth)
        case Applied():
            yield from _ready(tree.inside, mind, depth + 1)
        case Operation(sign, left, right) if all(isinstance(unbracketed(each), Number) for each in (left, right)):
            yield (-depth, RANKS.get(sign, 1)), tree
        case Operation(_, left, right):
            yield from (*_ready(left, mind, depth), *_ready(right, mind, depth))


def first_step(task: Task, held: Held) -> str:
    """An operation on two numbers, or with letters the next line."""
    mind = Mind(held)
    if not unknowns(*task.trees) and (ready := list(_ready(task.trees[0], mind))):
        return f"I do {min(ready, key=lambda pair: pair[0])[1]} first."
    task.done_by(mind)
    lines = [each for each in mind.lines if not isinstance(each.step, Order) and str(each.step) != str(each.result)]
    if not lines:
        raise Unread("There is no step to take in that.")
    step, result = lines[0].step, lines[0].result
    if isinstance(step, Move) and isinstance(result, Equation) and not step.term.letters:
        front = step.equation.left.coefficient(1)
        if front != result.left.coefficient(1):
            return f"First I divide the other side by {number(front)}."
    return f"First I get it to {result}." if task.verb == "solve" else f"First I do {step}, which gives {result}."
