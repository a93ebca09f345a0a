"""Runs inside WebAssembly: what a program has around it: a keyboard, a screen, a folder and limits."""

import builtins
import dis
import errno
import io
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from core.sandbox.guest import stuck, waiting
from core.sandbox.guest.values import FILE, Stopped, fault

FOLDER = "/work"
MAX_OUTPUT = 100_000
LOOK_AT = 1_000
"""The turn at which to start looking for a loop that is stuck, for `LOOKS` turns. It looks again at ten times that."""
LOOKS = 60
LIMITS = ("endless loop", "too many turns", "too much output", "MemoryError")
FOR_ITER = dis.opmap["FOR_ITER"]
OPEN, NOT_UTF_8 = open, set[str]()
monitoring: Any = sys.monitoring  # type: ignore[attr-defined,unused-ignore]


class Stream(io.TextIOBase):
    """With the parts of a terminal's streams that programs reach for."""

    encoding = "utf-8"

    def reconfigure(self, **_: Any) -> None:
        pass


class Screen(Stream):
    def __init__(self, kept: int, most: int) -> None:
        self.kept, self.most, self.size = kept, most, 0
        self.printed: list[str] = []

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self.size < self.kept:
            self.printed.append(text[: self.kept])
        self.size += len(text)
        if self.size > self.most:
            raise Stopped("too much output")
        return len(text)

    @property
    def text(self) -> str:
        return "".join(self.printed)[: self.kept]


class Nobody(Stream):
    asked = 0

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        self.asked += 1
        raise Stopped("asked for input")

    read = readline


class Keyboard(io.TextIOWrapper):
    echo = False

    def __init__(self, typed: str) -> None:
        super().__init__(io.BytesIO(typed.encode(errors="replace")), "utf-8")


def _input(prompt: object = "") -> str:
    """A prompt is no part of what a program prints, unless a learner is trying it out or a test is listening itself."""
    echo = getattr(sys.stdin, "echo", False)
    if echo or not isinstance(sys.stdout, Screen):
        sys.stdout.write(str(prompt))
    if not (line := sys.stdin.readline()):
        raise EOFError("EOF when reading a line")
    if echo:
        sys.stdout.write(line)
    return line.removesuffix("\n")


