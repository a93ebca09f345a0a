"""A task is a verb and what it acts on. This reads one from a problem, and does it."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cmp_to_key, lru_cache

from core.maths.algebra import term
from core.maths.answers import FLIPPED, Answer, Bounds, Several, Verdict
from core.maths.mind import Mind, as_number
from core.maths.notation import expression
from core.maths.numbers import Number, Unread, like, number
from core.maths.options import with_options
from core.maths.spelling import MAX_TEXT, parted, refuse_lost_power, spelled, with_points, without_units
from core.maths.steps.applying import ChangeUnit
from core.maths.steps.arithmetic import Compare, Convert, Round, RoundToMultiple
from core.maths.steps.expressions import Factorise
from core.maths.steps.relating import named_step
from core.maths.steps.sentences import ReadEquals, Sentence
from core.maths.trees import Applied, Chain, Tree, renumbered, unbracketed, unknowns, walk
from core.maths.units import Unit, measures_in
from core.maths.wordings import ASIDES, ASKING, COINS, FORMS, FORMULAS, PHRASES, PLACES, VERBS
from core.maths.working import Values, Worker, as_sum

BLANK = r"\?|□|☐|_+|\( \)"
MEASURED = r"[$£€¥°¢]|\d (?:[a-z]{1,2}\b|[a-z]{3})(?<!of)|\d(?:[cmk]m|kg|ml)|% of [\d.]+[mgl]$"
"""Signs that letters are units. In 3m + 2m they are not."""
PENCE = r"^(?!.*p.*[×÷/(].*p)(?!.*p ?\^)(?=.*\d\dp\b)(?:[^a-z]|\dp|of)+$"
"""50p + 25p is money, and 3p + 2p is algebra."""
LISTS = ("mean", "median", "mode", "range")
SHARES = ("as a percent", "fraction", "simplest ratio")
"""Formulas whose answer has no unit."""
READ_AS = {
    "measure": "{0}",
    "estimate": "Estimate {0}, with each number to 1 s.f.",
    "calculate": "{0}",
    "simplify": "Simplify {0}",
    "expand": "Expand {0}",
    "factorise": "Factorise {0}",
    "solve": "Solve {0} {how} {1}",
    "convert": "Write {0} {form}",
    "compare": "Compare {0} and {1}",
    "larger": "Which is largest: {all}",
    "smaller": "Which is smallest: {all}",
    "ascending": "Order from the smallest: {all}",
    "descending": "Order from the largest: {all}",
    "judge": "Is {0} = {1} true",
}


@dataclass(frozen=True)
class Task:
    verb: str
    trees: tuple[Tree, ...]
    how: str = ""
    """An equation's sign or signs, a formula's name, the form to convert to, or what to round to."""
    digits: int = 0
    values: Values = ()
    form: str = ""
    """A form that the answer must have, beyond the verb's own."""
    changes: tuple[ChangeUnit, ...] = ()
    """The amounts that have first to be put into another unit."""
    options: tuple[str, ...] = field(default=(), compare=False)
    units: tuple[Unit, ...] = field(default=(), compare=False)
    """They bear on how an answer is read, and not on what the task is."""
    has_blank: bool = False
    """A blank draws beliefs about the equals sign, which a letter does not."""

    def _numbers(self, worker: Worker) -> tuple[Number, ...]:
        return tuple(as_number(worker.value(each)) for each in self.trees)

    def _rounding(self, of: Number) -> Round | RoundToMultiple:
        if self.how == "multiple":
            return RoundToMultiple(of, self.digits)
        return Round.to_figures(of, self.digits) if self.how == "figures" else Round(of, self.digits)

    def _in_one_unit(self, mind: Mind) -> "Task":
        new = {each.amount: mind.take(each) for each in self.changes}
        trees = tuple(renumbered(tree, lambda each: new.get(each, each)) for tree in self.trees)
        return replace(self, trees=trees, changes=())

    def done_by(self, mind: Mind) -> Answer:
        if self.changes:
            return self._in_one_unit(mind).done_by(mind)
        worker, first = Worker(mind, self.values), self.trees[0]
        match self.verb:
            case "solve" if self.has_blank and self.how == "=":
                read = mind.take(ReadEquals(Sentence(*self.trees)))
                return worker.solve(read.left, "=", read.right)
            case "judge":
                read = mind.take(ReadEquals(Sentence(*self.trees)))
                return Verdict(mind.take(Compare(*(as_number(worker.value(it)) for it in (read.left, read.right)))))
            case "estimate":
                return worker.value(renumbered(first, lambda each: _roughly(each, mind)))
            case "solve" if len(self.trees) == 3:
                ends = (FLIPPED[self.how[0]], first), (self.how[1], self.trees[2])
                return Bounds(tuple(worker.solve(self.trees[1], *each) for each in ends))
            case "solve":
                return worker.solve(first, self.how, self.trees[1])
            case "factorise":
                return mind.take(Factorise(as_sum(Worker(Mind()).value(first))))
            case "round":
                return mind.take(self._rounding(*self._numbers(worker)))
            case "convert":
                return mind.take(Convert(self._numbers(worker)[0], self.how))
            case "formula":
                return mind.take(named_step(self.how, self._numbers(worker)))
            case "compare":
                return mind.take(Compare(*self._numbers(worker)))
            case "larger" | "smaller" | "ascending" | "descending":
                return self._ranked(mind, self._numbers(worker))
        result = worker.value(first)
        if not isinstance(result, Number):
            return result
        form = self.form if self.form not in ("", "lowest") else _form_of_sum(first, result) or self.form
        return Convert(result, form).sound(mind) if form else result

    def _ranked(self, mind: Mind, numbers: tuple[Number, ...]) -> Answer:
        if self.verb in ("larger", "smaller") and len(numbers) == 2:
            sign = mind.take(Compare(*numbers))
            return sign if sign == "=" else numbers[(sign == ">") != (self.verb == "larger")]

        def order(a: Number, b: Number) -> int:
            return "<=>".index(mind.take(Compare(a, b))) - 1

        rising = sorted(numbers, key=cmp_to_key(order))
        ranked = tuple(rising if self.verb in ("ascending", "smaller") else reversed(rising))
        return ranked[0] if self.verb in ("larger", "smaller") else Several(ranked)

    @property
    def question(self) -> str:
        """As it is put to a student."""
        if self.has_blank and len(self.trees) == 2:
            return "What is the missing number in " + f"{self.trees[0]} {self.how} {self.trees[1]}?".replace("n", "□")
        text = str(self)
        if self.verb in ("calculate", "formula") and not text.startswith(
            ("If", "What", "Compare", "Write", "Scale", "Count")
        ):
            return f"What is {text[0].lower()}{text[1:]}?"
        return text.removesuffix(".") + ("?" if text.startswith(("Which", "If", "What", "Is ")) else ".")

    def __str__(self) -> str:
        """How it was read."""
        if self.changes:
            changed = " and ".join(map(str, self.changes))
            return changed if self.how == "unit" else f"{self._in_one_unit(Mind())}, with {changed}"
        if self.verb == "solve" and len(self.trees) == 3:
            return f"Solve {self.trees[0]} {self.how[0]} {self.trees[1]} {self.how[1]} {self.trees[2]}"
        if self.verb == "formula":
            return str(named_step(self.how, self._numbers(Worker(Mind()))))
        if self.verb == "round":
            return f"Round {self.trees[0]} to {str(self._rounding(number(1))).partition(' to ')[2]}"
        given = " when " * bool(self.values) + " and ".join(f"{letter} = {value}" for letter, value in self.values)
        form = FORMS.get(self.form or self.how, ("", ""))[1]
        words = READ_AS[self.verb].format(*self.trees, how=self.how, form=form, all=", ".join(map(str, self.trees)))
        return words + given + f", {form}" * bool(self.form)


