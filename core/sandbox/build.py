"""Builds the WebAssembly interpreter, keeps it by the hash of what went into it, and rebuilds a damaged one."""

import shutil
import subprocess
import sys
import tempfile
import zlib
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from core.sandbox import worker
from core.settings import ROOT, settings
from core.values import Refused

BUNDLED = {
    "pytest": ("pytest", "_pytest", "py"),
    **{name: (name,) for name in ("pluggy", "iniconfig", "packaging", "pygments")},
}
GUEST = Path(__file__).parent / "guest"


@cache
def _name() -> str:
    sources = [path.read_bytes() for path in sorted(GUEST.glob("*.*"))]
    recipe = (sources, [version(name) for name in ("componentize-py", *BUNDLED)], worker.fingerprint())
    return f"python-{sha256(repr(recipe).encode()).hexdigest()[:16]}.cwasm"


def _checksum(path: Path) -> str:
    total = 0
    with path.open("rb") as file:
        while block := file.read(2**20):
            total = zlib.crc32(block, total)
    return f"{total:08x}"


@lru_cache(maxsize=1)
def _is_whole(path: Path, size: int, modified: int) -> bool:
    """It is machine code, which wasmtime loads on trust. It is read again only once its size or time has changed."""
    return path.with_suffix(".crc").read_bytes() == _checksum(path).encode()


def is_built() -> bool:
    path = settings().cache_dir / _name()
    try:
        status = path.stat()
        return _is_whole(path, status.st_size, status.st_mtime_ns)
    except OSError:
        return False


def _compile(scratch: Path) -> Path:
    wasm, compiled, sources = scratch / "python.wasm", scratch / "python.cwasm", scratch / "sources"
    # Only the guest's own package goes in, under the name that it has here.
    shutil.copytree(GUEST, sources / GUEST.relative_to(ROOT), ignore=shutil.ignore_patterns("__pycache__"))
    for name in (module for modules in BUNDLED.values() for module in modules):
        spec = find_spec(name)
        assert spec and spec.origin
        origin = Path(spec.origin)
        shutil.copytree(origin.parent, sources / name) if spec.submodule_search_locations else shutil.copy(
            origin, sources
        )
    (sources / "entry.py").write_text("from core.sandbox.guest.harness import WitWorld, set_up\nset_up()")
    componentize = ["-c", "import componentize_py as c; c.script()", "-d", GUEST / "runner.wit", "-w", "runner"]
    for step in (
        [*componentize, "componentize", "entry", "-p", sources, "-o", wasm],
        [worker.__file__, "compile", wasm, compiled],
    ):
        subprocess.run([sys.executable, "-P", *map(str, step)], check=True, stdout=subprocess.DEVNULL, cwd=scratch)
    return compiled


def interpreter() -> Path:
    path = settings().cache_dir / _name()
    if is_built():
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")), tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            if not is_built():
                compiled = _compile(Path(scratch))
                path.with_suffix(".crc").write_text(_checksum(compiled))
                compiled.replace(path)
    except (OSError, subprocess.CalledProcessError):
        raise Refused("The Python sandbox could not be built. Check that the cache folder has 300 MB free.") from None
    return path
