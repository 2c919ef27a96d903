"""What the coach points at on the table: the cards that a rival probably holds, and the one that threatens."""

from typing import NamedTuple

import numpy as np

from truc_game.ai.holdings import BIT
from truc_game.ai.situation import table_best, yet_to_play
from truc_game.coach.appraisal import Appraisal
from truc_game.coach.reasons.cards import best_card_of
from truc_game.coach.reasons.facts import rough_percent
from truc_game.rules.cards import THREE, Card
from truc_game.rules.moves import ENVIT_CALLS, TRUC_CALLS, Move, call_of, card_of
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

# Set by judgement.
_SHOWN = 3
_TELLING = 1.3  # times the chance of any unseen card: a rival who has given nothing away has no likely cards
_HIGH_NUMBER = 5


class Likely(NamedTuple):
    seat: int
    cards: list[tuple[Card, int]]  # each with its chance, in percent


def likely_cards(appraisal: Appraisal, of_envit: bool) -> Likely | None:
    """Those that matter to the bet, of the rival who called last or else of the next to play."""
    view, pool, hand = appraisal.view, appraisal.rollouts.pool, appraisal.view.hand
    calls = ENVIT_CALLS if of_envit else TRUC_CALLS
    callers = [seat for seat, move in reversed(hand.log) if call_of(move) in calls and not same_team(seat, view.seat)]
    coming = [seat for seat in view.rules.rivals(view.seat) if yet_to_play(hand, seat)]
    seat = next((seat for seat in (*callers, *coming, *view.rules.rivals(view.seat)) if hand.cards_left(seat)), None)
    if seat is None:
        return None
    held = pool.masks[:, seat]
    matter = [card for card in view.unseen if (card.number >= _HIGH_NUMBER if of_envit else card.strength >= THREE)]
    chances = {card: float(np.mean(held & BIT[card] > 0)) for card in matter}
    even = hand.cards_left(seat) / len(view.unseen)
    telling = sorted((card for card in matter if chances[card] >= _TELLING * even), key=lambda card: -chances[card])
    return Likely(seat, [(card, rough_percent(chances[card])) for card in telling[:_SHOWN]]) if telling else None


def threat(view: SeatView, best: Move, other: Move) -> Card | None:
    """The rivals' card on the table against which a choice of cards is made."""
    ours, theirs = table_best(view)
    return best_card_of(view, ours=False) if card_of(best) and card_of(other) and theirs >= ours else None
