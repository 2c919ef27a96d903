"""A policy that learns from whole hands, with a critic that sees all cards and values every action."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.training.descent import Descent, fresh_network
from tools.training.rounds import Decisions, Networks, Round, joined
from tools.training.standing import Standing
from tools.training.tables import Tables
from truc_game.ai.arrays import Floats, softmax
from truc_game.ai.batch.actions import ACTIONS
from truc_game.ai.network.features import observe
from truc_game.ai.network.layers import activations
from truc_game.ai.network.weights import EDGE, OUTPUTS, Weights

# Set by judgement, and by short runs.
_POLICY_LAYERS, _CRITIC_LAYERS = (256, 128, 96), (160, 96)
_BATCH = 4096
_DECAY = 0.02
_FLATTEN = 0.75  # the power of its chance with which an action counts: below 1, a rare one can still be put right
_EDGE_WEIGHT = 0.02  # in the loss, where the policy's is 1
_LARGEST_ERROR = 6  # swings
_STANDING_RATE = 0.5


class Pace(NamedTuple):
    rate: float
    entropy: float  # the bonus, in swings
    averaging: float  # how quickly the average follows the policy


class Learner:
    """All that a run needs to go on, so that it can be pickled as a checkpoint."""

    def __init__(self, rota: Sequence[Sequence[Tables]], chances: Weights, rng: np.random.Generator) -> None:
        """Each round takes the next tables of the ``rota``. Their heuristics play by the networks of ``chances``."""
        self._rota, self._chances, self._rng = rota, chances, rng
        self.standing = Standing(rota[0][0].lineups, rng)
        self.rounds, self.hands, self.seconds = 0, 0, 0.0
        seen = observe(*rota[0][0].deal()).shape[1]
        policy = fresh_network((seen, *_POLICY_LAYERS, OUTPUTS), rng)
        self._policy = Descent(policy, _DECAY)
        inputs = Round(rota[0][0], self.standing, rng).critic_inputs()
        self._critic = Descent(fresh_network((inputs, *_CRITIC_LAYERS, ACTIONS), rng), _DECAY)
        self._average = [part.copy() for part in policy]  # steadier than the latest weights

    @property
    def weights(self) -> Weights:
        return self._chances._replace(policy=self._average, equity=self.standing.table[0].astype(np.float32))

    def learn(self, pace: Pace) -> None:
        """Play one hand at each table of a round, and learn from them."""
        networks = Networks(self._chances._replace(policy=self._policy.network), self._critic.network)
        parts = []
        for tables in self._rota[self.rounds % len(self._rota)]:
            hands = Round(tables, self.standing, self._rng)
            made, worth = hands.play(networks)
            self.standing.learn(hands.lineup, hands.dealt, worth, _STANDING_RATE * pace.rate)
            parts += made
            self.hands += len(worth)
        decisions = joined(parts)
        order = self._rng.permutation(np.flatnonzero(decisions.legal.sum(axis=1) > 1))
        for rows in np.array_split(order, max(1, round(len(order) / _BATCH))):
            batch = Decisions._make(field.take(rows, axis=0) for field in decisions)
            self._teach_critic(batch, pace.rate)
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
        outputs = layers[-1]
        slope = np.empty_like(outputs)
        slope[:, :ACTIONS] = _policy_slope(outputs[:, :ACTIONS], batch, pace.entropy)
        slope[:, EDGE] = _EDGE_WEIGHT * (outputs[:, EDGE] - batch.edge)
        self._policy.descend(layers, slope * batch.weight[:, None], pace.rate)


def _policy_slope(logits: Floats, batch: Decisions, entropy: float) -> Floats:
    """Towards the actions that gain more. The critic's values are corrected by what really came of the one taken."""
    each, gains = np.arange(len(logits)), batch.expected - batch.costs - entropy * logits
    gains[each, batch.action] += (batch.gain - batch.expected[each, batch.action]) / batch.drawn_with
    counts = softmax(_FLATTEN * logits, batch.legal)
    slope: Floats = counts * ((counts * gains).sum(axis=1, keepdims=True) - gains)
    return slope
