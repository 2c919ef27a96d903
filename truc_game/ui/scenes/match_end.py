"""The story of a match, told at its table: how it went, its best and worst hands, and the drills that it gave."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.formats.kinds import Bout
from truc_game.formats.record import Record
from truc_game.i18n import tr, trn
from truc_game.play.match.seating import player_seat
from truc_game.play.match.story import Turn, best_and_worst, spying, turns
from truc_game.play.match.voices import Voices
from truc_game.play.player import Player
from truc_game.storage.settings import SettingsFile, Setup
from truc_game.ui.audio import Audio, Cue
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Point, Spot
from truc_game.ui.render.poster import cloth_box
from truc_game.ui.render.theme import BLUE, BODY, FAINT, GOLD, HEADING, INK, RED, SMALL, team_colour
from truc_game.ui.render.widgets import button, columns, ribbon, rows, square
from truc_game.ui.shell.scene import Routes
from truc_game.ui.table.narration import gain_text
from truc_game.ui.table.paint.events import scatter
from truc_game.ui.table.paint.people import paint_people
from truc_game.ui.table.paint.speech import paint_bubbles
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau

_GUARD = 1.0  # seconds in which an Enter that was meant to hurry the last hand does not sweep the result away
_CELEBRATION = 3.0
_SPYING = 36
_OUR_HALF, _THEIR_HALF = "#d2d8d0", "#ecd0b4"


class MatchEnd(TableScene):
    def __init__(
        self,
        routes: Routes,
        settings: SettingsFile,
        audio: Audio,
        voices: Voices,
        player: Player,
        record: Record,
    ) -> None:
        table = Tableau(record.match.rules, player_seat(record), record.seats)
        super().__init__(routes, settings, audio, table, voices)
        self._record, self._homework, self._seconds = record, player.homework, 0.0
        self._progress, self._calm_at = player.learner.progress, _GUARD
        self._won, self.course = record.winner is table.team, turns(record.match, table.team)
        self.director.company.match_won(table.team if self._won else table.team.rivals)
        audio.play(Cue.MATCH_WON if self._won else Cue.MATCH_LOST)

    @property
    def first_focus(self) -> str | None:
        return "again" if self._seconds > _GUARD else None

    def update(self, seconds: float) -> bool:
        moving = self._seconds <= self._calm_at or self._celebrating
        self._seconds += seconds
        return super().update(seconds) or moving

    def hurry(self) -> None:
        """Clicks that were hurrying the last hand may still be coming, and the story lies where the cloth was."""
        if self._seconds <= self._calm_at:
            self._calm_at = min(self._seconds + _GUARD, _CELEBRATION)

    @property
    def _celebrating(self) -> bool:
        return self._won and self._seconds < _CELEBRATION and not self.settings.reduced_motion

    def _again(self) -> None:
        record, seat = self._record, self.table.seat
        if isinstance(record.kind, Bout):
            self.routes.tour(record.kind.stop)
            return
        seats = tuple(sitter._replace(habit="") for sitter in record.seats[seat:] + record.seats[:seat])
        self.routes.start_match(Setup(record.match.rules, seats, record.signals), introduce=False)

    def draw(self, canvas: Canvas) -> None:
        easel, team, cames = self.easel(canvas, explain=False), self.table.team, self._record.match.cames
        paint_people(easel, self.life, show_turn=False)
        page = cloth_box(canvas, -400, 330, 800, 262)
        canvas.panel(page, ornate=True)
        title = tr("You win the match!") if self._won else tr("They win the match")
        score = tr("Cames: {ours}–{theirs}", ours=cames[team], theirs=cames[team.rivals])
        ribbon(
            canvas, cloth_box(canvas, -240, 276, 480, 96), title, HEADING._replace(colour=team_colour(self._won)), score
        )
        plot = FRect(page.x + 26, page.y + 42, 456, 146)
        if self.table.rules.open_table and self._record.signals:
            plot.h -= _SPYING
            self._draw_spying(canvas, FRect(plot.x, plot.bottom + 2, plot.w, _SPYING))
        self._draw_course(canvas, plot)
        best, worst, drills = rows(FRect(page.right - 304, page.y + 42, 278, 146), 3, 5)
        self._draw_moments(canvas, best, worst)
        self._draw_drills(canvas, drills)
        if self._seconds <= self._calm_at:
            canvas.spots = []
        again, review, leave = columns(FRect(page.x + 26, page.bottom - 64, page.w - 52, 44), 3, 12)
        button(
            canvas,
            "again",
            again,
            tr("On with the tour") if isinstance(self._record.kind, Bout) else tr("Play again"),
            self._again,
            strong=True,
        )
        if self._record.match.hands:
            button(canvas, "review", review, tr("Review"), partial(self.routes.review, self._record))
        button(canvas, "leave", leave, tr("Main menu"), self.routes.go_home, keys=(pygame.K_ESCAPE,))
        paint_bubbles(easel)
        if self._celebrating:
            scatter(canvas, easel.layout.trick.midtop, self._seconds)

    def _gain(self, turn: Turn) -> str:
        """What the hand gave to the team that it favoured."""
        team = self.table.team if turn.swing > 0 else self.table.team.rivals
        points = sum(scored.points for scored in turn.points if scored.team is team)
        return tr("Hand {n}: {gain}", n=turn.hand + 1, gain=gain_text(self.table, team, points))

    def _draw_course(self, canvas: Canvas, plot: FRect) -> None:
        """The chance of the match after each hand, by the score."""
        for half, ground, words, down in zip(
            rows(plot, 2, 0), (_OUR_HALF, _THEIR_HALF), (tr("Ahead"), tr("Behind")), (0, 1), strict=True
        ):
            canvas.box(half, ground)
            canvas.text(words, half.inflate(-10, -4), SMALL._replace(colour=INK), 0, down)
        canvas.box(FRect(plot.x, plot.centery, plot.w, 1), FAINT)
        if not self.course:
            return
        chances, inside = [self.course[0].before, *(turn.after for turn in self.course)], plot.inflate(-26, -26)
        points = tuple((index / len(self.course), 1 - chance) for index, chance in enumerate(chances))
        canvas.curve(inside.inflate(5, 5), points, INK, 2.5)
        best, worst = best_and_worst(self.course)
        for turn, (x, y), strip in zip(self.course, points[1:], columns(inside, len(self.course), 0), strict=True):
            at: Point = inside.x + x * inside.w, inside.y + y * inside.h
            review = partial(self.routes.review, self._record, turn.hand)
            if canvas.spot(Spot(f"hand:{turn.hand}", strip.inflate(0, 26), review, self._gain(turn), focusable=False)):
                canvas.box(square(at, 13), GOLD, 7)
            if turn.cama is not None:
                canvas.box(square(at, 26), team_colour(turn.cama is self.table.team), 13)
                canvas.image("table/cama.webp", square((at[0] + 1, at[1] - 1), 26))
            if turn is best or turn is worst:
                middle = strip.centerx, inside.y + inside.h * (1 - (turn.before + turn.after) / 2)
                _mark(canvas, middle, turn is best)

    def _draw_spying(self, canvas: Canvas, box: FRect) -> None:
        words = tr(
            "Signals that you caught: {caught}, with {false} false. "
            "Feints of yours that a rival saw: {seen} of {feints}.",
            **spying(self._record.match, self.table.seat)._asdict(),
        )
        canvas.image("table/icon-eye.webp", square((box.x + 14, box.centery), 26))
        canvas.text(words, FRect(box.x + 34, box.y, box.w - 34, box.h), BODY._replace(size=14), 0)

    def _draw_moments(self, canvas: Canvas, upper: FRect, lower: FRect) -> None:
        best, worst = best_and_worst(self.course)
        for name, turn, box, words in (
            ("best", best, upper, tr("The best moment")),
            ("worst", worst, lower, tr("The worst moment")),
        ):
            if turn:
                button(
                    canvas,
                    name,
                    box,
                    words,
                    partial(self.routes.review, self._record, turn.hand),
                    note=self._gain(turn),
                )
                _mark(canvas, (box.x + 20, box.y + 16), turn is best)

    def _draw_drills(self, canvas: Canvas, box: FRect) -> None:
        findings, style = self._homework.latest, SMALL._replace(size=15)
        if findings is None:
            canvas.text(tr("The coach is looking for mistakes…"), box, style)
        elif not findings.stored:
            canvas.text(tr("Too many mistakes are waiting. These will come when you have learnt some."), box, style)
        elif drills := [name for name in findings.drills if name in self._progress.drills]:
            note = trn("{n} position to solve", "{n} positions to solve", len(drills))
            button(canvas, "drills", box, tr("Your own mistakes"), partial(self.routes.practice, drills[0]), note=note)
        else:
            canvas.text(tr("This match gave no drills."), box, style)


def _mark(canvas: Canvas, centre: Point, best: bool) -> None:
    canvas.shape(square(centre, 17), art.UP if best else art.DOWN, BLUE if best else RED)
