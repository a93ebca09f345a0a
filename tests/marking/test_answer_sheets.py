import io
import select
import subprocess
from datetime import date, datetime, time

import openpyxl
import pytest

from core import sheets
from core.marking.answer_sheets import read_answers
from core.marking.maths import mark_answers
from core.values import Refused
from tests.support.serving import CHALKPROOF

pytestmark = pytest.mark.content
TOPS = "add-tops-and-bottoms"
CLEAN = "Name,1/2 + 1/3,2/5 + 1/4\nAna Li,5/6,0.65\nBo Wu,2/5,3/9\n"
FORMS = {
    "clean": CLEAN,
    "fenced, with units": "```csv\n" + CLEAN.replace("Ana", ",(litres),(litres)\nAna") + "```",
    "typed": "Exit ticket 3/4\nDate:;2027-01-04\n\nSTUDENT;Q1. 1/2+1/3=;2) 2/5+1/4\n"
    "Answer key;5/6;13/20\n\nAna Li;5/6;0,65\nBo Wu;2/5;3/9",
    "bare corner": "\t1/2 + 1/3\t2/5 + 1/4\nAna Li\t5/6\t0.65\nBo Wu\t2/5\t3/9",
    "google": "Timestamp,Email Address,Score,First name,Last name,"
    "What is 1/2 + 1/3?,What is 1/2 + 1/3? [Score],2/5 + 1/4\n"
    "1/4/2027 9:00:01,a@example.org,0 / 2,Ana,Li,5/6,0 / 1,0.65\n"
    "1/4/2027 9:00:02,b@example.org,0 / 2,Bo,Wu,2/5/2027,0 / 1,3/9",
    "microsoft": "ID,Start time,Completion time,Email,Name,Total points,Your name,"
    "1/2 + 1/3,Points - 1/2 + 1/3,2/5 + 1/4\n"
    "1,1/4/27 9:00,1/4/27 9:01,anonymous,,,Ana Li,5/6,,0.65\n2,1/4/27 9:00,1/4/27 9:01,anonymous,,,Bo Wu,2/5,,3/9",
    "wordy": CLEAN.replace("1/2 + 1/3", "Half a pie and a third of a pie => 1/2 + 1/3"),
}


def marked(given, dates=None):
    return list(mark_answers(read_answers(given), dates))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_sheet_gives_the_same_result(form):
    found = [
        (m.mark.student, m.right, m.answered, [b.belief for b in m.mark.beliefs])
        for m in marked(sheets.pasted(FORMS[form]))
    ]
    assert found == [("Ana Li", 2, 2, []), ("Bo Wu", 0, 2, [TOPS])]


def test_what_a_spreadsheet_made_of_answers_is_recovered_or_named():
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "1/2 + 1/4", "Simplify 4:6", "Write 1/4 as a percentage"])
    book.active.append(["Ana", datetime(date.today().year, 3, 4), time(2, 3), 0.25])
    book.active["D2"].number_format = "0%"
    book.save(out)
    given = sheets.from_file(out.getvalue())
    [unsure] = marked(given)
    assert (unsure.right, unsure.mark.score, unsure.mark.passed) == (2, None, None)
    assert "turned a fraction into the date" in unsure.mark.message
    assert [marked(given, dates)[0].mark.score for dates in ("month-first", "day-first")] == [3, 2]


@pytest.mark.parametrize(
    ("problem", "cell", "right"),
    [
        ("9 + 5", "1.4e+01", 1),
        ("9 + 5", "1,40E+01", 1),
        ("9 + 5", "1.4E+02", 0),
        ("0.001 × -0.02", "-2e-05", 1),
        ("400000 × 10000000", "4E+12", 1),
        ("Round 3.14159 to 2 dp", "3.14E+00", 1),
        ("Round 2.4 to the nearest whole number", "2.00E+00", 1),
        ("Expand 4(e + 3)", "4e+12", 1),
        ("3 − 8", "(5)", None),
        ("3 − 8", "(6)", 0),
        ("2000 × 7", "14.000", None),
        ("2000 × 7", "15.000", 0),
        ("2 × 7", "14.000", 1),
    ],
)
def test_a_spreadsheets_form_of_a_number_is_read_or_left_unmarked(problem, cell, right):
    [paper] = marked(sheets.pasted(f"Name\t{problem}\nAna\t{cell}"))
    assert paper.mark.score == right


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Name,Tom has 3 apples\nAna,2", "End a wordy heading"),
        ("Name,Q1,Q2\nAna,2,3", "No heading could be read"),
        ("Name,1 + 1", "no rows"),
        ("Ana\nBo", "No problems"),
        ("Name,1/2 + 1/4,1 + 1\nAna,0,75,2\nBo,3/4,2\nCy,3/4,2", "more cells"),
    ],
)
def test_a_sheet_that_cannot_be_marked_says_why(text, why):
    with pytest.raises(Refused, match=why):
        marked(sheets.pasted(text))


def test_the_way_that_answers_were_written_chooses_between_beliefs():
    [paper] = marked(sheets.pasted("Name,3.4 × 10,2.7 × 100,Comments\nAna,3.40,2.700,easy"))
    assert [each.belief for each in paper.mark.beliefs] == ["times-ten-adds-a-zero"]


def test_the_command_marks_a_sheet(cli, tmp_path):
    (tmp_path / "class.csv").write_text(CLEAN + "Cy,2/5,idk\n", encoding="utf-16")
    rows = cli("mark", tmp_path / "class.csv", "--json").rows
    assert [(row["answered"], row["beliefs"], TOPS in row["leads"]) for row in rows] == [
        (2, [], False),
        (2, [TOPS], False),
        (1, [], True),
    ]


def test_a_long_input_is_explained_in_order(cli):
    asked = [(f"{n} × 2", str(n * 2) if n % 3 else "¿") for n in range(10, 6000)]
    rows = cli("explain", "--json", stdin="\ufeff" + "\r\n".join(map("\t".join, asked))).rows
    assert [(row["problem"], row["answer"]) for row in rows] == asked
    assert [row["status"] for row in rows] == ["unread" if answer == "¿" else "right" for _, answer in asked]


def test_a_line_is_explained_before_the_input_ends():
    with subprocess.Popen([CHALKPROOF, "explain"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as command:
        command.stdin.write(b"1/2 + 1/3\t2/5\n")
        command.stdin.flush()
        assert select.select([command.stdout], [], [], 30)[0]
        assert TOPS.encode() in command.stdout.readline()
