"""The puzzles by theme, and the mistakes that are due to be tried again."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from truc_game.coach.course import tasks
from truc_game.coach.puzzles import LEVELS, Puzzle, Theme, level_after, next_puzzle, puzzles
from truc_game.i18n import N_, tr, trn
from truc_game.play import clock
from truc_game.play.match.seating import ready
from truc_game.play.practice import returns
from truc_game.play.practice.returns import Problem
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, LINE, REST, SMALL_LINE, TITLE_LINE, WIDE_GAP, columns, grid, inset, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import cloth_box, slate
from truc_game.ui.render.theme import (
    BODY,
    CHALK,
    DIM_CHALK,
    GOLD,
    LEAD,
    NOTE,
    TITLE,
    WHITE,
)
from truc_game.ui.render.widgets import Button, Look, back_tool, draw_tools
from truc_game.ui.scenes.lesson import LessonScene
from truc_game.ui.scenes.puzzle import PuzzleScene
from truc_game.ui.shell.scene import Context, Scene

_SLATE, _CARDS = (-300, 40, 600, 196), (-330, 304, 660, 288)  # placed as the room is
# Each theme's name, what its puzzles ask, and the cards of its picture.
_THEMES = {
    Theme.PARDES: (N_("Ties"), N_("A tie changes what each trick is worth. Find the best move."), ("3o", "3c")),
    Theme.COUNTING: (N_("Counting cards"), N_("Think which cards are still out. Find the best move."), ("1e", "7o")),
    Theme.READING: (N_("Reading a bet"), N_("What do their calls and cards say? Find the best move."), ("7c", "6c")),
    Theme.SIGNALS: (N_("Trusting a signal"), N_("Mind your partner's signals. Find the best move."), ("back", "1b")),
    Theme.BLUFFS: (N_("When to bluff"), N_("Your cards are poor. Would a bluff pay here?"), ("4b", "back")),
    Theme.LAST_POINTS: (N_("The last points"), N_("Look at the score first. Find the best move."), ("5o", "7e")),
}  # fmt: skip


class PracticeScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._learner, self._progress = self.player.learner, self.player.learner.progress

    @property
    def first_focus(self) -> str:
        return "mistakes" if self._learner.due else "puzzle"

    def set_puzzle(self, theme: Theme | None = None) -> None:
        if puzzle := next_puzzle(self._progress.puzzles, theme):
            self._pose(puzzle, partial(self._learner.answer_puzzle, puzzle.name), partial(self.set_puzzle, theme))

    def bring_back(self, first: str = "") -> None:
        """The next mistake that is due. A drill that a hand has edited out of shape is passed over."""
        for name in sorted(self._learner.due, key=lambda name: name != first):
            tried = partial(self._learner.answer_again, name)
            if name in tasks():
                LessonScene(self.context, tasks()[name], self.bring_back, came_back=True).open()
            elif name in puzzles():
                self._pose(puzzles()[name], tried, self.bring_back)
            elif drill := self._learner.take_drill(name):
                record = ready(drill, self.settings.player, 0)
                prompt = tr("You went wrong here once. Find a better move.")
                problem = Problem(record, tr("Your own mistakes"), prompt, None, tried, self.bring_back)
                PuzzleScene(self.context, problem).open()
            else:
                continue
            return

    def _pose(self, puzzle: Puzzle, first_try: Callable[[bool], object], then: Callable[[], object]) -> None:
        name, prompt, _ = _THEMES[puzzle.theme]
        record = ready(puzzle.record, self.settings.player, 0)
        PuzzleScene(self.context, Problem(record, tr(name), tr(prompt), puzzle.answer, first_try, then)).open()

    def draw(self, canvas: Canvas) -> None:
        tried = self._progress.puzzles
        heading, line = stack(inset(slate(canvas, cloth_box(canvas, *_SLATE))), TITLE_LINE + GAP, REST)
        canvas.text(tr("Puzzles"), heading, TITLE.inked(GOLD))
        mistakes, any_theme = columns(line.inflate(0, -LINE), 2, WIDE_GAP)
        self._draw_mistakes(canvas, mistakes)
        level = tr("Your level: {n} of {levels}", n=min(round(level_after(tried)), LEVELS), levels=LEVELS)
        if next_puzzle(tried):
            look = Look.PLAIN if self._learner.due else Look.MAIN
            Button("puzzle", tr("Next puzzle"), self.set_puzzle, level, look).draw(canvas, any_theme)
        else:
            canvas.text(tr("You have tried every puzzle.") + f"\n{level}", any_theme, BODY.inked(CHALK))
        for theme, cell in zip(Theme, grid(cloth_box(canvas, *_CARDS), 3, 2), strict=True):
            self._draw_theme(canvas, theme, cell)
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_theme(self, canvas: Canvas, theme: Theme, box: FRect) -> None:
        name, _, cards = _THEMES[theme]
        results = [self._progress.puzzles.get(each.name) for each in puzzles().values() if each.theme is theme]
        lit = None in results and canvas.spot(Spot(f"theme:{theme}", box, partial(self.set_puzzle, theme)))
        picture, title, solved = stack(box, REST, LINE, SMALL_LINE, gap=1)
        width = (picture.h - GAP) / art.CARD_RATIO
        for side, card in zip((-1, 1), cards, strict=True):
            canvas.card(
                card, picture.move(0.42 * width * side, 0).center, width, -9 * side, glow=WHITE if lit else None
            )
        canvas.text(tr(name), title, LEAD.inked(CHALK))
        canvas.text(tr("{n} of {all} solved", n=results.count(True), all=len(results)), solved, NOTE.inked(DIM_CHALK))

    def _draw_mistakes(self, canvas: Canvas, box: FRect) -> None:
        if waiting := len(self._learner.due):
            note = trn("{n} position to solve", "{n} positions to solve", waiting)
            Button("mistakes", tr("Your own mistakes"), self.bring_back, note, Look.MAIN).draw(canvas, box)
            return
        words = tr("What you get wrong in a match, a lesson or a puzzle comes back here.")
        if days := returns.next_return(self._progress, clock.today()):
            words = trn(
                "The next mistake to retry comes back in {n} day.",
                "The next mistake to retry comes back in {n} days.",
                days,
            )
        canvas.text(words, box, BODY.inked(CHALK))
