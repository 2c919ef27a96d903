"""A question, a message or a short menu on a sheet of paper, over whatever was there."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from truc_game.ui.render.boxes import BUTTON, BUTTON_WIDTH, GAP, REST, WIDE_GAP, columns, placed, rows, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import BODY
from truc_game.ui.render.widgets import Action, Button, Look, draw_buttons
from truc_game.ui.shell.scene import Context, Scene

_WIDTH, _WIDE, _LONG_TEXT, _TALLEST_TEXT = 440, 640, 260, 330
_MENU_WIDTH = 300


class Option(NamedTuple):
    name: str
    label: str
    action: Action | None = None


class Popup(Scene):
    over = True

    @property
    def first_focus(self) -> str | None:
        return "done"

    def draw_done(self, canvas: Canvas, line: FRect, label: str, key: int = pygame.K_ESCAPE) -> None:
        done = Button("done", label, self.close, look=Look.MAIN, keys=(pygame.K_ESCAPE, key))
        done.draw(canvas, placed(line, (BUTTON_WIDTH, line.h)))

    def closing(self, action: Action | None) -> Action:
        def pick() -> None:
            self.close()
            if action:
                action()

        return pick


class Dialog(Popup):
    """The focus starts on the last option, which is the safe one. Escape picks it too, unless told another."""

    def __init__(self, context: Context, title: str, words: str, options: Sequence[Option], escape: int = -1) -> None:
        super().__init__(context)
        self.title, self.words, self.options = title, words, options
        self._escape = options[escape]

    @property
    def first_focus(self) -> str:
        return self.options[-1].name

    def draw(self, canvas: Canvas) -> None:
        long = len(self.words) >= _LONG_TEXT
        width = _WIDE if long else _WIDTH
        height = canvas.measure(self.words, (width, _TALLEST_TEXT), BODY)[1]
        room = popup(canvas, (width, height + WIDE_GAP + BUTTON), self.title)
        words, line = stack(room, REST, BUTTON, gap=WIDE_GAP - 2)
        canvas.text(self.words, words, BODY, 0 if long else 0.5)
        line = placed(line, (min(line.w, BUTTON_WIDTH * len(self.options)), line.h))
        for option, cell in zip(self.options, columns(line, len(self.options)), strict=True):
            look = Look.MAIN if option is self.options[-1] else Look.PLAIN
            keys = (pygame.K_ESCAPE,) if option is self._escape else ()
            Button(option.name, option.label, self.closing(option.action), look=look, keys=keys).draw(canvas, cell)


class Menu(Popup):
    """A column of buttons, of which the first goes back."""

    def __init__(self, context: Context, title: str, back: str, buttons: Sequence[Button]) -> None:
        super().__init__(context)
        self._title = title
        self._buttons = [Button("resume", back, self.close, look=Look.MAIN, keys=(pygame.K_ESCAPE,))]
        self._buttons += [button._replace(press=self.closing(button.press)) for button in buttons]

    @property
    def first_focus(self) -> str:
        return "resume"

    def draw(self, canvas: Canvas) -> None:
        count = len(self._buttons)
        room = popup(canvas, (_MENU_WIDTH, count * (BUTTON + GAP) - GAP), self._title)
        draw_buttons(canvas, self._buttons, rows(room, count))


def draw_menu_keys(canvas: Canvas, buttons: Sequence[Button], opener: str) -> None:
    """The keys of a menu's buttons work while it is shut."""
    for button in buttons:
        if button.keys:
            canvas.spot(
                Spot(button.name, FRect(), button.press, keys=button.keys, focusable=False, tool=True, behind=opener)
            )
