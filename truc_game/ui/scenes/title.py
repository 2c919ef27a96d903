"""The title, and the first start's question."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.coach.course import START, TRUCO
from truc_game.formats.kinds import DAYS_HANDS
from truc_game.formats.record import Sitter
from truc_game.i18n import LANGUAGES, language, tr, trn
from truc_game.play import clock
from truc_game.play.competitions.tour.stops import open_stops, won_stops
from truc_game.play.match.tables import KNOWS_OPEN_TABLE, NAMED_TABLES
from truc_game.play.player import Player
from truc_game.play.practice.learner import Learner
from truc_game.rules.house import Rules
from truc_game.storage.settings import Settings, SettingsFile, Setup
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.life import Life
from truc_game.ui.render.poster import REGULARS, cloth_box, draw_poster, draw_regulars
from truc_game.ui.render.trophies import draw_trophies
from truc_game.ui.render.widgets import Action, button, choice, columns, rows
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.shell.scene import Routes, Scene

WELCOMED = "welcome"  # among the things that a player has seen
_MAIN, _ASIDE = (-130, 420, 260, 168), (170, 504, 270, 84)  # on the cloth
_LESSER, _CORNER = (190, 450, 220, 138), (372, 30)

_Entry = tuple[str, str, str, Action]  # a button's name, its words, its note and what it does


class _Doorway(Scene):
    """The casino as one comes in: three regulars wait for a fourth."""

    def __init__(self, routes: Routes, settings: Settings) -> None:
        super().__init__(routes)
        self._settings, self._life = settings, Life(list(range(len(REGULARS))))

    def update(self, seconds: float) -> bool:
        return not self._settings.reduced_motion and self._life.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_regulars(canvas, self._life)
        draw_poster(canvas)


class TitleScene(_Doorway):
    def __init__(self, routes: Routes, settings: Settings, player: Player) -> None:
        super().__init__(routes, settings)
        self._player, self._career = player, player.career

    @property
    def first_focus(self) -> str:
        """What is under way, or else today's deals for someone who plays them, or else the tour."""
        player, days = self._player, self._career.days
        if player.quick_match or player.road.playing:
            return "continue" if player.quick_match else "tour"
        return "days" if player.calendar.playing or (days and clock.today() not in days) else "tour"

    def _quit(self) -> None:
        options = [Option("quit", tr("Quit"), self.routes.quit), Option("stay", tr("Stay"))]
        unsaved = tr("Truc has not been able to save everything. What it could not save will be lost.")
        words = tr("Everything is saved as you go.") if self._player.all_saved else unsaved
        self.routes.open(Dialog(self.routes, tr("Leave the game?"), words, options))

    def _tour_note(self) -> str:
        if stop := self._player.road.playing_at:
            return tr("A match waits at {town}", town=stop.town)
        following = open_stops(self._career)[-1]
        return (
            tr("Every stop is won") if following in won_stops(self._career) else tr("Next: {town}", town=following.town)
        )

    def _days_note(self) -> str:
        if playing := self._player.calendar.playing:
            return tr("Hand {n} of {hands}", n=max(len(playing.match.hands), 1), hands=DAYS_HANDS)
        return tr("Played for today") if clock.today() in self._career.days else tr("Eight hands against the master")

    def draw(self, canvas: Canvas) -> None:
        draw_trophies(canvas, [stop.name for stop in won_stops(self._career)])
        super().draw(canvas)
        routes, quick = self.routes, self._player.quick_match
        due = len(self._player.learner.due)
        main: list[_Entry] = [
            ("tour", tr("The tour"), self._tour_note(), routes.tour),
            ("days", tr("The day's deals"), self._days_note(), routes.days),
            ("quick", tr("Quick match"), "", partial(routes.start_match, self._settings.table)),
        ]
        if quick:  # it takes the quick match's place, and New match still starts another
            main = [("continue", tr("Continue"), tr("Your quick match"), partial(routes.sit, quick)), *main[:-1]]
        aside: list[_Entry] = [
            ("new", tr("New match…"), "", routes.new_match),
            ("learn", tr("Learn"), "", routes.course),
            (
                "puzzles",
                tr("Puzzles"),
                trn("{n} mistake to try again", "{n} mistakes to try again", due) if due else "",
                routes.practice,
            ),
        ]
        for entries, place, size in ((main, _MAIN, 21), (aside, _LESSER, 18)):
            for (name, words, note, press), box in zip(entries, rows(cloth_box(canvas, *place), 3, 6), strict=True):
                button(canvas, name, box, words, press, note=note, strong=name == self.first_focus, size=size)
        self._draw_corner(canvas)

    def _draw_corner(self, canvas: Canvas) -> None:
        routes = self.routes
        links = (
            ("rules", tr("Rules"), routes.rules),
            ("history", tr("History"), routes.history),
            ("settings", tr("Settings"), routes.settings),
            ("exit", tr("Quit"), self._quit),
        )
        strip = FRect(canvas.window.right - _CORNER[0] - 6, canvas.window.top + 6, *_CORNER)
        for (name, words, press), box in zip(links, columns(strip, len(links), 4), strict=True):
            button(canvas, name, box, words, press, size=14, keys=(pygame.K_ESCAPE,) * (name == "exit"))


class WelcomeScene(_Doorway):
    def __init__(self, routes: Routes, settings: SettingsFile, learner: Learner) -> None:
        super().__init__(routes, settings.now)
        self._file, self._learner = settings, learner

    @property
    def first_focus(self) -> str:
        return "teach"

    def _begin(self, stage: str | None) -> None:
        self._learner.first_sight(WELCOMED)
        self.close()
        if stage is None:
            self.routes.start_match(self._settings.table)
        else:
            self._file.change(tutor=True, wait_after_hand=stage != TRUCO)
            if stage != TRUCO:
                self._file.begin_learning()
            self.routes.course(stage)

    def _sit_as_a_regular(self) -> None:
        self._learner.first_sight(KNOWS_OPEN_TABLE)
        table = Setup(NAMED_TABLES["open"], (Sitter(level="expert"),) * Rules().players)
        self._file.change(table=table, ladder=False, envit_sum=False, explanations=False, hints=False, tutor=False)
        self._begin(None)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for row, box in enumerate(rows(cloth_box(canvas, *_ASIDE), 2, 4)):
            languages = list(LANGUAGES.items())[2 * row : 2 * row + 2]
            choice(canvas, "language", box, languages, language(), lambda code: self._file.change(language=code))
        teach, truco, regular, play = rows(cloth_box(canvas, *_MAIN).inflate(0, 8), 4, 4)
        note = tr("I have never played")
        button(canvas, "teach", teach, tr("Teach me"), partial(self._begin, START), note=note, strong=True, size=21)
        note = tr("Show me what differs")
        button(canvas, "truco", truco, tr("I know Argentine truco"), partial(self._begin, TRUCO), note=note, size=21)
        note = tr("An open table, and no help")
        button(canvas, "regular", regular, tr("I know truc"), self._sit_as_a_regular, note=note, size=21)
        button(canvas, "play", play, tr("Just play"), partial(self._begin, None), note=tr("A table for four"), size=21)
