"""One worker process: reads a job from a line of standard input and writes its result as a line.

It is started as a script and imports nothing from `core`, which keeps it small and quick to start.
"""

import json
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

PYTHON_MEMORY = 128 * 2**20
SCRIPT_MEMORY = 128 * 2**20
FUEL = 10_000_000_000
MAX_REPLY = 4_000_000


@cache
def _engine() -> Any:
    import wasmtime

    config = wasmtime.Config()
    config.consume_fuel = True
    return wasmtime.Engine(config)


@cache
def _linked(path: str) -> tuple[Any, Any]:
    from wasmtime import component

    linker = component.Linker(_engine())
    linker.add_wasip2()
    return linker, component.Component.deserialize_file(_engine(), path)


def _fresh_python(path: str) -> Callable[[dict[str, Any]], str]:
    """An interpreter that has run nothing, good for one job."""
    import wasmtime

    linker, program = _linked(path)
    store = wasmtime.Store(_engine())
    # An empty configuration grants no files, environment, streams or network.
    store.set_wasi(wasmtime.WasiConfig())
    store.set_limits(memory_size=PYTHON_MEMORY)
    store.set_fuel(FUEL)
    entry = linker.instantiate(store, program).get_func(store, "run")

    def run(job: dict[str, Any]) -> str:
        store.set_fuel(job["fuel"])
        try:
            return json.dumps({"result": entry(store, job["request"])})
        except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
            return json.dumps({"stopped": "TookTooLong" if "all fuel consumed" in str(error) else "Crashed"})

    return run


def _script(job: dict[str, Any]) -> str:
    import quickjs

    context = quickjs.Context()
    context.set_memory_limit(SCRIPT_MEMORY)
    context.set_time_limit(job["seconds"])
    try:
        return json.dumps({"result": context.eval(job["script"])})
    except quickjs.JSException as error:
        return json.dumps({"stopped": "TookTooLong" if "interrupted" in str(error) else str(error)[:300]})


def serve() -> None:
    python = None
    for line in sys.stdin.buffer:
        job = json.loads(line)
        if "script" in job:
            reply = _script(job)
        else:
            python = python or _fresh_python(job["interpreter"])
            reply = python(job)
        print(reply if len(reply) <= MAX_REPLY else json.dumps({"stopped": "ValueTooLarge"}), flush=True)
        if "interpreter" in job:
            # The next interpreter starts while nobody is waiting for it.
            python = _fresh_python(job["interpreter"])


if __name__ == "__main__":
    if sys.argv[1:2] == ["compile"]:
        from wasmtime.component import Component

        Path(sys.argv[3]).write_bytes(Component.from_file(_engine(), sys.argv[2]).serialize())
    else:
        serve()
