"""One hand at every table, and what each decision in it turned out to be worth."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from tools.training import all_cards
from tools.training.lineups import COUNTER, LEARNER, PLAIN, RANDOM, TARGET, Lineup
from tools.training.manners import frowns
from tools.training.plain import counted_chance, plain_policy
from tools.training.standing import Standing
from tools.training.tables import Tables
from truc_game.ai.batch import actions
from truc_game.ai.batch.customs import truc_takers
from truc_game.ai.batch.habits import SHOWS, occasions, with_habits
from truc_game.ai.batch.hands import CAMAS, Hands
from truc_game.ai.inference.habits import Habit
from truc_game.ai.inference.holdings import Bools, Ints, teams_of
from truc_game.ai.network.features import Hearsay, Rows, seen_rows, stacked
from truc_game.ai.network.layers import Floats, Network, activations, drawn, logit, sigmoid, softmax
from truc_game.ai.network.weights import ENVIT_CHANCE, TRUC_CHANCE

# Set by judgement.
_STRAY = 0.04  # forced random moves: newcomers live in positions that good play never reaches
_HEATED, _HEAT = 0.1, 0.3  # in this share of hands, so many more moves are forced bets: costly positions are rare
_LEAST_WEIGHT = 0.04  # of a position that the others reached by forced moves
_TRACE = 0.6  # of a surprise, passed back over a choice of two players; a larger table has more choices to share it
_STRANGERS, _WEIGHT_OF_STRANGERS = 2, 0.15  # a habit must not be counted on in the hands before it can show
_MOST_GAIN = 8  # swings, as an input


class Networks(NamedTuple):
    policy: Network
    critic: Network
    target: Network | None = None


class Decisions(NamedTuple):
    """A row for each. Gains are the deciding team's, in swings."""

    inputs: Floats  # the policy's, and then the critic's further ones
    legal: Bools
    frowns: Floats
    action: Ints
    drawn_with: Floats  # the chance of that action, forced moves included
    expected: Floats  # by the critic, for each action
    gain: Floats  # of the action that was taken
    weight: Floats  # for the policy: 0 where it was not the learner who decided
    foresight: Floats  # what its last outputs should have said


class _Step(NamedTuple):
    tables: Ints
    sign: Ints  # 1 for the even team
    policy: Floats
    decisions: Decisions


