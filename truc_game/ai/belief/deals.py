"""Deals that fit what one seat has seen, and who wins in each."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from truc_game.ai.arrays import Floats, Ints, teams_of
from truc_game.ai.belief.sampling import draw_holdings
from truc_game.ai.belief.talk import from_talk
from truc_game.ai.exact.cardplay import NextCard, play_out
from truc_game.ai.holdings import BIT, holdings, mask_of, options_of
from truc_game.rules.cards import Card
from truc_game.rules.hand import Hand
from truc_game.rules.moves import Move, card_of
from truc_game.rules.view import SeatView

_AGAINST_THE_RULES = 1e-9  # not 0, so that a deal can always be drawn


def draw_deals(view: SeatView, seed: int, samples: int) -> "Deals":
    """At most so many deals, by the cards in sight and by what has been signalled and said, but not by any move."""
    rng, table, players = np.random.default_rng(seed % 2**64), holdings(view.rules.deck), view.rules.players
    options = {seat: options_of(view, seat) for seat in range(players) if seat != view.seat}
    weights = {seat: fit for seat, each in options.items() if (fit := _fit(view, seat, each)) is not None}
    drawn = draw_holdings({seat: options[seat] for seat in weights}, weights, table.mask, samples, rng)
    masks = np.zeros((min(map(len, drawn.values()), default=samples), players), np.int64)
    masks[:, view.seat] = mask_of(view.dealt)
    for seat, each in drawn.items():
        masks[:, seat] = table.mask[each]
    # The seats of whom nothing is known share the cards that are left.
    unseen = np.array([BIT[card] for card in view.unseen], np.int64)
    taken = np.bitwise_or.reduce(masks, axis=1)[:, None] & unseen > 0
    left = unseen[(rng.random(taken.shape) + taken).argsort(axis=1)]
    for seat in sorted(options.keys() - drawn.keys()):
        shown = [play.card for play in view.hand.plays if play.seat == seat and play.card]
        own, left = np.split(left, [3 - len(shown)], axis=1)
        masks[:, seat] = own.sum(axis=1) | mask_of(shown)
    return Deals(view, table.of_masks(masks))


def _fit(view: SeatView, seat: int, options: Ints) -> Floats | None:
    """A weight for each of a seat's holdings, or None where all are as likely."""
    fit, laid = from_talk(view, seat, options), _play_off_cards(view.hand).get(seat)
    if laid is None:
        return fit
    first = next(play.card for play in view.hand.tricks[0].plays if play.seat == seat)
    stronger = (holdings(view.rules.deck).left(options, mask_of([first])) > laid).sum(axis=1)
    allowed: Floats = np.where(stronger <= (0 if first else 1), 1, _AGAINST_THE_RULES)  # one may have gone face down
    return allowed if fit is None else fit * allowed


def _play_off_cards(hand: Hand) -> dict[int, int]:
    """The strength that each seat has laid in a play-off, which the card beneath it cannot pass."""
    if not hand.rules.play_off or hand.taken[:1] != [None]:
        return {}
    players = hand.rules.players
    return {play.seat: play.strength for play in hand.plays[players : 2 * players]}


class Deals:
    def __init__(self, view: SeatView, dealt: Ints) -> None:
        self.view, self.table = view, holdings(view.rules.deck)
        self.holdings = dealt  # by deal and seat

    def __len__(self) -> int:
        return len(self.holdings)

    def only(self, rows: Ints) -> "Deals":
        return Deals(self.view, self.holdings[rows])

    @cached_property
    def masks(self) -> Ints:
        return self.table.mask[self.holdings]

    @cached_property
    def envits(self) -> Ints:
        return self.table.envit[self.holdings]

    @cached_property
    def envit_won(self) -> Ints:
        """1 in each deal where the seat's team has the best envit."""
        precedence = np.array(self.view.rules.envit_precedence(self.view.hand.ma))
        best = precedence[self.envits[:, precedence].argmax(axis=1)]  # argmax takes the first of equals
        return self._ours(teams_of(best))

    @cached_property
    def rivals_envit(self) -> Ints:
        """The best of the rivals' envits."""
        best: Ints = self.envits[:, _rivals(self.view)].max(axis=1)
        return best

    @cached_property
    def rivals_best_card(self) -> Ints:
        """The greatest strength that the rivals hold."""
        best: Ints = self._held[:, _rivals(self.view), 0].max(axis=1)
        return best

    @cached_property
    def _held(self) -> Ints:
        view = self.view
        held = self.table.left(self.holdings, mask_of(play.card for play in view.hand.plays)).copy()
        for seat in {play.seat for play in view.hand.plays if play.card is None}:
            held[:, seat, view.hand.cards_left(seat) :] = 0  # a card face down is taken to be the weakest
        for seat, laid in _play_off_cards(view.hand).items():
            held[:, seat] = np.minimum(held[:, seat], laid)
        held[:, view.seat] = _strengths(view.held)
        return held

    @cached_property
    def truc_won(self) -> Ints:
        """1 in each deal where the seat's team takes the truc, if everyone plays sensibly."""
        return self._ours(play_out(self.view.hand, self._held))

    def truc_won_after(self, moves: Sequence[Move]) -> Ints:
        """The same, by move, once the seat has laid each of some cards."""
        return self._ours(play_out(self.view.hand, *self._laying(moves))).reshape(len(moves), -1)

    def _laying(self, moves: Sequence[Move]) -> tuple[Ints, NextCard]:
        """The deals once for each card, since one large batch is far quicker than several."""
        laid = [(card.strength, card.strength * (card is move)) for move in moves if (card := card_of(move))]
        return np.tile(self._held, (len(moves), 1, 1)), NextCard(*np.repeat(laid, len(self), axis=0).T)

    def _ours(self, winners: Ints) -> Ints:
        won: Ints = (winners == int(self.view.team)).astype(np.int64)
        return won


def _rivals(view: SeatView) -> list[int]:
    return list(view.team.rivals.seats(view.rules.players))


def _strengths(cards: tuple[Card, ...]) -> list[int]:
    """Strongest first, then zeros."""
    return sorted((card.strength for card in cards), reverse=True) + [0] * (3 - len(cards))
