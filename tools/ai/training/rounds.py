"""One hand at every table, and what each decision in it turned out to be worth."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from tools.ai.training import all_cards
from tools.ai.training.lineups import Actor
from tools.ai.training.manners import costs_of
from tools.ai.training.standing import Standing
from tools.ai.training.tables import Tables
from truc_game.ai.arrays import Bools, Floats, Ints, drawn, softmax, teams_of
from truc_game.ai.batch import actions
from truc_game.ai.batch.hands import Hands
from truc_game.ai.model.acting import act
from truc_game.ai.network.features import Hearsay, Rows, call_rows, card_rows, stacked
from truc_game.ai.network.layers import Network, activations
from truc_game.ai.network.weights import Weights

# Set by judgement.
_STRAY = 0.04  # forced random moves: newcomers live in positions that good play never reaches
_HEATED, _HEAT = 0.1, 0.3  # in this share of hands, so many more moves are forced bets: costly positions are rare
_LEAST_WEIGHT = 0.04  # of a position that the others reached by forced moves
_TRACE = 0.6  # of a surprise, passed back over a choice of two players; a larger table has more choices to share it
_MOST_GAIN = 8  # swings, as an input


class Networks(NamedTuple):
    weights: Weights
    critic: Network


class Decisions(NamedTuple):
    """A row for each. Gains are the deciding team's, in swings."""

    inputs: Floats  # the policy's, and then the critic's further ones
    legal: Bools
    costs: Floats  # of bad manners
    action: Ints
    drawn_with: Floats  # the chance of that action, forced moves included
    expected: Floats  # by the critic, for each action
    gain: Floats  # of the action that was taken
    weight: Floats  # for the policy: 0 where it was not the learner who decided


class _Step(NamedTuple):
    tables: Ints
    sign: Ints  # 1 for the even team
    policy: Floats
    decisions: Decisions


class Round:
    def __init__(self, tables: Tables, standing: Standing, rng: np.random.Generator) -> None:
        self._tables, self._standing, self._rng = tables, standing, rng
        self.dealt, self._hearsay = tables.deal()
        count = len(self.dealt.ma)
        self.self_play = tables.lineup == 0
        self._before, self._swing = standing.before(self.dealt), standing.swing(self.dealt)
        self._heat = _HEAT * (rng.random(count) < _HEATED)
        self._reach = np.ones((count, tables.players))  # how much less often each seat would have come here unforced

    def critic_inputs(self) -> int:
        return int(self._inputs(self.dealt, self._hearsay, self.dealt.rows).shape[1])

    def play(self, networks: Networks) -> tuple[list[Decisions], Floats]:
        """The decisions, and what each deal was worth to the even team as a chance of the cama."""
        steps: list[_Step] = []
        ended = self._tables.play(self.dealt, self._hearsay, partial(self._step, networks, steps))
        lacks = ended.lacks_after(ended.winner, ended.envit_winner())
        gains = self._looking_back(steps, self._gain(ended.rows, ended, lacks))
        return [step.decisions for step in steps], self._before + self._swing * gains

    def _gain(self, rows: Ints, hands: Hands, lacks: Ints) -> Floats:
        gain: Floats = (self._standing.after(hands, lacks) - self._before[rows]) / self._swing[rows]
        return gain

    def _inputs(self, hands: Hands, hearsay: Hearsay, rows: Ints) -> Floats:
        return stacked(chain(card_rows(hands, hearsay), call_rows(hands), self._secret_rows(hands, hearsay, rows)))

    def _secret_rows(self, hands: Hands, hearsay: Hearsay, rows: Ints) -> Rows:
        sign = 1 - 2 * teams_of(hands.to_act)
        yield from all_cards.cards_rows(hands, hearsay)
        envit_winner = hands.envit_winner()
        for ending, taker in all_cards.ways_to_end(hands):
            yield (
                np.clip(
                    sign * self._gain(rows, ending, ending.lacks_after(taker, envit_winner)), -_MOST_GAIN, _MOST_GAIN
                )
                / 2
            )
        yield np.array([~self.self_play[rows] * sign, sign * (2 * self._before[rows] - 1), 0.1 / self._swing[rows]])

    def _step(self, networks: Networks, steps: list[_Step], hands: Hands, hearsay: Hearsay, rows: Ints) -> Hands:
        each, seat, legal = hands.rows, hands.to_act, hands.legal()
        sign, inputs = 1 - 2 * teams_of(seat), self._inputs(hands, hearsay, rows)
        learns = self._tables.actors(rows, seat) == Actor.LEARNER
        policy = softmax(activations(networks.weights.policy, inputs)[-1], legal)
        if len(others := np.flatnonzero(~learns)):
            few, kinds = hands.only(others), self._tables.heuristics(rows[others], seat[others])
            policy[others] = act(few, legal[others], hearsay.only(others), kinds, networks.weights)
        bets = legal & actions.IS_BET
        forced = _STRAY * legal / legal.sum(axis=1, keepdims=True)
        forced += self._heat[rows, None] * bets / np.maximum(bets.sum(axis=1, keepdims=True), 1)
        mixed = policy * (1 - forced.sum(axis=1, keepdims=True)) + forced
        action = drawn(mixed, self._rng.random(len(rows)))
        reach = self._reach[rows]
        reach[each, seat] = 1
        weight = learns * np.clip(reach.prod(axis=1), _LEAST_WEIGHT, 2)
        self._reach[rows, seat] *= policy[each, action] / mixed[each, action]
        expected = activations(networks.critic, inputs)[-1]
        gain = np.zeros(len(rows), np.float32)
        made = Decisions(inputs, legal, costs_of(hands), action, mixed[each, action], expected, gain, weight)
        steps.append(_Step(rows, sign, policy, made))
        return self._tables.after(hands, rows, legal, action)

    def _looking_back(self, steps: list[_Step], ahead: Floats) -> Floats:
        """Fill in each gain. The critic stands in for the moves that were not drawn, which takes their luck out."""
        for tables, sign, policy, made in reversed(steps):
            each = np.arange(len(tables))
            made.gain[:] = sign * ahead[tables]
            kept = _TRACE ** (2 / self._tables.players) * np.minimum(1, policy[each, made.action] / made.drawn_with)
            kept = np.where(made.legal.sum(axis=1) > 1, kept, 1)  # the critic is never taught a move that is forced
            surprise = made.gain - made.expected[each, made.action]
            ahead[tables] = sign * ((policy * made.expected).sum(axis=1) + kept * surprise)
        return ahead


def joined(parts: Sequence[Decisions]) -> Decisions:
    return Decisions._make(np.ascontiguousarray(np.concatenate(fields)) for fields in zip(*parts, strict=True))
