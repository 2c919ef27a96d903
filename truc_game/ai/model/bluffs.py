"""What a bluff is, and how seldom a reckless one may be made."""

from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints
from truc_game.ai.batch import actions
from truc_game.ai.batch.hands import Hands
from truc_game.ai.sizes import MIDDLING_BET, BySize

# Set by judgement. Only the better half or so of the rivals' hands will meet a dear bet, so it takes more.
_BLUFF_BELOW = BySize(0.45, 0.45, 0.75)
# The greatest chance of a reckless one. Set so that those for the cama come in under one hand in a hundred.
_MOST_IF_RECKLESS = BySize(0.15, 0.1, 0.025)


class Chances(NamedTuple):
    """Of the team whose word it is, in each hand: that it wins each bet if that is played out."""

    truc: Floats
    envit: Floats


def bluffs(worths: Ints, read: Chances, counted: Chances) -> Bools:
    """By hand and action: whether it is a call that the team would more likely lose than win, once it is met.

    Rivals who kept quiet and then meet an envit were lying low, so their silence does not make a poor envit good.
    """
    chance = np.where(actions.IS_ENVIT_BET, np.minimum(read.envit, counted.envit)[:, None], read.truc[:, None])
    weak: Bools = actions.IS_BET & (chance < _BLUFF_BELOW.of(worths))
    return weak


def reckless(hands: Hands, worths: Ints, bluffing: Bools) -> Bools:
    """Those of the bluffs that are dear or could lose the cama, unless giving way would lose it anyway."""
    dear = (worths > MIDDLING_BET) & ~hands.refusal_loses_cama()[:, None]
    found: Bools = bluffing & (dear | hands.risks_cama(worths))
    return found


def limits(hands: Hands, worths: Ints, bluffing: Bools, daring: Bools) -> Floats:
    """By hand and action: the greatest chance that it may have, given which actions are bluffs."""
    return np.where(reckless(hands, worths, bluffing), daring[:, None] * _MOST_IF_RECKLESS.of(worths), 1)
