"""One season: eight pairs who all meet once, their standings, and who goes up and down."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from truc_game.formats.kinds import DIVISIONS, EVENINGS, TABLES, Fixture
from truc_game.formats.record import Record
from truc_game.play.competitions.league.divisions import Division, divisions
from truc_game.play.competitions.lineups import lineups
from truc_game.play.competitions.pairing import Pairing
from truc_game.play.history.results import lineups_of
from truc_game.storage.career import Lineup, Outcome

MOVING = 2  # pairs that go up, and that go down


def places_at(evening: int, table: int) -> tuple[int, int]:
    """Which of the teams meet. The player's is 0, and the others turn round it as a wheel does."""
    if table == 1:
        return 0, evening
    return (evening + table - 2) % EVENINGS + 1, (evening - table) % EVENINGS + 1


class Placing(NamedTuple):
    team: Lineup
    won: int
    lost: int
    cames: int  # won, less lost


class Season(NamedTuple):
    number: int
    division: Division
    teams: tuple[Lineup, ...]  # the player's first
    outcomes: dict[Fixture, Outcome]

    def pairing(self, evening: int, table: int = 1) -> Pairing:
        first, second = places_at(evening, table)
        fixture = Fixture(self.number, self.division.number, evening, table)
        _, rules, _, strong = self.division
        return Pairing(fixture, rules, (self.teams[first], self.teams[second]), strong, habits=not strong)

    def outcome(self, evening: int, table: int = 1) -> Outcome | None:
        return self.outcomes.get(Fixture(self.number, self.division.number, evening, table))

    @property
    def evening(self) -> int | None:
        """The first that the player has yet to play."""
        return next((evening for evening in range(1, EVENINGS + 1) if not self.outcome(evening)), None)

    @property
    def over(self) -> bool:
        return len(self.outcomes) == EVENINGS * TABLES

    def waiting(self) -> Iterator[Pairing]:
        """The others' matches that have no result, of the evenings that the player has finished."""
        for evening in filter(self.outcome, range(1, EVENINGS + 1)):
            yield from (self.pairing(evening, at) for at in range(2, TABLES + 1) if not self.outcome(evening, at))

    @property
    def standings(self) -> list[Placing]:
        """By wins, by cames, by the matches among those who are level, and last as listed, the player first."""
        beaten: dict[int, list[int]] = {place: [] for place in range(len(self.teams))}
        lost, cames = dict.fromkeys(beaten, 0), dict.fromkeys(beaten, 0)
        for fixture, outcome in self.outcomes.items():
            first, second = places_at(fixture.evening, fixture.table)
            winner, loser = (first, second) if outcome.first_won else (second, first)
            beaten[winner].append(loser)
            lost[loser] += 1
            cames[first] += outcome.score[0] - outcome.score[1]
            cames[second] += outcome.score[1] - outcome.score[0]
        marks = {place: (len(beaten[place]), cames[place]) for place in beaten}
        among_equals = {place: sum(marks[other] == marks[place] for other in beaten[place]) for place in beaten}
        order = sorted(beaten, key=lambda place: (marks[place], among_equals[place]), reverse=True)
        return [Placing(self.teams[place], len(beaten[place]), lost[place], cames[place]) for place in order]

    @property
    def place(self) -> int:
        """The player's in the standings, from 1."""
        return 1 + [each.team for each in self.standings].index(self.teams[0])

    @property
    def won(self) -> bool:
        return self.over and self.place == 1

    def division_after(self, place: int) -> int:
        """Where a pair that ends in some place plays next."""
        if place <= MOVING:
            return max(self.division.number - 1, 1)
        return min(self.division.number + (place > len(self.teams) - MOVING), DIVISIONS)


def fresh_season(number: int, division: int, mate: str, portrait: str) -> Season:
    return Season(number, divisions()[division], lineups(divisions()[division].teams, {0: ("", mate)}, portrait), {})


def seasons_of(outcomes: Mapping[Fixture, Outcome], portrait: str, playing: Record | None = None) -> list[Season]:
    """Those in which the player has sat down, in their order. The player's own matches say in which division."""
    teams = {fixture: outcome.teams for fixture, outcome in outcomes.items()}
    if playing and isinstance(playing.kind, Fixture):
        teams[playing.kind] = lineups_of(playing)
    by_season: dict[tuple[int, int], list[Fixture]] = defaultdict(list)
    for fixture in sorted(teams, reverse=True):  # so that the earliest match settles who is in a team
        by_season[fixture.season, fixture.division].append(fixture)
    played_in = {fixture.season: fixture.division for fixture in sorted(teams) if fixture.table == 1}
    seasons = []
    for number, division in played_in.items():
        fixtures, settled = by_season[number, division], dict[int, Lineup]()
        for fixture in fixtures:
            settled.update(zip(places_at(fixture.evening, fixture.table), teams[fixture], strict=True))
        results = {fixture: outcomes[fixture] for fixture in fixtures if fixture in outcomes}
        usual = divisions()[division]
        seasons.append(Season(number, usual, lineups(usual.teams, settled, portrait), results))
    return seasons
