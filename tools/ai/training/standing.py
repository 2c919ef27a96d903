"""What each score is worth among equals, learnt from the hands of self-play."""

import numpy as np

from tools.ai.training.descent import Descent, fresh_network
from truc_game.ai.arrays import Floats, Ints, logit, sigmoid, teams_of
from truc_game.ai.batch.equity import plain_table
from truc_game.ai.batch.hands import LONGEST, Hands
from truc_game.ai.exact.equity import SWING_POINTS
from truc_game.ai.network.features import gauge, stacked
from truc_game.ai.network.layers import activations

# Set by judgement.
_HIDDEN = (48, 24)
_REFRESH, _PACE = 10, 0.25  # the table follows the network every so many steps, by this share
_LEAST_SWING = 0.07  # it is divided by
_LACKS = np.arange(2, LONGEST + 1)


class Standing:
    def __init__(self, rng: np.random.Generator) -> None:
        self._steps = 0
        # By the cama's length, the mà's team, and what each team lacks.
        self.table: Floats = np.tile(plain_table()[:, None], (1, 2, 1, 1))
        self._cells = np.indices(self.table.shape).reshape(self.table.ndim, -1)
        self._descent = Descent(fresh_network((self._inputs(*self._cells[:, :1]).shape[1], *_HIDDEN, 1), rng))

    def _inputs(self, length: Ints, ma: Ints, even: Ints, odd: Ints) -> Floats:
        scores = np.array(
            [length, ma, np.sqrt(even / LONGEST), np.sqrt(odd / LONGEST), plain_table()[length, even, odd]]
        )
        return stacked(iter((scores, gauge(-even, 1 - _LACKS) / 3, gauge(-odd, 1 - _LACKS) / 3)))

    def before(self, hands: Hands) -> Floats:
        """The even team's chance of the cama at the deal."""
        chance: Floats = self.table[hands.length, teams_of(hands.ma), *hands.lacks.T]
        return chance

    def after(self, hands: Hands, lacks: Ints) -> Floats:
        """The same once the hands have left a score."""
        chance: Floats = self.table[hands.length, teams_of(hands.ma + 1), *lacks.T]
        return chance

    def swing(self, hands: Hands) -> Floats:
        """The unit in which the gains of each hand are counted."""
        won, lost = (
            self.after(hands, np.maximum(hands.lacks - step, 0)) for step in SWING_POINTS * np.eye(2, dtype=int)
        )
        return np.maximum(won - lost, _LEAST_SWING)

    def learn(self, hands: Hands, worth: Floats, rate: float) -> None:
        """``worth`` is what each deal turned out to be worth."""
        layers = activations(self._descent.network, self._inputs(hands.length, teams_of(hands.ma), *hands.lacks.T))
        guess = sigmoid(logit(plain_table()[hands.length, *hands.lacks.T]) + layers[-1][:, 0])
        self._descent.descend(layers, (guess - worth)[:, None], rate)
        self._steps += 1
        if not self._steps % _REFRESH:
            self._tabulate()

    def _tabulate(self) -> None:
        shift = activations(self._descent.network, self._inputs(*self._cells))[-1].reshape(self.table.shape)
        table = sigmoid(logit(plain_table())[:, None] + shift)
        table = (table + 1 - table[:, ::-1].swapaxes(-1, -2)) / 2  # the teams are alike
        self.table[..., 1:, 1:] += _PACE * (table - self.table)[..., 1:, 1:]
