"""One past match in a few figures."""

from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from truc_game.formats.kinds import Bout, Daily, Fixture, Kind
from truc_game.formats.record import LEVELS, Record
from truc_game.play.history.rating import Trial, trial_of
from truc_game.play.history.results import day_of, final_score, outcome_of
from truc_game.play.history.tallies import Seen, Tallies, seen_in, tallies_of
from truc_game.play.match.seating import player_seat
from truc_game.rules.teams import team_of
from truc_game.storage.career import Day, Outcome

UNGRADED = -1.0
_LONGEST_NAME = 12


class Result(StrEnum):
    WON = auto()
    LOST = auto()
    RESIGNED = auto()
    PLAYED = auto()  # a set number of hands, which nobody wins
    UNFINISHED = auto()
    UNDEALT = auto()  # it has no hand, and is not listed


class Summary(NamedTuple):
    file: str
    changed: int  # the file's time, in nanoseconds
    date: str  # as the player's clock had it
    started: float  # the same moment, in seconds since 1970 in UTC
    players: int
    level: str  # of the strongest rival
    score: str
    hands: int  # that can be reviewed, which the one in play cannot
    partners: str  # these two by name
    rivals: str
    helped: bool
    partner_characters: tuple[str, ...]
    rival_characters: tuple[str, ...]
    tallies: Tallies
    seen: Seen
    result: Result
    kind: Kind
    trial: Trial | None  # if it counts for the rating
    standing: Outcome | Day | None  # what it counts as in a competition or in the calendar
    loss: float = UNGRADED  # a decision, on average


def summary_of(record: Record, file: str, changed: int) -> Summary:
    seat, match = player_seat(record), record.match
    team = team_of(seat)
    started = _start(record, changed)
    rivals = [record.seats[rival].level for rival in team.rivals.seats(len(record.seats))]
    return Summary(
        file,
        changed,
        started.strftime("%Y-%m-%d %H:%M"),
        started.timestamp(),
        match.rules.players,
        max((level for level in rivals if level in LEVELS), key=LEVELS.index, default="club"),
        "{}–{}".format(*final_score(match, team)),
        len(match.hands if record.over else match.past),
        _names(record, match.rules.teammates(seat)),
        _names(record, match.rules.rivals(seat)),
        bool(record.helped),
        _characters(record, match.rules.teammates(seat)),
        _characters(record, match.rules.rivals(seat)),
        tallies_of(match, seat),
        seen_in(match, seat),
        _result(record),
        record.kind,
        trial_of(record),
        standing_of(record),
    )


def standing_of(record: Record) -> Outcome | Day | None:
    """None for a match that is unfinished, or of no competition."""
    match record.kind:
        case Bout() | Fixture() if record.over:
            return outcome_of(record)
        case Daily() if record.over:
            return day_of(record)
    return None


def _start(record: Record, changed: int) -> datetime:
    """A time with no zone is taken as UTC, so that the player's own zone changes no order."""
    try:
        started = datetime.fromisoformat(record.started)
    except ValueError:
        return datetime.fromtimestamp(changed / 1e9, UTC).astimezone() if changed > 0 else datetime.now().astimezone()
    return started if started.tzinfo else started.replace(tzinfo=UTC)


def _result(record: Record) -> Result:
    if not record.match.hands:
        return Result.UNDEALT
    if record.winner is None:
        return Result.PLAYED if record.over else Result.UNFINISHED
    if record.winner is team_of(player_seat(record)):
        return Result.WON
    return Result.LOST if record.resigned is None else Result.RESIGNED


def _names(record: Record, seats: list[int]) -> str:
    return ", ".join(filter(None, (record.seats[seat].name[:_LONGEST_NAME] for seat in seats if record.seats)))


def _characters(record: Record, seats: list[int]) -> tuple[str, ...]:
    return tuple(record.seats[seat].character for seat in seats if record.seats)
