"""A teacher's own scenario: a table of questions against beliefs, with no code."""

from collections.abc import Sequence
from functools import lru_cache

from core.catalog.safety import concern
from core.diagnose.checking import check_scenario
from core.diagnose.scenario import MAX_QUESTION, MAX_SPEECH, Belief, Idea, Scenario, Script, Stance, scenarios
from core.store import authored
from core.store.visitors import Visitor
from core.values import Refused, Value

IDS = ("sound", "wrong-1", "wrong-2", "wrong-3")
MAX_ROWS = 20


class Row(Value):
    question: str
    answers: tuple[str, str, str, str]


class Form(Value):
    title: str
    age: int
    opening: str
    right_answer: str
    beliefs: tuple[str, str, str, str]
    """The sound one first."""
    rows: tuple[Row, ...]


def _stances(answers: Sequence[str]) -> tuple[Stance, ...]:
    """Answers that differ only in case, spacing or a full stop are one answer."""
    alike: dict[str, list[int]] = {}
    for i, answer in enumerate(answers):
        alike.setdefault(" ".join(answer.casefold().split()).rstrip(".!"), []).append(i)
    spoken = [answer.strip() + "." * (answer.strip()[-1] not in ".!?") for answer in answers]
    return tuple(Stance(of=tuple(IDS[i] for i in group), says=spoken[group[0]]) for group in alike.values())


def _script(form: Form) -> Script:
    rows = [row for row in form.rows if any(cell.strip() for cell in (row.question, *row.answers))]
    needed = {"The title": form.title, "The opening question": form.opening, "Its right answer": form.right_answer}
    needed |= {f"Belief {i}": label for i, label in enumerate(form.beliefs, 1)}
    for number, row in enumerate(rows, 1):
        needed[f"Question {number}"] = row.question
        needed |= {f"Belief {i}'s answer to question {number}": answer for i, answer in enumerate(row.answers, 1)}
    for name, text in needed.items():
        limit = MAX_SPEECH - 1 if "answer" in name else MAX_QUESTION
        if not 0 < len(text.strip()) <= limit:
            raise Refused(f"{name} {f'is longer than {limit} characters' if text.strip() else 'is empty'}.")
        if unfit := concern(text):
            raise Refused(f"{name} has {unfit}.")
    if not 0 < len(rows) <= MAX_ROWS or len({label.strip().casefold() for label in form.beliefs}) < 4:
        raise Refused(f"Give four different beliefs, and from 1 to {MAX_ROWS} questions.")
    table = [Row(question=form.opening, answers=(form.right_answer,) * 4), *rows]
    return Script(
        title=form.title.strip(),
        subject="your own",
        age=form.age,
        beliefs=tuple(Belief(id=name, label=label.strip()) for name, label in zip(IDS, form.beliefs, strict=True)),
        sound=IDS[0],
        opening_working="That's how we did it in class.",
        understands="This learner knows only the questions that its author wrote, and close rewordings of them.",
        ideas=tuple(Idea(ask=row.question.strip(), stances=_stances(row.answers)) for row in table),
    )


def form_of(scenario: Scenario) -> Form:
    """What its author typed, for correcting it."""
    script = scenario.script
    opening, *rows = (
        Row.model_validate(
            {"question": idea.ask, "answers": [next(s.says for s in idea.stances if name in s.of) for name in IDS]}
        )
        for idea in script.ideas
    )
    fields = {"opening": opening.question, "right_answer": opening.answers[0], "rows": rows}
    return Form.model_validate(
        {"title": script.title, "age": script.age, "beliefs": list(map(scenario.label, IDS)), **fields}
    )


def save_scenario(visitor: Visitor, form: Form, name: str = "") -> str:
    script = _script(form)
    authored.admit_check(visitor)
    if problems := check_scenario(Scenario(script, shipped=False)):
        raise Refused("\n".join(problems))
    return authored.save(visitor, "scenario", script.title, script.model_dump_json(), name)


@lru_cache(maxsize=256)
def _own_scenario(name: str, revision: int) -> Scenario:
    script = Script.model_validate_json(authored.load(name, revision))
    return Scenario(script.model_copy(update={"id": name}), shipped=False, revision=revision)


def find_scenario(name: str, revision: int | None = None) -> Scenario:
    return scenarios().get(name) or _own_scenario(name, revision or authored.latest("scenario", name))
