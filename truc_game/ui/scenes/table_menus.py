"""What opens over a match: the pause menu, the log and a free envit's amount."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from truc_game.formats.kinds import Practice
from truc_game.i18n import tr
from truc_game.play.match.session import Session
from truc_game.play.player import Player
from truc_game.prose.words import move_name
from truc_game.rules.moves import Bid, Move
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import BODY, SMALL, Type, team_colour
from truc_game.ui.render.widgets import Action, button, columns, grid, rows, stepper
from truc_game.ui.scenes.dialog import Dialog, Option, slip
from truc_game.ui.shell.scene import Routes, Scene
from truc_game.ui.table.narration import log_lines, name_of
from truc_game.ui.table.scene import Tool
from truc_game.ui.table.tableau import Tableau


class Menu(Scene):
    over = True

    def draw_close(self, canvas: Canvas, room: FRect, key: int) -> None:
        box = FRect(0, 0, 150, 36).move_to(midbottom=room.midbottom)
        button(canvas, "close", box, tr("Close"), self.close, keys=(pygame.K_ESCAPE, key))


class PauseMenu(Menu):
    @property
    def first_focus(self) -> str:
        return "resume"

    def __init__(
        self, routes: Routes, player: Player, session: Session, review: Action | None, resign: Action | None
    ) -> None:
        super().__init__(routes)
        self._player, self._session = player, session
        self._review, self._resign = review, resign

    def _give_up(self, resign: Action) -> None:
        self.close()
        resign()

    def _ask(self, title: str, words: str, label: str, action: Action) -> None:
        self.routes.open(Dialog(self.routes, title, words, [Option("sure", label, action), Option("stay", tr("Stay"))]))

    def _ask_to_resign(self, resign: Action) -> None:
        words = "" if isinstance(self._session.record.kind, Practice) else tr("It will count as a loss.")
        self._ask(tr("Resign this match?"), words, tr("Resign"), partial(self._give_up, resign))

    def _ask_to_leave(self) -> None:
        if not self._player.is_saved(self._session.record.kind):
            words = tr("The match could not be saved. You can continue it only while Truc stays open.")
        elif not self._session.record.over:
            words = tr("The match is saved, and you can continue it later.")
        else:
            words = tr("The match is over, and is kept in the history.")
        self._ask(tr("Leave the table?"), words, tr("Leave the table"), self.routes.go_home)

    def draw(self, canvas: Canvas) -> None:
        items: list[tuple[str, str, Action | None]] = [
            ("review", tr("Review the last hand"), self._review),
            ("rules", tr("Rules"), self.routes.rules),
            ("settings", tr("Settings"), self.routes.settings),
            ("resign", tr("Resign"), partial(self._ask_to_resign, self._resign) if self._resign else None),
            ("leave", tr("Leave the table"), self._ask_to_leave),
        ]
        offered = [(name, words, press) for name, words, press in items if press]
        first, *boxes = rows(slip(canvas, (360, 142 + 50 * len(offered)), tr("Paused")), len(offered) + 1)
        button(canvas, "resume", first, tr("Back to the table"), self.close, strong=True, keys=(pygame.K_ESCAPE,))
        for (name, words, press), box in zip(offered, boxes, strict=True):
            button(canvas, name, box, words, press)


class LogMenu(Menu):
    @property
    def first_focus(self) -> str:
        return "close"

    _ROWS, _COLUMNS, _ROW = 14, 2, 29

    def __init__(self, routes: Routes, table: Tableau) -> None:
        super().__init__(routes)
        self._table, self._lines = table, log_lines(table)
        self._pages = max(1, ceil(len(self._lines) / (self._ROWS * self._COLUMNS)))
        self._page = 0 if table.open_cards else self._pages - 1

    def scroll(self, steps: int) -> None:
        self._page = min(max(self._page + steps, 0), self._pages - 1)

    def draw(self, canvas: Canvas) -> None:
        on_a_page = self._ROWS * self._COLUMNS
        lines, most = self._lines[self._page * on_a_page :][:on_a_page], min(len(self._lines), on_a_page)
        across = max(1, ceil(most / self._ROWS))
        down = max(3, ceil(most / across))
        room = slip(canvas, (420 * across + 64, 140 + self._ROW * down), tr("This hand"))
        if not lines:
            canvas.text(tr("Nothing has been played yet."), FRect(room.x, room.y, room.w, 70), SMALL._replace(size=16))
        cells = [row for column in columns(room.move_to(h=self._ROW * down), across) for row in rows(column, down, 0)]
        for (seat, words), box in zip(lines, cells, strict=False):
            if seat is None:
                canvas.text(f"— {words}", box, SMALL._replace(face="Semibold"), 0)
                continue
            name = Type(14, team_colour(self._table.is_ours(seat)), "Bold")
            canvas.text(name_of(self._table, seat, 10), FRect(box.x, box.y, 68, box.h), name, 0)
            canvas.text(words, FRect(box.x + 72, box.y, box.w - 72, box.h), BODY._replace(size=15), 0)
        if self._pages > 1:
            box = FRect(room.x, room.bottom - 34, 130, 32)
            stepper(canvas, "page", box, f"{self._page + 1} / {self._pages}", self.scroll)
        self.draw_close(canvas, room, pygame.K_l)


def amounts_for(move: Move, legal: Sequence[Move]) -> list[Bid]:
    """The bids that a call's button stands for, under the free envit."""
    return [bid for bid in legal if isinstance(bid, Bid) and bid.call is move]


class AmountMenu(Menu):
    def __init__(self, routes: Routes, bids: list[Bid], chosen: Callable[[Bid], object]) -> None:
        super().__init__(routes)
        self._bids, self._chosen = bids, chosen

    @property
    def first_focus(self) -> str:
        return f"bid:{self._bids[min(1, len(self._bids) - 1)].points}"

    def _pick(self, bid: Bid) -> None:
        self.close()
        self._chosen(bid)

    def draw(self, canvas: Canvas) -> None:
        down = -(-len(self._bids) // 8)
        room = slip(
            canvas, (520, 140 + 50 * down), tr("{call}: for how many in all?", call=move_name(self._bids[0].call))
        )
        for bid, cell in zip(self._bids, grid(FRect(room.x, room.y, room.w, 50 * down - 6), 8, down, 6), strict=False):
            button(canvas, f"bid:{bid.points}", cell, str(bid.points), partial(self._pick, bid), size=20)
        self.draw_close(canvas, room, pygame.K_e)


def log_tool(routes: Routes, table: Tableau) -> Tool:
    return Tool("log", tr("Log"), lambda: routes.open(LogMenu(routes, table)), pygame.K_l)
