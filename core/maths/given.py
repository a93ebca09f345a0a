"""What a student gave as the answer to a task: reading it, and whether it has the form that was asked for."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction

from core.maths.algebra import Quotient, Sum, cancelled, factorised
from core.maths.answers import FLIPPED, Answer, Quantity, Several, Solution, Verdict, key, size
from core.maths.mind import Mind, as_number
from core.maths.notation import expression
from core.maths.numbers import Number, Unread, decimal_places, number, percent, rounded
from core.maths.spelling import parted, refuse_lost_power, spelled, with_points, without_units
from core.maths.tasks import Task, listed
from core.maths.trees import Applied, Chain, Letter, Operation, Tree, unbracketed, unknowns, walk
from core.maths.units import in_units
from core.maths.working import Worker, as_sum, written_term

RISE, FALL = "increase|rise|up|gain|profit", "decrease|fall|down|drop|loss"
RECURRING = (
    r"(?P<start>\d*\.)(?P<digit>[1-8]) ?(?:recurring|repeating|r)$",
    r"(?P<start>\d*\.\d*?)(?P<digit>[1-8])(?P=digit)+ ?(?:\.{3}|recurring|repeating)$",
    r"(?P<start>\d*\.\d*)\\(?:dot|overline|bar)\((?P<digit>[1-8])\)$",
)
SIGNS = {"<": "<|less|smaller", ">": ">|greater|more|bigger|larger", "=": "=|equal|same|neither|both"}
WORTH = (
    r"\w*(?:ths|lions)$|halves|thirds|quarters|tens|hundreds|thousands|dozens|pairs|lots|times|twos|fives|minus|plus"
)
"""A plural after a number only names what was counted, unless it is one of these."""


@dataclass(frozen=True)
class Given:
    answer: Answer
    trees: tuple[Tree, ...]
    read_as: str


def _quantity(text: str, letters: list[str]) -> tuple[Tree, Quantity]:
    text = re.sub(rf"(?<=[\w)]) (?:[cmk]m|kg|ml)(?:\^?[23])?$|(?<=\d) (?!{WORTH})[a-z]{{2,}}[a-rt-z]s$", "", text)
    tree = expression(text if letters else without_units(text))
    if strays := set(unknowns(tree)) - set(letters):
        raise Unread(f"It has the letter {min(strays)}, which the problem does not.")
    return tree, Worker(Mind()).value(tree)


def _solution(task: Task, text: str) -> Given:
    [letter], signs, found = unknowns(*task.trees), set(), []
    both = re.sub(r"(?:±|\+/?-) ?(.+)", r"\1, -\1", re.sub(rf"^{letter} is ", "", text))
    if task.has_blank:
        # A blank in a fraction may be answered with the whole fraction.
        for side in map(str, task.trees):
            filled = re.escape(side).replace(letter, r"(\d+)")
            if re.fullmatch(rf"{letter}/\d+|\d+/{letter}", side) and (whole := re.fullmatch(filled, both)):
                both = whole[1]
    for part in listed(both):
        match re.split(r" ?([=<>≤≥]) ?", part):
            case [value]:
                signs.add("=")
            case [left, sign, value] if left in (letter, "") or (
                len(left) == 1 and not left.isdigit() and value != letter
            ):
                signs.add(sign)
            case [left, "=", _, "=", value] if left == letter:
                signs.add("=")
            case [value, sign, right] if right == letter:
                signs.add(FLIPPED[sign])
            case _:
                raise Unread(f"Give it in the form {letter} {task.how} 4.")
        found.append(_quantity(value, []))
    if len(signs) != 1:
        raise Unread(f"Give it in the form {letter} {task.how} 4.")
    trees, values = zip(*found, strict=True)
    sign = signs.pop()
    return Given(Solution(letter, sign, values), trees, " or ".join(f"{letter} {sign} {each}" for each in trees))


def _sign(task: Task, text: str) -> str | None:
    text = re.sub(r"\b(?:they(?: are|'re)|it is|is|the|are|than|to)\b", "", text).strip()
    if word := next((sign for sign, words in SIGNS.items() if re.fullmatch(rf"(?:(?:{words}) ?)+", text)), None):
        return word
    if len(parts := re.split(r" ?([=<>]) ?", text)) == 3 and len(task.trees) == 2:
        sides, asked = (
            [key(_quantity(each, [])[1]) for each in parts[::2]],
            [key(Worker(Mind()).value(each)) for each in task.trees],
        )
        return parts[1] if sides == asked else FLIPPED[parts[1]] if sides == asked[::-1] else None
    return None


def _verdict(right: Verdict, text: str) -> Given:
    text = re.sub(r"^(?:it is|it's|that is|that's) |!$", "", text)
    if re.fullmatch(r"(?:(?:true|yes|t|y|=|correct|equal)(?:,? |$))+", text):
        return Given(Verdict("="), (), "true")
    if re.fullmatch(r"(?:(?:false|no|f|n|≠|incorrect|not true|not equal)(?:,? |$))+", text):
        return Given(Verdict("≠"), (), "false")
    if text not in ("<", ">"):
        raise Unread("Answer with true or false.")
    # A sign that points the wrong way says more than "false", and is wrong.
    return Given(Verdict(text) if right in (text, "=") else text, (), text)


def _bare(text: str) -> str:
    return re.sub(r"^(?:(?:the )?answer(?: is|:)?|it(?: is|'s)|i got|i think)? ?=? ?(?=.)|\.$", "", text)


def _size_of_change(task: Task, text: str) -> str:
    """A fall of 25% may be given as 25%, −25% or a 25% decrease. The wrong direction makes it negative."""
    old, new = (size(Worker(Mind()).value(each)) for each in task.trees)
    amount = re.sub(rf"^-|\b(?:an?|of|by|{RISE}|{FALL})\b", "", text).strip()
    against = re.search(RISE if new < old else f"^-|{FALL}", text)
    return "-" * bool(against) + amount


def _without_recurring(task: Task, text: str) -> str:
    """As its fraction; or, where a decimal was asked for, to enough places."""
    found = next(filter(None, (re.fullmatch(pattern, text.removeprefix("-")) for pattern in RECURRING)), None)
    if not found:
        return text
    places = len(found["start"].partition(".")[2])
    value = Fraction(f"0{found['start']}0") + Fraction(int(found["digit"]), 9 * 10**places)
    shown = number(rounded(value, places + 6)) if "decimal" in (task.how, task.form) else value
    return "-" * text.startswith("-") + str(shown)


def _read(task: Task, right: Answer, text: str) -> Given:
    power = 2 if "area" in task.how else 3 if "volume" in task.how else 1
    text = in_units(_bare(text), task.units, power)
    if task.verb == "solve":
        return _solution(task, text)
    if isinstance(right, Verdict):
        return _verdict(right, text)
    if task.verb == "formula" and isinstance(right, str):
        if not (sign := _sign(task, text)):
            raise Unread("Answer with <, > or =.")
        return Given(sign, (), sign)
    if task.verb in ("compare", "larger", "smaller") and (sign := _sign(task, text)):
        larger = task.verb == "larger"
        chosen = (
            sign if task.verb == "compare" or sign == "=" else Worker(Mind()).value(task.trees[(sign == ">") != larger])
        )
        return Given(chosen, (), str(chosen))
    if task.verb == "compare":
        raise Unread("Answer with <, > or =.")
    if isinstance(right, Several):
        if {"ascending": ">", "descending": "<"}.get(task.verb, "\n") in text:
            raise Unread("Those signs point against the order that was asked for. Use commas.")
        parts = text.split(":") if ":" in text else listed(re.sub("[<>]", ",", text))
        trees, values = zip(*(_quantity(each, []) for each in parts), strict=True)
        if len(values) < 2 and (right.ratio or task.verb != "formula"):
            raise Unread("Give every part, with a colon or a comma and a space between them.")
        several = Several(tuple(map(as_number, values)), right.ratio, right.exact)
        return Given(several, trees, str(several))
    text = text.rpartition("=")[2]
    first = task.trees[0]
    if (
        (left_over := re.fullmatch(r" ?(\d+) ?r(?:em(?:ainder)?)?\.? ?(\d+)", text))
        and isinstance(first, Chain)
        and first.signs == ("÷",)
    ):
        value = number(int(left_over[1]) + int(left_over[2]) / as_number(first.parts[1]).value)
        # A remainder that could be divided again leaves a sum still to do.
        undone = Chain((number(int(left_over[1])), number(int(left_over[2]))), ("+",))
        done = int(left_over[2]) < as_number(first.parts[1]).value
        return Given(value, (value if done else undone,), f"{left_over[1]} remainder {left_over[2]}")
    if task.how == "percent change":
        text = _size_of_change(task, text)
    return _single(task, right, text)


def _single(task: Task, right: Answer, text: str) -> Given:
    tree, quantity = _quantity(text, [] if task.values else unknowns(*task.trees))
    if isinstance(right, Number) and right.form == "percent" and isinstance(tree, Number) and tree.form != "percent":
        # Asked for a percentage, 25 means 25%; but 0.25 is the right share in the wrong form.
        tree = quantity = tree if tree.value == right.value else percent(tree.value)
    return Given(quantity, (tree,), str(tree))


def read_given(task: Task, right: Answer, answer: str) -> Given:
    text = spelled(answer)
    if "x" in unknowns(*task.trees) and task.verb != "solve" and not task.values:
        refuse_lost_power(answer)
    if isinstance(right, Several):
        text = parted(text)
    if task.how == "intercept of a line":
        text = re.sub(r"^\(0, ?(.+)\)$", r"\1", text)
    try:
        text = _without_recurring(task, text)
        given = _read(task, right, with_points(text))
        other = with_points(text, decimal_comma=True)
        if other != with_points(text) and key(given.answer) != key(right) == key(_read(task, right, other).answer):
            raise Unread("Is that comma a decimal point? Write it with a point.")
    except (ArithmeticError, ValueError, RecursionError):
        raise Unread("That cannot be worked out.") from None
    return given


def is_near_enough(task: Task, right: Answer, given: Given, *, roughly: bool = False) -> bool:
    """A result that never ends may be rounded to two places or more, and one with π or a root to one or more.

    `roughly` also allows a decimal in a problem about fractions, and π or a root to a whole number of two digits.
    """
    written = given.answer.values[0] if isinstance(given.answer, Solution) else given.answer
    if isinstance(right, Solution) and isinstance(given.answer, Solution) and right.sign == given.answer.sign:
        right = right.values[0] if len(right.values) == len(given.answer.values) == 1 else right
    if (
        not isinstance(written, Number)
        or not isinstance(right, Number | Sum)
        or (isinstance(right, Sum) and right.unknowns)
    ):
        return False
    scale = 100 if written.form == "percent" else 1
    shown, exact = written.value * scale, size(right) * scale
    places = 0 if written.is_fraction else max(written.places, decimal_places(shown) or 0)
    if isinstance(exact, float):
        with_314 = [exact / math.pi * pi for pi in (3.14, 3.142)] * ("π" in str(right))
        enough = places >= 1 or (roughly and abs(shown) >= 10)
        return enough and any(rounded(Fraction(f"{each:.9f}"), places) == shown for each in (exact, *with_314))
    fractions = task.verb != "convert" and any(
        isinstance(each, Number) and each.is_fraction for tree in task.trees for each in walk(tree)
    )
    enough = places >= (1 if scale == 100 else 2)
    return enough and (roughly or not fractions) and decimal_places(exact) is None and rounded(exact, places) == shown


def _one_number(tree: Tree) -> Number | None:
    """`16 + 1/2` is a mixed number as a keyboard gives it."""
    match unbracketed(tree):
        case Number() as it:
            return it
        case Applied("−", inside):
            return _one_number(inside)
        case Chain([Number(form="whole") as whole, Number(form="fraction") as part], ["+"]) if (
            0 < part.value < 1 <= whole.value
        ):
            return Number(whole.value + part.value, "mixed", part.top, part.bottom)
        case Operation("/", top, bottom) if (
            (a := _one_number(top)) and (b := _one_number(bottom)) and a.form == b.form == "whole"
        ):
            return Number(a.value / b.value, "fraction", a.top, b.top)
    return None


def _has_form(it: Number, form: str) -> bool:
    whole, lowest = it.form == "whole", math.gcd(it.top, it.bottom) == 1 and it.bottom != 1
    proper = it.form != "mixed" or it.top < it.bottom
    return {
        "lowest": whole or (it.is_fraction and lowest and proper),
        "mixed": whole or (it.form == "mixed" and proper) or (it.form == "fraction" and abs(it.value) < 1),
        "improper": whole or it.form == "fraction",
        "fraction": whole or it.is_fraction,
        "decimal": it.form in ("whole", "decimal"),
        "percent": it.form == "percent",
    }.get(form, True)


def _factors(tree: Tree) -> list[Sum]:
    match unbracketed(tree):
        case Operation("" | "×", left, right) | Chain([left, right], ["×"]):
            return _factors(left) + _factors(right)
        case Applied("−", inside) | Operation("^", inside, _):
            return _factors(inside)
    return [as_sum(Worker(Mind()).value(tree))]


def _is_prime(factor: Sum) -> bool:
    outside, *rest = factorised(factor).factors
    return not rest or (len(rest) == 1 and not outside.unknowns and abs(outside.coefficient(0)) == 1)


def _is_tidy(tree: Tree, *, brackets: bool) -> bool:
    """Nothing is left to collect, multiply or cancel. `brackets` allows a factorised form."""
    match unbracketed(tree):
        case Applied("−", inside) if not isinstance(unbracketed(inside), Chain) or brackets:
            return _is_tidy(inside, brackets=brackets)
        case Operation("/", top, bottom):
            sides = [as_sum(Worker(Mind()).value(each)) for each in (top, bottom)]
            simplest = cancelled(*sides)
            same_size = isinstance(simplest, Quotient) and key(simplest.bottom) in (key(sides[1]), key(-sides[1]))
            return same_size and all(_is_tidy(each, brackets=True) for each in (top, bottom))
        case Chain(parts, signs) if set(signs) <= {"+", "−"}:
            values = [Worker(Mind()).value(each) for each in parts]
            terms = [
                as_sum(each).terms for each in values if not isinstance(each, Quotient) or len(each.bottom.terms) == 1
            ]
            apart = len({each[0].letters for each in terms if len(each) == 1}) == len(parts)
            return apart and all(_is_tidy(each, brackets=False) for each in parts)
    if single := written_term(unbracketed(tree)):
        return sum(isinstance(each, Letter) for each in walk(tree)) == len(single.letters)
    if not unknowns(tree):
        return not any(isinstance(each, Chain) for each in walk(tree))
    match unbracketed(tree):
        case Operation("", left, right):
            several = any(isinstance(each, Chain) for each in walk(tree))
            return (brackets or not several) and all(_is_tidy(each, brackets=brackets) for each in (left, right))
        case Operation("^", base, _):
            return isinstance(base, Letter) or (brackets and isinstance(unbracketed(base), Chain))
    return False


def is_finished(task: Task, right: Answer, given: Given) -> bool:
    """For an answer that is equal to the right one."""
    if not given.trees:
        return True
    first = given.trees[0]
    if task.verb == "factorise":
        return all(map(_is_prime, _factors(first)))
    if task.verb in ("simplify", "expand"):
        copied = first == task.trees[0] and any(isinstance(each, Applied) for each in walk(first))
        return _is_tidy(first, brackets=task.verb == "simplify" and not copied)
    if isinstance(right, Several):
        return not right.ratio or [each.value for each in right.parts] == [
            getattr(each, "value", 0) for each in given.trees
        ]
    if isinstance(right, Sum | Quotient):
        return first != task.trees[0] or str(first) == str(right)
    numbers = [_one_number(each) for each in given.trees]
    if not numbers[0]:
        # A power is a fair way to give a number, but the problem itself is not.
        return (
            task.verb == "calculate" and isinstance(first, Operation) and first.sign == "^" and first != task.trees[0]
        )
    if task.how == "rename":
        return numbers[0].form == "fraction" and numbers[0].bottom == as_number(right).bottom
    if task.verb == "round":
        return numbers[0].places == as_number(right).places and not numbers[0].is_fraction
    return all(numbers) and _has_form(numbers[0], task.form or task.how)


def typed_number(answer: str) -> Fraction | None:
    """The one number that was typed, with or without a unit. A sum that is still to be done is not one."""
    try:
        text = _bare(spelled(answer))
        # 1,250 is over a thousand to one student, and one and a quarter to another.
        trees = {_quantity(with_points(text, decimal_comma=comma), []) for comma in (False, True)}
    except (Unread, ArithmeticError, ValueError):
        return None
    tree, value = trees.pop()
    return as_number(value).value if not trees and _one_number(tree) else None
