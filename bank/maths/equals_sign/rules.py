"""Beliefs about the equals sign. Each reads a number sentence as some other sentence."""

from collections.abc import Sequence

from core.maths.mind import Mind, as_number, rule
from core.maths.numbers import Number, Unread
from core.maths.steps.sentences import ReadEquals, Sentence
from core.maths.trees import Applied, Chain, Letter, Tree, unknowns, walk
from core.maths.working import Worker

BLANK = Letter("n")


def _sides(step: ReadEquals) -> tuple[Chain, Chain] | None:
    """For a sentence of plain numbers and at most one blank, with a sum on at least one side."""
    left, right = (it if isinstance(it, Chain) else Chain((it,), ()) for it in (step.written.left, step.written.right))
    parts = left.parts + right.parts
    plain = all(isinstance(each, Number | Letter) for each in parts) and parts.count(BLANK) < 2
    return (left, right) if plain and len(parts) > 2 else None


def _two_sums(step: ReadEquals) -> tuple[Chain, Chain] | None:
    return sides if (sides := _sides(step)) and all(each.signs for each in sides) else None


def _row(parts: Sequence[Tree], signs: Sequence[str]) -> Tree:
    return Chain(tuple(parts), tuple(signs)) if signs else parts[0]


def _workable(read: Sentence) -> Sentence | None:
    """A child who has only met counting numbers here does not put a negative number or a fraction in the blank."""
    if not unknowns(read.left, read.right):
        return read
    try:
        found = as_number(Worker(Mind()).solve(read.left, "=", read.right).values[0])
    except (Unread, ArithmeticError):
        return None
    given = [each for side in (read.left, read.right) for each in walk(side) if isinstance(each, Number)]
    counting = [each.form == "whole" and each.value >= 0 for each in (found, *given)]
    return read if counting[0] or not all(counting[1:]) else None


def _up_to_the_answer(left: Chain, right: Chain) -> Sentence | None:
    return _workable(Sentence(_row(left.parts, left.signs), BLANK if BLANK in right.parts else right.parts[0]))


@rule("equals-means-the-answer-is-next", ReadEquals)
def equals_means_the_answer_is_next(step: ReadEquals) -> Sentence | None:
    return _up_to_the_answer(*sides) if (sides := _sides(step)) and sides[1].signs else None


@rule("equals-means-add-them-all", ReadEquals)
def equals_means_add_them_all(step: ReadEquals) -> Sentence | None:
    """With no blank, the biggest number is taken to be the total."""
    if not (sides := _two_sums(step)):
        return None
    parts = [*sides[0].parts, *sides[1].parts]
    parts.remove(total := BLANK if BLANK in parts else max(parts, key=lambda each: as_number(each).value))
    return Sentence(_row(parts, "+" * (len(parts) - 1)), total)


@rule("equals-carries-the-answer-on", ReadEquals)
def equals_carries_the_answer_on(step: ReadEquals) -> Sentence | None:
    """8 + 4 = 12 + 5 = 17, and the blank gets the end of that chain."""
    if not (sides := _two_sums(step)):
        return None
    left, right = sides
    rest = [each for each in right.parts if each != BLANK]
    carried = BLANK in right.parts and _workable(Sentence(_row([Applied("()", left), *rest], right.signs), BLANK))
    return carried or _up_to_the_answer(left, right)


@rule("equal-sides-look-alike", ReadEquals)
def equal_sides_look_alike(step: ReadEquals) -> Sentence | None:
    """Numbers that are on both sides are paired off, and the rest are matched by their places."""
    if not (sides := _two_sums(step)) or len(sides[0].parts) != len(sides[1].parts):
        return None
    left, right = (list(each.parts) for each in sides)
    for each in sides[0].parts:
        if each in right:
            left.remove(each)
            right.remove(each)
    pairs = list(zip(left, right, strict=True))
    return Sentence(*max(pairs, key=lambda pair: BLANK in pair)) if pairs else None


@rule("the-sum-goes-on-the-left", ReadEquals)
def the_sum_goes_on_the_left(step: ReadEquals) -> Sentence | None:
    """The signs are put in their usual order. If the blank cannot be filled then, it goes to the end as well."""
    if not (sides := _sides(step)) or sides[0].signs:
        return None
    parts, signs = sides[0].parts + sides[1].parts, sides[1].signs
    known = [each for each in parts if each != BLANK]
    return _workable(Sentence(_row(parts[:-1], signs), parts[-1])) or _workable(Sentence(_row(known, signs), BLANK))


@rule("both-addends-move-the-same-way", ReadEquals)
def both_addends_move_the_same_way(step: ReadEquals) -> Sentence | None:
    if not (sides := _two_sums(step)) or {each.signs for each in sides} != {("+",)}:
        return None
    (a, b), (c, d) = (each.parts for each in sides)
    return None if {a, b} & {c, d} else _workable(Sentence(_row((a, d), "+"), _row((c, b), "+")))
