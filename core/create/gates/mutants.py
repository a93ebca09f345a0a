"""Testing the probe itself: when the model is made wrong, the probe has to notice."""

import ast
import copy
from collections.abc import Iterator, Sequence
from random import Random

from core.create.compiler.headless import sweep
from core.create.compiler.screen import Screen
from core.create.compiler.script import compile_tree
from core.create.gates.invariants import Prober
from core.create.manipulative import Failure, Manipulative

MAX_MUTANTS = 12
FIRST_LOOK = 16
SWAPS: dict[type, type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.Pow: ast.Mult,
}


def _changes(model: ast.FunctionDef) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each result made smaller, then each operator swapped."""
    for node in ast.walk(model):
        if isinstance(node, ast.Return) and node.value:
            for result in node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]:
                yield result, ast.BinOp(result, ast.Mult(), ast.Constant(0.5))
                yield result, ast.BinOp(result, ast.Sub(), ast.Constant(1))
    for node in ast.walk(model):
        if isinstance(node, ast.BinOp) and type(node.op) in SWAPS:
            yield node, ast.BinOp(node.left, SWAPS[type(node.op)](), node.right)


def _mutant(tree: ast.Module, model: ast.FunctionDef, old: ast.expr, new: ast.expr) -> ast.Module:
    # Seeding the memo makes the copy hold `new` wherever the original held `old`.
    changed = copy.deepcopy(model, {id(old): new})
    return ast.Module([changed if node is model else node for node in tree.body], [])


def _caught(item: Manipulative, screens: list[Screen]) -> bool:
    try:
        Prober(item, screens).check(every_rule_applies=False)
    except Failure:
        return True
    return False


def _count(item: Manipulative, tree: ast.Module, *looks: Sequence[Screen]) -> int:
    """A mutant that changes nothing in the first look is left out."""
    model = next(node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == "model")
    caught = 0
    for old, new in list(_changes(model))[:MAX_MUTANTS]:
        compiled = compile_tree(_mutant(tree, model, old, new), item)
        for originals in looks:
            try:
                seen = sweep(item, compiled, [screen.state for screen in originals])
            except Failure:
                break  # It cannot even be drawn, which says nothing about the probe.
            changed = [a for a, b in zip(seen, originals, strict=True) if (a.look, a.texts) != (b.look, b.texts)]
            if not changed:
                break
            if _caught(item, seen):
                caught += 1
                break
        else:
            change = f"{ast.unparse(old)} to {ast.unparse(new)}"
            raise Failure(
                f"The probe still passes when line {old.lineno} of the model is changed from {change}.",
                changed[0].state,
            )
    return caught


def mutants_caught(item: Manipulative, tree: ast.Module, screens: Sequence[Screen]) -> int:
    """Fails if a mutant changes what the student sees and still passes the probe."""
    few = Random(0).sample(screens, min(FIRST_LOOK, len(screens)))
    if not (caught := _count(item, tree, few, screens) or _count(item, tree, screens)):
        raise Failure("No change to model() makes the probe fail. The scene must show what the model works out.")
    return caught
