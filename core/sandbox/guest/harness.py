"""The entry point inside WebAssembly: it takes a request as JSON, and reports what happened as plain data."""

import gc
import json
import os
import random
import sys
import tempfile

from core.sandbox.guest import library, preparing, suites, surroundings
from core.sandbox.guest.calls import run_calls

JOBS = {"calls": run_calls, "prepare suite": preparing.prepare, "suite": suites.run_suite}


class WitWorld:
    def run(self, request: str) -> str:
        job, dumps = json.loads(request), json.dumps
        random.seed(0)
        sys.path[:], sys.argv[:] = [surroundings.FOLDER], ["solution.py"]
        os.chdir(surroundings.FOLDER)
        return dumps(JOBS[job["job"]](job), ensure_ascii=False).encode(errors="replace").decode()


def _warm_up() -> None:
    """Whatever runs once here is already warm in every interpreter that starts from the snapshot."""
    folder, surroundings.FOLDER = surroundings.FOLDER, os.path.join(os.path.dirname(__file__), "scratch")
    os.mkdir(surroundings.FOLDER)
    request = {"programs": ["def f(x):\n for i in x: print(i)\n return x"], "setup": "", "files": {}, "trace": 0}
    request |= dict.fromkeys(("turns", "counted", "turns_after_a_runaway", "printed", "shown"), 9)
    request |= {"witness": True, "echo": False, "hasty": False}
    run_calls(request | {"tests": [{"call": call, "stdin": None} for call in ("f([1])", "1;f(2)", "")]})
    suites.warm_up(request)
    surroundings.FOLDER = folder


def set_up() -> None:
    """Called once, while the interpreter is built."""
    streams = sys.stdin, sys.stdout, sys.stderr
    library.import_library()
    surroundings.install()
    try:
        _warm_up()
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
    sys.dont_write_bytecode = True
    for name in [name for name in sys.modules if name.partition(".")[0] in ("core", "solution")]:
        del sys.modules[name]
    tempfile.tempdir = "/tmp"
    # A collection that walked the whole library would copy every page of it.
    gc.collect()
    gc.freeze()
