"""From one student's answers to what they believe. One reproduced answer is only a lead."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from core.maths.explaining import Explanation, possibilities
from core.maths.tasks import read_task

ENOUGH = 2


@dataclass(frozen=True)
class Named:
    beliefs: dict[str, list[Explanation]]
    """Each with the answers that show it."""
    leads: tuple[str, ...]


def named(answers: Iterable[Explanation]) -> Named:
    """A belief must give two different problems' answers, and more than were right where it would have failed."""
    read = {read_task(each.problem): each for each in answers if each.status != "unread"}
    right = [task for task, each in read.items() if each.status in ("right", "unfinished")]
    against = Counter(belief for task in right for belief in possibilities(task).failing)
    left = [(each, each.beliefs) for each in read.values() if each.status == "explained"]
    beliefs, rivals = dict[str, list[Explanation]](), list[str]()
    while True:
        support = Counter(belief for _, open_to in left for belief in open_to)
        worth = {belief: count - against[belief] for belief, count in support.items() if count >= ENOUGH}
        best = max(worth, key=worth.__getitem__, default=None)
        if not best or worth[best] <= 0:
            break
        beliefs[best] = [each for each, open_to in left if best in open_to]
        rivals += [each for each in worth if worth[each] == worth[best]]
        # An answer that is accounted for is no evidence of anything else, unless it took two beliefs at once.
        left = [
            (each, tuple(other for other in open_to if best not in open_to or (each.together and other != best)))
            for each, open_to in left
        ]
    beliefs = dict(sorted(beliefs.items(), key=lambda pair: (-len(pair[1]), pair[0])))
    return Named(beliefs, tuple(each for each in dict.fromkeys([*rivals, *support]) if each not in beliefs))
