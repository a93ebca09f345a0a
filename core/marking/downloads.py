"""Whose files are whose, in a folder or a zip as Canvas, Moodle or Gradescope gives it."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from statistics import median_low
from typing import IO

import yaml

from core.values import Refused

MAX_ZIP = 100_000_000
MAX_UNPACKED = 500_000_000
MAX_ENTRIES = 20_000
MAX_FILE = 5_000_000
MAX_OWN_FILES = 200
LITTER = re.compile(r"(?i)(?:^|/)(?:__MACOSX|__pycache__|\.(?!\./|/)[^/]*|venv|Thumbs\.db|desktop\.ini)(?:/|$)|\.pyc$")
# Canvas counts uploads across a whole site, so the number never starts with a zero. The student's own name for the
# file always follows it.
CANVAS = re.compile(
    r"(?P<name>[^\s_]+(?:_(?!(?i:late|question)_)[^\s\d_]+)*)_(?P<late>(?i:late)_)?(?P<id>\d+)_"
    r"(?P<upload>[1-9]\d{2,}(?=_)|(?:text|link)(?=\.html))_?(?P<file>.+)"
)
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
COURSEWORK = re.compile(r"(?i)(?:hw|homework|lab|assignment|project|week|ex|exercise|task|problem|pset|quiz)\d*")
SECTION = re.compile(r"(?i)(?:sec|section|period|class)[ _-]*(?:\d+|[ _-][a-z])$")
OWN_FOLDERS = {"src", "test", "tests", "data", "lib", "utils"}
GRADESCOPE = "submission_metadata.yml"


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    read: Callable[[], bytes]
    """Nothing is read until it is needed, so a large class takes no more memory than a small one."""
    given: str = ""
    """Its path as the command was given it, if it was named by itself."""


@dataclass
class Handin:
    student: str
    ids: dict[str, str] = field(default_factory=dict)
    late: bool = False
    files: dict[str, File] = field(default_factory=dict)
    """By the name that the student gave it."""
    resubmitted: bool = False


def _limited(open_it: Callable[[], IO[bytes]]) -> bytes:
    try:
        with open_it() as stream:
            data = stream.read(MAX_FILE + 1)
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise Refused("The file is damaged, or locked with a password.") from None
    if len(data) > MAX_FILE:
        raise Refused(f"The file is larger than {MAX_FILE // 10**6} MB.")
    return data


def unzipped(name: str, source: Path | IO[bytes], most: int = MAX_ENTRIES) -> list[File]:
    try:
        archive = zipfile.ZipFile(source)
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        raise Refused(f"{name} is not a zip that can be opened. Download it again.") from None
    entries = [each for each in archive.infolist() if not each.is_dir()]
    if len(entries) > MAX_ENTRIES or sum(each.file_size for each in entries) > MAX_UNPACKED:
        raise Refused(f"A zip can hold at most {MAX_ENTRIES:,} files, and {MAX_UNPACKED // 10**6} MB once unpacked.")
    paths = ((each.filename.replace("\\", "/").lstrip("/"), each) for each in entries)
    files = [
        File(PurePosixPath(name, path), partial(_limited, partial(archive.open, each)))
        for path, each in paths
        if not LITTER.search(path)
    ]
    if len(files) > most:
        raise Refused(f"{name} holds more than {most:,} files.")
    return files


def held(name: str, data: bytes) -> File:
    return File(PurePosixPath(name), partial(_limited, partial(io.BytesIO, data)), name)


def uploaded(name: str, data: bytes) -> list[File]:
    if name.lower().endswith(".zip") and not CANVAS.fullmatch(name):
        return unzipped(name, io.BytesIO(data))
    return [held(name, data)]


def file_at(path: Path, given: str = "") -> File:
    return File(PurePosixPath(path.as_posix()), partial(_limited, lambda: path.open("rb")), given)


def on_disk(path: Path) -> list[File]:
    if path.is_dir():
        found = (each for each in path.rglob("*") if not LITTER.search(each.relative_to(path).as_posix()))
        inside = sorted(islice(filter(Path.is_file, found), MAX_ENTRIES + 1))
        if len(inside) > MAX_ENTRIES:
            raise Refused(f"{path} holds more than {MAX_ENTRIES:,} files.")
        return list(map(file_at, inside))
    if not path.is_file():
        raise Refused(f"{path} is not a file or a folder.")
    if path.suffix.lower() != ".zip" or CANVAS.fullmatch(path.name):
        return [file_at(path, str(path))]
    if path.stat().st_size > MAX_ZIP:
        raise Refused(f"A zip can be at most {MAX_ZIP // 10**6} MB.")
    return unzipped(path.as_posix(), path)


def _submitters(metadata: File) -> Iterator[tuple[str, Handin]]:
    """Gradescope writes Ruby's YAML, so it is read as events: no tag or alias is ever built."""
    path: list[str | None] = []
    found: dict[str, dict[str, str]] = {}
    try:
        for event in yaml.parse(metadata.read(), yaml.CBaseLoader):
            if isinstance(event, yaml.CollectionStartEvent):
                path.append("" if isinstance(event, yaml.MappingStartEvent) else None)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                path.pop()
            elif isinstance(event, yaml.ScalarEvent) and path and path[-1] == "":
                path[-1] = event.value or "?"
                continue
            elif isinstance(event, yaml.ScalarEvent) and path[1:2] == [":submitters"] and len(path) == 4:
                found.setdefault(str(path[0]), {}).setdefault(str(path[3]), event.value)
            if path and path[-1]:
                path[-1] = ""
    except yaml.YAMLError:
        raise Refused(f"{GRADESCOPE} is damaged. Export the submissions again.") from None
    for folder, own in found.items():
        yield folder, Handin(own.get(":name", folder), {"SIS User ID": own[":sid"]} if own.get(":sid") else {})


