"""Terms, sums of terms, products and quotients. A root such as `√5`, and `π`, are held as letters."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from core.maths.numbers import Number, Unread, exact, in_lowest_terms, number

MAX_TERMS = 200
ZERO = Fraction(0)
RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
Letters = tuple[tuple[str, int], ...]
Size = Fraction | float


def is_constant(letter: str) -> bool:
    return letter[0] in "√π"


def _size(letter: str, values: Mapping[str, Fraction]) -> Size:
    return math.pi if letter == "π" else math.sqrt(int(letter[1:])) if letter[0] == "√" else values[letter]


@dataclass(frozen=True, slots=True)
class Term:
    coefficient: Fraction
    letters: Letters = ()
    """Each with its index, in alphabetical order. Terms are alike when these are."""

    def __mul__(self, other: "Term") -> "Term":
        indices = dict(self.letters)
        for letter, index in other.letters:
            indices[letter] = indices.get(letter, 0) + index
        size = self.coefficient if other.coefficient == 1 else self.coefficient * other.coefficient
        return term(size, indices)

    def __pow__(self, index: int) -> "Term":
        return term(self.coefficient**index, {letter: each * index for letter, each in self.letters})

    def __truediv__(self, other: "Term") -> "Term":
        return self * other**-1

    def __neg__(self) -> "Term":
        return Term(-self.coefficient, self.letters)

    @property
    def degree(self) -> int:
        return sum(index for letter, index in self.letters if not is_constant(letter))

    def at(self, values: Mapping[str, Fraction]) -> Size:
        size: Size = self.coefficient
        for letter, index in self.letters:
            value = _size(letter, values)
            size *= value if index == 1 else value**index
        return size

    def __str__(self) -> str:
        letters = "".join(letter + str(index).translate(RAISED) * (index != 1) for letter, index in self.letters)
        size = str(in_lowest_terms(self.coefficient) if self.coefficient.denominator % 10 else number(self.coefficient))
        return {"1": "", "−1": "−"}.get(size, size + " " * ("/" in size)) + letters if letters else size


def square_free(whole: int) -> tuple[int, int]:
    """What comes out of its square root, and what stays under it."""
    outside = max(each for each in range(1, math.isqrt(whole) + 1) if whole % (each * each) == 0)
    return outside, whole // outside**2


@lru_cache(maxsize=4096)
def _tidied(letters: Letters) -> tuple[Fraction | None, Letters]:
    """What comes out of its roots, if anything does, and the letters that are left."""
    size, kept, under = Fraction(1), [], 1
    for letter, index in letters:
        if letter[0] == "√":
            size, under = size * Fraction(int(letter[1:])) ** (index // 2), under * int(letter[1:]) ** (index % 2)
        elif index:
            kept.append((letter, index))
    if under > 10**8 or any(abs(index) > 200 for _, index in kept):
        raise Unread("A power or a root in that is too large to work with.")
    if under > 1:
        outside, under = square_free(under)
        size, kept = size * outside, kept + [(f"√{under}", 1)] * (under > 1)
    return None if size == 1 else size, tuple(sorted(kept))


def term(coefficient: Fraction | int, letters: Mapping[str, int] | Letters = ()) -> Term:
    outside, kept = _tidied(tuple(dict(letters).items()))
    return Term(exact(coefficient if outside is None else coefficient * outside), kept)


@dataclass(frozen=True, slots=True)
class Sum:
    """Its terms are in the order written, and like ones may still be apart."""

    terms: tuple[Term, ...]

    def __mul__(self, other: "Sum") -> "Sum":
        if len(self.terms) * len(other.terms) > MAX_TERMS:
            raise Unread("That has too many terms to work with.")
        return Sum(tuple(first * second for first in self.terms for second in other.terms)).collected

    def __neg__(self) -> "Sum":
        return Sum(tuple(-each for each in self.terms))

    @property
    def collected(self) -> "Sum":
        totals: dict[Letters, Fraction] = {}
        for each in self.terms:
            so_far = totals.get(each.letters)
            totals[each.letters] = each.coefficient if so_far is None else so_far + each.coefficient
        return Sum(tuple(Term(size, letters) for letters, size in totals.items() if size) or (Term(ZERO),))

    @property
    def unknowns(self) -> list[str]:
        return sorted({letter for each in self.terms for letter, _ in each.letters if not is_constant(letter)})

    def coefficient(self, degree: int) -> Fraction:
        first, *rest = [each.coefficient for each in self.terms if each.degree == degree] or [ZERO]
        return sum(rest, first)

    @property
    def quadratic(self) -> tuple[str, Fraction, Fraction, Fraction] | None:
        """Its letter, a, b and c, if it is ax² + bx + c."""
        plain = all(each.letters in ((), *(((x, n),) for x in self.unknowns for n in (1, 2))) for each in self.terms)
        if plain and len(self.unknowns) == 1 and self.coefficient(2):
            return self.unknowns[0], self.coefficient(2), self.coefficient(1), self.coefficient(0)
        return None

    def at(self, values: Mapping[str, Fraction]) -> Size:
        return sum((each.at(values) for each in self.terms), ZERO)

    def __str__(self) -> str:
        first, *rest = self.terms
        return str(first) + "".join(f" − {-each}" if each.coefficient < 0 else f" + {each}" for each in rest)


def total(*parts: Term | Sum | Number | Fraction | int) -> Sum:
    """Written one after another, and not collected."""
    terms: list[Term] = []
    for part in parts:
        if isinstance(part, Sum):
            terms += part.terms
        elif isinstance(part, Term):
            terms.append(part)
        else:
            terms.append(Term(part.value if isinstance(part, Number) else Fraction(part)))
    return Sum(tuple(terms))


def linear(coefficient: Fraction | int, letter: str, constant: Fraction | int) -> Sum:
    return total(term(coefficient, {letter: 1}), constant).collected


def bracketed(it: object) -> str:
    several = isinstance(it, Sum) and len(it.terms) > 1
    return f"({it})" if several or isinstance(it, Quotient) or str(it).startswith("−") else str(it)


@dataclass(frozen=True, slots=True)
class Product:
    factors: tuple[Sum, ...]

    def at(self, values: Mapping[str, Fraction]) -> Size:
        return math.prod((each.at(values) for each in self.factors), start=Fraction(1))

    def __str__(self) -> str:
        first, *rest = self.factors
        outside = {"1": "", "−1": "−"}.get(str(first), str(first)) if len(first.terms) == 1 else f"({first})"
        return outside + "".join(f"({each})" for each in rest) if rest else str(first)


def product(*factors: Term | Sum | Fraction | int) -> Product:
    return Product(tuple(map(total, factors)))


@dataclass(frozen=True, slots=True)
class Quotient:
    top: Sum
    bottom: Sum

    def at(self, values: Mapping[str, Fraction]) -> Size:
        return self.top.at(values) / self.bottom.at(values)

    def __str__(self) -> str:
        under = str(self.bottom)
        return f"{bracketed(self.top)}/{under if under.isdecimal() or len(under) == 1 else f'({under})'}"


def common_factor(terms: Iterable[Term]) -> Term:
    terms = list(terms)
    tops, bottoms = zip(*((each.coefficient.numerator, each.coefficient.denominator) for each in terms), strict=True)
    indices = {
        letter: min(dict(each.letters).get(letter, 0) for each in terms) for one in terms for letter, _ in one.letters
    }
    shared = {letter: index for letter, index in indices.items() if not is_constant(letter)}
    return term(Fraction(math.gcd(*tops) or 1, math.lcm(*bottoms)), shared)


def exact_root(value: Fraction, index: int = 2) -> Fraction | None:
    if value < 0:
        return -root if index % 2 and (root := exact_root(-value, index)) is not None else None
    top, bottom = (math.isqrt(n) if index == 2 else round(n ** (1 / index)) for n in value.as_integer_ratio())
    return Fraction(top, bottom) if Fraction(top, bottom) ** index == value else None


def _by_sympy(whole: Sum) -> list[Sum]:
    """Beyond quadratics. No learner's step depends on how it is done. It is built from terms, never from text."""
    import sympy

    letters = whole.unknowns
    table = {tuple(dict(each.letters).get(x, 0) for x in letters): int(each.coefficient) for each in whole.terms}
    _, found = sympy.Poly.from_dict(table, *map(sympy.Symbol, letters)).factor_list()
    return [
        Sum(tuple(term(int(size), dict(zip(letters, indices, strict=True))) for indices, size in factor.terms()))
        for factor, times in found
        for _ in range(times)
    ]


