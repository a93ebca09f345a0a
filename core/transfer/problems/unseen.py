"""Choosing the unseen problem, and proving before it is shown that only the sound idea passes it."""

from collections.abc import Sequence
from random import Random

from core.sandbox.pool import Busy
from core.transfer.problems.grading import judge
from core.transfer.problems.problem import Problem, draw
from core.transfer.problems.programs import defined_names
from core.values import Refused, Value

SEEDS_A_PROBLEM = 4


class Unseen(Value):
    problem: Problem
    repeat: bool
    """The learner has met this problem before, with other values."""
    source: str = "From the problem bank."
    revision: int | None = None


def renamed_to_fit(solution: str, problem: Problem) -> list[str]:
    """An earlier solution, with each thing that it defines standing in for what the new problem asks for."""
    return [solution] * problem.is_script + [
        solution + "\n" + "".join(f"\n{wanted} = {name}" for wanted in problem.entry_points)
        for name in defined_names(solution)[-4:]
    ]


def parrot(problem: Problem) -> str:
    """A program that has only learned the visible answers."""
    if problem.is_script:
        return f"print({problem.examples[0].stdout!r})"
    answers = ", ".join(test.expect or "None" for test in problem.examples)
    heads = "".join(f"def {name}(*given):\n    return answers.pop(0)\n" for name in problem.entry_points)
    return f"answers = [{answers}] * 200\n{heads}"


def flaws(problem: Problem, earlier_solutions: Sequence[str]) -> list[str]:
    """Why a drawn problem would prove nothing. Every line comes from running something."""
    found = []
    if not judge(problem, problem.solution).passed:
        found.append("its own solution fails its tests")
    if judge(problem, problem.starting_code).passed:
        found.append("the starter already passes")
    if not problem.examples or len(problem.examples) == len(problem.tests):
        found.append("it needs both visible and hidden tests")
    elif judge(problem, parrot(problem)).passed:
        found.append("repeating the visible answers passes the hidden tests")
    mistaken = judge(problem, problem.mistake)
    if not problem.mistake or mistaken.loading.fault:
        found.append("it needs a mistaken solution that runs")
    elif mistaken.passed:
        found.append("a solution that holds the misconception passes")
    if any(judge(problem, code).passed for each in earlier_solutions for code in renamed_to_fit(each, problem)):
        found.append("a practice solution passes once it is renamed")
    return found


def choose(bank: Sequence[Problem], seen: Sequence[str], solutions: Sequence[str], seed: int) -> Unseen:
    """A problem that the learner has never met, or failing that the one they met longest ago, with new values."""
    random = Random(seed)
    last_seen = {problem_id: position for position, problem_id in enumerate(seen)}
    for problem in sorted(random.sample(bank, len(bank)), key=lambda each: last_seen.get(each.id, -1)):
        for _ in range(SEEDS_A_PROBLEM):
            try:
                drawn = draw(problem, random.getrandbits(32))
            except Busy:
                raise
            except Refused:
                continue
            if not flaws(drawn, solutions):
                return Unseen(problem=drawn, repeat=problem.id in last_seen)
    raise Refused(
        "No unseen problem could be proved fair against your practice solution. "
        "Solve a practice problem again with only the code that it needs, then come back."
    )