def _roughly(it: Number, mind: Mind) -> Number:
    step = Round.to_figures(it, 1)
    return it if it.is_fraction or step.sound(Mind()).value == it.value else mind.take(step)


def _form_of_sum(tree: Tree, result: Number) -> str:
    """Mixed numbers come to a mixed number, and percentages that are added to a percentage."""
    forms = {each.form for each in walk(tree) if isinstance(each, Number)}
    if "mixed" in forms and result.form == "fraction" and abs(result.value) > 1:
        return "mixed"
    return "percent" * (forms == {"percent"} and isinstance(tree, Chain) and set(tree.signs) <= {"+", "−"})


def listed(text: str) -> list[str]:
    return [each for each in re.split(r" ?(?:,|;|\band\b|\bor\b|\bwith\b|\bvs\b) ?", text) if each.strip()]


def _numeric(text: str) -> Tree:
    tree = expression(without_units(text))
    if unknowns(tree):
        raise Unread(f"“{text[:40]}” should be a number.")
    return tree


def _one_number(text: str) -> Number:
    found = Worker(Mind()).value(_numeric(text))
    if not isinstance(found, Number):
        raise Unread(f"“{text[:40]}” should be a number.")
    return found


def _line(asked: str, equation: str) -> Task:
    """A straight line that is not yet in the form y = mx + c."""
    rows = [as_sum(Worker(Mind()).value(expression(each))).collected for each in equation.split("=")]
    left, right = ({str(term(1, it.letters)): it.coefficient for it in row.terms} for row in rows)
    if left.keys() == {"y"} and right.keys() <= {"x", "1"}:
        sizes = left["y"], right.get("x", Fraction(0)), right.get("1", Fraction(0))
        return Task("formula", tuple(map(like, sizes)), f"{asked} of by = mx + c")
    if left.keys() == {"x", "y"} and right.keys() == {"1"}:
        return Task("formula", tuple(map(like, (left["y"], left["x"], right["1"]))), f"{asked} of ax + by = c")
    raise Unread("Give the line in the form 2y = 3x + 1, or 3x + 2y = 1.")


