"""What makes a player worth sitting with, as small costs: a move that bears one is learnt only where it pays more."""

import numpy as np

from truc_game.ai.arrays import Bools, Floats, teams_of
from truc_game.ai.batch import actions
from truc_game.ai.batch.customs import trick_of
from truc_game.ai.batch.hands import PARDA, Hands
from truc_game.ai.sizes import MIDDLING_BET
from truc_game.rules.cards import THREE

# In swings. Set by judgement.
_AGAINST_CUSTOM, _STAKES_THE_CAMA, _HIDES_A_CARD = 0.035, 0.04, 0.015


def costs_of(hands: Hands) -> Floats:
    """By hand and action."""
    costs = np.zeros((len(hands.ma), actions.ACTIONS), np.float32)
    costs[:, : actions.DOWN] = _AGAINST_CUSTOM * _against_custom(hands)
    costs[:, actions.DOWN] = _HIDES_A_CARD
    theirs = hands.lacks[hands.rows, 1 - teams_of(hands.to_act)]
    costs[:, actions.SAY_FALTA] = _STAKES_THE_CAMA * (hands.falta > MIDDLING_BET)
    raised = hands.truc_worth(1)
    costs[:, actions.RAISE_TRUC] = _STAKES_THE_CAMA * ((raised > MIDDLING_BET) & (theirs > MIDDLING_BET))
    return costs


def _against_custom(hands: Hands) -> Bools:
    """By hand and slot: it beats a partner's good card, does no more than a weaker one, or holds back after a parda."""
    held, ours, theirs, later = trick_of(hands)
    best = np.maximum(held, ours)
    effect = np.where(best < theirs, -1, np.where(later, best, best > theirs))
    weaker = (held[:, None] > held[None]) & (held[None] > 0)
    wasted = (weaker & (effect[:, None] == effect[None])).any(axis=1)
    overtakes = weaker.any(axis=1) & (ours > theirs) & (ours >= THREE) & (held > ours)
    deciding = (hands.trick == 1) & (hands.taken[:, 0] == PARDA)
    kept_back = deciding & (later > 0) & (held < held[0]) & (held[0] >= theirs) & (held[0] > ours)
    against: Bools = (wasted | (overtakes & ~deciding) | kept_back).T
    return against
