"""Whether the database can do its job."""

from sqlalchemy import select

from core.store.database import transaction
from core.store.limits import MINUTE, Limit, check_room
from core.store.tables import metadata
from core.values import Refused

PROBES = Limit("health checks", 10**9, MINUTE)


def database_works() -> bool:
    """It reads each table and commits a write, since a database that answers can still be damaged or read-only."""
    try:
        with transaction() as db:
            for table in metadata.sorted_tables:
                db.execute(select(table).limit(1)).all()
            check_room(db)
            PROBES.spend(db, "")
    except Refused:
        return False
    return True
