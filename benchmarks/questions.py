"""The question reader against questions that were written apart from it, and against real classroom talk."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from benchmarks.measuring import own_data, share, spread, timed
from core.diagnose.interview import Heard, interview
from core.diagnose.scenario import scenarios
from tests.support.outside import OUTSIDE, rows


def judged(name: str) -> Iterator[tuple[str, dict[str, Any], Heard, str, float]]:
    """A reply fits if the sound learner's matches the case's pattern, or if the question was read as `read_as`."""
    for scenario, cases in own_data(f"questions-{name}").items():
        script = scenarios()[scenario].script
        list(interview(scenarios()[scenario], [*script.examples, f"So, {script.ideas[0].ask}"]))
        conversation = interview(scenarios()[scenario], [case["ask"] for case in cases])
        for case in cases:
            heard, ms = timed(next, conversation)
            fits = heard.kind == case.get("kind", "probe") and re.search(
                case.get("sound", ""), heard.replies[script.sound], re.I
            )
            yield (
                scenario,
                case,
                heard,
                "fitting"
                if fits or heard.understood == case.get("read_as")
                else "unread"
                if heard.kind == "unread"
                else "wrong",
                ms,
            )


def run() -> Iterator[str]:
    results = list(judged("held-out"))
    counts = Counter(outcome for *_, outcome, _ in results)
    yield from (
        f"Questions, {outcome}: {share(counts[outcome], len(results))}" for outcome in ("fitting", "wrong", "unread")
    )
    yield f"Reading a question and answering it four times: {spread([ms for *_, ms in results])}"
    if not OUTSIDE.exists():
        return
    talk = [row["text"] for row in rows("questions/teacher-questions.jsonl")]
    kinds = Counter(next(interview(scenarios()["fraction-multiplication"], [text])).kind for text in talk)
    yield f"Real classroom questions, put to fraction-multiplication: {dict(kinds)}"
