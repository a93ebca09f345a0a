"""Working a tree out, one step at a time, as a mind would."""

from collections.abc import Iterator
from functools import cache

from core.maths.algebra import Product, Quotient, Sum, Term, is_constant, term, total
from core.maths.answers import FLIPPED, Equation, Quantity, Solution, key
from core.maths.mind import Mind, as_number
from core.maths.numbers import Number, Unread, decimal_places, exact, in_lowest_terms, negated, number
from core.maths.steps import arithmetic as sums
from core.maths.steps import equations
from core.maths.steps import expressions as letters
from core.maths.trees import Applied, Chain, Letter, Operation, Tree, unbracketed, unknowns, walk

PAIRS = {"+": sums.Add, "−": sums.Subtract, "×": sums.Multiply, "": sums.Multiply, "of": sums.Of}
PAIRS |= {"÷": sums.Divide, "/": sums.Divide}
SHARED_FORM = {
    frozenset(forms): forms[0] for forms in (("percent", "decimal"), ("percent", "fraction"), ("decimal", "fraction"))
}
"""Two numbers in different forms are put into the first before they are added."""
Values = tuple[tuple[str, Number], ...]


def as_sum(it: Quantity) -> Sum:
    match it:
        case Product(factors=[first, *rest]):
            return first * as_sum(Product(tuple(rest))) if rest else first
        case Quotient(top=top, bottom=Sum(terms=[below])):
            return Sum(tuple(each / below for each in top.terms))
        case Number() | Sum():
            return total(it)
    raise Unread("That has a fraction which cannot be worked with here.")


def _as_fraction(it: Quantity) -> Quotient:
    if isinstance(it, Number) and it.is_fraction:
        return Quotient(total(it.value.numerator), total(it.value.denominator))
    return it if isinstance(it, Quotient) else Quotient(as_sum(it), total(1))


def _whole_index(index: Quantity, most: int) -> int:
    if not isinstance(index, Number) or index.value.denominator > 1 or abs(index.value) > most:
        raise Unread(f"A letter can be raised only to a whole number, up to {most}.")
    return int(index.value)


@cache
def _letter(name: str, index: int) -> Term:
    return term(1, {name: index})


def written_term(tree: Tree) -> Term | None:
    """`3x²y` is one thing to a student, and takes no step."""
    match tree:
        case Number():
            return Term(exact(tree.value))
        case Letter():
            return _letter(tree.name, 1)
        case Operation("^", Letter() as letter, Number(form="whole") as index) if index.value > 0:
            return _letter(letter.name, _whole_index(index, 200))
        case Operation("", left, right) if (first := written_term(left)) and (second := written_term(right)):
            return first * second
    return None


