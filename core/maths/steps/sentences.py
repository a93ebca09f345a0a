"""Reading the equals sign of a number sentence, which has a blank to fill or is to be judged true or false."""

from dataclasses import dataclass

from core.maths.mind import Mind, Step
from core.maths.trees import Tree


@dataclass(frozen=True)
class Sentence:
    """Two things that are taken to be worth the same. A blank is a letter."""

    left: Tree
    right: Tree

    def __str__(self) -> str:
        return f"{self.left} = {self.right}"


@dataclass(frozen=True)
class ReadEquals(Step[Sentence]):
    written: Sentence
    joined_by = " is read as "

    def sound(self, mind: Mind) -> Sentence:
        return self.written

    def __str__(self) -> str:
        return str(self.written)
