"""Running Python in a fresh WebAssembly interpreter, and the plain data that comes back."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import TypeAdapter

from core.sandbox.build import interpreter
from core.sandbox.pool import Stopped, pool
from core.values import Value


class Limits(Value):
    turns: int
    """Turns of the program's loops in one call."""
    fuel: int
    """WebAssembly instructions for the whole job."""
    seconds: float
    """Of the worker's own time."""


FULL = Limits(turns=1_200_000, fuel=20_000_000_000, seconds=4)


SHOWN_OUTPUT = 2_000
PATIENCE = 8
"""Seconds on the clock beyond a job's own, after which the server is too busy to say anything about it."""


class Fault(Value):
    kind: str
    """An exception's class, or in lower-case words the limit that was reached."""
    message: str = ""
    line: int | None = None
    syntax: bool = False


class Outcome(Value):
    """What loading a program, or one call on it, did."""

    value: Any = None
    shown: str = ""
    output: str = ""
    fault: Fault | None = None


class Step(Value):
    event: Literal["line", "return", "exception"]
    line: int
    function: str
    variables: dict[str, str]
    returned: str | None = None


class Run(Value):
    loading: Outcome
    calls: tuple[Outcome, ...] = ()
    """Fewer than were asked for if loading failed or a call reached a limit."""
    steps: tuple[Step, ...] = ()
    constructs: frozenset[str] = frozenset()
    """If a witness was asked for, what the calls ran: `recursion`, `elif`, `name()`, and syntax classes."""


_RUNS = TypeAdapter(list[Run])


def run_python(
    programs: Sequence[str],
    calls: Sequence[str],
    *,
    setup: str = "",
    limits: Limits = FULL,
    trace: int | None = None,
    shown: int = 300,
    printed: int = SHOWN_OUTPUT,
    witness: bool = False,
) -> list[Run]:
    """Make the same calls on each program. They share one interpreter, so batch only one person's code."""
    request = {"programs": programs, "calls": calls, "setup": setup, "turns": limits.turns}
    job = {
        "interpreter": str(interpreter()),
        "request": json.dumps(request | {"trace": trace, "shown": shown, "printed": printed, "witness": witness}),
        "fuel": limits.fuel,
        "seconds": limits.seconds,
    }
    try:
        # A program can reach the harness, so the reply is untrusted input.
        runs = _RUNS.validate_json(pool().run(job, limits.seconds + PATIENCE))
        if len(runs) == len(programs):
            return runs
        kind = "crashed"
    except Stopped as stop:
        kind = str(stop)
    except ValueError:
        kind = "crashed"
    return [Run(loading=Outcome(fault=Fault(kind=kind)))] * len(programs)


def warm_up() -> None:
    """Two workers take turns, so that one has a fresh interpreter ready while the other answers."""
    interpreter()
    pool().start(2)
    for _ in range(2):
        run_python([""], [])
