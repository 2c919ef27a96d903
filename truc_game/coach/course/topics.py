"""What Amparo shows in the guided matches: when each thing first matters, and what it brings onto the table."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from truc_game.rules.moves import (
    ACCEPT,
    ENVIT,
    FALTA,
    PASS,
    REFUSE,
    RETRUC,
    TORNE,
    TRUC,
    TRUC_CALLS,
    Call,
)
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView


class Topic(StrEnum):
    """Where several matter at once, the first here is shown."""

    THEIR_TRUC = "their-truc"
    THEIR_ENVIT = "their-envit"
    RAISE = "raise"
    TORNE = "torne"
    FALTA = "falta"
    PASS = "pass"
    PARTNER_PASSES = "partner-passes"
    SCORE = "score"
    TRUC = "truc"
    ENVIT = "envit"
    BLUFF = "bluff"
    SIGNALS = "signals"
    HINT = "hint"
    PARDA = "parda"
    THIRD_TRICK = "third-trick"
    RAISE_MADE = "raise-made"
    THEIR_BLUFF = "their-bluff"
    OUR_BLUFF = "our-bluff"
    TALK = "talk"
    ENVIT_CLOSES = "envit-closes"
    ANY_SUIT = "any-suit"


class Part(Enum):
    """Of the table, beside the calls."""

    ENVIT_SUM = auto()
    SHOWING = auto()  # of cards after the hand, and the retorts
    TALK = auto()
    HINT = auto()
    THE_REST = auto()  # which no guided match has: the review and the agreements


class Introduction(NamedTuple):
    matters: Callable[[SeatView], object]  # asked when the word is the learner's, and when a hand is over
    brings: tuple[Call | Part, ...] = ()


def _waits(view: SeatView, *calls: Call) -> bool:
    return bool(view.legal and view.hand.waiting and view.hand.waiting.call in calls)


def _passed_on(view: SeatView) -> bool:
    return bool(view.legal and view.hand.waiting and view.hand.waiting.passes)


def _on_turn(view: SeatView) -> bool:
    return bool(view.legal) and not view.hand.waiting


def _went_to_a_third(view: SeatView) -> bool:
    taken = view.hand.taken[:2]
    return len(set(taken)) == 2 and None not in taken


def _they_bet(view: SeatView) -> bool:
    theirs = any(move in TRUC_CALLS and not same_team(seat, view.seat) for seat, move in view.hand.log)
    return theirs and view.hand.ending is not None


def _ours_refused(view: SeatView) -> bool:
    return any(bet.call in TRUC_CALLS and bet.team is view.team for bet in view.hand.refused_bets)


INTRODUCTIONS = {
    Topic.THEIR_TRUC: Introduction(lambda view: _waits(view, TRUC), (ACCEPT, REFUSE)),
    Topic.THEIR_ENVIT: Introduction(lambda view: _waits(view, ENVIT)),
    Topic.RAISE: Introduction(lambda view: _waits(view, TRUC, RETRUC), TRUC_CALLS[1:]),
    Topic.TORNE: Introduction(lambda view: _waits(view, ENVIT, TORNE), (TORNE,)),
    Topic.FALTA: Introduction(lambda view: _waits(view, FALTA), (FALTA,)),
    Topic.PASS: Introduction(_passed_on, (PASS,)),
    Topic.PARTNER_PASSES: Introduction(_passed_on),
    Topic.SCORE: Introduction(_on_turn),
    Topic.TRUC: Introduction(lambda view: TRUC in view.legal, (TRUC,)),
    Topic.ENVIT: Introduction(lambda view: ENVIT in view.legal, (ENVIT, Part.ENVIT_SUM)),
    Topic.BLUFF: Introduction(lambda view: TRUC in view.legal and view.hand.tricks),
    Topic.SIGNALS: Introduction(_on_turn),
    Topic.HINT: Introduction(_on_turn, (Part.HINT,)),
    Topic.PARDA: Introduction(lambda view: None in view.hand.taken),
    Topic.THIRD_TRICK: Introduction(_went_to_a_third),
    Topic.RAISE_MADE: Introduction(
        lambda view: view.hand.ending and view.hand.truc and view.hand.truc.call is not TRUC
    ),
    Topic.THEIR_BLUFF: Introduction(_they_bet),
    Topic.OUR_BLUFF: Introduction(_ours_refused, (Part.SHOWING,)),
    Topic.TALK: Introduction(lambda view: view.hand.tricks, (Part.TALK,)),
    Topic.ENVIT_CLOSES: Introduction(lambda view: view.hand.envit and (view.hand.tricks or view.hand.ending)),
    Topic.ANY_SUIT: Introduction(lambda view: _on_turn(view) and view.hand.table and len(view.held) > 1),
}
