"""A policy that learns by self-play, with a critic that sees all cards and values every action.

An entropy bonus damps the cycles of self-play, so that it settles near a balanced strategy.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from tools.ai.training.descent import Descent, fresh_network
from tools.ai.training.rounds import Decisions, Networks, Round, joined
from tools.ai.training.standing import Standing
from tools.ai.training.tables import Tables
from truc_game.ai.arrays import Floats, softmax
from truc_game.ai.batch.actions import ACTIONS
from truc_game.ai.network.features import call_rows, card_rows, stacked
from truc_game.ai.network.layers import activations
from truc_game.ai.network.weights import Weights

# Set by judgement, and by short runs.
_POLICY_LAYERS, _CRITIC_LAYERS = (256, 128, 96), (160, 96)
_BATCH = 4096
_DECAY = 0.02
_FLATTEN = 0.75  # the power of its chance with which an action counts: below 1, a rare one can still be put right
_CRITIC_FIRST = 40  # rounds, before the policy heeds it
_LARGEST_ERROR = 6  # swings
_STANDING_RATE = 1.0


class Pace(NamedTuple):
    rate: float
    entropy: float  # the bonus, in swings
    averaging: float  # how quickly the average follows the policy


class Learner:
    """All that a run needs to go on, so that it can be pickled as a checkpoint."""

    def __init__(self, rota: Sequence[Sequence[Tables]], start: Weights, rng: np.random.Generator) -> None:
        """Each round takes the next tables of the ``rota``. The policy of ``start`` is trained on, if it has one."""
        self._rota, self._start, self._rng = rota, start, rng
        self.standing = Standing(rng)
        self.rounds, self.hands, self.seconds = 0, 0, 0.0
        hands, heard = rota[0][0].deal()
        seen = stacked(chain(card_rows(hands, heard), call_rows(hands))).shape[1]
        policy = [part.copy() for part in start.policy] or fresh_network((seen, *_POLICY_LAYERS, ACTIONS), rng)
        self._policy = Descent(policy, _DECAY)
        inputs = Round(rota[0][0], self.standing, rng).critic_inputs()
        self._critic = Descent(fresh_network((inputs, *_CRITIC_LAYERS, ACTIONS), rng), _DECAY)
        self._average = [part.copy() for part in policy]  # steadier than the latest weights

    @property
    def weights(self) -> Weights:
        return self._start._replace(policy=self._average, equity=self.standing.table.astype(np.float32))

    def learn(self, pace: Pace) -> None:
        """Play one hand at each table of a round, and learn from them."""
        networks = Networks(self._start._replace(policy=self._policy.network), self._critic.network)
        parts = []
        for tables in self._rota[self.rounds % len(self._rota)]:
            hands = Round(tables, self.standing, self._rng)
            made, worth = hands.play(networks)
            even = np.flatnonzero(hands.self_play)
            self.standing.learn(hands.dealt.only(even), worth[even], _STANDING_RATE * pace.rate)
            parts += made
            self.hands += len(worth)
        decisions = joined(parts)
        order = self._rng.permutation(np.flatnonzero(decisions.legal.sum(axis=1) > 1))
        for rows in np.array_split(order, max(1, round(len(order) / _BATCH))):
            batch = Decisions._make(field.take(rows, axis=0) for field in decisions)
            self._teach_critic(batch, pace.rate)
            if self.rounds >= _CRITIC_FIRST:
                self._teach_policy(batch, pace)
        for mean, latest in zip(self._average, self._policy.network, strict=True):
            mean += pace.averaging * (latest - mean)
        self.rounds += 1

    def _teach_critic(self, batch: Decisions, rate: float) -> None:
        layers, each = activations(self._critic.network, batch.inputs), np.arange(len(batch.action))
        slope = np.zeros_like(layers[-1])
        slope[each, batch.action] = np.clip(
            layers[-1][each, batch.action] - batch.gain, -_LARGEST_ERROR, _LARGEST_ERROR
        )
        self._critic.descend(layers, slope, rate)

    def _teach_policy(self, batch: Decisions, pace: Pace) -> None:
        layers = activations(self._policy.network, batch.inputs)
        slope = _policy_slope(layers[-1], batch, pace.entropy)
        self._policy.descend(layers, slope * batch.weight[:, None], pace.rate)


def _policy_slope(logits: Floats, batch: Decisions, entropy: float) -> Floats:
    """Towards the actions that gain more. The critic's values are corrected by what really came of the one taken."""
    each, gains = np.arange(len(logits)), batch.expected - batch.costs - entropy * logits
    gains[each, batch.action] += (batch.gain - batch.expected[each, batch.action]) / batch.drawn_with
    counts = softmax(_FLATTEN * logits, batch.legal)
    slope: Floats = counts * ((counts * gains).sum(axis=1, keepdims=True) - gains)
    return slope
