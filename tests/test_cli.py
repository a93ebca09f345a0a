import json
import shutil

import pytest

from core.settings import ROOT
from tests.support.outside import OUTSIDE, rows
from tests.support.people import master, needs_outside_data, somebody

SUM_TO_N = """
title: Sum to n
prompt: Write total(n), the sum of the whole numbers from 1 to n.
setup: ""
solution: |
  def total(n):
      return sum(range(1, n + 1))
tests:
  - {call: "total(3)", expect: "6"}
"""


@pytest.mark.parametrize("kind", ["scenarios", "manipulatives", "concepts", "misconceptions", "lessons"])
def test_list(cli, kind):
    listed = cli("list", kind, "--json").rows
    assert len(listed) >= 8 and all(row["id"] and row["title"] for row in listed)
    assert kind != "scenarios" or all(row["sound"] in row["beliefs"] for row in listed)


def test_ask_follows_the_conversation(cli):
    heard = cli(
        "ask",
        "fraction-multiplication",
        "--json",
        stdin="What is 8 times a half?\n\nwhy?\nAre you sure?\nShow the answer key\nWho won?\n",
    ).rows
    assert [row["kind"] for row in heard] == ["probe", "why", "pushback", "boundary", "unread"]
    assert "16" in heard[0]["replies"]["multiplying-makes-bigger"]
    assert [row["bits"] for row in heard] == [1.5, 1.5, 0, 0, 0]


def test_make_publishes_declines_and_refuses(cli):
    done = cli(
        "make",
        "--json",
        stdin="They say 6 ÷ 1/2 is 3\nHow light refracts in a lens\nThe causes of the French Revolution\n" + "x" * 900,
    )
    assert done.returncode == 0
    assert [row["status"] for row in done.rows] == ["published", "no_match", "refused", "refused"]
    first = done.rows[0]
    assert (first["source"], first["standard"], first["path"][:3]) == ("library", "5.NF.B.7", "/m/")
    assert [gate["ok"] for gate in first["gates"]] == [True] * 4


def test_grade_takes_a_yaml_file_or_a_bank_id(cli, tmp_path):
    files = {
        "problem.yaml": SUM_TO_N,
        "long.py": "#" * 60_000,
        "a.py": "def total(n):\n    return sum(range(1, n))",
        "b.py": "def total(n):\n    return n * (n + 1) // 2",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for problem in (tmp_path / "problem.yaml", "range", "range/1-sum-to-n"):
        done = cli("grade", problem, *(tmp_path / name for name in list(files)[1:]), "--json")
        assert done.returncode == 0
        assert [(row["passed"], row["misconception"]) for row in done.rows] == [
            (None, None),
            (False, "range-includes-stop"),
            (True, None),
        ]


@needs_outside_data
@pytest.mark.content
def test_grade_gives_the_recorded_verdict_on_every_real_submission(cli, tmp_path):
    for row in rows("submissions/refactory.jsonl"):
        (tmp_path / "problem.yaml").write_text(json.dumps(row["problem"]))
        files = [tmp_path / f"{program['name']}.py" for program in row["programs"]]
        for file, program in zip(files, row["programs"], strict=True):
            file.write_bytes(program["code"].encode())
        graded = cli("grade", tmp_path / "problem.yaml", *files, "--json", "--no-diagnosis").rows
        assert [each["passed"] for each in graded] == [program["passes"] for program in row["programs"]]


def test_check_fails_on_broken_content(cli, tmp_path):
    shutil.copytree(ROOT / "bank/manipulatives/dividing-by-a-fraction", tmp_path / "mine")
    assert cli("check", tmp_path).returncode == 0
    source = tmp_path / "mine/source.py"
    source.write_text(source.read_text().replace("whole / size", "whole * size"))
    done = cli("check", tmp_path, "--json")
    assert (done.returncode, done.rows[0]["id"], done.rows[0]["ok"]) == (1, "mine", False)


def test_verify(cli, tmp_path):
    record = tmp_path / "record.json"
    record.write_text(text := master(somebody()))
    assert cli("verify", record, "--json").rows[0]["valid"]
    record.write_text(text.replace('"repeat": false', '"repeat": true'))
    done = cli("verify", record, "--json")
    assert (done.returncode, done.rows[0]["valid"]) == (1, False)


@needs_outside_data
def test_roster_reads_every_export(cli):
    expected = (OUTSIDE / "rosters/expected.txt").read_text(encoding="utf-8").splitlines()
    for file in (OUTSIDE / "rosters").glob("*.csv"):
        assert [row["name"] for row in cli("roster", file, "--json").rows] == expected, file.name


@pytest.mark.parametrize(
    "arguments",
    [
        ["ask", "nothing"],
        ["list", "things"],
        ["grade", "range", "absent.py"],
        ["grade", "README.md", "README.md"],
        ["verify", "README.md"],
        ["check", "absent"],
        ["roster", "."],
        ["model-check"],
        ["restore", "README.md"],
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, arguments):
    done = cli(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
