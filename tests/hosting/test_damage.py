"""A mistyped folder, a full disk or a damaged file is told as what it is, and a cache heals."""

import json
import os
import shutil
import subprocess

import numpy as np
import pytest

from core.catalog.meaning import kept_on_disk
from core.sandbox import build
from core.settings import settings
from core.store.backups import back_up
from core.store.database import Unavailable, engine, transaction
from core.web.routes import health
from tests.support.people import a_class, practise, somebody
from tests.support.serving import CHALKPROOF


def test_a_backup_of_nothing_is_refused(cli, tmp_path):
    mistyped = {"CHALKPROOF_DATA_DIR": str(tmp_path / "dtaa")}
    done = cli("backup", tmp_path / "out.zip", env=mistyped)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, []) and "CHALKPROOF_DATA_DIR" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="it limits the size of files")
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_with_no_room_the_disk_is_blamed_and_nothing_is_left(tmp_path, command):
    a_class()
    back_up(good := tmp_path / "good.zip")
    (out := tmp_path / "out").mkdir()
    target, home = (out / "new.zip", {}) if command == "backup" else (good, {"CHALKPROOF_DATA_DIR": str(out)})
    limited = ["sh", "-c", 'ulimit -f 80; exec "$@"', "sh", CHALKPROOF, command, str(target)]
    done = subprocess.run(limited, capture_output=True, text=True, env=os.environ | home)
    assert (done.returncode, len(done.stderr.splitlines()), list(out.iterdir())) == (2, 1, [])
    assert done.stderr.startswith("Cannot") and "not a" not in done.stderr


def test_a_backup_has_no_name_until_it_is_whole(tmp_path, monkeypatch):
    a_class()
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append((tmp_path / "b.zip").exists()))
    back_up(tmp_path / "b.zip")
    assert seen == [False] and [each.name for each in tmp_path.iterdir()] == ["b.zip"]


def assert_unhealthy():
    with pytest.raises(Unavailable):
        practise(somebody())
    assert health(None).status_code == 503


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_sqlite_file(configure, tmp_path, start):
    configure(CHALKPROOF_DATA_DIR=tmp_path, CHALKPROOF_DATABASE_URL="")
    assert health(None).status_code == 200
    configure()
    data = (file := tmp_path / "chalkproof.db").read_bytes()
    file.write_bytes(data[:start] + b"\xff" * (len(data) - start))
    assert_unhealthy()


def test_a_read_only_postgresql(configure, postgres):
    configure(CHALKPROOF_DATABASE_URL=postgres.new_database())
    with transaction() as db:
        db.exec_driver_sql(f"ALTER DATABASE {engine().url.database} SET default_transaction_read_only = on")
    configure()
    assert_unhealthy()


@pytest.mark.content
def test_a_truncated_sandbox_is_reported_and_built_again(configure, tmp_path, monkeypatch):
    whole = build.interpreter()
    configure(CHALKPROOF_CACHE_DIR=tmp_path)
    monkeypatch.setattr(build, "_compile", lambda scratch: shutil.copy(whole, scratch / "python.cwasm"))
    os.truncate(build.interpreter(), 1_000)
    assert json.loads(health(None).body)["sandbox"] is False
    assert build.interpreter().read_bytes() == whole.read_bytes() and build.is_built()


@pytest.mark.content
@pytest.mark.parametrize("size", [0, 50, 200])
def test_truncated_vectors_are_worked_out_again(configure, tmp_path, size):
    configure(CHALKPROOF_CACHE_DIR=tmp_path)
    kept_on_disk("recipe", lambda: np.ones(99, np.float32))
    os.truncate(*settings().cache_dir.glob("vectors/*"), size)
    assert kept_on_disk("recipe", lambda: np.ones(99, np.float32)).sum() == kept_on_disk("recipe", None).sum() == 99
