"""Handing in a Python assignment and a class's files."""

from collections.abc import Sequence

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core.marking import downloads
from core.marking.python import assignment, mark_class
from core.marking.sample import python_sample
from core.marking.supplies import Folder
from core.store.authored import admit_check, titles
from core.text import text_of
from core.transfer.authoring import find_concept
from core.transfer.problem_checks import proved
from core.transfer.problems.concepts import concepts
from core.transfer.problems.problem import Problem
from core.transfer.problems.suites import is_test_file
from core.values import Refused
from pages.parts.common.visit import refusals, visitor
from pages.parts.mark.filing import file_away, which_class


def _main(files: Sequence[UploadedFile]) -> str:
    """The assignment's own file."""
    texts: dict[str, str] = {each.name: text_of(each.getvalue()) or "" for each in files}
    mains = [name for name, text in texts.items() if name.endswith((".yaml", ".yml")) or is_test_file(name, text)]
    mains = [name for name in mains if name != "conftest.py"] or list(texts)
    return st.selectbox("Which file holds the tests?", mains) if len(mains) > 1 else mains[0]


def _uploaded(main: str, files: Sequence[UploadedFile], module: str) -> Problem:
    data = {each.name: each.getvalue() for each in files}
    text = text_of(data.pop(main)) or ""
    return assignment(main, text, Folder({name: downloads.held(name, each) for name, each in data.items()}), module)


def _written() -> Problem | None:
    sets = [*map(find_concept, titles(visitor(), "concept")), *concepts().values()]
    problems = [(concept.title, each) for concept in sets for each in concept.practice]
    at = st.selectbox(
        "Or a problem that is already here",
        range(len(problems)),
        None,
        lambda i: f"{problems[i][0]}: {problems[i][1].title}",
        placeholder="Your own, or the bank's",
    )
    return None if at is None else problems[at][1]


def _mark(problem: Problem, handins: Sequence[downloads.Handin], class_id: str | None) -> None:
    file_away(problem.title, (each.mark for each in mark_class(problem, handins)), len(handins), class_id)


def form() -> None:
    trying = st.button("See it on a sample class", icon=":material/science:")
    progress = st.container()
    left, right = st.columns(2, gap="medium")
    with left, st.container(border=True, height="stretch"):
        st.markdown("**1. The assignment**")
        files = st.file_uploader(
            "Your unittest, pytest, doctest or assert file, or a YAML problem. Add any data files, and your solution.",
            accept_multiple_files=True,
            max_upload_size=2,
        )
        main = _main(files) if files else ""
        chosen = None if files else _written()
        module = (
            st.text_input("The students' file, if the tests import several (--as NAME)", placeholder="grades.py")
            if files
            else ""
        )
    with right, st.container(border=True, height="stretch"):
        st.markdown("**2. Their work**")
        work = st.file_uploader(
            "A zip from Canvas, Moodle or Gradescope, or loose files and notebooks",
            accept_multiple_files=True,
            max_upload_size=downloads.MAX_ZIP // 10**6,
        )
        class_id = which_class()
    marking = st.button("Mark it", type="primary")
    with progress if trying else st.container(), refusals():
        if trying:
            _mark(*python_sample(), None)
        elif marking and not ((files or chosen) and work):
            raise Refused("Give both the assignment and the students' work.")
        elif marking:
            handins = downloads.handins(
                file for each in work for file in downloads.uploaded(each.name, each.getvalue())
            )
            admit_check(visitor())
            with st.spinner("Checking the assignment…"):
                problem = proved(chosen) if chosen else _uploaded(main, files, module)
            _mark(problem, handins, class_id)
