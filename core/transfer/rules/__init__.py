"""Each misconception's rule: how to spot its pattern, and how to rewrite the code as its holder meant it."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from functools import cache

from core.transfer.diagnosis.case import Case, Lead

Rule = Callable[[Case], Iterable[Lead]]
_rules: dict[str, Rule] = {}


def rule(misconception: str) -> Callable[[Rule], Rule]:
    return lambda spot: _rules.setdefault(misconception, spot)


@cache
def rules() -> dict[str, Rule]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _rules
