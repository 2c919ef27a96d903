"""The help at the player's left, as a slip of paper or the envit's sum, and the coach's arrow."""

from pygame import FRect

from truc_game.prose.table import envit_note
from truc_game.rules.moves import Move, call_of, card_of
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, LINE, REST, SMALL_LINE, WIDE_GAP, columns, placed, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import BLUE, BODY, CHALK, DIM_CHALK, GOLD, INK, LEAD, NOTE, STRONG
from truc_game.ui.render.widgets import Button
from truc_game.ui.table.paint.easel import Easel

_LINK = (104, 24)
_SMALLEST = NOTE.inked(INK)  # a long slip rises over the earlier tricks rather than be set smaller
_POINTER = (28, 26)


def paint_slip(easel: Easel, title: str, words: str, colour: str = BLUE, link: Button | None = None) -> FRect:
    """As tall as its words."""
    canvas, room = easel.canvas, easel.layout.advice.inflate(-GAP, 0).move(-GAP / 2, 0)
    inside, heading = room.inflate(-WIDE_GAP, -14), STRONG.inked(colour)
    title_width = inside.w - (_LINK[0] if link else 0)
    top = canvas.measure(title, (title_width, 2 * SMALL_LINE + 2), heading)[1] if title else 0
    top = max(top, _LINK[1] if link else 0)
    most = room.bottom - easel.layout.earlier.top - 14 - top
    height = max(inside.h - top, canvas.measure(words, (inside.w, most), _SMALLEST)[1])
    height = canvas.measure(words, (inside.w, height), BODY)[1] if words else 0
    box = placed(room, (room.w, top + height + 14), down=1)
    canvas.panel(box, edge=colour)
    upper, lower = stack(box.inflate(-WIDE_GAP, -14), top, REST, gap=0)
    canvas.text(title, upper.move_to(w=title_width), heading, 0)
    canvas.text(words, lower, BODY, 0, 0)
    if link:
        link.draw(canvas, placed(upper, _LINK, 1, 0).move(3, -1))
    return box


def paint_envit_sum(easel: Easel) -> None:
    canvas, table = easel.canvas, easel.table
    title, how, rank = envit_note(table.dealt, table.rules.deck)
    upper, lower = stack(easel.layout.envit.inflate(-WIDE_GAP, -GAP), LINE, SMALL_LINE, gap=0)
    canvas.text(title, upper, LEAD.inked(CHALK), 1)
    canvas.text(how, lower, NOTE.inked(DIM_CHALK), 1)
    canvas.spot(Spot("envit-sum", columns(upper.union(lower), 2)[1], tip=rank, focusable=False))


def point_at_move(easel: Easel, move: Move) -> None:
    """An arrow over a card, or a ring round a button. Call it once the choices are drawn."""
    canvas = easel.canvas
    if card := card_of(move):
        held = [thing.box.move(0, -6) for thing in canvas.kept_clear if thing.name == card]
        laid = [
            easel.layout.pose(each.place).box.move(0, LINE) for each in easel.table.in_the_middle() if each.card == card
        ]
        for place in held or laid:
            canvas.shape(FRect((0, 0), _POINTER).move_to(midbottom=place.midtop), art.POINTER, GOLD)
    elif box := button_box(canvas, f"call:{call_of(move)}"):
        canvas.box(box.inflate(6, 6), GOLD, 8, 3.5)


def button_box(canvas: Canvas, name: str) -> FRect | None:
    """Where a button is, or else the one behind which it lies."""
    spot = next((spot for spot in canvas.spots if spot.name == name), None)
    if spot is None:
        return None
    return button_box(canvas, spot.behind) if spot.behind else spot.box
