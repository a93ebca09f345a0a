"""The program in one student's files."""

import ast
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import PurePosixPath

from core.marking.downloads import MAX_OWN_FILES, File, Handin, unnumbered, unzipped
from core.marking.text_entries import TEXT_ENTRY, typed_in
from core.text import text_of
from core.transfer.problems.beside import imported
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import MAX_CODE, parse, respaced
from core.values import Refused, one_newline, within_limit

PYTHON = re.compile(r"(?i)(?:\.py)+(?:\.txt)?$|\.pyw$|\.ipynb(?:\.(?:txt|json))?$")
# A cell magic whose cell is still Python.
HOLDS_PYTHON = ("%%time", "%%capture", "%%writefile", "%%file", "%%prun")
MAGIC = re.compile(r"(?m)^([ \t]*)(?:(?:\w+ *= *)?(?:%%?[A-Za-z]|!(?!=)).*|[\w.]+\?\??)$")
DEFINED = re.compile(r"(?m)^(?:def|class) (\w+)")
NOTEBOOK = re.compile(r'\s*\{\s*"(?:cells|nbformat|metadata)"')
NOT_A_PROGRAM = {
    "a PDF": r"%PDF-",
    "a web page": r"(?i)\s*<(?:!doctype|html)",
    "a record of a session in Python's shell": r"\s*(?:Python \d\.\d.*\n(?:.*\n){1,3})?>>> ",
}
SAME_PROGRAM = 0.8
MAX_TRIED = 8


@dataclass(frozen=True)
class Program:
    file: File
    code: str
    beside: dict[str, File]
    """Their other files, which it may import or open."""
    note: str


@dataclass(frozen=True, eq=False)
class Source:
    """One file that holds Python."""

    path: str
    """Without its ending."""
    file: File
    code: str
    note: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @cached_property
    def defined(self) -> set[str]:
        """Even if it cannot be parsed."""
        return set(DEFINED.findall(self.code))

    @cached_property
    def definitions(self) -> dict[str, str]:
        body = tree.body if (tree := parse(self.code)) else []
        return {each.name: ast.dump(each) for each in body if isinstance(each, ast.FunctionDef | ast.ClassDef)}

    @cached_property
    def _imported(self) -> set[str]:
        return {part for name in imported(self.code) for part in name.split(".")}

    def imports(self, other: "Source") -> bool:
        return other is not self and unnumbered(other.name) in self._imported


