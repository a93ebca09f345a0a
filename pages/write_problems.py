import streamlit as st

from core.store.drafts import FORM
from core.transfer.authoring import MAX_PROBLEMS, Draft, find_concept, save_concept
from pages.parts.common.authoring import save_buttons, saved_list, toolbar
from pages.parts.common.drafts import Drafted
from pages.parts.common.visit import visitor

EXAMPLE = {
    "title": "Whole groups",
    "explanation": "Sometimes only complete groups count.",
    "practice0.title": "Egg boxes",
    "practice0.prompt": "Write `boxes(eggs)`, which returns how many boxes of 6 can be filled.",
    "practice0.solution": "def boxes(eggs):\n    return eggs // 6",
    "practice0.examples": "boxes(12)\nboxes(20)",
    "practice0.hidden": "boxes(5)\nboxes(61)",
    "practice0.hints": "How many boxes could you really fill with 20 eggs?",
    "transfer0.title": "Weeks and days",
    "transfer0.prompt": "Write `weeks(days)`, which returns a list of the whole weeks and the days left over.",
    "transfer0.solution": "def weeks(days):\n    return [days // 7, days % 7]",
    "transfer0.examples": "weeks(14)\nweeks(10)",
    "transfer0.hidden": "weeks(3)\nweeks(100)",
    "transfer0.mistake": "def weeks(days):\n    return [days / 7, days % 7]",
}
form = Drafted(FORM + "problems")


def problem(stage: str, number: int) -> Draft:
    def text(field: str, label: str, height: int | None = None) -> str:
        return form.text(f"{stage}{number}.{field}", label, height)

    with st.expander(f"{stage.capitalize()} problem {number + 1}", expanded=True):
        fields = {
            "title": text("title", "Title"),
            "prompt": text("prompt", "Prompt, with code between backticks or in a fenced block", 80),
        }
        with st.grid(2, min_column_width=280):
            fields["solution"] = text("solution", "Your solution, which also gives the expected values", 140)
            if stage == "practice":
                fields["hints"] = text("hints", "Hints, one question a line (optional)", 140)
            else:
                fields["mistake"] = text("mistake", "A solution that holds the misconception, and so must fail", 140)
            fields["examples"] = text("examples", "Visible tests, one a line", 90)
            fields["hidden"] = text("hidden", "Hidden tests, one a line", 90)
        st.caption(
            "A test is a call, such as `boxes(20)`, or what is typed into a script, such as `input: 50 | 20`. "
            "It may end with `raises ValueError`, and then with `[2 points]`."
        )
        fields["files"] = text("files", "Data files (optional), each under a line such as `--- rain.csv`", 68)
    return Draft(**fields)


def fields_of(name: str) -> dict[str, str]:
    concept = find_concept(name)
    fields = {"title": concept.title, "explanation": concept.explanation}
    for stage, problems in (("practice", concept.practice), ("transfer", concept.transfer)):
        fields[stage] = str(len(problems))
        for number, each in enumerate(problems):
            fields |= {f"{stage}{number}.{field}": text for field, text in Draft.of(each)}
    return fields


st.title("Write Python problems", anchor=False)
st.markdown(
    "A set has practice problems, and transfer problems that learners meet unseen. Everything is run before it "
    "is saved, and misconceptions are diagnosed as in the bank."
)
toolbar(form, EXAMPLE)
title = form.text("title", "Title of the set")
explanation = form.text("explanation", "A short explanation", 80)
drafts = {
    stage: [problem(stage, number) for number in range(form.count(stage, 1, MAX_PROBLEMS))]
    for stage in ("practice", "transfer")
}
with st.container(horizontal=True):
    for stage in drafts:
        form.one_more(stage, f"Add a {stage} problem", 1, MAX_PROBLEMS)
practice, transfer = ([each for each in stage if each != Draft()] for stage in drafts.values())
save_buttons(
    form,
    "concept",
    lambda name: save_concept(visitor(), title, explanation, practice, transfer, name),
    "Saved. Assign it under Manage in your class, or share its link.",
)
saved_list(form, "concept", "transfer", fields_of)
