"""One position to solve: a puzzle, or one of the player's own mistakes."""

from enum import Enum, auto
from functools import partial

from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Appraisal, Grade, appraise
from truc_game.coach.lines import Line, typical_lines
from truc_game.coach.profiles import profiles_of
from truc_game.coach.reasons.case import Case, case_for, hint_case
from truc_game.i18n import tr
from truc_game.play.background import Background
from truc_game.play.match.seating import player_seat
from truc_game.play.practice.returns import Problem
from truc_game.prose.advice import case_text
from truc_game.prose.words import move_name, sentence
from truc_game.rules.events import seen_by
from truc_game.rules.moves import Move, card_of, parse_move
from truc_game.storage.settings import SettingsFile
from truc_game.ui.audio import Audio, Cue
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import BLUE, GREEN, RED
from truc_game.ui.render.widgets import button, rows
from truc_game.ui.scenes.table_menus import AmountMenu, amounts_for, log_tool
from truc_game.ui.shell.scene import Routes
from truc_game.ui.table.paint.coaching import paint_case, paint_coach_note
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.notes import paint_note
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau


class Step(Enum):
    ASKING = auto()
    WRONG = auto()
    SOLVED = auto()
    SHOWN = auto()


class PuzzleScene(TableScene):
    def __init__(
        self, routes: Routes, settings: SettingsFile, audio: Audio, background: Background, problem: Problem
    ) -> None:
        record, seat = problem.record, player_seat(problem.record)
        super().__init__(routes, settings, audio, Tableau(record.match.rules, seat, record.seats))
        profiles = () if problem.answer else profiles_of(record)  # a puzzle's answer holds against strangers
        self.problem, self._view, self.step = problem, record.match.view(seat, profiles), Step.ASKING
        self._background = background
        self.appraisal: Appraisal | None = None
        self.case: Case | None = None
        self._wrong: Move | None = None  # the last wrong answer
        self.table.show(self._view)
        background.run(partial(appraise, self._view), partial(setattr, self, "appraisal"))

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
            self.routes.open(AmountMenu(self.routes, bids, self.choose))
            return
        move, self.face_down = self.as_laid(move), False
        right = self._is_right(move)
        if self._wrong is None:
            self.problem.first_try(right)
        self.audio.play(Cue.RIGHT if right else Cue.WRONG)
        if right:
            self._explain(move, Step.SOLVED)
        else:
            self._wrong, self.step = move, Step.WRONG
            self._background.run(partial(next, typical_lines(self.appraisal, self.best, move)), self._play_out)
            self.routes.renew()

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
        self.routes.renew()

    def _next(self) -> None:
        self.close()
        self.problem.then()

    def draw(self, canvas: Canvas) -> None:
        easel, aids, case = self.easel(canvas, self.settings.explanations), self.usual_aids(), self.case
        moves = self._view.legal if self.appraisal and self.step is Step.ASKING else []
        card = card_of(case.best) if case else None
        self.draw_table(easel, aids, bool(moves), [card] if card else [])
        self.draw_choices(easel, moves)
        self.draw_tools(easel, [self.back_tool(), log_tool(self.routes, self.table), self.ladder_tool()])
        self.draw_air(easel, aids)
        if self.step is Step.ASKING:
            paint_note(canvas, easel.layout.note, self.problem.title, self.problem.prompt, 16, BLUE)
        elif self.step is Step.WRONG:
            self._draw_wrong(easel)
        else:
            self._draw_answer(easel)

    def _draw_wrong(self, easel: Easel) -> None:
        canvas, (upper, lower) = easel.canvas, rows(easel.layout.calls.inflate(-50, -24), 2)
        paint_note(canvas, easel.layout.note, tr("Not that one"), tr("This is how it tends to go."), 16, RED)
        button(canvas, "again", upper, tr("Try again"), partial(self._go_back, Step.ASKING), strong=True)
        button(canvas, "answer", lower, tr("Show the answer"), partial(self._explain, self.best, Step.SHOWN))

    def _draw_answer(self, easel: Easel) -> None:
        box, case = rows(easel.layout.calls, 3, 5)[-1], self.case
        button(easel.canvas, "next", box, tr("Next"), self._next, strong=True, size=20)
        title = tr("Well done") if self.step is Step.SOLVED else tr("The answer")
        if case is None:
            paint_coach_note(easel, title, "", GREEN, None)
            return
        paint_case(easel, case, box.top)
        words = f"{sentence(move_name(case.best))}. {case_text(case)}"
        paint_coach_note(easel, title, words, GREEN, partial(self.routes.play_out, self.table.sitters, case))
