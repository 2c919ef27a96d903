"""The card that the lessons teach, and the cards that go against them, in a batch."""

import numpy as np

from truc_game.ai.arrays import Bools, Ints, teams_of
from truc_game.ai.batch import actions, cardsets
from truc_game.ai.batch.hands import NOBODY, PARDA, PLAY_OFF, Hands
from truc_game.rules.cards import STRONGEST, THREE


def _trick(hands: Hands) -> tuple[Ints, Ints, Ints, Ints]:
    """For the seat whose turn it is: its strengths by slot, the best card of each team, and how many follow it."""
    rows, team = hands.rows, teams_of(hands.turn)
    held = cardsets.STRENGTH[cardsets.slots(hands.held[rows, hands.turn])]
    return held, hands.best[rows, team], hands.best[rows, 1 - team], hands.players - 1 - hands.on_table


def sensible_action(hands: Hands) -> Ints:
    """``cardplay.sensible_card``, as an action."""
    (high, middle, low), ours, theirs, later = _trick(hands)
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
    (_, _, low), ours, theirs, _ = _trick(hands)
    lost: Bools = (card == actions.LOW) & (low < np.maximum(ours, theirs))
    return lost


def truc_takers(hands: Hands) -> Ints:
    """The team that takes the truc in each hand if no more is bet or refused, and the cards are played sensibly."""
    nobody = np.full_like(hands.ma, NOBODY)
    takers, rows = hands.winner_by_tricks(), hands.rows
    hands = hands._replace(truc_asked=nobody, envit_asked=nobody, winner=takers.copy())
    while len(going := np.flatnonzero(hands.winner < 0)):
        hands, rows = hands.only(going), rows[going]
        hands = hands.after(sensible_action(hands))
        takers[rows] = hands.winner
    return takers


def against_custom(hands: Hands) -> Bools:
    """By hand and slot: it beats a partner's good card, does no more than a weaker one, or holds back after a parda."""
    held, ours, theirs, later = _trick(hands)
    best = np.maximum(held, ours)
    effect = np.where(best < theirs, -1, np.where(later, best, best > theirs))
    weaker = (held[:, None] > held[None]) & (held[None] > 0)
    wasted = (weaker & (effect[:, None] == effect[None])).any(axis=1)
    overtakes = weaker.any(axis=1) & (ours > theirs) & (ours >= THREE) & (held > ours)
    deciding = (hands.trick == 1) & (hands.taken[:, 0] == PARDA)
    kept_back = deciding & (later > 0) & (held < held[0]) & (held[0] >= theirs) & (held[0] > ours)
    against: Bools = (wasted | (overtakes & ~deciding) | kept_back).T
    return against
