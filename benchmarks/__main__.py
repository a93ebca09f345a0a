"""Runs the benchmarks named as arguments, or all of them, each in an empty data folder."""

import importlib
import os
import subprocess
import sys
import tempfile

from tests.support.outside import OUTSIDE

NAMES = (
    "questions",
    "sentences",
    "diagnosis",
    "hints",
    "grading",
    "courses",
    "maths",
    "sizes",
    "commands",
    "load",
    "browser",
)
NEED_OUTSIDE_DATA = ("diagnosis", "grading", "courses", "maths")

match sys.argv[1:]:
    case [name] if name in NEED_OUTSIDE_DATA and not OUTSIDE.exists():
        print(f"\n{name}: skipped, since it needs the data in {OUTSIDE}")
    case [name]:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(CHALKPROOF_DATA_DIR=folder, CHALKPROOF_DATABASE_URL="", CHALKPROOF_LIVE="0")
            print(f"\n{name}")
            for line in importlib.import_module(f"benchmarks.{name}").run():
                print(f"  {line}", flush=True)
    case names:
        for name in names or NAMES:
            subprocess.run([sys.executable, "-m", "benchmarks", name], check=True)