def _formula(name: str, found: re.Match[str]) -> Task:
    if equation := found.groupdict().get("equation"):
        return _line(name, equation)
    if line := found.groupdict().get("line"):
        row = as_sum(Worker(Mind()).value(expression(line)))
        if row.unknowns not in ([], ["x"]) or any(each.degree not in (0, 1) for each in row.terms):
            raise Unread("That is not a straight line of the form y = mx + c.")
        return Task("formula", (like(row.coefficient(1)), like(row.coefficient(0))), name)
    given = (found[group] for group in sorted(found.groupdict()) if found[group])
    trees = tuple(_numeric(each) for text in given for part in listed(text) for each in part.split(":"))
    if name in LISTS and len(trees) < 2:
        raise Unread("Give the numbers with a comma and a space between them.")
    return Task("formula", trees, name)


def _rounding(found: re.Match[str]) -> Task:
    tree, to = _numeric(found["a"]), found["to"].removeprefix("the ").strip()
    digits = re.fullmatch(
        r"(\d\d?) ?(?:(d\.? ?p|decimal places?)|s\.? ?f|sig(?:nificant|\.)? ?(?:fig(?:ure)?|digit)s?)\.?", to
    )
    if digits and (digits[2] or int(digits[1])):
        return Task("round", (tree,), "places" if digits[2] else "figures", int(digits[1]))
    places = PLACES if re.search("[a-z¢]", re.sub("dollar|pound|euro|s", "", found["a"])) else PLACES | COINS
    place = re.fullmatch(r"nearest (.+?)s?(?: place)?", to)
    if place and place[1] in places:
        return Task("round", (tree,), "places", places[place[1]])
    if place and re.fullmatch(r"[1-9]\d{0,5}", place[1]):
        return Task("round", (tree,), "multiple", int(place[1]))
    raise Unread("Say what to round it to: the nearest 10, 2 decimal places, or 3 significant figures.")


def _relation(text: str) -> Task:
    parts = re.split(r" ?([=<>≤≥]) ?", re.sub(BLANK, "n", text))
    trees, signs = tuple(map(expression, parts[::2])), "".join(parts[1::2])
    between = re.fullmatch("[<≤]{2}|[>≥]{2}", signs) and not unknowns(*trees[::2])
    if (len(signs) > 1 and not between) or len(unknowns(*trees)) != 1:
        raise Unread("An equation needs one sign, and one letter to find.")
    return Task("solve", trees, signs, has_blank=bool(re.search(BLANK, text)))


