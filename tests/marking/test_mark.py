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
from core.marking.python import assignment, mark_class
from core.marking.sample import python_sample
from core.marking.supplies import folder_of
from core.store.limits import DAY
from core.store.visitors import forget_the_absent
from core.transfer.authoring import Draft, practice_problem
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


def marked(files, problem=None):
    handins = downloads.handins(downloads.uploaded("class.zip", zipped(files)))
    return [each.mark for each in mark_class(problem or practice_problem("range", 0), handins)]


def one_student(files, problem=None):
    [mark] = marked({f"ruizana_1_{901 + i}_{name}": each for i, (name, each) in enumerate(files.items())}, problem)
    return mark


@pytest.fixture
def set_by_her(tmp_path):
    """The first file is the assignment, and the others are beside it."""

    def make(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        name, text = next(iter(files.items()))
        return assignment(name, text, folder_of(tmp_path / name))

    return make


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


CHECK = {"check.py": "from sums import total\nassert total() == 3"}
AS_YAML = {"p.yaml": "{title: t, prompt: p, solution: 'def total(): return 3', tests: [call: total()]}"}
READS = "def total(): return int(open({!r}).read())"
IMPORTS = "from {} import N\ndef total(): return N"


@pytest.mark.parametrize("tests", [CHECK, AS_YAML], ids=["test file", "problem"])
@pytest.mark.parametrize(
    ("hers", "theirs"),
    [
        ({"n.txt": "3"}, {"sums.py": READS.format("n.txt")}),
        ({"in/put/n.txt": "3"}, {"sums.py": READS.format("./in/put/n.txt")}),
        ({"n.txt": "3"}, {"sums.py": READS.format("data/N.txt")}),
        ({"n.txt": "3"}, {"sums.py": READS.format("n.txt"), "n.txt": "4"}),
        (
            {"course.py": "from more import N", "more.py": "N = int(open('n').read())", "n": "3"},
            {"sums.py": IMPORTS.format("course")},
        ),
        ({"lib/__init__.py": "", "lib/up.py": "N = 3"}, {"sums.py": IMPORTS.format("lib.up")}),
        ({}, {"sums.py": READS.format("n.txt"), "n-1.txt": "3"}),
        ({}, {"sums.py": IMPORTS.format("mine"), "mine-2.py": "N = 3"}),
        (
            {"mine.py": "M = 3", "sums.py": "from mine import M\ntotal = lambda: M"},
            {"sums.py": IMPORTS.format("mine"), "mine.py": "N = 3"},
        ),
        (
            {},
            {
                "a.zip": zipped(
                    {
                        "hw/sums.py": IMPORTS.format("lib.up"),
                        "hw/lib/up.py": "N = int(open('d/n.txt').read())",
                        "hw/d/n.txt": "3",
                    }
                )
            },
        ),
    ],
)
def test_a_file_that_only_the_student_names_is_there(set_by_her, tests, hers, theirs):
    assert one_student(theirs, set_by_her(tests | hers)).passed


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("model.py", "def total(): return 3", "from model import total"),
        ("part1_solution.py", "N = 3", IMPORTS.format("part1_solution")),
        ("model.txt", "def total(): return 3", "exec(open('in/MODEL.txt').read())  # model.txt"),
        ("expected.txt", "3", READS.format("expected.txt")),
    ],
)
def test_her_answers_are_withheld(set_by_her, name, content, code):
    mark = one_student({"sums.py": code}, set_by_her(CHECK | {name: content}))
    assert mark.passed is False and f"{name}, which was withheld" in mark.note


def test_the_limit_on_data_is_said_and_counts_a_file_once(set_by_her):
    tests = {"t.py": "import os, sums\nassert sums.size(os.path.join('in', 'big.txt')) == 1_500_000"}
    code = {"sums.py": "def size(name): return len(open(name).read())"}
    assert one_student(code, set_by_her(tests | {"in/big.txt": "a" * 1_500_000})).passed
    with pytest.raises(Refused, match="is too large"):
        set_by_her(tests | {"in/big.txt": "a" * 2_000_001})


