from itertools import permutations

import streamlit as st

from core.catalog.misconceptions import misconceptions
from core.classroom.plans import building
from core.classroom.plans.plan import STEPS, Plan, Step, plan
from core.classroom.plans.questions import Question
from core.create.library import library
from core.create.publishing.links import published_by, reopened
from core.diagnose.authoring import find_scenario
from core.store.drafts import FORM
from core.values import Refused
from pages.parts.common import drafts
from pages.parts.common.authoring import save_buttons, saved_list, toolbar
from pages.parts.common.drafts import Drafted
from pages.parts.common.text import safe, table
from pages.parts.common.visit import visitor
from pages.parts.lessons.contents import contents, wrong_options

KINDS = {"problem": "A mathematics problem", "own": "My own question and options"}
ORDERS = {
    " ".join(each): (", ".join(each) if size > 1 else f"{each[0]} only").capitalize()
    for size in (3, 2, 1)
    for each in permutations(STEPS, size)
    if each != ("explore",)
}
EXAMPLE = {
    "title": "Adding unlike fractions",
    "hinge": "1",
    "hinge0.text": "2/3 + 1/4",
    "manipulative": "adding-fractions",
}


def fields_of(chosen: Plan) -> dict[str, str]:
    fields = {"title": chosen.title, "manipulative": chosen.link, "order": " ".join(chosen.route)}
    fields |= {"scenario": chosen.scenario, "belief": chosen.misconception}
    for step, questions in (("hinge", chosen.hinges), ("check", chosen.check)):
        fields[step] = str(len(questions))
        for number, each in enumerate(questions):
            own = (
                {"kind": "problem", "text": each.problem}
                if each.problem
                else {"kind": "own", "text": each.text, "right": each.right}
            )
            for at, option in enumerate(() if each.problem else each.choices[1:]):
                belief = next((name for name, claim in each.claims.items() if claim == option), "")
                own |= {f"option{at}": option, f"belief{at}": chosen.label(belief)}
            fields |= {f"{step}{number}.{name}": text for name, text in own.items()}
    return fields


def starting_point() -> Plan | None:
    """From a lesson, a link or a scenario that the address names."""
    given = st.query_params
    if name := given.get("from"):
        return plan(name)
    if name := given.get("link"):
        item = reopened(name).item
        return Plan(title=item.title, misconception=item.misconception, manipulative=name)
    return building.from_a_scenario(find_scenario(given["scenario"])) if given.get("scenario") else None


def one_question(form: Drafted, name: str, base: Plan) -> Question | None:
    kind = form.choice(f"{name}.kind", "Kind", KINDS, label_visibility="collapsed", width=280)
    text = form.text(f"{name}.text", "The problem" if kind == "problem" else "The question", max_chars=building.LONGEST)
    if kind == "problem":
        question = building.from_a_problem(text, base.misconception) if text.strip() else None
        if question:
            table((question.text, "What it shows"), wrong_options(base, question))
        return question
    right, wrong = form.text(f"{name}.right", "The right option"), []
    filled = [at for at in range(building.MOST_OPTIONS - 1) if form.fields.get(f"{name}.option{at}")]
    for at in range(min(building.MOST_OPTIONS - 1, max(filled, default=0) + 2)):
        with st.container(horizontal=True):
            option = form.text(f"{name}.option{at}", f"Wrong option {at + 1}")
            wrong.append((option, form.text(f"{name}.belief{at}", f"The belief behind option {at + 1} (optional)")))
    return building.written(text, right, wrong) if (text + right).strip() else None


def questions(form: Drafted, step: Step, base: Plan, faults: list[str], *, drawn: bool) -> list[Question]:
    st.subheader(STEPS[step], anchor=False)
    found, least = [], int(step == "hinge" and not drawn)
    if not (count := form.count(step, least, building.MOST_QUESTIONS)):
        st.caption(
            "These are drawn for you, unless you add your own."
            if drawn
            else "Add a question, or leave this out under Steps. After a mathematics problem, it is drawn for you."
        )
    for number in range(count):
        with st.container(border=True):
            try:
                found.append(one_question(form, f"{step}{number}", base))
            except Refused as refusal:
                st.caption(safe(str(refusal)))
                faults.append(f"{STEPS[step]}, question {number + 1}: {refusal}")
    form.one_more(step, f"Add a {step} question", least, building.MOST_QUESTIONS)
    return list(filter(None, found))


st.title("Build a lesson", anchor=False)
if begun := starting_point():
    drafts.replace(FORM + "lesson", fields_of(begun))
    st.query_params.clear()
form = Drafted(FORM + "lesson")
toolbar(form, EXAMPLE)
belief = form.fields.get("belief", "")
base = Plan(title="", scenario=form.fields.get("scenario", ""), misconception=belief * (belief in misconceptions()))
hers = {each.id: f"Yours: {each.title}" for each in published_by(visitor())[:50] if not each.withdrawn}
things = {"": "None", **hers, **{name: item.title for name, item in library().items()}}
if (kept := form.fields.get("manipulative")) and kept not in things:
    things[kept] = "The one that it came with"
with st.grid(3, min_column_width=240):
    title, manipulative = form.text("title", "Title"), form.choice("manipulative", "Manipulative", things)
    order = form.choice("order", "Steps", ORDERS)
steps, faults = [each for name in order.split() for each in STEPS if each == name], list[str]()
drawn = bool(base.misconception or base.scenario)
hinges = questions(form, "hinge", base, faults, drawn=drawn) if "hinge" in steps else []
drawn = drawn or any(belief in misconceptions() for each in hinges for belief in each.claims)
check = questions(form, "check", base, faults, drawn=drawn) if "check" in steps else []


def assembled() -> Plan:
    if faults:
        raise Refused(faults[0])
    return building.assembled(base, title, manipulative, steps, hinges, check)


save_buttons(
    form,
    "lesson",
    lambda name: building.save_plan(visitor(), assembled(), name),
    "Saved. Open it below to start it, or send its link to a colleague.",
)
saved_list(form, "lesson", "lessons", lambda name: fields_of(plan(name)), "plan")
if st.toggle("Preview what students get"):
    contents(assembled(), 0, key=False)
