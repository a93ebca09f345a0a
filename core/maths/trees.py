"""An expression as it was written."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from core.maths.numbers import Number


@dataclass(frozen=True, slots=True)
class Letter:
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Applied:
    """Something done to one thing: `()`, `−`, `√`, `∛` or `||`."""

    sign: str
    inside: "Tree"

    def __str__(self) -> str:
        return f"{self.sign[0]}{self.inside}{self.sign[1:]}"


@dataclass(frozen=True, slots=True)
class Operation:
    """Its sign is one of `+ − × ÷ of / ^`, or empty for two things side by side."""

    sign: str
    left: "Tree"
    right: "Tree"

    def __str__(self) -> str:
        gap = " " * (self.sign not in ("", "/", "^"))
        apart = " " * (not self.sign and isinstance(self.left, Number) and self.left.is_fraction)
        return f"{self.left}{gap}{self.sign}{gap}{apart}{self.right}"


@dataclass(frozen=True, slots=True)
class Chain:
    """Operations in a row, before anyone has decided which comes first."""

    parts: tuple["Tree", ...]
    signs: tuple[str, ...]

    def grouped(self, *levels: Sequence[str]) -> "Tree":
        """With each level's signs done in turn, from left to right."""
        parts, signs = list(self.parts), list(self.signs)
        for level in (*levels, self.signs):
            at = 0
            while at < len(signs):
                if signs[at] in level:
                    parts[at : at + 2] = [Operation(signs.pop(at), parts[at], parts[at + 1])]
                else:
                    at += 1
        return parts[0]

    def __str__(self) -> str:
        return str(self.grouped())


Tree = Number | Letter | Applied | Operation | Chain


def walk(tree: Tree) -> Iterator[Tree]:
    ahead = [tree]
    while ahead:
        yield (each := ahead.pop())
        if isinstance(each, Operation):
            ahead += each.right, each.left
        elif isinstance(each, Applied):
            ahead.append(each.inside)
        elif isinstance(each, Chain):
            ahead += reversed(each.parts)


def renumbered(tree: Tree, change: Callable[[Number], Number]) -> Tree:
    """With each number changed, other than an index."""
    match tree:
        case Number():
            return change(tree)
        case Applied(sign, inside):
            return Applied(sign, renumbered(inside, change))
        case Operation(sign, left, right):
            return Operation(sign, renumbered(left, change), right if sign == "^" else renumbered(right, change))
        case Chain(parts, signs):
            return Chain(tuple(renumbered(each, change) for each in parts), signs)
    return tree


def unknowns(*trees: Tree) -> list[str]:
    return sorted({each.name for tree in trees for each in walk(tree) if isinstance(each, Letter)} - {"π"})


def unbracketed(tree: Tree) -> Tree:
    return unbracketed(tree.inside) if isinstance(tree, Applied) and tree.sign == "()" else tree
