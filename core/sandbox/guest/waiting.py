"""Runs inside WebAssembly, which has one thread and no signals: nothing waits, but the clocks move as if it had."""

import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any


class _Clock:
    slept = 0.0

    def sleep(self, seconds: float) -> None:
        self.slept += seconds

    def reading(self, real: Callable[[], float]) -> Callable[..., float]:
        return lambda: real() + self.slept


def _start(thread: threading.Thread) -> None:
    """A thread runs to its end as it starts, which is one order in which real threads could have run."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:
        traceback.print_exc()


def _submit(executor: ThreadPoolExecutor, function: Callable[..., Any], /, *given: Any, **named: Any) -> Future[Any]:
    future = Future[Any]()
    try:
        future.set_result(function(*given, **named))
    except Exception as error:
        future.set_exception(error)
    return future


def _nothing(*given: Any, **named: Any) -> None:
    pass


def install() -> None:
    clock = _Clock()
    readings = {name: clock.reading(getattr(time, name)) for name in ("time", "monotonic", "perf_counter")}
    vars(time).update(readings, sleep=clock.sleep)
    # Tests set alarms and timers to stop a runaway, which the sandbox's own limits do here.
    vars(signal).update(signal=_nothing, alarm=_nothing, setitimer=_nothing, SIGALRM=14, ITIMER_REAL=0)
    for kind, name, method in (
        (threading.Thread, "start", _start),
        (threading.Thread, "join", _nothing),
        (threading.Timer, "start", _nothing),
        (ThreadPoolExecutor, "submit", _submit),
    ):
        setattr(kind, name, method)
