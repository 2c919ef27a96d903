"""The notebook: a page for each rival, which fills in as they are met."""

from functools import partial
from math import ceil

from pygame import FRect

from truc_game.ai.belief.memory import opinions
from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import tr
from truc_game.play.competitions.notebook import HANDS_TO_NOTICE, Page, page_of
from truc_game.prose.habits import HABITS
from truc_game.prose.words import level_name, temperament_name
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    LINE,
    REST,
    SMALL_LINE,
    TITLE_LINE,
    WIDE_GAP,
    grid,
    inset,
    placed,
    row,
    rows,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.furniture import book
from truc_game.ui.render.theme import (
    BLUE,
    BODY,
    FADED,
    GOLD,
    LABEL,
    LEAD,
    NOTE,
    RED,
    SHADED,
    STRONG,
    TITLE,
)
from truc_game.ui.render.widgets import back_tool, draw_tools, headed
from truc_game.ui.scenes.competitions.words import OPINIONS
from truc_game.ui.shell.scene import Context, Scene

_ACROSS, _FACES, _PORTRAIT, _OPINION = 6, 500, 84, 130
_HEADING = LABEL.inked(FADED)


class NotebookScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pages = {name: page_of(name, self.player.career, self.player.history.meetings) for name in CHARACTERS}
        self.open_at = next((name for name, page in self.pages.items() if page.met), "")

    def draw(self, canvas: Canvas) -> None:
        faces, leaf = book(canvas, _FACES)
        title, faces = stack(faces, TITLE_LINE, REST)
        canvas.text(tr("Notebook"), title, TITLE, 0)
        for name, cell in zip(self.pages, grid(faces, _ACROSS, max(4, ceil(len(self.pages) / _ACROSS))), strict=False):
            self._draw_face(canvas, name, cell)
        if self.open_at:
            self._draw_page(canvas, leaf.inflate(0, -WIDE_GAP), self.open_at)
        else:
            words = tr("What you learn of each rival is written here, and what they think of you.")
            canvas.text(words, leaf, BODY)
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_face(self, canvas: Canvas, name: str, cell: FRect) -> None:
        picture, words = stack(cell, cell.w, LINE, gap=0)
        page, face = self.pages[name], inset(picture, 4)
        if not page.met:
            canvas.disc(face, SHADED)
            canvas.text("?", face, TITLE.inked(FADED))
            return
        if canvas.spot(Spot(f"rival:{name}", cell, partial(setattr, self, "open_at", name))) or name == self.open_at:
            canvas.disc(picture, RED if name == self.open_at else GOLD)
        canvas.face(name, Pose(), face)
        canvas.text(CHARACTERS[name].name, words, LABEL)
        if page.noticed:
            canvas.shape(placed(picture, (LINE, LINE), 1, 0), art.STAR, GOLD)

    def _draw_page(self, canvas: Canvas, box: FRect, name: str) -> None:
        character, page = CHARACTERS[name], self.pages[name]
        head, record, bluffs, habit, opinion = stack(box, _PORTRAIT, LINE, 2 * SMALL_LINE, REST, _OPINION)
        face, beside = row(head, head.h, REST)
        upper, lower = rows(beside, 2, 0)
        canvas.face(name, Pose(mood=Mood.GLAD if page.lost > page.won else Mood.CALM), face)
        canvas.text(character.name, upper, TITLE, 0, 1)
        canvas.text(f"{level_name(character.level)} · {temperament_name(character.temperament)}", lower, NOTE, 0, 0)
        canvas.text(tr("You have won {won} and lost {lost}.", won=page.won, lost=page.lost), record, STRONG, 0)
        if page.bets:
            words = tr("Bluffs among the bets that you have seen: {n} of {all}.", n=page.bluffs, all=page.bets)
            canvas.text(words, bluffs, BODY, 0, 0)
        _draw_habit(canvas, headed(canvas, habit, tr("Habit"), _HEADING), character.habit, page)
        thoughts = "\n".join(tr(OPINIONS[each]) for each in opinions(page.memory)) or tr("Nothing in particular.")
        heading = tr("What {name} thinks of you", name=character.name)
        canvas.text(thoughts, headed(canvas, opinion, heading, _HEADING), BODY, 0, 0)


def _draw_habit(canvas: Canvas, box: FRect, habit: str, page: Page) -> None:
    words, seen, advice = stack(box, 2 * LINE, LINE, REST, gap=2)
    if page.noticed and habit in HABITS:
        what, cure = map(tr, HABITS[habit])
        canvas.text(what, words, LEAD.inked(RED), 0, 0)
        canvas.text(tr("Seen in {n} of {hands} hands.", n=page.kept, hands=page.occasions), seen, NOTE, 0, 0)
        canvas.text(cure, advice, STRONG.inked(BLUE), 0, 0)
    elif habit:
        canvas.text(tr("There is something. It shows on the tour and in the league."), words, BODY, 0, 0)
        for index, dot in enumerate(row(seen.move_to(h=SMALL_LINE), *[SMALL_LINE] * HANDS_TO_NOTICE)):
            canvas.disc(dot, RED if index < page.kept else SHADED)
    else:
        canvas.text(tr("None that anyone has found."), words, BODY, 0, 0)