def _cells(text: str) -> list[str]:
    try:
        cells = ["".join(each["source"]) for each in json.loads(text)["cells"] if each["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Refused("The notebook is damaged.") from None
    kept = (cell for cell in cells if not cell.lstrip().startswith("%%") or cell.lstrip().startswith(HOLDS_PYTHON))
    plain = [cell if parse(cell) else respaced(MAGIC.sub(r"\1pass", cell)) for cell in kept]
    working = {name for cell in plain if parse(cell) for name in DEFINED.findall(cell)}
    # A notebook goes on past a cell that is not Python, unless the work itself is in it and nowhere else.
    return [cell for cell in plain if parse(cell) or set(DEFINED.findall(cell)) - working]


def _is_program(text: str) -> bool:
    """A word or two of English can be Python too."""
    nodes = ast.walk(parse(text) or ast.Pass())
    return any(isinstance(node, ast.Call | ast.Lambda | ast.FunctionDef | ast.ClassDef) for node in nodes)


def _entry(page: str) -> str:
    """The box may have lost its indentation, so what Python cannot read is no zero."""
    if not _is_program(code := respaced(typed_in(page))):
        raise Refused(
            "This was typed into the text box, and does not read as Python. Look at it where it was handed in, or ask "
            "for a .py file."
        )
    return code


def _text(name: str, data: bytes) -> str:
    if (text := text_of(data)) is not None and not text.startswith("{\\rtf"):
        return text
    # In any other encoding the code is still ASCII. It can be marked if only its comments are lost.
    text = one_newline(data[: MAX_CODE + 1].decode(errors="replace"))
    if (tree := parse(text)) and "\ufffd" not in ast.dump(tree):
        return text
    raise Refused(f"{name} is not plain text. It may have been saved by a word processor.")


def _source(name: str, file: File) -> Source:
    text = _text(name, file.read())
    if TEXT_ENTRY.search(name):
        return Source("the text entry", file, within_limit(_entry(text), MAX_CODE, "A text entry"), "")
    if kind := next((kind for kind, opening in NOT_A_PROGRAM.items() if re.match(opening, text)), None):
        raise Refused(f"{name} is {kind}, and not a program.")
    written = "\n\n".join(_cells(text)) if ".ipynb" in name.lower() or NOTEBOOK.match(text) else text
    if len(written) > MAX_CODE:
        raise Refused(f"{name} is longer than {MAX_CODE:,} characters.")
    if not (code := respaced(written)).strip():
        raise Refused(f"{name} holds no code.")
    note = "No-break spaces or unseen characters, which Python refuses, were read as plain space." * (code != written)
    return Source(PYTHON.sub("", name), file, code, note)


def _unpacked(handin: Handin) -> Iterator[tuple[str, File]]:
    for name, file in handin.files.items():
        if name.lower().endswith(".zip"):
            inside = unzipped(name, io.BytesIO(file.read()), MAX_OWN_FILES)
            yield from (
                (each.path.relative_to(name).as_posix(), File(file.path, each.read, file.given)) for each in inside
            )
        else:
            yield name, file


def _sources(files: Sequence[tuple[str, File]]) -> list[Source]:
    names = [PurePosixPath(name).name for name, _ in files]
    found, trouble = list[Source](), Refused(f"There is no Python here, only {', '.join(names[:3])}.")
    if names == ["link.html"]:
        raise Refused("A web address was handed in, and no file. Open it where it was handed in.")
    python = [each for each in files if PYTHON.search(each[0])]
    plain = [(name, file) for name, file in files if PurePosixPath(name).suffix.lower() in (".txt", "") or file.given]
    for group in (python, [each for each in files if TEXT_ENTRY.search(each[0]) or (not python and each in plain)]):
        for name, file in () if found else group:
            try:
                source = _source(name, file)
                if PYTHON.search(name) or _is_program(source.code) or re.search(r"(?m)^def ", source.code):
                    found.append(source)
            except Refused as refusal:
                trouble = refusal
    if not found:
        raise trouble
    return found


def _replaces(later: Source, earlier: Source, wanted: set[str]) -> bool:
    """`sum-2.py` may be `sum-1.py` handed in again, or the next part. Only what they hold can tell."""
    if later.path == earlier.path or unnumbered(later.path) != unnumbered(earlier.path):
        return False
    if asked := earlier.defined & wanted - {"main"}:
        return asked <= later.defined
    return SequenceMatcher(None, earlier.code.split(), later.code.split()).ratio() > SAME_PROGRAM


def _other_parts(chosen: Source, others: Sequence[Source], wanted: set[str]) -> Iterator[Source]:
    """Files that hold the rest of what is asked for, and can follow the chosen one without changing what it does."""
    have = chosen.definitions
    has = chosen.defined | set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^(?:from .*|\w+ *=)", chosen.code))))
    for other in reversed(others) if parse(chosen.code) else ():
        adds = other.definitions.keys() & wanted - has - {"main"}
        agrees = all(have.get(name, text) == text for name, text in other.definitions.items() if name != "main")
        if adds and agrees and "test" not in other.name.lower() and not chosen.imports(other):
            have, has = have | other.definitions, has | other.defined
            yield other


def _beside(chosen: Source, sources: Sequence[Source], files: Sequence[tuple[str, File]]) -> dict[str, File]:
    """By the path from the program to each, and also by its bare name and by the name that it had before a number."""
    own = {name: file for name, file in files if not PYTHON.search(name)}
    own |= {f"{each.path}.py": File(each.file.path, each.code.encode) for each in sources if each is not chosen}
    home = chosen.path.removesuffix(chosen.name)
    bare = {PurePosixPath(name).name: file for name, file in own.items()}
    found = bare | {name.removeprefix(home): file for name, file in own.items() if name.startswith(home)}
    return {unnumbered(name): file for name, file in found.items()} | found


def program_in(handin: Handin, problem: Problem, score: Callable[[Program], float] | None = None) -> Program:
    """Of several, the one that defines most of what is asked for; then the one with the right name; then the last.

    Nothing but a run can tell scripts apart, so of those it is the one with the best `score`.
    """
    files = list(_unpacked(handin))[:MAX_OWN_FILES]
    every = _sources(files)
    wanted = set(problem.suite.names if problem.suite else problem.entry_points)
    module = problem.suite and problem.suite.module
    sources = [
        each for at, each in enumerate(every, 1) if not any(_replaces(later, each, wanted) for later in every[at:])
    ]
    resubmitted = handin.resubmitted or len(sources) < len(every)

    def fit(source: Source) -> tuple[int, bool, bool, bool]:
        named = unnumbered(source.name) == module and [unnumbered(each.name) for each in sources].count(module) == 1
        return (
            len(wanted) if named else len(source.defined & wanted - {"main"}),
            named,
            "test" not in source.name.lower(),
            not any(other.imports(source) for other in sources),
        )

    def program(chosen: Source) -> Program:
        others = [each for each in sources if each is not chosen]
        parts = [chosen, *(_other_parts(chosen, others, wanted) if others else ())]
        marked = " and ".join(each.name for each in parts) + (" were marked as one" if parts[1:] else " was marked")
        notes = [f"Of {len(sources)} programs, {marked}." * bool(others), "The latest upload was marked." * resubmitted]
        note = " ".join(filter(None, dict.fromkeys([*notes, *(each.note for each in parts)])))
        code = "\n\n".join(each.code for each in parts)
        return Program(chosen.file, code, _beside(chosen, sources, files), note)

    fits = list(map(fit, sources))
    best = [each for each, own in zip(sources, fits, strict=True) if own == max(fits)][::-1]
    if score and len(best) > 1 and not max(fits)[0]:
        return max(map(program, best[:MAX_TRIED]), key=score)
    return program(best[0])
