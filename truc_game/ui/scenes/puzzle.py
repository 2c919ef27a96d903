"""One position to solve: a puzzle, or one of the player's own mistakes."""

from enum import Enum, auto
from functools import partial

from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Appraisal, Grade, appraise
from truc_game.coach.lines import Line, typical_lines
from truc_game.coach.profiles import profiles_of
from truc_game.coach.reasons.case import Case, case_for, hint_case
from truc_game.i18n import tr
from truc_game.play.match.seating import player_seat
from truc_game.play.practice.returns import Problem
from truc_game.prose.advice import case_text
from truc_game.prose.words import move_name, sentence
from truc_game.rules.events import seen_by
from truc_game.rules.moves import Move, card_of, parse_move
from truc_game.ui.render.boxes import WIDE_GAP, around
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import BODY, CHALK, GREEN, RED
from truc_game.ui.render.widgets import Button, Look, Tool, back_tool, draw_tools
from truc_game.ui.scenes.play_out import play_out_link
from truc_game.ui.scenes.table_menus import AmountMenu, amounts_for, ladder_button, log_button
from truc_game.ui.shell.scene import Context
from truc_game.ui.sound.files import Cue
from truc_game.ui.table.paint.advice import paint_slip, point_at_move
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.events import paint_count
from truc_game.ui.table.paint.ladder import paint_ladder
from truc_game.ui.table.question import Question, places
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau


class Step(Enum):
    ASKING = auto()
    WRONG = auto()
    SOLVED = auto()
    SHOWN = auto()


class PuzzleScene(TableScene):
    def __init__(self, context: Context, problem: Problem) -> None:
        record, seat = problem.record, player_seat(problem.record)
        super().__init__(context, Tableau(record.match.rules, seat, record.seats))
        profiles = () if problem.answer else profiles_of(record)  # a puzzle's answer holds against strangers
        self.problem, self._view, self.step = problem, record.match.view(seat, profiles), Step.ASKING
        self.appraisal: Appraisal | None = None
        self.case: Case | None = None
        self._wrong: Move | None = None  # the last wrong answer
        self.table.show(self._view)
        context.background.run(partial(appraise, self._view), partial(setattr, self, "appraisal"))

    @property
    def first_focus(self) -> str | None:
        return {Step.ASKING: None, Step.WRONG: "again"}.get(self.step, "next")

    @property
    def best(self) -> Move:
        assert self.appraisal is not None
        return parse_move(self.problem.answer or "") or self.appraisal.best

    def _is_right(self, move: Move) -> bool:
        assert self.appraisal is not None
        if self.problem.answer:
            return stand_in(self._view, move) == stand_in(self._view, self.best)
        return self.appraisal.grade(move) is Grade.GOOD

    def choose(self, move: Move) -> None:
        assert self.appraisal is not None
        if bids := amounts_for(move, self._view.legal):
            AmountMenu(self.context, bids, self.choose).open()
            return
        move = self.calls.as_laid(move)
        self.calls.face_down = self.calls.more = False
        right = self._is_right(move)
        if self._wrong is None:
            self.problem.first_try(right)
        self.context.audio.play(Cue.RIGHT if right else Cue.WRONG)
        if right:
            self._explain(move, Step.SOLVED)
        else:
            self._wrong, self.step = move, Step.WRONG
            self.context.background.run(partial(next, typical_lines(self.appraisal, self.best, move)), self._play_out)
            self.stack.renew()

    def _play_out(self, line: Line) -> None:
        if self.step is Step.WRONG and self._wrong in line.events:
            self.table.show(self._view)
            self.director.show(seen_by(self.table.seat, line.events[self._wrong]))

    def _explain(self, move: Move, step: Step) -> None:
        assert self.appraisal is not None
        self.case = case_for(self.appraisal, move, self._wrong) if self._wrong else hint_case(self.appraisal, move)
        self._go_back(step)

    def _go_back(self, step: Step) -> None:
        self.step, self.director.hurried = step, False
        self.table.show(self._view)
        self.stack.renew()

    def _next(self) -> None:
        self.close()
        self.problem.then()

    def draw(self, canvas: Canvas) -> None:
        easel, case = self.easel(canvas), self.case
        moves = self._view.legal if self.appraisal and self.step is Step.ASKING else []
        self.draw_table(easel, self.usual_aids(), case.threat if case else None)
        self.draw_choices(easel, moves, self._question(easel, moves))
        paint_count(easel, around(places(easel.layout.question)[:2]))
        if self.step is Step.ASKING:
            self._draw_prompt(easel)
        elif self.step is Step.WRONG:
            paint_slip(easel, tr("Not that one"), tr("This is how it tends to go."), RED)
        else:
            title = tr("Well done") if self.step is Step.SOLVED else tr("The answer")
            words = f"{sentence(move_name(case.best))}. {case_text(case)}" if case else ""
            paint_slip(easel, title, words, GREEN, play_out_link(self.context, self.table, case))
            if case and card_of(case.best):
                point_at_move(easel, case.best)
        log, ladder = log_button(self.context, self.table), ladder_button(self.context)
        tools = [Tool(each.name, each.label, each.press, each.keys[0]) for each in (log, ladder)]
        draw_tools(canvas, [back_tool(self.close), *tools])
        self.draw_air(easel)

    def _draw_prompt(self, easel: Easel) -> None:
        if self.settings.ladder:
            easel.canvas.text(self.problem.prompt, easel.layout.envit.inflate(-WIDE_GAP, 0), BODY.inked(CHALK))
            paint_ladder(easel)
        else:
            paint_slip(easel, self.problem.title, self.problem.prompt)

    def _question(self, easel: Easel, moves: list[Move]) -> Question | None:
        if self.step is Step.ASKING:
            return self.calls.question(easel, moves) if moves else None
        if self.step is not Step.WRONG:
            return Question("", quiet=(None, Button("next", tr("Next"), self._next, look=Look.MAIN)))
        answer = Button("answer", tr("Show the answer"), partial(self._explain, self.best, Step.SHOWN), look=Look.QUIET)
        again = Button("again", tr("Try again"), partial(self._go_back, Step.ASKING), look=Look.MAIN)
        return Question("", quiet=(answer, again))
