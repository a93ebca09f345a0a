"""The files that one student's program runs among: the assignment's, their own, and more from her folder."""

import re
from collections import ChainMap
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from itertools import islice
from pathlib import Path, PurePosixPath

from core.marking.downloads import LITTER, MAX_ENTRIES, File, file_at
from core.text import text_of
from core.transfer.problems.beside import Beside, listed, needed
from core.transfer.problems.grading import judge
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import MAX_CODE, respaced

ANSWERS = re.compile(r"(?i)solution|soln|expected|answer.?key")
TESTS = re.compile(r"(?m)^ *def test_|^tests:|^solution:|\"solution\" *:")
LIKE_CODE = re.compile(r"(?m)^(?:def|class|from|import) |\bprint\(|= *lambda\b")


class Folder(Mapping[str, str]):
    """Files by their paths, read when they are asked for. Python is decoded, and data keeps its bytes."""

    def __init__(self, files: Mapping[str, File]) -> None:
        self.files = files

    def __getitem__(self, name: str) -> str:
        data = self.files[name].read()
        return respaced(text_of(data) or "") if name.endswith(".py") else data.decode(errors="surrogateescape")

    def __contains__(self, name: object) -> bool:
        return name in self.files

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)


def _near(folder: Path, apart: Collection[Path]) -> Iterator[Path]:
    """The nearest first, since her tests may sit above a thousand other things."""
    level = [folder]
    for _ in range(3):
        inside = (each for parent in level for each in parent.glob("*") if not LITTER.search(each.name))
        found = sorted(islice(inside, MAX_ENTRIES))
        yield from filter(Path.is_file, found)
        level = [each for each in found if each not in apart and each.is_dir() and not each.is_symlink()]


def folder_of(tests: Path, work: Collection[Path] = ()) -> Folder:
    """What is beside her tests, other than the folders of work that is being marked."""
    home = tests.absolute().parent
    near = (each for each in _near(home, {each.absolute() for each in work}) if each != tests.absolute())
    return Folder({each.relative_to(home).as_posix(): file_at(each) for each in near})


class Supplies:
    """For one assignment."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.beside = problem, problem.beside or Beside({}, problem.solution)
        self.searched = listed(self.beside.files)
        self.apart = {"conftest.py", f"{problem.suite.module}.py" if problem.suite else ""}
        self.gives_it_away: Callable[[str], bool] = cache(self._gives_it_away)

    def _gives_it_away(self, text: str) -> bool:
        """It holds tests, or does the assignment."""
        if TESTS.search(text):
            return True
        if len(text) > MAX_CODE or not LIKE_CODE.search(text):
            return False
        found, _ = needed(text, "", self.beside.files, self.searched, self.apart)
        files = {path: self.beside.files[name] for path, name in found.items()} | self.problem.files
        return judge(self.problem.model_copy(update={"files": files}), text).passed

    def _counting(self, own: Mapping[str, File]) -> Folder:
        """Her data comes before theirs, since her tests expect it. And a file that she names without supplying it is
        one that the program must make, or must find missing."""
        hers = {PurePosixPath(name).name.lower() for name in (*self.searched, *self.problem.files)} if own else set()
        return Folder(
            {
                name: file
                for name, file in own.items()
                for last in [PurePosixPath(name).name]
                if name.endswith(".py") or not (last.lower() in hers or last in self.beside.named_by_her)
            }
        )

    def for_program(self, code: str, own: Mapping[str, File]) -> tuple[dict[str, str], str]:
        """The files, and a note of any that it asks for and does not get."""
        theirs, fixed, withheld = self._counting(own), self.problem.files, set[str]()
        every = ChainMap(theirs, fixed, self.beside.files)  # type: ignore[arg-type]
        searched = [*listed(theirs), *listed(fixed), *self.searched]
        while True:
            found, too_large = needed(code, "", every, searched, self.apart | withheld)
            further = (name for name in found.values() if name not in theirs and name not in fixed)
            if not (more := {each for each in further if ANSWERS.search(each) or self.gives_it_away(every[each])}):
                break
            withheld |= more
        asked = (name for name in sorted(withheld) if name.endswith(".py") or PurePosixPath(name).name in code)
        notes = [f"It asks for {name}, which was withheld because it may hold the answers." for name in asked]
        notes += [f"It asks for {name}, which is too large to be given." for name in too_large]
        files = {path: every[name] for path, name in found.items()}
        # A problem lists its files, where those beside a test file may serve only her own solution.
        return fixed | files if self.problem.suite else files | fixed, " ".join(notes[:3])
