"""Making a friend's code, over a review: from which hand to which."""

import pygame

from truc_game.formats.code import MOST_HANDS, letters_of, write_code
from truc_game.formats.kinds import DAYS_HANDS
from truc_game.formats.record import Record
from truc_game.i18n import tr
from truc_game.play.competitions.friends import run_of
from truc_game.prose.friends import code_text
from truc_game.ui.render.boxes import BUTTON, REST, WIDE_GAP, columns, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.field import field
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import BODY, HEADING
from truc_game.ui.render.widgets import Button, Look, stepper
from truc_game.ui.scenes.copying import Copier
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.shell.scene import Context

_SHEET, _ABOUT = (660, 360), 52
_USUAL_HANDS = DAYS_HANDS  # a short sitting, and a code that can still be typed


class PassOn(Popup):
    def __init__(self, context: Context, record: Record, hand: int) -> None:
        """The record must have a finished hand."""
        super().__init__(context)
        self._record, self._copier = record, Copier()
        self._choose(hand, hand + _USUAL_HANDS - 1)

    @property
    def first_focus(self) -> str:
        return "copy"

    def _choose(self, first: int, last: int) -> None:
        final = len(self._record.match.past) - 1
        self.first = min(max(first, 0), final)
        self.last = min(max(last, self.first), final, self.first + MOST_HANDS - 1)
        self.code = write_code(run_of(self._record, self.first, self.last))

    def _move_first(self, way: int) -> None:
        self._choose(self.first + way, self.last)

    def _move_last(self, way: int) -> None:
        self._choose(min(self.first, self.last + way), self.last + way)

    def draw(self, canvas: Canvas) -> None:
        room = popup(canvas, _SHEET, tr("The same cards for a friend"))
        about, ends, code, foot = stack(room, _ABOUT, BUTTON, REST, BUTTON, gap=WIDE_GAP / 2)
        words = tr("Whoever enters this code under New match plays these hands from your seat, and sees both results.")
        canvas.text(words, about, BODY)
        first, last = columns(ends, 2)
        stepper(canvas, "first", first, tr("From hand {n}", n=self.first + 1), self._move_first)
        stepper(canvas, "last", last, tr("To hand {n}", n=self.last + 1), self._move_last)
        field(canvas, code, code_text(letters_of(self.code)), HEADING)
        done, copy = columns(foot, 2)
        Button("done", tr("Close"), self.close, keys=(pygame.K_ESCAPE,)).draw(canvas, done)
        self._copier.button(tr("Copy the code"), self.code)._replace(look=Look.MAIN).draw(canvas, copy)
