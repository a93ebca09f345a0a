"""Four ideas of what an index or a slice picks out. They agree on counting back from the end."""

import ast
from typing import Any

from core.diagnose.worlds.language import Language, Unanswerable, listed, shown
from core.diagnose.worlds.python import Python


class FromZero(Language):
    first = 0

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """`items[key]` becomes `_.picking(items)[_learner.key(key)]`, which also works on the left of an `=`."""
        self.generic_visit(node)
        node.value, node.slice = self.call("picking", node.value), self.call("key", self.written(node.slice))
        return node

    def written(self, key: ast.expr) -> ast.expr:
        if not isinstance(key, ast.Slice):
            return key
        return self.call("between", *(each or ast.Constant(None) for each in (key.lower, key.upper, key.step)))

    between = slice

    def __init__(self) -> None:
        super().__init__()
        self.waiting: list[Any] = []

    def picking(self, items: Any) -> Any:
        self.waiting.append(items)
        return items

    def key(self, key: Any) -> Any:
        items = self.waiting.pop()
        if not isinstance(items, str | list | tuple) or not isinstance(key, int | slice):
            return key
        self.numbering(items)
        if isinstance(key, slice):
            own, how = self.cut(key)
            steps = f", in steps of {key.step}" * (key.step not in (None, 1))
            self.note(f"I {how}{steps}, which is {shown(items[own])}.")
            return own
        at = key if key < 0 else key - self.first if key >= self.first else len(items)
        found = shown(items[at]) if -len(items) <= at < len(items) else "not there"
        start = "back from the end, with the last one as -1" if key < 0 else f"along from {self.first}"
        self.note(f"I counted {start}, and number {key} is {found}.")
        return at

    def numbering(self, items: Any) -> None:
        boxes = [f"{at} under {each!r}" for at, each in enumerate(items, self.first)]
        self.picture = f"I draw a row of boxes, with {listed(boxes) or 'nothing in it'}."

    def cut(self, key: slice) -> tuple[slice, str]:
        return key, self.way(key, "stopped just before number")

    def way(self, key: slice, ending: str) -> str:
        start = "went from one end" if key.start is None and key.step else "went from the start"
        end = "carried on to the end" if key.stop is None else f"{ending} {key.stop}"
        return f"{start if key.start is None else f'went from number {key.start}'} and {end}"

    def position(self, items: Any, item: Any) -> int:
        self.numbering(items)
        self.note(f"I counted along from {self.first} until I got to {item!r}.")
        return int(items.index(item)) + self.first

    def latest(self) -> Any:
        if len(rows := [each for each in self.variables().values() if isinstance(each, str | list | tuple)]) != 1:
            raise Unanswerable("which")
        return rows[0]

    def placing(self, items: Any, at: int) -> str:
        self.picking(items)
        self.key(key := (at if at >= 0 else len(items) + at) + self.first)
        return f"[{key}]"

    def writing(self, items: Any, part: Any) -> str:
        """The index or slice that picks that out, as this learner sees it."""
        if part in list(items):
            return f"[{self.position(items, part)}]"
        keys = (slice(a, b) for a in range(self.first, len(items) + 1) for b in range(len(items) + 2))
        if not (key := next((each for each in keys if items[self.cut(each)[0]] == part), None)):
            raise Unanswerable("absent")
        self.picking(items)
        self.key(key)
        return f"[{key.start}:{key.stop}]"


class FromOne(FromZero):
    first = 1

    def cut(self, key: slice) -> tuple[slice, str]:
        start, stop = (each - 1 if each and each > 0 else each for each in (key.start, key.stop))
        return slice(start, stop, key.step), "counted along from 1, " + super().cut(key)[1]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Attribute(items, "index" | "find" as method), [item]):
                return self.call("found", items, method, item)
            case ast.Call(ast.Attribute(items, "pop") as method, [key]):
                method.value, node.args = self.call("picking", items), [self.call("key", key)]
            case ast.Call(ast.Attribute(_, "insert"), [key, _]):
                node.args[0] = self.call("gap", key)
        return node

    def found(self, items: Any, method: str, item: Any) -> int:
        return -1 if method == "find" and item not in items else self.position(items, item)

    def gap(self, key: int) -> int:
        return key - (key > 0)


class IncludesStop(FromZero):
    def cut(self, key: slice) -> tuple[slice, str]:
        way = -1 if (key.step or 1) < 0 else 1
        stop = None if key.stop is None or key.stop == (-1 if way > 0 else 0) else key.stop + way
        return slice(key.start, stop, key.step), self.way(key, "took everything as far as number")


class StopIsALength(FromZero):
    def cut(self, key: slice) -> tuple[slice, str]:
        if key.stop is None or key.stop < 0 or (key.step or 1) < 0:
            return super().cut(key)
        stop = (key.start or 0) + key.stop * (key.step or 1)
        past_the_end = (key.start or 0) < 0 <= stop
        return slice(key.start, None if past_the_end else stop, key.step), self.way(key, "counted off")


WORLD = Python(
    {
        "index-counts-from-zero": FromZero,
        "index-starts-at-one": FromOne,
        "slice-includes-stop": IncludesStop,
        "slice-stop-is-a-length": StopIsALength,
    }
)
