"""The stack of scenes. It alone knows them all, and gives each what it needs."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from truc_game.coach.course import Stage, Task
from truc_game.coach.reasons.case import Case
from truc_game.coach.study import Study
from truc_game.formats.jsontext import Fault, FileError
from truc_game.formats.record import Record, Sitter, read_record
from truc_game.play.background import Background
from truc_game.play.competitions.days import Parted
from truc_game.play.competitions.results import count_result
from truc_game.play.competitions.tour.stops import won_stops
from truc_game.play.history.past import History
from truc_game.play.match.flow import Flow
from truc_game.play.match.seating import SEED_BITS, new_record, player_seat, ready
from truc_game.play.match.session import Session
from truc_game.play.match.voices import Voices
from truc_game.play.practice.homework import Homework
from truc_game.play.practice.returns import Problem
from truc_game.prose.house import introductions
from truc_game.rules.house import Rules
from truc_game.storage.career import CareerFile
from truc_game.storage.files import read_given
from truc_game.storage.home import Home
from truc_game.storage.menu import add_to_menu
from truc_game.storage.progress import ProgressFile
from truc_game.storage.saves import Saves, Slot, export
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
        self.progress, self.career = ProgressFile(home), CareerFile(home)
        self.saves = Saves(home, partial(count_result, self.career))
        self.running = True
        self.scenes: list[Scene] = [
            TitleScene(self, settings.now, self.saves, self.progress.now, self.career.now, home.disk)
        ]
        self._do_homework()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def _under_slips(self) -> Scene:
        return next(scene for scene in reversed(self.scenes) if not scene.over)

    @property
    def decor(self) -> Decor:
        room = next((scene.room for scene in reversed(self.scenes) if scene.room), Decor().room)
        return chosen_decor(self._settings.now, self.career.now)._replace(room=room)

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
        if WELCOMED not in self.progress.now.seen and self.saves.quick.current is None:
            self.open(WelcomeScene(self, self._settings, self.progress))

    def new_match(self) -> None:
        self.open(NewMatchScene(self, self._settings, self.progress))

    def settings(self) -> None:
        self.open(SettingsScene(self, self._settings, self._audio))

    def rules(self) -> None:
        self.open(ReferenceScene(self, self._settings.now))

    def history(self) -> None:
        self.open(HistoryScene(self, History(self._home), self._background))

    def notebook(self) -> None:
        self.open(NotebookScene(self, self.career.now))

    def prizes(self) -> None:
        self.open(PrizesScene(self, self.career.now, self._settings))

    def course(self, begin: str | None = None) -> None:
        self.open(course := CourseScene(self, self._settings, self.progress.now))
        if begin:
            course.begin(begin)

    def lesson(
        self, stage: Stage, task: Task, then: Callable[[], object], again: Callable[[bool], object] | None = None
    ) -> None:
        self.open(LessonScene(self, self._settings, self._audio, self.progress, stage, task, then, again))

    def practice(self, first: str | None = None) -> None:
        """With the name of a mistake, straight at that one."""
        self.open(practice := PracticeScene(self, self._settings.now, self.progress))
        if first:
            practice.bring_back(first)

    def puzzle(self, problem: Problem) -> None:
        self.open(PuzzleScene(self, self._settings, self._audio, self._background, problem))

    def play_out(self, sitters: tuple[Sitter, ...], case: Case) -> None:
        self.open(PlayOutScene(self, self._settings, self._audio, self._background, sitters, case))

    def start_match(self, setup: Setup, seed: int | None = None, introduce: bool = True) -> None:
        seed = self._rng.getrandbits(SEED_BITS) if seed is None else seed
        self.play_on(new_record(setup, self._settings.now.player, seed))
        if introduce:
            self._introduce(setup.rules)

    def _introduce(self, rules: Rules) -> None:
        seen = self.progress.now.seen
        if news := {key: words for key, words in introductions(rules).items() if key not in seen}:
            seen.update(news)
            self.progress.save()
            self.open(notices.introduction(self, list(news.values())))

    def play_on(self, line: Record) -> None:
        """Make a record the quick match in progress. An unfinished one goes to the history."""
        self.go_home()
        self.saves.quick.shelve()
        self.sit(line)

    def sit(self, record: Record, slot: Slot | None = None) -> None:
        record, slot = self._ready(record), slot or self.saves.quick
        self.go_home()
        slot.save(record)
        flow = Flow(
            Session(record, self._background.thinker, slot.save, self._home.report), self._settings.now, self._rng
        )
        won = [stop.name for stop in won_stops(self.career.now)]
        self.open(MatchScene(self, self._settings, self._audio, slot, self._voices, flow, record, won))
        if record.bout and not record.match.hands:
            self._introduce(record.match.rules)

    def tour(self, stop: str = "") -> None:
        self.go_home()
        self.open(TourScene(self, self._settings, self.progress, self.career, self.saves.tour, self._background, stop))

    def days(self, day: date | None = None) -> None:
        self.go_home()
        self.open(DaysScene(self, self._settings.now, self._home, self.career, self.saves.day, self._background, day))

    def match_end(self, record: Record) -> None:
        homework = self._do_homework()
        if record.day:
            self.days(record.day)
        else:
            self.open(MatchEnd(self, self._settings, self._audio, self._voices, self.progress.now, record, homework))

    def review(self, record: Record, hand: int | None = None, parted: Parted | None = None) -> None:
        """At a hand, or else at the match's key moments."""
        record, asker = self._ready(record), self._under_slips

        def show(study: Study) -> None:
            if self._under_slips is asker:  # or the player has gone elsewhere meanwhile
                self.open(
                    ReviewScene(
                        self,
                        self._settings,
                        self._audio,
                        self._background,
                        self.saves.quick,
                        record,
                        study,
                        hand,
                        parted or {},
                    )
                )

        self._background.run(partial(Study, record.match, player_seat(record)), show)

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
        playing = (scene.slot for scene in self.scenes if isinstance(scene, MatchScene))
        slot = next(playing, self.saves.quick)
        record = slot.current

        def tell(log: Path | None) -> None:
            self.open(notices.apology(self, log, record is not None and slot.safe))

        self.go_home()
        self._background.run(
            lambda: self._home.disk.writer.submit(self._home.errors.write, error, record).result(), tell
        )

    def _ready(self, record: Record) -> Record:
        return ready(record, self._settings.now.player, self._rng.getrandbits(SEED_BITS))

    def _do_homework(self) -> Homework:
        homework = Homework(self._home)
        self._background.start(homework.study(), partial(homework.hand_in, self.progress))
        return homework
