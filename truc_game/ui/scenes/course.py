"""The lessons, dealt on the cloth as cards, with the stars won so far."""

from functools import partial
from math import ceil

import pygame
from pygame import FRect

from truc_game.coach.course import OPEN_TABLE, START, TRUCO, Stage, Task, course
from truc_game.formats.record import Sitter
from truc_game.i18n import tr, trn
from truc_game.storage.progress import Progress
from truc_game.storage.settings import Setup
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON,
    BUTTON_WIDTH,
    GAP,
    LINE,
    REST,
    SMALL_LINE,
    WIDE_GAP,
    columns,
    grid,
    inset,
    placed,
    rows,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Arm, Mood, Pose
from truc_game.ui.render.furniture import cloth_box, popup, slate
from truc_game.ui.render.sitter import Chair, draw_body, draw_head_and_arms
from truc_game.ui.render.theme import CHALK, GOLD, LABEL, WHITE
from truc_game.ui.render.widgets import Button, Look, back_tool, draw_buttons, draw_tools, stars
from truc_game.ui.scenes.dialog import Dialog, Option, Popup
from truc_game.ui.scenes.lesson import LessonScene
from truc_game.ui.scenes.practice import PracticeScene
from truc_game.ui.scenes.reference import ReferenceScene
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.table.paint.teacher import TEACHER

_ACROSS = 7
_CARDS, _NEXT, _SLATE = (-400, 314, 800, 280), (130, 120, 270, 66), (-420, 50, 270, 176)  # placed as the room is
_TASK, _STARS = (76, 58), 15
_TEACHERS_SCALE = 0.76


def _unsolved(stage: Stage, progress: Progress) -> list[Task]:
    return [task for task in stage.tasks if task.name not in progress.stars]


def next_stage(progress: Progress) -> Stage | None:
    """The stage to go on with. The one for players of truco is offered only to someone who has begun it."""
    begun = [stage for stage in course() if 0 < len(_unsolved(stage, progress)) < len(stage.tasks)]
    for_all = [stage for stage in course() if stage.name != TRUCO]
    return next((stage for stage in (*begun, *for_all) if _unsolved(stage, progress)), None)


def open_course(context: Context, stage: str) -> None:
    (scene := CourseScene(context)).open()
    scene.begin(stage)


class CourseScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._progress = self.player.learner.progress

    @property
    def first_focus(self) -> str:
        return "go-on"

    def begin(self, name: str) -> None:
        """Open a stage at its first unsolved task."""
        stage = next(stage for stage in course() if stage.name == name)
        self.open_task(stage, (_unsolved(stage, self._progress) or stage.tasks)[0])

    def open_task(self, stage: Stage, task: Task) -> None:
        LessonScene(self.context, task, partial(self._after, stage, task)).open()

    def _after(self, stage: Stage, task: Task) -> None:
        if following := stage.tasks[stage.tasks.index(task) + 1 :]:
            self.open_task(stage, following[0])
        elif stage.name == OPEN_TABLE:
            words = tr("Now try an open table. You can choose it again under New match.")
            self._offer(words, Option("open-match", tr("Play"), self._open_match))
        elif stage.name in (START, TRUCO) or next_stage(self._progress) is None:
            words = tr(
                "Now play a match against gentle rivals. "
                "The coach will warn you of a serious mistake, and Hint, in the corner, gives advice."
            )
            self._offer(words, Option("first-match", tr("Play"), partial(self._first_match, stage.name != TRUCO)))

    def _offer(self, words: str, match: Option) -> None:
        Dialog(self.context, tr("You are ready"), words, [Option("later", tr("Later")), match], escape=0).open()

    def _open_match(self) -> None:
        table = self.settings.table
        rules = table.rules._replace(players=max(table.rules.players, 4), open_table=True)
        self.context.start_match(table._replace(rules=rules))

    def _first_match(self, slowly: bool = True) -> None:
        self.context.settings.change(tutor=True, hints=True)
        if slowly:
            self.context.settings.begin_learning()
        self.context.start_match(Setup(seats=tuple(Sitter(level=level) for level in ("expert", "novice") * 2)))

    def draw(self, canvas: Canvas) -> None:
        chair, pose = Chair.at(canvas.window, 0, _TEACHERS_SCALE), Pose(mood=Mood.GLAD, gesture=Arm.EMPTY)
        draw_body(canvas, chair, TEACHER, pose)
        draw_head_and_arms(canvas, chair, TEACHER, pose, ())
        upcoming, coached = next_stage(self._progress), tr("A match with the coach")
        if upcoming:
            go_on = Button(
                "go-on", tr("Next lesson"), partial(self.begin, upcoming.name), tr(upcoming.title), Look.MAIN
            )
        else:
            go_on = Button("go-on", coached, self._first_match, look=Look.MAIN)
        go_on.draw(canvas, cloth_box(canvas, *_NEXT))
        cells = grid(cloth_box(canvas, *_CARDS), _ACROSS, ceil(len(course()) / _ACROSS), 2)
        for stage, cell in zip(course(), cells, strict=False):
            self._draw_stage(canvas, stage, cell, stage is upcoming)
        due = len(self.player.learner.due)
        mistakes = trn("{n} mistake to try again", "{n} mistakes to try again", due) if due else ""
        further = (
            Button("puzzles", tr("Puzzles"), self.opener(PracticeScene), mistakes, Look.QUIET),
            Button("rules", tr("Rules"), self.opener(ReferenceScene), look=Look.QUIET),
            Button("coached", coached, self._first_match, look=Look.QUIET),
        )
        draw_buttons(canvas, further, rows(inset(slate(canvas, cloth_box(canvas, *_SLATE)), 4), len(further), 5))
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_stage(self, canvas: Canvas, stage: Stage, cell: FRect, upcoming: bool) -> None:
        """A stage that has not been reached lies face down."""
        lit = canvas.spot(Spot(f"stage:{stage.name}", cell, StagePopup(self, stage).open))
        won = [self._progress.stars.get(task.name, 0) for task in stage.tasks]
        picture, marks, title = stack(cell, REST, _STARS, 2 * SMALL_LINE - 4, gap=2)
        face = stage.emblem if any(won) or upcoming or lit else None
        canvas.card(face, picture.center, picture.h / art.CARD_RATIO, glow=GOLD if upcoming else WHITE if lit else None)
        if any(won):
            stars(canvas, marks, 0 if 0 in won else sum(won) // len(won))
        canvas.text(
            tr(stage.title),
            (title if any(won) else title.union(marks)).inflate(-GAP, 0),
            LABEL.inked(GOLD if upcoming else CHALK),
            down=0,
        )


class StagePopup(Popup):
    """A stage's tasks, to begin at any of them."""

    def __init__(self, course_scene: CourseScene, stage: Stage) -> None:
        super().__init__(course_scene.context)
        self._course, self._stage = course_scene, stage

    @property
    def first_focus(self) -> str:
        return "begin"

    def draw(self, canvas: Canvas) -> None:
        stage, won = self._stage, self.player.learner.progress.stars
        size = 2 * BUTTON_WIDTH + LINE, _TASK[1] + _STARS + BUTTON + LINE
        tasks, foot = stack(popup(canvas, size, tr(stage.title)), REST, BUTTON, gap=WIDE_GAP)
        cells = columns(placed(tasks, (len(stage.tasks) * _TASK[0], tasks.h)), len(stage.tasks))
        for number, (task, cell) in enumerate(zip(stage.tasks, cells, strict=True), 1):
            box, marks = stack(cell, REST, _STARS, gap=GAP / 2)
            press = self.closing(partial(self._course.open_task, stage, task))
            Button(f"task:{task.name}", str(number), press).draw(canvas, box)
            stars(canvas, marks, won.get(task.name, 0))
        begin = Button("begin", tr("Play"), self.closing(partial(self._course.begin, stage.name)), look=Look.MAIN)
        draw_buttons(
            canvas, (Button("done", tr("Close"), self.close, keys=(pygame.K_ESCAPE,)), begin), columns(foot, 2)
        )
