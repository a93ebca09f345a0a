"""What the fictional learner says. The wording depends on the round and the turn, never on the belief."""

import math
from collections import Counter
from collections.abc import Iterable
from random import Random

from core.diagnose.reading.reader import Reading
from core.diagnose.rules import Mode
from core.diagnose.scenario import Scenario
from core.values import Value

MAX_REPLY = 280
TEENAGER = 13

OPENERS = {
    False: ("", "Um… ", "Ooh, okay. ", "Let me think. ", "Hang on… ", "I know! ", "Hmm. "),
    True: ("", "Okay. ", "Hmm. ", "Right, so… ", "One second. ", "Let me see. "),
}
CLOSERS = ("", "", " I think.", " I'm pretty sure.", " That's my answer.")
REASONING = ("", "Well… ", "So… ", "Okay, so… ", "It's like this. ")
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


class Reply(Value):
    text: str
    mode: Mode


def reply(scenario: Scenario, belief: str, reading: Reading, seed: int, turn: int) -> Reply:
    random = Random(f"{seed}:{turn}")
    if reading.kind == "boundary":
        return Reply(text=random.choice(NOT_TELLING), mode="boundary")
    if reading.kind == "pushback":
        return Reply(text=random.choice(STANDING_FIRM), mode="answer")
    if not reading.probe:
        return Reply(text="Sorry, I don't get the question.", mode="uncertain")
    answer = scenario.answer(belief, reading.probe)
    if reading.kind == "why":
        working = scenario.script.opening_working if reading.probe == scenario.opening(seed) else answer.working
        text = random.choice(REASONING) + working
    elif answer.mode == "answer":
        text = random.choice(OPENERS[scenario.script.age >= TEENAGER]) + answer.says + random.choice(CLOSERS)
    else:
        text = answer.says
    return Reply(text=text if len(text) <= MAX_REPLY else text[: MAX_REPLY - 1] + "…", mode=answer.mode)


def replies(scenario: Scenario, reading: Reading, seed: int, turn: int) -> dict[str, Reply]:
    return {belief: reply(scenario, belief, reading, seed, turn) for belief in scenario.beliefs}


def bits(said: Iterable[object]) -> float:
    """How well these replies split equally likely beliefs: 0 if they are all alike, 2 if four all differ."""
    groups = Counter(said)
    return sum(size / groups.total() * math.log2(groups.total() / size) for size in groups.values())
