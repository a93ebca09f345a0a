"""A backup is a zip of the stored keys and an SQLite copy of the database, whichever kind the server uses."""

import tempfile
import zipfile
from pathlib import Path

from alembic.util import CommandError
from sqlalchemy import URL, Connection, select
from sqlalchemy.exc import DatabaseError

from core.sealing import KEYS
from core.settings import settings
from core.store.database import opened, snapshot, transaction
from core.store.tables import metadata
from core.values import Refused

DATABASE = "chalkproof.db"
BATCH = 5_000


def _copy(source: Connection, target: Connection) -> None:
    for table in metadata.sorted_tables:
        for rows in source.execution_options(yield_per=BATCH).execute(select(table)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])


def back_up(file: Path) -> None:
    try:
        file.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise Refused(f"Cannot create {file}: {error.strerror}.") from None
    try:
        with (
            tempfile.TemporaryDirectory(dir=file.parent) as scratch,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            copy = opened(URL.create("sqlite", database=f"{scratch}/{DATABASE}"))
            with snapshot() as source, copy.begin() as target:
                target.exec_driver_sql("BEGIN")
                _copy(source, target)
            copy.dispose()
            for path in (Path(scratch, DATABASE), *(settings().data_dir / name for name in KEYS)):
                if path.exists():
                    archive.write(path, path.name)
    except BaseException:
        file.unlink()  # Half a backup must not be mistaken for a whole one.
        raise


def restore_from(file: Path) -> None:
    folder = settings().data_dir
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        try:
            with zipfile.ZipFile(file) as archive:
                copy = opened(URL.create("sqlite", database=archive.extract(DATABASE, scratch)))
                keys = {folder / name: archive.read(name) for name in KEYS if name in archive.namelist()}
        except (OSError, KeyError, zipfile.BadZipFile, DatabaseError, CommandError):
            raise Refused(f"{file} is not a backup that this version of Chalkproof can read.") from None
        with copy.connect() as source, transaction() as target:
            in_use = any(target.execute(select(table).limit(1)).first() for table in metadata.sorted_tables)
            if in_use or any(path.exists() and path.read_bytes() != key for path, key in keys.items()):
                raise Refused("Restoring needs an empty data folder and database, so that nothing is overwritten.")
            _copy(source, target)
            if target.dialect.name == "postgresql":
                target.exec_driver_sql("SELECT setval(pg_get_serial_sequence('attempts', 'id'), max(id)) FROM attempts")
            for path, key in keys.items():
                path.touch(mode=0o600)
                path.write_bytes(key)
        copy.dispose()
