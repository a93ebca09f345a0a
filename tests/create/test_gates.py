import pytest

from core.create.gates.inspection import inspect
from core.create.library import library
from core.create.manipulative import Manipulative
from core.create.remix import as_data

pytestmark = pytest.mark.content
GOOD = library()["dividing-by-a-fraction"]


def edited(old="", new="", **fields):
    assert old in GOOD.source
    return Manipulative(**as_data(GOOD) | {"source": GOOD.source.replace(old, new) if old else GOOD.source, **fields})


def with_probe(*invariants, belief=GOOD.probe.belief):
    return edited(probe={"belief": belief, "invariants": invariants})


def extra(line):
    return edited("    unit =", f"    {line}\n    unit =")


DEAD_SLIDER = {**as_data(GOOD)["controls"], "zoom": {"label": "Zoom", "range": [1, 2, 1], "start": 1}}
CASES = {
    "1 ÷ 0.5 = 0.5": (edited("return whole / size", "return whole * size"), "Behaviour", "should be whole / size = 9"),
    "a slider wired to nothing": (
        edited("def scene(whole, size)", "def scene(whole, size, zoom)", controls=DEAD_SLIDER),
        "Behaviour",
        "“Zoom” changes nothing",
    ),
    "NaN": (extra('text(300, 14, f"{sqrt(1 - whole)}")'), "Behaviour", "not a finite number"),
    "a test that asserts nothing": (with_probe(), "Behaviour", "asserts too little"),
    "a probe that cannot fail": (
        with_probe(
            {"bounded": "shown('count')", "between": [-99, 999]}, {"bounded": "width('one')", "between": [0, 999]}
        ),
        "Behaviour",
        "still passes when line",
    ),
    "a readout that is not rendered": (
        with_probe({"exact": "shown('other')", "equals": "whole"}),
        "Behaviour",
        "no readout or label named “other”",
    ),
    "a picture that disagrees with the number": (
        edited("piece = size * unit", "piece = size * unit * 0.9"),
        "Behaviour",
        "width('piece')",
    ),
    "no contradiction": (
        with_probe(*as_data(GOOD)["probe"]["invariants"], belief="shown('count') > 0"),
        "Behaviour",
        "No reachable state contradicts",
    ),
    "out of the frame in one state": (
        extra("circle(300, 14, 40 if whole == 11 and size == 2 else 4)"),
        "Behaviour",
        "Amount: 11, Size of one piece: 2",
    ),
    "overlapping labels": (extra('text(40, 16, "Hello")'), "Behaviour", "on top of"),
    "floating-point noise": (extra('text(300, 14, f"{1 / 3}")'), "Behaviour", "unfinished number"),
    "a false sum in a label": (extra('text(300, 14, "2 + 2 = 5")'), "Behaviour", "false as written"),
    "a false sum in a sentence": (extra('text(280, 14, "So 3 ÷ 1/3 = 1.")'), "Behaviour", "false as written"),
    "a rounded sum that is far out": (extra('text(280, 14, "10 ÷ 3 ≈ 3.9")'), "Behaviour", "false as written"),
    "a picture that is painted over": (
        edited("    readout(", '    rect(0, 0, 360, 216, "paper solid")\n    readout('),
        "Behaviour",
        "cannot be seen",
    ),
    "a handle that stays put": (edited('handle("size", LEFT + piece', 'handle("size", 345'), "Behaviour", "handle for"),
    "endless work": (extra("z = [i * j for i in range(9999) for j in range(9999)]"), "Behaviour", "too much work"),
    "a scene with a memory": (
        edited("LEFT = 20", "LEFT = 20\nSEEN = []").model_copy(
            update={
                "source": GOOD.source.replace("LEFT = 20", "LEFT = 20\nSEEN = []").replace(
                    "    unit =", "    SEEN.append(1)\n    circle(300, 14, len(SEEN) % 5)\n    unit ="
                )
            }
        ),
        "Behaviour",
        "differently the second time",
    ),
    "an invented standard": (edited(standard="6.NS.Z.9"), "Triage", "not a Common Core"),
    "an import": (edited("LEFT = 20", "import os\nLEFT = 20"), "Static", "Import"),
    "swearing in one state": (extra('text(300, 14, "sh" + "it" if whole == 7 else "")'), "Output safety", "swearing"),
}


@pytest.mark.parametrize(("item", "gate", "trace"), CASES.values(), ids=CASES)
def test_a_fault_is_caught_and_nothing_is_served(item, gate, trace):
    inspection = inspect(item)
    assert (inspection.gates[-1].name, inspection.gates[-1].ok, inspection.page) == (gate, False, None)
    assert trace in inspection.gates[-1].detail


def test_a_pass_shows_the_contradiction_and_works_out_the_answer():
    inspection = inspect(GOOD)
    assert inspection.exhibit.readouts == (("How many pieces fit", "3 ÷ 1/3 = 9"),)
    assert GOOD.prediction.options[inspection.answer].say == "More than 3"


def test_words_stay_words_in_the_page():
    html = inspect(edited('"One piece: drag its edge"', '"</script><b>"', title="<img src=x>")).page.html.decode()
    assert "<img" not in html and html.count("</script>") == 2
