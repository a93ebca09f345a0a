"""A backup is a zip of the stored keys and an SQLite copy of the database, whichever kind the server uses."""

import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, inspect, select
from sqlalchemy.exc import DBAPIError

from core.sealing import KEYS
from core.settings import settings
from core.store.database import Unavailable, address, connected, opened, snapshot, transaction
from core.store.tables import metadata
from core.values import Refused

DATABASE = "chalkproof.db"
BATCH = 5_000


def _copy(source: Connection, target: Connection) -> None:
    for table in metadata.sorted_tables:
        for rows in source.execution_options(yield_per=BATCH).execute(select(table)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])


@contextmanager
def _failing_as(task: str) -> Iterator[None]:
    """With the system's own cause, such as a full disk."""
    try:
        yield
    except OSError as error:
        raise Refused(f"Cannot {task}: {error.strerror or error}.") from None
    except (Unavailable, DBAPIError) as error:
        cause = getattr(error if isinstance(error, DBAPIError) else error.__cause__, "orig", "the database is busy")
        raise Refused(f"Cannot {task}: {cause}.") from None


@contextmanager
def _sqlite(path: Path) -> Iterator[Engine]:
    engine = opened(URL.create("sqlite", database=str(path)))
    try:
        yield engine
    finally:
        engine.dispose()


def _holds_chalkproof(url: URL) -> bool:
    """Opening a database makes an empty one, so this looks first."""
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        return False
    engine = connected(url)
    try:
        return inspect(engine).has_table("classes")
    finally:
        engine.dispose()


def _check_source() -> None:
    folder, elsewhere = settings().data_dir, settings().database_url
    if not _holds_chalkproof(address()):
        where = "at CHALKPROOF_DATABASE_URL" if elsewhere else f"in {folder}. Check CHALKPROOF_DATA_DIR"
        raise Refused(f"There is no Chalkproof database {where}.")
    if elsewhere and not all(getattr(settings(), name) or (folder / name).exists() for name in KEYS):
        raise Refused(f"The server's keys are not in {folder}, and are not set. Check CHALKPROOF_DATA_DIR.")


def back_up(file: Path) -> None:
    """The file gets its name only once it is whole."""
    with _failing_as(f"write the backup {file}"):
        if file.exists():
            raise Refused(f"{file} already exists.")
        _check_source()
        with tempfile.TemporaryDirectory(prefix="unfinished-backup-", dir=file.parent) as scratch:
            with _sqlite(Path(scratch, DATABASE)) as copy, snapshot() as source, copy.begin() as target:
                target.exec_driver_sql("BEGIN")
                _copy(source, target)
            (draft := Path(scratch, "draft")).touch(mode=0o600)
            with draft.open("wb") as output:
                with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
                    for path in (Path(scratch, DATABASE), *(settings().data_dir / name for name in KEYS)):
                        if path.exists():
                            archive.write(path, path.name)
                output.flush()
                os.fsync(output.fileno())
            draft.replace(file)


def _unpack(file: Path, scratch: str) -> tuple[Path, dict[str, bytes]]:
    try:
        with zipfile.ZipFile(file) as archive:
            keys = {name: archive.read(name) for name in KEYS if name in archive.namelist()}
            return Path(archive.extract(DATABASE, scratch)), keys
    except (KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise Refused(f"{file} is not a Chalkproof backup, or is damaged.") from None


def restore_from(file: Path) -> None:
    folder = settings().data_dir
    with _failing_as(f"restore {file}"):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            database, keys = _unpack(file, scratch)
            with _sqlite(database) as copy, copy.connect() as source, transaction() as target:
                in_use = any(target.execute(select(table).limit(1)).first() for table in metadata.sorted_tables)
                paths = {folder / name: key for name, key in keys.items()}
                if in_use or any(path.exists() and path.read_bytes() != key for path, key in paths.items()):
                    raise Refused("Restoring needs an empty data folder and database, so that nothing is overwritten.")
                _copy(source, target)
                if target.dialect.name == "postgresql":
                    target.exec_driver_sql(
                        "SELECT setval(pg_get_serial_sequence('attempts', 'id'), max(id)) FROM attempts"
                    )
                for path, key in paths.items():
                    (draft := Path(scratch, path.name)).touch(mode=0o600)
                    draft.write_bytes(key)
                    draft.replace(path)
