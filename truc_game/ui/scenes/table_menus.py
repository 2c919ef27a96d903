"""What opens over any table: the log, and a free envit's amount."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame

from truc_game.i18n import tr
from truc_game.prose.words import move_name
from truc_game.rules.moves import Bid, Move
from truc_game.ui.render.boxes import BUTTON, BUTTON_WIDTH, GAP, REST, columns, grid, placed, row, rows, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import BODY, FADED, LABEL, team_colour
from truc_game.ui.render.widgets import Button, Pager, draw_buttons
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.shell.scene import Context
from truc_game.ui.table.narration import log_lines, name_of
from truc_game.ui.table.tableau import Tableau

_LOG_ROWS, _LOG_COLUMNS, _LOG_ROW = 14, 2, (420, 29)
_SPEAKER = 68
_AMOUNTS_ACROSS, _AMOUNT = 8, 56


class LogMenu(Popup):
    def __init__(self, context: Context, table: Tableau) -> None:
        super().__init__(context)
        self._table, self._lines = table, log_lines(table) if table.hand else []
        self._pager = Pager(len(self._lines), _LOG_ROWS * _LOG_COLUMNS)
        self._pager.turn(0 if table.open_cards else self._pager.pages)

    def scroll(self, steps: int) -> None:
        self._pager.turn(steps)

    def draw(self, canvas: Canvas) -> None:
        lines, most = self._lines[self._pager.shown], min(len(self._lines), _LOG_ROWS * _LOG_COLUMNS)
        across = max(1, ceil(most / _LOG_ROWS))
        down = max(3, ceil(most / across))
        room = popup(canvas, (_LOG_ROW[0] * across, _LOG_ROW[1] * down + GAP + BUTTON), tr("This hand"))
        room, foot = stack(room, REST, BUTTON)
        if not lines:
            canvas.text(tr("Nothing has been played yet."), room, BODY)
        cells = [cell for column in columns(room, across) for cell in rows(column, down, 0)]
        for (seat, words), box in zip(lines, cells, strict=False):
            if seat is None:
                canvas.text(f"— {words}", box, LABEL.inked(FADED), 0)
                continue
            name, rest = row(box, _SPEAKER, REST, gap=GAP / 2)
            canvas.text(name_of(self._table, seat, 10), name, LABEL.inked(team_colour(self._table.is_ours(seat))), 0)
            canvas.text(words, rest, BODY, 0)
        self._pager.draw(canvas, placed(foot, (BUTTON_WIDTH, foot.h), 0))
        self.draw_done(canvas, foot, tr("Close"), pygame.K_l)


def log_button(context: Context, table: Tableau) -> Button:
    return Button("log", tr("Log"), lambda: LogMenu(context, table).open(), keys=(pygame.K_l,))


def ladder_button(context: Context) -> Button:
    shown = context.settings.now.ladder
    words = tr("Hide the ladder") if shown else tr("Show the ladder")
    return Button("ladder", words, partial(context.settings.change, ladder=not shown), keys=(pygame.K_o,))


def amounts_for(move: Move, legal: Sequence[Move]) -> list[Bid]:
    """The bids that a call's button stands for, under the free envit."""
    return [bid for bid in legal if isinstance(bid, Bid) and bid.call is move]


class AmountMenu(Popup):
    def __init__(self, context: Context, bids: list[Bid], chosen: Callable[[Bid], object]) -> None:
        super().__init__(context)
        self._bids, self._chosen = bids, chosen

    @property
    def first_focus(self) -> str:
        return f"bid:{self._bids[min(1, len(self._bids) - 1)].points}"

    def draw(self, canvas: Canvas) -> None:
        down = ceil(len(self._bids) / _AMOUNTS_ACROSS)
        title = tr("{call}: for how many in all?", call=move_name(self._bids[0].call))
        room = popup(canvas, (_AMOUNT * _AMOUNTS_ACROSS, (BUTTON + GAP) * down + BUTTON), title)
        room, foot = stack(room, REST, BUTTON)
        bids = [
            Button(f"bid:{bid.points}", str(bid.points), self.closing(partial(self._chosen, bid))) for bid in self._bids
        ]
        draw_buttons(canvas, bids, grid(room, _AMOUNTS_ACROSS, down))
        self.draw_done(canvas, foot, tr("Close"), pygame.K_e)
