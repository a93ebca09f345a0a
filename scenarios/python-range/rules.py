"""Four ideas of what `range` gives, all of which agree on where range(a, b) starts."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from core.diagnose.arithmetic import unsure
from core.diagnose.rules import Answer, Probe, Question, Rules

from .prose import ask
from .reading import read_code
from .tracing import TooHard, Trace

SOUND, INCLUSIVE = "range-stops-before", "range-includes-stop"
FROM_ONE, COUNTING = "range-starts-at-one", "range-stop-is-a-count"
MAX_SHOWN = 12
WRITTEN = ("write", "write-steps", "repeat")
WORDINGS = {
    "numbers": "What numbers does {0} give?",
    "count": "How many numbers does {0} give?",
    "turns": "How many times does a loop over {0} run?",
    "meaning": "What do the numbers in {0} mean?",
    "both": "What numbers do {0} and {1} give?",
    "first": "What is the first number that {0} gives?",
    "last": "What is the last number that {0} gives?",
    "ends": "What are the first and last numbers that {0} gives?",
    "contains": "Does {0} include {1}?",
    "same": "Do {0} and {1} give the same numbers?",
    "write": "Write a range that gives the numbers from {0} to {1}.",
    "write-steps": "Write a range that gives the numbers from {0} to {1} in steps of {2}.",
    "repeat": "Write a range that makes a loop run {0} times.",
}


def believed(belief: str, arguments: Sequence[int]) -> range:
    real = range(*arguments)
    if belief == INCLUSIVE:
        return range(real.start, real.stop + (1 if real.step > 0 else -1), real.step)
    if belief == FROM_ONE and len(arguments) == 1:
        return range(1, real.stop + 1)
    if belief == COUNTING:
        return range(real.start, real.start + max(real.stop, 0) * real.step, real.step)
    return real


def listed(items: Sequence[Any]) -> str:
    shown = items if len(items) <= MAX_SHOWN else [*items[:3], "…", *items[-2:]]
    text = ", ".join(map(str, shown))
    return text if len(text) <= 90 else f"{text[:90]}…"


def thinking(belief: str, arguments: tuple[int, ...]) -> str:
    real, numbers = range(*arguments), believed(belief, arguments)
    steps = f" in steps of {real.step}" * (real.step != 1)
    if belief == COUNTING and len(arguments) > 1:
        how = f"I began at {real.start} and counted off {real.stop} numbers{steps}"
    elif belief == INCLUSIVE or (belief == FROM_ONE and len(arguments) == 1):
        how = f"I went from {numbers.start} as far as {real.stop}{steps}"
    elif len(arguments) == 1:
        how = f"I began at 0 and counted off {real.stop} numbers"
    else:
        how = f"I began at {real.start} and went on{steps}, stopping before I got to {real.stop}"
    return f"{how}, so I got {listed(numbers) or 'nothing'}."


def roles(belief: str, arguments: tuple[int, ...]) -> str:
    real, alone = range(*arguments), len(arguments) == 1
    if belief == COUNTING and not alone:
        end = f"gives {real.stop} numbers"
    else:
        end = f"{'ends on' if belief == INCLUSIVE or (belief == FROM_ONE and alone) else 'stops before'} {real.stop}"
    steps = f", going in steps of {real.step}" * (len(arguments) == 3)
    return f"It starts at {believed(belief, arguments).start} and {end}{steps}."


def _written(belief: str, kind: str, numbers: list[int]) -> Answer:
    low, high = (0, numbers[0] - 1) if kind == "repeat" else numbers[:2]
    way = 1 if high >= low or kind == "repeat" else -1
    step = way * (max(abs(numbers[2]), 1) if kind == "write-steps" else 1)
    stop = {INCLUSIVE: high, COUNTING: (high - low) // step + 1}.get(belief, high + way)
    arguments = (stop,) if kind == "repeat" else (low, stop) if step == 1 else (low, stop, step)
    claim = f"range({', '.join(map(str, arguments))})"
    return Answer(claim=claim, says=f"I'd write {claim}.", working=thinking(belief, arguments))


def _said(trace: Trace, kind: str, values: tuple[str, ...]) -> tuple[str, str]:
    results = [trace.run(line) for line in values]
    last = results[-1]
    match kind:
        case "output":
            return listed(trace.lines) or "Nothing", f"It prints {listed(trace.lines) or 'nothing'}."
        case "lines":
            return str(len(trace.printed)), f"It prints {len(trace.printed)} time{'s' * (len(trace.printed) != 1)}."
        case "value":
            text = f"[{listed([repr(each) for each in last])}]" if isinstance(last, list) else listed([repr(last)])
            return text, f"It {'gives' if isinstance(last, list) else 'is'} {text}.".replace("It is", "It's")
        case "same":
            return ("The same", "They're the same.") if results[0] == last else ("Different", "They're different.")
        case "contains":
            return ("Yes", f"Yes, {last} is in it.") if last in results[0] else ("No", f"No, {last} isn't in it.")
        case "both":
            one, other = (listed(each.believed) or "nothing" for each in results)
            says = f"The first gives {one}, and the second gives {other}."
            return says, says
        case "turns":
            return str(len(last)), f"It runs {len(last)} time{'s' * (len(last) != 1)}."
        case "count":
            return str(len(last)), f"It's {len(last)}."
    if not len(last):
        return "Nothing", "It gives nothing. It's empty."
    if kind == "numbers":
        return listed(last.believed), f"It gives {listed(last.believed)}."
    if kind == "ends":
        return f"{last[0]} and {last[-1]}", f"It starts at {last[0]} and ends at {last[-1]}."
    number = last[0 if kind == "first" else -1]
    return str(number), f"It's {number}."


def traced(belief: str, probe: Probe) -> Answer | None:
    """None if the code is beyond tracing."""
    trace = Trace(partial(believed, belief))
    try:
        claim, says = _said(trace, probe.kind, probe.values)
    except (TooHard, SyntaxError, OverflowError, AttributeError, RecursionError):
        return None
    except (TypeError, ValueError, IndexError, ZeroDivisionError) as error:
        claim, says = "An error", "It gives an error."
        if not trace.calls:
            why = "A step of 0 would never get anywhere." if isinstance(error, ValueError) else ""
            return Answer(claim=claim, says=says, working=why or "Range needs one, two or three whole numbers.")
    workings = [thinking(belief, call) for call in list(dict.fromkeys(trace.calls))[:2]]
    working = " Then ".join(workings) if sum(map(len, workings)) < 220 else workings[0]
    if probe.kind == "meaning" and claim != "An error":
        claim = says = roles(belief, trace.calls[-1])
    return Answer(claim=claim, says=says, working=working or "I followed it line by line.")


class Ranges(Rules):
    def read(self, question: Question) -> Probe | None:
        probe = read_code(question)
        return probe if probe and (probe.kind in WRITTEN or traced(SOUND, probe)) else None

    def wording(self, probe: Probe) -> str:
        if probe.kind in WORDINGS:
            return WORDINGS[probe.kind].format(*probe.values)
        *before, last = (f"`{line}`" for line in probe.values)
        if probe.kind == "value":
            return f"After {', then '.join(before)}, what is {last}?" if before else f"What is {last}?"
        asked = "What does this print" if probe.kind == "output" else "How many times does this print"
        return f"{asked}: {', then '.join([*before, last])}?"

    def answer(self, belief: str, probe: Probe) -> Answer:
        if probe.kind not in WRITTEN:
            return traced(belief, probe) or unsure("That's too much for me to trace in my head.")
        if not all(each.removeprefix("-").isdigit() for each in probe.values):
            return unsure("I think range only does whole numbers.")
        return _written(belief, probe.kind, [int(each) for each in probe.values])

    def opening(self, random: Random) -> Probe:
        start = random.randint(2, 6)
        return ask("first", f"range({start}, {start + random.randint(3, 6)})")

    def probes(self, random: Random) -> Iterator[Probe]:
        start = random.randint(2, 4)
        yield ask("numbers", f"range({random.randint(3, 6)})")
        yield ask("numbers", f"range({start}, {start + random.randint(2, 4)})")
        yield ask("count", f"range({start}, {start + random.randint(3, 6)})")


RULES = Ranges()
