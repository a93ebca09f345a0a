"""What a scenario's `world.py` provides."""

from core.diagnose.asked import Asked
from core.diagnose.probe import Answer, Probe


class World:
    """A subclass needs only `answer`."""

    def answer(self, belief: str, asked: Asked) -> Answer:
        """Raises `Refused`, with words for the teacher, if that cannot be asked."""
        raise NotImplementedError

    def wording(self, asked: Asked) -> str:
        """The probe as a clear question."""
        return asked.filled(asked.declared.says)

    def recognise(self, text: str) -> Probe | None:
        """For a world with a notation of its own: the probe that is this text, all of it."""
        return None

    def completed(self, typed: str, before: Asked) -> str:
        """The question with whatever it takes from the one before written into it, where no slot could carry that."""
        return typed

    def identity(self, asked: Asked) -> object:
        """The same for two probes that ask one thing."""
        return self.wording(asked)

    def offers(self, asked: Asked) -> dict[str, str]:
        """What a later question can leave out, by the name of the slot that it would fill."""
        return asked.probe.values
