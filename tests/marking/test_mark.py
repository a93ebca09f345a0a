import csv
import io
import json
import time
import zipfile

import pytest

from core.classroom import homework
from core.classroom.cohort import gradebook, overview
from core.classroom.people import joining, teaching
from core.classroom.people.rosters import Entry
from core.marking import downloads, exports
from core.marking.marks import grouped
from core.marking.python import mark_class
from core.marking.sample import python_sample
from core.store.limits import DAY
from core.store.visitors import forget_the_absent
from core.transfer.authoring import practice_problem
from core.values import Refused
from tests.support.outside import OUTSIDE
from tests.support.people import a_class, listed, master, needs_outside_data, somebody

RIGHT, WRONG = "def total(n):\n    return sum(range(n + 1))\n", "def total(n):\n    return sum(range(1, n))\n"
CELLS = ["%pip install x\n!ls", "%%bash\necho hi", "len?", "def total(n)", f"%%time\n{RIGHT}odd = (7\n  % 2)\ntotal?"]
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": each.splitlines(True)} for each in CELLS]})
GRADESCOPE = """---
submission_7:
  :submitters:
  - :name: Ana Ruiz
    :sid: '0042'
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2020-01-01
    time: *1
  :history:
  - :submitters:
    - :name: Someone Else
submission_8:
  :submitters:
  - :name: Bo Wu
"""


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def marked(files):
    handins = downloads.handins(downloads.uploaded("class.zip", zipped(files)))
    return [each.mark for each in mark_class(practice_problem("range", 0), handins)]


@pytest.mark.parametrize(
    ("files", "results"),
    [
        (
            {
                "ruizana_LATE_1_902_sum-1.py": RIGHT,
                "ruizana_1_901_sum.py": WRONG,
                "__MACOSX/._ruizana_1_903_sum.py": b"\0",
                ".DS_Store": b"\0",
                "wubo_2_904_sum.py.txt": WRONG.encode("utf-16"),
                "wubo_2_905_notes.pdf": b"\0",
                "ngcy_3_906_sum.ipynb": NOTEBOOK,
                "ohdi_4_907_sum.docx": b"PK\0",
                "yued_5_908_all.zip": zipped({"hw/sum.py": "from mine import total", "hw/mine.py": RIGHT}),
            },
            {"ruizana": True, "wubo": False, "ngcy": True, "ohdi": None, "yued": True},
        ),
        (
            {
                "Ana Ruiz_11_assignsubmission_file_/sum.py": "from tools import up\ntotal = lambda n: sum(up(n))",
                "Ana Ruiz_11_assignsubmission_file_/tools.py": "up = lambda n: range(n + 1)",
                "Bo Wu_12_assignsubmission_file_sum.py": "",
            },
            {"Ana Ruiz": True, "Bo Wu": None},
        ),
        (
            {
                "export/submission_metadata.yml": GRADESCOPE,
                "export/submission_7/a.py": RIGHT,
                "export/submission_8/a.py": WRONG,
            },
            {"Ana Ruiz": True, "Bo Wu": False},
        ),
        ({"hw/ana/sum.py": RIGHT, "hw/ana/try.py": "print(1)", "hw/bo/sum.py": WRONG}, {"ana": True, "bo": False}),
        ({"hw/ana.py": RIGHT, "hw/bo.py": WRONG}, {"ana": True, "bo": False}),
    ],
    ids=["canvas", "moodle", "gradescope", "folders", "flat"],
)
def test_each_download_gives_one_mark_a_student(files, results):
    marks = marked(files)
    assert {each.student: each.passed for each in marks} == results and len(marks) == len(results)
    assert [each.student for each in marks if each.late] == ["ruizana"] * ("ruizana" in results)
    assert all((each.score is None) == (each.passed is None) for each in marks)


@pytest.mark.parametrize(
    ("names", "students"),
    [
        ("hw_1_001.py hw_1_002.py correct_1_001.py wrong_1_100.py", 4),
        ("lab_3_20240915_ana.py lab_3_20240916_bo.py", 2),
        ("ana_2024_101_hw.py bo_2024_102_hw.py", 2),
        ("cs_1_2024_ana.py cs_1_2024_bo.py", 2),
        ("ana/cs_1_101_a.py bo/cs_1_101_a.py", 2),
        ("ana1_question_5_901_a.py bo2_question_5_902_a.py", 2),
        ("ruiz_ana_1_901_a.py ruiz_ana_LATE_1_902_a-1-1.py wubo_2_text.html", 2),
        ("ana/a.py ana/b.py ana/c.py bo/x.py", 2),
        ("ana/src/a.py ana/data/a.txt ana/tests/test_a.py bo/a.py", 2),
        ("sec1/ana.py sec1/bo.py sec2/cy.py sec2/di.py", 4),
        ("sec1/ana/a.py sec1/bo/a.py sec2/cy/a.py sec2/di/a.py", 4),
    ],
)
def test_students_are_neither_merged_nor_split(names, students):
    assert len(downloads.handins(downloads.uploaded("a.zip", zipped(dict.fromkeys(names.split(), ""))))) == students


