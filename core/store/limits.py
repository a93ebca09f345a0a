"""Rates, quotas and budgets. They are counted in the database, so that replicas and restarts share them."""

import time
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import Connection, select

from core.settings import settings
from core.store.database import upsert
from core.store.tables import counters
from core.values import Refused

MINUTE, HOUR, DAY = 60, 3_600, 86_400
# A whole school can sit behind one address.
SCHOOL = 100
SIZE = {
    "sqlite": (
        "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, "
        "pragma_page_size"
    ),
    "postgresql": (
        "SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relkind = 'r' AND relnamespace = "
        "current_schema()::regnamespace"
    ),
}


class OverLimit(Refused):
    pass


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    seconds: int

    def _key(self, who: str, now: float) -> dict[str, object]:
        # Hashed, so that no network address is kept as it is.
        name = sha256(f"{self.what}:{self.seconds}:{who}".encode()).hexdigest()[:24]
        return {"name": name, "ends": int(now // self.seconds + 1) * self.seconds}

    def refusal(self, advice: str = "Try again later.") -> OverLimit:
        period = {MINUTE: "a minute", HOUR: "an hour", DAY: "a day"}.get(
            self.seconds, f"in {self.seconds // 60} minutes"
        )
        return OverLimit(f"The limit is {self.most:,} {self.what} {period}. {advice}")

    def spend(self, db: Connection, who: str, amount: int = 1, now: float | None = None) -> None:
        """Raising rolls the caller's transaction back, and this count with it."""
        row = upsert(db, counters).values(**self._key(who, now or time.time()), used=amount)
        added = row.on_conflict_do_update(index_elements=["name", "ends"], set_={"used": counters.c.used + amount})
        if db.execute(added.returning(counters.c.used)).scalar_one() > self.most and amount > 0:
            raise self.refusal()

    def spent(self, db: Connection, who: str) -> bool:
        used = db.scalar(select(counters.c.used).filter_by(**self._key(who, time.time())))
        return (used or 0) >= self.most

    def for_a_school(self) -> "Limit":
        return Limit(f"{self.what} from one network", self.most * SCHOOL, self.seconds)


def check_room(db: Connection, share: float = 1) -> None:
    """Refuse new work once `share` of the allowed storage is used. Nothing is ever evicted to make room."""
    if db.exec_driver_sql(SIZE[db.dialect.name]).scalar_one() > settings().max_storage_mb * 2**20 * share:
        raise OverLimit("This server's storage is full, so it cannot take new work. What is saved is safe.")
