"""The master does not call a falta or joc fora that could lose the cama where a quieter move is worth as much."""

from collections.abc import Sequence

from truc_game.ai.policy import Policy
from truc_game.ai.search.blunders import shunned
from truc_game.ai.search.rollouts import Rollouts
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ENVIT, FALTA, JOC_FORA, TORNE, Move, card_of
from truc_game.rules.view import SeatView

_ERRORS = 1  # by which such a call must beat the best quieter move; in self-play, 0 to 1.5 are worth about the same


def loud_calls(hand: Hand, moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if move in (FALTA, JOC_FORA) and hand.stakes_cama(move)]


def lesser_envits(view: SeatView, moves: Sequence[Move]) -> list[Move]:
    """The plain calls that could stand in for a falta among some moves, and are not among them yet."""
    if FALTA not in loud_calls(view.hand, moves):
        return []
    hand, left_out = view.hand, set(view.legal) - shunned(view) - set(moves)
    return [call for call in (ENVIT, TORNE) if call in left_out and hand.worth(call) <= hand.worth(FALTA)]


def restrained(policy: Policy, rollouts: Rollouts, lesser: Sequence[Move]) -> Policy:
    """A policy in which each loud call that does not clearly pay has given way to the best quieter move."""
    loud = loud_calls(rollouts.view.hand, list(policy))
    # Only the favourite card is weighed: the best of three by a noisy value would often break a custom.
    cards = sorted((move for move in policy if card_of(move)), key=policy.__getitem__)
    quieter = [*cards[-1:], *(move for move in policy if move not in (*loud, *cards)), *lesser]
    calm, chances = max(quieter, key=lambda move: rollouts.value(move).value), dict(policy)
    for call in loud:
        gain, error = rollouts.gain(call, calm)
        if gain <= _ERRORS * error:
            chances[calm] = chances.get(calm, 0) + chances.pop(call)
    return chances
