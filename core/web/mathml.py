"""Words with mathematics in them, with its fractions, powers and roots set in MathML."""

import re

from markupsafe import Markup, escape

from core.maths.notation import expression
from core.maths.numbers import Number, Unread
from core.maths.spelling import spelled
from core.maths.trees import Applied, Chain, Letter, Operation, Tree, unbracketed

_WORD = re.compile(r"((?:\((?:[^()]|\([^()]*\))*\)|[^\s(),?:;]|[.](?=\d))+)")


def _tag(name: str, *inside: object) -> Markup:
    return Markup("<{0}>{1}</{0}>").format(name, Markup().join(map(escape, inside)))


def _set(tree: Tree) -> Markup:
    match tree:
        case Number(form="fraction"):
            fraction = _tag("mfrac", _tag("mn", abs(tree.top)), _tag("mn", tree.bottom))
            return _tag("mrow", _tag("mo", "−"), fraction) if tree.value < 0 else fraction
        case Letter():
            return _tag("mi", tree)
        case Chain():
            return _set(tree.grouped())
        case Applied("√", inside):
            return _tag("msqrt", _set(unbracketed(inside)))
        case Applied("∛", inside):
            return _tag("mroot", _set(unbracketed(inside)), _tag("mn", 3))
        case Applied(sign, inside):
            return _tag("mrow", _tag("mo", sign[0]), _set(inside), *(_tag("mo", each) for each in sign[1:]))
        case Operation("/", top, bottom):
            return _tag("mfrac", _set(unbracketed(top)), _set(unbracketed(bottom)))
        case Operation("^", base, index):
            return _tag("msup", _set(base), _set(unbracketed(index)))
        case Operation(sign, left, right):
            return _tag("mrow", _set(left), _tag("mo", sign) if sign else "", _set(right))
    return _tag("mn", tree)


def _word(word: str) -> Markup:
    bare = word.rstrip(".")
    if re.search("[/^²³√∛]", bare) and not re.search("[A-Z]|[a-z]{2}[/²³]|[a-z]{3}", bare):
        try:
            return Markup('<math displaystyle="true">{}</math>{}').format(
                _set(expression(spelled(bare))), word[len(bare) :]
            )
        except Unread:
            pass
    return escape(word)


def typeset(text: str) -> Markup:
    return Markup().join(map(_word, _WORD.split(text)))
