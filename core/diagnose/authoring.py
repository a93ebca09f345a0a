"""A teacher's own scenario: a table of questions against beliefs, or three beliefs picked from the catalog."""

from collections.abc import Sequence
from functools import lru_cache

from core.catalog.safety import concern
from core.diagnose.checking import check_scenario
from core.diagnose.phrasebook import Phrasebook
from core.diagnose.picking import Picks, picked
from core.diagnose.reading.tagging import Tagger
from core.diagnose.scenario import MAX_QUESTION, MAX_SPEECH, Belief, Idea, Scenario, Script, Stance, scenarios
from core.store import authored
from core.store.visitors import Visitor
from core.values import Refused, Value

IDS = ("sound", "wrong-1", "wrong-2", "wrong-3")
NAMES = ("The sound belief", "Wrong belief 1", "Wrong belief 2", "Wrong belief 3")
MAX_ROWS = 20


class Row(Value):
    question: str
    answers: tuple[str, str, str, str]
    agrees: tuple[int | None, int | None, int | None, int | None] = (None,) * 4
    """For each belief, an earlier one whose answer it gives too."""

    @property
    def given(self) -> list[str]:
        given: list[str] = []
        for answer, other in zip(self.answers, self.agrees, strict=True):
            given.append(given[other] if other is not None and 0 <= other < len(given) else answer)
        return given


class Form(Value):
    title: str
    age: int
    opening: str
    right_answer: str
    beliefs: tuple[str, str, str, str]
    """The sound one first."""
    rows: tuple[Row, ...]


def _stances(answers: Sequence[str]) -> tuple[Stance, ...]:
    """Answers that differ only in small words, as "16" and "It's 16" do, are one answer even if she did not say so."""
    alike, tagger = dict[object, list[int]](), Tagger(Phrasebook())
    for i, answer in enumerate(answers):
        alike.setdefault(tagger.tag(answer).sense or answer.casefold().strip(" .!"), []).append(i)
    spoken = [answer.strip() + "." * (answer.strip()[-1] not in ".!?") for answer in answers]
    return tuple(Stance(of=tuple(IDS[i] for i in group), says=spoken[group[0]]) for group in alike.values())


def _script(form: Form) -> Script:
    rows = [row for row in form.rows if any(cell.strip() for cell in (row.question, *row.answers))]
    needed = {"The title": form.title, "The opening question": form.opening, "Its right answer": form.right_answer}
    needed |= dict(zip(NAMES, form.beliefs, strict=True))
    for number, row in enumerate(rows, 1):
        needed[f"Question {number}"] = row.question
        needed |= {
            f"{name}'s answer to question {number}": answer for name, answer in zip(NAMES, row.given, strict=True)
        }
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
        ideas=tuple(Idea(ask=row.question.strip(), stances=_stances(row.given)) for row in table),
    )


def _row(idea: Idea) -> Row:
    stances = [next(each for each in idea.stances if name in each.of) for name in IDS]
    agrees = [first if (first := stances.index(each)) < at else None for at, each in enumerate(stances)]
    return Row.model_validate({"question": idea.ask, "answers": [each.says for each in stances], "agrees": agrees})


def form_of(scenario: Scenario) -> Form:
    """What its author typed, for correcting it."""
    script = scenario.script
    opening, *rows = map(_row, script.ideas)
    fields = {"opening": opening.question, "right_answer": opening.answers[0], "rows": rows}
    return Form.model_validate(
        {"title": script.title, "age": script.age, "beliefs": list(map(scenario.label, IDS)), **fields}
    )


def save_scenario(visitor: Visitor, form: Form | Picks, name: str = "") -> str:
    authored.admit_check(visitor)
    script = _script(form) if isinstance(form, Form) else picked(form)
    if problems := check_scenario(Scenario(script, shipped=False)):
        raise Refused("\n".join(problems))
    return authored.save(visitor, "scenario", script.title, script.model_dump_json(), name)


@lru_cache(maxsize=256)
def _own_scenario(name: str, revision: int) -> Scenario:
    script = Script.model_validate_json(authored.load(name, revision))
    return Scenario(script.model_copy(update={"id": name}), shipped=False, revision=revision)


def find_scenario(name: str, revision: int | None = None) -> Scenario:
    return scenarios().get(name) or _own_scenario(name, revision or authored.latest("scenario", name))
