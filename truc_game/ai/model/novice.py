"""A gentle beginner: counts the good cards in sight, forgets the score, shows off good cards early and likes to look.

Its numbers were set by judgement.
"""

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints, rising, teams_of
from truc_game.ai.batch import actions, cardsets, told
from truc_game.ai.batch.choices import first_of
from truc_game.ai.batch.hands import Hands
from truc_game.ai.model.kinds import Kinds
from truc_game.ai.sizes import SMALL_BET, BySize
from truc_game.rules.cards import THREE
from truc_game.rules.talk import ENVIT_SIGNALS

# The envit that each move takes, and how often the novice then makes it.
_ENVIT_SOFTNESS = 0.55
_OPENS_ENVIT, _OPENS_OFTEN = 29.5, 0.8
_SAYS_FALTA, _FALTA_OFTEN = 33, 0.1
_SAYS_TORNE, _TORNE_OFTEN = 31.5, 0.7
_ACCEPTS_ENVIT = BySize(26.5, 28.5, 30.5)

# Its hope of the truc is a count of good things.
_A_THREE, _A_TOP_CARD = 1, 2
_TRICK_TAKEN, _TRICK_LOST, _OUTDONE = 1.2, -0.3, -1.5
_FRIGHTENED = -1.0  # by a top card that it has seen a rival signal

# The hope that each move takes, how much more for each call so far, and how often the novice then makes it.
_HOPE_SOFTNESS = 0.3
_CALLS_TRUC, _CALL_STEP, _CALLS_OFTEN = 2.6, 1.3, 0.7
_RAISES_BACK, _RAISE_STEP, _RAISES_OFTEN = 3.5, 1, 0.5
_ACCEPTS_TRUC, _ACCEPT_STEP = 0.4, 0.7
_BLUFFS_OFTEN = 0.015

_SPARES_PARTNER = 0.55  # how often it leaves a partner's winning card alone
_SHOWS_OFF = 0.65  # how often it plays its best card, when a cheaper one might do

_NERVE_AS_ENVIT, _NERVE_AS_HOPE = 20, 8  # a temperament's nerve is a chance, and the novice counts otherwise


def novice(hands: Hands, legal: Bools, heard: Ints, kinds: Kinds) -> Floats:
    """The chance of each action. ``heard`` is what the seat has been told by each seat, from its own onwards."""
    rows, seat, step = hands.rows, hands.to_act, hands.truc_step
    great_envit = min(ENVIT_SIGNALS)
    backed = (heard[2::2] & told.reaching(great_envit) == told.reaching(great_envit)).any(axis=0)
    envit = np.maximum(hands.envits[rows, seat] + _NERVE_AS_ENVIT * kinds.nerve, backed * great_envit)
    hope = _hope(hands, heard) + _NERVE_AS_HOPE * kinds.nerve
    calls = _CALLS_OFTEN * rising(hope - _CALLS_TRUC - _CALL_STEP * step, _HOPE_SOFTNESS)
    raises = _RAISES_OFTEN * rising(hope - _RAISES_BACK - _RAISE_STEP * step, _HOPE_SOFTNESS)
    high, middle, low = cardsets.STRENGTH[cardsets.slots(hands.held[rows, seat])]
    ours, theirs = hands.best[rows, teams_of(seat)], hands.best[rows, teams_of(seat + 1)]
    choices = {
        actions.SAY_FALTA: _FALTA_OFTEN * (envit >= _SAYS_FALTA),
        actions.OPEN_ENVIT: _OPENS_OFTEN * rising(envit - _OPENS_ENVIT, _ENVIT_SOFTNESS),
        actions.SAY_TORNE: _TORNE_OFTEN
        * rising(envit - _SAYS_TORNE, _ENVIT_SOFTNESS)
        * (hands.envit_worth <= SMALL_BET),
        actions.RAISE_TRUC: np.where(hands.truc_waits, raises, calls + _BLUFFS_OFTEN * kinds.bluff * (step == 0)),
        actions.ACCEPT_ENVIT: rising(envit - _ACCEPTS_ENVIT.of(hands.envit_worth), _ENVIT_SOFTNESS),
        actions.ACCEPT_TRUC: rising(hope - _ACCEPTS_TRUC - _ACCEPT_STEP * step, _HOPE_SOFTNESS),
        actions.LOW: np.where(high > theirs, _SPARES_PARTNER * (ours > theirs), 1),
        actions.HIGH: np.full(len(rows), _SHOWS_OFF),
    }
    cheapest = np.select([(low > theirs) & legal[:, actions.LOW], middle > theirs], [actions.LOW, actions.MIDDLE])
    return first_of(legal, choices, cheapest)


def _hope(hands: Hands, heard: Ints) -> Floats:
    rows, seat = hands.rows, hands.to_act
    team, held = teams_of(seat), hands.held[rows, seat]
    ours, theirs = hands.best[rows, team], hands.best[rows, 1 - team]
    tops = held | np.bitwise_or.reduce(heard[2::2]) & cardsets.TOPS
    two_threes = (heard[2::2] & told.SECOND_THREE > 0).any(axis=0)  # one bite of the lip escapes it, but two do not
    hope: Floats = (
        _A_TOP_CARD * (cardsets.count(tops & cardsets.TOPS) + (ours > THREE))
        + _A_THREE * (cardsets.count(held & cardsets.THREES) + (ours == THREE) + two_threes)
        + _TRICK_TAKEN * (hands.taken == team[:, None]).sum(axis=1)
        + _TRICK_LOST * (hands.taken == 1 - team[:, None]).sum(axis=1)
        + _FRIGHTENED * (heard[1::2] & cardsets.TOPS > 0).any(axis=0)
        + _OUTDONE * (theirs > np.maximum(ours, cardsets.STRENGTH[cardsets.strongest(held)]))
    )
    return hope
