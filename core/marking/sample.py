"""Made-up classes to try Mark on. Their work is really run and diagnosed."""

from core.catalog.content import BANK, read_yaml
from core.marking.answer_sheets import Answers, read_answers
from core.marking.downloads import Handin, handins, uploaded
from core.sheets import from_file
from core.transfer.problem_checks import proved
from core.transfer.problems.problem import Problem
from core.values import Value


class Sample(Value):
    problem: Problem
    students: dict[str, dict[str, str]]
    """For each file's name, the replacements that turn the solution into that student's work."""


def python_sample() -> tuple[Problem, list[Handin]]:
    sample, files = read_yaml(BANK / "samples" / "python.yaml", Sample), []
    for name, changes in sample.students.items():
        code = sample.problem.solution
        for old, new in changes.items():
            code = code.replace(old, new)
        files += uploaded(name, code.encode())
    return proved(sample.problem), handins(files)


def maths_sample() -> Answers:
    return read_answers(from_file((BANK / "samples" / "maths.csv").read_bytes()))