class Round:
    def __init__(self, tables: Tables, lineups: Sequence[Lineup], standing: Standing, rng: np.random.Generator) -> None:
        self._tables, self._lineups, self._standing, self._rng = tables, lineups, standing, rng
        self.dealt, self._hearsay = tables.deal()
        self.lineup, count = tables.lineup.copy(), len(tables.lineup)
        self._before, self._swing = standing.before(self.lineup, self.dealt), standing.swing(self.lineup, self.dealt)
        seating = np.array(
            [(LEARNER, each.rivals, *(each.partners, each.rivals) * (tables.players // 2 - 1)) for each in lineups]
        )
        self._actors = seating[self.lineup]
        self._always, self._never = (
            np.array([np.isin(list(Habit), getattr(each, way)) for each in lineups])[self.lineup]
            for way in ("always", "never")
        )
        wild = np.array([each.wild for each in lineups])[self.lineup]
        self._heeded = np.where(wild & (tables.hands_together < _STRANGERS), _WEIGHT_OF_STRANGERS, 1)
        self._heat = _HEAT * (rng.random(count) < _HEATED)
        self._reach = np.ones((count, tables.players))  # how much less often each seat would have come here unforced
        self._occasions, self._done = np.zeros((2, count, 2, len(Habit)), bool)

    def critic_inputs(self) -> int:
        return int(self._inputs(self.dealt, self._hearsay, self.dealt.rows).shape[1])

    def play(self, networks: Networks) -> tuple[list[Decisions], Floats]:
        """The decisions, and what each deal was worth to the even team as a chance of the cama."""
        hands, hearsay, rows = self.dealt, self._hearsay, self.dealt.rows
        steps: list[_Step] = []
        ended = Hands._make(field.copy() for field in hands)
        while len(rows):
            hands = self._step(hands, hearsay, rows, networks, steps)
            if len(over := np.flatnonzero(hands.winner >= 0)):
                for whole, part in zip(ended, hands.only(over), strict=True):
                    whole[rows[over]] = part
                going = np.flatnonzero(hands.winner < 0)
                hands, hearsay, rows = hands.only(going), hearsay.only(going), rows[going]
        envit_winner = ended.envit_winner()
        lacks = ended.lacks_after(ended.winner, envit_winner)
        self._tables.count(lacks, self._occasions, self._done)
        gains = self._looking_back(steps, self._gain(ended.rows, ended, lacks))
        edge = logit(self._before) - logit(self._standing.before(0, self.dealt))
        foresight = np.array([1 - 2 * truc_takers(ended), 1 - 2 * envit_winner, edge], np.float32).T
        for step in steps:
            step.decisions.foresight[:] = foresight[step.tables] * step.sign[:, None]
        return [step.decisions for step in steps], self._before + self._swing * gains

    def _gain(self, rows: Ints, hands: Hands, lacks: Ints) -> Floats:
        gain: Floats = (self._standing.after(self.lineup[rows], hands, lacks) - self._before[rows]) / self._swing[rows]
        return gain

    def _inputs(self, hands: Hands, hearsay: Hearsay, rows: Ints) -> Floats:
        return stacked(chain(seen_rows(hands, hearsay), self._secret_rows(hands, hearsay, rows)))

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
        yield self.lineup[rows] == np.arange(1, len(self._lineups))[:, None]
        others = np.array([not each.among_equals for each in self._lineups])[self.lineup[rows]]
        yield np.array([others * sign, sign * (2 * self._before[rows] - 1), 0.1 / self._swing[rows]])
        yield 5 * others * self._tables.character[rows].T

    def _step(self, hands: Hands, hearsay: Hearsay, rows: Ints, networks: Networks, steps: list[_Step]) -> Hands:
        each, seat, legal = hands.rows, hands.to_act, hands.legal()
        team, actor = teams_of(seat), self._actors[rows, seat]
        sign = 1 - 2 * team
        inputs = self._inputs(hands, hearsay, rows)
        policy = self._policy(hands, legal, inputs[:, : len(networks.policy[0])], rows, networks)
        bets = legal & actions.IS_BET
        forced = _STRAY * legal / legal.sum(axis=1, keepdims=True)
        forced += self._heat[rows, None] * bets / np.maximum(bets.sum(axis=1, keepdims=True), 1)
        mixed = policy * (1 - forced.sum(axis=1, keepdims=True)) + forced
        action = drawn(mixed, self._rng.random(len(rows)))
        reach = self._reach[rows]
        reach[each, seat] = 1
        learns = (actor == LEARNER) & ~(team & (self._always[rows] | self._never[rows]).any(axis=1)).astype(bool)
        weight = learns * self._heeded[rows] * np.clip(reach.prod(axis=1), _LEAST_WEIGHT, 2)
        self._reach[rows, seat] *= policy[each, action] / mixed[each, action]
        there = occasions(hands, legal)
        self._occasions[rows, team] |= there
        self._done[rows, team] |= there & SHOWS.T[action]
        expected = activations(networks.critic, inputs)[-1]
        blank = np.zeros((len(rows), 3), np.float32)
        costs = frowns(hands) * (networks.target is None)  # an exploiter has no manners
        made = Decisions(inputs, legal, costs, action, mixed[each, action], expected, blank[:, 0].copy(), weight, blank)
        steps.append(_Step(rows, sign, policy, made))
        # A person's free bid may be any number.
        any_bid = (
            hands.envit_worth
            + 1
            + (self._rng.random(len(rows)) ** 3 * (CAMAS[hands.length] - hands.envit_worth)).astype(int)
        )
        return hands.after(action, bid=np.where(actor == LEARNER, hands.envit_worth + actions.BID_STEP, any_bid))

    def _policy(self, hands: Hands, legal: Bools, inputs: Floats, rows: Ints, networks: Networks) -> Floats:
        actor = self._actors[rows, hands.to_act]
        outputs = activations(networks.policy, inputs)[-1]
        if networks.target:
            outputs[actor == TARGET] = activations(networks.target, inputs[actor == TARGET])[-1]
        policy = softmax(outputs[:, : actions.ACTIONS] * (actor != RANDOM)[:, None], legal)
        odd = teams_of(hands.to_act)[:, None]
        always, never = self._always[rows] * odd, self._never[rows] * odd
        is_plain = np.isin(actor, (PLAIN, COUNTER))
        if len(some := np.flatnonzero(is_plain | (always | never).any(axis=1))):
            few, (truc, envit) = hands.only(some), sigmoid(outputs[some][:, [TRUC_CHANCE, ENVIT_CHANCE]].T)
            envit = np.where(actor[some] == COUNTER, counted_chance(few), envit)
            plain = plain_policy(few, legal[some], truc, envit, self._tables.character[rows[some]])
            usual = np.where(is_plain[some, None], plain, policy[some])
            policy[some] = with_habits(usual, few, legal[some], always[some], never[some])
        return policy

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
