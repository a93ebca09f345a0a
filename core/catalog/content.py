"""Content is data in folders. This finds it and reads it into values."""

import importlib.util
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from core.settings import ROOT
from core.values import Refused, first_fault, one_newline, within_limit

BANK = ROOT / "bank"
SCENARIOS = ROOT / "scenarios"
MAX_FILE = 2_000_000
MAX_YAML = 200_000
MAX_DEPTH = 20
# YAML reads `010` as 8, `12:30` as 750 and `no` as False. Under these keys, such values are the text that was typed.
AS_TYPED = dict.fromkeys(("stdin", "stdout", "files", "title", "prompt", "call"), re.compile(r"(?!null$).+"))
AS_TYPED["pick"] = re.compile(r"(?i)yes|no|on|off|0\d+|\d+(?::\d+)+|\d+-\d+-\d+")

T = TypeVar("T")


def folders(parent: Path, marker: str) -> dict[str, Path]:
    """Each folder under `parent` that holds the file `marker`, by its name."""
    return {path.parent.name: path.parent for path in sorted(parent.glob(f"*/{marker}"))}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE + 1)
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_FILE:
        raise Refused(f"{path} is larger than {MAX_FILE // 10**6} MB.")
    return data


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refused(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from None


def _keep_as_typed(node: yaml.Node, which: re.Pattern[str]) -> None:
    if isinstance(node, yaml.CollectionNode):
        for inner in node.value:
            for part in inner if isinstance(node, yaml.MappingNode) else [inner]:
                _keep_as_typed(part, which)
    elif which.fullmatch(node.value):
        node.tag = yaml.resolver.BaseResolver.DEFAULT_SCALAR_TAG


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        for key, value in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in AS_TYPED:
                _keep_as_typed(value, AS_TYPED[key.value])
        # PyYAML keeps the last of a repeated key, and drops the others without a word.
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if (name := self.construct_object(key)) in seen:
                raise yaml.YAMLError(f"{name} is given twice; the second is on line {key.start_mark.line + 1}")
            seen.add(name)
        return mapping


def _load(text: str) -> Any:
    # Aliases can make a small file enormous and deep nesting overflows the C loader, so look before loading.
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > MAX_DEPTH:
            raise yaml.YAMLError(f"aliases, and nesting deeper than {MAX_DEPTH}, are not allowed")
    return yaml.load(text, _Loader)


def parse_yaml(text: str, shape: type[T], name: str, **known: Any) -> T:
    """`known` adds the fields that come from outside the file, such as its folder's name."""
    try:
        data = _load(within_limit(one_newline(text), MAX_YAML, name))
        return TypeAdapter(shape).validate_python({**known, **data} if isinstance(data, dict) else data)
    except ValidationError as error:
        raise Refused(f"{name}: {first_fault(error)}") from None
    except (yaml.YAMLError, ValueError) as error:
        cause = re.sub(r'\s*in "<unicode string>",|\s+', " ", str(error))
        raise Refused(f"{name} is not valid YAML: {cause}") from None


def read_yaml(path: Path, shape: type[T], **known: Any) -> T:
    return parse_yaml(read_text(path), shape, f"{path.parent.name}/{path.name}".lstrip("/"), **known)


def load_code(path: Path) -> ModuleType:
    """Content's own Python, which is trusted. It is loaded as a package, so that it can import the files beside it."""
    name, folder = f"content:{path.parent.parent.name}:{path.parent.name}", [str(path.parent)]
    spec = importlib.util.spec_from_file_location(name, path, submodule_search_locations=folder)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise Refused(f"{path} does not run: {type(error).__name__}: {error}") from error
    return module
