"""Signals and words for the training tables, by lot: true, missing or wrong. The shares were set by judgement."""

import numpy as np

from truc_game.ai.arrays import Floats, Ints, teams_of
from truc_game.ai.batch import told
from truc_game.ai.batch.cardsets import THREES, TOPS
from truc_game.ai.batch.hands import OPEN_TABLE, Hands
from truc_game.rules.hearing import CATCHES_FEINT, CATCHES_SIGNAL
from truc_game.rules.talk import GOOD_ENVIT

# How a team talks: the share of hands in which a player signals, and the share of its talk that is another hand's.
_MANNERS = np.array([(0.0, 0.0), (1.0, 0.004), (0.6, 0.15), (0.0, 0.02)])
_MANNER_SHARES = (0.42, 0.4, 0.1, 0.08)
_ALIKE = 0.7  # of tables, one lot serves both teams. Or a silent team would borrow the credit of those who signal.
_SILENT = 0  # the only manner with no words either
_SAYS_ENVIT, _SAYS_NUMBER, _SPEAKS_OF_CARDS = 0.2, 0.08, 0.15
_MOST_FEINTS, _MISJUDGED = 0.5, 0.1
_LESSER_SIGNALS = (told.THREE, told.THREE | told.SECOND_THREE, told.TWO, told.CEC)
_SIGNALS = np.array([*(1 << np.arange(TOPS.bit_length())), *_LESSER_SIGNALS, *told.EXACT_ENVIT[-3:]])


def manners(count: int, rng: np.random.Generator) -> Ints:
    """By table and team."""
    drawn = rng.choice(len(_MANNERS), (count, 2), p=_MANNER_SHARES)
    return np.where(rng.random((count, 1)) < _ALIKE, drawn[:, :1], drawn)


def talk(hands: Hands, manner: Ints, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """What each seat has heard from each at the deal, and how far it trusts its rivals."""
    shape, seats = hands.held.shape, np.arange(hands.players)
    manner = manner[:, teams_of(seats)]
    if hands.players == 2:
        manner = manner * hands.house[:, OPEN_TABLE, None]
    wrong = rng.random(shape) < _MANNERS[manner, 1]
    held, envits = (np.where(wrong, np.roll(own, 1, axis=0), own) for own in (hands.held, hands.envits))
    signals = told.true_signals(held, envits) * (rng.random(shape) < _MANNERS[manner, 0])
    words = _words(held, envits, rng) * (manner != _SILENT)
    feinting = rng.uniform(0, _MOST_FEINTS, (shape[0], 2))[:, teams_of(seats)]
    caught = np.zeros_like(signals)
    for signal in _SIGNALS:
        caught |= signal * ((signals & signal == signal) & (rng.random(shape) < CATCHES_SIGNAL))
    caught |= rng.choice(_SIGNALS, shape) * (rng.random(shape) < feinting * CATCHES_FEINT)
    watched = (seats + 1 + 2 * rng.integers(hands.players // 2, size=shape)) % hands.players
    overheard = (words[:, None] | caught[:, None] * (watched[:, :, None] == seats)) * hands.house[
        :, OPEN_TABLE, None, None
    ]
    heard = np.where(teams_of(seats[:, None] - seats), overheard, (signals | words)[:, None])
    false = feinting * CATCHES_FEINT / (feinting * CATCHES_FEINT + CATCHES_SIGNAL)
    return heard, np.clip(1 - np.roll(false, 1, axis=1) + rng.normal(0, _MISJUDGED, shape), 0, 1).astype(np.float32)


def _words(held: Ints, envits: Ints, rng: np.random.Generator) -> Ints:
    says_envit, says_number, speaks, modest = rng.random((4, *held.shape))
    of_envit = np.where(envits >= GOOD_ENVIT, told.HAS_ENVIT, told.NO_ENVIT) * (says_envit < _SAYS_ENVIT)
    of_cards = np.where(held & (TOPS | THREES), told.GOOD_CARD, told.NO_TOP_CARD | told.NOTHING)
    of_cards = np.where((held & TOPS == 0) & (modest < 0.5), told.NO_TOP_CARD, of_cards) * (speaks < _SPEAKS_OF_CARDS)
    words: Ints = of_envit | of_cards | told.EXACT_ENVIT[envits] * (says_number < _SAYS_NUMBER)
    return words
