"""The data files and modules beside a program, and which of them it needs.

A file is held as text that encodes back to its very bytes, with `surrogateescape`.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import PurePath, PurePosixPath

from core.transfer.problems.programs import QUOTED, parse
from core.values import Refused

MAX_BESIDE = 2_000_000
MAX_FILES = 200
PLAIN_PATH = r"(?:\w[\w .()-]{0,80}/){0,3}\w[\w .()-]{0,80}"
LOADERS = dict.fromkeys(("import_module", "run_module", "run_path", "__import__", "importorskip", "open"), 0)
LOADERS |= {"spec_from_file_location": 1}
"""Which argument names the module."""


@dataclass(frozen=True, eq=False)
class Beside:
    """Her folder. It may hold the answers, or other people's work, so a file is laid out only if something names it."""

    files: Mapping[str, str]
    named_by_her: str
    """The text of her tests and her solution."""


def imported(code: str) -> Iterator[str]:
    tree = parse(code)
    if not tree:
        yield from re.findall(r"(?m)^\s*(?:from|import) (\w+)", code)
    texts = dict(re.findall(r"""(?m)^(\w+) *= *["']([\w./]+)["']""", code))
    for node in ast.walk(tree or ast.Pass()):
        match node:
            case ast.Import(names=names):
                yield from (each.name for each in names)
            case ast.ImportFrom(module="src", names=names):
                yield from (f"src.{each.name}" for each in names)
            case ast.ImportFrom(module=str(module)):
                yield module
            case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name), args=given) if name in LOADERS:
                at = LOADERS[name]
                parts = (part for each in given[at : at + 1] for part in ast.walk(each))
                said = [getattr(part, "value", None) or texts.get(getattr(part, "id", "")) for part in parts]
                for path in [each for each in said if isinstance(each, str)][-1:]:
                    if name != "open" or (path.endswith(".py") and len(given) == 1):
                        yield PurePath(path).name.removesuffix(".py")


def is_named(path: str, text: str) -> bool:
    """Whether a text names a file: outright, as one of a numbered series, by a pattern, or by its folder."""
    file = PurePosixPath(path)
    series = re.escape(file.stem.rstrip("0123456789") or file.stem)
    forms = [rf"(?<![^\W_])(?i:{re.escape(file.stem)})(?![^\W_])", rf"""["'/]{series}[{{*%"']"""]
    forms += [rf"""["'/]{re.escape(folder.name)}["'/]""" for folder in file.parents[:-1]]
    patterns = re.findall(r"""["']([\w/*-]*\*[\w-]*\.\w+)["']""", text)
    return any(re.search(form, text) for form in forms) or any(fnmatchcase(path, each) for each in patterns)


def _data(text: str, data: Collection[str]) -> Iterator[tuple[str, str]]:
    """Where a file is looked for, and which it is. An upload loses its folder, and Windows ignores capitals."""
    by_name = {name.rpartition("/")[2].lower(): name for name in sorted(data, key=len, reverse=True)}
    paths = dict.fromkeys(re.findall(rf"""(?<=["'])(?:\./)?({PLAIN_PATH})(?=["'])""", text))
    yield from ((path, path) for path in paths if path in data)
    # Where the true path is given too, another is more likely a test of a file that is missing.
    others = [
        (path, name) for path in paths if (name := by_name.get(path.rpartition("/")[2].lower())) and name not in paths
    ]
    yield from sorted([*others, *((name, name) for _, name in others)], key=lambda pair: -pair[0].count("/"))
    yield from ((name, name) for name in data if "." in name and name in text)
    quoted = "\n".join(each[0] for each in QUOTED.finditer(text) if each[0][0] != "#")
    # The first test spares a large folder most of the second.
    words = quoted.lower()
    maybe = (name for name in data if "*" in words or re.split(r"[\d./]", name)[0].lower() in words)
    yield from ((name, name) for name in maybe if is_named(name, quoted))


def listed(files: Iterable[str]) -> list[str]:
    """The files that must be searched for. A module outside any package is simply looked up."""
    return [name for name in files if "/" in name or not name.endswith(".py")]


def needed(
    code: str, text: str, files: Mapping[str, str], searched: Collection[str], without: Collection[str]
) -> tuple[dict[str, str], list[str]]:
    """For each path that `code` imports, or that it or `text` names, the file that belongs there.

    The list is those that are named outright and do not fit.
    """
    found, too_large, todo, texts = dict[str, str](), list[str](), [code], [code, text]
    sizes: list[int] = []

    def take(path: str, name: str) -> bool:
        if path in found or name in without or name not in files or len(found) == MAX_FILES:
            return False
        with suppress(Refused):
            if (size := len(files[name])) + sum(sizes) <= MAX_BESIDE:
                found[path] = name
                sizes.append(size)
                return True
        too_large.extend([name] * any(name.rpartition("/")[2] in each for each in texts))
        return False

    while todo and files:
        for root in sorted({name.partition(".")[0] for name in imported(todo.pop())}):
            package = [name for name in searched if name.startswith(f"{root}/") and name.endswith(".py")]
            added = [files[name] for name in (f"{root}.py", *package) if take(name, name)]
            todo, texts = todo + added, texts + added
    if data := dict.fromkeys(name for name in searched if not name.endswith(".py") and name not in without):
        for path, name in dict.fromkeys(_data("\n".join(texts), data)):
            take(path, name)
    return found, [name for name in dict.fromkeys(too_large) if name not in found.values()]


def laid_out(beside: Beside, solution: str, without: Collection[str] = ()) -> dict[str, str]:
    """What her solution imports, and the data files that it or her tests name."""
    found, too_large = needed(solution, beside.named_by_her, beside.files, listed(beside.files), without)
    if too_large:
        raise Refused(
            f"{too_large[0]} is too large. The files that the tests use can be at most {MAX_BESIDE // 10**6} MB "
            "together."
        )
    return {path: beside.files[name] for path, name in found.items()}
