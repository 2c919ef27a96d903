"""The puzzles by theme, and the mistakes that are due to be tried again."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from truc_game.coach.course import stage_of, tasks
from truc_game.coach.puzzles import LEVELS, Puzzle, Theme, level_after, next_puzzle, puzzles
from truc_game.i18n import N_, tr, trn
from truc_game.play import clock
from truc_game.play.match.seating import ready
from truc_game.play.practice import returns
from truc_game.play.practice.learner import Learner
from truc_game.play.practice.returns import Problem
from truc_game.storage.settings import Settings
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import BLUE, BODY, GOLD, PAPER, SHADED, SMALL, STRONG
from truc_game.ui.render.widgets import button, columns, grid, sheet
from truc_game.ui.shell.scene import Routes, Scene

# Each theme's name, what its puzzles ask, and the cards of its picture.
_THEMES = {
    Theme.PARDES: (N_("Pardes"), N_("A tie changes what each trick is worth. Find the best move."), ("3o", "3c")),
    Theme.COUNTING: (N_("Counting cards"), N_("Think which cards are still out. Find the best move."), ("1e", "7o")),
    Theme.READING: (N_("Reading a bet"), N_("What do their calls and cards say? Find the best move."), ("7c", "6c")),
    Theme.SIGNALS: (N_("Trusting a signal"), N_("Mind your partner's signals. Find the best move."), ("back", "1b")),
    Theme.BLUFFS: (N_("When to bluff"), N_("Your cards are poor. Would a bluff pay here?"), ("4b", "back")),
    Theme.LAST_POINTS: (N_("The last points"), N_("Look at the score first. Find the best move."), ("5o", "7e")),
}  # fmt: skip


class PracticeScene(Scene):
    def __init__(self, routes: Routes, settings: Settings, learner: Learner) -> None:
        super().__init__(routes)
        self._settings, self._learner, self._progress = settings, learner, learner.progress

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
                self.routes.lesson(stage_of(tasks()[name]), tasks()[name], self.bring_back, came_back=True)
            elif name in puzzles():
                self._pose(puzzles()[name], tried, self.bring_back)
            elif drill := self._learner.take_drill(name):
                record = ready(drill, self._settings.player, 0)
                prompt = tr("You went wrong here once. Find a better move.")
                self.routes.puzzle(Problem(record, tr("Your own mistakes"), prompt, None, tried, self.bring_back))
            else:
                continue
            return

    def _pose(self, puzzle: Puzzle, first_try: Callable[[bool], object], then: Callable[[], object]) -> None:
        name, prompt, _ = _THEMES[puzzle.theme]
        record = ready(puzzle.record, self._settings.player, 0)
        self.routes.puzzle(Problem(record, tr(name), tr(prompt), puzzle.answer, first_try, then))

    def draw(self, canvas: Canvas) -> None:
        room, tried = sheet(canvas, tr("Puzzles"), self.close), self._progress.puzzles
        for theme, cell in zip(Theme, grid(FRect(room.x, room.y + 6, room.w, room.h - 92), 3, 2, 14), strict=True):
            self._draw_theme(canvas, theme, cell)
        mistakes, any_theme = columns(FRect(room.x, room.bottom - 68, room.w, 66), 2, 14)
        self._draw_mistakes(canvas, mistakes)
        level = tr("Your level: {n} of {levels}", n=min(round(level_after(tried)), LEVELS), levels=LEVELS)
        if next_puzzle(tried):
            button(
                canvas,
                "puzzle",
                any_theme,
                tr("Next puzzle"),
                self.set_puzzle,
                note=level,
                strong=not self._learner.due,
                size=21,
            )
        else:
            canvas.text(tr("You have tried every puzzle.") + f"\n{level}", any_theme, BODY)

    def _draw_theme(self, canvas: Canvas, theme: Theme, box: FRect) -> None:
        name, _, cards = _THEMES[theme]
        results = [self._progress.puzzles.get(each.name) for each in puzzles().values() if each.theme is theme]
        lit = None in results and canvas.spot(Spot(f"theme:{theme}", box, partial(self.set_puzzle, theme)))
        canvas.box(box, GOLD if lit else SHADED, 8)
        for side, card in zip((-1, 1), cards, strict=True):
            canvas.card(card, (box.centerx + 25 * side, box.y + 62), 60, -9 * side)
        canvas.text(tr(name), FRect(box.x + 10, box.bottom - 72, box.w - 20, 28), STRONG._replace(size=20))
        track = FRect(box.x + 24, box.bottom - 40, box.w - 48, 9)
        canvas.box(track, PAPER, 4)
        if solved := results.count(True):
            canvas.box(track.move_to(w=max(track.w * solved / len(results), track.h)), BLUE, 4)
        words = tr("{n} of {all} solved", n=solved, all=len(results))
        canvas.text(words, FRect(track.x, track.bottom + 3, track.w, 22), SMALL._replace(size=15))

    def _draw_mistakes(self, canvas: Canvas, box: FRect) -> None:
        days = returns.next_return(self._progress, clock.today())
        if waiting := len(self._learner.due):
            note = trn("{n} position to solve", "{n} positions to solve", waiting)
            button(canvas, "mistakes", box, tr("Your own mistakes"), self.bring_back, note=note, strong=True, size=21)
        elif days:
            canvas.text(
                trn(
                    "The next mistake to retry comes back in {n} day.",
                    "The next mistake to retry comes back in {n} days.",
                    days,
                ),
                box,
            )
        else:
            canvas.text(tr("What you get wrong in a match, a lesson or a puzzle comes back here."), box.inflate(-40, 0))
