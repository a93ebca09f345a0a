"""A PostgreSQL server that belongs to one test run."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support.people import require
from tests.support.serving import free_port


class Postgres:
    def __init__(self):
        found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
        self.programs = Path(require(found[0], "PostgreSQL")).parent
        self.folder, self.port, self.numbers = Path(tempfile.mkdtemp()), free_port(), count()
        # PostgreSQL will not run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "start", "-l", "log", "-o", f"-p {self.port} -h 127.0.0.1 -k {self.folder}")

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        name, server = f"test{next(self.numbers)}", f"postgresql://test@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)
