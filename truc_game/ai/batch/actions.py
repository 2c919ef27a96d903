"""The moves that a batch knows, and the marks that they leave on a seat.

Folding is not among them, since it never gains anything.
"""

from enum import IntFlag, auto

import numpy as np

from truc_game.ai.arrays import Bools, Ints
from truc_game.ai.batch.cardsets import NUMBER, SAME_SUIT, STRENGTH
from truc_game.rules.cards import CARDS

HIGH, MIDDLE, LOW, DOWN = range(4)  # DOWN is the weakest card, face down
RAISE_TRUC, ACCEPT_TRUC, REFUSE_TRUC, PASS_TRUC = range(4, 8)
OPEN_ENVIT, SAY_TORNE, BID, SAY_FALTA, ACCEPT_ENVIT, REFUSE_ENVIT, PASS_ENVIT = range(8, 15)
ACTIONS = PASS_ENVIT + 1
BID_STEP = 5  # what BID adds to the envit that stands, under free envit

ENVIT_BETS = (OPEN_ENVIT, SAY_TORNE, BID, SAY_FALTA)
BETS = (RAISE_TRUC, *ENVIT_BETS)


class Mark(IntFlag):
    """What the table has seen a seat do in this hand."""

    TRUC_IN_FIRST = auto()
    TRUC_IN_SECOND = auto()
    TRUC_IN_THIRD = auto()
    CALLED_BACK = auto()  # any call made while a bet waited
    ACCEPTED_TRUC = auto()
    PASSED_TRUC = auto()
    OPENED_ENVIT = auto()
    RAISED_ENVIT = auto()
    SAID_FALTA = auto()
    ACCEPTED_ENVIT = auto()
    REFUSED_ENVIT = auto()
    PASSED_ENVIT = auto()
    LET_ENVIT_GO = auto()
    SHOWED_A_PAIR = auto()
    HID_A_CARD = auto()
    HAS_LAID = auto()  # in this trick


SPOKE_ON_TRUC = int(Mark.TRUC_IN_FIRST | Mark.TRUC_IN_SECOND | Mark.TRUC_IN_THIRD | Mark.ACCEPTED_TRUC)

# After the marks come bits for each of the seat's first two cards: how strong it is, and whether its number is high.
_CARD_LEVELS = [CARDS[name].strength for name in ("6o", "7c", "3o", "7o")]
_HIGH_NUMBER = 6
_CARD_BITS = len(_CARD_LEVELS) + 1
MARK_BITS = len(Mark) + 2 * _CARD_BITS
_OF_CARD = np.array([*(level <= STRENGTH for level in _CARD_LEVELS), NUMBER >= _HIGH_NUMBER]).T @ (
    1 << np.arange(_CARD_BITS)
)
_OF_CARD_IN_TRICK = np.array([_OF_CARD << len(Mark), _OF_CARD << len(Mark) + _CARD_BITS, 0 * _OF_CARD])

_MARKS = {
    **dict.fromkeys((HIGH, MIDDLE, LOW), Mark.HAS_LAID),
    DOWN: Mark.HAS_LAID | Mark.HID_A_CARD,
    RAISE_TRUC: Mark.TRUC_IN_FIRST,
    ACCEPT_TRUC: Mark.ACCEPTED_TRUC,
    PASS_TRUC: Mark.PASSED_TRUC,
    OPEN_ENVIT: Mark.OPENED_ENVIT,
    SAY_TORNE: Mark.RAISED_ENVIT,
    BID: Mark.RAISED_ENVIT,
    SAY_FALTA: Mark.SAID_FALTA,
    ACCEPT_ENVIT: Mark.ACCEPTED_ENVIT,
    REFUSE_ENVIT: Mark.REFUSED_ENVIT,
    PASS_ENVIT: Mark.PASSED_ENVIT,
}
_OF_ACTION = np.array([int(_MARKS.get(action, 0)) for action in range(ACTIONS)])


def among(*actions: int) -> Bools:
    """A table, by action, of whether it is one of these."""
    table = np.zeros(ACTIONS, bool)
    table[list(actions)] = True
    return table


IS_BET, IS_ENVIT_BET = among(*BETS), among(*ENVIT_BETS)


def marks_left(action: Ints, face: Ints, trick: Ints, shown: Ints, answering: Bools, could_open_envit: Bools) -> Ints:
    """``face`` is the card that the table sees laid, and ``shown`` those that the seat showed before it."""
    marks: Ints = (_OF_ACTION[action] << trick * (action == RAISE_TRUC)) | _OF_CARD_IN_TRICK[trick, face]
    marks |= (answering & IS_BET[action]) * int(Mark.CALLED_BACK)
    marks |= (could_open_envit & (action <= DOWN)) * int(Mark.LET_ENVIT_GO)
    left: Ints = marks | (shown & SAME_SUIT[face] > 0) * int(Mark.SHOWED_A_PAIR)
    return left
