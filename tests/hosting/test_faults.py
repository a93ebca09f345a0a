"""No acknowledged attempt is lost or counted twice, whatever fails."""

import secrets
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event, func, select

from core.create.publishing import links, making
from core.settings import ROOT, settings
from core.store import database
from core.store.database import Unavailable, snapshot
from core.store.limits import DAY, OverLimit
from core.store.tables import attempts, learners, standings
from core.store.visitors import KEPT_DAYS, forget_the_absent, write_note
from core.transfer.progress import learning
from tests.support.people import a_class, a_learner, practise, somebody
from tests.support.postgres import Postgres
from tests.support.serving import free_port

WRITER = """
from core.store.visitors import OPERATOR
from tests.support.people import practise
while True:
    practise(OPERATOR)
    print("saved", flush=True)
"""


def stored():
    """Attempts, and the steps that the standings have taken: always the same number."""
    with snapshot() as db:
        count, steps = (
            db.scalar(select(func.count()).select_from(attempts)),
            db.scalar(select(func.sum(standings.c.version))),
        )
    assert count == (steps or 0)
    return count


@pytest.fixture
def on_sqlite(configure, tmp_path):
    configure(CHALKPROOF_DATA_DIR=tmp_path, CHALKPROOF_DATABASE_URL="")


def test_the_process_is_killed_while_it_writes(configure, new_home):
    configure(**new_home())
    for pause in (0, 0.003, 0.006, 0.009):
        before = stored()
        with subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE, cwd=ROOT) as writer:
            for _ in range(5):
                assert writer.stdout.readline()
            time.sleep(pause)
            writer.kill()
            acknowledged = 5 + len(writer.stdout.readlines())
        assert stored() - before in (acknowledged, acknowledged + 1)


def test_the_database_is_locked(on_sqlite, configure, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.2)
    configure()
    practise(learner := somebody())
    other = sqlite3.connect(settings().data_dir / "chalkproof.db", isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(Unavailable, match="not saved"):
        practise(learner)
    assert learning.outcomes(learner)
    other.close()
    practise(learner)
    assert stored() == 2


def test_the_disk_is_full(on_sqlite, configure):
    practise(learner := somebody())
    engine, saved = database.engine(), 1
    event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA max_page_count = 1"))
    engine.dispose()
    with pytest.raises(Unavailable):
        while saved < 55:
            practise(learner)
            saved += 1
    assert stored() == saved
    configure()
    practise(learner)
    assert stored() == saved + 1


def test_postgresql_is_briefly_away(configure):
    server = Postgres()
    try:
        configure(CHALKPROOF_DATABASE_URL=server.new_database())
        practise(learner := somebody())
        server.stop()
        with pytest.raises(Unavailable):
            practise(learner)
        server.start()
        practise(learner)
        assert stored() == 2
    finally:
        server.remove()


def test_a_full_store_refuses_strangers_first_and_evicts_nothing(configure, new_home):
    configure(CHALKPROOF_MAX_STORAGE_MB=3, **new_home())
    link, member = making.make(somebody(), "dividing by a fraction").link, a_learner(a_class()[1])
    with pytest.raises(OverLimit, match="storage is full"):
        for _ in range(500):
            write_note(somebody(), "draft:x", secrets.token_hex(9_000))
    assert practise(member).verdict.passed and links.page_at(link.id)


def test_one_visitor_s_rate_is_limited(monkeypatch):
    monkeypatch.setattr(learning, "RUNS", learning.Limit("runs", 3, 10**9))
    learner = somebody()
    with pytest.raises(OverLimit, match="The limit is 3 runs"):
        for _ in range(4):
            practise(learner)
    assert practise(somebody())


def test_only_work_outside_a_class_is_forgotten(configure, new_home):
    configure(**new_home())
    for learner in (somebody(), a_learner(a_class()[1])):
        practise(learner)
    for days, left in ((KEPT_DAYS - 1, 2), (KEPT_DAYS + 1, 1)):
        forget_the_absent(time.time() + days * DAY)
        with snapshot() as db:
            assert stored() == len(db.execute(select(learners)).all()) == left


@pytest.mark.content
def test_with_no_network_at_first_start(cli, tmp_path):
    offline = {"CHALKPROOF_CACHE_DIR": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{free_port()}"}
    with ThreadPoolExecutor() as beside:  # Each waits out the download's retries.
        making = beside.submit(cli, "make", stdin="dividing by a fraction", env=offline)
        asked = "8 × 1/2\nWould the product always come out larger?"
        sums, concept = cli("ask", "fraction-multiplication", "--json", stdin=asked, env=offline).rows
    assert (sums["kind"], concept["kind"]) == ("probe", "unread") and "one-time download" in concept["understood"]
    made = making.result()
    assert made.returncode == 2 and "one-time download" in made.stderr.splitlines()[-1]
