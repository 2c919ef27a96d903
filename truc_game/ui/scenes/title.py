"""The title, and the first start's question."""

from functools import partial

import pygame

from truc_game.coach.course.lessons import START, TRUCO
from truc_game.formats.record import Sitter
from truc_game.i18n import LANGUAGES, language, tr
from truc_game.play import clock
from truc_game.play.competitions.titles import tour_titles
from truc_game.play.competitions.tour.stops import tour, won_stops
from truc_game.play.match.tables import KNOWS_OPEN_TABLE, NAMED_TABLES
from truc_game.play.practice.stages import next_stage
from truc_game.rules.house import Rules
from truc_game.storage.settings import Setup
from truc_game.ui.render.boxes import GAP, columns
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import cloth_box
from truc_game.ui.render.life import Life
from truc_game.ui.render.poster import REGULARS, draw_poster, draw_regulars
from truc_game.ui.render.theme import ON_DARK
from truc_game.ui.render.trophies import draw_trophies
from truc_game.ui.render.widgets import Button, Look, choice, draw_buttons
from truc_game.ui.scenes.competitions.days import DaysScene
from truc_game.ui.scenes.competitions.ending import hang_photographs
from truc_game.ui.scenes.competitions.league import LeagueScene
from truc_game.ui.scenes.competitions.standings import hang_standings
from truc_game.ui.scenes.competitions.tour import TourScene
from truc_game.ui.scenes.games import GamesScene, days_note, league_note, tour_note
from truc_game.ui.scenes.history import HistoryScene
from truc_game.ui.scenes.learn.course import CourseScene, open_course
from truc_game.ui.scenes.settings import SettingsScene, ask_to_quit
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.sound.files import Tune

WELCOMED = "welcome"  # among the things that a player has seen
_FRONT, _OTHERS, _LANGUAGES = (-150, 428, 300, 66), (-330, 520, 660, 48), (-220, 566, 440, 28)  # on the cloth


class Doorway(Scene):
    """The casino as one comes in: three regulars wait for a fourth."""

    music: Tune | None = Tune.JOTA

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._life = Life(list(range(len(REGULARS))))

    def update(self, seconds: float) -> bool:
        return not self.settings.reduced_motion and self._life.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_regulars(canvas, self._life)

    def key(self, key: int) -> bool:
        if key == pygame.K_ESCAPE:
            ask_to_quit(self.context)
        return key == pygame.K_ESCAPE


class TitleScene(Doorway):
    @property
    def first_focus(self) -> str:
        return self._next_thing().name

    def _next_thing(self) -> Button:
        """What is under way, or else what the player has been doing, or else a match."""
        player, career, context = self.player, self.player.career, self.context
        if quick := player.quick_match:
            return Button("continue", tr("Continue"), partial(context.sit, quick), tr("Your quick match"))
        day = Button("next-day", tr("The day's deals"), self.opener(DaysScene), days_note(player))
        league = Button("next-evening", tr("The league"), self.opener(LeagueScene), league_note(player))
        road = Button("next-stop", tr("The tour"), self.opener(TourScene), tour_note(player))
        reasons = (
            (player.calendar.playing, day),
            (player.league.playing, league),
            (player.road.playing, road),
            (career.days and clock.today() not in career.days, day),
            (player.league.season in player.league.seasons, league),
            (career.bouts and len(won_stops(career)) < len(tour().stops), road),
            (player.league.seasons, league),
        )
        if waiting := next((button for reason, button in reasons if reason), None):
            return waiting
        if self.settings.learning and (stage := next_stage(player.learner.progress)):
            return Button("next-lesson", tr("Next lesson"), partial(open_course, context, stage.name), tr(stage.title))
        players = tr("{n} players", n=self.settings.table.rules.players)
        return Button("quick", tr("Quick match"), partial(context.start_match, self.settings.table), players)

    def draw(self, canvas: Canvas) -> None:
        draw_trophies(canvas, [stop.name for stop in won_stops(self.player.career)])
        league = self.player.league
        hang_photographs(canvas, [tour_titles(self.player.career), league.titles], self.settings.player)
        if league.seasons:
            hang_standings(canvas, league.seasons[-1], self.settings.player)
        super().draw(canvas)
        draw_poster(canvas)
        self._next_thing()._replace(look=Look.MAIN).draw(canvas, cloth_box(canvas, *_FRONT))
        others = (
            Button("games", tr("Play…"), self.opener(GamesScene)),
            Button("learn", tr("Learn"), self.opener(CourseScene)),
            Button("history", tr("History"), self.opener(HistoryScene)),
            Button("settings", tr("Settings"), self.opener(SettingsScene)),
        )
        draw_buttons(canvas, others, columns(cloth_box(canvas, *_OTHERS), len(others)))


def greet(context: Context) -> None:
    if WELCOMED not in context.player.learner.progress.seen and context.player.quick_match is None:
        WelcomeScene(context).open()


class WelcomeScene(Doorway):
    @property
    def first_focus(self) -> str:
        return "teach"

    def _begin(self, stage: str | None) -> None:
        self.player.learner.first_sight(WELCOMED)
        self.close()
        if stage is None:
            self.context.start_match(self.settings.table)
            return
        self.context.settings.change(tutor=True, wait_after_hand=stage != TRUCO)
        if stage != TRUCO:
            self.context.settings.begin_learning()
        open_course(self.context, stage)

    def _sit_as_a_regular(self) -> None:
        self.player.learner.first_sight(KNOWS_OPEN_TABLE)
        table = Setup(NAMED_TABLES["open"], (Sitter(level="expert"),) * Rules().players)
        unwanted = ("ladder", "envit_sum", "explanations", "hints", "tutor")
        self.context.settings.change(table=table, strong_tour=True, **dict.fromkeys(unwanted, False))
        self._begin(None)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_poster(canvas)
        teach = Button("teach", tr("Teach me"), partial(self._begin, START), tr("I have never played"), Look.MAIN)
        teach.draw(canvas, cloth_box(canvas, *_FRONT))
        others = (
            Button("truco", tr("I know Argentine truco"), partial(self._begin, TRUCO), tr("Show me what differs")),
            Button("regular", tr("I know truc"), self._sit_as_a_regular, tr("An open table, and no help")),
            Button("play", tr("Just play"), partial(self._begin, None), tr("A table for four")),
        )
        draw_buttons(canvas, others, columns(cloth_box(canvas, *_OTHERS).move(0, -GAP), len(others)))
        box, change = cloth_box(canvas, *_LANGUAGES), self.context.settings.change
        choice(canvas, "language", box, LANGUAGES, language(), lambda code: change(language=code), ON_DARK)
