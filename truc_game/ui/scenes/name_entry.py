"""The player's portrait, and their name: typed, or spelt with the mouse or a gamepad."""

from functools import partial
from math import ceil

import pygame

from truc_game.i18n import tr
from truc_game.storage.settings import PORTRAITS
from truc_game.ui.render.boxes import BUTTON, GAP, LINE, REST, columns, grid, inset, placed, square, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.field import CARET, field
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.text import can_draw, printable
from truc_game.ui.render.theme import GOLD, HEADING, RED, STRONG
from truc_game.ui.render.widgets import Button, Look, draw_buttons
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.shell.scene import Context

LONGEST_NAME = 12
_LETTERS, _LETTERS_ACROSS = "abcçdefghijklmnñopqrstuvwxyzàáèéíïòóúü", 13
_SHEET, _PORTRAIT = (660, 380), 60


class NameEntry(Popup):
    wants_text = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = tr("Your name and portrait")
        self.name, self.portrait = self.settings.name[:LONGEST_NAME], self.settings.portrait
        self._refused = False  # the last thing that was typed

    def typed(self, text: str) -> None:
        self._refused = not all(map(can_draw, text))
        if not self._refused:
            self.name = (self.name + printable(text))[:LONGEST_NAME]

    def _spell(self, letter: str) -> None:
        self.typed(letter.upper() if self.name[-1:] in ("", " ") else letter)

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def choose(self, portrait: str) -> None:
        self.portrait = portrait
        self.context.settings.change(portrait=portrait)

    def endings(self) -> list[Button]:
        return [Button("done", tr("Done"), self.close, look=Look.MAIN, keys=(pygame.K_ESCAPE,))]

    def leave(self) -> None:
        self.context.settings.change(name=self.name.strip())

    def draw(self, canvas: Canvas) -> None:
        room = popup(canvas, _SHEET, self.title)
        portraits, line, letters, warning, foot = stack(room, _PORTRAIT, BUTTON, REST, LINE, BUTTON, gap=GAP + 4)
        for character, cell in zip(PORTRAITS, columns(portraits, len(PORTRAITS)), strict=True):
            face, chosen = square(cell.center, cell.w), character == self.portrait
            lit = canvas.spot(Spot(f"portrait:{character}", cell, partial(self.choose, character)))
            if lit or chosen:
                canvas.disc(inset(face, -3), RED if chosen else GOLD)
            canvas.face(character, Pose(mood=Mood.GLAD if chosen else Mood.CALM), face)
        field(canvas, placed(line, (line.w / 2, line.h)), printable(self.name) + CARET, HEADING)
        keys = [Button(f"letter:{letter}", letter, partial(self._spell, letter)) for letter in _LETTERS]
        draw_buttons(canvas, keys, grid(letters, _LETTERS_ACROSS, ceil(len(keys) / _LETTERS_ACROSS), GAP / 2))
        if self._refused:
            canvas.text(
                tr("The game's typeface has only Latin, Greek and Cyrillic letters."), warning, STRONG.inked(RED)
            )
        buttons = [
            Button("erase", tr("Erase"), self._erase, keys=(pygame.K_BACKSPACE,)),
            Button("space", tr("Space"), partial(self.typed, " ")),
            *self.endings(),
        ]
        draw_buttons(canvas, buttons, columns(foot, len(buttons)))
