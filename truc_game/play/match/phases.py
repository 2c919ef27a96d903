"""Where a match's flow can stand. Each phase holds all that is needed to leave it."""

from concurrent.futures import Future
from dataclasses import dataclass

from truc_game.coach.permission import Request
from truc_game.coach.review import Verdict
from truc_game.play.match.manners import Reply
from truc_game.rules.cards import Card
from truc_game.rules.moves import Bid, Call, Move
from truc_game.rules.talk import Word


@dataclass(frozen=True, eq=False)
class Dealing:
    """The cards go round and the signals are made."""


@dataclass(frozen=True, eq=False)
class Signalling:
    """Nobody moves until the player has signalled, feinted or kept still."""

    feint: Word | None  # the one on offer


@dataclass(frozen=True, eq=False)
class Thinking:
    """It is an AI's word."""

    decision: Future[Reply]
    pause: float  # seconds that it takes, however soon it has decided


@dataclass(frozen=True, eq=False)
class PlayersWord:
    warned: bool = False  # the tutor has spoken about this position already


@dataclass(frozen=True, eq=False)
class LastCard:
    """The player has one card and no call to make, so the card plays itself."""

    card: Card


@dataclass(frozen=True, eq=False)
class Weighing:
    """The player has chosen, and the tutor has not made up its mind yet."""

    move: Move
    confirmed: bool


@dataclass(frozen=True, eq=False)
class SecondThought:
    """The tutor finds the chosen move a serious mistake."""

    move: Move
    verdict: Verdict


@dataclass(frozen=True, eq=False)
class Confirming:
    """The chosen move risks the cama, or gives up what cannot be lost."""

    move: Call | Bid
    warned: bool


@dataclass(frozen=True, eq=False)
class AskingPermission:
    """A partner would like to make a call that risks the cama."""

    request: Request


@dataclass(frozen=True, eq=False)
class Count:
    """The hand is over, and its points are in sight."""

    may_show: bool = False
    retorts: tuple[Word, ...] = ()
    comments: bool = False  # whether the table has something to say, which takes time to read


@dataclass(frozen=True, eq=False)
class Over:
    """The match is won or resigned."""


Phase = (
    Dealing
    | Signalling
    | Thinking
    | PlayersWord
    | LastCard
    | Weighing
    | SecondThought
    | Confirming
    | AskingPermission
    | Count
    | Over
)
