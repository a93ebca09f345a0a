"""What the benchmarks share: their own data, timing and percentiles."""

import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import yaml

from core.settings import ROOT

T = TypeVar("T")


def own_data(name: str) -> Any:
    return yaml.safe_load((ROOT / "benchmarks" / "data" / f"{name}.yaml").read_text(encoding="utf-8"))


def timed(action: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    """The result, and the milliseconds that it took."""
    started = time.perf_counter()
    return action(*arguments), (time.perf_counter() - started) * 1000


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def spread(milliseconds: Sequence[float]) -> str:
    return f"p50 {percentile(milliseconds, 0.5):.1f} ms, p95 {percentile(milliseconds, 0.95):.1f} ms"


def share(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({count / total:.1%})"
