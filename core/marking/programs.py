"""The program in one student's files."""

import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from core.marking.downloads import MAX_OWN_FILES, File, Handin, unzipped
from core.text import text_of
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import MAX_CODE, parse
from core.values import Refused

PYTHON = re.compile(r"(?i)(?:\.py)+(?:\.txt)?$|\.pyw$|\.ipynb(?:\.(?:txt|json))?$")
# A cell magic whose cell is still Python.
HOLDS_PYTHON = ("%%time", "%%capture", "%%writefile", "%%file", "%%prun")
MAGIC = re.compile(r"(?m)^([ \t]*)(?:(?:\w+ *= *)?(?:%%?[A-Za-z]|!(?!=)).*|[\w.]+\?\??)$")
DEFINED = re.compile(r"(?m)^(?:def|class) (\w+)")


@dataclass(frozen=True)
class Program:
    file: File
    code: str
    beside: dict[str, str]
    """Their other modules, which it may import."""
    note: str


def _cells(text: str) -> list[str]:
    try:
        cells = ["".join(each["source"]) for each in json.loads(text)["cells"] if each["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Refused("The notebook is damaged.") from None
    kept = (cell for cell in cells if not cell.lstrip().startswith("%%") or cell.lstrip().startswith(HOLDS_PYTHON))
    plain = [cell if parse(cell) else MAGIC.sub(r"\1pass", cell) for cell in kept]
    working = {name for cell in plain if parse(cell) for name in DEFINED.findall(cell)}
    # A notebook goes on past a cell that is not Python, unless the work itself is in it and nowhere else.
    return [cell for cell in plain if parse(cell) or set(DEFINED.findall(cell)) - working]


def _code(name: str, file: File) -> str:
    if (text := text_of(file.read())) is None or text.startswith("{\\rtf"):
        raise Refused(f"{name} is not plain text. It may have been saved by a word processor.")
    code = "\n\n".join(_cells(text)) if ".ipynb" in name.lower() else text
    if not code.strip():
        raise Refused(f"{name} holds no code.")
    if len(code) > MAX_CODE:
        raise Refused(f"{name} is longer than {MAX_CODE:,} characters.")
    return code


def _unpacked(handin: Handin) -> Iterator[tuple[str, File]]:
    for name, file in handin.files.items():
        if name.lower().endswith(".zip"):
            inside = unzipped(name, io.BytesIO(file.read()), MAX_OWN_FILES)
            yield from ((each.path.name, File(file.path, each.read, file.given)) for each in inside)
        else:
            yield PurePosixPath(name).name, file


def program_in(handin: Handin, problem: Problem) -> Program:
    """Of several, the one that defines most of what is asked for; then the one with the right name; then the last."""
    files = list(_unpacked(handin))[:MAX_OWN_FILES]
    plain = [(name, file) for name, file in files if name.lower().endswith(".txt") or file.given]
    codes, trouble = [], Refused(f"There is no Python here, only {', '.join(name for name, _ in files[:3])}.")
    for name, file in [(name, file) for name, file in files if PYTHON.search(name)] or plain:
        try:
            code = _code(name, file)
            if PYTHON.search(name) or parse(code) or re.search(r"(?m)^def ", code):
                codes.append((PYTHON.sub("", name), file, code))
        except Refused as refusal:
            trouble = refusal
    if not codes:
        raise trouble
    wanted, module = (
        set(problem.suite.names if problem.suite else problem.entry_points),
        problem.suite and problem.suite.module,
    )

    def fit(at: int) -> tuple[int, bool, bool, bool, int]:
        name, _, code = codes[at]
        defined = set(DEFINED.findall(code))
        imported = any(re.search(rf"(?m)^\s*(?:import|from) {re.escape(name)}\b", other) for _, _, other in codes)
        return (
            len(wanted) if name == module else len(defined & wanted),
            name == module,
            "test" not in name.lower(),
            not imported,
            at,
        )

    name, file, code = codes.pop(max(range(len(codes)), key=fit))
    beside = {f"{other}.py": text for other, _, text in codes if other.isidentifier()}
    notes = [f"Of {len(codes) + 1} programs, {name} was marked."] * bool(codes) + [
        "The latest upload was marked."
    ] * handin.resubmitted
    return Program(file, code, beside, " ".join(notes))
