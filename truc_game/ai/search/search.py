"""The policy network's play, shifted towards the moves that do best under the belief.

The shift is π′ ∝ π · exp(Q / τ), after Sokota and others, "The Update-Equivalence Framework" (2024).
"""

from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import softmax
from truc_game.ai.batch.actions import BID_STEP
from truc_game.ai.belief.players import method_of, own_kind
from truc_game.ai.belief.posterior import believe
from truc_game.ai.exact.blunders import dominated_moves
from truc_game.ai.exact.equity import SWING_POINTS, at_stake
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Method
from truc_game.ai.policy import EVEN, Policy, Temperament
from truc_game.ai.search.guards import without
from truc_game.ai.search.heeding import obeying, persuaded
from truc_game.ai.search.rollouts import Rollouts
from truc_game.rules.cards import Card
from truc_game.rules.moves import ENVIT, TORNE, Bid, Call, FaceDown, Move
from truc_game.rules.view import SeatView

# By the table's size, and set by the time that they take: the deals of the belief, and the rollouts of all moves.
BELIEF_DEALS = {2: 3000, 4: 2400, 6: 1200, 8: 800}
_ROLLOUTS = {2: 1200, 4: 900, 6: 540, 8: 400}
_FEWEST_DEALS = 40

# τ, in swings: see ``equity.SWING_POINTS``. The search leans harder against levels that it knows than against people.
_TEMPERATURE_IF_KNOWN, _TEMPERATURE = 0.02, 0.05
_ERRORS = 0.5  # so many standard errors of a move's value are taken off it
_LEAST_PRIOR = 0.004  # so that a move which the network overlooks can still be found
_BID_STEPS = (1, BID_STEP, 10, 17)


class Prior(NamedTuple):
    """The policy network's play among the moves that pass the guards."""

    policy: Policy
    reckless: Policy  # no search may make these bluffs likelier, so they are kept apart

    @classmethod
    def of(cls, view: SeatView, position: Position, temperament: Temperament = EVEN) -> "Prior":
        own = position.policy(own_kind(view, Method.MASTER, temperament))
        asked = obeying(view, persuaded(view, own))
        wanted = {move: (chance + asked.get(move, 0)) / 2 for move, chance in own.items()}
        dominated = dominated_moves(view)
        bluffs = {move: own[move] for move in own if move not in dominated and position.is_reckless(move)}
        policy: Policy = {}
        for move, chance in without(view, position, wanted, {*dominated, *bluffs}).items():
            policy[stand_in(view, move)] = policy.get(stand_in(view, move), 0) + chance
        return cls(policy, bluffs)


class Search(NamedTuple):
    policy: Policy  # among the moves of the prior's
    rollouts: Rollouts


def search(view: SeatView, seed: int, prior: Prior, effort: float = 1, every_move: bool = False) -> Search:
    """An ``effort`` of 1 is the master's. With ``every_move``, those that the guards bar get a value too."""
    players = view.rules.players
    moves = list(dict.fromkeys([*prior.policy, *(stand_in(view, move) for move in view.legal if every_move)]))
    deals = max(_FEWEST_DEALS, round(effort * _ROLLOUTS[players] / len(prior.policy)))
    belief = believe(view, seed, max(deals, round(effort * BELIEF_DEALS[players])))
    rollouts = Rollouts(view, belief, seed, deals, moves)
    for move in view.legal if every_move else ():
        rollouts.count_as(move, stand_in(view, move))
    return Search(_shifted(view, prior.policy, rollouts), rollouts)


def _shifted(view: SeatView, prior: Policy, rollouts: Rollouts) -> Policy:
    known = all(method_of(view, rival) is not None for rival in view.rules.rivals(view.seat))
    temperature = (_TEMPERATURE_IF_KNOWN if known else _TEMPERATURE) * at_stake(view.hand, view.team, SWING_POINTS)
    favourite = max(prior, key=prior.__getitem__)
    gains, errors = np.array([rollouts.gain(move, favourite) for move in prior]).T
    sure_gains = np.sign(gains) * np.maximum(np.abs(gains) - _ERRORS * errors, 0)
    logits = np.log(np.maximum(list(prior.values()), _LEAST_PRIOR)) + sure_gains / temperature
    return dict(zip(prior, softmax(logits, np.isfinite(logits)).tolist(), strict=True))


def stand_in(view: SeatView, move: Move) -> Move:
    """The move that is played out for all its equals: cards of one strength, and free bids of about one size."""
    if isinstance(move, Card):
        return min(card for card in view.playable if card.strength == move.strength)
    if isinstance(move, FaceDown) and move.card:
        return FaceDown(min(card for card in view.held if card.strength == move.card.strength))
    if not isinstance(move, Bid):
        return move
    standing = view.hand.envit.worth if view.hand.envit else 0
    sizes: list[Bid | Call] = [call for call in (ENVIT, TORNE) if call in view.legal]
    sizes += [Bid(move.call, standing + step) for step in _BID_STEPS if standing + step <= view.rules.cama]
    return min(sizes, key=lambda size: abs(view.hand.worth(size) - move.points))
