"""How the rivals are likely to answer a call, in each deal.

The numbers were set by judgement, and checked in the arena as part of the expert.
"""

import numpy as np

from truc_game.ai.inference.beliefs import promise, rising
from truc_game.ai.inference.habits import Habit, occasions, refusal_of
from truc_game.ai.inference.style import Style
from truc_game.ai.inference.worlds import Worlds
from truc_game.ai.network.layers import Floats
from truc_game.ai.situation import best_on_table
from truc_game.ai.thresholds import BySize, Threshold
from truc_game.rules.betting import Bet
from truc_game.rules.hand import Hand
from truc_game.rules.moves import JOC_FORA, QUATRE_VAL, RETRUC, TRUC

_RAISES_WHEN_STRONG = 0.7

# By the rivals' best envit. The more players there are, the more it takes.
_ACCEPTS_ENVIT = BySize(Threshold(26.3, 0.8), Threshold(28.8, 0.8), Threshold(30.2, 0.8))
_ENVIT_PER_PLAYER, _MOST_PLAYERS_FOR_ENVIT = 0.375, 6
_RAISE_NEEDS_MORE = 3  # than accepting
_RAISES_ANY_ENVIT = Threshold(32.6, 0.5)

# By the rivals' best hope of the truc.
_ACCEPTS_TRUC = Threshold(0.42, 0.06)
_HOPE_PER_PLAYER, _MOST_PLAYERS_FOR_TRUC = 0.02, 4
_CALL_NEEDS_MORE = {TRUC: 0.0, RETRUC: 0.03, QUATRE_VAL: 0.06, JOC_FORA: 0.3}
_RAISES_TRUC = Threshold(0.88, 0.04)
_OUTDONE = 0.25  # the hope that they lose when they cannot match our card on the table


def reply_chances(hand: Hand, worlds: Worlds, style: Style) -> tuple[Floats, Floats]:
    """How likely the rivals are to refuse the call that waits, and otherwise to raise it."""
    bet = hand.waiting
    assert bet is not None
    good, strong = _on_envit(hand, bet, worlds) if bet is hand.envit else _on_truc(hand, bet, worlds)
    cornered = bet.before >= hand.lacks(bet.team) or bet.worth <= bet.before
    gives_way = 0.0 if cornered else style.gives_way(refusal_of(hand))
    raising = (
        Habit.RAISES_ENVIT
        if bet is hand.envit
        else Habit.CALLS_JOC_FORA
        if bet.call is QUATRE_VAL
        else Habit.RAISES_TRUC
    )
    regardless = style.regardless(raising)
    raises = np.maximum(_RAISES_WHEN_STRONG * strong, regardless)
    return np.minimum((1 - good) * gives_way, 1) * (1 - regardless * (raising in occasions(hand))), raises


def _on_envit(hand: Hand, bet: Bet, worlds: Worlds) -> tuple[Floats, Floats]:
    """Whether their cards are good enough to accept, and to raise."""
    best, accepts = worlds.rivals_envit, _ACCEPTS_ENVIT.of(bet)
    crowd = _ENVIT_PER_PLAYER * min(hand.rules.players, _MOST_PLAYERS_FOR_ENVIT)
    raises_from = min(accepts.middle + crowd + _RAISE_NEEDS_MORE, _RAISES_ANY_ENVIT.middle)
    return rising(best, accepts, crowd), rising(best, Threshold(raises_from, _RAISES_ANY_ENVIT.width))


def _on_truc(hand: Hand, bet: Bet, worlds: Worlds) -> tuple[Floats, Floats]:
    """Whether their cards are good enough to accept, and to raise."""
    cards = worlds.rivals_cards
    shown, _ = best_on_table(hand, bet.team)
    outdone = cards[:, :, 0].max(axis=1) < shown
    hope = promise(cards, hand, bet.team.rivals).max(axis=1) - _OUTDONE * outdone
    crowd = _HOPE_PER_PLAYER * min(hand.rules.players, _MOST_PLAYERS_FOR_TRUC)
    accepts = Threshold(_ACCEPTS_TRUC.middle + crowd, _ACCEPTS_TRUC.width)
    return rising(hope, accepts, _CALL_NEEDS_MORE[bet.call]), rising(hope, _RAISES_TRUC)
