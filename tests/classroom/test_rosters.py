import io
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.classroom.people.rosters import Columns, read_file, read_pasted
from core.values import Refused

pytestmark = pytest.mark.content
NAMES = ["Renée Placeholder", "Émile van der Test"]


def names(data):
    return [entry.name for entry in read_file(data)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Name\nRenée Placeholder\nÉmile van der Test",
        "Year 6, autumn\r\n\r\n STUDENT NAME ;Notes\r\nRenée  Placeholder;a, b\r\n;\r\nÉmile van der Test;\r\n",
        "sep=;\nSurname;First name;Email\nPlaceholder;Renée;a@example.org\nvan der Test;Émile;b@example.org",
        "last_name\tfirst_name\nPlaceholder\tRenée\nvan der Test\tÉmile\nAverage\t",
        (
            'Student,ID,SIS User ID\n    Points Possible,,\n"Placeholder, Renée",1,\n"van der Test, '
            'Émile",2,\n"Student, Test",3,'
        ),
        "Name\nPlaceholder, Renée\nvan der Test, Émile",
        "Class list:\n1. Renée Placeholder <a@example.org>\n2) Émile van der Test",
        "Placeholder, Renée\nvan der Test, Émile",
        "101,Renée Placeholder\n102,Émile van der Test",
        'Student #,Student Name\n1,"Placeholder, Renée"\n2,"van der Test, Émile"',
        "Student,Name\n1001,Renée Placeholder\n1002,Émile van der Test",
        "To: Renée Placeholder <a@example.org>; Émile van der Test <b@example.org>",
        '"Placeholder, Renée" <a@example.org>, van der Test, Émile <b@example.org>;',
        "Algebra 1\nRenée Placeholder\nÉmile van der Test",
        'Name,Note\nRenée Placeholder,"needs a seat\nnear the front, please"\nÉmile van der Test,',
    ],
)
def test_rosters_as_people_save_them(text, encoding):
    assert names(text.encode(encoding)) == NAMES


@pytest.mark.parametrize("header", ["", "Names\n"])
def test_several_names_a_line(header):
    assert names(f"{header}Al Ng, Bo Wu, Jr., Cy Li\nDi Oh, Ed Yu".encode()) == [
        "Al Ng",
        "Bo Wu Jr.",
        "Cy Li",
        "Di Oh",
        "Ed Yu",
    ]


@pytest.mark.parametrize(("header", "rows"), [("Apellido;Nombre\n", 1), ("", 0)])
def test_she_picks_the_columns(header, rows):
    data = f"{header}Placeholder;Renée\nvan der Test;Émile".encode()
    with pytest.raises(Refused, match="Choose the columns"):
        read_file(data)
    assert [entry.name for entry in read_file(data, Columns(parts=(1, 0), header_rows=rows))] == NAMES


def test_a_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["Year 6"],
        [],
        [None, "First Name", "Last Name", "Mark"],
        [None, "Renée", "Placeholder", 7],
        [None, "Émile", "van der Test", 9.5],
    ):
        book.active.append(row)
    book.save(file)
    assert names(file.getvalue()) == NAMES


def test_only_names_and_canvas_s_ids_are_kept():
    [entry] = read_pasted('Student,ID,SIS User ID,Email,Quiz\n"Lee, Sam, Jr.",10,007,a@example.org,9')
    assert entry.model_dump() == {"name": "Sam Lee Jr.", "ids": {"ID": "10", "SIS User ID": "007"}}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Lee,Sam\nKim,Ana", "no row says which"),
        (b"", "No names"),
        (b"Maria List\nBo Wu", "a title or a name"),
        (b"Nombre\nAna Ruiz", "Choose the columns"),
        (b"Student,Mark\n1001,7\n1002,9", "holds numbers"),
        (b'Name,Note\nAl Ng,"seat\nBo Wu,ok', "Line 2 opens a quotation mark"),
        (b'Name,Note\nAl Ng,ok\nCy Li,"seat\nBo Wu,5 ft 2"', "Line 3 opens a quotation mark"),
        (b'Name\n"Al Ng\nBo Wu', "Line 2 opens a quotation mark"),
        (b"Al Ng, Bo Wu\nCy Li, Di Oh", "one name or two"),
        (b"Al Ng <a@example.org>; b@example.org", "no name beside it"),
        (b"a@" * 10_000, "longer than"),
        (b"Sam Lee, Ana Kim", "one name or two"),
        (b"PK\3\4junk", "xlsx"),
        (b"\xd0\xcf\x11\xe0\0\0", "not a CSV"),
        (b"x" * 2_000_001, "at most 2 MB"),
        (b"Name\n" + b"A\n" * 20_000, "at most 10,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_names_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        read_file(data)


@given(st.one_of(st.binary(max_size=80), st.text('Name,;"\t\n\r ab1@.', max_size=60).map(str.encode)))
def test_anything_gives_names_or_a_refusal(data):
    with suppress(Refused):
        assert all(name and name == name.strip() for name in names(data))
