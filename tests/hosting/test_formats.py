"""What users stored must open whole: after a restore, and in every later release."""

import json
import os
import stat
import zipfile

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from core import sealing
from core.classroom.cohort import gradebook, overview
from core.classroom.lessons import results, runs
from core.classroom.people import joining, teaching
from core.create.publishing import links, making
from core.diagnose.round import playing
from core.settings import ROOT
from core.store.backups import back_up, restore_from
from core.store.database import snapshot
from core.store.tables import metadata
from core.transfer.authoring import find_concept
from core.transfer.progress import learning, proof
from core.values import Refused
from tests.support.people import a_class, a_learner, master, practise, somebody

FIXTURES = ROOT / "tests" / "fixtures"


def test_the_migrations_build_exactly_the_tables():
    with snapshot() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_keys_are_made_once_privately_or_given_by_setting(configure, tmp_path):
    configure(CHALKPROOF_DATA_DIR=tmp_path)
    token = sealing.seal(b"state", "test")
    assert os.name == "nt" or stat.S_IMODE((tmp_path / "seal_key").stat().st_mode) == 0o600
    configure(CHALKPROOF_DATA_DIR=tmp_path / "other")
    with pytest.raises(sealing.BrokenSeal):
        sealing.unseal(token, "test")
    configure(CHALKPROOF_SEAL_KEY=(tmp_path / "seal_key").read_text())
    assert sealing.unseal(token, "test") == b"state"
    configure(CHALKPROOF_SEAL_KEY="short")
    with pytest.raises(Refused, match="32 bytes"):
        sealing.make_keys()


def test_backup_and_restore(configure, new_home, tmp_path):
    configure(**new_home())
    teacher, group, _ = a_class()
    record, link = master(learner := a_learner(group)), making.make(teacher, "dividing by a fraction").link
    links.withdraw(teacher, link.id)
    before, file = overview.dashboard(teacher, group.id), tmp_path / "backup.zip"
    back_up(file)
    for overwrite in (back_up, restore_from):
        with pytest.raises(Refused):
            overwrite(file)
    configure(**new_home())
    restore_from(file)
    assert overview.dashboard(teacher, group.id) == before and proof.verify(record).valid
    assert links.published_by(teacher)[0].withdrawn and practise(learner).verdict.passed


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("format-*")), ids=lambda folder: folder.name)
def test_a_released_format_opens_whole(configure, new_home, tmp_path, folder):
    """The folder holds a database, a record, and the codes and results that go with them."""
    known = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    with zipfile.ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.write(folder / "chalkproof.db", "chalkproof.db")
    configure(CHALKPROOF_TRUSTED_ISSUERS=known["issuer"], **new_home())
    restore_from(tmp_path / "backup.zip")
    teacher, learner = somebody(), somebody()
    class_id = teaching.open_class(teacher, known["teacher_key"])
    assert gradebook.export_csv(teacher, class_id).decode("utf-8-sig").splitlines() == known["export"]
    assert overview.dashboard(teacher, class_id).suggestions
    [lesson] = runs.lessons_of(teacher, class_id)
    assert [each.explanation for each in runs.room(teacher, lesson.id).values()] == known["explanations"]
    names = overview.names_in(teacher, class_id)
    assert [row[-1] for row in results.rows(lesson, runs.room(teacher, lesson.id), names)][:2] == known["explanations"]
    assert links.reopened(known["link"]).item.prediction.ask == known["link_asks"]
    joining.join(learner, known["personal_code"])
    record = (folder / "record.json").read_text(encoding="utf-8")
    assert proof.verify(record).valid and learning.record_of(learner, find_concept("range")) == record
    assert learning.journey_of(learner, find_concept("aliasing")).mastery.stage == "transfer"
    assert known["link_asks"] in links.page_at(known["link"]).html.decode()
    assert find_concept(known["concept"]).practice and playing.start(teacher, known["scenario"]).candidates
    configure(**new_home())
    assert known["link_asks"] in links.page_at(known["link"]).html.decode()