def test_a_zip_past_its_limits_is_refused_unread(monkeypatch):
    monkeypatch.setattr(downloads, "MAX_UNPACKED", 1_000)
    for data, says in ((zipped({"a.py": "#" * 1_001}), "at most"), (b"PK", "not a zip")):
        with pytest.raises(Refused, match=says):
            downloads.uploaded("a.zip", data)


def test_the_sample_is_grouped_by_belief_and_shows_both_of_two_faults():
    marks = [each.mark for each in mark_class(*python_sample())]
    groups = grouped(marks)
    assert list(groups.by_belief)[:2] == ["range-includes-stop", "slash-gives-whole-number"]
    assert {each.belief for each in marks[4].beliefs} == set(list(groups.by_belief)[:2])
    assert [marks[i].note != "" for i in groups.passed] == [False, True, True, False] and len(groups.unread) == 1


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_marked_work_feeds_its_class():
    teacher, group, _ = a_class()
    entries = [
        Entry(name=name, ids={"ID": str(i), "Section": "AB"[i % 2]})
        for i, name in enumerate(("Ana Ruiz", "Bo Wu", "Cy Ng"))
    ]
    ana, bo, cy = listed(teacher, group, *entries)
    files = {"x_0_901_a.py": WRONG, "Wu Bo hw1.py": WRONG, "ngcy_77_902_a.py": WRONG, "ruiz.py": RIGHT}
    name = homework.save(teacher, "Sums", marked(files), group.id)
    filed = {each.handed_in_as: each for each in homework.read(teacher, name)[1]}
    assert {key: each.learner for key, each in filed.items()} == {
        "x": ana.learner,
        "Wu Bo hw1": bo.learner,
        "ngcy": None,
        "ruiz": None,
    }

    homework.attribute(teacher, name, filed["ngcy"].id, cy.learner)
    homework.dismiss(teacher, name, filed["Wu Bo hw1"].id, "range-includes-stop")
    assert overview.dashboard(teacher, group.id).still_held == {"range-includes-stop": (ana.learner, cy.learner)}
    assert [title for title, _ in gradebook.work_of(teacher, group.id, cy.learner).homework] == ["Sums"]
    marks = [each.mark for each in homework.read(teacher, name)[1]]
    assert [(row[1], row[5], bool(row[6])) for row in table(exports.for_canvas("Sums", marks))[2:]] == [
        ("0", "0", True),
        ("2", "0", True),
        ("1", "0", False),
    ]
    assert [row[0] for row in table(gradebook.export_moodle(teacher, group.id, "B"))[1:]] == ["Bo Wu"]

    teaching.assign(teacher, group.id, "range", None, [ana.learner])
    for slip, assigned in ((bo, 0), (ana, 1)):
        joining.join(learner := somebody(), slip.code)
        assert len(joining.membership(learner).assignments) == assigned
    master(learner)
    assert overview.dashboard(teacher, group.id).still_held == {"range-includes-stop": (cy.learner,)}
    for outsider in (learner, a_class()[0]):
        with pytest.raises(Refused):
            homework.read(outsider, name)
    teaching.delete_class(teacher, group.id)
    assert homework.markings_of(teacher) == []


def test_work_outside_a_class_is_kept_for_a_week(configure, new_home):
    configure(**new_home())
    homework.save(teacher := somebody(), "Sums", marked({"a.py": RIGHT}))
    for days, left in ((6, 1), (8, 0)):
        forget_the_absent(time.time() + days * DAY)
        assert len(homework.markings_of(teacher)) == left


@needs_outside_data
def test_the_gradebook_class_by_command(cli, tmp_path):
    folder = OUTSIDE / "courses" / "gradebook"
    rows = cli(
        "grade", folder / "problem.yaml", folder / "canvas-download.zip", "--json", "--csv", tmp_path / "o.csv"
    ).rows
    assert [[row["passed"] for row in rows].count(each) for each in (True, False, None)] == [11, 7, 1]
    assert len(next(row for row in rows if row["student"] == "joneskim")["misconceptions"]) == 2
    assert [row[3] for row in table((tmp_path / "o.csv").read_bytes())].count("") == 1
