"""What a match is played for. Each record is of exactly one kind."""

import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from truc_game.formats.deals import deal_from
from truc_game.formats.jsontext import (
    Fault,
    FileError,
    Place,
    as_day,
    as_flag,
    as_list,
    as_object,
    as_text,
    as_whole,
    need,
    shown,
)
from truc_game.rules.cards import Deal
from truc_game.rules.house import Rules

DAYS_HANDS = 8
DIVISIONS, EVENINGS, TABLES = 3, 7, 4  # of the league; the tables are an evening's matches
MOST_POINTS = 99  # that a team can be ahead or behind by in one hand

MoveNumber = tuple[int, int]  # a hand and a move in it, both from 1


class Round(StrEnum):
    SEMI = auto()  # the player's first match
    OTHER = auto()  # the other half of the bracket
    FINAL = auto()


_BOUT = re.compile(rf"([\w-]+)/([0-9]{{1,6}})/({'|'.join(Round)})")
_FIXTURE = re.compile(rf"([0-9]{{1,6}})/([1-{DIVISIONS}])/([1-{EVENINGS}])/([1-{TABLES}])")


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


class Fixture(NamedTuple):
    """A match of the league. Division 1 is the top one, and table 1 the player's."""

    season: int
    division: int
    evening: int
    table: int = 1

    def __str__(self) -> str:
        return "/".join(map(str, self))


@dataclass(frozen=True)
class Daily:
    """The eight hands of a date."""

    day: date


@dataclass(frozen=True)
class Challenge:
    """A run of hands that a friend has played, and passed on."""

    deals: tuple[Deal, ...]
    points: tuple[int, ...]  # by hand: the friend's team's, less their rivals'


@dataclass(frozen=True)
class Practice:
    """A match played on from a position of another, which may have been someone else's."""

    taken_over: MoveNumber | None = None  # None where that was not noted


Contest = Bout | Fixture  # a match whose result goes into a competition
Kind = Quick | Contest | Daily | Challenge | Practice


def set_hands(kind: Kind) -> int | None:
    """How many hands are played, for a kind that nobody wins."""
    return DAYS_HANDS if isinstance(kind, Daily) else len(kind.deals) if isinstance(kind, Challenge) else None


def kind_from(fields: dict[str, object], rules: Rules) -> Kind:
    """The kind that a record's keys give."""
    if as_flag(fields.get("practice", False), ("practice",)):
        if "taken_over" not in fields:
            return Practice()
        return Practice(move_number_from(fields["taken_over"], ("taken_over",)))
    if "tour" in fields:
        return bout_from(fields["tour"], ("tour",))
    if "league" in fields:
        fixture = fixture_from(fields["league"], ("league",))
        as_whole(fixture.table, ("league",), 1, 1)  # the other tables are the AIs' own
        return fixture
    if "day" in fields:
        return Daily(as_day(fields["day"], ("day",)))
    if "challenge" in fields:
        return _challenge(as_object(fields["challenge"], ("challenge",)), rules)
    return Quick()


def kind_fields(kind: Kind) -> dict[str, object]:
    """The keys that give a record its kind."""
    match kind:
        case Quick():
            return {}
        case Bout():
            return {"tour": str(kind)}
        case Fixture():
            return {"league": str(kind)}
        case Daily(day):
            return {"day": day.isoformat()}
        case Challenge(deals, points):
            return {"challenge": {"deals": deals, "points": points}}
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


def fixture_from(value: object, place: Place) -> Fixture:
    parts = _FIXTURE.fullmatch(as_text(value, place))
    if parts is None:
        raise FileError(place, Fault.CHOICE, value=shown(value), choices="SEASON/DIVISION/EVENING/TABLE")
    return Fixture._make(map(int, parts.groups()))


def _challenge(fields: dict[str, object], rules: Rules) -> Challenge:
    place = ("challenge",)
    deals = tuple(deal_from(deal, rules, place) for deal in as_list(need(fields, "deals", place), place))
    points = as_list(need(fields, "points", place), place, len(deals))
    return Challenge(deals, tuple(as_whole(each, place, -MOST_POINTS, MOST_POINTS) for each in points))
