"""A class through a teacher's own test file: the whole `grade` command, beside the native runner on the same cores."""

import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.measuring import timed
from core.settings import settings
from tests.support.outside import rows
from tests.support.serving import CHALKPROOF

CLASS = 400


def _test_file(runner: str, tests: list[dict[str, str]]) -> str:
    if runner == "pytest":
        cases = (f"def test_{i}():\n    assert {each['call']} == {each['expect']}\n" for i, each in enumerate(tests))
        return "from work import *\n" + "".join(cases)
    cases = (
        f"    def test_{i}(self):\n        self.assertEqual({each['call']}, {each['expect']})\n"
        for i, each in enumerate(tests)
    )
    return "import unittest\nfrom work import *\nclass T(unittest.TestCase):\n" + "".join(cases)


def _ours(tests: Path, work: Path, *options: str) -> int:
    """The command's own peak memory."""
    process, peak = psutil.Popen([CHALKPROOF, "grade", tests, work, *options], stdout=subprocess.DEVNULL), 0
    while True:
        try:
            peak = max(peak, process.memory_info().rss)
            assert process.wait(0.02) == 0
            return peak
        except psutil.TimeoutExpired:
            continue


def _natively(runner: str, work: Path, tests: Path) -> None:
    command = [
        sys.executable,
        "-B",
        "-m",
        runner,
        *(["-pno:cacheprovider", str(tests)] if runner == "pytest" else [tests.stem]),
    ]
    plain = {"PYTHONPATH": str(tests.parent), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

    def one(folder: Path) -> None:
        subprocess.run(["timeout", "1", *command], cwd=folder, env=os.environ | plain, capture_output=True, check=False)

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(one, sorted(work.iterdir())))


def _class(name: str, programs: list[str], size: int) -> Path:
    work = settings().data_dir / f"{name}-{size}"
    for number, code in enumerate(islice(cycle(programs), size)):
        (work / str(number)).mkdir(parents=True)
        (work / str(number) / "work.py").write_text(f"{code}\n# {number}", encoding="utf-8")
    return work


def run() -> Iterator[str]:
    row = rows("submissions/refactory.jsonl")[0]
    mixed = row["programs"][:: len(row["programs"]) // CLASS][:CLASS]
    classes = {
        "all passing": [each["code"] for each in row["programs"] if each["passes"]],
        f"{sum(not each['passes'] for each in mixed)} failing": [each["code"] for each in mixed],
    }
    folders = {name: _class(name, programs, CLASS) for name, programs in classes.items()}
    (tests := settings().data_dir / "tests" / "test_work.py").parent.mkdir()
    for runner in ("pytest", "unittest"):
        tests.write_text(_test_file(runner, row["problem"]["tests"]), encoding="utf-8")
        for name, work in folders.items():
            (peak, ours), (_, native) = timed(_ours, tests, work), timed(_natively, runner, work, tests)
            took = f"{ours / 1000:.1f} s in {peak / 2**20:.0f} MB, natively {native / 1000:.1f} s"
            yield f"{runner}, {CLASS} with {name}: {took}; {native / ours:.1f} times as fast"
        _, ours = timed(_ours, tests, work, "--no-diagnosis")
        yield f"  the same with --no-diagnosis: {native / ours:.1f} times as fast"
    peak, ours = timed(_ours, tests, _class("large", classes["all passing"], 10 * CLASS))
    yield f"unittest, {10 * CLASS:,} all passing: {ours / 1000:.1f} s in {peak / 2**20:.0f} MB"
