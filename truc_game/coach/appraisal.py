"""What each move is worth from one seat, and how a move that was played compares."""

from enum import StrEnum
from typing import NamedTuple

from truc_game.ai.exact.blunders import Blunder, blunders
from truc_game.ai.exact.equity import at_stake, match_chance
from truc_game.ai.model.acting import Position
from truc_game.ai.policy import Policy
from truc_game.ai.search.rollouts import Estimate, Rollouts
from truc_game.ai.search.search import Prior, search, stand_in
from truc_game.rules.cards import Card
from truc_game.rules.moves import Bid, Call, Move, is_call
from truc_game.rules.view import SeatView

# These numbers and the grades' were set by judgement. Chances are of the match.
_EFFORT = 1.5  # times the master's own
_SOUND = 0.1  # a move that is made this often is part of good play, as a sound bluff is
_HIGH_STAKES = 0.4  # of the cama. Below this, a move that the policy network makes so often is good without a search.
_ERRORS = 1.5  # a loss is counted only beyond so many standard errors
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
    position: Position
    best: Move
    losses: dict[Move, float]  # the chance of the match that each legal move gives up
    policy: Policy  # the search's
    blunders: dict[Move, Blunder]
    rollouts: Rollouts

    def grade(self, move: Move) -> Grade:
        return Grade.of(self.losses[move])

    def gain(self, move: Move, over: Move) -> Estimate:
        """As a chance of the match."""
        return _gain(self.rollouts, move, over)


def stake_of(view: SeatView, moves: list[Move]) -> float:
    """How much of the cama hangs on the largest bet that stands, waits or is among some moves."""
    hand = view.hand
    worths = [hand.worth(move) for move in moves if isinstance(move, Call | Bid) and is_call(move)]
    return at_stake(hand, view.team, max([hand.waiting.worth if hand.waiting else hand.stake, *worths]))


def plainly_good(view: SeatView, move: Move) -> bool:
    """Whether ``appraise`` would find no loss in a move. It needs no search, and so is a hundred times quicker."""
    position = Position.of(view)
    return _usual(view, Prior.of(view, position), move) and not position.is_reckless(move)


def appraise(view: SeatView, seed: int = 0, effort: float = _EFFORT) -> Appraisal:
    position, wrong = Position.of(view), blunders(view)
    prior = Prior.of(view, position)
    policy, rollouts = search(view, seed, prior, effort, every_move=True)
    best, losses = _favourite(policy), {}
    for move in view.legal:
        loss = 0.0
        if policy.get(stand_in(view, move), 0) < _SOUND and not _usual(view, prior, move):
            value, error = _gain(rollouts, best, move)
            loss = max(value - _ERRORS * error, 0.0)
        if move in wrong or position.is_reckless(move):  # never good, whatever it would gain
            loss = max(loss, LEAST_LOSS[Grade.DOUBTFUL] * (move != best))
        losses[move] = round(loss, _DIGITS)
    return Appraisal(view, position, best, losses, policy, wrong, rollouts)


def _usual(view: SeatView, prior: Prior, move: Move) -> bool:
    often = [each for each, chance in prior.policy.items() if chance >= _SOUND]
    return stand_in(view, move) in often and stake_of(view, often) < _HIGH_STAKES


def _favourite(policy: Policy) -> Move:
    """The cards count as one against a call, or a rare call would outvote three cards of equal worth."""
    cards = sum(often for move, often in policy.items() if isinstance(move, Card))
    return max(policy, key=lambda move: (cards if isinstance(move, Card) else policy[move], policy[move], str(move)))


def _gain(rollouts: Rollouts, move: Move, over: Move) -> Estimate:
    view = rollouts.view
    lost, won = (match_chance(cama, view.cames, view.team, view.rules) for cama in (0, 1))
    return Estimate._make((won - lost) * part for part in rollouts.gain(move, over))