def test_handed_in_output_does_not_stand_for_the_program_s(set_by_her):
    problem = set_by_her({"t.py": "import log\nlog.add()\nassert open('log.txt').read() == 'a'"})
    for text, passed in (("a", True), ("", False)):
        code = f"def add():\n    with open('log.txt', 'a') as file: file.write({text!r})"
        assert one_student({"log.py": code, "log.txt": "a"}, problem).passed == passed


@pytest.mark.parametrize(
    ("data", "how", "text"),
    [
        (b"a\r\nb\r\n", "", "a\nb\n"),
        ("é\r\n".encode("utf-8-sig"), "encoding='utf-8-sig'", "é\n"),
        ("é".encode("utf-16"), "encoding='utf-16'", "é"),
        ("café €".encode("cp1252"), "", "café €"),
        (bytes(range(256)), "encoding='latin-1', newline=''", bytes(range(256)).decode("latin-1")),
    ],
    ids=["line ends", "signature", "utf-16", "windows", "binary"],
)
def test_data_keeps_its_bytes_and_still_reads_as_text(set_by_her, data, how, text):
    tests = f"from load import *\nassert open('d.dat', 'rb').read() == {data!r}\nassert load('d.dat') == {text!r}"
    problem = set_by_her({"t.py": tests, "d.dat": data})
    for read in (f"open(name, {how}).read()", f"__import__('pathlib').Path(name).read_text({how})"):
        assert one_student({"load.py": f"def load(name): return {read}"}, problem).passed


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": RIGHT.replace(" ", "\xa0")},
        {"a.py": RIGHT.replace("    ", "\xa0 \xa0 ").encode("cp1252")},
        {"a.py": RIGHT.replace(" + ", "\u202f+\u200b\u3000") + "print(f'{1\xa0+ 1}')"},
        {"a.py": "def total(n):\n\xa0   return sum(range(n + (ord('\xa0') == 160)))"},
        {"a.ipynb": NOTEBOOK.replace("    return", "\xa0\xa0\xa0\xa0return")},
        {"a.py": "from mine import total", "mine.py": RIGHT.replace(" ", "\xa0")},
    ],
)
def test_pasted_spaces_are_spaces(files):
    assert one_student(files).passed


def test_numbered_files_are_parts_or_versions_by_what_they_hold():
    double = "def double(n):\n    return 2 * n\n"
    both = assignment("t.py", "from hw import *\nassert total(3) == 6\nassert double(2) == 4", {})
    assert one_student({"part-1.py": RIGHT, "part-2.py": double}).passed
    mark = one_student({"part-1.py": WRONG, "part-2.py": double + "input()", "part-1-1.py": RIGHT}, both)
    assert mark.passed and "were marked as one" in mark.note
    for first, second in ((RIGHT, WRONG), (WRONG, RIGHT)):
        mark = one_student({"sum-1.py": first, "sum-2.py": second})
        assert (mark.passed, mark.note) == (second == RIGHT, "The latest upload was marked.")

    code = "n = int(input())\nprint('Twice that number, as far as I can tell, is', 2 * n)"
    script = Draft(title="t", prompt="p", solution=code, examples="input: 4").problem("p")
    assert one_student({"part-1.py": code, "part-2.py": "print('Hello', input())"}, script).passed
    assert not one_student({"twice-1.py": code, "twice-2.py": code.replace("2", "3")}, script).passed


