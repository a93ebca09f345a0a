"""The `chalkproof` command. In a wheel this file is the package's `__init__.py`, with the tree beside it."""

import sys
from pathlib import Path


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parent))
    from core.commands.main import run

    run()
