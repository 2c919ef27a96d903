"""Saving the house rules under a name, and replacing or removing those that have been saved."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.i18n import tr
from truc_game.play.match.tables import with_table
from truc_game.prose.house import rules_text
from truc_game.rules.house import Rules
from truc_game.storage.settings import LONGEST_TABLE_NAME, MOST_OWN_TABLES, OwnTable
from truc_game.ui.render.boxes import BUTTON, CONTROL, GAP, LINE, REST, placed, row, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.field import CARET, field
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.text import can_draw, printable
from truc_game.ui.render.theme import BODY, FADED, FAINT, HEADING, LEAD, NOTE, RED, STRONG
from truc_game.ui.render.widgets import Action, Button, Look
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.shell.scene import Context

_WIDTH, _SAVING, _TABLE = 680, 190, 60  # the second is the height without the saved tables, and the third of each
_BUTTON_WIDTH = 130


class OwnTables(Popup):
    wants_text = True

    def __init__(self, context: Context, rules: Rules, saved: Action) -> None:
        """``saved`` is called once the rules have a name."""
        super().__init__(context)
        self._rules, self._saved = rules, saved
        self._typed = self._complaint = ""

    @property
    def first_focus(self) -> str:
        return "save"

    @property
    def _name(self) -> str:
        """With none typed there is one ready, so that a mouse or a gamepad is enough."""
        ready = (tr("My table {n}", n=number + 1) for number in range(MOST_OWN_TABLES + 1))
        return self._typed.strip() or next(name for name in ready if not self._has(name))

    def _has(self, name: str) -> bool:
        return any(table.is_called(name) for table in self.settings.own_tables)

    def typed(self, text: str) -> None:
        text = " ".join(text.splitlines())  # of a paste
        if all(map(can_draw, text)):
            self._write((self._typed + printable(text))[:LONGEST_TABLE_NAME])
        else:
            self._complaint = tr("The game's typeface has only Latin, Greek and Cyrillic letters.")

    def key(self, key: int) -> bool:
        if key == pygame.K_BACKSPACE:
            self._write(self._typed[:-1])
        return key == pygame.K_BACKSPACE

    def _write(self, name: str) -> None:
        self._typed, self._complaint = name, ""

    def _save(self, name: str) -> None:
        tables = with_table(self.settings.own_tables, name, self._rules)
        if len(tables) > MOST_OWN_TABLES:
            self._complaint = tr("There is no room for another. Replace or remove one.")
            return
        self.context.settings.change(own_tables=tables)
        self.close()
        self._saved()

    def _remove(self, table: OwnTable) -> None:
        self.context.settings.change(own_tables=tuple(each for each in self.settings.own_tables if each != table))
        self._complaint = ""
        self.stack.renew()  # or a double click would also remove the one that moves up

    def draw(self, canvas: Canvas) -> None:
        tables = self.settings.own_tables
        room = popup(canvas, (_WIDTH, _SAVING + len(tables) * (_TABLE + GAP)), tr("Your own tables"))
        rules, naming, note, *lines, foot = stack(room, REST, BUTTON, LINE, *[_TABLE] * len(tables), BUTTON)
        canvas.text(rules_text(self._rules), rules, BODY)
        name, save = row(naming, REST, 2 * _BUTTON_WIDTH + GAP)
        if self._typed:
            field(canvas, name, self._typed + CARET, HEADING)
        else:
            field(canvas, name, CARET + self._name, LEAD.inked(FADED))
        label = tr("Replace") if self._has(self._name) else tr("Save")
        Button("save", label, lambda: self._save(self._name), look=Look.MAIN).draw(canvas, save)
        limit = tr("Type a name for these rules. You can keep {n} tables.", n=MOST_OWN_TABLES)
        canvas.text(self._complaint or limit, note, STRONG.inked(RED) if self._complaint else NOTE)
        for number, (table, line) in enumerate(zip(tables, lines, strict=True)):
            self._draw_table(canvas, line, number, table)
        close = Button("done", tr("Close"), self.close, keys=(pygame.K_ESCAPE,))
        close.draw(canvas, placed(foot, (_BUTTON_WIDTH, foot.h)))

    def _draw_table(self, canvas: Canvas, line: FRect, number: int, table: OwnTable) -> None:
        canvas.box(placed(line, (line.w, 1), down=0).move(0, -GAP / 2), FAINT)
        about, *cells = row(line, REST, _BUTTON_WIDTH, _BUTTON_WIDTH)
        name, rules = stack(about, LINE - 4, REST, gap=0)
        canvas.text(printable(table.name), name, STRONG, 0)
        canvas.text(rules_text(table.rules), rules, NOTE, 0, 0)
        replace = Button(f"replace:{number}", tr("Replace"), partial(self._save, table.name))
        remove = Button(f"remove:{number}", tr("Remove"), partial(self._remove, table))
        for button, cell in zip((replace, remove), cells, strict=True):
            button.draw(canvas, placed(cell, (cell.w, CONTROL)))
