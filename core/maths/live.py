"""With a key, a model may say what sum a word problem asks for. The teacher sees it, and rules still decide."""

from pydantic import BaseModel, Field

from core.llm.gateway import Model, Rejected, Use
from core.maths.numbers import Unread
from core.maths.tasks import read_task

READ = Use(name="word problem", strong=False, seconds=10, tokens=600)
INSTRUCTIONS = (
    "Write the one calculation or equation that this school word problem asks for, with the problem's own numbers and "
    "in its order. Do not work it out. Examples: 3/4 + 1/8; 15% of 80; Solve 2x + 3 = 11; Share 20 in the ratio 2:3."
)


class Proposed(BaseModel):
    problem: str = Field(max_length=120)


def sum_behind(model: Model, words: str) -> str:
    problem = model.ask(READ, INSTRUCTIONS, {"word_problem": words[:600]}, Proposed).problem
    try:
        read_task(problem)
    except Unread:
        raise Rejected("what it wrote is not a problem that can be worked out") from None
    return problem
