"""Tables of the chance of the cama, by the cama's length and by what each team lacks."""

from functools import cache

import numpy as np

from truc_game.ai.arrays import Floats, Ints
from truc_game.ai.batch.hands import LONGEST
from truc_game.ai.exact.equity import cama_chance
from truc_game.rules.house import CAMA_LENGTHS


@cache
def plain_table() -> Floats:
    lacking = range(LONGEST + 1)
    return np.array(
        [
            [[cama_chance(cama, max(cama - ours, 0), max(cama - theirs, 0)) for theirs in lacking] for ours in lacking]
            for cama in CAMA_LENGTHS
        ]
    )


def plain_chance(length: Ints, ours: Ints, theirs: Ints) -> Floats:
    """From what each team lacks, which may be less than nothing."""
    chance: Floats = plain_table()[length, np.maximum(ours, 0), np.maximum(theirs, 0)]
    return chance


def break_even(length: Ints, ours: Ints, theirs: Ints, worth: Ints, before: Ints | int) -> Floats:
    """The chance at which playing a bet is as good as giving the rivals ``before``. It is 0 where there is no bet."""
    won, lost = plain_chance(length, ours - worth, theirs), plain_chance(length, ours, theirs - worth)
    odds: Floats = (plain_chance(length, ours, theirs - before) - lost) / np.where(worth, won - lost, 1)
    needed: Floats = odds.clip(0, 1) * (worth > 0)
    return needed
