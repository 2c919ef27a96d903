"""Why a move is not allowed, and what is wrong with a file or a code."""

from truc_game.formats.code import Flaw
from truc_game.formats.jsontext import Fault, FileError
from truc_game.i18n import N_, tr
from truc_game.rules.objections import Objection

_OBJECTIONS = {
    Objection.NO_HAND: N_("the hand is over"),
    Objection.BET_WAITS: N_("a bet is waiting for its answer"),
    Objection.NOT_HELD: N_("the player whose turn it is does not hold that card"),
    Objection.NO_FACE_DOWN: N_("cards are not played face down at this table"),
    Objection.NO_FOLD: N_("only two players may fold, unless the house rules allow it"),
    Objection.NOTHING_ASKED: N_("there is no bet to answer"),
    Objection.LAST_ASKED: N_("the last of a team to be asked must answer"),
    Objection.ENVIT_FIRST: N_("the envit is settled first"),
    Objection.OWN_TRUC: N_("only the team that received the last call may raise it"),
    Objection.TRUC_ORDER: N_("the calls go one step at a time: truc, retruc, quatre val, joc fora"),
    Objection.ONE_ENVIT: N_("there is only one envit a hand"),
    Objection.ENVIT_AFTER_CARD: N_("the envit is opened before playing your first card"),
    Objection.ENVIT_AFTER_TRUC: N_("there is no envit once a truc has been accepted"),
    Objection.ENVIT_ORDER: N_("torne answers an envit, and nothing raises a falta"),
    Objection.NO_FREE_ENVIT: N_("only a free envit names its points"),
    Objection.AMOUNT: N_("a bid must pass what stands, and cannot pass the leg"),
    Objection.PLAY_OFF: N_("in a play-off each player lays their strongest card, face up"),
    Objection.TURNING_UP: N_("the hidden cards are being turned up, and nothing else may be done"),
    Objection.ENVIT_AFTER_OWN_TRUC: N_("whoever has called, raised or accepted a truc cannot open the envit"),
}

_FAULTS = {
    Fault.TOO_LARGE: N_("it is larger than the limit of {most} bytes"),
    Fault.TOO_DEEP: N_("it is nested deeper than the limit of {most} levels"),
    Fault.EMPTY: N_("it is empty"),
    Fault.ENCODING: N_("it is not text in UTF-8 or UTF-16"),
    Fault.SYNTAX: N_("it is not valid JSON ({cause})"),
    Fault.LONG_NUMBER: N_("it holds a number that is too long"),
    Fault.KEY_TWICE: N_("the key {key} is given twice"),
    Fault.MISSING: N_("the key {key} is missing"),
    Fault.UNKNOWN_KEY: N_("the key {key} is unknown"),
    Fault.NOT_OBJECT: N_("expected an object, found {value}"),
    Fault.NOT_LIST: N_("expected a list, found {value}"),
    Fault.NOT_TEXT: N_("expected text, found {value}"),
    Fault.NOT_FLAG: N_("expected true or false, found {value}"),
    Fault.NOT_WHOLE: N_("expected a whole number, found {value}"),
    Fault.NOT_DAY: N_("expected a date such as 2027-03-19, found {value}"),
    Fault.RANGE: N_("{value} is not between {least} and {most}"),
    Fault.CHOICE: N_("{value} is not one of: {choices}"),
    Fault.LENGTH: N_("expected {wanted} items, found {found}"),
    Fault.NEWER: N_("format {value} is newer than this version of Truc, which reads up to {most}"),
    Fault.NOT_IN_DECK: N_("{value} is not a card of this table's deck"),
    Fault.CARD_TWICE: N_("{value} is dealt twice"),
    Fault.NOT_A_MOVE: N_("{value} is not a card or a call"),
    Fault.ILLEGAL: N_("{move} is not legal here: {objection}"),
    Fault.UNFINISHED: N_("it is unfinished, but another hand follows"),
    Fault.MATCH_OVER: N_("the match is already over"),
    Fault.TOO_MANY: N_("it has more items than the limit of {most}"),
    Fault.NOBODY_TO_ACT: N_("it is nobody's word: no hand is in play"),
    Fault.UNREADABLE: N_("it cannot be read ({cause})"),
    Fault.NOT_OPEN: N_("a line of talk has more than three items only at an open table"),
    Fault.NOT_A_RIVAL: N_("seat {value} is not a rival of seat {seat}"),
    Fault.NOT_WATCHING: N_("seat {value} is not watching seat {seat}"),
    Fault.SECOND_FEINT: N_("seat {seat} has already feinted in this hand"),
    Fault.SPOKEN_FEINT: N_("{value} is spoken, and only a signal can be a feint"),
    Fault.SHOWN_TOO_SOON: N_("cards are shown only once the hand is over"),
}

_FLAWS = {
    Flaw.MISTYPED: N_("This code is mistyped, or a part of it is missing. Check it against the one you were sent."),
    Flaw.NEWER: N_("This code is from a newer version of Truc. Update the game to play it."),
    Flaw.TOO_LONG: N_("That is too long to be a code. Copy only the code."),
}

_NUMBERED = {
    "hand": N_("hand {n}"),
    "move": N_("move {n}"),
    "seat": N_("seat {n}"),
    "talk": N_("talk {n}"),
    "agreed": N_("agreement {n}"),
    "table": N_("table {n}"),
    "line": N_("line {n}"),
    "column": N_("column {n}"),
}


def objection_text(objection: Objection) -> str:
    return tr(_OBJECTIONS[objection])


def flaw_text(flaw: Flaw) -> str:
    return tr(_FLAWS[flaw])


def error_text(error: FileError) -> str:
    """The place and the cause, as in ``hand 1, move 4: retruc is not legal here: ...``."""
    details = {
        key: objection_text(value) if isinstance(value, Objection) else value for key, value in error.details.items()
    }
    place = ", ".join(step if isinstance(step, str) else tr(_NUMBERED[step[0]], n=step[1]) for step in error.place)
    cause = tr(_FAULTS[error.fault], **details)
    return f"{place}: {cause}" if place else cause
