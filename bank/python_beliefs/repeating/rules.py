"""Beliefs about what a loop goes over, and when it ends."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from core.transfer.diagnosis.beliefs import rule
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.trees import (
    Loop,
    called,
    changed,
    following,
    method_calls,
    mutations,
    name_of,
    preamble,
    read,
    reads_after,
    stored,
    uses,
    wrapped,
)

NEVER_ENDED = ("endless loop", "too many turns", "too much output", "MemoryError")
STEERED = preamble("""def _steered(numbers, jumps, skip):
    at = numbers.start
    while at < numbers.stop if numbers.step > 0 else at > numbers.stop:
        yield at
        at = jumps.pop() + skip * numbers.step if jumps else at + numbers.step
        jumps.clear()""")


def _update_was_meant(case: Case, loop: ast.While) -> bool:
    """An update that lost its indentation, or whose result was thrown away, shows that one was intended."""
    dropped = [
        statement
        for statement in case.every(ast.Expr)
        if loop in case.around(statement) and called(statement.value) != "print" and not changed(statement)
    ]
    counter = name_of(getattr(loop.test, "left", None))
    astray = any(counter in stored(each) for each in following(case, loop)[:1] if not isinstance(each, Loop))
    return astray or bool(read(loop.test) & read(*dropped))


@rule("while-ends-by-itself")
def while_ends_by_itself(case: Case) -> Iterator[Lead]:
    endless = [fault.line or 0 for fault in case.faults if fault.kind in NEVER_ENDED]
    for loop in case.every(ast.While):
        watched = [use.id for use in uses(loop.test) if not isinstance(case.parents[use], ast.Call)]
        ran_on = any(loop.lineno <= line <= (loop.end_lineno or 0) for line in endless)
        stuck = read(loop.test) and not read(loop.test) & changed(*loop.body)
        if ran_on and stuck and not _update_was_meant(case, loop):
            yield case.lead(case.keyword(loop, "while", "if"), telling=True)
            for name, step in product(watched[:1], ("+= 1", "-= 1")):
                yield Lead(loop.lineno, case.edited(case.below(loop.body[-1], f"{name} {step}")), telling=True)


@rule("while-watches-constantly")
def while_watches_constantly(case: Case) -> Iterator[Lead]:
    for loop in case.every(ast.While):
        changes = [statement for statement in loop.body[:-1] if read(loop.test) & changed(statement)]
        if changes:
            checks = [case.below(statement, f"if not ({case.text(loop.test)}): break") for statement in changes]
            yield case.lead(*checks, line=loop.lineno, pattern=Pattern.ORDINARY)


def _last(block: list[ast.stmt]) -> list[ast.stmt]:
    """The statements on which a block can end."""
    match block[-1:]:
        case [ast.If(body=body, orelse=orelse)]:
            return [*_last(body), *_last(orelse)]
    return block[-1:]


@rule("loop-variable-steers")
def loop_variable_steers(case: Case) -> Iterator[Lead]:
    for loop in case.every(ast.For):
        name = name_of(loop.target)
        inside = (node for statement in loop.body for node in ast.walk(statement))
        stores = [node for node in inside if isinstance(node, ast.Assign | ast.AugAssign) and name in stored(node)]
        if stores and called(loop.iter) == "range":
            # Adding 1 at the end of every turn is harmless, whatever else is wrong.
            harmless = all(each in _last(loop.body) and re.search(r"\+=? *1$", case.text(each)) for each in stores)
            wasted = all(use.lineno <= stores[-1].lineno for use in uses(*loop.body) if use.id == name)
            noted = [case.after(store, f"; _jumps.append({name})") for store in stores]
            for skip in (1, 0):
                steered = wrapped(case, loop.iter, "_steered(", f", _jumps, {skip})")
                rewrite = case.edited(STEERED, case.above(loop, "_jumps = []"), *steered, *noted)
                telling = wasted and not harmless and not reads_after(case, loop, name)
                yield Lead(stores[0].lineno, rewrite, telling, Pattern.ODD)


@rule("for-gives-positions")
def for_gives_positions(case: Case) -> Iterator[Lead]:
    for loop in case.every(ast.For):
        items, name = case.text(loop.iter), name_of(loop.target)
        lookups = [each for each in case.every(ast.Subscript) if case.text(each.value) == items]
        lookups = [each for each in lookups if name in read(each.slice) and loop in case.around(each)]
        if lookups:
            refused = [
                each
                for each in lookups
                if case.raised("IndexError", line=each.lineno) or case.raised("TypeError", "indices", each.lineno)
            ]
            telling = any(name_of(each.slice) == name for each in refused)
            yield case.lead((loop.iter, f"range(len({items}))"), telling=telling)


@rule("for-counts-to-a-number")
def for_counts_to_a_number(case: Case) -> Iterator[Lead]:
    for loop in case.every(ast.For):
        if case.raised("TypeError", "'int' object is not iterable", loop.lineno) and name_of(loop.target):
            yield case.lead(*wrapped(case, loop.iter, "range("), telling=called(loop.iter) == "len")
            yield Lead(loop.lineno, case.edited(*wrapped(case, loop.iter, "range(1, 1 + ")))


@rule("loop-runs-on-empty")
def loop_runs_on_empty(case: Case) -> Iterator[Lead]:
    for choice in case.every(ast.If):
        empty = re.search(r"len\((\w+)\) == 0|(\w+) == (?:\[\]|\(\)|'')|^not (\w+)$", ast.unparse(choice.test))
        items = empty[empty.lastindex or 0] if empty else ""
        for loop in case.around(choice) if isinstance(choice.body[-1], ast.Return) else ():
            if isinstance(loop, ast.For) and items in read(loop.iter) - changed(loop):
                early = case.above(loop, f"if not {items}: {case.text(choice.body[-1])}")
                yield case.lead(early, line=choice.lineno, pattern=Pattern.ODD)


@rule("removing-while-looping-is-safe")
def removing_while_looping_is_safe(case: Case) -> Iterator[Lead]:
    removals: list[tuple[ast.expr, ast.expr]] = [
        (call, items) for call, items, _ in method_calls(case, "remove", "pop")
    ]
    removals += [(each, each.value) for each in case.every(ast.Subscript) if isinstance(each.ctx, ast.Del)]
    for removal, items in removals:
        for loop in case.around(removal):
            if not (isinstance(loop, ast.For) and name_of(items) in read(loop.iter) & dict(mutations(loop)).keys()):
                continue
            if called(loop.iter) in ("range", "enumerate"):
                backwards = wrapped(case, loop.iter, "reversed(list(", "))")
                telling = (
                    called(loop.iter) == "range"
                    and case.raised("IndexError")
                    and "-1, -1" not in ast.unparse(loop.iter)
                )
                yield case.lead(*backwards, line=removal.lineno, telling=telling)
            else:
                telling = case.raised("RuntimeError", "changed size")
                yield case.lead(
                    *wrapped(case, loop.iter, "list("), line=removal.lineno, telling=telling, pattern=Pattern.ODD
                )


@rule("while-means-until")
def while_means_until(case: Case) -> Iterator[Lead]:
    for loop in case.every(ast.While):
        if read(loop.test) & changed(*loop.body):
            yield case.lead(*wrapped(case, loop.test, "not ("), pattern=Pattern.ORDINARY)


@rule("break-skips-one-turn")
def break_skips_one_turn(case: Case) -> Iterator[Lead]:
    for stop in case.every(ast.Break):
        choice = case.parents[stop]
        # After other work in its branch, a `break` marks the end of a search rather than an item to pass over.
        if isinstance(choice, ast.If) and [stop] in (choice.body, choice.orelse):
            yield case.lead((stop, "continue"), pattern=Pattern.ORDINARY)
