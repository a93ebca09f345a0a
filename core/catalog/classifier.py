"""Scoring a text against labels, each known by a few examples."""

from collections.abc import Hashable, Sequence
from math import hypot, log
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from core.catalog.meaning import kept_on_disk, matrix_of, vector_of

SHARPNESS = 2.0
RIDGE = 0.1

Array = NDArray[np.float32]
Label = TypeVar("Label", bound=Hashable)


class Sample(NamedTuple):
    views: tuple[str, ...]
    """The text in each form whose meaning is compared."""
    features: frozenset[str]


class Classifier(Generic[Label]):
    """Kernel ridge regression from the examples to their labels: about 1 for a text's own label, and 0 for others."""

    def __init__(self, groups: Sequence[Sequence[tuple[Label, Sample]]], words: float) -> None:
        """Classifiers that have a group in common share its vectors. `words` weighs shared features against meaning."""
        labels, samples = zip(*(pair for group in groups for pair in group), strict=True)
        self.labels: list[Label] = list(dict.fromkeys(labels))
        self.words, self.count = words, len(samples)
        self.vectors = [
            [matrix_of(view) for view in zip(*(each.views for _, each in group), strict=True)]
            for group in groups
            if group
        ]
        holders: dict[str, list[int]] = {}
        for row, each in enumerate(samples):
            for feature in each.features:
                holders.setdefault(feature, []).append(row)
        self.holders = holders
        self.rarity = {feature: log(self.count / len(rows)) for feature, rows in holders.items()}
        self.lengths = np.array([self._length(each.features) for each in samples], np.float32)

        def fitted() -> Array:
            vectors = [np.concatenate(view) for view in zip(*self.vectors, strict=True)]
            kernel = self._likeness(vectors, [each.features for each in samples])
            kernel[np.diag_indices_from(kernel)] += RIDGE
            wanted = np.array([[own == label for label in self.labels] for own in labels], np.float32)
            return np.asarray(np.linalg.solve(kernel, wanted), np.float32)

        recipe = labels, [(each.views, sorted(each.features)) for each in samples], words, Path(__file__).read_bytes()
        self.weights = kept_on_disk(recipe, fitted)

    def _length(self, features: frozenset[str]) -> float:
        return hypot(*(self.rarity.get(each, log(self.count)) for each in features)) or 1

    def _likeness(self, views: Sequence[Array], features: Sequence[frozenset[str]]) -> Array:
        """Of each text to each example: in meaning, and in the rare features that they share."""
        near = np.hstack(
            [np.mean([own @ theirs.T for own, theirs in zip(views, group, strict=True)], 0) for group in self.vectors]
        )
        likeness: Array = np.exp(SHARPNESS * (near - 1))
        for row, own in zip(likeness, features, strict=True):
            shared = np.zeros(self.count, np.float32)
            for feature in own & self.holders.keys():
                shared[self.holders[feature]] += self.rarity[feature] ** 2
            row += self.words / self._length(own) * shared / self.lengths
        return likeness

    def scores(self, sample: Sample) -> dict[Label, float]:
        (likeness,) = self._likeness([vector_of(view)[None] for view in sample.views], [sample.features])
        return dict(zip(self.labels, map(float, likeness @ self.weights), strict=True))
