"""Sets the puzzles, and the mistakes that are due to be tried again, one after another."""

from collections.abc import Callable
from functools import partial

from truc_game.coach.course.lessons import tasks
from truc_game.coach.maxims.maxim import Maxim
from truc_game.coach.puzzles.mined import Puzzle, next_puzzle, puzzles
from truc_game.formats.record import Record
from truc_game.play.match.seating import ready
from truc_game.play.practice.returns import Problem
from truc_game.ui.render.widgets import Action
from truc_game.ui.scenes.learn.lesson import LessonScene
from truc_game.ui.scenes.learn.puzzle import PuzzleScene
from truc_game.ui.shell.scene import Context


def set_puzzles(context: Context, maxim: Maxim | None = None) -> None:
    if puzzle := next_puzzle(context.player.learner.progress.puzzles, maxim):
        open_puzzle(context, puzzle, partial(set_puzzles, context, maxim))


def open_puzzle(context: Context, puzzle: Puzzle, then: Action = lambda: None) -> None:
    record, tried = ready(puzzle.record, context.settings.now.player, 0), context.player.learner.answer_puzzle
    PuzzleScene(context, Problem(record, False, partial(tried, puzzle), then)).open()


def open_own_position(context: Context, record: Record, tried: Callable[[bool], object], then: Action) -> None:
    PuzzleScene(context, Problem(ready(record, context.settings.now.player, 0), True, tried, then)).open()


def bring_back(context: Context) -> None:
    """The next mistake that is due. A drill that a hand has edited out of shape is passed over."""
    learner, go_on = context.player.learner, partial(bring_back, context)
    for name in learner.due:
        if name in tasks():
            LessonScene(context, tasks()[name], go_on, came_back=True).open()
        elif name in puzzles():
            open_puzzle(context, puzzles()[name], go_on)
        elif drill := learner.take_drill(name):
            open_own_position(context, drill, partial(learner.answer_again, name), go_on)
        else:
            continue
        return
