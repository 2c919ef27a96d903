"""The review's list of the bluffs that worked: the rivals', and those of the player's team."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from truc_game.coach.study import Study
from truc_game.i18n import tr
from truc_game.prose.words import move_name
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
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import GOLD, LEAD, NOTE, SHADED, STRONG, team_colour
from truc_game.ui.render.widgets import Pager
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.shell.scene import Context
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.tableau import Tableau

_WIDTH, _ROW, _MOST_ROWS = 680, 66, 4


class BluffsPopup(Popup):
    def __init__(self, context: Context, table: Tableau, study: Study, go: Callable[[int], object]) -> None:
        super().__init__(context)
        self._table, self._study, self._go = table, study, go
        self._sides = {
            ours: [index for index in study.bluffs if table.is_ours(study.view_at(index).seat) == ours]
            for ours in (False, True)
        }
        self._pager = Pager(max(1, *map(len, self._sides.values())), _MOST_ROWS)

    def scroll(self, steps: int) -> None:
        self._pager.turn(steps)

    def draw(self, canvas: Canvas) -> None:
        down = min(self._pager.length, _MOST_ROWS)
        room = popup(canvas, (_WIDTH, LINE + down * (_ROW + GAP) + GAP + BUTTON), tr("Bluffs that worked"))
        room, foot = stack(room, REST, BUTTON)
        for (ours, bluffs), column in zip(self._sides.items(), columns(room, 2, WIDE_GAP), strict=True):
            heading, lines = stack(column, LINE, REST)
            canvas.text(tr("Yours") if ours else tr("Theirs"), heading, LEAD.inked(team_colour(ours)))
            if not bluffs:
                canvas.text(tr("None."), lines, NOTE, down=0)
            for index, box in zip(bluffs[self._pager.shown], rows(lines, down), strict=False):
                self._draw_bluff(canvas, index, box)
        self._pager.draw(canvas, placed(foot, (BUTTON_WIDTH, foot.h), 0))
        self.draw_done(canvas, foot, tr("Close"))

    def _draw_bluff(self, canvas: Canvas, index: int, box: FRect) -> None:
        (_, hand, move, _), view = self._study.moments[index], self._study.view_at(index)
        assert move is not None
        lit = canvas.spot(Spot(f"bluff:{index}", box, self.closing(partial(self._go, index))))
        canvas.box(box, GOLD if lit else SHADED, GAP)
        width = (box.h - GAP) / art.CARD_RATIO
        words, *places = row(inset(box, GAP / 2).inflate(-GAP, 0), REST, *[width] * len(view.dealt), gap=2)
        upper, lower = rows(words, 2, 0)
        canvas.text(f"{name_of(self._table, view.seat, 10)}: {move_name(move)}", upper, STRONG, 0, 1)
        canvas.text(tr("Hand {n}", n=hand + 1), lower, NOTE, 0, 0)
        played = set(view.dealt) - set(view.held)
        for card, place in zip(view.dealt, places, strict=True):
            canvas.card(card, place.center, width, dim=card in played)
