"""One grammar, from spelled text to a tree. Typed text never reaches `eval` or `sympify`."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from lark import Lark, LarkError, Token, Transformer, v_args

from core.maths.numbers import Number, Unread, fraction, mixed, negated, number, percent
from core.maths.trees import Applied, Chain, Letter, Operation, Tree

MAX_DEPTH = 12
MAX_DIGITS = 30
GRAMMAR = r"""
    ?chain: signed ((PLUS | MINUS | TIMES) signed)*
    ?signed: stacked | MINUS signed -> negative | PLUS signed -> positive
    ?stacked: beside | stacked "/" beside -> over | stacked "/" MINUS beside -> over_negative
    ?beside: figure | power | beside power -> side_by_side
    ?figure: numeral | numeral "^" index -> raised
    ?power: atom | atom "^" index -> raised
    ?index: numeral | atom | MINUS index -> negative
    ?atom: LETTER -> letter | "(" chain ")" -> brackets | ROOT index -> root
    ?numeral: DECIMAL -> decimal | FRACTION -> fraction | MIXED -> mixed | numeral "%" -> percent

    MIXED.3: /\d+ \d+\/\d+(?![\d.]| ?\^)/
    FRACTION.2: /(?<![\^√\/])(?<!\^-)\d+\/\d+(?![\d.]| ?\^)/
    DECIMAL: /\d*\.\d+|\d+/
    TIMES.2: "×" | "÷" | /of\b/
    ROOT: "√" | "∛" | "¦"
    LETTER: /[a-zπ]/
    PLUS: "+"
    MINUS: "-"
    %ignore " "
"""
WORDY = "It has words that are not understood."
AMBIGUOUS = {
    r"(?:÷|/) ?\d+ ?\(": "It is not clear whether the bracket is part of the division. Add a × or more brackets.",
    r"(?:(?<![a-z])\^ ?\d+|\^ ?(?:1|-\d+))/\d+(?![\d.]*[a-z^])": (
        "It is not clear whether the fraction is the power. Put the power in brackets."
    ),
    r"\d/\d+/\d+/\d": "It is not clear which bar is the division. Use ÷ or brackets.",
    r"\^ ?(?:\d+|[a-z]) ?\^": "A power of a power needs brackets.",
    r"(?<![a-z])(?!of\b)(?:[a-z]{4,}|[a-z]*(?:the|and|not|for|yes|idk|dk|no|is|to|or|it|na)\b)": WORDY,
}


@v_args(inline=True)
class _Build(Transformer[Token, Tree]):
    def chain(self, *items: Any) -> Tree:
        return Chain(items[::2], tuple(str(sign).replace("-", "−") for sign in items[1::2]))

    def negative(self, _: Token, inside: Tree) -> Tree:
        return negated(inside) if isinstance(inside, Number) else Applied("−", inside)

    def positive(self, _: Token, inside: Tree) -> Tree:
        return inside

    def over(self, top: Tree, bottom: Tree) -> Tree:
        if isinstance(top, Number) and isinstance(bottom, Number) and top.form == bottom.form == "whole":
            return fraction(top.top, bottom.top)
        return Operation("/", top, bottom)

    def over_negative(self, top: Tree, minus: Token, bottom: Tree) -> Tree:
        return self.over(top, self.negative(minus, bottom))

    def side_by_side(self, left: Tree, right: Tree) -> Tree:
        return Operation("", left, right)

    def raised(self, base: Tree, index: Tree) -> Tree:
        return Operation("^", base, index)

    def letter(self, name: Token) -> Tree:
        return Letter(str(name))

    def brackets(self, inside: Tree) -> Tree:
        return Applied("()", inside)

    def root(self, sign: Token, inside: Tree) -> Tree:
        return (
            Applied("||", inside.inside) if sign == "¦" and isinstance(inside, Applied) else Applied(str(sign), inside)
        )

    def decimal(self, digits: Token) -> Tree:
        return number(Fraction(str(digits)), len(digits.partition(".")[2]))

    def fraction(self, text: Token) -> Tree:
        return fraction(*map(int, text.split("/")))

    def mixed(self, text: Token) -> Tree:
        return mixed(*map(int, re.split("[ /]", text)))

    def percent(self, hundredths: Number) -> Tree:
        return percent(hundredths.value)


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="chain", parser="lalr", transformer=_Build())


@lru_cache(maxsize=8192)
def expression(text: str) -> Tree:
    """`text` has been through `spelled` and `with_points`."""
    text = re.sub(r"(?<![\^/\d])(\d+/\d+) / (?=\d+/\d)", r"\1 ÷ ", text)
    text = re.sub(r"\|([^|]+)\|", r"¦(\1)", re.sub(r"(?<=\d) ?/ ?(?=\d)", "/", text.strip()))
    if (
        re.search(rf"\d{{{MAX_DIGITS}}}", text)
        or max(accumulate((c == "(") - (c == ")") for c in f" {text}")) > MAX_DEPTH
    ):
        raise Unread(f"That has a number of {MAX_DIGITS} digits or more, or brackets more than {MAX_DEPTH} deep.")
    for pattern, why in AMBIGUOUS.items():
        if re.search(pattern, text):
            raise Unread(why)
    try:
        tree: Tree = _parser().parse(text)  # type: ignore[assignment]
    except ZeroDivisionError:
        raise Unread("A fraction in that has 0 on the bottom.") from None
    except (LarkError, RecursionError):
        raise Unread(f"“{text[:40]}” cannot be read as mathematics." if text else "There is nothing to read.") from None
    return tree
