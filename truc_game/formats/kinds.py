"""What a match is played for. Each record is of exactly one kind."""

import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from truc_game.formats.jsontext import Fault, FileError, Place, as_day, as_flag, as_list, as_text, as_whole, shown

DAYS_HANDS = 8

MoveNumber = tuple[int, int]  # a hand and a move in it, both from 1


class Round(StrEnum):
    SEMI = auto()  # the player's first match
    OTHER = auto()  # the other half of the bracket
    FINAL = auto()


_BOUT = re.compile(rf"([\w-]+)/([0-9]{{1,6}})/({'|'.join(Round)})")


@dataclass(frozen=True)
class Quick:
    """A match at a table of the player's choosing."""


class Bout(NamedTuple):
    """A match of the tour."""

    stop: str
    attempt: int
    round: Round

    def __str__(self) -> str:
        return "/".join(map(str, self))


@dataclass(frozen=True)
class Daily:
    """The eight hands of a date."""

    day: date


@dataclass(frozen=True)
class Practice:
    """A match played on from a position of another, which may have been someone else's."""

    taken_over: MoveNumber | None = None  # None where that was not noted


Kind = Quick | Bout | Daily | Practice


def kind_from(fields: dict[str, object]) -> Kind:
    """The kind that a record's keys give."""
    if as_flag(fields.get("practice", False), ("practice",)):
        if "taken_over" not in fields:
            return Practice()
        return Practice(move_number_from(fields["taken_over"], ("taken_over",)))
    if "tour" in fields:
        return bout_from(fields["tour"], ("tour",))
    if "day" in fields:
        return Daily(as_day(fields["day"], ("day",)))
    return Quick()


def kind_fields(kind: Kind) -> dict[str, object]:
    """The keys that give a record its kind."""
    match kind:
        case Quick():
            return {}
        case Bout():
            return {"tour": str(kind)}
        case Daily(day):
            return {"day": day.isoformat()}
        case Practice(taken_over):
            return {"practice": True, "taken_over": list(taken_over)} if taken_over else {"practice": True}


def move_number_from(value: object, place: Place) -> MoveNumber:
    hand, move = (as_whole(number, place, 1) for number in as_list(value, place, 2))
    return hand, move


def bout_from(value: object, place: Place) -> Bout:
    parts = _BOUT.fullmatch(as_text(value, place).lower())
    if parts is None:
        raise FileError(place, Fault.CHOICE, value=shown(value), choices=f"STOP/TRY/{'|'.join(Round)}")
    return Bout(parts[1], int(parts[2]), Round(parts[3]))
