"""Builds the WebAssembly interpreter once, and keeps it by the hash of what went into it."""

import platform
import subprocess
import sys
import tempfile
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from core.settings import settings

GUEST = Path(__file__).parent / "guest"
WORKER = Path(__file__).parent / "worker.py"


@cache
def _path() -> Path:
    sources = [(GUEST / name).read_text(encoding="utf-8") for name in ("harness.py", "runner.wit")]
    recipe = (sources, version("componentize-py"), version("wasmtime"), platform.machine())
    return settings().cache_dir / f"python-{sha256(repr(recipe).encode()).hexdigest()[:16]}.cwasm"


def is_built() -> bool:
    return _path().exists()


def interpreter() -> Path:
    path = _path()
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")), tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        if not path.exists():
            wasm, compiled = Path(scratch, "python.wasm"), Path(scratch, "python.cwasm")
            componentize = ["-c", "import componentize_py as c; c.script()", "-d", GUEST / "runner.wit", "-w", "runner"]
            for step in (
                [*componentize, "componentize", "harness", "-p", GUEST, "-o", wasm],
                [WORKER, "compile", wasm, compiled],
            ):
                subprocess.run([sys.executable, *map(str, step)], check=True, stdout=subprocess.DEVNULL, cwd=scratch)
            compiled.replace(path)
    return path
