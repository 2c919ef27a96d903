"""The map of the lessons, with the stars won so far."""

from functools import partial

from pygame import FRect

from truc_game.coach.course import OPEN_TABLE, START, TRUCO, Stage, Task, course
from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.storage.progress import Progress
from truc_game.storage.settings import SettingsFile, Setup
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import GOLD, GREEN, INK, PAPER, RED, SHADED, STRONG, Type
from truc_game.ui.render.widgets import button, columns, rows, sheet, square, stars
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.shell.scene import Routes, Scene


class CourseScene(Scene):
    def __init__(self, routes: Routes, settings: SettingsFile, progress: Progress) -> None:
        super().__init__(routes)
        self._settings, self._progress = settings, progress

    @property
    def first_focus(self) -> str:
        return "go-on"

    def _unsolved(self, stage: Stage) -> list[Task]:
        return [task for task in stage.tasks if task.name not in self._progress.stars]

    def begin(self, name: str) -> None:
        """Open a stage at its first unsolved task."""
        stage = next(stage for stage in course() if stage.name == name)
        self._open(stage, (self._unsolved(stage) or stage.tasks)[0])

    def _open(self, stage: Stage, task: Task) -> None:
        self.routes.lesson(stage, task, partial(self._after, stage, task))

    def _after(self, stage: Stage, task: Task) -> None:
        following = stage.tasks[stage.tasks.index(task) + 1 :]
        if following:
            self._open(stage, following[0])
        elif stage.name == OPEN_TABLE:
            options = [Option("later", tr("Later")), Option("open-match", tr("Play"), self._open_match)]
            words = tr("Now try an open table. You can choose it again under New match.")
            self.routes.open(Dialog(self.routes, tr("You are ready"), words, options, escape=0))
        elif stage.name in (START, TRUCO) or self._next_stage() is None:
            options = [
                Option("later", tr("Later")),
                Option("first-match", tr("Play"), partial(self._first_match, stage.name != TRUCO)),
            ]
            words = tr(
                "Now play a match against gentle rivals. "
                "The coach will warn you of a serious mistake, and the candle in the corner gives a hint."
            )
            self.routes.open(Dialog(self.routes, tr("You are ready"), words, options, escape=0))

    def _next_stage(self) -> Stage | None:
        """The stage to go on with. The one for players of truco is offered only to someone who has begun it."""
        begun = [stage for stage in course() if 0 < len(self._unsolved(stage)) < len(stage.tasks)]
        for_all = [stage for stage in course() if stage.name != TRUCO]
        return next((stage for stage in (*begun, *for_all) if self._unsolved(stage)), None)

    def _open_match(self) -> None:
        table = self._settings.now.table
        rules = table.rules._replace(players=max(table.rules.players, 4), open_table=True)
        self.routes.start_match(table._replace(rules=rules), introduce=False)

    def _first_match(self, slowly: bool = True) -> None:
        self._settings.change(tutor=True, hints=True)
        if slowly:
            self._settings.begin_learning()
        self.routes.start_match(Setup(seats=tuple(Sitter(level=level) for level in ("expert", "novice") * 2)))

    def draw(self, canvas: Canvas) -> None:
        room, stages, upcoming = sheet(canvas, tr("Learn"), self.close), course(), self._next_stage()
        halves = columns(FRect(room.x, room.y, room.w, room.h - 60), 2, 14)
        cells = [cell for half in halves for cell in rows(half, -(-len(stages) // 2), 6)]
        for number, (stage, cell) in enumerate(zip(stages, cells, strict=False), 1):
            self._draw_stage(canvas, number, stage, cell, stage is upcoming)
        go_on, match = columns(FRect(room.x + 150, room.bottom - 48, room.w - 300, 48), 2, 14)
        if upcoming:
            button(
                canvas,
                "go-on",
                go_on,
                tr("Next lesson"),
                partial(self.begin, upcoming.name),
                note=tr(upcoming.title),
                strong=True,
            )
        button(
            canvas,
            "coached" if upcoming else "go-on",
            match,
            tr("A match with the coach"),
            self._first_match,
            strong=not upcoming,
        )

    def _draw_stage(self, canvas: Canvas, number: int, stage: Stage, box: FRect, upcoming: bool) -> None:
        lit = canvas.spot(Spot(f"stage:{stage.name}", box, partial(self.begin, stage.name)))
        canvas.box(box, GOLD if lit else SHADED, 8)
        if upcoming:
            canvas.box(box, RED, 8, 2.5)
        canvas.card(stage.emblem, (box.x + 34, box.centery), 32, 5 - 10 * (number % 2))
        inside = FRect(box.x + 72, box.y + 2, box.w - 84, box.h - 5)
        title = tr(stage.title) if stage.name == TRUCO else f"{number}. {tr(stage.title)}"
        canvas.text(title, FRect(inside.x, inside.y, inside.w, 24), STRONG._replace(size=18), 0)
        won = [self._progress.stars.get(task.name, 0) for task in stage.tasks]
        stars(canvas, (inside.right - 42, inside.bottom - 16), 0 if 0 in won else sum(won) // len(won), 27)
        for index, (task, count) in enumerate(zip(stage.tasks, won, strict=True)):
            dot = square((inside.x + 13 + index * 34, inside.bottom - 13), 24)
            canvas.spot(Spot(f"task:{task.name}", dot, partial(self._open, stage, task)))
            canvas.box(dot, GREEN if count else PAPER, 13)
            if count:
                canvas.shape(dot.inflate(-9, -9), art.TICK, PAPER, None)
            else:
                canvas.text(str(index + 1), dot, Type(14, INK, "Semibold"))
