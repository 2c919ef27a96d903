"""Every three cards that a player could be dealt, as arrays. A holding is an index into them."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Ints
from truc_game.rules.cards import CARDS, Card, Cards, envit_value
from truc_game.rules.view import SeatView

BIT = {card: 1 << index for index, card in enumerate(CARDS.values())}


def mask_of(cards: Iterable[Card | None]) -> int:
    """A bit for each card that is known."""
    return sum(BIT[card] for card in cards if card)


class Holdings(NamedTuple):
    mask: Ints  # a bit for each of its cards
    bits: Ints  # the same, card by card, strongest first
    strengths: Ints
    envit: Ints
    alike: Ints  # the same number for holdings of the same strengths and envit, which play alike

    def of_masks(self, masks: Ints) -> Ints:
        order = self.mask.argsort()
        return order[self.mask.searchsorted(masks, sorter=order)]

    def left(self, holdings: Ints, gone: int) -> Ints:
        """The strengths of the cards that are not in the mask ``gone``: strongest first, then zeros."""
        kept: Ints = self.strengths[holdings]
        if not gone:
            return kept
        kept *= self.bits[holdings] & gone == 0
        kept.sort(axis=-1)
        return kept[..., ::-1]


@cache
def holdings(deck: Cards) -> Holdings:
    every = list(combinations(deck, 3))
    bits = np.array([[BIT[card] for card in cards] for cards in every])
    strengths = np.array([[card.strength for card in cards] for cards in every])
    envits = np.array([envit_value(cards) for cards in every])
    _, alike = np.unique(np.column_stack([strengths, envits]), axis=0, return_inverse=True)
    return Holdings(bits.sum(axis=1), bits, strengths, envits, alike.reshape(-1))


def options_of(view: SeatView, seat: int) -> Ints:
    """The holdings that another seat could have, from the cards in sight."""
    plays = view.hand.plays
    seen = mask_of({*view.dealt, *(play.card for play in plays)})
    shown = mask_of(play.card for play in plays if play.seat == seat)
    return np.flatnonzero(holdings(view.rules.deck).mask & seen == shown)
