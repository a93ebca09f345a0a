"""What the fictional learner says. The wording depends on the round and the turn, never on the belief."""

import math
from collections import Counter
from collections.abc import Iterable
from random import Random

from core.diagnose.probe import Mode
from core.diagnose.reading.question import Reading
from core.diagnose.scenario import Scenario
from core.values import Value

MAX_REPLY = 280

STANDING_FIRM = (
    "I checked it in my head and I still get the same.",
    "I went over it again, and I'd keep my answer.",
    "It still looks right to me. You could give me a different one.",
    "I did it the way I always do, so I'm sticking with it.",
)
NOT_TELLING = (
    "I don't know what that means. I just do the questions. Can you give me one?",
    "Huh? I can only tell you what I get. Ask me one and I'll try it.",
    "That sounds like teacher stuff. Can I have a question instead?",
)
NO_PICTURE = "I can't think of a picture for it, so I'd just write: {answer}."


class Reply(Value):
    text: str
    mode: Mode


def reply(scenario: Scenario, belief: str, reading: Reading, seed: int, turn: int) -> Reply:
    random = Random(f"{seed}:{turn}")
    if reading.kind == "boundary":
        return Reply(text=random.choice(NOT_TELLING), mode="boundary")
    if reading.kind == "pushback":
        return Reply(text=random.choice(STANDING_FIRM), mode="answer")
    if not reading.probe or reading.kind == "unread":
        return Reply(text="Sorry, I don't get the question.", mode="uncertain")
    # Nothing about the opening may tell the four apart.
    opening = scenario.wording(reading.probe) == scenario.wording(scenario.opening(seed))
    answer = scenario.answer(belief := scenario.script.sound if opening else belief, reading.probe)
    if reading.drawn:
        text = answer.draws or NO_PICTURE.format(answer=answer.says.rstrip("."))
    elif reading.kind == "why":
        text = scenario.script.opening_working if opening else answer.working
    else:
        text = answer.says
    return Reply(text=text if len(text) <= MAX_REPLY else text[: MAX_REPLY - 1] + "…", mode=answer.mode)


def replies(scenario: Scenario, reading: Reading, seed: int, turn: int) -> dict[str, Reply]:
    return {belief: reply(scenario, belief, reading, seed, turn) for belief in scenario.beliefs}


def bits(said: Iterable[object]) -> float:
    """How well these replies split equally likely beliefs: 0 if they are all alike, 2 if four all differ."""
    groups = Counter(said)
    return sum(size / groups.total() * math.log2(groups.total() / size) for size in groups.values())
