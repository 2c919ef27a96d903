"""What each move is worth from one seat, and how a move that was played compares."""

from enum import StrEnum
from typing import NamedTuple

from truc_game.ai.batch.actions import BID_STEP
from truc_game.ai.heeding import heeding
from truc_game.ai.levels import polished
from truc_game.ai.network.weights import master_weights
from truc_game.ai.players.master import candidates, checked, deals_for, instinct, thinks_over
from truc_game.ai.policy import Policy
from truc_game.ai.search.blunders import Blunder, blunders, shunned
from truc_game.ai.search.cardplay import sensible_card
from truc_game.ai.search.equity import match_chance
from truc_game.ai.search.rollouts import Estimate, Rollouts
from truc_game.ai.thresholds import MIDDLING_BET
from truc_game.rules.cards import Card
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, JOC_FORA, TORNE, Bid, FaceDown, Move, is_call
from truc_game.rules.view import SeatView

# These numbers and the grades' were set by judgement. Chances are of the match.
_EFFORT = 1.5  # times the master's own, with the whole cama at stake
_SOUND = 0.1  # a move that the master makes this often is part of good play, as a sound bluff is
_ERRORS = 1.5  # a loss is counted only beyond so many standard errors
_OVERRULES = 0.002  # by which, beyond its error, a move must beat the master's favourite to be advised instead
_INVENTS_A_BET = 0.008  # the same for a call that the master would not make: rivals would soon find it out
_RISKS_THE_CAMA = 0.01  # the same for a falta or joc fora on middling cards
_BLUFFS_THE_CAMA = 0.04  # and on poor ones: people give way less than the master
_KEEPS_TO_CUSTOM = 0.001  # by which the favourite must beat the card of the lessons
_POOR, _MIDDLING = 0.35, 0.7  # for such a call, cards are so up to this chance of being the better
_BID_STEPS = (1, BID_STEP, 10, 17)
_DIGITS = 4  # of a loss, as it is printed and so as it is graded


