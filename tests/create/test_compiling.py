import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.create.compiler.headless import sweep
from core.create.compiler.script import compile_source
from core.create.gates.inspection import inspect
from core.create.library import library
from core.create.manipulative import Failure

pytestmark = pytest.mark.content
ITEM = library()["dividing-by-a-fraction"]


def program(body):
    return ITEM.model_copy(update={"source": f"def model():\n    return 1\ndef scene(whole, size):\n    {body}"})


def computed(expression, before="pass"):
    item = program(f"{before}\n    circle({expression}, 0, 0)")
    return sweep(item, compile_source(item), [item.state()])[0].shapes[0].numbers[0]


def combined(parts):
    return st.one_of(
        st.builds(
            "({} {} {})".format,
            parts,
            st.sampled_from(["+", "-", "*", "/", "//", "%", "<", "<=", "==", "!=", "and", "or"]),
            parts,
        ),
        st.builds("{}({})".format, st.sampled_from(["round", "abs", "int", "-"]), parts),
        st.builds("({} if {} else {})".format, parts, parts, parts),
        st.builds("{}([{}, {}])".format, st.sampled_from(["min", "max", "sum"]), parts, parts),
        st.builds("round({}, 1)".format, parts),
        st.builds("[{}, {}][-1]".format, parts, parts),
    )


@settings(max_examples=250)
@given(st.recursive(st.sampled_from(["-7", "3", "2.5", "0.25", "0", "-0.5", "3.5", "12"]), combined, max_leaves=6))
def test_compiled_arithmetic_means_what_python_means(expression):
    try:
        expected = float(eval(expression))
    except ZeroDivisionError:
        with pytest.raises(Failure, match="division by zero"):
            computed(expression)
    else:
        assert computed(expression) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("before", "expression"),
    [
        ("i = 5\n    z = [i for i in range(3)]", "i + len(z)"),
        ("a, b = 1, 2\n    a, b = b, a", "a * 10 + b"),
        ("t = 0\n    for a, b in [(1, 2), (3, 4)]:\n        if a == 1:\n            continue\n        t += a * b", "t"),
        ("z = [a * b for a in range(1, 4) for b in range(a) if b]", "sum(z)"),
        ("z = [a + b for a, b in [(1, 2), (3, 4)]]", "z[1]"),
        ("z = []", "1 if z else sorted([10, 9])[0]"),
        ("document = 2\n    this = 3", "1 < document < this"),
        ("pass", "-2 ** 2"),
    ],
)
def test_statements_mean_what_python_means(before, expression):
    scope = {}
    exec(before.replace("\n    ", "\n"), scope)
    assert computed(expression, before) == eval(expression, scope)


@pytest.mark.parametrize(
    "body",
    [
        "x = window",
        "eval('1')",
        "x = ''.constructor",
        "x = rect",
        "while True: pass",
        "x = {}",
        "x = lambda: 1",
        "scene(1, 2)",
        "import os",
        "RawJS('1')",
        "x = [1]\n    x[0] = 1",
        "x = f'{whole!r}'",
        "def inner(): pass",
        "global x",
        "x = (y := 1)",
        "rect(*[1])",
        "rect(**{})",
        "rect(1)",
        "x = b''",
        "x = " + "-" * 99 + "1",
        "break",
        "x = [1 for () in []]",
    ],
)
def test_the_allowlist_refuses(body):
    with pytest.raises(Failure):
        compile_source(program(body))


def test_a_subscript_cannot_reach_a_property():
    with pytest.raises(Failure, match="no item"):
        computed("[1]['constructor']")


@settings(max_examples=80)
@given(st.data())
def test_any_small_change_to_a_source_gets_a_verdict(data):
    source = ITEM.source
    at = data.draw(st.integers(0, len(source)))
    junk = data.draw(
        st.sampled_from(
            ["", "(", "0", "-", ".x", "[0]", ", ", "\n", "'", " not ", "**9", "\0", "é", "return ", "None", "[]", "f"]
        )
    )
    small = ITEM.model_copy(update={"source": source[:at] + junk + source[at + data.draw(st.integers(0, 6)) :]})
    inspection = inspect(small)
    assert bool(inspection.page) == all(gate.ok for gate in inspection.gates)
