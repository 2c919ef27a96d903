"""The master: a network proposes, and where much is at stake a search checks it. ``tools/training`` trains it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from truc_game.ai.batch import actions, packing
from truc_game.ai.network.features import observe
from truc_game.ai.network.layers import Floats, activations, sigmoid, softmax
from truc_game.ai.network.listening import hearsay
from truc_game.ai.network.weights import EDGE, ENVIT_CHANCE, TRUC_CHANCE, Weights, master_weights
from truc_game.ai.policy import EVEN, RAREST, Policy, Temperament
from truc_game.ai.search.blunders import shunned
from truc_game.ai.search.equity import SWING_POINTS, at_stake
from truc_game.ai.search.restraint import lesser_envits, loud_calls, restrained
from truc_game.ai.search.rollouts import Rollouts
from truc_game.rules.moves import ACCEPT, REFUSE, Bid, Call, Move, is_call
from truc_game.rules.view import SeatView

# How a temperament shifts the network's logits. Set by judgement, after training.
_NERVE_AS_LOGIT = 14
_TRAP_AS_LOGIT = -2
_DARING = actions.IS_BET | actions.among(actions.ACCEPT_TRUC, actions.ACCEPT_ENVIT)

# The search. Set by judgement and by the time that it takes, and checked in the arena.
_THINKS_FROM = 0.4  # the gap in the chance of the cama between winning a bet and losing it
_ROLLOUTS = {2: 2400, 4: 1200, 6: 600, 8: 400}  # by the table's size, when the whole cama is at stake
_FEWEST_DEALS = 60
_ERRORS, _MARGIN = 2, 0.04  # a move is in doubt once it falls short by so many errors, and then by this much of a swing
_DOUBT = 0.02  # each further share of a swing this large takes 1 off its logit
_OVERLOOKED = 1e-3  # the chance with which a quiet move starts, if the network gave it less


class Instinct(NamedTuple):
    """What the network makes of a view, before any search."""

    policy: Policy
    edge: float


def instinct(view: SeatView, weights: Weights, temperament: Temperament = EVEN) -> Instinct:
    outputs = activations(weights.network, observe(packing.as_seen(view), hearsay(view)))[-1][0].astype(float)
    moves = packing.moves_by_action(view)
    logits = outputs[: actions.ACTIONS] + _DARING * _NERVE_AS_LOGIT * temperament.nerve
    logits += actions.IS_BET * _guile(view, outputs, temperament)
    chances = softmax(logits, actions.among(*moves))
    return Instinct({move: float(chances[action]) for action, move in moves.items()}, outputs[EDGE])


def _guile(view: SeatView, outputs: Floats, temperament: Temperament) -> Floats:
    """By action. A sly player bluffs when behind in a bet, and lies low in the first trick when ahead."""
    ahead = sigmoid(np.where(actions.IS_ENVIT_BET, outputs[ENVIT_CHANCE], outputs[TRUC_CHANCE])) > 0.5
    return np.where(ahead, _TRAP_AS_LOGIT * temperament.trap * (not view.hand.tricks), np.log(temperament.bluff))


def candidates(view: SeatView, policy: Policy) -> list[Move]:
    """The moves that a search may favour. It invents no bet, since a rival would soon find such bluffs out."""
    wrong = shunned(view)
    quiet = (ACCEPT, REFUSE, *view.playable)
    return [move for move, often in policy.items() if move not in wrong and (often >= RAREST or move in quiet)]


def stake_of(view: SeatView, moves: Sequence[Move]) -> float:
    """How much of the cama hangs on the largest bet that stands, waits or is among some moves."""
    hand = view.hand
    worths = [hand.worth(move) for move in moves if isinstance(move, Call | Bid) and is_call(move)]
    return at_stake(hand, view.team, max([hand.waiting.worth if hand.waiting else hand.stake, *worths]))


def thinks_over(view: SeatView, moves: Sequence[Move]) -> bool:
    return len(moves) > 1 and stake_of(view, moves) >= _THINKS_FROM


def deals_for(view: SeatView, moves: Sequence[Move], effort: float) -> int:
    """An effort of 1 is the master's own, when the whole cama is at stake."""
    return max(_FEWEST_DEALS, round(effort * _ROLLOUTS[view.rules.players] / len(moves)))


def checked(policy: Policy, rollouts: Rollouts, moves: Sequence[Move]) -> Policy:
    """A policy, shifted away from the moves that the search finds worse, but only as far as the evidence goes."""
    view = rollouts.view
    swing, best = at_stake(view.hand, view.team, SWING_POINTS), max(moves, key=lambda move: rollouts.value(move).value)
    gaps = np.array([rollouts.gain(best, move) for move in moves]) / swing
    doubts = np.maximum(gaps[:, 0] - _ERRORS * gaps[:, 1] - _MARGIN, 0) / _DOUBT
    start = {move: policy[move] for move in moves}
    # What the other moves leave goes to a quiet one: shared out, it would turn rare calls into sure ones.
    heir = max(moves, key=lambda move: (not is_call(move), policy[move]))
    start[heir] += 1 - sum(start.values())
    logits = np.log([max(often, _OVERLOOKED) for often in start.values()]) - doubts
    return dict(zip(moves, softmax(logits, np.isfinite(logits)).tolist(), strict=True))


def master(view: SeatView, seed: int, temperament: Temperament) -> Policy:
    weights = master_weights(view.rules.players)
    policy, edge = instinct(view, weights, temperament)
    moves = candidates(view, policy)
    loud, lesser = loud_calls(view.hand, moves), lesser_envits(view, moves)
    if not (loud or thinks_over(view, moves)):
        return policy
    deals = deals_for(view, moves, 1 if loud else stake_of(view, moves))
    rollouts = Rollouts(view, weights, edge, seed, deals, [*moves, *lesser])
    calmer = restrained({move: policy[move] for move in moves}, rollouts, lesser)
    return checked(calmer, rollouts, list(calmer))