class Grade(StrEnum):
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @classmethod
    def of(cls, loss: float) -> "Grade":
        return next((grade for grade, least in LEAST_LOSS.items() if loss >= least), cls.GOOD)

    @property
    def serious(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


LEAST_LOSS = {Grade.BLUNDER: 0.05, Grade.MISTAKE: 0.015, Grade.DOUBTFUL: 0.003}


class Appraisal(NamedTuple):
    view: SeatView
    best: Move
    losses: dict[Move, float]  # the chance of the match that each legal move gives up
    policy: Policy  # the master's
    blunders: dict[Move, Blunder]
    rollouts: Rollouts

    def grade(self, move: Move) -> Grade:
        return Grade.of(self.losses[move])

    def gain(self, move: Move, over: Move) -> Estimate:
        """As a chance of the match."""
        return _gain(self.rollouts, move, over)

    def best_of(self, moves: list[Move]) -> Move:
        return min(moves, key=lambda move: (move != self.best, self.losses[move], -self.policy.get(move, 0)))


def stand_in(view: SeatView, move: Move) -> Move:
    """The move that is played out for all its equals: cards of one strength, and free bids of about one size."""
    if isinstance(move, Card):
        return min(card for card in view.playable if card.strength == move.strength)
    if isinstance(move, FaceDown) and move.card:
        return FaceDown(min(card for card in view.held if card.strength == move.card.strength))
    if not isinstance(move, Bid):
        return move
    standing = view.hand.envit.worth if view.hand.envit else 0
    sizes: list[Move] = [call for call in (ENVIT, TORNE) if call in view.legal]
    sizes += [Bid(move.call, standing + step) for step in _BID_STEPS if standing + step <= view.rules.cama]
    return min(sizes, key=lambda size: abs(worth(view, size) - move.points))


def worth(view: SeatView, move: Move) -> int:
    """Of a call, if it is accepted."""
    assert not isinstance(move, Card | FaceDown)
    return view.hand.worth(move)


def plainly_good(view: SeatView, move: Move) -> bool:
    """Whether ``appraise`` would find no loss in a move. It needs no search, and so is a hundred times quicker."""
    wanted = instinct(view, master_weights(view.rules.players)).policy
    if move in shunned(view) or thinks_over(view, candidates(view, wanted)):
        return False
    return _sound(view, polished(view, wanted, shunned(view)), move)


def appraise(view: SeatView, seed: int = 0, effort: float = _EFFORT) -> Appraisal:
    weights, wrong, barred = master_weights(view.rules.players), blunders(view), shunned(view)
    wanted, edge = instinct(view, weights)
    moves = list(dict.fromkeys(stand_in(view, move) for move in view.legal))
    rollouts = Rollouts(view, weights, edge, seed, deals_for(view, moves, effort), moves)
    for move in view.legal:
        rollouts.count_as(move, stand_in(view, move))
    if thinks_over(view, weighed := candidates(view, wanted)):
        wanted = checked(wanted, rollouts, weighed)
    policy = polished(view, wanted, barred)
    best = _advised(
        rollouts, polished(view, heeding(view, policy), barred), [move for move in moves if move not in barred]
    )
    losses = {}
    for move in view.legal:
        loss = 0.0 if move not in barred and _sound(view, policy, move) else _sure_gain(rollouts, best, move)
        # A plain blunder is never good, even where the match is all but decided.
        losses[move] = round(max(loss, LEAST_LOSS[Grade.DOUBTFUL] * (move in wrong)), _DIGITS)
    return Appraisal(view, best, losses, policy, wrong, rollouts)


def _sound(view: SeatView, policy: Policy, move: Move) -> bool:
    return sum(often for other, often in policy.items() if stand_in(view, other) == stand_in(view, move)) >= _SOUND


def _favourite(policy: Policy) -> Move:
    """The cards count as one against a call, or a rare call would outvote three cards of equal worth."""
    cards = sum(often for move, often in policy.items() if isinstance(move, Card))
    return max(policy, key=lambda move: (cards if isinstance(move, Card) else policy[move], policy[move], str(move)))


def _advised(rollouts: Rollouts, policy: Policy, allowed: list[Move]) -> Move:
    """What the master would most often do, or the lessons' card if that is as good, unless the search knows better."""
    view = rollouts.view
    favourite = _favourite(policy)
    if (
        isinstance(favourite, Card)
        and len(policy) > 1
        and (customary := stand_in(view, sensible_card(view))) in allowed
    ):
        favourite = favourite if _sure_gain(rollouts, favourite, customary) > _KEEPS_TO_CUSTOM else customary
    if view.hand.stakes_cama(favourite) and favourite is not ACCEPT:
        quieter = [move for move in allowed if not view.hand.stakes_cama(move)]
        calm = max(quieter, key=lambda move: rollouts.value(move).value, default=favourite)
        favourite = favourite if _sure_gain(rollouts, favourite, calm) > _must_gain(rollouts, favourite) else calm

    def merit(move: Move) -> float:
        invented = is_call(move) and move not in policy
        return _sure_gain(rollouts, move, favourite) - max(_INVENTS_A_BET * invented, _must_gain(rollouts, move))

    rival = max(allowed, key=merit)
    return rival if merit(rival) > 0 else favourite


def _must_gain(rollouts: Rollouts, move: Move) -> float:
    if move not in (FALTA, JOC_FORA) or worth(rollouts.view, move) <= MIDDLING_BET:
        return _OVERRULES
    won = (rollouts.pool.envit_won if move is FALTA else rollouts.pool.truc_won).mean()
    return _BLUFFS_THE_CAMA if won <= _POOR else _RISKS_THE_CAMA if won <= _MIDDLING else _OVERRULES


def _gain(rollouts: Rollouts, move: Move, over: Move) -> Estimate:
    view = rollouts.view
    lost, won = (match_chance(cama, view.cames, view.team, view.rules) for cama in (0, 1))
    return Estimate._make((won - lost) * part for part in rollouts.gain(move, over))


def _sure_gain(rollouts: Rollouts, move: Move, over: Move) -> float:
    value, error = _gain(rollouts, move, over)
    return max(value - _ERRORS * error, 0.0)
