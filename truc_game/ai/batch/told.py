"""All that a seat has signalled and said of its cards, as the bits of one number."""

import numpy as np

from truc_game.ai.arrays import Ints
from truc_game.ai.batch import cardsets
from truc_game.ai.batch.cardsets import THREES, TOPS, TWOS
from truc_game.rules.talk import ENVIT_SIGNALS, GOOD_ENVIT

# The first bits are those of the four top cards themselves.
THREE, SECOND_THREE, TWO, GOOD_CARD = (1 << bit for bit in range(TOPS.bit_length(), TOPS.bit_length() + 4))
_ENVIT_LEVELS = np.array([26, 28, 29, 30, 31, 32, 33])
_AT_LEAST = GOOD_CARD.bit_length()  # a bit for each level that the envit reaches
_BELOW = _AT_LEAST + len(_ENVIT_LEVELS)  # and one for each that it does not. From here on the bits deny something.
COMPLETE, NO_TOP_CARD, NOTHING = (1 << _BELOW + len(_ENVIT_LEVELS) + bit for bit in range(3))
BITS = NOTHING.bit_length()
DENIALS = (1 << BITS) - (1 << _BELOW)
ANOTHER_GOOD_CARD = 1 << BITS  # claimed after one was shown. It is no input, but keeps GOOD_CARD standing.
CEC = COMPLETE | NO_TOP_CARD | NOTHING

_ENVITS, _EACH_LEVEL = np.arange(max(ENVIT_SIGNALS) + 1)[:, None], 1 << np.arange(len(_ENVIT_LEVELS))
_REACHES = (_ENVITS >= _ENVIT_LEVELS) @ _EACH_LEVEL << _AT_LEAST
_FALLS_SHORT = (_ENVITS < _ENVIT_LEVELS) @ _EACH_LEVEL << _BELOW
EXACT_ENVIT = _REACHES | _FALLS_SHORT  # by its value
HAS_ENVIT, NO_ENVIT = int(_REACHES[GOOD_ENVIT]), int(_FALLS_SHORT[GOOD_ENVIT - 1])
ABOUT_ENVIT = int(_REACHES[-1] | _FALLS_SHORT[0])


def reaching(envit: int) -> int:
    """The bits that are set for an envit of at least so much."""
    return int(_REACHES[envit])


def of_envit(envits: Ints) -> int:
    """What is told of an envit that is one of these."""
    return int(_REACHES[envits.min()] | _FALLS_SHORT[envits.max()])


def of_cards(holdings: Ints, shown: int) -> int:
    """What is told of three cards that are one of these sets, of which some have been shown."""
    tops, threes = np.bitwise_and.reduce(holdings) & TOPS, cardsets.count(holdings & THREES)
    good, held = cardsets.count(holdings & (TOPS | THREES)), holdings & ~shown
    only_those_tops = (holdings & TOPS == tops).all()
    true = {
        THREE: threes.min() > 0,
        SECOND_THREE: threes.min() > 1,
        TWO: (holdings & TWOS > 0).all(),
        GOOD_CARD: (held & (TOPS | THREES) > 0).all(),
        ANOTHER_GOOD_CARD: good.min() > 1,
        COMPLETE: only_those_tops and (threes.min() > 0 or threes.max() == 0),
        NO_TOP_CARD: not (held & TOPS).any(),
        NOTHING: not (held & (TOPS | THREES)).any(),
    }
    return int(tops) | sum(bit for bit, holds in true.items() if holds)


def true_signals(held: Ints, envits: Ints) -> Ints:
    threes = cardsets.count(held & THREES)
    told: Ints = held & TOPS | (threes > 0) * THREE | (threes > 1) * SECOND_THREE | (held & TWOS > 0) * TWO
    signals: Ints = told | np.where(told, COMPLETE, CEC) | (envits >= min(ENVIT_SIGNALS)) * EXACT_ENVIT[envits]
    return signals


def outstanding(told: Ints, shown: Ints, unseen: Ints) -> Ints:
    """What is left of each seat's word, given the cards that it has shown and those that a listener has not seen."""
    threes = ((told & THREE > 0) * 1 + (told & SECOND_THREE > 0) - cardsets.count(shown & THREES)) * (
        unseen & THREES > 0
    )
    tops = told & TOPS & unseen
    promises = (tops > 0) | (threes > 0)
    claimed = (told & GOOD_CARD > 0) * (1 + (told & ANOTHER_GOOD_CARD > 0))
    good = promises | (claimed > cardsets.count(shown & (TOPS | THREES)))
    complete = told & COMPLETE > 0
    left: Ints = told & ~(TOPS | THREE | SECOND_THREE | GOOD_CARD) | tops | good * GOOD_CARD
    left |= (threes > 0) * THREE | (threes > 1) * SECOND_THREE
    word: Ints = left | (complete & (tops == 0)) * NO_TOP_CARD | (complete & ~good) * NOTHING
    return word


def together(told: Ints) -> Ints:
    """What some seats, one in each row, have told between them: whatever one claims, and whatever all deny."""
    joint: Ints = np.bitwise_or.reduce(told) & ~DENIALS | np.bitwise_and.reduce(told) & DENIALS
    word: Ints = joint | ((told & THREE > 0).sum(axis=0) > 1) * SECOND_THREE
    return word
