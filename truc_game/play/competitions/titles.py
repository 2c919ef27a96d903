"""The championships that the player has won, each with the people who were in it."""

from typing import NamedTuple

from truc_game.play.competitions.league.season import Season
from truc_game.play.competitions.lineups import lineups
from truc_game.play.competitions.tour.stops import champions, tour
from truc_game.storage.career import Career, Lineup


class Title(NamedTuple):
    name: str
    division: int | None  # None for the tour
    partner: str
    runners_up: Lineup


def tour_titles(career: Career) -> list[Title]:
    """The tour is won once, however often its last stop is."""
    if (final := champions(career)) is None:
        return []
    ours, theirs, *_ = lineups(tour().stops[-1].teams, dict(enumerate(final.teams)), "")
    return [Title("tour", None, ours[1], theirs)]


def league_titles(seasons: list[Season]) -> list[Title]:
    return [
        Title(f"season-{season.number}", season.division.number, season.teams[0][1], season.standings[1].team)
        for season in seasons
        if season.won
    ]
