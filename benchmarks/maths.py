"""The mathematics engine: on teachers' wrong answers, on slips, on simulated classes, and for speed."""

import os
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from benchmarks.measuring import share, spread, timed
from core.maths.beliefs import rules
from core.maths.explaining import explain, possibilities
from core.maths.naming import named
from core.maths.tasks import read_task
from core.maths.topics import Posed, drawn, exit_ticket, topics
from tests.support.outside import rows
from tests.support.serving import CHALKPROOF

SLIP = 0.1


def slipped(answer: str, random: Random) -> str:
    """With one digit changed. An answer without digits is a choice, so another is chosen."""
    if not (places := [i for i, each in enumerate(answer) if each.isdecimal()]):
        return random.choice([each for each in "<>=" if each != answer])
    at = random.choice(places)
    return answer[:at] + random.choice("0123456789".replace(answer[at], "")) + answer[at + 1 :]


def _on_teachers_answers(name: str, cases: Sequence[Any]) -> Iterator[str]:
    random = Random(0)
    wrong = Counter(explain(row["problem"], each["answer"]).status for row in cases for each in row["wrong"])
    right = sum(explain(row["problem"], row["right"]).status == "right" for row in cases)
    slips = Counter(explain(row["problem"], slipped(row["right"], random)).status for row in cases for _ in range(20))
    yield f"{name}: wrong answers explained {share(wrong['explained'], wrong.total())}, called right {wrong['right']}"
    yield f"{name}: right answers accepted {share(right, len(cases))}"
    yield f"{name}: digit slips explained {share(slips['explained'], slips.total())}"


def _named(ticket: Sequence[Posed], belief: str | None, random: Random) -> set[str]:
    answers = []
    for each in ticket:
        answer = str(next((one for one in each.known.singles if belief in one.beliefs), each.known.sound).answer)
        answers.append(explain(each.problem, slipped(answer, random) if random.random() < SLIP else answer))
    return set(named(answers).beliefs)


def _on_simulated_classes() -> Iterator[str]:
    random, sound, holders = Random(1), list[bool](), list[bool]()
    for topic in topics().values():
        for seed in range(1000, 1005):
            ticket = exit_ticket(topic, seed)
            sound += [bool(_named(ticket, None, random)) for _ in range(30)]
            holders += [belief in _named(ticket, belief, random) for belief in topic.beliefs for _ in range(4)]
    yield f"sound students given a belief: {share(sum(sound), len(sound))}"
    yield f"holders found from a ticket of six: {share(sum(holders), len(holders))}"


def _for_speed(cases: Sequence[Any]) -> Iterator[str]:
    times = []
    for row in cases:
        possibilities.cache_clear()
        read_task.cache_clear()
        times += [timed(explain, row["problem"], each["answer"])[1] for each in row["wrong"][:1]]
    yield f"one answer to a problem not met before: {spread(times)}"
    random = Random(2)
    problems = [each for topic in topics().values() for each in islice(drawn(topic.practice, random), 400)]
    random.shuffle(problems)
    for label, count in (("30 to a problem", 334), ("nearly all to different problems", 10_000)):
        lines = []
        for each in random.choices(problems[:count], k=10_000) if count < 10_000 else (problems * 2)[:count]:
            answer = str(random.choice([each.known.sound, *each.known.singles]).answer)
            lines.append(f"{each.problem}\t{slipped(answer, random) if random.random() < SLIP else answer}")

        def command(text: str = "\n".join(lines)) -> None:
            subprocess.run([CHALKPROOF, "explain", "--json"], input=text.encode(), capture_output=True, check=True)

        before, wall = os.times().children_user, timed(command)[1] / 1000
        busy = os.times().children_user - before
        yield f"10,000 answers through the command, {label}: {wall:.1f} s, and {busy:.1f} s of processor time"


def run() -> Iterator[str]:
    cases = rows("maths/wrong-answers.jsonl")
    yield f"{len(rules())} beliefs in {len(topics())} topics"
    yield from _on_teachers_answers("even rows", cases[::2])
    yield from _on_teachers_answers("odd rows", cases[1::2])
    yield from _on_simulated_classes()
    yield from _for_speed(cases)
