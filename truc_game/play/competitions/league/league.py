"""The player's place in the league: the seasons so far, and the next match."""

from truc_game.formats.kinds import DIVISIONS, Fixture
from truc_game.formats.record import Record
from truc_game.play.competitions.league.season import Season, fresh_season, seasons_of
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.pairing import Pairing
from truc_game.play.competitions.titles import Title, league_titles
from truc_game.play.competitions.tour.stops import partners_by_choice
from truc_game.play.match.tables import KNOWS_OPEN_TABLE
from truc_game.storage.career import Career, Outcome
from truc_game.storage.progress import Progress
from truc_game.storage.saves import Slot
from truc_game.storage.settings import Settings


class League:
    def __init__(self, career: Career, slot: Slot, settings: Settings, progress: Progress) -> None:
        self._career, self._slot, self._settings, self._progress = career, slot, settings, progress
        self._worked_out_from: tuple[dict[Fixture, Outcome], str, Record | None] | None = None
        self._seasons: list[Season] = []
        self._titles: list[Title] = []

    @property
    def playing(self) -> Record | None:
        return self._slot.current

    @property
    def seasons(self) -> list[Season]:
        self._work_out()
        return self._seasons

    @property
    def titles(self) -> list[Title]:
        self._work_out()
        return self._titles

    @property
    def season(self) -> Season:
        """The one that is under way, or else the one to come."""
        return self.seasons[-1] if self.seasons and not self.seasons[-1].over else self._coming()

    def next_match(self) -> Record | None:
        """None while the last evening's other matches hold up the next season."""
        season = self.season
        if self.playing or season.evening is None:
            return self.playing
        return season.pairing(season.evening).record(seated_among(season.teams, self._settings.player))

    def waiting(self) -> Pairing | None:
        return next((pairing for season in reversed(self.seasons) for pairing in season.waiting()), None)

    def _work_out(self) -> None:
        """The seasons and titles are kept until a result comes, since every frame of the title and the league asks."""
        if self._worked_out_from != (self._career.fixtures, self._settings.portrait, self.playing):
            self._worked_out_from = dict(self._career.fixtures), self._settings.portrait, self.playing
            self._seasons = seasons_of(*self._worked_out_from)
            self._titles = league_titles(self._seasons)

    def _coming(self) -> Season:
        """Someone who has said that they know an open table starts in the middle division."""
        number, division = 1, DIVISIONS - (KNOWS_OPEN_TABLE in self._progress.seen)
        if self.seasons:
            last = self.seasons[-1]
            number, division = last.number + 1, last.division_after(last.place)
        mate = partners_by_choice(self._career, self._settings)[0]
        return fresh_season(number, division, mate, self._settings.portrait)
