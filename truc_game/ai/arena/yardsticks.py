"""Opponents for the arena alone, to measure the levels against."""

from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.exact.cardplay import sensible_card
from truc_game.ai.policy import Policy, first_of, offered
from truc_game.ai.situation import partner_follows, weakest_first
from truc_game.ai.sizes import MIDDLING_BET, SMALL_BET
from truc_game.rules.betting import Bet
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, PASS, REFUSE, RETRUC, TORNE, TRUC, TRUC_CALLS, Move
from truc_game.rules.view import SeatView

# The fox's numbers were set by judgement. Leave them alone: it is a yardstick because nothing is tuned to it.
_SAMPLES = 120
# By its chance of the envit.
_STRONG_ENVIT, _WEAK_ENVIT, _RAISES_ENVIT = 0.7, 0.3, 0.93
_ACCEPTS_ENVIT, _ACCEPTS_LARGE_ENVIT = 0.6, 0.88
# By its chance of the truc, for each call from truc to joc fora.
_CALLS_TRUC = (0.7, 0.78, 0.9, 0.99)
_ACCEPTS_TRUC = (0.35, 0.45, 0.5, 0.9)
_WEAK_TRUC = 0.25
# How often.
_OPENS_WHEN_STRONG, _BLUFFS, _RAISES_ON_A_WHIM = 0.9, 0.3, 0.25


def random_play(view: SeatView, seed: int) -> Policy:
    return dict.fromkeys(view.legal, 1.0)


def always_accept(view: SeatView, seed: int) -> Policy:
    return {ACCEPT if view.hand.waiting else sensible_card(view): 1.0}


def always_raise(view: SeatView, seed: int) -> Policy:
    """Bets and raises whenever it can, opening with envit or falta alike, and never refuses."""
    legal = view.legal
    if ENVIT in legal:
        return {ENVIT: 0.5, FALTA: 0.5}
    call = offered(legal, TORNE, FALTA, *TRUC_CALLS)
    return {call: 1.0} if call else always_accept(view, seed)


def fox(view: SeatView, seed: int) -> Policy:
    """A trapper that no training or tuning has met: quiet when strong, loud when weak, and quick to raise back."""
    hand, legal, bet = view.hand, view.legal, view.hand.waiting
    deals = draw_deals(view, seed, _SAMPLES)
    giving_up = offered(legal, PASS, REFUSE), 1.0
    if bet and bet is hand.envit:
        envit = deals.envit_won.mean()
        raising = offered(legal, TORNE, FALTA), _raising_envit(bet, envit)
        needed = _ACCEPTS_ENVIT if bet.worth <= MIDDLING_BET else _ACCEPTS_LARGE_ENVIT
        return first_of(raising, (ACCEPT, envit > needed), giving_up)
    envit, truc = deals.envit_won.mean(), deals.truc_won.mean()
    opening = offered(legal, ENVIT), 0.0 if partner_follows(hand) else _opening_envit(envit)
    call = offered(legal, *TRUC_CALLS)
    calling = call, _calling_truc(call, truc) if call and (hand.tricks or bet) else 0.0
    if bet:
        return first_of(opening, calling, (ACCEPT, truc > _ACCEPTS_TRUC[TRUC_CALLS.index(bet.call)]), giving_up)
    card = sensible_card(view) if hand.plays else weakest_first(view.held)[0]
    return first_of(opening, calling, (card, 1.0))


def _opening_envit(chance: float) -> float:
    if chance > _STRONG_ENVIT:
        return _OPENS_WHEN_STRONG
    return _BLUFFS if chance < _WEAK_ENVIT else 0.0


def _raising_envit(bet: Bet, chance: float) -> float:
    if chance > _RAISES_ENVIT:
        return 1.0
    return _RAISES_ON_A_WHIM if bet.worth == SMALL_BET and chance > _WEAK_ENVIT else 0.0


def _calling_truc(call: Move, chance: float) -> float:
    if chance > _CALLS_TRUC[TRUC_CALLS.index(call)]:
        return 1.0
    return _BLUFFS if chance < _WEAK_TRUC and call in (TRUC, RETRUC) else 0.0
