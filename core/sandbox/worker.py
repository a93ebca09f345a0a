"""One worker process: reads a job from a line of standard input and writes its result as a line.

It is started as a script and imports nothing from `core`, which keeps it small and quick to start.
"""

import json
import math
import os
import secrets
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

PYTHON_MEMORY = 256 * 2**20
SCRIPT_MEMORY = 128 * 2**20
# Python's own limit of 1,000 calls fits in this even when each passes through C, as with `@cache`.
STACK = 2 * 2**20
TICK = 0.1
SCRATCH_BYTES = 10 * 2**20
SCRATCH_FILES = 500
GRANTED = ("work", "tmp")
FUEL = 10_000_000_000
MAX_REPLY = 4_000_000


def _new_engine() -> Any:
    import wasmtime

    config = wasmtime.Config()
    config.consume_fuel = True
    config.max_wasm_stack = STACK
    return wasmtime.Engine(config)


_engine = cache(_new_engine)


def fingerprint() -> bytes:
    """Compiled code records wasmtime's version, the settings and the processor features that it depends on."""
    import wasmtime

    with _new_engine() as engine, wasmtime.Module(engine, "(module)") as module:
        return bytes(module.serialize())


@cache
def _linked(path: str) -> tuple[Any, Any]:
    from wasmtime import component

    linker = component.Linker(_engine())
    linker.add_wasip2()
    return linker, component.Component.deserialize_file(_engine(), path)


def _fresh_python(path: str, scratch: Path) -> Callable[[dict[str, Any]], str]:
    """An interpreter that has run nothing, good for one job."""
    import wasmtime

    linker, program = _linked(path)
    store = wasmtime.Store(_engine())
    for name in GRANTED:
        (scratch / name).mkdir(exist_ok=True)
    # It is granted two empty folders, and no environment, streams or network.
    granted = wasmtime.WasiConfig()
    granted.preopen_dir(str(scratch), "/")
    store.set_wasi(granted)
    store.set_limits(memory_size=PYTHON_MEMORY)
    store.set_fuel(FUEL)
    entry = linker.instantiate(store, program).get_func(store, "run")

    def run(job: dict[str, Any]) -> str:
        store.set_fuel(job["fuel"])
        try:
            return json.dumps({"result": entry(store, job["request"])})
        except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
            return json.dumps({"stopped": "took too long" if "all fuel consumed" in str(error) else "crashed"})
        finally:
            store.close()

    return run


def _script(job: dict[str, Any]) -> str:
    import quickjs

    context = quickjs.Context()
    context.set_memory_limit(SCRIPT_MEMORY)
    context.set_time_limit(job["seconds"])
    try:
        return json.dumps({"result": context.eval(job["script"])})
    except quickjs.JSException as error:
        return json.dumps({"stopped": "took too long" if "interrupted" in str(error) else str(error)[:300]})


def empty_out(folder: Path) -> None:
    """Without recursion, since a program can nest folders as deep as it likes."""
    while entries := list(os.scandir(folder)):
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                for inner in list(os.scandir(entry)):
                    Path(inner).rename(folder / secrets.token_hex(8))
                Path(entry).rmdir()
            else:
                Path(entry).unlink()


def _untouched(scratch: Path) -> bool:
    return all(
        each.name in GRANTED and each.is_dir(follow_symlinks=False) and not any(Path(each).iterdir())
        for each in list(os.scandir(scratch))
    )


def _overfull(folder: Path) -> bool:
    size, count, folders = 0, 0, [str(folder)]
    with suppress(FileNotFoundError):  # The program is still at work in it.
        while folders and count <= SCRATCH_FILES:
            for entry in islice(os.scandir(folders.pop()), SCRATCH_FILES + 1):
                size, count = size + entry.stat(follow_symlinks=False).st_size, count + 1
                folders += [entry.path] * entry.is_dir(follow_symlinks=False)
    return size > SCRATCH_BYTES or count > SCRATCH_FILES


class Watchdog:
    """Ends this process when a job has filled its folder or had its time. Copying memory and waiting burn no fuel.

    It counts processor time, and ticks in which the job asked for none. So a crowded or suspended machine never
    makes a program look slow: that is left to the pool's deadline, which gives no verdict.
    """

    def __init__(self, scratch: Path) -> None:
        self.scratch, self.left = scratch, math.inf
        self.replying = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while True:
            before = time.process_time()
            time.sleep(TICK)
            used = time.process_time() - before
            with self.replying:
                self.left -= used if used > TICK / 200 else TICK
                if self.left < 0 or (self.left < math.inf and _overfull(self.scratch)):
                    why = "took too long" if self.left < 0 else "wrote too much"
                    print(json.dumps({"stopped": why, "ended": True}), flush=True)
                    os._exit(0)

    def reply(self, line: str) -> None:
        with self.replying:
            self.left = math.inf
            print(line, flush=True)


def serve(scratch: Path) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (SCRATCH_BYTES + 1,) * 2)
    python, watchdog = None, Watchdog(scratch)
    for line in sys.stdin.buffer:
        job = json.loads(line)
        if "script" in job:
            reply = _script(job)
        else:
            python = python or _fresh_python(job["interpreter"], scratch)
            watchdog.left = job["seconds"]
            reply = python(job)
            reply = json.dumps({"stopped": "wrote too much"}) if _overfull(scratch) else reply
        watchdog.reply(reply if len(reply) <= MAX_REPLY else json.dumps({"stopped": "value too large"}))
        if "interpreter" in job:
            # The next interpreter starts while nobody is waiting for it.
            if not _untouched(scratch):
                empty_out(scratch)
            python = _fresh_python(job["interpreter"], scratch)
    empty_out(scratch)
    scratch.rmdir()


if __name__ == "__main__":
    if sys.argv[1:2] == ["compile"]:
        from wasmtime.component import Component

        Path(sys.argv[3]).write_bytes(Component.from_file(_engine(), sys.argv[2]).serialize())
    else:
        serve(Path(sys.argv[1]))
