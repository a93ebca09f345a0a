"""A pool of worker processes, each killed and replaced if a job outlasts its wall time."""

import atexit
import json
import os
import subprocess
import sys
import tempfile
import threading
from collections import deque
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from core.sandbox import worker as program
from core.settings import settings
from core.values import Refused

QUEUE_SECONDS = 20


class Stopped(Exception):
    """The job gave no result: it `took too long`, `crashed`, gave a `value too large`, or is a script that failed."""


class Busy(Refused):
    """The fault is the server's, so nothing is known about the program. No program can raise this."""

    def __init__(self) -> None:
        super().__init__("The server was too busy to finish that run, so nothing was counted. Try again in a moment.")


class _Worker:
    def __init__(self) -> None:
        # Keys and database addresses are in this process's environment; a worker gets only what Python needs.
        environment = {name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ}
        self.scratch = Path(tempfile.mkdtemp(prefix="chalkproof-"))
        self.process = subprocess.Popen(
            [sys.executable, "-P", program.__file__, self.scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        self.overdue = False

    def _expire(self) -> None:
        self.overdue = True
        self.process.kill()

    def ask(self, job: bytes, seconds: float) -> bytes:
        """The reply, or nothing if the process ended first."""
        assert self.process.stdin and self.process.stdout
        timer = threading.Timer(seconds, self._expire)
        timer.start()
        try:
            self.process.stdin.write(job)
            self.process.stdin.flush()
            reply = self.process.stdout.readline()
        except OSError:
            return b""
        finally:
            timer.cancel()
        return reply if reply.endswith(b"\n") else b""

    def end(self) -> None:
        self.process.kill()
        with suppress(OSError, ValueError):
            self.process.communicate()
        with suppress(OSError):
            program.empty_out(self.scratch)
            self.scratch.rmdir()


class Pool:
    """Grows on demand, so that a slow job shares a core with the others instead of queueing them behind it."""

    def __init__(self, size: int) -> None:
        self._places = threading.BoundedSemaphore(size)
        self._idle: deque[_Worker] = deque()

    def start(self, count: int) -> None:
        self._idle.extend(_Worker() for _ in range(count - len(self._idle)))

    def _take(self) -> _Worker:
        try:
            return self._idle.popleft()
        except IndexError:
            return _Worker()

    def run(self, job: dict[str, Any], seconds: float) -> str:
        line = json.dumps(job).encode() + b"\n"
        if not self._places.acquire(timeout=QUEUE_SECONDS):
            raise Busy
        try:
            reply = self._reply(line, seconds)
        finally:
            self._places.release()
        if "stopped" in reply:
            raise Stopped(reply["stopped"])
        return str(reply["result"])

    def _reply(self, line: bytes, seconds: float) -> Any:
        # Jobs have no effects, so one that met a dead worker is safely tried again on a new one.
        for make in (self._take, _Worker):
            worker = make()
            reply = json.loads(worker.ask(line, seconds) or "{}")
            if reply and "ended" not in reply:
                self._idle.append(worker)
            else:
                worker.end()
            if reply:
                return reply
            if worker.overdue:
                break
        raise Busy

    def close(self) -> None:
        while self._idle:
            self._idle.pop().end()


@cache
def pool() -> Pool:
    workers = Pool(settings().workers)
    atexit.register(workers.close)
    return workers


def run_script(script: str, seconds: float) -> str:
    """The string that a piece of JavaScript evaluates to, in a fresh QuickJS."""
    return pool().run({"script": script, "seconds": seconds}, seconds * 4 + 2)
