"""A question with the wording taken off, and what a learner answers to it."""

from typing import Literal

from core.values import Value

Mode = Literal["answer", "uncertain", "boundary"]
IDEA = "idea"


class Story(Value):
    """What a question's own words add. It changes how an answer is said, and never which answer it is."""

    unit: str = ""
    """What the answer counts or measures."""
    units: tuple[tuple[str, str], ...] = ()
    nouns: tuple[tuple[str, str], ...] = ()
    names: tuple[tuple[str, str], ...] = ()
    """By slot: its number's unit, the stems that follow the number, and whose number it is."""


class Probe(Value):
    kind: str
    slots: tuple[tuple[str, str], ...] = ()
    story: Story = Story()

    @property
    def values(self) -> dict[str, str]:
        return dict(self.slots)


def idea(number: int) -> Probe:
    return Probe(kind=IDEA, slots=((IDEA, str(number)),))


class Answer(Value):
    claim: str
    """The answer alone, as it would stand on a multiple-choice button: "3/4", "Winter"."""
    says: str
    """The same in the learner's voice. Beliefs that make the same claim must say it in the same words."""
    working: str
    draws: str = ""
    """What the learner draws for it."""
    mode: Mode = "answer"


def unsure(says: str) -> Answer:
    return Answer(claim="Not sure", says=says, working=says, draws="I don't know what I'd draw.", mode="uncertain")


class Posed(Value):
    """A probe dressed in a story, for a lesson's unaided check."""

    text: str
    probe: Probe
    choices: tuple[str, ...] = ()
    """Offered beside every belief's own answer."""
