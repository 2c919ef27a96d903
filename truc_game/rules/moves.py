"""What a player can do when it is their word, and how it is written."""

import re
from enum import StrEnum
from typing import NamedTuple

from truc_game.rules.cards import CARDS, Card


class Call(StrEnum):
    TRUC = "truc"
    RETRUC = "retruc"
    QUATRE_VAL = "quatre-val"
    JOC_FORA = "joc-fora"
    ENVIT = "envit"
    TORNE = "torne"
    FALTA = "falta"
    ACCEPT = "accept"
    REFUSE = "refuse"
    PASS = "pass"
    FOLD = "fold"


# Plain names read as the game is spoken, and are quicker to look up than an enum's members.
TRUC, RETRUC, QUATRE_VAL, JOC_FORA, ENVIT, TORNE, FALTA, ACCEPT, REFUSE, PASS, FOLD = Call
TRUC_CALLS = (TRUC, RETRUC, QUATRE_VAL, JOC_FORA)
ENVIT_CALLS = (ENVIT, TORNE, FALTA)


class FaceDown(NamedTuple):
    """A card played *tapada*. Other seats see it with no card."""

    card: Card | None

    def __str__(self) -> str:
        return f"down:{self.card}" if self.card else "down"


class Bid(NamedTuple):
    """An envit or a torne that names the total at stake, under the free envit house rule."""

    call: Call
    points: int

    def __str__(self) -> str:
        return f"{self.call}:{self.points}"


Move = Card | Call | FaceDown | Bid
HIDDEN = FaceDown(None)

_WORDS: dict[str, Move] = {**CARDS, **{call.value: call for call in Call}}
_BID = re.compile(r"(envit|torne):([0-9]{1,4})")


def parse_move(text: str) -> Move | None:
    """The move that a word names, whatever its letter case and the spaces around it.

    >>> parse_move(" Quatre-Val "), str(parse_move("torne:7"))
    (<Call.QUATRE_VAL: 'quatre-val'>, 'torne:7')
    """
    word = text.strip().lower()
    if word.startswith("down:") and word[5:] in CARDS:
        return FaceDown(CARDS[word[5:]])
    if bid := _BID.fullmatch(word):
        return Bid(Call(bid[1]), int(bid[2]))
    return _WORDS.get(word)


def card_of(move: Move) -> Card | None:
    """The card that a move lays, face up or down, if it is known."""
    if isinstance(move, FaceDown):
        return move.card
    return move if isinstance(move, Card) else None


def call_of(move: Move) -> Call | None:
    """The word that a move says, without its amount."""
    if isinstance(move, Bid):
        return move.call
    return move if isinstance(move, Call) else None


def is_call(move: Move) -> bool:
    """Whether it opens or raises a bet."""
    return call_of(move) in (*TRUC_CALLS, *ENVIT_CALLS)