def _from_canvas(files: Sequence[File]) -> dict[File, re.Match[str]]:
    """Names such as `lab_3_2024_ana.py` fit the pattern too. But Canvas puts everyone in one folder, and gives an id to
    one name and a number to one upload."""
    found = {file: named for file in files if (named := CANVAS.fullmatch(file.path.name))}
    names = Counter(key for key, _ in {(named["id"], named["name"]) for named in found.values()})
    uploads = Counter(number for number, _ in {(named["upload"], named[0]) for named in found.values()})
    scattered = len(names) == 1 and len({file.path.parent for file in found}) > 1
    return {
        file: named
        for file, named in found.items()
        if names[named["id"]] == 1 and not (named["upload"].isdigit() and uploads[named["upload"]] > 1)
        if not scattered and not COURSEWORK.fullmatch(named["name"])
    }


def unnumbered(name: str) -> str:
    """Canvas makes `sum-1.py` of a name that it has had before, and a browser makes `sum (1).py`."""
    return re.sub(r"(?:-\d{1,2}| ?\(\d{1,2}\))+(?=\.\D|$)", "", name)


def _take_uploads(handin: Handin, uploads: dict[File, re.Match[str]]) -> None:
    """Oldest first. `sum-1.py` replaces `sum.py`, but by their names alone `part-2.py` does not replace `part-1.py`."""
    for file, named in sorted(uploads.items(), key=lambda pair: int(re.sub(r"\D", "0", pair[1]["upload"]))):
        name = named["file"] if named["upload"].isdigit() else named["upload"] + named["file"]
        for old in list(handin.files):
            shorter, longer = sorted((re.sub(r"(?:\.\D\w*)+$", "", each) for each in (old, name)), key=len)
            if unnumbered(old) == unnumbered(name) and re.fullmatch(rf"{re.escape(shorter)}(?:\D.*)?", longer):
                name, handin.resubmitted = min(old, name, key=len), True
                del handin.files[old]
        handin.files[name], handin.late = file, bool(named["late"])


def _from_a_platform(files: Sequence[File], handins: dict[object, Handin]) -> Iterator[File]:
    """Takes the files that a platform has named, and gives back the rest."""
    listed = {key: each for file in files if file.path.name == GRADESCOPE for key, each in _submitters(file)}
    canvas, uploads = _from_canvas(files), dict[str, list[File]]()
    for file in (each for each in files if each.path.name != GRADESCOPE):
        for at, part in enumerate(file.path.parts):
            rest = "/".join(file.path.parts[at + 1 :])
            if part in listed:
                handins.setdefault(part, listed[part]).files[rest] = file
            elif named := MOODLE.fullmatch(part):
                own = handins.setdefault(("moodle", named["id"]), Handin(named["name"], {"Participant": named["id"]}))
                own.files[rest or named["file"]] = file
            elif not rest and (named := canvas.get(file)):
                handins.setdefault(("canvas", named["id"]), Handin(named["name"], {"ID": named["id"]}))
                uploads.setdefault(named["id"], []).append(file)
            else:
                continue
            break
        else:
            yield file
    for student, handed_in in uploads.items():
        _take_uploads(handins["canvas", student], {file: canvas[file] for file in handed_in})


def _stem(path: PurePosixPath) -> str:
    return re.sub(r"(?i)(?:\.(?:py|txt|ipynb|zip))+$", "", path.name) or path.name


def _by_folder(files: Sequence[File]) -> Iterator[Handin]:
    """Past the folders that all of them are in, each folder is a student, unless it is plainly a set of students."""
    depth = 0
    while len({each.path.parts[depth] for each in files}) == 1 and all(
        len(each.path.parts) > depth + 1 for each in files
    ):
        depth += 1
    folders: dict[str, list[File]] = {}
    for file in files:
        folders.setdefault(file.path.parts[depth] if len(file.path.parts) > depth + 1 else "", []).append(file)
    programs = {
        name: {each.path.name for each in own if each.path.suffix in (".py", ".ipynb")} for name, own in folders.items()
    }
    shared = max(Counter(name for own in programs.values() for name in own).values(), default=0) > 1
    # Where most folders hold a program or two, one that holds a few more is still one student's.
    most = 6 if median_low([len(own) for name, own in programs.items() if name and own] or [0]) <= 2 else 2
    for name, own in folders.items():
        deeper = (each for each in own if len(each.path.parts) > depth + 2 and each.path.name in programs[name])
        programmers = {each.path.parts[depth + 1] for each in deeper} - OWN_FOLDERS
        if name and len(programmers) > (1 if SECTION.match(name) else 2):
            yield from _by_folder(own)
        elif name and (shared or (len(programs[name]) <= most and not SECTION.match(name))):
            yield Handin(
                _stem(PurePosixPath(name)), files={"/".join(each.path.parts[depth + 1 :]): each for each in own}
            )
        else:
            yield from (Handin(_stem(each.path), files={each.path.name: each}) for each in own)


def handins(files: Iterable[File]) -> list[Handin]:
    named: dict[object, Handin] = {}
    rest = list(_from_a_platform(list(files), named))
    loose, inside = [each for each in rest if each.given], [each for each in rest if not each.given]
    stems = Counter(_stem(each.path) for each in loose)
    found = [
        *named.values(),
        *(
            Handin(
                (stems[_stem(each.path)] > 1 and each.path.parent.name) or _stem(each.path),
                files={each.path.name: each},
            )
            for each in loose
        ),
        *(_by_folder(inside) if inside else ()),
    ]
    if not found:
        raise Refused("No files were found there.")
    return found
