"""The stops, from ``assets/tour/stops.json``, and what winning each one brings. ``docs/extending.md`` describes one."""

import json
from functools import cache
from typing import Any, NamedTuple

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.jsontext import FileError
from truc_game.formats.kinds import Bout, Round
from truc_game.formats.record import Record, rules_from
from truc_game.resources import reading
from truc_game.rules.house import Rules
from truc_game.storage.career import Career, Lineup, Outcome
from truc_game.storage.settings import Settings


class Stop(NamedTuple):
    name: str  # what its results are stored under; it also names its room and its trophy
    town: str
    about: str
    place: tuple[float, float]  # on the map, as shares of its width and height
    label: str  # the side of the place on which the town's name goes
    rules: Rules
    teams: tuple[Lineup, ...]  # the player's first rivals, and then the other half of the bracket
    wins_over: str
    cloth: str = ""
    back: str = ""


class Tour(NamedTuple):
    partners: list[str]  # who will play with anyone
    stops: list[Stop]


def _stop(written: dict[str, Any]) -> Stop:
    rules, teams = (
        rules_from(written.pop("players"), written["rules"], ()),
        tuple(tuple(team.split()) for team in written["teams"]),
    )
    if [sum(name in CHARACTERS for name in team) for team in teams] != [rules.players // 2] * 3:
        raise ValueError(f"{written['name']} needs three teams of {rules.players // 2} known characters")
    written.update(rules=rules, teams=teams, place=tuple(written["place"]))
    return Stop(**written)


@cache
def tour() -> Tour:
    with reading("tour/stops.json", FileError) as path:
        written = json.loads(path.read_bytes())
        return Tour(written["partners"], [_stop(stop) for stop in written["stops"]])


def stop_named(name: str) -> Stop | None:
    return next((stop for stop in tour().stops if stop.name == name), None)


def stop_of(record: Record) -> Stop | None:
    """None for a match that is not of the tour."""
    return stop_named(record.kind.stop) if isinstance(record.kind, Bout) else None


def room_of(record: Record) -> str:
    stop = stop_of(record)
    return stop.name if stop else ""


def won_stops(career: Career) -> list[Stop]:
    finals = [(bout, outcome) for bout, outcome in career.bouts.items() if bout.round is Round.FINAL]
    won = {bout.stop for bout, outcome in finals if outcome.first_won and "" in outcome.teams[0]}
    return [stop for stop in tour().stops if stop.name in won]


def open_stops(career: Career) -> list[Stop]:
    """Those that have been won, and the first that has not."""
    won = won_stops(career)
    following = next((stop for stop in tour().stops if stop not in won), None)
    return [stop for stop in tour().stops if stop in won or stop is following]


def partners(career: Career, portrait: str) -> list[str]:
    """Nobody plays beside their own face."""
    willing = dict.fromkeys([*tour().partners, *(stop.wins_over for stop in won_stops(career))])
    return [name for name in willing if name != portrait]


def partners_by_choice(career: Career, settings: Settings) -> list[str]:
    """The chosen one first."""
    return sorted(partners(career, settings.portrait), key=lambda name: name != settings.partner)


def champions(career: Career) -> Outcome | None:
    """The final with which the player first won the last stop."""
    last = tour().stops[-1].name
    finals = (career.bouts[bout] for bout in sorted(career.bouts) if bout.stop == last and bout.round is Round.FINAL)
    return next((final for final in finals if final.first_won and "" in final.teams[0]), None)
