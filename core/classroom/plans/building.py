"""A teacher's own lesson, from what she typed in the builder."""

from collections.abc import Sequence
from itertools import islice

from core.catalog.misconceptions import misconceptions
from core.catalog.safety import concern_for_students
from core.classroom.plans import drawing
from core.classroom.plans.plan import STEPS, Plan, Step
from core.classroom.plans.questions import NOT_SURE, OWN, SOUND, Question
from core.create.publishing.links import reopened
from core.diagnose.probe import IDEA
from core.diagnose.scenario import Scenario
from core.maths.topics import Posed
from core.store import authored
from core.store.visitors import Visitor
from core.values import Refused, within_limit

MOST_OPTIONS = 5
MOST_QUESTIONS = 6
LONGEST = 300


def _fit(text: str, what: str) -> str:
    if not (text := within_limit(" ".join(text.split()), LONGEST, what)):
        raise Refused(f"{what} is empty.")
    if unfit := concern_for_students(text):
        raise Refused(f"{what} has {unfit}.")
    return text


def from_a_problem(problem: str, first: str = "") -> Question:
    """With the wrong answers of the likeliest beliefs as its options; the belief `first` leads, if it bears on it."""
    posed = Posed(problem=(problem := _fit(problem, "The problem")), say=problem)
    failing = posed.known.failing
    by_answer: dict[object, str] = {}
    for name in sorted(failing, key=lambda each: each != first):
        by_answer.setdefault(failing[name][0].key, name)
    if not (beliefs := list(by_answer.values())):
        raise Refused(f"No known belief gets {posed.known.task} wrong, so it has no wrong options. Try other numbers.")
    return drawing.by_the_engine(posed, beliefs[: MOST_OPTIONS - 2])


def written(text: str, right: str, wrong: Sequence[tuple[str, str]]) -> Question:
    """`wrong` holds each wrong option with the belief behind it, if she names one."""
    text, right = _fit(text, "The question"), _fit(right, "The right option")
    given = [
        (_fit(option, f"Wrong option {at}"), belief.strip())
        for at, (option, belief) in enumerate(wrong, 1)
        if (option + belief).strip()
    ]
    options = (right, *(option for option, _ in given))
    if not 2 <= len(options) <= MOST_OPTIONS or len({each.casefold() for each in (*options, NOT_SURE)}) <= len(options):
        raise Refused(f"Give from 2 to {MOST_OPTIONS} different options. Students always have “{NOT_SURE}” too.")
    by_title = {each.title.casefold(): name for name, each in misconceptions().items()}
    named = {
        by_title.get(belief.casefold()) or OWN + _fit(belief[0].upper() + belief[1:], "A belief"): option
        for option, belief in given
        if belief
    }
    return Question(text=text, claims={SOUND: right, **named}, choices=options)


def from_a_scenario(scenario: Scenario) -> Plan:
    """A table's questions are shared out, the most telling to the hinge."""
    script = scenario.script
    plan = Plan(
        title=script.title, misconception=script.misconception, manipulative=None if script.misconception else ""
    )
    if script.openings:
        return plan.model_copy(update={"scenario": script.id} if script.checks else {})
    order = [script.sound, *(each for each in scenario.beliefs if each != script.sound)]
    ids = {each: SOUND if each == script.sound else OWN + scenario.label(each) for each in order}
    questions = []
    for probe in islice((each for each in scenario.pool(0) if each.kind == IDEA), 1, None):
        claims = {ids[each]: scenario.claims(probe)[each] for each in order}
        if len(options := tuple(dict.fromkeys(claims.values()))) > 1:
            questions.append(Question(text=scenario.wording(probe), claims=claims, choices=options))
    questions.sort(key=lambda each: -len(each.choices))
    first = min(2, (len(questions) + 1) // 2)
    return plan.model_copy(
        update={"hinges": tuple(questions[:first]), "check": tuple(questions[first:][:MOST_QUESTIONS])}
    )


def assembled(
    base: Plan,
    title: str,
    manipulative: str,
    steps: Sequence[Step],
    hinges: Sequence[Question],
    check: Sequence[Question],
) -> Plan:
    """A step with no questions of hers has them drawn, if the base or her first problem gives a belief to draw for."""

    def in_its_terms(question: Question) -> Question:
        return question.model_copy(
            update={"claims": {base.sound if k == SOUND else k: v for k, v in question.claims.items()}}
        )

    if manipulative:
        reopened(manipulative)
    shown = [each for question in (*hinges, *check) for each in question.claims if each in misconceptions()]
    plan = Plan(
        title=_fit(title, "The title"),
        misconception=base.misconception or next(iter(shown), ""),
        manipulative=manipulative,
        steps=tuple(each for each in dict.fromkeys(steps) if each != "explore" or manipulative),
        scenario=base.scenario,
        hinges=tuple(map(in_its_terms, hinges)),
        check=tuple(map(in_its_terms, check)),
    )
    if not {"hinge", "check"} & set(plan.steps):
        raise Refused("Keep the hinge questions or the check, or there is nothing to learn about your class.")
    first = drawing.hinges(plan, 0)
    drawn: dict[Step, object] = {"hinge": first, "check": drawing.check(plan, 0, [each.text for each in first])}
    for step, questions in drawn.items():
        if step in plan.steps and not questions:
            raise Refused(f"Add a question of its own to “{STEPS[step]}”, or leave that out under Steps.")
    return plan


def save_plan(visitor: Visitor, plan: Plan, name: str = "") -> str:
    return authored.save(visitor, "lesson", plan.title, plan.model_dump_json(exclude_defaults=True), name)
