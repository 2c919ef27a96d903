"""Means and ratios, with their 95% intervals."""

from collections.abc import Callable, Sequence
from math import inf, nan
from typing import NamedTuple

import numpy as np

from truc_game.ai.arena.duplicate import Z_95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, margin: float) -> "Estimate":
        return cls(value, value - margin, value + margin)

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def through(self, rising: Callable[[float], float]) -> "Estimate":
        return Estimate._make(map(rising, self))

    def as_share(self) -> "Estimate":
        return self.through(lambda share: min(max(share, 0.0), 1.0))


def _student(freedom: int) -> float:
    """Student's t for a 95% interval, by the first terms of its series. It is 2% short at three degrees of freedom."""
    z = Z_95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def ratio(amounts: Sequence[float], counts: Sequence[float]) -> Estimate:
    """Of two sums. Each place in the sequences is independent of the others, whatever went into it."""
    total, size = sum(counts), len(counts)
    if not total:
        return Estimate(nan, -inf, inf)
    value = sum(amounts) / total
    if size == 1:
        return Estimate.around(value, inf)
    spread = float(np.std(np.array(amounts) - value * np.array(counts), ddof=1))
    return Estimate.around(value, _student(size - 1) * spread * size**0.5 / total)


def mean(samples: Sequence[float]) -> Estimate:
    return ratio(samples, [1] * len(samples))
