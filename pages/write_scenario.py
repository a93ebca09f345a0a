import streamlit as st

from core.diagnose.authoring import MAX_ROWS, Form, Row, find_scenario, form_of, save_scenario
from core.store.drafts import FORM
from pages.parts.common.authoring import save_buttons, saved_list, toolbar
from pages.parts.common.drafts import Drafted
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
    **{f"answer0.{i}": f"It's {answer}" for i, answer in enumerate((16, 8, 6, 16))},
    "question1": "What is 1 squared?",
    **{f"answer1.{i}": f"It's {answer}" for i, answer in enumerate((1, 2, 3, 2))},
}
NAMES = ("The sound belief", "Wrong belief 1", "Wrong belief 2", "Wrong belief 3")


def fields_of(name: str) -> dict[str, str]:
    saved = form_of(find_scenario(name))
    fields = {"title": saved.title, "age": str(saved.age), "opening": saved.opening, "right": saved.right_answer}
    fields |= {"rows": str(len(saved.rows)), **{f"belief{i}": label for i, label in enumerate(saved.beliefs)}}
    for number, row in enumerate(saved.rows):
        fields[f"question{number}"] = row.question
        fields |= {f"answer{number}.{i}": answer for i, answer in enumerate(row.answers)}
    return fields


st.title("Write a scenario", anchor=False)
st.markdown(
    "Give four beliefs that lead to the same right answer, and what each would say to your questions. It is "
    "checked before it is saved."
)
form = Drafted(FORM + "scenario", {"age": "12"})
toolbar(form, EXAMPLE)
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
        question = form.text(f"question{number}", f"Question {number + 1}")
        with st.grid(4, min_column_width=180):
            answers = [form.text(f"answer{number}.{i}", f"{name} says") for i, name in enumerate(NAMES)]
    rows.append(Row.model_validate({"question": question, "answers": answers}))
form.one_more("rows", "Add a question", 2, MAX_ROWS)
fields = {"title": title, "age": age, "opening": opening, "right_answer": right, "beliefs": beliefs, "rows": rows}
save_buttons(
    form,
    "scenario",
    lambda name: save_scenario(visitor(), Form.model_validate(fields), name),
    "Saved. All four give the opening answer, every pair can be told apart, and three questions are enough.",
)
saved_list(form, "scenario", "diagnose", fields_of)
