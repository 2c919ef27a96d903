"""The deck: each card's strength, and what three cards are worth for the envit."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

SUITS = "oceb"  # oros, copes, espases, bastos
SUIT_BONUS = 20  # to the envit, for two cards of one suit

_LADDER = (
    ("4o", "4c", "4e", "4b"),
    ("5o", "5c", "5e", "5b"),
    ("6o", "6c", "6e", "6b"),
    ("7c", "7b"),
    ("2o", "2c", "2e", "2b"),
    ("3o", "3c", "3e", "3b"),
    ("7o",),
    ("7e",),
    ("1b",),
    ("1e",),
)


class Card(str):
    """A card, equal to its written name. Take them from ``CARDS``.

    >>> CARDS["7e"].strength > CARDS["3o"].strength > CARDS["7c"].strength
    True
    """

    number: int
    suit: str
    strength: int  # 1 for a four, 10 for the ace of swords; 0 is left for a card face down


def _card(name: str, strength: int) -> Card:
    card = Card(name)
    card.number, card.suit, card.strength = int(name[0]), name[1], strength
    return card


CARDS = {name: _card(name, rung + 1) for rung, names in reversed(list(enumerate(_LADDER))) for name in names}
THREE = CARDS["3o"].strength
STRONGEST = len(_LADDER)

Cards = tuple[Card, ...]
Deal = tuple[Cards, ...]


@cache
def deck(*, twos: bool) -> Cards:
    """The cards, strongest first. ``Rules.deck`` says which a table plays with."""
    return tuple(card for card in CARDS.values() if twos or card.number != 2)


def envit_cards(cards: Sequence[Card]) -> Cards:
    """The cards that make a hand's envit: its best two of one suit, or else its highest."""
    falling = sorted(cards, key=lambda card: -card.number)
    for first, second in combinations(falling, 2):
        if first.suit == second.suit:
            return first, second
    return (falling[0],)


@lru_cache(maxsize=4096)
def envit_value(cards: Cards) -> int:
    """What three cards are worth for the envit.

    >>> envit_value((CARDS["7c"], CARDS["6c"], CARDS["1e"]))
    33
    """
    counted = envit_cards(cards)
    return sum(card.number for card in counted) + (SUIT_BONUS if len(counted) == 2 else 0)
