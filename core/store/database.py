"""The connection to SQLite or PostgreSQL, migrated on first use."""

import logging
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, TimeoutError

from core.settings import settings
from core.values import Refused

LOCK_SECONDS = 10
MIGRATION_LOCK = 0x43484B
log = logging.getLogger(__name__)
_starting = threading.Lock()
# SQLite's own waiting polls with growing sleeps; queueing in the process is quicker and fairer.
_sqlite_writer = threading.Lock()


class Unavailable(Refused):
    def __init__(self) -> None:
        super().__init__("The database cannot be used just now, so that was not saved. Try again shortly.")


class Overtaken(Refused):
    def __init__(self) -> None:
        super().__init__("That was already done, here or in another tab. This is where things stand now.")


def new_id() -> str:
    return secrets.token_hex(8)


def address() -> URL:
    if not (given := settings().database_url):
        return URL.create("sqlite", database=str(settings().data_dir / "chalkproof.db"))
    try:
        url = make_url(given.get_secret_value())
    except ArgumentError:
        url = URL.create("unknown")
    if url.get_backend_name() not in ("sqlite", "postgres", "postgresql"):
        raise Refused("CHALKPROOF_DATABASE_URL must be a postgresql:// or sqlite:// address.")
    return url if url.get_backend_name() == "sqlite" else url.set(drivername="postgresql+psycopg")


def _prepare_sqlite(connection: Any, _: Any) -> None:
    connection.isolation_level = None  # `transaction` says when one begins.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def _begun(engine: Engine, *, write: bool) -> Iterator[Connection]:
    queued = write and engine.dialect.name == "sqlite"
    if queued and not _sqlite_writer.acquire(timeout=LOCK_SECONDS):
        raise Unavailable
    try:
        with engine.begin() as db:
            if db.dialect.name == "sqlite":
                # Taking the lock at the start lets a writer wait for it; upgrading a read fails at once.
                db.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            elif not write:
                db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield db
    except IntegrityError:
        raise Overtaken from None
    except (DBAPIError, TimeoutError) as error:  # Away, locked, full, read-only or damaged.
        log.warning("Database unavailable: %s", type(getattr(error, "orig", error)).__name__)
        raise Unavailable from error
    finally:
        if queued:
            _sqlite_writer.release()


def migrations(db: Connection) -> Any:
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def connected(url: URL) -> Engine:
    local = url.get_backend_name() == "sqlite"
    waiting = {"timeout" if local else "connect_timeout": LOCK_SECONDS}
    made = create_engine(
        url, connect_args=waiting, pool_size=10, max_overflow=20, pool_pre_ping=not local, hide_parameters=True
    )
    if local:
        event.listen(made, "connect", _prepare_sqlite)
    return made


def opened(url: URL) -> Engine:
    """Brought up to the current format."""
    from alembic import command
    from alembic.util import CommandError

    made = connected(url)
    with _begun(made, write=True) as db:
        if db.dialect.name != "sqlite":
            db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        try:
            command.upgrade(migrations(db), "head")
        except CommandError:
            raise Refused("That database was written by a later version of Chalkproof.") from None
    if made.dialect.name == "sqlite":
        # Only now: SQLite alters a table by dropping it, which would delete every row that refers to it.
        made.dispose()
        event.listen(made, "connect", lambda connection, _: connection.execute("PRAGMA foreign_keys=ON"))
    return made


@cache
def _engine() -> Engine:
    with suppress(OSError):  # If the database is in it, opening that fails next.
        settings().data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
    return opened(address())


def engine() -> Engine:
    with _starting:
        return _engine()


@contextmanager
def transaction() -> Iterator[Connection]:
    with _begun(engine(), write=True) as db:
        yield db


@contextmanager
def snapshot() -> Iterator[Connection]:
    """For reading the database as it stood at one moment."""
    with _begun(engine(), write=False) as db:
        yield db


def upsert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what to do on a conflict."""
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)


def put(db: Connection, table: Table, **row: Any) -> None:
    """Insert the row, or replace the one with its key."""
    db.execute(upsert(db, table).values(row).on_conflict_do_update(index_elements=list(table.primary_key), set_=row))


def advance(db: Connection, table: Table, version: int, **row: Any) -> None:
    """Write the next version of a row, unless someone else has since it was read. Version 0 is no row yet."""
    if not version:
        db.execute(table.insert().values(**row, version=1))
        return
    same = [column == row[column.name] for column in table.primary_key]
    if not db.execute(
        table.update().where(*same, table.c.version == version).values(**row, version=version + 1)
    ).rowcount:
        raise Overtaken
