"""Questions for a whole class, drawn from a scenario's belief rules: a hinge pair, and an unaided check."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

from core.diagnose.learner import bits
from core.diagnose.probe import Posed, Probe
from core.diagnose.scenario import Scenario
from core.maths.given import typed_number
from core.values import Refused, Value

MAX_GUESSING = 0.05
DRAWS = 3
# A typed number is counted as a choice among four, as if a guesser knew what each belief would answer.
TYPED_CHOICES = 4


class Item(Value):
    text: str
    probe: Probe
    claims: dict[str, str]
    """What each belief answers."""
    choices: tuple[str, ...]
    """Empty if the answer is typed."""

    def holders(self, answer: str) -> set[str]:
        """The beliefs that would give this answer."""
        if self.choices:
            return {belief for belief, claim in self.claims.items() if claim == answer}
        number = typed_number(answer)
        return {belief for belief, claim in self.claims.items() if number is not None and typed_number(claim) == number}


def hinge_pair(scenario: Scenario, seed: int) -> tuple[Item, Item]:
    """Two questions whose options are what the beliefs predict, and which together tell all four apart."""
    probes = list(dict.fromkeys(scenario.probes(seed)))
    claims = [scenario.claims(probe) for probe in probes]
    items = [
        Item(text=scenario.wording(probe), probe=probe, claims=said, choices=tuple(sorted(set(said.values()))))
        for probe, said in zip(probes, claims, strict=True)
        if bits(said.values())
    ]
    pairs = [pair for pair in combinations(items, 2) if len(_groups(scenario, pair)) == len(scenario.beliefs)]
    if not pairs:
        raise Refused("No two of its questions tell all four beliefs apart.")
    return max(pairs, key=lambda pair: sum(bits(item.claims.values()) for item in pair))


def _item(scenario: Scenario, posed: Posed) -> Item:
    """An answer that is not a number is chosen from what the beliefs give."""
    claims = scenario.claims(posed.probe)
    typed = not posed.choices and all(typed_number(each) is not None for each in claims.values())
    choices = () if typed else tuple(sorted({*posed.choices, *claims.values()}))
    return Item(text=posed.text, probe=posed.probe, claims=claims, choices=choices)


def _groups(scenario: Scenario, items: Sequence[Item]) -> set[frozenset[str]]:
    """Beliefs that answer all of these alike are in one group."""
    everyone = frozenset(scenario.beliefs)
    return {everyone.intersection(*(item.holders(item.claims[each]) for item in items)) for each in everyone}


def chance_of_guessing(items: list[Item]) -> float:
    return math.prod(1 / (len(item.choices) or TYPED_CHOICES) for item in items)


def unaided_check(scenario: Scenario, seed: int, seen: Iterable[str] = ()) -> tuple[Item, ...]:
    """The fewest questions that tell all the beliefs apart and that guessing seldom passes, none of them `seen`."""
    random = Random(seed)
    stock: list[Item] = []
    used, stories = set(seen), set[str]()
    for posed in (posed for _ in range(DRAWS) for posed in scenario.checks(random)):
        story = re.sub(r"[\d./−-]+", "", posed.text)
        if used.isdisjoint(ways := (posed.text, scenario.wording(posed.probe))) and story not in stories:
            used.update(ways)
            stories.add(story)
            stock.append(_item(scenario, posed))
    random.shuffle(stock)
    chosen: list[Item] = []
    while len(_groups(scenario, chosen)) < len(scenario.beliefs) or chance_of_guessing(chosen) >= MAX_GUESSING:
        if not stock:
            raise Refused("Its `checks` do not tell every belief apart, or let guessing pass.")
        item = max(stock, key=lambda each: (len(_groups(scenario, [*chosen, each])), bits(each.claims.values()) > 0))
        stock.remove(item)
        chosen.append(item)
    return tuple(chosen)
