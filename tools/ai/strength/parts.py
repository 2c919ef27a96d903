"""The parts of the measurement, and how much of each is done. A job is one number of one series."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tools.ai.strength import conduct, contests, hints, ladder, league, questions, response, times, tour
from tools.ai.strength.released import against_release
from truc_game.ai.arena.regulars import KEPT_BACK, MET
from truc_game.formats.kinds import DIVISIONS
from truc_game.formats.record import LEVELS
from truc_game.play.competitions.tour import stops
from truc_game.rules.house import TABLE_SIZES

RELEASED = "released"
STRANGER = "fox"
SCORES = (0, 18, 22)
RUNGS = (("club", "novice"), ("expert", "club"), ("master", "expert"))
LIMITS = {"a rival's": True, "a partner's": False}  # whether it may bluff for the cama at all
MASTER_PARTNER = "beside master"
BESIDE_THE_MAXIMS = ("club", "expert")

# Jobs at an effort of 1. They share some 70 minutes of one core by how much each figure matters.
_HOLDINGS_AT_A_SCORE, _CAMES_OF_A_RESPONSE = 12, 40
_MATCHES_AGAINST_EXPERT = {2: 32, 4: 24, 6: 10, 8: 8}
_MATCHES_AGAINST_CLUB, _MATCHES_AGAINST_A_HABIT, _MATCHES_AGAINST_A_RELEASE = 6, 5, 40
_MATCHES_AT_THE_TABLE = {"novice": 20, "club": 30, "expert": 20, "master": 12, STRANGER: 20}
_MATCHES_BESIDE_MASTER, _MATCHES_WITH_HINTS, _TIMED_CAMES = 5, 24, 2
_MATCHES_OF_QUESTIONS, _MATCHES_BY_MAXIMS = 16, 24
_BATCHES_OF_A_RUNG, _BATCHES_OF_A_LIMIT, _BATCHES_OF_A_RATING, _BATCHES_OF_A_BOUT = 2, 12, 5, 1


class Series(NamedTuple):
    name: str
    jobs: int
    measure: Callable[[int], Any]  # from a job's number, to what JSON can hold


def _response() -> Iterator[Series]:
    for points in SCORES:
        yield Series(str(points), _HOLDINGS_AT_A_SCORE, partial(response.gain_at, points))


def _duel() -> Iterator[Series]:
    yield Series("cames", _CAMES_OF_A_RESPONSE, contests.response_against_master)


def _master() -> Iterator[Series]:
    for players, matches in _MATCHES_AGAINST_EXPERT.items():
        yield Series(f"expert {players}", matches, partial(contests.master_against, players, "expert"))
    yield Series("club 4", _MATCHES_AGAINST_CLUB, partial(contests.master_against, 4, "club"))


def _habits() -> Iterator[Series]:
    for rival in (*MET, *KEPT_BACK, STRANGER):
        yield Series(rival, _MATCHES_AGAINST_A_HABIT, partial(contests.master_against, 4, rival))


def _table() -> Iterator[Series]:
    for rivals, matches in _MATCHES_AT_THE_TABLE.items():
        yield Series(rivals, matches, partial(conduct.against, rivals))
    yield Series(MASTER_PARTNER, _MATCHES_BESIDE_MASTER, partial(conduct.beside, "master"))


def _questions() -> Iterator[Series]:
    for table in questions.TABLES:
        yield Series(table, _MATCHES_OF_QUESTIONS, partial(questions.asked_at, table))


def _hints() -> Iterator[Series]:
    yield Series("hints", _MATCHES_WITH_HINTS, hints.following_hints)
    for level in BESIDE_THE_MAXIMS:
        yield Series(level, _MATCHES_BY_MAXIMS, partial(hints.following_maxims, level))


def _times() -> Iterator[Series]:
    for players in TABLE_SIZES:
        yield Series(str(players), _TIMED_CAMES, partial(times.timed, players))


def _ladder() -> Iterator[Series]:
    for players in TABLE_SIZES:
        for first, second in RUNGS:
            yield Series(f"{first} {players}", _BATCHES_OF_A_RUNG, partial(ladder.levels, players, first, second))


def _limit() -> Iterator[Series]:
    for players in tour.RATED_TABLES.values():
        for whose, daring in LIMITS.items():
            yield Series(f"{whose} {players}", _BATCHES_OF_A_LIMIT, partial(ladder.limit, players, daring))


def _ratings() -> Iterator[Series]:
    for players in tour.RATED_TABLES.values():
        for name, sitter in tour.rated(players).items():
            yield Series(f"{name} {players}", _BATCHES_OF_A_RATING, partial(tour.against_experts, players, sitter))


def _tries() -> Iterator[Series]:
    for stop in stops.tour().stops:
        for level in (*LEVELS, tour.UPSET):
            yield Series(f"{stop.name} {level}", _BATCHES_OF_A_BOUT, partial(tour.bouts, stop, level))


def _league() -> Iterator[Series]:
    for division in range(1, DIVISIONS + 1):
        for level in (*LEVELS, league.OTHERS):
            yield Series(f"{division} {level}", _BATCHES_OF_A_BOUT, partial(league.cames, division, level))


def against(release: Path) -> list[Series]:
    """The series of the one part that is not published."""
    sizes = tour.RATED_TABLES.values()
    return [Series(str(size), _MATCHES_AGAINST_A_RELEASE, partial(against_release, release, size)) for size in sizes]


_PUBLISHED = (
    *(_response, _duel, _master, _habits, _table, _questions, _hints),
    *(_times, _ladder, _limit, _ratings, _tries, _league),
)
PARTS = {part.__name__.removeprefix("_"): part for part in _PUBLISHED}
