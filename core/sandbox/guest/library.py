"""Runs while the interpreter is built. Only what is imported then exists later, so this imports all that it can."""

import importlib
import pkgutil
import sys
import warnings
from contextlib import suppress

# These act when they are imported, need a screen, or serve only to install things.
LEFT_OUT = {
    "antigravity",
    "this",
    "idlelib",
    "tkinter",
    "turtle",
    "turtledemo",
    "ensurepip",
    "venv",
    "pydoc_data",
    "_ios_support",
    "test",
}


def _import_all(name: str) -> None:
    with suppress(Exception):  # WebAssembly has no processes, terminals or C libraries.
        module = importlib.import_module(name)
        for inner in pkgutil.iter_modules(getattr(module, "__path__", ()), f"{name}."):
            if not inner.name.endswith("__main__"):
                _import_all(inner.name)


def import_library() -> None:
    with warnings.catch_warnings(action="ignore"):
        for name in (*sorted(sys.stdlib_module_names - LEFT_OUT), "__future__", "pytest", "_pytest"):
            _import_all(name)
