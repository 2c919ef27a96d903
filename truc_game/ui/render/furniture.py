"""The things of the casino on which a screen is set out. Each draws itself and returns the room that is left on it."""

from pygame import FRect

from truc_game.ui.render.boxes import (
    BUTTON_WIDTH,
    GAP,
    LARGE_BUTTON,
    LINE,
    REST,
    TITLE_LINE,
    WIDE_GAP,
    Point,
    columns,
    inset,
    placed,
    row,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.room import BOTTOM
from truc_game.ui.render.theme import (
    FADED,
    FAINT,
    GOLD,
    HEADING,
    INK,
    LIT_PAPER,
    PAPER,
    RED,
    SHADED,
    SILVER,
    TITLE,
    WHITE,
)
from truc_game.ui.render.widgets import ribbon

_UNDER_THE_TOOLS, _EDGE = 44, 10
_FRAME = 7  # of a slate; a large one has twice that
_LARGE_SLATE = 200
_COVER, _COVER_COLOUR, _LEAVES, _GUTTER = 9, "#6c2018", 3, 5
_BOOKMARK = ((0, 0), (1, 0), (1, 1), (0.5, 0.8), (0, 1))
_RIBBON = (400, 76)
_POPUP_MARGIN, _POPUP_RISE = 28, 66
_PIN, _RING_STEP = 13, 28


def whole_page(canvas: Canvas) -> FRect:
    return stack(canvas.page.inflate(-2 * _EDGE, 0), _UNDER_THE_TOOLS, REST, _EDGE / 2, gap=0)[1]


def cloth_box(canvas: Canvas, x: float, y: float, width: float, height: float) -> FRect:
    """A box placed as the room is: across from the middle, and down to its bottom at 600."""
    return FRect(canvas.window.centerx + x, canvas.window.bottom - BOTTOM + y, width, height)


def slate(canvas: Canvas, box: FRect, title: str = "") -> FRect:
    """In a wooden frame, to be written on in chalk."""
    frame = _FRAME * (2 if box.h > _LARGE_SLATE else 1)
    canvas.panel(box, edge=INK, grain="wood")
    canvas.panel(inset(box, frame), edge="#1c201e", grain="slate")
    inside = inset(box, 2 * frame + (WIDE_GAP / 2 if title else -4))
    if not title:
        return inside
    heading, rest = stack(inside, TITLE_LINE, REST)
    canvas.text(title, heading, TITLE.inked(GOLD))
    return rest


def board(canvas: Canvas, box: FRect) -> FRect:
    """Of wood, to pin notices on."""
    canvas.panel(box, edge=INK, ornate=True, grain="wood")
    return inset(box, WIDE_GAP + _EDGE)


def pinned(canvas: Canvas, box: FRect, lit: bool) -> FRect:
    canvas.panel(box, LIT_PAPER if lit else None, RED if lit else FADED, ornate=True)
    pin = square((box.centerx, box.top + 3), _PIN)
    canvas.disc(pin, INK)
    canvas.box(inset(pin, 1.5), RED, _PIN)
    return inset(box, WIDE_GAP)


def calendar_leaf(canvas: Canvas, box: FRect, month: str) -> FRect:
    """With a red head, on the rings of its stand."""
    head, rest = stack(box, min(LARGE_BUTTON, box.h / 4), REST, gap=0)
    canvas.panel(box, "#fffdf4")
    canvas.box(head, RED, 4)
    for cell in columns(head.inflate(-LINE, 0), round(box.w / _RING_STEP), 0):
        canvas.box(FRect(0, 0, 5, 16).move_to(center=cell.midtop), INK, 3)
        canvas.box(FRect(0, 0, 2, 13).move_to(center=cell.midtop), SILVER, 1)
    canvas.text(month, placed(head, (min(head.w - GAP, BUTTON_WIDTH), head.h - GAP), down=1), HEADING.inked(WHITE))
    return inset(rest, GAP + 2)


def book(canvas: Canvas, left_width: float | None = REST) -> list[FRect]:
    """It lies open over the whole page. Returns the room on its two leaves."""
    cover = whole_page(canvas)
    canvas.panel(cover, _COVER_COLOUR, GOLD)
    leaves = row(cover.inflate(-2 * _COVER - 6 * _LEAVES, -2 * _COVER), left_width, REST, gap=0)
    for leaf, way in zip(leaves, (-1, 1), strict=True):
        for under in range(_LEAVES, 0, -1):
            edge = placed(leaf, (6, leaf.h - 2 * under), across=(way + 1) / 2).move(3 * way * under, 0)
            canvas.box(edge, FAINT if under % 2 else SHADED)
        canvas.panel(leaf, edge=PAPER)
    spine = FRect(leaves[0].right, leaves[0].top, 0, leaves[0].h)
    for step in range(1, _GUTTER):
        canvas.box(spine.inflate(step * step * 2, 0), INK + "14")
    canvas.shape(FRect(spine.x - 7, spine.bottom - 14, 14, 26), _BOOKMARK, GOLD)
    return [leaf.inflate(-2 * WIDE_GAP, -WIDE_GAP) for leaf in leaves]


def sheet(canvas: Canvas, title: str) -> FRect:
    """A whole page of paper under a ribbon."""
    page = whole_page(canvas)
    canvas.panel(page, ornate=True)
    ribbon(canvas, FRect((0, 0), _RIBBON).move_to(midtop=(page.x + _RIBBON[0] * 0.6, canvas.page.top)), title, TITLE)
    return stack(inset(page, LINE), GAP, REST, gap=0)[1]


def popup(canvas: Canvas, size: Point, title: str) -> FRect:
    """A titled sheet with room of this size, which leaves the player's cards in sight when it can."""
    box = FRect((0, 0), size).inflate(2 * _POPUP_MARGIN, 2 * _POPUP_MARGIN + TITLE_LINE)
    box = box.move_to(center=canvas.stage.move(0, -_POPUP_RISE).center).clamp(inset(canvas.stage))
    canvas.panel(box, ornate=True)
    heading, room = stack(inset(box, _POPUP_MARGIN).inflate(0, GAP).move(0, -GAP / 2), TITLE_LINE, REST)
    canvas.text(title, heading, TITLE)
    return room
