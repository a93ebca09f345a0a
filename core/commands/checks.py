"""`chalkproof check`: finds what kind of content a path holds, and proves it."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from core.catalog.content import BANK, SCENARIOS, read_yaml
from core.values import Refused, Value


class Report(Value):
    id: str
    ok: bool
    problems: tuple[str, ...]


def _concept(folder: Path) -> Iterable[str]:
    from core.transfer.problem_checks import check_concept
    from core.transfer.problems.concepts import load_concept

    return check_concept(load_concept(folder))


def _beliefs(folder: Path) -> Iterable[str]:
    from core.maths.checking import check_topic
    from core.transfer.belief_checks import check_beliefs

    return check_topic(folder) if (folder / "topic.yaml").exists() else check_beliefs(folder)


def _problem(path: Path) -> Iterable[str]:
    from core.transfer.problem_checks import check_problem
    from core.transfer.problems.problem import Problem

    return check_problem(read_yaml(path, Problem))


def _manipulative(folder: Path) -> Iterable[str]:
    from core.create.gates.inspection import inspect
    from core.create.library import load_manipulative
    from core.create.matching.cues import load_cues
    from core.create.quiz import check_quiz, load_quiz

    load_cues(folder)
    gates = inspect(item := load_manipulative(folder)).gates
    return [f"{gate.name}: {gate.detail}" for gate in gates if not gate.ok] or check_quiz(item, load_quiz(folder))


def _scenario(folder: Path) -> Iterable[str]:
    from core.diagnose.checking import check_scenario
    from core.diagnose.scenario import load_scenario

    return check_scenario(load_scenario(folder))


def _board(folder: Path) -> Iterable[str]:
    from core.create.boards.fitting import load_board
    from core.create.gates.inspection import inspect

    items = load_board(folder).examples()
    return [f"{item.id}: {gate.detail}" for item in items for gate in inspect(item).gates if not gate.ok]


CHECKS: dict[str, Callable[[Path], Iterable[str]]] = {
    "scenario.yaml": _scenario,
    "manipulative.yaml": _manipulative,
    "board.yaml": _board,
    "concept.yaml": _concept,
    "beliefs.yaml": _beliefs,
}


def items(paths: Iterable[Path] = ()) -> Iterator[Path]:
    """The file that marks each item at or under these paths; all shipped content if there are none."""
    for path in paths or (SCENARIOS, BANK):
        if not path.exists():
            raise Refused(f"{path} does not exist.")
        found = [path] if path.is_file() else [each for marker in CHECKS for each in sorted(path.rglob(marker))]
        if not found:
            raise Refused(f"{path} holds none of {', '.join(CHECKS)}.")
        yield from found


def check(path: Path) -> Report:
    folder = path.resolve().parent
    try:
        problems = tuple(CHECKS[path.name](folder) if path.name in CHECKS else _problem(path))
    except Refused as refusal:
        problems = (str(refusal),)
    return Report(id=folder.name if path.name in CHECKS else path.stem, ok=not problems, problems=problems)
