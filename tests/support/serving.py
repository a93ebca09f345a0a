"""A real server and a real browser on this machine, for the benchmarks and the tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from playwright.sync_api import Browser, Playwright

CHALKPROOF = str(Path(sys.executable).with_name("chalkproof"))
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for(url: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while True:
        try:
            urllib.request.urlopen(url, timeout=5).close()
            return
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.03)


def chromium_path() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


class Server:
    def __init__(
        self,
        folder: Path,
        settings: Mapping[str, str] | None = None,
        command: Sequence[str] = (CHALKPROOF, "serve", "--host", "127.0.0.1", "--port"),
    ) -> None:
        """`command` is followed by the port."""
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.port, self.command = folder, free_port(), command
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / f"server-{self.port}.log"
        self.environment = {**os.environ, "CHALKPROOF_DATA_DIR": str(folder), **(settings or {})}

    def start(self) -> Self:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, str(self.port)], env=self.environment, cwd=self.folder, stdout=log, stderr=log
            )
        try:
            wait_for(f"{self.url}/_stcore/health")
        except OSError:
            self.kill()
            raise RuntimeError(self.log.read_text()) from None
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
