"""What makes a player worth sitting with, as small costs: a move that bears one is learnt only where it pays more."""

import numpy as np

from truc_game.ai.arrays import Floats, teams_of
from truc_game.ai.batch import actions
from truc_game.ai.batch.customs import against_custom
from truc_game.ai.batch.hands import Hands
from truc_game.ai.sizes import MIDDLING_BET

# In swings. Set by judgement.
_AGAINST_CUSTOM, _STAKES_THE_CAMA, _HIDES_A_CARD = 0.025, 0.04, 0.005


def costs_of(hands: Hands) -> Floats:
    """By hand and action."""
    costs = np.zeros((len(hands.ma), actions.ACTIONS), np.float32)
    costs[:, : actions.DOWN] = _AGAINST_CUSTOM * against_custom(hands)
    costs[:, actions.DOWN] = _HIDES_A_CARD
    theirs = hands.lacks[hands.rows, 1 - teams_of(hands.to_act)]
    costs[:, actions.SAY_FALTA] = _STAKES_THE_CAMA * (hands.falta > MIDDLING_BET)
    raised = hands.truc_worth(1)
    costs[:, actions.RAISE_TRUC] = _STAKES_THE_CAMA * ((raised > MIDDLING_BET) & (theirs > MIDDLING_BET))
    return costs
