"""One position to solve: a puzzle, or one of the player's own mistakes."""

from enum import Enum, auto
from functools import partial

from truc_game.coach.appraisal import Appraisal, Grade, appraise
from truc_game.coach.hint import Hint, hint_for
from truc_game.coach.lines import Line, typical_lines
from truc_game.coach.profiles import profiles_of
from truc_game.coach.puzzles.mined import LEVELS, level_after, streak
from truc_game.i18n import tr
from truc_game.play.match.seating import player_seat
from truc_game.play.practice.returns import Problem
from truc_game.prose.advice import hint_text, hint_title
from truc_game.rules.events import seen_by
from truc_game.rules.moves import Move
from truc_game.storage.progress import Progress
from truc_game.ui.render.boxes import WIDE_GAP, around, placed
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import BLUE, BODY, CHALK, GREEN, RED, TITLE
from truc_game.ui.render.widgets import Button, Look, Tool, back_tool, draw_tools, ribbon
from truc_game.ui.scenes.dialog import draw_menu_keys
from truc_game.ui.scenes.play_out import play_out_link
from truc_game.ui.scenes.table_menus import AmountMenu, amounts_for, ladder_button, log_button
from truc_game.ui.shell.scene import Context
from truc_game.ui.sound.files import Cue
from truc_game.ui.table.paint.advice import paint_slip, point_at_hint
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.events import paint_count, scatter
from truc_game.ui.table.paint.ladder import paint_ladder
from truc_game.ui.table.question import Question, places
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau


class Step(Enum):
    ASKING = auto()
    WRONG = auto()
    SOLVED = auto()
    SHOWN = auto()


_CELEBRATION = 2.0  # seconds
_RIBBON = (300, 70)


def level_text(progress: Progress) -> str:
    level = tr("Level {n} of {levels}", n=min(round(level_after(progress.puzzles)), LEVELS), levels=LEVELS)
    return f"{level} · " + tr("{n} in a row", n=run) if (run := streak(progress.puzzles)) else level


class PuzzleScene(TableScene):
    def __init__(self, context: Context, problem: Problem) -> None:
        record, seat = problem.record, player_seat(problem.record)
        super().__init__(context, Tableau(record.match.rules, seat, record.seats))
        profiles = profiles_of(record) if problem.own else ()
        self.problem, self._view, self.step = problem, record.match.view(seat, profiles), Step.ASKING
        self.appraisal: Appraisal | None = None
        self.hint: Hint | None = None  # once the answer is known
        self._wrong: Move | None = None  # the last wrong answer
        self._celebrated = _CELEBRATION  # seconds since a right answer
        self.calls.tells_risks = False
        self.table.show(self._view)
        context.background.run(partial(appraise, self._view), partial(setattr, self, "appraisal"))

    @property
    def first_focus(self) -> str | None:
        return {Step.ASKING: None, Step.WRONG: "again"}.get(self.step, "next")

    def update(self, seconds: float) -> bool:
        celebrating = self._celebrated < _CELEBRATION
        self._celebrated += seconds * celebrating
        return super().update(seconds) or celebrating

    def choose(self, move: Move) -> None:
        assert self.appraisal is not None
        if bids := amounts_for(move, self._view.legal):
            AmountMenu(self.context, bids, self.choose).open()
            return
        move = self.calls.as_laid(move)
        self.calls.face_down = self.calls.more = False
        right = self.appraisal.grade(move) is Grade.GOOD
        if self._wrong is None:
            self.problem.first_try(right)
        self.context.audio.play(Cue.RIGHT if right else Cue.WRONG)
        if right:
            self.hint, self.step = hint_for(self.appraisal, self._wrong or move), Step.SOLVED
            self._celebrated = _CELEBRATION if self.settings.reduced_motion else 0.0
        else:
            self._wrong, self.step = move, Step.WRONG
        hint = hint_for(self.appraisal, move)
        choices = (move, hint.other or move) if right else (hint.move, move)
        lines = typical_lines(self.appraisal, *choices)
        self.context.background.run(partial(next, lines), partial(self._play_out, self.step, move))
        self.stack.renew()

    def _play_out(self, step: Step, move: Move, line: Line) -> None:
        if self.step is step and (step is Step.SOLVED or move == self._wrong):
            self.table.show(self._view)
            self.director.show(seen_by(self.table.seat, line.events[move]))

    def _show_the_answer(self) -> None:
        assert self.appraisal is not None
        self.hint = hint_for(self.appraisal, self._wrong)
        self._go_back(Step.SHOWN)

    def _go_back(self, step: Step) -> None:
        self.step, self.director.hurried = step, False
        self.table.show(self._view)
        self.stack.renew()

    def _next(self) -> None:
        self.close()
        self.problem.then()

    def draw(self, canvas: Canvas) -> None:
        easel = self.easel(canvas)
        moves = self._view.legal if self.appraisal and self.step is Step.ASKING else []
        self.draw_table(easel, self.usual_aids())
        self.draw_choices(easel, moves, self._question(easel, moves))
        paint_count(easel, around(places(easel.layout.question)[:2]))
        if self.step is Step.ASKING:
            self._draw_prompt(easel)
        elif self.step is Step.WRONG:
            paint_slip(easel, tr("Not that one"), tr("This is how it tends to go."), RED)
        elif hint := self.hint:
            link = play_out_link(self.context, self.table, hint)
            paint_slip(easel, hint_title(hint), hint_text(hint), GREEN if self.step is Step.SOLVED else BLUE, link)
            if self.step is Step.SHOWN:
                point_at_hint(easel, hint)
        log, ladder = log_button(self.context, self.table), ladder_button(self.context)
        tools = [Tool(log.name, log.label, log.press, log.keys[0])]
        draw_menu_keys(canvas, [ladder], log.name)
        if not self.problem.own:
            tools.append(Tool("level", level_text(self.player.learner.progress), on=self.step is Step.SOLVED))
        draw_tools(canvas, [back_tool(self.close), *tools])
        self.draw_air(easel)
        if self._celebrated < _CELEBRATION:
            with canvas.flying():
                ribbon(
                    canvas,
                    placed(easel.layout.trick, _RIBBON).move(0, -_RIBBON[1]),
                    tr("Well done"),
                    TITLE.inked(GREEN),
                )
                scatter(canvas, easel.layout.trick.midtop, self._celebrated)

    def _draw_prompt(self, easel: Easel) -> None:
        prompt = tr("You went wrong here once. Find a better move.") if self.problem.own else tr("Find the best move.")
        easel.canvas.text(prompt, easel.layout.envit.inflate(-WIDE_GAP, 0), BODY.inked(CHALK))
        if self.settings.ladder:
            paint_ladder(easel)

    def _question(self, easel: Easel, moves: list[Move]) -> Question | None:
        if self.step is Step.ASKING:
            return self.calls.question(easel, moves) if moves else None
        if self.step is not Step.WRONG:
            return Question("", quiet=(None, Button("next", tr("Next"), self._next, look=Look.MAIN)))
        answer = Button("answer", tr("Show the answer"), self._show_the_answer, look=Look.QUIET)
        again = Button("again", tr("Try again"), partial(self._go_back, Step.ASKING), look=Look.MAIN)
        return Question("", quiet=(answer, again))