@lru_cache(maxsize=4096)
def factorised(whole: Sum) -> Product:
    """Its first factor is one term. Each other has whole coefficients, and leads with a positive one."""
    terms = sorted(whole.collected.terms, key=lambda each: (-each.degree, [(x, -n) for x, n in each.letters]))
    outside = common_factor(terms) * term(-1 if terms[0].coefficient < 0 else 1)
    if len(terms) == 1:
        return product(terms[0])
    inside = Sum(tuple(each / outside for each in terms))
    if found := inside.quadratic:
        letter, a, b, c = found
        if (root := exact_root(b * b - 4 * a * c)) is not None:
            zeros = ((-b - root) / (2 * a), (-b + root) / (2 * a))
            return product(outside, *(linear(each.denominator, letter, -each.numerator) for each in zeros))
    elif 1 < inside.terms[0].degree <= 8 and not any(is_constant(x) for each in terms for x, _ in each.letters):
        factors = _by_sympy(inside)
        again = math.prod(factors, start=total(1))
        return product(outside if set(again.terms) == set(inside.terms) else -outside, *factors)
    return product(outside, inside)


def cancelled(top: Sum, bottom: Sum) -> Sum | Quotient:
    (over, *tops), (under, *bottoms) = factorised(top).factors, factorised(bottom).factors
    for each in list(tops):
        if twin := next((other for other in bottoms if set(other.terms) == set(each.terms)), None):
            tops.remove(each)
            bottoms.remove(twin)
    outside = over.terms[0] / under.terms[0]
    below = term(outside.coefficient.denominator, {letter: -index for letter, index in outside.letters if index < 0})
    top, bottom = math.prod(tops, start=total(outside * below)), math.prod(bottoms, start=total(below))
    return top if bottom == total(1) else Quotient(top, bottom)
