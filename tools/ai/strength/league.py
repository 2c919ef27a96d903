"""The league in the batch: each pairing of each division, and whole seasons drawn from those."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations, product

from tools.ai.strength.batches import seated
from tools.ai.strength.ladder import contest
from tools.ai.strength.seeds import lots_for
from tools.ai.strength.tour import kind_of
from truc_game.formats.kinds import EVENINGS, TABLES, Fixture
from truc_game.formats.record import Sitter
from truc_game.play.competitions.league.season import Season, fresh_season, places_at
from truc_game.play.competitions.pairing import partner
from truc_game.play.competitions.tour.stops import tour
from truc_game.storage.career import Outcome
from truc_game.storage.settings import Settings

OTHERS = "others"  # in place of a level: the matches without the player
SEASONS = 2000


def usual_season(division: int) -> Season:
    return fresh_season(1, division, tour().partners[0], Settings().portrait)


def meetings(level: str) -> list[tuple[int, int]]:
    """The places of the teams that meet."""
    return [places for places in combinations(range(2 * TABLES), 2) if (0 in places) != (level == OTHERS)]


def cames(division: int, level: str, number: int) -> list[list[int]]:
    """Duplicate cames for each of the ``meetings``, with a level in the player's seat."""
    season = usual_season(division)
    teams = [[kind_of(sitter) for sitter in season.pairing(1).sitters(team)] for team in season.teams[1:]]
    own = () if level == OTHERS else (Sitter(level=level), partner(season.teams[0][1]))
    teams.insert(0, [kind_of(sitter, daring=False) for sitter in own])
    rules = season.division.rules._replace(cames=1)
    return [
        contest(rules, seated(teams[first], teams[second]), "league", division, level, first, second, number)
        for first, second in meetings(level)
    ]


def places(division: int, chances: Mapping[tuple[int, int], float]) -> Counter[int]:
    """Where the player ends in many seasons, from the first team's chance of a cama in each meeting."""
    season, rng, found = usual_season(division), lots_for("seasons", division), Counter[int]()
    for _ in range(SEASONS):
        outcomes = {}
        for evening, table in product(range(1, EVENINGS + 1), range(1, TABLES + 1)):
            first, second = places_at(evening, table)
            chance = chances[first, second] if first < second else 1 - chances[second, first]
            won = lost = 0
            while max(won, lost) < season.division.rules.cames:
                won, lost = (won + 1, lost) if rng.random() < chance else (won, lost + 1)
            teams = season.teams[first], season.teams[second]
            outcomes[Fixture(1, division, evening, table)] = Outcome(teams, won > lost, (won, lost), {})
        found[season._replace(outcomes=outcomes).place] += 1
    return found
