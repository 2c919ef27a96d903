"""The story of a match, told at its table: its score, how it went, one thing done well and one to work on."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.coach.marks import Mark
from truc_game.coach.puzzles.drills import alone
from truc_game.formats.kinds import Bout, Fixture
from truc_game.formats.record import Record
from truc_game.i18n import N_, tr
from truc_game.play.history.rating import trial_of
from truc_game.play.history.results import cama_scores
from truc_game.play.match.seating import player_seat
from truc_game.play.match.story import Turn, best_and_worst, spying, turns
from truc_game.prose.maxims import saying
from truc_game.storage.settings import Setup
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON,
    GAP,
    LINE,
    REST,
    SMALL_LINE,
    TITLE_LINE,
    WIDE_GAP,
    columns,
    inset,
    placed,
    row,
    rows,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import cloth_box
from truc_game.ui.render.theme import GOLD, GREEN, INK, LABEL, NOTE, RED, STRONG, TITLE, team_colour
from truc_game.ui.render.widgets import Button, Look, draw_buttons, ribbon
from truc_game.ui.scenes.competitions.league import LeagueScene
from truc_game.ui.scenes.competitions.tour import TourScene
from truc_game.ui.scenes.competitions.words import rating_text
from truc_game.ui.scenes.learn.maxims import MaximsScene
from truc_game.ui.scenes.learn.practice import open_own_position, set_puzzles
from truc_game.ui.scenes.review import open_review
from truc_game.ui.shell.scene import Context
from truc_game.ui.sound.files import Cue, Tune
from truc_game.ui.table.narration import gain_text
from truc_game.ui.table.paint.events import scatter
from truc_game.ui.table.paint.people import paint_people
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau

_GUARD = 1.0  # seconds in which an Enter that was meant to hurry the last hand does not sweep the result away
_CELEBRATION = 3.0
_PAGE, _RIBBON = (-400, 330, 800, 262), (-240, 276, 480, 96)  # on the cloth
_SIDE_WIDTH, _HALVES_NAMES, _MARK_BUTTON = 350, 62, 112
_HALVES = ((N_("Ahead"), "#d2d8d0"), (N_("Behind"), "#ecd0b4"))
_MARK, _ORANGE = 17, 26
_WAYS_ON: dict[type, str] = {Bout: N_("On with the tour"), Fixture: N_("To the standings")}


class MatchEnd(TableScene):
    def __init__(self, context: Context, record: Record) -> None:
        table = Tableau(record.match.rules, player_seat(record), record.seats)
        super().__init__(context, table, context.voices)
        self._record, self._seconds, self._calm_at = record, 0.0, _GUARD
        self._won, self.course = record.winner is table.team, turns(record.match, table.team)
        self.director.reactions.match_won(table.team if self._won else table.team.rivals)
        if self._won:
            self.music = Tune.DANSA
        else:
            context.audio.play(Cue.MATCH_LOST)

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
            self.stack.go_home()
            TourScene(self.context, record.kind.stop).open()
            return
        if isinstance(record.kind, Fixture):
            self.stack.go_home()
            LeagueScene(self.context).open()
            return
        seats = tuple(sitter._replace(habit="") for sitter in record.seats[seat:] + record.seats[:seat])
        self.context.start_match(Setup(record.match.rules, seats, record.signals))

    def _review(self, hand: int | None = None) -> None:
        open_review(self.context, self._record, hand)

    def draw(self, canvas: Canvas) -> None:
        easel, record = self.easel(canvas, explain=False), self._record
        paint_people(easel, self.life, show_turn=False)
        page = cloth_box(canvas, *_PAGE)
        canvas.panel(page, ornate=True)
        title = tr("You win the match!") if self._won else tr("They win the match")
        score = ", ".join("{}–{}".format(*each) for each in cama_scores(record.match, self.table.team))
        if self.player.up_to_date and trial_of(record):
            score += " · " + rating_text(self.player.history.rating, moved=True)
        ribbon(canvas, cloth_box(canvas, *_RIBBON), title, TITLE.inked(team_colour(self._won)), score)
        _, story, foot = stack(inset(page, LINE), GAP, REST, BUTTON, gap=GAP + 2)
        plot, side = row(story, REST, _SIDE_WIDTH, gap=WIDE_GAP)
        if self.table.rules.open_table and record.signals:
            plot, line = stack(plot, REST, TITLE_LINE, gap=2)
            self._draw_spying(canvas, line)
        self._draw_course(canvas, plot)
        self._draw_marks(canvas, side)
        if self._seconds <= self._calm_at:
            canvas.spots = []
        again = tr(_WAYS_ON.get(type(record.kind), N_("Play again")))
        buttons = (
            Button("again", again, self._again, look=Look.MAIN),
            Button("review", tr("Review"), self._review) if record.match.hands else None,
            Button("leave", tr("Main menu"), self.stack.go_home, keys=(pygame.K_ESCAPE,)),
        )
        draw_buttons(canvas, buttons, columns(foot, len(buttons)))
        self.draw_air(easel)
        if self._celebrating:
            with canvas.flying():
                scatter(canvas, easel.layout.trick.midtop, self._seconds)

    def _gain(self, turn: Turn) -> str:
        """What the hand gave to the team that it favoured."""
        team = self.table.team if turn.swing > 0 else self.table.team.rivals
        points = sum(scored.points for scored in turn.points if scored.team is team)
        return tr("Hand {n}: {gain}", n=turn.hand + 1, gain=gain_text(self.table, team, points))

    def _draw_course(self, canvas: Canvas, plot: FRect) -> None:
        """The chance of the match after each hand, by the score."""
        for (words, ground), half in zip(_HALVES, rows(plot, 2, 0), strict=True):
            canvas.box(half, ground)
            canvas.text(tr(words), inset(half.move_to(w=_HALVES_NAMES + GAP), 3), NOTE.inked(INK))
        if not self.course:
            return
        inside = inset(row(plot, _HALVES_NAMES, REST, gap=0)[1], _ORANGE / 2)
        chances = [self.course[0].before, *(turn.after for turn in self.course)]
        points = tuple((index / len(self.course), 1 - chance) for index, chance in enumerate(chances))
        canvas.curve(inset(inside, -2.5), points, INK, 2.5)
        best, worst = best_and_worst(self.course)
        for turn, point, strip in zip(self.course, points[1:], columns(inside, len(self.course), 0), strict=True):
            at = placed(inside, (0, 0), *point).center
            review = partial(self._review, turn.hand)
            if canvas.spot(
                Spot(f"hand:{turn.hand}", strip.inflate(0, _ORANGE), review, self._gain(turn), focusable=False)
            ):
                canvas.disc(square(at, _ORANGE / 2), GOLD)
            if turn.cama is not None:
                canvas.disc(square(at, _ORANGE), team_colour(turn.cama is self.table.team))
                canvas.image("table/cama.webp", square(at, _ORANGE))
            if turn is best or turn is worst:
                middle = placed(strip, (0, 0), down=1 - (turn.before + turn.after) / 2).center
                canvas.shape(square(middle, _MARK), art.UP if turn is best else art.DOWN, team_colour(turn is best))

    def _draw_spying(self, canvas: Canvas, box: FRect) -> None:
        words = tr(
            "Signals that you caught: {caught}, with {false} false. "
            "Feints of yours that a rival saw: {seen} of {feints}.",
            **spying(self._record.match, self.table.seat)._asdict(),
        )
        canvas.text(words, box, NOTE.inked(INK), 0)

    def _draw_marks(self, canvas: Canvas, box: FRect) -> None:
        findings = self.player.drill_finder.latest
        if findings is None:
            canvas.text(tr("The coach is looking for mistakes…"), box, NOTE)
            return
        upper, lower = rows(box, 2)
        if findings.done_well:
            self._draw_mark(canvas, upper, findings.done_well)
        if not findings.stored:
            canvas.text(tr("Too many mistakes are waiting. These will come when you have learnt some."), lower, NOTE)
        elif findings.to_work_on:
            self._draw_mark(canvas, lower, findings.to_work_on)
        elif self._record.match.past:
            canvas.text(tr("No broken maxim cost you anything."), lower, NOTE)

    def _draw_mark(self, canvas: Canvas, box: FRect, mark: Mark) -> None:
        name, title, colour = ("well", tr("Done well"), GREEN) if mark.kept else ("work", tr("To work on"), RED)
        words, buttons = row(box, REST, _MARK_BUTTON)
        heading, maxim = stack(words, SMALL_LINE, REST, gap=0)
        canvas.text(title, heading, LABEL.inked(colour), 0)
        canvas.text(saying(mark.maxim), maxim, STRONG, 0, 0)
        _, hand, move, *_ = mark.decision
        review = partial(open_review, self.context, self._record, hand - 1, move=move - 1)
        choices = (
            Button(f"{name}:hand", tr("Hand {n}", n=hand), review),
            Button(f"{name}:practice", tr("Practise"), partial(self._practise, mark)),
        )
        draw_buttons(canvas, choices, rows(buttons, 2, 2))

    def _practise(self, mark: Mark) -> None:
        """The position that went wrong comes first, and then the maxim's puzzles."""
        context = self.context
        MaximsScene(context, mark.maxim).open()
        puzzles = partial(set_puzzles, context, mark.maxim)
        if mark.kept:
            puzzles()
        else:
            tried = partial(self.player.learner.practise, mark.maxim)
            open_own_position(context, alone(self._record, mark.decision), tried, puzzles)
