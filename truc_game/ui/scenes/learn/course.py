"""The lessons, dealt on the cloth as cards, with the stars won so far."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.coach.course.lessons import OPEN_TABLE, START, TRUCO, Stage, Task, course
from truc_game.coach.course.topics import Topic
from truc_game.formats.record import Sitter
from truc_game.i18n import tr, trn
from truc_game.play.practice.guided import GuidedSession, shown_before
from truc_game.play.practice.stages import next_stage, star_name, stars_of, unsolved
from truc_game.storage.settings import Setup
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON,
    BUTTON_WIDTH,
    GAP,
    LINE,
    REST,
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
from truc_game.ui.render.figure import Arm, Mood, Pose
from truc_game.ui.render.furniture import cloth_box, popup, slate
from truc_game.ui.render.sitter import Chair, draw_body, draw_head_and_arms
from truc_game.ui.render.theme import CHALK, GOLD, HEADING, LABEL, WHITE
from truc_game.ui.render.widgets import Button, Look, back_tool, draw_buttons, draw_tools, stars
from truc_game.ui.scenes.dialog import Dialog, Option, Popup
from truc_game.ui.scenes.learn.deck import DeckScene
from truc_game.ui.scenes.learn.faces import FacesScene
from truc_game.ui.scenes.learn.lesson import LessonScene, learner_of
from truc_game.ui.scenes.learn.maxims import MaximsScene
from truc_game.ui.scenes.reference import ReferenceScene
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.sound.files import Cue
from truc_game.ui.table.paint.teacher import TEACHER

_STARS_FOR_A_WIN = 3
_TOTAL = (-40, 312, 100, 28)
_CARDS, _NEXT, _SLATE = (-450, 356, 900, 234), (130, 120, 270, 66), (-420, 50, 270, 176)  # placed as the room is
_TASK, _STARS = (76, 58), 15
_TEACHERS_SCALE = 0.76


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
        """Open a stage, at its first unsolved task if it has tasks."""
        stage = next(stage for stage in course() if stage.name == name)
        if stage.match:
            self._sit(stage, shown_before(stage.match))
        elif stage.tasks:
            self.open_task(stage, (unsolved(stage, self._progress) or stage.tasks)[0])
        else:
            FacesScene(self.context, star_name(stage)).open()

    def open_task(self, stage: Stage, task: Task) -> None:
        lesson = LessonScene(self.context, task, partial(self._after_task, stage, task))
        (DeckScene(self.context, lesson.open) if task.after_the_deck else lesson).open()

    def _after_task(self, stage: Stage, task: Task) -> None:
        if following := stage.tasks[stage.tasks.index(task) + 1 :]:
            self.open_task(stage, following[0])
        elif stage.name == START:
            self.begin(course()[course().index(stage) + 1].name)
        elif stage.name == OPEN_TABLE:
            words = tr("Now try an open table. You can choose it again under New match.")
            self._offer(tr("You are ready"), words, Option("open-match", tr("Play"), self._open_match))
        elif stage.name == TRUCO:
            self._offer_a_full_match(tr("You are ready"), slowly=False)

    def _sit(self, stage: Stage, shown: set[Topic]) -> None:
        assert stage.match is not None
        self.context.settings.change(ladder=True, envit_sum=True, explanations=True, hints=True)
        session = self.player.sit_guided(stage.match, shown, learner_of(self.settings))
        self.context.guided_table(self.context, session, partial(self._after_match, stage)).open()

    def _after_match(self, stage: Stage, session: GuidedSession) -> None:
        won = session.record.winner is session.team
        title = tr("We win the match!") if won else tr("They win the match")
        self.context.audio.play(Cue.RIGHT if won else Cue.MATCH_LOST)
        if session.still_to_deal:
            again = Option("again", tr("Play again"), partial(self._sit, stage, session.shown))
            self._offer(title, tr("It ended before I could show you everything. One more?"), again)
            return
        self.player.learner.award(star_name(stage), _STARS_FOR_A_WIN if won else _STARS_FOR_A_WIN - 1)
        following = course()[course().index(stage) + 1]
        if following.match:
            words = tr("Next: {title}.", title=tr(following.title))
            self._offer(title, words, Option("next-match", tr("Play"), partial(self.begin, following.name)))
        else:
            self._offer_a_full_match(title, slowly=True)

    def _offer_a_full_match(self, title: str, slowly: bool) -> None:
        words = tr(
            "Now a full match against gentle rivals: win two legs of 24 points. The coach will warn you of a serious "
            "mistake, and you can review any hand. Click your partner to agree on how you play."
        )
        self._offer(title, words, Option("first-match", tr("Play"), partial(self._first_match, slowly)))

    def _offer(self, title: str, words: str, match: Option) -> None:
        Dialog(self.context, title, words, [Option("later", tr("Later")), match], escape=0).open()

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
        self._draw_stars(canvas)
        cells = columns(cloth_box(canvas, *_CARDS), len(course()), 2)
        for stage, cell in zip(course(), cells, strict=False):
            self._draw_stage(canvas, stage, cell, stage is upcoming)
        due = len(self.player.learner.due)
        mistakes = trn("{n} position to solve", "{n} positions to solve", due) if due else ""
        further = (
            Button("puzzles", tr("Maxims and puzzles"), self.opener(MaximsScene), mistakes, Look.QUIET),
            Button("rules", tr("Rules"), self.opener(ReferenceScene), look=Look.QUIET),
            Button("coached", coached, self._first_match, look=Look.QUIET) if upcoming else None,
        )
        draw_buttons(canvas, further, rows(inset(slate(canvas, cloth_box(canvas, *_SLATE)), 4), len(further), 5))
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_stars(self, canvas: Canvas) -> None:
        """All that have ever been won."""
        if total := sum(self._progress.stars.values()):
            star, number = row(cloth_box(canvas, *_TOTAL), LINE, REST, gap=GAP / 2)
            canvas.shape(square(star.center, LINE), art.STAR, GOLD)
            canvas.text(str(total), number, HEADING.inked(CHALK), 0)

    def _draw_stage(self, canvas: Canvas, stage: Stage, cell: FRect, upcoming: bool) -> None:
        """A stage that has not been reached lies face down."""
        press = StagePopup(self, stage).open if stage.tasks else partial(self.begin, stage.name)
        lit, won = canvas.spot(Spot(f"stage:{stage.name}", cell, press)), stars_of(stage, self._progress)
        begun = won or len(unsolved(stage, self._progress)) < len(stage.tasks)
        picture, marks, title = stack(cell, (cell.w - LINE) * art.CARD_RATIO, _STARS, REST, gap=GAP / 2)
        face = stage.emblem if begun or upcoming or lit else None
        canvas.card(face, picture.center, picture.h / art.CARD_RATIO, glow=GOLD if upcoming else WHITE if lit else None)
        if begun:
            stars(canvas, marks, won)
        canvas.text(tr(stage.title), title.inflate(-GAP / 2, 0), LABEL.inked(GOLD if upcoming else CHALK), down=0)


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
