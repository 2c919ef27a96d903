"""The notebook: a page for each rival on the tour, which fills in as they are met."""

from functools import partial

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import tr
from truc_game.play.competitions.tour.notebook import HANDS_TO_NOTICE, page_of
from truc_game.play.competitions.tour.stops import tour
from truc_game.prose.habits import HABITS
from truc_game.prose.words import level_name, temperament_name
from truc_game.storage.career import Career
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.theme import (
    BLUE,
    BODY,
    FADED,
    GOLD,
    HEADING,
    INK,
    PAPER,
    RED,
    SHADED,
    SMALL,
    STRONG,
    WHITE,
    Type,
)
from truc_game.ui.render.widgets import grid, label, sheet, square
from truc_game.ui.shell.scene import Routes, Scene

_ACROSS, _FACES = 6, 540


class NotebookScene(Scene):
    def __init__(self, routes: Routes, career: Career) -> None:
        super().__init__(routes)
        on_the_road = dict.fromkeys(name for stop in tour().stops for team in stop.teams for name in team)
        pages = {name: page_of(career, name) for name in (*on_the_road, *CHARACTERS)}
        self.pages = {name: page for name, page in pages.items() if page.met or name in on_the_road}
        self.open_at = next((name for name, page in self.pages.items() if page.met), "")

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, tr("Notebook"), self.close)
        cells = grid(room.move_to(w=_FACES), _ACROSS, max(4, -(-len(self.pages) // _ACROSS)), 6)
        for (name, page), cell in zip(self.pages.items(), cells, strict=False):
            face = square((cell.centerx, cell.centery - 10), min(cell.w, cell.h - 22) - 8)
            if not page.met:
                canvas.box(face, SHADED, face.w)
                canvas.text("?", face, Type(28, FADED, "Bold"))
                continue
            lit = canvas.spot(Spot(f"rival:{name}", cell, partial(setattr, self, "open_at", name)))
            if lit or name == self.open_at:
                canvas.box(face.inflate(8, 8), RED if name == self.open_at else GOLD, face.w)
            canvas.face(name, Pose(), face)
            canvas.text(CHARACTERS[name].name, FRect(cell.x, face.bottom + 4, cell.w, 20), STRONG._replace(size=15))
            if page.noticed:
                canvas.shape(square(face.move(-8, 8).topright, 22), art.STAR, GOLD)
        leaf = FRect(room.x + _FACES + 20, room.y + 4, room.w - _FACES - 20, room.h - 8)
        canvas.box(leaf.inflate(3, 3), FADED, 7)
        canvas.box(leaf, WHITE, 6)
        if self.open_at:
            self._draw_page(canvas, leaf.inflate(-32, -28), self.open_at)
        else:
            words = tr("Nearly every rival has a habit. Play them on the tour, and what you see is written here.")
            canvas.text(words, leaf.inflate(-50, -50), BODY._replace(size=18))

    def _draw_page(self, canvas: Canvas, box: FRect, name: str) -> None:
        character, page = CHARACTERS[name], self.pages[name]
        canvas.face(name, Pose(mood=Mood.GLAD if page.lost > page.won else Mood.CALM), FRect(box.x, box.y, 104, 104))
        beside = FRect(box.x + 116, box.y + 14, box.w - 116, 36)
        canvas.text(character.name, beside, HEADING._replace(size=26), 0)
        canvas.text(
            f"{level_name(character.level)} · {temperament_name(character.temperament)}",
            beside.move(0, 36),
            SMALL._replace(size=15),
            0,
            0,
        )
        record = tr("You have won {won} and lost {lost}.", won=page.won, lost=page.lost)
        canvas.text(record, FRect(box.x, box.y + 116, box.w, 44), STRONG, 0)
        label(canvas, tr("Habit"), FRect(box.x, box.y + 174, box.w, 22))
        habit = FRect(box.x, box.y + 198, box.w, 62)
        if page.noticed and character.habit in HABITS:
            words, cure = map(tr, HABITS[character.habit])
            canvas.text(words, habit, Type(20, RED, "Bold"), 0, 0)
            seen = tr("Seen in {n} of {hands} hands.", n=page.kept, hands=page.occasions)
            canvas.text(seen, FRect(box.x, habit.bottom, box.w, 24), BODY, 0, 0)
            label(canvas, tr("How to punish it"), FRect(box.x, habit.bottom + 40, box.w, 22))
            canvas.text(
                cure, FRect(box.x, habit.bottom + 64, box.w, box.bottom - habit.bottom - 64), Type(18, BLUE), 0, 0
            )
        elif character.habit:
            canvas.text(
                tr("There is something, but you have not seen enough yet."), habit, BODY._replace(size=17), 0, 0
            )
            for index in range(HANDS_TO_NOTICE):
                dot = square((box.x + 12 + 28 * index, habit.bottom + 16), 18)
                canvas.box(dot.inflate(3, 3), INK, 12)
                canvas.box(dot, RED if index < page.kept else PAPER, 9)
        else:
            canvas.text(tr("None that anyone has found."), habit, BODY._replace(size=17), 0, 0)
