"""Who takes a trick, and who takes the truc."""

from collections.abc import Sequence
from typing import NamedTuple

from truc_game.rules.cards import Card


class Play(NamedTuple):
    seat: int
    card: Card | None  # None when face down

    @property
    def strength(self) -> int:
        return self.card.strength if self.card else 0


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int | None  # a seat; None for a parda

    @property
    def team(self) -> int | None:
        return None if self.winner is None else self.winner % 2


def trick_winner(plays: Sequence[Play]) -> int | None:
    """The first seat with the strongest card so far, or None if both teams share it."""
    best, winner, shared = -1, None, False
    for seat, card in plays:
        strength = card.strength if card else 0
        if strength > best:
            best, winner, shared = strength, seat, False
        elif strength == best and winner is not None and (seat - winner) % 2:
            shared = True
    return None if shared else winner


def truc_winner(taken: Sequence[int | None], ma: int) -> int | None:
    """The team that has won the truc, given the team that took each trick, or None while it is open.

    >>> truc_winner([1, 0, None], ma=0), truc_winner([None, None], ma=0), truc_winner([None] * 3, ma=0)
    (1, None, 0)
    """
    if len(taken) < 2:
        return None
    won = [team for team in taken if team is not None]
    if len(won) < len(taken):
        return won[0] if won else ma % 2 if len(taken) == 3 else None
    return won[-1] if won.count(won[-1]) == 2 else None
