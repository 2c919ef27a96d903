"""All the maxims, in the order in which they take precedence."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from truc_game.ai.search.search import stand_in
from truc_game.coach.maxims import bets, cards
from truc_game.coach.maxims.maxim import Advice, Maxim
from truc_game.coach.maxims.sight import Sight
from truc_game.rules.cards import Card
from truc_game.rules.moves import Move, card_of
from truc_game.rules.view import SeatView

Test = Callable[[Sight], Advice | None]

# A bet is decided before a card. Within each, a maxim for a particular case comes before a general one.
_ON_BETS: dict[Maxim, Test] = {
    Maxim.ENVIT_FIRST: bets.envit_first,
    Maxim.CALL_ENVIT: bets.call_envit,
    Maxim.TORNE_WITH_THE_BEST: bets.torne_with_the_best,
    Maxim.BET_THE_SURE: bets.bet_the_sure,
    Maxim.NOTHING_TO_LOSE: bets.nothing_to_lose,
    Maxim.BELIEVE_YOUR_EYES: bets.believe_your_eyes,
    Maxim.ASK_PARTNER: bets.ask_partner,
    Maxim.THIRTY_TO_ACCEPT: bets.thirty_to_accept,
    Maxim.DEAR_ENVIT: bets.dear_envit,
    Maxim.RAISES_ARE_TRUE: bets.raises_are_true,
    Maxim.COUNT_THE_BEATERS: bets.count_the_beaters,
    Maxim.TRICK_IN_HAND: bets.trick_in_hand,
    Maxim.TWO_TRICKS_TWO_CARDS: bets.two_tricks_two_cards,
    Maxim.ENOUGH_IS_ENOUGH: bets.enough_is_enough,
    Maxim.TRICK_AND_GREAT_CARD: bets.trick_and_great_card,
    Maxim.HEED_PARTNER: bets.heed_partner,
    Maxim.BLUFF_THE_WEAK: bets.bluff_the_weak,
    Maxim.LAST_OPENS: bets.last_opens,
    Maxim.PATIENCE: bets.patience,
}
_ON_CARDS: dict[Maxim, Test] = {
    Maxim.SURE_ROAD: cards.sure_road,
    Maxim.BEST_AFTER_PARDA: cards.best_after_parda,
    Maxim.PARTNERS_TRICK: cards.partners_trick,
    Maxim.LOSE_LOW: cards.lose_low,
    Maxim.PARDA_WINS: cards.parda_wins,
    Maxim.LEAVE_IT_TO_PARTNER: cards.leave_it_to_partner,
    Maxim.KEEP_THE_BEST: cards.keep_the_best,
    Maxim.CHEAPEST_WINNER: cards.cheapest_winner,
    Maxim.BACK_TO_THE_WALL: cards.back_to_the_wall,
    Maxim.HEED_PARTNER: cards.heed_partner,
    Maxim.CARD_THAT_HOLDS: cards.card_that_holds,
    Maxim.FIRST_TRICK: cards.first_trick,
    Maxim.PARDA_BEATS_LOSING: cards.parda_beats_losing,
    Maxim.NOTHING_GOES_LOW: cards.nothing_goes_low,
}


class Applied(NamedTuple):
    maxim: Maxim
    advice: Advice


def applying(view: SeatView) -> Iterator[Applied]:
    """Those that speak of the position, the weightiest first."""
    at = Sight(view)
    chooses_a_card = not view.hand.waiting and at.cards[0].strength < at.cards[-1].strength
    then = _ON_CARDS if chooses_a_card else {Maxim.QUIET_WITHOUT_CARDS: bets.quiet_without_cards}
    for maxim, test in (*_ON_BETS.items(), *then.items()):
        if advice := test(at):
            yield Applied(maxim, advice)


def on_cards(applied: Applied) -> bool:
    return isinstance(applied.advice.move, Card)


def maxims_move(view: SeatView) -> Move:
    """What a player does who follows only the maxims, and lays their best card where those name none."""
    applied = list(applying(view))
    if applied and applied[0].advice.move is None:  # it has ruled out a call
        applied = list(filter(on_cards, applied))
    usual = view.legal[0] if view.hand.waiting else Sight(view).cards[-1]
    return (applied[0].advice.move if applied else None) or usual


def follows(view: SeatView, advice: Advice, move: Move) -> bool:
    if advice.move is None:
        return card_of(move) is not None
    return stand_in(view, move) == stand_in(view, advice.move)
