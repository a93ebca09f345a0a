import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.diagnose.authoring import MAX_ROWS, NAMES, Form, Row, find_scenario, form_of, save_scenario
from core.diagnose.picking import Picks, picks_of
from core.maths.topics import topics
from core.store.drafts import FORM
from pages.parts.common.authoring import save_buttons, saved_list, toolbar
from pages.parts.common.drafts import Drafted
from pages.parts.common.text import safe
from pages.parts.common.visit import visitor

EXAMPLE = {
    "title": "Squaring a number",
    "opening": "What is 2 squared?",
    "right": "It's 4",
    "belief0": "Squaring multiplies a number by itself",
    "belief1": "Squaring doubles a number",
    "belief2": "Squaring adds two to a number",
    "belief3": "Squaring raises two to that power",
    "question0": "What is 4 squared?",
    **{f"answer0.{i}": f"It's {answer}" for i, answer in enumerate((16, 8, 6))},
    "agrees0.3": "0",
    "question1": "What is 1 squared?",
    **{f"answer1.{i}": f"It's {answer}" for i, answer in enumerate((1, 2, 3))},
    "agrees1.3": "1",
}
PICKED = {
    "how": "catalog",
    "topic": "adding_fractions",
    "pick0": "add-tops-and-bottoms",
    "pick1": "add-tops-multiply-bottoms",
    "pick2": "multiply-tops-to-add",
}
WAYS = {"table": "Write my own, in any subject", "catalog": "Pick mathematics beliefs from the catalog"}


def fields_of(name: str) -> dict[str, str]:
    if picks := picks_of(find_scenario(name).script):
        return {"how": "catalog", "title": picks.title, **{f"pick{i}": each for i, each in enumerate(picks.beliefs)}}
    saved = form_of(find_scenario(name))
    fields = {"title": saved.title, "age": str(saved.age), "opening": saved.opening, "right": saved.right_answer}
    fields |= {"rows": str(len(saved.rows)), **{f"belief{i}": label for i, label in enumerate(saved.beliefs)}}
    for number, row in enumerate(saved.rows):
        fields[f"question{number}"] = row.question
        fields |= {f"answer{number}.{i}": answer for i, answer in enumerate(row.answers)}
        fields |= {f"agrees{number}.{i}": str(other) for i, other in enumerate(row.agrees) if other is not None}
    return fields


def table_row(form: Drafted, number: int) -> Row:
    question, answers, agrees = form.text(f"question{number}", f"Question {number + 1}"), [], []
    grid = st.grid(4, min_column_width=180)
    for i, name in enumerate(NAMES):
        with grid.container(gap="xsmall"):
            others = {"": "Has its own answer", **{str(j): f"Agrees with {NAMES[j].lower()}" for j in range(i)}}
            other = form.choice(f"agrees{number}.{i}", name, others)
            answers.append("" if other else form.text(f"answer{number}.{i}", f"{name} says"))
            agrees.append(int(other) if other else None)
    return Row.model_validate({"question": question, "answers": answers, "agrees": agrees})


def table(form: Drafted) -> Form:
    st.markdown("Give four beliefs that lead to the same right answer, and mark which agree on each of your questions.")
    with st.grid(2, min_column_width=260):
        title = form.text("title", "Title")
        age = form.number("age", "The learner's age", 5, 99)
        opening = form.text("opening", "The opening question")
        right = form.text("right", "The right answer that all four give")
    with st.grid(4, min_column_width=200):
        beliefs = [form.text(f"belief{i}", name) for i, name in enumerate(NAMES)]
    rows = []
    for number in range(form.count("rows", 2, MAX_ROWS)):
        with st.container(border=True):
            rows.append(table_row(form, number))
    form.one_more("rows", "Add a question", 2, MAX_ROWS)
    fields = {"title": title, "age": age, "opening": opening, "right_answer": right, "beliefs": beliefs, "rows": rows}
    return Form.model_validate(fields)


def from_the_catalog(form: Drafted) -> Picks:
    st.markdown("Pick three wrong beliefs. Each learner then answers any problem that is put to them.")
    with st.grid(2, min_column_width=260):
        title = form.text("title", "Title (optional)")
        topic = form.choice(
            "topic", "Topic", {"": "Any topic", **{name: each.title for name, each in topics().items()}}
        )
    kept = [form.fields.get(f"pick{i}", "") for i in range(3)]
    offered = [name for each in topics().values() for name in each.beliefs if topic in ("", each.id) or name in kept]
    options, beliefs = {name: misconceptions()[name].title for name in offered}, []
    grid = st.grid(3, min_column_width=220)
    for i, name in enumerate(NAMES[1:]):
        with grid.container(gap="xsmall"):
            beliefs.append(belief := form.choice(f"pick{i}", name, options, placeholder="Choose, or type to search"))
            if belief:
                st.caption(f"“{safe(misconceptions()[belief].says)}”")
    return Picks(title=title, beliefs=tuple(beliefs))


st.title("Write a scenario", anchor=False)
form = Drafted(FORM + "scenario", {"age": "12"})
picking = form.choice("how", "The beliefs", WAYS, width=420) == "catalog"
toolbar(form, PICKED if picking else EXAMPLE)
written = from_the_catalog(form) if picking else table(form)
save_buttons(
    form,
    "scenario",
    lambda name: save_scenario(visitor(), written, name),
    "Saved. All four give the opening answer, every pair can be told apart, and three questions are enough.",
)
saved_list(form, "scenario", "diagnose", fields_of)
