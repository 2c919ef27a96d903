"""A partner's request for permission to stake the cama, and what the player should answer."""

from typing import NamedTuple

from truc_game.ai.belief.posterior import believe
from truc_game.ai.model.acting import Position
from truc_game.ai.search.rollouts import Rollouts
from truc_game.ai.search.search import BELIEF_DEALS
from truc_game.ai.situation import envit_waits
from truc_game.rules.moves import ACCEPT, ENVIT, ENVIT_CALLS, TORNE, Bid, Call, call_of
from truc_game.rules.view import SeatView

_DEALS = 300  # that each answer is played out in


class Request(NamedTuple):
    """All that a partner tells the player in asking."""

    seat: int
    move: Call | Bid
    bluff: bool
    smaller: Call | None  # a lesser bet that is legal too, or else accepting the one that waits


class RequestAppraisal(NamedTuple):
    request: Request
    best: Call | Bid | None  # the call, the smaller bet, or None for neither
    bet_chance: float  # that the team has the better cards for this bet


def request(view: SeatView, move: Call | Bid) -> Request:
    """From the view of the partner who asks."""
    hand, about_envit = view.hand, call_of(move) in ENVIT_CALLS
    lesser = [call for call in (ENVIT, TORNE) if about_envit and call in view.legal]
    lesser = [call for call in lesser if hand.worth(call) < hand.worth(move)]
    if hand.waiting and about_envit == envit_waits(hand):
        lesser.append(ACCEPT)
    return Request(view.seat, move, Position.of(view).is_bluff(move), lesser[0] if lesser else None)


def appraise_request(view: SeatView, asked: Request, seed: int = 0) -> RequestAppraisal:
    """From the player's view: of the partner's cards it knows only what has been told, and what they want to call."""
    belief = believe(view, seed, BELIEF_DEALS[view.rules.players], None if asked.bluff else asked.move)
    answers: list[Call | Bid | None] = [asked.smaller, None] if asked.smaller else [None]
    if not asked.bluff:
        answers.append(asked.move)  # last, since of equals the least daring is best
    rollouts = Rollouts(view, belief, seed, _DEALS, answers)
    won = belief.deals.envit_won if call_of(asked.move) in ENVIT_CALLS else belief.deals.truc_won
    return RequestAppraisal(asked, max(answers, key=lambda answer: rollouts.value(answer).value), float(won.mean()))
