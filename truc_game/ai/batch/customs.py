"""The card that the lessons teach, in a batch."""

import numpy as np

from truc_game.ai.arrays import Bools, Ints, teams_of
from truc_game.ai.batch import actions, cardsets
from truc_game.ai.batch.hands import PARDA, PLAY_OFF, Hands
from truc_game.rules.cards import STRONGEST, THREE


def trick_of(hands: Hands) -> tuple[Ints, Ints, Ints, Ints]:
    """For the seat whose turn it is: its strengths by slot, the best card of each team, and how many follow it."""
    rows, team = hands.rows, teams_of(hands.turn)
    held = cardsets.STRENGTH[cardsets.slots(hands.held[rows, hands.turn])]
    return held, hands.best[rows, team], hands.best[rows, 1 - team], hands.players - 1 - hands.on_table


def sensible_action(hands: Hands) -> Ints:
    """``cardplay.sensible_card``, as an action."""
    (high, middle, low), ours, theirs, later = trick_of(hands)
    parda = hands.taken[:, 0] == PARDA
    enough = theirs + (hands.taken[:, 0] != teams_of(hands.turn))
    enough = np.where(later, np.maximum(enough, np.where(parda, STRONGEST + 1, THREE)), enough)
    idle = (ours >= enough) | (high < theirs) | (high <= ours) | ((later > 1) & (hands.trick == 0) & (high < THREE))
    action = np.where(
        idle | (low >= enough), actions.LOW, np.where(middle >= np.maximum(enough, 1), actions.MIDDLE, actions.HIGH)
    )
    return np.where((low == 0) | (parda & hands.house[:, PLAY_OFF]), actions.HIGH, action)


def trick_is_lost(hands: Hands, card: Ints) -> Bools:
    """Whether an action lays the weakest card, and that is weaker than one on the table."""
    (_, _, low), ours, theirs, _ = trick_of(hands)
    lost: Bools = (card == actions.LOW) & (low < np.maximum(ours, theirs))
    return lost
