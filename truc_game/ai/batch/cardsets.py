"""Cards as numbers, and sets of them as bits. A card is its place in the full deck: a smaller one is never weaker."""

import numpy as np

from truc_game.ai.arrays import Ints
from truc_game.ai.holdings import mask_of
from truc_game.rules.cards import CARDS, STRONGEST, THREE
from truc_game.rules.talk import CARD_SIGNALS

DECK = tuple(CARDS.values())
NO_CARD = len(DECK)  # an empty slot, or a card face down

# By card, and last for NO_CARD.
BIT = np.array([*(mask_of([card]) for card in DECK), 0])
STRENGTH = np.array([*(card.strength for card in DECK), 0])
NUMBER = np.array([*(card.number for card in DECK), 0])
SAME_SUIT = np.array([*(mask_of(other for other in DECK if other.suit == card.suit) for card in DECK), 0])

STRONGER = np.array([mask_of(card for card in DECK if card.strength > strength) for strength in range(STRONGEST + 1)])
TOPS = mask_of(CARDS[name] for name in CARD_SIGNALS)
THREES = mask_of(card for card in DECK if card.strength == THREE)
TWOS = mask_of(card for card in DECK if card.number == 2)
ALL = mask_of(DECK)


def count(cards: Ints) -> Ints:
    return np.bitwise_count(cards).astype(np.int64)


def strongest(cards: Ints) -> Ints:
    cards = cards | 1 << NO_CARD
    return count((cards & -cards) - 1)


def weakest(cards: Ints) -> Ints:
    """Of a holding."""
    high, _, low = slots(cards)
    card: Ints = np.where(low == NO_CARD, high, low)
    return card


def best_three(cards: Ints) -> tuple[Ints, Ints, Ints]:
    rest = cards & cards - 1
    return strongest(cards), strongest(rest), strongest(rest & rest - 1)


def slots(held: Ints) -> Ints:
    """The high, middle and low card of each holding, in three rows. One card is high; two leave the middle empty."""
    first, second, third = best_three(held)
    short = third == NO_CARD
    return np.array([first, np.where(short, NO_CARD, second), np.where(short, second, third)])
