"""The ratings of the levels and the characters, the tries that each stop takes, and how a season goes."""

from math import hypot, isfinite, log10
from statistics import fmean

from tools.ai.strength import league
from tools.ai.strength.estimates import Estimate
from tools.ai.strength.page.cells import UNMEASURED, section, shown, table
from tools.ai.strength.page.results import Results, pairs_won
from tools.ai.strength.tour import RATED_TABLES, UPSET, rated
from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.kinds import TABLES
from truc_game.formats.record import LEVELS, Sitter
from truc_game.play.competitions.league.divisions import divisions
from truc_game.play.competitions.league.season import MOVING
from truc_game.play.competitions.pairing import rival
from truc_game.play.competitions.tour.stops import Stop, tour
from truc_game.play.history.rating import SHOWN_IN
from truc_game.play.match.ratings import rated_name

_CLUB = 1500  # the scale's fixed point
_TENFOLD = 400  # the gap in ratings that gives odds of ten to one
_LEAST_SHARE = 0.005  # so that every gap is finite


def _gap(cames: Estimate) -> Estimate:
    def gap(won: float) -> float:
        won = min(max(won, _LEAST_SHARE), 1 - _LEAST_SHARE)
        return _TENFOLD * log10(won / (1 - won)) / SHOWN_IN[1]

    return cames.through(gap)


def _rating(results: Results, players: int, sitter: Sitter) -> Estimate:
    """Its gap over expert, less club's."""
    if (name := rated_name(sitter)) == "club":
        return Estimate.around(_CLUB, 0)
    own, clubs = (_gap(pairs_won(results.of("ratings", f"{each} {players}"))) for each in (name, "club"))
    return Estimate.around(_CLUB + own.value - clubs.value, hypot(own.margin, clubs.margin))


def _ratings(results: Results) -> dict[str, dict[str, Estimate]]:
    return {
        size: {name: _rating(results, players, sitter) for name, sitter in rated(players).items()}
        for size, players in RATED_TABLES.items()
    }


def for_the_game(results: Results) -> dict[str, dict[str, int]] | None:
    """As assets/ratings.json has them, or None while any is not measured."""
    every = _ratings(results)
    if not all(isfinite(rating.value) for some in every.values() for rating in some.values()):
        return None
    return {size: {name: round(rating.value) for name, rating in some.items()} for size, some in every.items()}


def _cell(rating: Estimate | None) -> str:
    if rating is None:
        return ""
    return shown(rating, ".0f") if rating.margin else f"{rating.value:.0f}"


def ratings(results: Results) -> str:
    every, rows = _ratings(results), []
    for name in every["teams"]:
        who = ", ".join(each.name for each in map(rival, CHARACTERS) if each.habit and rated_name(each) == name)
        rows.append((f"`{name}`", who, *(_cell(some.get(name)) for some in every.values())))
    return section(
        "## Ratings",
        "This table gives the tour's habits away. Each rating comes from duplicate cames against experts in the batch,"
        f" with `club` fixed at {_CLUB}. A master's is that of the network without its search, which gains far more"
        " against a level that it knows exactly than it can against a person.",
        table(("Level and habit", "Who", "For two", "In teams"), rows),
    )


def _tries(results: Results, stop: Stop, level: str) -> str:
    own, others = (results.of("tries", f"{stop.name} {name}") for name in (level, UPSET))
    if not own or not others:
        return UNMEASURED
    semi, third, fourth, upset = (pairs_won(bout) for found in (own, others) for bout in zip(*found, strict=True))
    final = upset.value * third.value + (1 - upset.value) * fourth.value
    of_final = hypot(
        upset.value * third.margin, (1 - upset.value) * fourth.margin, (third.value - fourth.value) * upset.margin
    )
    chance = Estimate.around(semi.value * final, hypot(semi.margin * final, semi.value * of_final))
    value, most, fewest = (1 / max(each, _LEAST_SHARE) for each in chance)
    return shown(Estimate(value, fewest, most), ".1f")


def tries(results: Results) -> str:
    rows = [(stop.town, *(_tries(results, stop, level) for level in LEVELS)) for stop in tour().stops]
    return section(
        "## Tries on the tour",
        "The mean number of tries that a stop takes, with each level in the player's seat beside the strongest partners"
        " won over by then. Each pairing of the bracket is played in the batch. There the network without its search"
        " stands in for every master, and nobody catches a signal at an open table.",
        table(("Stop", *(f"`{level}`" for level in LEVELS)), rows),
    )


def _season(results: Results, division: int, level: str) -> tuple[str, ...]:
    chances: dict[tuple[int, int], float] = {}
    for name in (level, league.OTHERS):
        if not (found := results.of("league", f"{division} {name}")):
            return UNMEASURED, "", "", ""
        shares = (pairs_won(meeting).value for meeting in zip(*found, strict=True))
        chances.update(zip(league.meetings(name), shares, strict=True))
    places = list(league.places(division, chances).elements())
    ends = ([1], range(1, MOVING + 1), range(2 * TABLES - MOVING + 1, 2 * TABLES + 1))
    return f"{fmean(places):.1f}", *(f"{fmean(place in end for place in places):.0%}" for end in ends)


def seasons(results: Results) -> str:
    rows = [
        (division, f"`{level}`", *_season(results, division, level)) for division in divisions() for level in LEVELS
    ]
    return section(
        "## Seasons in the league",
        "Each level sits in the player's seat beside the first partner on offer. Every meeting's chance of a cama is"
        f" measured in the batch, as for the tour, and {league.SEASONS:,} seasons are drawn from those chances. The"
        " rivals remember nothing here.",
        table(("Division", "Level", "Mean place", "Champions", "In the first two", "In the last two"), rows),
    )
