"""The sizes of a bet that players tell apart."""

from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Floats, Ints

SMALL_BET, MIDDLING_BET = 2, 4  # the most that each is worth: a plain envit, and a torne. A larger one is dear.


class BySize(NamedTuple):
    """A number that depends on how much a bet is worth."""

    small: float
    middling: float
    dear: float

    def of(self, worth: Ints | int) -> Floats:
        numbers: Floats = np.array(self)[size_of(worth)]
        return numbers


def size_of(worth: Ints | int) -> Ints:
    """The place of a bet's size in ``BySize``."""
    size: Ints = np.add(worth > SMALL_BET, worth > MIDDLING_BET, dtype=np.int64)
    return size