class Turns:
    """Counts the turns of a program's loops during one test."""

    def __init__(self, source: str, most: int, counted: int) -> None:
        self.source, self.most, self.counted = source, most, counted
        self.taken, self.next_look = 0, min(LOOK_AT, most)
        self.steering: dict[int, tuple[set[str], set[str]] | None] = {}
        self.states: dict[tuple[FrameType, int], str] = {}

    def jump(self, code: CodeType, source: int, target: int) -> Any:
        if target > source:
            return monitoring.DISABLE
        self.taken += 1
        return self._look(code, target) if self.taken > self.next_look else None

    def _look(self, code: CodeType, target: int) -> Any:
        if self.taken > self.most:
            raise Stopped("too many turns")
        if isinstance(sys.stdin, Nobody) and sys.stdin.asked > LOOKS:
            raise Stopped("asked for input")  # A bare `except` has swallowed it each time, and asks again.
        is_for = FOR_ITER in code.co_code[target : target + 4 : 2]
        if self.taken > self.counted and is_for:
            return monitoring.DISABLE  # Counting slows heavy work several times over, and a `for` nearly always ends.
        if self.taken > self.next_look + LOOKS:
            self.next_look = min(self.next_look * 10, self.most, max(self.counted, self.next_look + self.counted // 10))
            self.states.clear()
            return None
        frame = sys._getframe(2)
        # A turn of an outer loop starts the inner ones afresh.
        self.states = {key: state for key, state in self.states.items() if key[0] is not frame or key[1] <= target}
        line = 0 if is_for else next(line or 0 for start, end, line in code.co_lines() if start <= target < end)
        if line and line not in self.steering:
            self.steering[line] = stuck.steering(self.source, line)
        if (names := self.steering.get(line)) and (state := stuck.state(frame, *names)):
            if self.states.get((frame, target)) == state:
                raise Stopped("endless loop")
            self.states[frame, target] = state
        return None


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def compiled(source: Any) -> CodeType:
    """A learner's text or tree, with its loops counted."""
    code: CodeType = compile(source, FILE, "exec", dont_inherit=True)
    for part in nested(code):
        monitoring.set_local_events(monitoring.PROFILER_ID, part, monitoring.events.JUMP)
    return code


def _open_as_on_windows(
    file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *more: Any, **named: Any
) -> Any:
    """A data file that Excel or Notepad saved opens there with no encoding given, so it must here."""
    if encoding in (None, "locale") and "b" not in mode and "w" not in mode and not isinstance(file, int):
        encoding = "cp1252" if os.path.abspath(file) in NOT_UTF_8 else encoding
    return OPEN(file, mode, buffering, encoding, *more, **named)


def lay_out(files: dict[str, str]) -> None:
    """The working folder holds these files, and nothing that an earlier test left."""
    if (left := os.listdir(FOLDER)) or files:
        for name in left:
            path = f"{FOLDER}/{name}"
            shutil.rmtree(path) if os.path.isdir(path) and not os.path.islink(path) else os.remove(path)
        for name, text in files.items():
            os.makedirs(os.path.dirname(f"{FOLDER}/{name}"), exist_ok=True)
            with OPEN(f"{FOLDER}/{name}", "wb") as file:
                file.write(data := text.encode(errors="surrogateescape"))
            if not text.isascii() and data != text.encode(errors="ignore"):
                builtins.open = io.open = _open_as_on_windows
                NOT_UTF_8.add(f"{FOLDER}/{name}")
    os.chdir(FOLDER)


class Surroundings:
    """For one program."""

    def __init__(self, source: str, request: dict[str, Any]) -> None:
        self.source, self.request, self.turns = source, request, request["turns"]
        self.screen = self.errors = Screen(0, 0)

    def count_afresh(self) -> None:
        turns = Turns(self.source, self.turns, self.request["counted"])
        monitoring.register_callback(monitoring.PROFILER_ID, monitoring.events.JUMP, turns.jump)
        if self.turns > self.request["counted"]:
            monitoring.restart_events()

    def begin(self, stdin: str | None = None) -> None:
        most = max(MAX_OUTPUT, self.turns // 12)
        sys.stdout = self.screen = Screen(self.request["printed"], most)
        sys.stderr = self.errors = Screen(500, most)
        sys.stdin = Nobody() if stdin is None else Keyboard(stdin + "\n" * (stdin[-1:] not in "\n"))
        sys.stdin.echo = self.request["echo"]  # type: ignore[union-attr,unused-ignore]
        self.count_afresh()

    def failed(self, error: BaseException) -> dict[str, Any]:
        """After one runaway the other tests still count, but none is waited for long."""
        if (found := fault(error))["kind"] in LIMITS and found["kind"] != "endless loop":
            self.turns = min(self.turns, self.request["turns_after_a_runaway"])
        return found

    def outcome(self, result: dict[str, Any]) -> dict[str, Any]:
        return {**result, "output": self.screen.text, "errors": self.errors.text}

    def attempt(self, action: Callable[[], dict[str, Any]], stdin: str | None = None) -> dict[str, Any]:
        self.begin(stdin)
        try:
            result = action()
        except BaseException as error:
            result = {"fault": self.failed(error)}
        finally:
            sys.settrace(None)
        return self.outcome(result)


def _exit(code: object = None) -> None:
    raise SystemExit(code)


def _system(command: str) -> int:
    """Beginners clear the screen, or hold its window open."""
    if not re.fullmatch(r"(?i)\s*(?:cls|clear|pause|color.*|title .*)?\s*", command):
        raise OSError(errno.ENOTSUP, "there are no other programs here")
    return 0


def install() -> None:
    monitoring.use_tool_id(monitoring.PROFILER_ID, "turns")
    vars(builtins).update(input=_input, exit=_exit, quit=_exit)
    vars(os).update(system=_system, _exit=_exit)
    waiting.install()
