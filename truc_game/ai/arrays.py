"""The kinds of array that the AI uses, and a few functions on them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]

_LEAST_LOGIT = -30  # smaller chances would be denormal numbers, which are very slow


def teams_of(seats: Ints) -> Ints:
    """``team_of`` for a whole array."""
    return seats % 2


def rising(beyond: Floats | Ints, width: float) -> Floats:
    """A soft threshold: from 0 well below zero to 1 well above it, so that no rival can read exactly where it lies."""
    return sigmoid(beyond / width)


def softmax(logits: Floats, legal: NDArray[np.bool_]) -> Floats:
    """The chance of each legal action."""
    shifted = np.where(legal, logits, -np.inf)
    shifted -= shifted.max(axis=-1, keepdims=True)
    chances: Floats = np.exp(np.maximum(shifted, _LEAST_LOGIT)) * legal
    shares: Floats = chances / chances.sum(axis=-1, keepdims=True)
    return shares


def sigmoid(logits: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def logit(chances: Floats) -> Floats:
    """Certainty is taken as all but certain."""
    chances = np.clip(chances, 1e-6, 1 - 1e-6)
    logits: Floats = np.log(chances / (1 - chances))
    return logits


def drawn(chances: Floats, lots: Floats) -> NDArray[np.int64]:
    """One column of each row, by its chance. ``lots`` are even between 0 and 1."""
    steps = chances.cumsum(axis=1)
    columns: NDArray[np.int64] = (steps <= (lots * steps[:, -1])[:, None]).sum(axis=1)
    return columns
