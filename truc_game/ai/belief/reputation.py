"""A player's name for bluffing, from those of their bets whose cards the whole table came to see."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Floats
from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.belief.memory import memory_about
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import MOST_SEATS
from truc_game.ai.situation import hand_at, last_calls, made_at
from truc_game.rules.betting import Bet
from truc_game.rules.cards import envit_value
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ENVIT_CALLS, TRUC_CALLS, Move, call_of
from truc_game.rules.talk import Talk, card_signals
from truc_game.rules.teams import team_of
from truc_game.rules.view import SeatView

# Set by judgement.
_USUAL_SHARE = 0.15  # of bets that are bluffs
_BETS_OF_A_STRANGER = 2  # the weight of that share, against the bets that are seen
_MEMORY = 0.88  # what is left of a bet's weight one hand later
_NERVE_PER_SHARE = 0.55
_DEALS = 300


class SeenBet(NamedTuple):
    at: int  # its place in the hand's log
    seat: int
    bluff: bool


@lru_cache(maxsize=512)
def seen_bets(hand: Hand) -> tuple[SeenBet, ...]:
    """The bets of a finished hand that anyone at the table can judge, as they look by the cards alone."""
    seen = []
    for at in last_calls(hand):
        if view := in_hindsight(hand, at):
            seen.append(SeenBet(at, view.seat, _looks_like_a_bluff(view, hand.log[at][1])))
    return tuple(seen)


def _looks_like_a_bluff(view: SeatView, call: Move) -> bool:
    """Whatever the caller may have read into the others' play, the table sees only poor cards or good ones."""
    position = Position.of(view)
    chances = position.counted
    if call in TRUC_CALLS:
        chances = chances._replace(truc=draw_deals(view, 0, _DEALS).truc_won.mean(keepdims=True))
    return position.is_bluff(call, chances)


def seen_as_bluff(hand: Hand, bet: Bet) -> bool | None:
    """None where the cards that would tell have stayed hidden."""
    return next((seen.bluff for seen in seen_bets(hand) if seen.at == made_at(hand, bet)), None)


def would_mislead(view: SeatView, bet: Bet) -> bool:
    """Whether a caller's cards would make a bet on a partner's cards look a bluff, or a bluff look honest."""
    shown = view.hand._replace(shown=((view.seat, view.held),))
    at = made_at(shown, bet)
    then = in_hindsight(shown, at)
    if then is None:  # a card went face down, so nobody can judge
        return False
    known = then._replace(talk=tuple(said for said in view.talk if said.at <= at))
    return _looks_like_a_bluff(known, shown.log[at][1]) != seen_as_bluff(shown, bet)


def in_hindsight(hand: Hand, at: int) -> SeatView | None:
    """A mover's view as the table can rebuild it, with whatever the teammates turned out to hold as their signals."""
    seat, move = hand.log[at]
    seen = {mate: tuple(sorted(hand.seen_cards(mate))) for mate in team_of(seat).seats(hand.rules.players)}
    of_envit = call_of(move) in ENVIT_CALLS
    if len(seen[seat]) < 3 and not (of_envit and hand.shows):
        return None
    then = hand_at(hand, at)
    if of_envit:  # the team's best is the one that counts
        dealt, talk = max(filter(None, seen.values()), key=envit_value), []
    else:
        dealt = seen.pop(seat)
        talk = [Talk(0, mate, signal) for mate, cards in seen.items() for signal in card_signals(cards)]
    laid = {play.card for play in then.plays}
    strongest_first = sorted((card for card in dealt if card not in laid), key=lambda card: -card.strength)
    return SeatView(seat, then, dealt, tuple(strongest_first[: then.cards_left(seat)]), (0, 0), tuple(talk))


def bluff_share(view: SeatView, seat: int) -> float:
    """How many of a seat's bets are taken for bluffs.

    The table studies a person's every hand, and remembers. Of anyone else it heeds only what they chose to show.
    """
    bets = bluffs = 0.0
    for bluff in memory_about(view, seat).bluffs:
        bets, bluffs = _MEMORY * bets + 1, _MEMORY * bluffs + bluff
    for hand in view.past:
        heeded = view.is_person(seat) or any(owner == seat for owner, _ in hand.shown)
        own = [bet.bluff for bet in seen_bets(hand) if bet.seat == seat] if heeded else []
        bets, bluffs = _MEMORY * bets + len(own), _MEMORY * bluffs + sum(own)
    return _USUAL_SHARE + (bluffs - _USUAL_SHARE * bets) / (_BETS_OF_A_STRANGER + bets)


def times_the_usual(view: SeatView, seat: int) -> float:
    """How many times as often as a stranger a seat is taken to bluff."""
    return bluff_share(view, seat) / _USUAL_SHARE


def suspicions(view: SeatView) -> Floats:
    """By seat: what its name adds to the chance that a rival who answers its bet thinks they have."""
    nerve = np.zeros(MOST_SEATS)
    for seat in range(view.rules.players):
        nerve[seat] = _NERVE_PER_SHARE * (bluff_share(view, seat) - _USUAL_SHARE)
    return nerve
