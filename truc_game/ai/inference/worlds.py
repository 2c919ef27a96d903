"""Deals that fit what one seat has seen, and who wins in each."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from truc_game.ai.inference.beliefs import from_move, from_play_off, play_off_cards, played_before
from truc_game.ai.inference.hearsay import from_talk
from truc_game.ai.inference.holdings import Ints, holdings, mask_of, options_of, teams_of
from truc_game.ai.inference.sampling import draw_holdings
from truc_game.ai.inference.style import Style
from truc_game.ai.network.layers import Floats
from truc_game.ai.search.cardplay import NextCard, play_out, remaining_tricks
from truc_game.ai.situation import replay
from truc_game.rules.cards import Card
from truc_game.rules.moves import Move, card_of
from truc_game.rules.view import SeatView

Fits = Callable[[dict[int, Ints]], dict[int, Floats]]  # from each seat's holdings, to how well each fits its moves


class Worlds:
    """A sample of deals. Signals and words always weigh in it; given a rivals' ``style`` or ``fits``, moves do."""

    def __init__(
        self, view: SeatView, seed: int, samples: int, style: Style | None = None, fits: Fits | None = None
    ) -> None:
        self.view, self.table = view, holdings(view.rules.deck)
        options = {seat: options_of(view, seat) for seat in (*view.rules.teammates(view.seat), *_rivals(view))}
        weights = {seat: from_talk(view, seat, each) for seat, each in options.items()}
        for seat, laid in play_off_cards(view.hand).items():
            if seat != view.seat:
                weights[seat] *= from_play_off(view.hand, seat, laid, options[seat])
        if style:
            for before, seat, move in replay(view.hand):
                if seat != view.seat:
                    weights[seat] *= from_move(before, seat, move, options[seat], style.of(seat, view.seat))
        for seat, fit in (fits(options) if fits else {}).items():
            weights[seat] *= fit
        drawn = draw_holdings(options, weights, self.table.mask, samples, np.random.default_rng(seed % 2**64))
        own = np.flatnonzero(self.table.mask == mask_of(view.dealt))
        drawn[view.seat] = own.repeat(len(next(iter(drawn.values()))))
        self.deals: Ints = np.stack([drawn[seat] for seat in range(view.rules.players)], axis=1)

    def __len__(self) -> int:
        return len(self.deals)

    def only(self, rows: Ints) -> "Worlds":
        """Some of the deals."""
        some = Worlds.__new__(Worlds)
        some.view, some.table, some.deals = self.view, self.table, self.deals[rows]
        return some

    @cached_property
    def envits(self) -> Ints:
        return self.table.envit[self.deals]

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
    def rivals_cards(self) -> Ints:
        """The strengths that each rival held when this trick began."""
        return self.table.left(self.deals[:, _rivals(self.view)], played_before(self.view.hand))

    @cached_property
    def _held(self) -> Ints:
        view = self.view
        held = self.table.left(self.deals, mask_of(play.card for play in view.hand.plays)).copy()
        for seat in {play.seat for play in view.hand.plays if play.card is None}:
            held[:, seat, view.hand.cards_left(seat) :] = 0  # a card face down is taken to be the weakest
        for seat, laid in play_off_cards(view.hand).items():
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

    def trick_won_after(self, moves: Sequence[Move]) -> Ints:
        """The same for this trick alone."""
        return self._ours(next(remaining_tricks(self.view.hand, *self._laying(moves))).taken).reshape(len(moves), -1)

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
