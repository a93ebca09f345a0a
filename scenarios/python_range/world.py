"""Four ideas of what `range` gives. They agree on where `range(a, b)` starts."""

from itertools import pairwise

from core.diagnose.asked import Asked
from core.diagnose.worlds.language import Language, Numbers, Unanswerable, shown
from core.diagnose.worlds.python import Python


class StopsBefore(Language):
    replaces = ("range",)

    def believed(self, real: range, alone: bool) -> tuple[range, str]:
        if alone:
            return real, f"I began at 0 and counted off {max(real.stop, 0)} numbers"
        return real, f"I began at {real.start} and stopped before I got to {real.stop}"

    def own_range(self, *arguments: int) -> Numbers:
        real = range(*arguments)
        numbers, how = self.believed(real, len(arguments) == 1)
        self.note(f"{how}{f', in steps of {real.step}' * (real.step != 1)}, so I got {shown(numbers)}.")
        dots = f"a dot on each of {shown(numbers)}" if numbers else "no dots on it"
        self.picture = f"I draw a number line with {dots}."
        return Numbers(real, numbers)

    def altered(self, numbers: Numbers, **parts: int) -> Numbers:
        self.notes.clear()
        return self.own_range(*(parts.get(each, getattr(numbers.written, each)) for each in ("start", "stop", "step")))

    def writing(self, first: int, last: int, step: int = 1) -> str:
        """The call that gives those numbers, as this learner sees it."""
        way = 1 if last >= first else -1
        wanted = range(first, last + way, step := way * (abs(step) or 1))
        stops = (last + way, last, len(wanted))
        stop = next(each for each in stops if self.believed(range(first, each, step), False)[0] == wanted)
        return repr(self.own_range(first, stop, step))

    def fitting(self, *wanted: int) -> str:
        steps = {after - before for before, after in pairwise(wanted)}
        if len(wanted) < 3 or len(steps) > 1 or 0 in steps:
            raise Unanswerable("uneven")
        return self.writing(wanted[0], wanted[-1], *steps)

    def repeating(self, times: int) -> str:
        stop = next(each for each in (times, times - 1) if len(self.believed(range(each), True)[0]) == max(times, 0))
        self.own_range(stop)
        return f"range({stop})"


class IncludesStop(StopsBefore):
    def believed(self, real: range, alone: bool) -> tuple[range, str]:
        numbers = range(real.start, real.stop + (1 if real.step > 0 else -1), real.step)
        return numbers, f"I went from {real.start} as far as {real.stop}"


class StartsAtOne(StopsBefore):
    def believed(self, real: range, alone: bool) -> tuple[range, str]:
        return (range(1, real.stop + 1), f"I counted up to {real.stop}") if alone else super().believed(real, alone)


class StopIsACount(StopsBefore):
    def believed(self, real: range, alone: bool) -> tuple[range, str]:
        count = max(real.stop, 0)
        numbers = range(real.start, real.start + count * real.step, real.step)
        return numbers, f"I began at {real.start} and counted off {count} numbers"


class Ranges(Python):
    def offers(self, asked: Asked) -> dict[str, str]:
        """Whatever range a learner wrote, they take it to give the numbers that were asked for."""
        if asked.kind == "write" and not asked["step"] and 0 < asked.size("high") - asked.size("low") <= 20:
            return {"it": str(list(range(int(asked.size("low")), int(asked.size("high")) + 1)))}
        return super().offers(asked)


WORLD = Ranges(
    {
        "range-stops-before": StopsBefore,
        "range-includes-stop": IncludesStop,
        "range-starts-at-one": StartsAtOne,
        "range-stop-is-a-count": StopIsACount,
    }
)
