"""What every level returns, and the temperaments that colour it."""

from collections.abc import Callable
from typing import NamedTuple

from truc_game.rules.moves import Move
from truc_game.rules.view import SeatView

Policy = dict[Move, float]  # the chance of each move
Choice = tuple[Move | None, float]  # a move, if there is one, and how often to make it

RAREST = 0.02  # set by judgement: a move that is made less often would only look like a slip


class Temperament(NamedTuple):
    nerve: float = 0.0  # added to the chance that a player thinks they have
    bluff: float = 1.0  # multiplies how often they bluff
    trap: float = 0.0  # how often they keep quiet early with a strong hand
    dares: bool = False  # to bluff for the cama even beside a person, who has agreed to it
    shows_bluffs: float = 0.0  # how often they show their cards after a truc of theirs is refused
    shows_strength: float = 0.0
    # At an open table:
    feints: float = 0.15  # how often, when watched
    stills: float = 0.35  # how often one pair of eyes makes them keep a great hand to themselves
    speaks: float = 0.15  # how often they say aloud what another AI could use
    stares: float = 1.0  # multiplies the wish to go on watching the same rival


Player = Callable[[SeatView, int], Policy]  # from a view and a seed

EVEN = Temperament()
# Set by judgement.
TEMPERAMENTS = {
    "bold": Temperament(
        nerve=0.06, bluff=1.3, shows_bluffs=0.7, shows_strength=0.1, feints=0.15, stills=0.1, speaks=0.45, stares=4.0
    ),
    "cautious": Temperament(
        nerve=-0.05, bluff=0.3, shows_bluffs=0.1, shows_strength=0.3, feints=0.04, stills=0.65, speaks=0.1
    ),
    "sly": Temperament(
        bluff=2.2, trap=0.5, shows_bluffs=0.4, shows_strength=0.2, feints=0.4, stills=0.45, speaks=0.25, stares=0.4
    ),
}


def first_of(*choices: Choice) -> Policy:
    """A policy that tries each move in turn, with its chance. A missing move is skipped; the last should be certain."""
    policy: Policy = {}
    left = 1.0
    for move, chance in choices:
        if move is not None:
            policy[move] = policy.get(move, 0.0) + left * min(chance, 1.0)
            left *= 1 - min(chance, 1.0)
    return policy


def offered(legal: list[Move], *moves: Move) -> Move | None:
    """The first of some moves that is legal."""
    return next((move for move in moves if move in legal), None)
