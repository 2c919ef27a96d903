"""The stack of scenes. It alone knows them all, and gives each what it needs."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from truc_game.coach.course import Stage, Task
from truc_game.coach.profiles import profiles_of
from truc_game.coach.reasons.case import Case
from truc_game.coach.study import Study
from truc_game.formats.jsontext import Fault, FileError
from truc_game.formats.kinds import Bout, Daily
from truc_game.formats.record import Record, Sitter, read_record
from truc_game.i18n import set_language
from truc_game.play.background import Background
from truc_game.play.competitions.days import Parted
from truc_game.play.history.summary import Summary
from truc_game.play.match.flow import Flow
from truc_game.play.match.seating import SEED_BITS, new_record, player_seat
from truc_game.play.match.voices import Voices
from truc_game.play.player import Player
from truc_game.play.practice.returns import Problem
from truc_game.prose.house import introductions
from truc_game.rules.house import Rules
from truc_game.storage.archive import export
from truc_game.storage.files import read_given
from truc_game.storage.home import Home
from truc_game.storage.instance import NewTable, Request
from truc_game.storage.menu import add_to_menu
from truc_game.storage.settings import SettingsFile, Setup
from truc_game.ui.audio import Audio
from truc_game.ui.render.room import Decor
from truc_game.ui.scenes import notices
from truc_game.ui.scenes.course import CourseScene
from truc_game.ui.scenes.days import DaysScene
from truc_game.ui.scenes.history import HistoryScene
from truc_game.ui.scenes.lesson import LessonScene
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.scenes.match_end import MatchEnd
from truc_game.ui.scenes.new_match import NewMatchScene
from truc_game.ui.scenes.play_out import PlayOutScene
from truc_game.ui.scenes.practice import PracticeScene
from truc_game.ui.scenes.puzzle import PuzzleScene
from truc_game.ui.scenes.reference import ReferenceScene
from truc_game.ui.scenes.review import ReviewScene
from truc_game.ui.scenes.settings import SettingsScene
from truc_game.ui.scenes.title import WELCOMED, TitleScene, WelcomeScene
from truc_game.ui.scenes.tour.notebook import NotebookScene
from truc_game.ui.scenes.tour.prizes import PrizesScene, chosen_decor
from truc_game.ui.scenes.tour.road import TourScene
from truc_game.ui.shell.scene import Scene

_Result = TypeVar("_Result")


class Router:
    def __init__(
        self,
        home: Home,
        settings: SettingsFile,
        background: Background,
        audio: Audio,
        rng: random.Random,
        renew: Callable[[], object],
    ) -> None:
        self._home, self._settings, self._background, self._audio, self._rng = home, settings, background, audio, rng
        self._renew, self._voices = renew, Voices(random.Random(rng.random()))
        self.player = Player(home, settings, background, rng)
        self.running = True
        self.scenes: list[Scene] = [TitleScene(self, settings.now, self.player)]

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def _under_slips(self) -> Scene:
        return next(scene for scene in reversed(self.scenes) if not scene.over)

    @property
    def decor(self) -> Decor:
        room = next((scene.room for scene in reversed(self.scenes) if scene.room), Decor().room)
        return chosen_decor(self._settings.now, self.player.career)._replace(room=room)

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.renew()

    def close(self, scene: Scene) -> None:
        """Remove a scene, and all that was opened over it."""
        while scene in self.scenes:
            self.scenes.pop().leave()
        self.renew()

    def renew(self) -> None:
        """What is on offer has changed, so a click that was already on its way must not land on it."""
        self._renew()

    def go_home(self) -> None:
        if len(self.scenes) > 1:
            self.close(self.scenes[1])

    def quit(self) -> None:
        self.running = False

    def greet(self) -> None:
        if WELCOMED not in self.player.learner.progress.seen and self.player.quick_match is None:
            self.open(WelcomeScene(self, self._settings, self.player.learner))

    def grant(self, request: Request) -> None:
        """Do what the game was started for."""
        if isinstance(request, Path):
            self.open_file(request)
        elif isinstance(request, NewTable):
            if request.language:
                set_language(request.language)
            self.start_match(Setup(Rules(request.players)), request.seed, introduce=False)

    def new_match(self) -> None:
        self.open(NewMatchScene(self, self._settings, self.player.learner))

    def settings(self) -> None:
        self.open(SettingsScene(self, self._settings, self._audio))

    def rules(self) -> None:
        self.open(ReferenceScene(self, self._settings.now))

    def history(self) -> None:
        self.open(HistoryScene(self, self.player.history, self._background))

    def notebook(self) -> None:
        self.open(NotebookScene(self, self.player.career))

    def prizes(self) -> None:
        self.open(PrizesScene(self, self.player.career, self._settings))

    def course(self, begin: str | None = None) -> None:
        self.open(course := CourseScene(self, self._settings, self.player.learner.progress))
        if begin:
            course.begin(begin)

    def lesson(self, stage: Stage, task: Task, then: Callable[[], object], came_back: bool = False) -> None:
        self.open(LessonScene(self, self._settings, self._audio, self.player.learner, stage, task, then, came_back))

    def practice(self, first: str | None = None) -> None:
        """With the name of a mistake, straight at that one."""
        self.open(practice := PracticeScene(self, self._settings.now, self.player.learner))
        if first:
            practice.bring_back(first)

    def puzzle(self, problem: Problem) -> None:
        self.open(PuzzleScene(self, self._settings, self._audio, self._background, problem))

    def play_out(self, sitters: tuple[Sitter, ...], case: Case) -> None:
        self.open(PlayOutScene(self, self._settings, self._audio, self._background, sitters, case))

    def start_match(self, setup: Setup, seed: int | None = None, introduce: bool = True) -> None:
        seed = self._rng.getrandbits(SEED_BITS) if seed is None else seed
        self.sit(new_record(setup, self._settings.now.player, seed))
        if introduce:
            self._introduce(setup.rules)

    def _introduce(self, rules: Rules) -> None:
        if news := [words for key, words in introductions(rules).items() if self.player.learner.first_sight(key)]:
            self.open(notices.introduction(self, news))

    def sit(self, record: Record) -> None:
        """At a match. One of the tour or a day that has been begun goes on from there, and is not dealt again."""
        begun = self.player.history.unfinished.get(record.kind)
        if begun and not record.match.hands:
            self.resume(begun)
            return
        self.go_home()
        session = self.player.sit(record)
        found, flow = session.record, Flow(session, self._settings.now, self._rng)
        self.open(MatchScene(self, self._settings, self._audio, self.player, self._voices, flow, found))
        if isinstance(record.kind, Bout) and not record.match.hands:
            self._introduce(record.match.rules)

    def resume(self, summary: Summary) -> None:
        """Go on with an unfinished match of the history."""

        def sit(record: Record | None) -> None:
            if record:
                self.sit(self.player.resume(summary, record))
            else:
                self.player.read_records()

        self._fetch(partial(self.player.history.record, summary), sit)

    def tour(self, stop: str = "") -> None:
        self.go_home()
        self.open(TourScene(self, self._settings.now, self.player, stop))

    def days(self, day: date | None = None) -> None:
        self.go_home()
        self.open(DaysScene(self, self.player, day))

    def match_end(self, record: Record) -> None:
        if isinstance(record.kind, Daily):
            self.days(record.kind.day)
        else:
            self.open(MatchEnd(self, self._settings, self._audio, self._voices, self.player, record))

    def review(self, record: Record, hand: int | None = None, parted: Parted | None = None) -> None:
        """At a hand, or else at the match's key moments."""
        record = self.player.ready(record)

        def show(study: Study) -> None:
            settings, audio, background = self._settings, self._audio, self._background
            self.open(ReviewScene(self, settings, audio, background, self.player, record, study, hand, parted or {}))

        self._fetch(partial(Study, record.match, player_seat(record), profiles_of(record)), show)

    def _fetch(self, work: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        """Work in the background, and use the result unless the player has gone elsewhere meanwhile."""
        asker = self._under_slips
        self._background.run(work, lambda result: then(result) if self._under_slips is asker else None)

    def open_file(self, path: Path) -> None:
        """A match that someone has sent."""

        def read() -> Record | FileError:
            try:
                record = read_record(read_given(path))
            except FileError as error:
                return error
            return record if record.match.hands else FileError(("hands",), Fault.EMPTY)

        def show(found: Record | FileError) -> None:
            if isinstance(found, FileError):
                self.open(notices.unusable(self, path, found))
            else:
                self.review(found)

        self._background.run(read, show)

    def export(self, record: Record) -> None:
        def write() -> Path | OSError | FileError:
            try:
                return export(record, self._home.exports)
            except (OSError, FileError) as error:
                return error

        self._background.run(write, lambda outcome: self.open(notices.exported(self, outcome)))

    def add_to_menu(self) -> None:
        def write() -> Path | OSError:
            try:
                return add_to_menu()
            except OSError as error:
                return error

        self._background.run(write, lambda outcome: self.open(notices.added_to_menu(self, outcome)))

    def show_notices(self) -> None:
        if self._home.notices and not self.scene.over:
            self.open(notices.about(self, self._home.take_notices()))

    def apologise(self, error: Exception) -> None:
        """Log an error that broke a scene, and go back to the title."""
        playing = (scene.session.record for scene in self.scenes if isinstance(scene, MatchScene))
        record = next(playing, self.player.quick_match)

        def tell(log: Path | None) -> None:
            safe = record is not None and not record.over and self.player.is_saved(record.kind)
            self.open(notices.apology(self, log, safe))

        self.go_home()
        self._background.run(
            lambda: self._home.disk.writer.submit(self._home.errors.write, error, record).result(), tell
        )
