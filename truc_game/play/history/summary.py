"""One past match in a few figures, and the index ``history.json`` that remembers them."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from enum import StrEnum, auto
from typing import Any, NamedTuple

from truc_game.coach.bets import bets_of
from truc_game.formats.record import LEVELS, Record
from truc_game.play.history.rating import Trial, trial_of
from truc_game.play.match.seating import player_seat
from truc_game.rules.house import TABLE_SIZES
from truc_game.rules.teams import team_of

FORMAT = 2
UNGRADED = -1.0
_LONGEST_NAME = 12
_KINDS = str, int, str, int, str, str, str, int, int, int, int, str, str, str, str  # of all but the last two columns
_BEYOND_ANY_RATING = 10_000
_MOST_BETS = 1000  # two in each hand of the longest match are under half of this


class Result(StrEnum):
    WON = auto()
    LOST = auto()
    RESIGNED = auto()
    UNFINISHED = auto()
    UNDEALT = auto()  # it has no hand, and is not listed


class Mark(StrEnum):
    """Why a match counts for no rating. Practice counts for nothing at all."""

    NONE = ""
    HELPED = auto()
    PRACTICE = auto()


class Summary(NamedTuple):
    file: str
    changed: int  # the file's time, in nanoseconds
    date: str
    players: int
    level: str  # of the strongest rival
    result: Result
    cames: str
    bets: int
    bets_paid: int
    bluffs: int
    bluffs_paid: int
    partners: str  # these two by name
    rivals: str
    bout: str  # which match of the tour, if it is one
    mark: Mark
    trial: Trial | None  # if it counts for the rating
    loss: float = UNGRADED  # a decision, on average


def _result(record: Record) -> Result:
    team = team_of(player_seat(record))
    if not record.match.hands:
        return Result.UNDEALT
    if record.winner is None:
        return Result.UNFINISHED
    if record.winner is team:
        return Result.WON
    return Result.LOST if record.resigned is None else Result.RESIGNED


def summary_of(record: Record, file: str, changed: int) -> Summary:
    seat, match = player_seat(record), record.match
    team, bets = team_of(seat), bets_of(match, seat)
    try:
        date = datetime.fromisoformat(record.started)
    except ValueError:
        date = datetime.fromtimestamp(changed / 1e9)
    rivals = [record.seats[rival].level for rival in team.rivals.seats(len(record.seats))]
    return Summary(
        file,
        changed,
        date.strftime("%Y-%m-%d %H:%M"),
        match.rules.players,
        max((level for level in rivals if level in LEVELS), key=LEVELS.index, default="club"),
        _result(record),
        f"{match.cames[team]}–{match.cames[team.rivals]}",
        len(bets),
        sum(bet.paid for bet in bets),
        sum(bet.bluff for bet in bets),
        sum(bet.bluff and bet.paid for bet in bets),
        _names(record, match.rules.teammates(seat)),
        _names(record, match.rules.rivals(seat)),
        str(record.bout or ""),
        Mark.PRACTICE if record.practice or record.day else Mark.HELPED if record.helped else Mark.NONE,
        trial_of(record),
    )


def _names(record: Record, seats: list[int]) -> str:
    return ", ".join(filter(None, (record.seats[seat].name[:_LONGEST_NAME] for seat in seats if record.seats)))


def with_repeats_marked(summaries: Iterable[Summary]) -> Iterator[Summary]:
    """Given the oldest first. A bout played again, as a second copy of the game can, has known cards."""
    played = set()
    for summary in summaries:
        yield summary._replace(mark=Mark.PRACTICE, trial=None) if summary.bout in played else summary
        if summary.bout and summary.result is not Result.UNFINISHED:
            played.add(summary.bout)


def write_index(summaries: Iterable[Summary]) -> bytes:
    return json.dumps({"format": FORMAT, "matches": list(summaries)}).encode()


def read_index(data: bytes) -> dict[str, Summary]:
    """The sound rows, by file. Whatever is left out, as every row of format 1 is, is made again from its match."""
    try:
        index = json.loads(data)
        rows = list(index["matches"]) if index["format"] == FORMAT else []
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}
    summaries = {}
    for row in rows:
        with suppress(ValueError, TypeError):
            summary = _row(row)
            summaries[summary.file] = summary
    return summaries


def _row(row: list[Any]) -> Summary:
    """Thousands are read as History opens, so a row is checked as a whole, with no word of what is wrong."""
    found = Summary._make(row)
    trial = None if found.trial is None else Trial._make(map(float, found.trial))
    kinds = tuple(map(type, row[:-2])) == _KINDS and type(found.loss) is float
    if not (
        kinds
        and found.players in TABLE_SIZES
        and found.level in LEVELS
        and (0 <= found.loss <= 1 or found.loss == UNGRADED)
    ):
        raise ValueError
    counts = 0 <= found.bets_paid <= found.bets <= _MOST_BETS and 0 <= found.bluffs_paid <= found.bluffs <= found.bets
    if not counts or (trial and not (abs(trial.against) < _BEYOND_ANY_RATING and 0 < trial.weight < 2)):
        raise ValueError
    return found._replace(result=Result(found.result), mark=Mark(found.mark), trial=trial)
