"""One person's matches, and all that follows from them. The scenes ask and tell it, and it does the storing."""

import random
from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path

from truc_game.coach.course.lessons import GuidedMatch
from truc_game.coach.course.topics import Topic
from truc_game.formats.kinds import Contest, Daily, Kind
from truc_game.formats.record import Record, Sitter
from truc_game.play.background import Background, Job
from truc_game.play.competitions.calendar import Calendar
from truc_game.play.competitions.career import count, forget
from truc_game.play.competitions.league.league import League
from truc_game.play.competitions.others import Others
from truc_game.play.competitions.titles import Title
from truc_game.play.competitions.tour.road import Road
from truc_game.play.competitions.tour.stops import Stop, partners, partners_by_choice, won_stops
from truc_game.play.history.meetings import with_memories
from truc_game.play.history.past import History
from truc_game.play.history.summary import Summary, standing_of
from truc_game.play.match.seating import SEED_BITS, practice_line, ready
from truc_game.play.match.session import Session
from truc_game.play.practice.drill_finder import DrillFinder
from truc_game.play.practice.guided import GuidedSession
from truc_game.play.practice.learner import Learner
from truc_game.storage.archive import Archive
from truc_game.storage.career import CareerFile
from truc_game.storage.home import Home
from truc_game.storage.progress import ProgressFile
from truc_game.storage.saves import Saves
from truc_game.storage.settings import SettingsFile


class Player:
    def __init__(self, home: Home, settings: SettingsFile, background: Background, rng: random.Random) -> None:
        self._home, self._settings, self._background, self._rng = home, settings, background, rng
        self._progress, self._career = ProgressFile(home), CareerFile(home)
        archive = Archive(home)
        self._saves = Saves(home, archive)
        self.career = self._career.now
        self.history = History(home, archive)
        self.learner = Learner(self._progress)
        self.drill_finder = DrillFinder(home, self._progress, background)
        self.road = Road(self.career, self._saves.tour, settings.now)
        self.league = League(self.career, self._saves.league, settings.now, self.learner.progress)
        self._others = Others(self._career, background, lambda: self.road.waiting() or self.league.waiting())
        self.calendar = Calendar(self._career, self._saves.day, self.history, settings.now, background)
        self.up_to_date = False  # whether the career has been checked against the records since they last changed
        self._reading = Job()
        self.read_records()
        self.drill_finder.catch_up()

    @property
    def quick_match(self) -> Record | None:
        """The one in play."""
        return self._saves.quick.current

    @property
    def challenge(self) -> Record | None:
        """The friend's hands that are in play."""
        return self._saves.challenge.current

    @property
    def all_saved(self) -> bool:
        return not self._home.disk.failing()

    @property
    def exports(self) -> Path:
        return self._home.exports

    def is_saved(self, kind: Kind) -> bool:
        """False while the disk is refusing the match of this kind."""
        return self._saves.slot_for(kind).safe

    def ready(self, record: Record) -> Record:
        """A record with all that a table needs."""
        return ready(record, self._settings.now.player, self._rng.getrandbits(SEED_BITS))

    def sit(self, record: Record) -> Session:
        """Put a match in play. Another that is in its slot goes to the history, from where it can be resumed."""
        slot = self._saves.slot_for(record.kind)
        if slot.current and slot.current != record:
            slot.shelve()
            self.read_records()
        record = with_memories(self.ready(record), self.history.meetings)
        self._save(record)
        return Session(record, self._background.thinker, self._save, self._home.report)

    def sit_guided(self, guide: GuidedMatch, shown: set[Topic], player: Sitter) -> GuidedSession:
        seed = self._rng.getrandbits(SEED_BITS)
        return GuidedSession(guide, shown, player, seed, self._background.thinker, self._home.report)

    def resume(self, summary: Summary, record: Record) -> Record:
        """Take an unfinished match out of the history, to ``sit`` at. One that is decided goes on as practice."""
        if isinstance(record.kind, Contest | Daily) and record.kind in self.history.decided:
            record = practice_line(record, record.match, self._settings.now.player)
        self._saves.slot_for(record.kind).resume(summary.file, record)
        self.read_records()
        return record

    def take_prize(self) -> Stop | None:
        """A stop that has been won, and whose prizes have not been announced until now."""
        return next((stop for stop in won_stops(self.career) if self.learner.first_sight(f"prize:{stop.name}")), None)

    def change_partner(self, way: int) -> None:
        settings = self._settings.now
        willing, chosen = partners(self.career, settings.portrait), partners_by_choice(self.career, settings)[0]
        self._settings.change(partner=willing[(willing.index(chosen) + way) % len(willing)])

    def take_title(self, titles: Iterable[Title]) -> Title | None:
        """One that has not been celebrated until now."""
        return next((title for title in titles if self.learner.first_sight(f"title:{title.name}")), None)

    def read_records(self) -> None:
        """Bring the history up to date in the background, ahead of other long work, and then the career."""
        self.up_to_date = False
        self._reading.stop()
        self._reading = self._background.start(self.history.refresh(), self._follow_records)

    def look_again(self) -> None:
        """Try once more whatever could not be read or written."""
        self._home.disk.try_again()
        self._progress.look_again()
        self._career.look_again()

    def catch_up(self) -> bool:
        """Take in the files that have been read at last. True if there were any."""
        return self._progress.catch_up() | self._career.catch_up()

    def _save(self, record: Record) -> None:
        self._saves.slot_for(record.kind).save(record)
        if not record.over:
            return
        self._settings.end_learning()
        if standing := standing_of(record):
            count(self.career, record.kind, standing)
            self._career.save()
        self._others.play()
        self.drill_finder.study(record)
        self.read_records()

    def _follow_records(self) -> None:
        before, decided = deepcopy(self.career), self.history.decided
        in_play = {slot.current.kind: slot for slot in self._saves.all if slot.current}
        forget(self.career, in_play.keys() - decided.keys())
        for kind, summary in decided.items():
            count(self.career, kind, summary.standing)
        if self.career != before:
            self._career.save()
        self.up_to_date = True
        self._others.play()
        for kind in in_play.keys() & decided.keys():  # another record has it finished
            in_play[kind].shelve()
            self.read_records()
