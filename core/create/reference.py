"""The runtime's reference, made from its code, for authors and for a model's prompt."""

import ast
import inspect
import re

from core.create.compiler.screen import GEOMETRY, WIDTH, Screen
from core.create.compiler.subset import BUILTINS, MAX_SOURCE, RUNTIME, offered
from core.create.gates.formulas import FUNCTIONS


def _entry(function: ast.FunctionDef) -> str:
    given = function.args
    defaults = [""] * (len(given.args) - len(given.defaults)) + [f"={ast.unparse(each)}" for each in given.defaults]
    signature = ", ".join(arg.arg + default for arg, default in zip(given.args, defaults, strict=True))
    return f"- `{function.name}({signature})`: {' '.join((ast.get_docstring(function) or '').split())}"


def reference() -> str:
    styles = re.findall(r'STYLES = new Set\("(.*?)"', (RUNTIME / "kit.js").read_text(encoding="utf-8"))[0]
    measures = {name: inspect.getdoc(getattr(Screen, name)) for name in ("shown", *GEOMETRY)}
    return "\n".join(
        [
            f"The source is at most {MAX_SOURCE:,} characters. It defines `model(…)`, which returns the numbers "
            "that the "
            "mathematics gives, and `scene(…)`, which takes the controls in order and draws them. It may use "
            "constants, "
            "functions defined above, `if`, `for`, lists, tuples, comprehensions, `.append`, f-strings, `pi` and "
            f"{', '.join(f'`{name}`' for name in BUILTINS)}. The frame is {WIDTH} wide, with y downwards.",
            "",
            f"A style is some of these words: `{styles}`. The tones a, b, c and d are green, orange, blue and purple.",
            "",
            *map(_entry, offered().values()),
            "",
            "A probe's formulas use the controls, arithmetic, comparisons, "
            f"{', '.join(f'`{name}`' for name in FUNCTIONS)}, "
            "and these measurements of whatever was drawn with a `name`:",
            "",
            *(f"- `{name}('name')`: {meaning}" for name, meaning in measures.items() if meaning),
        ]
    )
