"""What one seat knows. The AI, the coach and the table's drawing get this and nothing more."""

from typing import NamedTuple

from truc_game.rules.cards import Cards, deck
from truc_game.rules.hand import Hand
from truc_game.rules.house import Rules, Score
from truc_game.rules.moves import Move
from truc_game.rules.objections import Objection, objection
from truc_game.rules.talk import Talk


class SeatView(NamedTuple):
    seat: int
    hand: Hand
    dealt: Cards  # the seat's three, played or not
    held: Cards
    cames: Score
    talk: tuple[Talk, ...] = ()  # of this hand, within the seat's team
    past: tuple[Hand, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def team(self) -> int:
        return self.seat % 2

    @property
    def legal(self) -> list[Move]:
        """The seat's moves: none unless it is its word."""
        return self.hand.legal(self.held) if self.hand.to_act == self.seat else []

    @property
    def unseen(self) -> Cards:
        """The cards that could be in another hand, face down or still in the deck, strongest first."""
        seen = {*self.dealt, *(play.card for play in self.hand.plays)}
        return tuple(card for card in deck(self.rules.players) if card not in seen)

    def objection(self, move: Move) -> Objection | None:
        return objection(self.hand, self.held, move)
