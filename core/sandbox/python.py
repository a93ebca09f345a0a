"""Running Python in a fresh WebAssembly interpreter, and the plain data that comes back."""

import json
from collections.abc import Mapping, Sequence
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

    hasty: bool = False
    """For experiments: a program that reaches a limit is not waited for again."""

    def times(self, scale: int) -> "Limits":
        return Limits(turns=self.turns * scale, fuel=self.fuel * scale, seconds=self.seconds * scale)


FULL = Limits(turns=1_200_000, fuel=20_000_000_000, seconds=4)
HEAVY = 4_000_000
"""With more turns allowed than this, only `while` loops are counted to the end."""
TURNS_AFTER_A_RUNAWAY = 20_000

SHOWN_OUTPUT = 2_000
PATIENCE = 8
"""Seconds on the clock beyond a job's own, after which the server is too busy to say anything about it."""


class Fault(Value):
    kind: str
    """An exception's class, or in lower-case words the limit that was reached."""
    message: str = ""
    line: int | None = None
    syntax: bool = False
    bases: tuple[str, ...] = ()

    @property
    def is_limit(self) -> bool:
        return " " in self.kind or self.kind in ("crashed", "MemoryError")


class Outcome(Value):
    """What loading a program, or one call on it, did."""

    value: Any = None
    shown: str = ""
    wanted: str = ""
    """What a teacher's own test compared `shown` with."""
    output: str = ""
    errors: str = ""
    fault: Fault | None = None


class Step(Value):
    event: Literal["line", "return", "exception"]
    line: int
    function: str
    variables: dict[str, str]
    returned: str | None = None


class Skip(Value):
    """A top-level statement that failed, and that loading went on past."""

    line: int
    fault: Fault


class Trigger(Value):
    """What one test does to a program. With no call, the program is run as a script."""

    call: str = ""
    stdin: str | None = None


class Run(Value):
    loading: Outcome
    calls: tuple[Outcome, ...] = ()
    """Fewer than were asked for if loading failed, or if a hasty run reached a limit."""
    skipped: tuple[Skip, ...] = ()
    found: tuple[str, ...] = ()
    """The tests in a teacher's own file."""
    steps: tuple[Step, ...] = ()
    constructs: frozenset[str] = frozenset()
    """If a witness was asked for, what the calls ran: `recursion`, `elif`, `name()`, and syntax classes."""


_RUNS = TypeAdapter(list[Run])


def ask(request: dict[str, Any], limits: Limits = FULL) -> str:
    job = {
        "interpreter": str(interpreter()),
        "request": json.dumps(request),
        "fuel": limits.fuel,
        "seconds": limits.seconds,
    }
    return pool().run(job, limits.seconds + PATIENCE)


def run_job(
    request: dict[str, Any],
    programs: Sequence[str | None],
    *,
    files: Mapping[str, str] | None = None,
    limits: Limits = FULL,
    printed: int = SHOWN_OUTPUT,
    echo: bool = False,
) -> list[Run]:
    """The programs share one interpreter, so batch only one person's code. `echo` prints prompts and what is typed."""
    counted = limits.turns if limits.turns <= HEAVY else HEAVY // 40
    turns = {"turns": limits.turns, "counted": counted, "turns_after_a_runaway": TURNS_AFTER_A_RUNAWAY}
    around = {"programs": programs, "files": files or {}, "hasty": limits.hasty, "printed": printed, "echo": echo}
    try:
        # A program can reach the harness, so the reply is untrusted input.
        runs = _RUNS.validate_json(ask(request | turns | around, limits))
        if len(runs) == len(programs):
            return runs
        kind = "crashed"
    except Stopped as stop:
        kind = str(stop)
    except ValueError:
        kind = "crashed"
    return [Run(loading=Outcome(fault=Fault(kind=kind)))] * len(programs)


def run_python(
    programs: Sequence[str],
    tests: Sequence[Trigger | str],
    *,
    setup: str = "",
    trace: int | None = None,
    shown: int = 300,
    witness: bool = False,
    **around: Any,
) -> list[Run]:
    """Put each program through the same tests."""
    triggers = [
        {"call": each, "stdin": None} if isinstance(each, str) else {"call": each.call, "stdin": each.stdin}
        for each in tests
    ]
    request = {"job": "calls", "tests": triggers, "setup": setup, "trace": trace, "shown": shown, "witness": witness}
    return run_job(request, programs, **around)


def warm_up() -> None:
    """Two workers take turns, so that one has a fresh interpreter ready while the other answers."""
    interpreter()
    pool().start(2)
    for _ in range(2):
        run_python([""], [])
