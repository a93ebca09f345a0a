"""Each command, from starting its process to its end, with one input and with many."""

import subprocess
from collections.abc import Iterator

from benchmarks.measuring import own_data, percentile, timed
from core.settings import settings
from core.transfer.problems.concepts import concepts
from tests.support.serving import CHALKPROOF


def _seconds(arguments: list[str], lines: list[str]) -> str:
    def command() -> None:
        subprocess.run([CHALKPROOF, *arguments], input="\n".join(lines), text=True, capture_output=True, check=True)

    return f"{percentile([timed(command)[1] for _ in range(3)], 0.5) / 1000:.2f} s"


def run() -> Iterator[str]:
    program, roster = settings().data_dir / "program.py", settings().data_dir / "roster.csv"
    program.write_text(concepts()["range"].practice[0].mistake, encoding="utf-8")
    questions = [case["ask"] for case in own_data("questions-held-out")["fraction-division"]] * 4
    sentences = [each[1] for each in own_data("sentences-held-out").values() if len(each) > 1]
    yield f"list concepts: {_seconds(['list', 'concepts'], [])}"
    for count in (1, 100):
        roster.write_text("Name\n" + "Sam Lee\n" * count, encoding="utf-8")
        yield f"grade, {count}: {_seconds(['grade', 'range', *[str(program)] * count], [])}"
        yield f"ask, {count}: {_seconds(['ask', 'fraction-division'], questions[:count])}"
        yield f"roster, {count}: {_seconds(['roster', str(roster)], [])}"
    for count in (1, 10):
        yield f"make, {count}: {_seconds(['make'], sentences[:count])}"
