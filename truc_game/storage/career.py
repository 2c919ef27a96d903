"""The results of the tour, the league and each day's deals, in ``career.json``.

The player's own are worked out from their records. Only the play of the AIs among themselves is kept here alone.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from truc_game.formats.jsontext import (
    Place,
    as_day,
    as_flag,
    as_list,
    as_object,
    as_text,
    as_whole,
    check_format,
    dump_object,
    load_object,
    need,
)
from truc_game.formats.kinds import DAYS_HANDS, MOST_POINTS, Bout, Fixture, bout_from, fixture_from
from truc_game.storage.growing import GrowingFile
from truc_game.storage.home import Home

FORMAT = 2

Lineup = tuple[str, ...]  # characters; the player is ""


class Outcome(NamedTuple):
    """Of one match of the tour or the league."""

    teams: tuple[Lineup, Lineup]
    first_won: bool
    score: tuple[int, int]  # in cames, or in points where one cama decides
    seen: dict[str, tuple[int, int]]  # by rival: in how many hands their habit could show, and in how many it did


class Day(NamedTuple):
    points: tuple[int, ...]  # by hand: the team's less the rivals'
    master: tuple[int, ...]  # the same for the master in the player's seat; empty until that has been played
    helped: bool


@dataclass
class Career:
    bouts: dict[Bout, Outcome] = field(default_factory=dict)
    days: dict[date, Day] = field(default_factory=dict)
    fixtures: dict[Fixture, Outcome] = field(default_factory=dict)

    def absorb(self, older: "Career") -> None:
        """Take in the results that are not known here."""
        self.bouts = older.bouts | self.bouts
        self.fixtures = older.fixtures | self.fixtures
        for day, result in older.days.items():
            own = self.days.get(day, result)
            self.days[day] = result if result.points == own.points and not own.master else own


def read_career(data: bytes) -> Career:
    written = load_object(data)
    check_format(written, FORMAT)
    bouts, days, fixtures = (as_object(written.get(key, {}), (key,)) for key in ("tour", "days", "league"))
    return Career(
        {bout_from(name, ("tour",)): _outcome(value, ("tour", name)) for name, value in bouts.items()},
        {as_day(name, ("days",)): _day(value, ("days", name)) for name, value in days.items()},
        {fixture_from(name, ("league",)): _outcome(value, ("league", name)) for name, value in fixtures.items()},
    )


def _pair(value: object, place: Place) -> tuple[int, int]:
    first, second = (as_whole(number, place, 0) for number in as_list(value, place, 2))
    return first, second


def _outcome(value: object, place: Place) -> Outcome:
    fields = as_object(value, place)
    teams = as_list(need(fields, "teams", place), place, 2)
    first, second = (tuple(as_text(name, place).lower() for name in as_list(team, place)) for team in teams)
    seen = {name: _pair(counts, place) for name, counts in as_object(fields.get("seen", {}), place).items()}
    won, score = as_flag(need(fields, "first_won", place), place), _pair(need(fields, "score", place), place)
    return Outcome((first, second), won, score, seen)


def _day(value: object, place: Place) -> Day:
    fields = as_object(value, place)
    own = as_list(need(fields, "points", place), place)[:DAYS_HANDS]
    master = as_list(fields["master"], place, len(own)) if fields.get("master") else []
    points, benchmark = (
        tuple(as_whole(number, place, -MOST_POINTS, MOST_POINTS) for number in each) for each in (own, master)
    )
    return Day(points, benchmark, as_flag(fields.get("helped", False), place))


def write_career(career: Career) -> bytes:
    bouts = {str(bout): outcome._asdict() for bout, outcome in career.bouts.items()}
    days = {day.isoformat(): result._asdict() for day, result in sorted(career.days.items())}
    fixtures = {str(fixture): outcome._asdict() for fixture, outcome in career.fixtures.items()}
    return dump_object({"format": FORMAT, "tour": bouts, "days": days, "league": fixtures})


class CareerFile(GrowingFile[Career]):
    def __init__(self, home: Home) -> None:
        super().__init__(home, "career", Career, read_career, write_career)
