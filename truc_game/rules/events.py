"""What happened at the table, in the order in which it should be shown."""

from collections.abc import Iterable
from dataclasses import dataclass

from truc_game.rules.cards import Cards, Deal
from truc_game.rules.hand import Reason, Show
from truc_game.rules.hearing import Reach, Utterance, Watching, reach
from truc_game.rules.house import Score
from truc_game.rules.moves import HIDDEN, FaceDown, Move
from truc_game.rules.talk import Talk, Word
from truc_game.rules.teams import Team


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    cards: Deal  # another seat's cards are an empty tuple


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class Watched:
    """Whom each seat watches in this hand, at an open table."""

    watching: Watching


@dataclass(frozen=True, slots=True)
class Uttered:
    """No seat is given this. It becomes one of the next three, or nothing."""

    utterance: Utterance


@dataclass(frozen=True, slots=True)
class Said:
    """A word or signal of the seat's own team."""

    seat: int
    word: Word


@dataclass(frozen=True, slots=True)
class Feinted:
    """A signal of the seat's own team, which it knows to be for the rivals' benefit."""

    seat: int
    word: Word


@dataclass(frozen=True, slots=True)
class Overheard:
    """A rival's spoken word or caught signal, true or not."""

    seat: int
    word: Word


@dataclass(frozen=True, slots=True)
class Warned:
    """A rival's signal that a teammate has caught and passed on. Only the ``listener`` is given this."""

    listener: int
    signal: Talk


@dataclass(frozen=True, slots=True)
class TrickEnded:
    number: int  # from 0
    winner: int | None


@dataclass(frozen=True, slots=True)
class EnvitShown:
    shows: tuple[Show, ...]  # the winner's first


@dataclass(frozen=True, slots=True)
class Scored:
    team: Team
    points: int
    reason: Reason
    score: Score  # afterwards, and never past the cama


@dataclass(frozen=True, slots=True)
class HandEnded:
    pass


@dataclass(frozen=True, slots=True)
class CardsShown:
    """By their owner's choice, once the hand is over."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class CamaWon:
    team: Team
    cames: Score


@dataclass(frozen=True, slots=True)
class MatchWon:
    team: Team


Hearsay = Said | Feinted | Overheard
_Ending = EnvitShown | Scored | HandEnded | CardsShown | CamaWon | MatchWon
Event = Dealt | Watched | Moved | Uttered | Hearsay | Warned | TrickEnded | _Ending

_HEARSAY: dict[Reach, type[Hearsay]] = {
    Reach.TEAMS_WORD: Said,
    Reach.TEAMS_FEINT: Feinted,
    Reach.RIVALS_WORD: Overheard,
}


def seen_by(seat: int, events: Iterable[Event]) -> list[Event]:
    """The events as one seat sees them."""
    seen: list[Event] = []
    for event in events:
        match event:
            case Dealt(dealer, cards):
                seen.append(Dealt(dealer, tuple(own if at == seat else () for at, own in enumerate(cards))))
            case Moved(player, FaceDown()) if player != seat:
                seen.append(Moved(player, HIDDEN))
            case Uttered(said):
                if way := reach(seat, said):
                    seen.append(_HEARSAY[way](said.seat, said.word))
            case Warned(listener) if listener != seat:
                pass
            case _:
                seen.append(event)
    return seen
