"""`chalkproof model-check`: fixed suites for the configured model. The product's own checks judge; no model does."""

import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from core.create import live as create
from core.create.matching.sentences import match
from core.diagnose import live as diagnose
from core.diagnose.learner import replies
from core.diagnose.reading.question import Reading
from core.diagnose.scenario import Scenario, scenarios
from core.llm.gateway import Fallback, Model, model_for
from core.settings import settings
from core.store.visitors import OPERATOR
from core.transfer import live as transfer
from core.transfer.diagnosis.experiments import assess
from core.transfer.hints.ladder import next_hint
from core.transfer.problems.concepts import Concept, concepts
from core.transfer.problems.problem import draw
from core.values import Refused, Value

REPEATS = 3
SENTENCES = {
    "Students multiply the base by the slanted side to find a parallelogram's area": "6.G.A.1",
    "They think that all totals of two dice are equally likely": "7.SP.C.8",
    "They think that momentum is lost when two carts stick together": "HS-PS2-2",
    "Students say that f(x - 2) shifts the graph to the left": "HSF-BF.B.3",
}
Case = Callable[[Model], str]


class Suite(Value):
    suite: str
    tried: int
    passed: int
    fell_back: int
    p50_ms: float
    p95_ms: float
    tokens: int
    replies: str
    """The file that holds every raw reply, and what became of it."""


def _speak(scenario: Scenario, belief: str, times: int, model: Model) -> str:
    """A reply passes only if it says what the rule says, so one that passes every time is stable."""
    reading = Reading(kind="probe", probe=scenario.pool(0)[0])
    said = replies(scenario, reading, 0, 1)
    worded = [diagnose.word_for(model, scenario, belief, reading, said) for _ in range(times)]
    return f"{said[belief].text} → {' | '.join(worded)}"


def _manipulative(sentence: str, model: Model) -> str:
    """Triage is left out, so that a model too weak for it still has its writing tested."""
    return create.write(model, sentence, SENTENCES[sentence], list(match(sentence).nearest), lambda gate: None)[
        0
    ].source


def _hint(concept: Concept, model: Model) -> str:
    problem = draw(concept.practice[0])
    feedback = assess(problem, problem.mistake)
    return transfer.word_hint(
        model, problem, problem.mistake, feedback, next_hint(problem, problem.mistake, feedback.diagnosis, ()).text
    )


def _problem(concept: Concept, model: Model) -> str:
    return transfer.write_problem(model, concept).model_dump_json()


def _suites() -> dict[str, list[Case]]:
    learners = [
        (scenario, scenario.beliefs[(i + turn) % 4])
        for turn in range(4)
        for i, scenario in enumerate(scenarios().values())
    ]
    return {
        "learner faithfulness": [partial(_speak, *learner, 1) for learner in learners],
        "learner stability": [partial(_speak, *learner, REPEATS) for learner in learners[:10]],
        "manipulatives published": [partial(_manipulative, sentence) for sentence in SENTENCES],
        "hints without leaks": [partial(_hint, concept) for concept in concepts().values()],
        "valid transfer problems": [partial(_problem, concept) for concept in list(concepts().values())[::4]],
    }


def _run(name: str, cases: list[Case], model: Model, log: Path) -> Suite:
    times, passed, tokens = [], 0, 0
    for case in cases:
        model.exchanges.clear()
        started = time.perf_counter()
        try:
            outcome = {"accepted": case(model)}
            passed += 1
        except Fallback as fallback:
            outcome = {"fell_back": str(fallback)}
        times.append(round((time.perf_counter() - started) * 1000))
        tokens += sum(each.tokens for each in model.exchanges)
        with log.open("a", encoding="utf-8") as file:
            print(
                json.dumps({"suite": name, **outcome, "replies": [each.reply for each in model.exchanges]}), file=file
            )
    p50, p95 = (sorted(times)[int(len(times) * share)] for share in (0.5, 0.95))
    return Suite(
        suite=name,
        tried=len(cases),
        passed=passed,
        fell_back=len(cases) - passed,
        p50_ms=p50,
        p95_ms=p95,
        tokens=tokens,
        replies=str(log),
    )


def run_suites(size: int) -> Iterator[Suite]:
    if not (model := model_for(OPERATOR)):
        raise Refused("Live mode is off. Set both OPENAI_API_KEY and CHALKPROOF_LIVE=1.")
    log = settings().data_dir / "model-check" / f"{time.strftime('%Y%m%d-%H%M%S')}.jsonl"
    log.parent.mkdir(parents=True, exist_ok=True)
    for name, cases in _suites().items():
        yield _run(name, cases[:size], model, log)