@pytest.mark.parametrize(
    ("body", "passed"),
    [
        ("<p>def total(n):</p>\n<p>&nbsp; &nbsp; return sum(range(n + (0 &lt; 1)))</p>", True),
        ("<p><span>def</span> total(n):<br />\n&nbsp; return sum(range(n))</p>", False),
        ('<p>def total(n):</p><p style="padding-left: 40px;">return sum(range(n + 1))</p>', True),
        (f"<p>Here it is!</p><pre><code>{RIGHT}</code></pre>", True),
        ("<p>def total(n):</p><p>return sum(range(n + 1))</p>", None),
        ("<p>Sorry</p>", None),
    ],
)
def test_a_text_entry_is_read_or_named(body, passed):
    page = f"<html><head><title>Sums: Ana</title></head><body><h1>Sums: Ana</h1>\n  <div>\n  {body}\n</div></body>"
    marks = marked({"ruizana_1_text.html": page, "Bo Wu_2_assignsubmission_onlinetext_/onlinetext.html": body})
    assert [(each.passed, "text box" in each.message) for each in marks] == [(passed, passed is None)] * 2


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"a.py": "import tkinter as tk, math\ndef total(n): return math.comb(n + 1, 2)"}, "line 1 (imports"),
        ({"a.py": RIGHT.replace("    ", "    from numpy import (\n  mean)\n    ")}, "line 2 (imports"),
        ({"a.py": f"{RIGHT}while True:\n  try: n = input()\n  except: continue"}, "line 3 (waits for input)"),
        ({"a.py": f"{RIGHT}import os\nos._exit(0)"}, "line 4 (ends the program)"),
        (
            {"a.py": RIGHT.replace("range", "up") + "from mine import up", "mine.py": "up = range\ninput()"},
            "top level of mine.py",
        ),
        ({"a.py": f"# 平均を求める、テスト\n{RIGHT}".encode("shift_jis")}, ""),
        ({"a.py": NOTEBOOK}, ""),
        ({"sums": RIGHT}, ""),
    ],
)
def test_right_functions_pass_among_leftovers(files, says):
    mark = one_student(files)
    assert mark.passed and says in mark.note


TWICE = "n = int(input())\nprint(2 * n)\n"


@pytest.mark.parametrize(
    ("code", "passed", "says"),
    [
        (f"from turtle import *\nimport numpy\n{TWICE}input('Press Enter')", True, "line 5 (only waits for Enter)"),
        (f"{TWICE}assert abs(-1) == -1", True, "line 3 (its assert fails)"),
        (f"import os, sys\nos.system('cls')\nsys.stdout.reconfigure(encoding='utf-8')\n{TWICE}", True, ""),
        ("import sys\nprint(2 * int(sys.stdin.buffer.read()))", True, ""),
        (f"{TWICE}assert n > 9", False, ""),
        (f"{TWICE}m = input()", False, ""),
        (f"import numpy\n{TWICE}numpy.pi", False, ""),
        ("import numpy\nprint(2 * input())\ninput()", False, "line 3"),
    ],
)
def test_a_script_is_marked_without_its_leftovers(code, passed, says):
    mark = one_student({"a.py": code}, Draft(title="t", prompt="p", solution=TWICE, examples="input: 4").problem("p"))
    assert (mark.passed, mark.work, bool(mark.note)) == (passed, code, bool(says)) and says in mark.note


def test_a_module_that_was_not_handed_in_is_the_fault_reported():
    for code in ("from mine import total", "from mine import *\ndef total(n): return add_up(n)"):
        assert "imports `mine`" in one_student({"a.py": code}).message


def test_a_note_alone_is_no_zero():
    assert one_student({"README": "Sorry", "note.txt": "late"}).score is None


def test_a_pause_that_is_never_reached_hides_no_belief():
    problem = Draft(title="t", prompt="p", solution=TWICE, examples="input: 4").problem("p")
    mark = one_student({"a.py": "n = input()\nprint(n / 0.5)\ninput('Press Enter')"}, problem)
    assert [each.belief for each in mark.beliefs] == ["input-gives-a-number"]


@pytest.mark.parametrize("text", ["%PDF-1.4\n", "<!DOCTYPE html>\n<p>", "Python 3.12.1\nType help\n>>> total(3)\n6"])
def test_something_else_named_py_is_no_zero(text):
    assert one_student({"a.py": text}).score is None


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
