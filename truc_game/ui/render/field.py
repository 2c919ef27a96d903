"""A white field, for text that is typed or is to be copied."""

from pygame import FRect

from truc_game.ui.render.boxes import GAP
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import INK, WHITE, Style

CARET = "|"
_CORNER, _EDGE = 6, 1.5


def field(canvas: Canvas, box: FRect, words: str, style: Style) -> None:
    canvas.box(box, WHITE, _CORNER)
    canvas.box(box, INK, _CORNER, _EDGE)
    canvas.text(words, box.inflate(-2 * GAP, -GAP), style)
