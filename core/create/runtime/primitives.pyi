"""What `kit.js` provides. The compiler reads these signatures, and the reference is made from them."""

from collections.abc import Sequence

Point = Sequence[float]
Changes = Sequence[tuple[str, float]]
pi: float

def polygon(points: Sequence[Point], style: str = "a", name: str = "", shade: float = -1) -> None:
    """A closed shape. `shade`, from 0 to 1, sets how strongly it is filled."""

def path(points: Sequence[Point], style: str = "ink", name: str = "") -> None:
    """An open line through the points."""

def circle(x: float, y: float, radius: float, style: str = "a", name: str = "") -> None:
    """A circle around (x, y)."""

def text(x: float, y: float, words: str, style: str = "ink", name: str = "") -> None:
    """A label centred on (x, y). A number in an f-string is shown free of noise; `{v:.1f}` rounds it."""

def handle(control: str, x: float, y: float, second: str = "", style: str = "a") -> None:
    """A grip at (x, y). Dragging it picks the value of `control` (and `second`) that puts it nearest the finger."""

def readout(name: str, label: str, words: str) -> None:
    """A labelled result under the picture. Its number is the one after the last = or ≈, or else its first."""

def frac(value: float) -> str:
    """The exact fraction in lowest terms: "7/2". Fails if there is none with a denominator up to 10,000."""

def mixed(value: float) -> str:
    """The exact mixed number: "3 1/2"."""

def denominator(value: float) -> int:
    """The denominator in lowest terms."""

def near(a: float, b: float) -> bool:
    """Equal, apart from floating-point noise."""

def rand(seed: int, index: int) -> float:
    """The `index`th number of a repeatable random sequence, from 0 up to 1."""

def sqrt(x: float) -> float:
    """The square root."""

def sin(degrees: float) -> float:
    """The sine of an angle in degrees."""

def cos(degrees: float) -> float:
    """The cosine of an angle in degrees."""

def atan2(y: float, x: float) -> float:
    """The direction of (x, y), in degrees."""

def floor(x: float) -> int:
    """Rounds down, forgiving floating-point noise."""

def ceil(x: float) -> int:
    """Rounds up, forgiving floating-point noise."""

def gcd(a: int, b: int) -> int:
    """The greatest common divisor."""

def zone(name: str, x: float, y: float, width: float, height: float) -> None:
    """A place where pieces can be dropped. It is not drawn. Its name is read out after "Move to"."""

def piece(
    x: float,
    y: float,
    width: float,
    height: float,
    called: str,
    drops: Sequence[tuple[str, Changes]] = [],
    cut: Changes = [],
    style: str = "a",
    label: str = "",
    name: str = "",
) -> None:
    """A tile to pick up, or a counter if its style has `round`. `drops` is `[(zone, [(control, value), …]), …]`: what
    the controls become when it is dropped there. `cut` is what they become when it is cut. A move to a value that a
    control lacks is not offered. To stack pieces, draw those in a zone one above another."""

def tone(hertz: float, loudness: float) -> None:
    """A note, heard while Listen is on. Loudness is from 0 to 1. A probe reads it as `hertz` and `loudness`."""