def _estimate(found: re.Match[str]) -> Task:
    tree = _numeric(found["a"])
    rooted = any(isinstance(each, Applied) and each.sign in "√∛" for each in walk(tree))
    if isinstance(tree, Number) or rooted:
        raise Unread("An estimate needs a sum whose numbers can be rounded, such as 48 × 21.")
    return Task("estimate", (tree,), "1 s.f." * bool(found["to"]))


def _change_of_unit(found: re.Match[str]) -> Task:
    to = found["to"]
    match measures_in(found["a"]), measures_in(f"{to}1" if to in "$£€" else f"1 {to}"):
        case [old], [new] if (old.unit.measures, old.power) == (new.unit.measures, new.power):
            amount = _one_number(re.sub(r"(?<=\d) ?[pc]$", "", found["a"]))
            change = ChangeUnit(amount, old.unit, new.unit, old.power)
            if 1 in change.factor.as_integer_ratio():
                return Task("measure", (amount,), "unit", changes=(change,), units=(new.unit,))
    raise Unread("That change of units is not covered.")


def _with_units(task: Task, text: str) -> Task:
    """Amounts of one kind in different units are all put into the smallest."""
    measures = measures_in(text)
    units = tuple(sorted({each.unit for each in measures}, key=lambda each: each.size))
    kinds = len({each.measures for each in units})
    if kinds == len(units) and (kinds < 2 or not re.search("[-+]", text)):
        return replace(task, units=units)
    parts = [each for tree in task.trees for each in walk(tree)]
    numbers, unit_of = [each for each in parts if isinstance(each, Number)], {it.amount: it.unit for it in measures}
    added = task.verb == "calculate" and isinstance(parts[0], Chain) and set(parts[0].signs) <= {"+", "−"}
    if not (
        kinds == 1
        and (
            (added and len(parts) == len(numbers) + 1)
            or re.search("area|perimeter|volume", task.how)
            or task.how in SHARES
        )
        and sorted(abs(each.value) for each in numbers) == sorted(each.amount for each in measures)
        and all(it.power == 1 and unit_of[it.amount] == it.unit and not it.unit.size % units[0].size for it in measures)
    ):
        raise Unread("That mixes units. Write every amount in the same one.")
    changes = tuple(
        ChangeUnit(each, unit, units[0])
        for each in dict.fromkeys(numbers)
        if (unit := unit_of[abs(each.value)]) != units[0]
    )
    verb = "measure" if added else task.verb
    return replace(task, verb=verb, changes=changes, units=units[:1] if task.how in SHARES else units)


def _worked(verb: str, text: str, form: str) -> Task:
    if re.search("[=<>≤≥]", text):
        return _relation(text)
    if verb == "solve" and unknowns(expression(text)):
        raise Unread("There is no equation to solve.")
    if verb == "calculate" and re.search(PENCE, text):
        text = "£" + text
    if verb in ("calculate", "solve") and re.search(MEASURED, text):
        text = re.sub(r"(?<=\d) ?[pc]\b", "", text) if re.search("[$£€]", text) else text
        text = without_units(text) if not re.search(r"[a-z]", without_units(text).replace("of", "")) else text
    tree = expression(text)
    if unknowns(tree):
        return Task("simplify" if verb == "calculate" else verb, (tree,))
    match tree:
        case Chain([Number(form="whole" | "decimal") as amount, Number(form="percent")], ["+" | "−"]) if (
            amount.value > 1
        ):
            raise Unread("Say what the percentage is of, as in: Increase 50 by 10%.")
    if verb == "factorise":
        raise Unread("Only an expression with letters can be factorised here.")
    if isinstance(single := unbracketed(tree), Number):
        if not (form or (verb == "simplify" and single.is_fraction)):
            return Task("calculate", (tree,))
        return Task("convert", (single,), form or "lowest")
    return Task("calculate", (tree,), form=form or "lowest" * (verb == "simplify"))


def _substitution(found: re.Match[str]) -> Task:
    pairs = [re.fullmatch(r"([a-z]) ?(?:=|is) ?(.+)", each.strip()) for each in listed(found["values"])]
    tree = expression(re.sub(f"^(?:(?:{ASKING}) ?)+", "", found["a"]))
    values = tuple((pair[1], _one_number(pair[2])) for pair in pairs if pair)
    if len(values) < len(pairs) or not set(unknowns(tree)) <= dict(values).keys():
        raise Unread("Give a number for each letter, as in: 3a + b when a = 2 and b = 5.")
    return Task("calculate", (tree,), values=values)


