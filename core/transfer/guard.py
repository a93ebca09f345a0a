"""The one guard that every hint passes. It knows the problem's solution and the learner's code."""

from core.transfer.problems import Problem


def objection(hint: str, problem: Problem, code: str) -> str | None:
    """Why this hint may not be shown to this learner, or None."""
    return None if "?" in hint else "it is not a question"
