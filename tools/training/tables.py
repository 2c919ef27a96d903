"""Many tables of one size. Each plays whole matches, so that habits build up as they do in the game."""

from collections.abc import Sequence

import numpy as np

from tools.training import chatter, plain
from tools.training.lineups import Lineup
from truc_game.ai.batch import cardsets
from truc_game.ai.batch.hands import CAMAS, HOUSE, WITH_TWOS, Hands
from truc_game.ai.inference import habits
from truc_game.ai.inference.holdings import Bools, Ints, holdings
from truc_game.ai.network.features import Hearsay, reading
from truc_game.ai.network.layers import Floats
from truc_game.rules.house import CAMA_LENGTHS, Rules

# Set by judgement. The first three are shares of matches or cames.
_WITH_HOUSE_RULES, _EACH_HOUSE_RULE = 0.3, 0.3
_STARTS_ANYWHERE = 0.25  # so that rare scores are learnt too
_ENDS_MATCH = 0.4
_CHANGES_GEAR = 0.015  # of hands: other players take the seats, and the memory of the last ones stays

_USUAL_LENGTH = CAMA_LENGTHS.index(Rules().cama)
_HOLDINGS = holdings(cardsets.DECK)
_BY_MASK = np.argsort(_HOLDINGS.mask)


def deal(house: Bools, players: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Each seat's cards and its envit."""
    left_out = (cardsets.BIT[:-1] & cardsets.TWOS > 0) & ~house[:, WITH_TWOS, None]
    cards = (rng.random(left_out.shape) + left_out).argsort(axis=1)[:, : 3 * players]
    held = cardsets.BIT[cards].reshape(-1, players, 3).sum(axis=2)
    return held, _HOLDINGS.envit[_BY_MASK[np.searchsorted(_HOLDINGS.mask, held, sorter=_BY_MASK)]]


class Tables:
    def __init__(
        self,
        players: int,
        count: int,
        lineups: Sequence[Lineup],
        rng: np.random.Generator,
        usual: bool = False,
        alike: float = 0.0,
    ) -> None:
        """``usual`` keeps to the default rules and to no talk, as the arena does. ``alike`` is for the manners."""
        self.players, self._rng, self._usual, self._alike = players, rng, usual, alike
        self.seat_by(lineups)
        self.lineup, self.hands_together, self._length, self._ma = np.zeros((4, count), np.int64)
        self._lacks, self._manner = np.zeros((2, count, 2), np.int64)
        self._house = np.zeros((count, len(HOUSE)), bool)
        self.character = np.zeros((count, 2))  # of its plain players
        self._gears: Floats = np.zeros((count, 2, *habits.STRANGER.shape))
        self._new_match(np.arange(count))
        self._new_cama(np.arange(count))

    def seat_by(self, lineups: Sequence[Lineup]) -> None:
        """From each table's next match."""
        shares = np.array(
            [lineup.share * (self.players > 2 or lineup.partners == lineups[0].partners) for lineup in lineups]
        )
        self._shares = shares / shares.sum()

    def deal(self) -> tuple[Hands, Hearsay]:
        cards = deal(self._house, self.players, self._rng)
        hands = Hands.dealt(self._length.copy(), self._house.copy(), self._ma, self._lacks.copy(), *cards)
        return hands, Hearsay(*chatter.talk(hands, self._manner, self._rng), reading(self._gears))

    def count(self, lacks: Ints, occasions: Bools, done: Bools) -> None:
        """Take in the hands that were dealt: the score that each left, and what it showed of each team's habits."""
        self._gears = habits.updated(self._gears, occasions, done)
        self._lacks, self._ma = lacks.copy(), (self._ma + 1) % self.players
        self.hands_together += 1
        ended, lots = lacks.min(axis=1) == 0, self._rng.random((2, len(lacks)))
        self._seat(np.flatnonzero(lots[0] < _CHANGES_GEAR))
        self._new_match(np.flatnonzero(ended & (lots[1] < _ENDS_MATCH)))
        self._new_cama(np.flatnonzero(ended))

    def _seat(self, rows: Ints) -> None:
        self.lineup[rows] = self._rng.choice(len(self._shares), len(rows), p=self._shares)
        self.character[rows], self.hands_together[rows] = plain.characters(len(rows), self._rng), 0

    def _new_match(self, rows: Ints) -> None:
        self._seat(rows)
        local = (self._rng.random(len(rows)) < _WITH_HOUSE_RULES) & (not self._usual)
        rules = local[:, None] & (self._rng.random((len(rows), len(HOUSE) + 1)) < _EACH_HOUSE_RULE)
        self._house[rows], self._length[rows] = rules[:, 1:], np.where(rules[:, 0], 1 - _USUAL_LENGTH, _USUAL_LENGTH)
        self._house[rows, WITH_TWOS] |= Rules(self.players).deck == cardsets.DECK
        self._manner[rows] = chatter.manners(len(rows), self._alike, self._rng) * (not self._usual)
        self._gears[rows], self._ma[rows] = habits.STRANGER, self._rng.integers(self.players, size=len(rows))

    def _new_cama(self, rows: Ints) -> None:
        cama = CAMAS[self._length[rows], None]
        anywhere = self._rng.random((len(rows), 1)) < _STARTS_ANYWHERE
        self._lacks[rows] = np.where(anywhere, 1 + self._rng.integers(cama, size=(len(rows), 2)), cama)