def _in_signs(text: str) -> str:
    """A sum that is given in words."""
    for pattern, written in PHRASES:
        if not (found := re.fullmatch(pattern, text)):
            continue
        parts = found.groupdict()
        if "list" in parts:
            return written.join(listed(parts["list"]))
        if text.removeprefix("the ").startswith("difference"):
            parts["smaller"], parts["larger"] = sorted(parts.values(), key=lambda each: _one_number(each).value)
            if "larger" not in written and parts["a"] != parts["larger"]:
                raise Unread("It is not clear which number is taken from which. Write it with a − sign.")
        return written.format(**parts)
    return text


READERS = {"round": _rounding, "substitute": _substitution, "estimate": _estimate, "change": _change_of_unit}


def _read(text: str) -> Task:
    form = ""
    for name, (pattern, _) in FORMS.items():
        if found := re.fullmatch(
            rf"(.*?)[,.]? \(?(?:(?:and )?(?:giv|leav|writ)\w+ (?:your|the) answer )?(?:{pattern})\)?", text
        ):
            text, form = found[1], form or name
    text = re.sub(rf"^(?:(?:{ASKING})[:,]? ?)+", "", text)
    for name, pattern in FORMULAS:
        if found := re.fullmatch(pattern, text):
            return replace(_formula(name, found), form=form if name == "fraction" else "")
    for verb, pattern in VERBS:
        if not (found := re.fullmatch(pattern, text)):
            continue
        if verb in READERS:
            return READERS[verb](found)
        if verb == "judge":
            return Task(verb, (_numeric(found["a"]), _numeric(found["b"])))
        if verb in ("compare", "larger", "smaller", "ascending", "descending"):
            trees = tuple(_numeric(each) for part in found.groupdict().values() if part for each in listed(part))
            if len(trees) < 2 or (verb == "compare" and len(trees) > 2):
                raise Unread("Give the numbers with a comma and a space between them.")
            return Task(verb, trees)
        task = _worked(verb, found["a"], form)
        if (letter := found.groupdict().get("letter")) and unknowns(*task.trees) != [letter]:
            raise Unread(f"The equation does not have the letter {letter}.")
        return task
    return _worked("calculate", _in_signs(text), form)


@lru_cache(maxsize=4096)
def read_task(problem: str) -> Task:
    """Every word has to be accounted for. Raises `Unread`, also for a task that has no answer."""
    asked, options = with_options(problem) if len(problem) <= MAX_TEXT else (problem, ())
    if not options:
        return _without_options(problem)
    if re.fullmatch(r"(?i)which[a-z ]+[?:]?", asked):  # Which is largest? The options are the numbers.
        asked = f"{asked} {', '.join(options)}"
    return replace(_without_options(asked), options=options)


def _without_options(problem: str) -> Task:
    text = re.sub("|".join(ASIDES), "", spelled(problem))
    if data := re.fullmatch(rf"(.*\b(?:{'|'.join(LISTS)}|order)\b[a-z ,:]* )([-\d., ]+?)[.?]?", text):
        text = data[1] + parted(data[2])
    label = r"^(?:q(?:uestion)? ?\d+[.):]?|\d+\)|\d+\.(?= )|[a-h]\)|\([a-h]\)(?= (?:\d|[a-z]{3}))) ?"
    text = re.sub(label, "", with_points(text))
    task = _read(re.sub(r" ?= ?(?:\?|_+|□|\.{3})? ?[?.]?$|(?<=[\w)%]) ?[?.!]$", "", text).strip())
    if "x" in (letters := unknowns(*task.trees)):
        refuse_lost_power(problem)
    if not letters and not task.changes:
        task = _with_units(task, text)
    try:
        task.done_by(Mind())
    except ZeroDivisionError:
        raise Unread("That divides by zero.") from None
    except (ArithmeticError, RecursionError):
        raise Unread("That cannot be worked out.") from None
    return task
