"""The maxims by name, and what one of them advises in a position."""

from enum import StrEnum
from typing import NamedTuple

from truc_game.rules.cards import Card
from truc_game.rules.moves import Move


class Maxim(StrEnum):
    """In the order in which a learner is shown them. The keys are stored, and printed by ``truc review``."""

    CHEAPEST_WINNER = "cheapest-winner"
    LOSE_LOW = "lose-low"
    PARTNERS_TRICK = "partners-trick"
    FIRST_TRICK = "first-trick"
    CARD_THAT_HOLDS = "card-that-holds"
    NOTHING_GOES_LOW = "nothing-goes-low"
    KEEP_THE_BEST = "keep-the-best"
    BACK_TO_THE_WALL = "back-to-the-wall"
    SURE_ROAD = "sure-road"

    BEST_AFTER_PARDA = "best-after-parda"
    PARDA_WINS = "parda-wins"
    PARDA_BEATS_LOSING = "parda-beats-losing"
    LEAVE_IT_TO_PARTNER = "leave-it-to-partner"
    HEED_PARTNER = "heed-partner"
    ASK_PARTNER = "ask-partner"
    BELIEVE_YOUR_EYES = "believe-your-eyes"

    CALL_ENVIT = "call-envit"
    ENVIT_FIRST = "envit-first"
    LAST_OPENS = "last-opens"
    THIRTY_TO_ACCEPT = "thirty-to-accept"
    TORNE_WITH_THE_BEST = "torne-with-the-best"
    DEAR_ENVIT = "dear-envit"

    BET_THE_SURE = "bet-the-sure"
    PATIENCE = "patience"
    TRICK_AND_GREAT_CARD = "trick-and-great-card"
    QUIET_WITHOUT_CARDS = "quiet-without-cards"
    TWO_TRICKS_TWO_CARDS = "two-tricks-two-cards"
    TRICK_IN_HAND = "trick-in-hand"
    COUNT_THE_BEATERS = "count-the-beaters"
    RAISES_ARE_TRUE = "raises-are-true"
    BLUFF_THE_WEAK = "bluff-the-weak"

    NOTHING_TO_LOSE = "nothing-to-lose"
    ENOUGH_IS_ENOUGH = "enough-is-enough"


class Advice(NamedTuple):
    """What a maxim says of one position, with the things in sight that it speaks of."""

    move: Move | None  # None is any card, so long as no call is made
    card: Card | None = None  # another than the one to play
    number: int = 0
    seat: int | None = None  # whose signal or word it rests on
