"""Where a card can be. The layout turns each into a point of the window."""

from dataclasses import dataclass


@dataclass(frozen=True)
class InDeck:
    dealer: int
    shift: float = 0  # to the side, in the shuffle and the cut


@dataclass(frozen=True)
class Held:
    seat: int
    slot: int


@dataclass(frozen=True)
class Dragged:
    x: float
    y: float


@dataclass(frozen=True)
class Laid:
    """In the trick that is being played."""

    seat: int


@dataclass(frozen=True)
class Beneath:
    """Hidden under a seat's card in a play-off."""

    seat: int


@dataclass(frozen=True)
class Crossed:
    """One of the cards that have tied a trick, laid across each other."""

    seat: int
    index: int
    count: int


@dataclass(frozen=True)
class Aside:
    """In a finished trick."""

    seat: int
    trick: int
    depth: int  # in its pile, whose top is the strongest card


@dataclass(frozen=True)
class Shown:
    """Proving an envit, beside the other team's; or ``alone``, before their owner."""

    seat: int
    index: int
    count: int
    alone: bool = False


Place = InDeck | Held | Dragged | Laid | Beneath | Crossed | Aside | Shown