class Worker:
    def __init__(self, mind: Mind, values: Values = ()) -> None:
        self.take, self.values = mind.take, values

    def value(self, tree: Tree) -> Quantity:
        if isinstance(tree, Number):
            return tree
        if single := written_term(tree):
            given = self.values and not any(is_constant(letter) for letter, _ in single.letters)
            return self.take(letters.Substitute(single, self.values)) if given else total(single)
        match tree:
            case Chain(parts=[Number(), Number()]):
                return self.value(tree.grouped())
            case Chain():
                return self.value(self.take(sums.Order(tree)))
            case Applied():
                return self._applied(tree)
            case Operation("+" | "−", left, right):
                return self._row(list(_signed(tree)))
            case Operation("" | "/" as sign, left, right) if _is_a_bracketed_sum(tree):
                return self.value(Chain((left, right), ("÷" if sign else "×",)))
            case Operation("^", left, right):
                return self._power(self.value(left), self.value(right))
            case Operation(sign, left, right):
                return self._pair(sign, self.value(left), self.value(right))
        raise Unread("That cannot be worked out.")

    def _applied(self, tree: Applied) -> Quantity:
        match tree:
            case Applied("−", Operation("^", (Number() as base) | Applied("()", Number() as base), Number() as index)):
                return self.take(sums.NegatedPower(base, index))
            case Applied("−", Operation("^", Letter(name), Number() as index)) if name in dict(self.values):
                return self.take(sums.NegatedPower(dict(self.values)[name], index))
            case Applied("−", Operation("", left, right)) if not written_term(tree.inside):
                return self._pair("", self._negative(self.value(left)), self.value(right))
        inside = self.value(tree.inside)
        if tree.sign in ("()", "−"):
            return inside if tree.sign == "()" else self._negative(inside)
        if not isinstance(inside, Number):
            raise Unread("Roots and absolute values are covered only for numbers.")
        if tree.sign == "||":
            return self.take(sums.Absolute(inside))
        under = unbracketed(tree.inside)
        row = list(_signed(under.grouped(["of", "×", "÷"]))) if isinstance(under, Chain) else []
        quiet = Worker(Mind(), self.values)
        parts = [quiet.value(part if sign == "+" else Applied("−", part)) for sign, part in row]
        added = tuple(each for each in parts if isinstance(each, Number)) if len(parts) > 1 else ()
        return self.take(sums.Root(inside, 2 if tree.sign == "√" else 3, added))

    def _negative(self, it: Quantity) -> Quantity:
        if isinstance(it, Number):
            return negated(it)
        if isinstance(it, Quotient):
            return Quotient(-it.top, it.bottom)
        row = as_sum(it)
        return -row if len(row.terms) == 1 else self.take(letters.Expand(term(-1), row))

    def _row(self, row: list[tuple[str, Tree]]) -> Quantity:
        if self.values or not unknowns(*(part for _, part in row)) or any(map(_has_a_bar, (part for _, part in row))):
            result = self.value(row[0][1])
            for sign, part in row[1:]:
                result = self._pair(sign, result, self.value(part))
            return result
        parts = [self.value(part if sign == "+" else Applied("−", part)) for sign, part in row]
        return self.take(letters.Collect(total(*map(as_sum, parts)).terms))

    def _power(self, base: Quantity, index: Quantity) -> Quantity:
        if isinstance(base, Number) and isinstance(index, Number):
            return self.take(sums.Power(base, index))
        if isinstance(base, Quotient) and len(base.bottom.terms) > 1:
            return Quotient(*(as_sum(self._power(each, index)) for each in (base.top, base.bottom)))
        row = as_sum(base)
        if len(row.terms) == 1:
            return self.take(letters.RaiseTerm(row.terms[0], _whole_index(index, 50)))
        if (times := _whole_index(index, 6)) < 1:
            return Quotient(total(1), as_sum(self._power(row, negated(as_number(index))))) if times else total(1)
        return self.take(letters.RaiseBracket(row, times))

    def _pair(self, sign: str, a: Quantity, b: Quantity) -> Quantity:
        if isinstance(a, Number) and isinstance(b, Number):
            form = SHARED_FORM.get(frozenset((a.form, b.form))) if sign in ("+", "−") else None
            if form and all(decimal_places(each.value) is not None for each in (a, b)):
                a, b = (each if each.form == form else self.take(sums.Convert(each, form)) for each in (a, b))
            return self.take(PAIRS[sign](a, b))
        sign = {"": "×", "of": "×", "/": "÷"}.get(sign, sign)
        if isinstance(a, Quotient) or isinstance(b, Quotient):
            return self.take(letters.CombineFractions(_as_fraction(a), sign, _as_fraction(b)))
        first, second = as_sum(a), as_sum(b)
        match sign, first.terms, second.terms:
            case "+" | "−", _, _:
                return self.take(
                    letters.Collect(total(first, second if sign == "+" else as_sum(self._negative(b))).terms)
                )
            case "÷", [one], [other]:
                return self.take(letters.DivideTerms(one, other))
            case "÷", _, _:
                return self.take(letters.Cancel(first, second))
            case _, [one], [other]:
                return self.take(letters.MultiplyTerms(one, other))
            case _, [one], _:
                return self.take(letters.Expand(one, second))
            case _, _, [other]:
                return self.take(letters.Expand(other, first))
        return self.take(letters.ExpandPair(first, second))

    def _without_fractions(self, left: Quantity, sign: str, right: Quantity) -> Equation:
        if isinstance(left, Quotient) and isinstance(right, Quotient):
            left, right = Quotient(left.top * right.bottom, left.bottom), right.top
        if isinstance(left, Quotient):
            return self.take(equations.ClearFraction(left.top, left.bottom, sign, as_sum(right)))
        return Equation(as_sum(left), sign, as_sum(right))

    def _loose_number_moved(self, left: Tree, sign: str, right: Quantity) -> tuple[Quantity, Quantity, str]:
        """In `x/3 + 2 = 5` the 2 is moved first, since it was never on top of the fraction."""
        row = list(_signed(left.grouped(("×", "÷", "of")) if isinstance(left, Chain) else left))
        loose = [at for at, (_, part) in enumerate(row) if isinstance(part, Number)]
        if len(row) != 2 or len(loose) != 1 or isinstance(right, Quotient):
            return self.value(left), right, sign
        (other_sign, other), (own_sign, own) = row[1 - loose[0]], row[loose[0]]
        part, amount = Worker(Mind()).value(other), as_number(own).value
        if not isinstance(part, Quotient) or part.bottom.unknowns or not amount:
            return self.value(left), right, sign
        part = Quotient(-part.top, part.bottom) if other_sign == "−" else part
        moving = term(-amount if own_sign == "−" else amount)
        now = self.take(equations.Move(Equation(total(as_sum(part), moving), sign, as_sum(right)), moving))
        return part if key(now.left) == key(part) else now.left, now.right, now.sign

    def solve(self, left: Tree, sign: str, right: Tree) -> Solution:
        if sign == "=" and right == number(0) and _is_factorised(left):
            return self.take(equations.Zeros(as_sum(Worker(Mind()).value(left))))  # Nobody expands it first.
        *sides, sign = self._loose_number_moved(left, sign, self.value(right))
        [letter] = unknowns(left, right)
        if sign != "=" and any(isinstance(each, Quotient) and each.bottom.unknowns for each in sides):
            raise Unread("An inequality with the letter on the bottom of a fraction is not covered.")
        if isinstance(sides[1], Quotient) and not isinstance(sides[0], Quotient):
            sides, sign = sides[::-1], FLIPPED[sign]
        now = self._without_fractions(sides[0], sign, sides[1])
        if any(is_constant(name) for side in (now.left, now.right) for each in side.terms for name, _ in each.letters):
            raise Unread("Equations with roots or π in them are not covered.")
        rest = total(now.left, -now.right).collected
        if any(each.degree not in (0, 1) for each in rest.terms):
            if sign != "=":
                raise Unread("Only linear inequalities are covered.")
            return self.take(equations.Zeros(rest, now.right))
        if not now.left.unknowns:
            now = self.take(equations.TurnRound(now))
        for moving in [each for each in now.right.collected.terms if each.letters]:
            now = self.take(equations.Move(now, moving))
        for moving in [each for each in now.left.collected.terms if not each.letters and each.coefficient]:
            now = self.take(equations.Move(now, moving))
        if not (coefficient := now.left.coefficient(1) - now.right.coefficient(1)):
            raise Unread("That has no solution, or is true of every number.")
        decimal = any(
            isinstance(each, Number) and each.form == "decimal" for tree in (left, right) for each in walk(tree)
        )
        form = number if decimal else in_lowest_terms
        step = equations.Isolate(
            form(coefficient), letter, now.sign, form(now.right.coefficient(0) - now.left.coefficient(0))
        )
        return step.sound(Mind()) if coefficient == 1 else self.take(step)


def _signed(tree: Tree) -> Iterator[tuple[str, Tree]]:
    """A row of things added and taken away, from the left."""
    if isinstance(tree, Operation) and tree.sign in ("+", "−"):
        yield from _signed(tree.left)
        yield tree.sign, tree.right
    else:
        yield "+", tree


def _is_a_bracketed_sum(tree: Operation) -> bool:
    """`2(3 + 4)` and `(12 + 8)/4` ask what comes first, just as they would with × and ÷."""
    sides = tree.left, tree.right
    return any(
        isinstance(each, Applied) and isinstance(each.inside, Chain) and each.sign == "()" for each in sides
    ) and not unknowns(tree)


def _is_factorised(tree: Tree) -> bool:
    return isinstance(tree, Operation) and not tree.sign and bool(unknowns(tree.left) and unknowns(tree.right))


def _has_a_bar(tree: Tree) -> bool:
    return any(
        (isinstance(each, Operation) and each.sign in ("/", "÷")) or (isinstance(each, Chain) and "÷" in each.signs)
        for each in walk(tree)
    )
