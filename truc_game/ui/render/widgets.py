"""Buttons, switches and the other controls. Each draws itself and adds its spot to the frame."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from truc_game.i18n import tr
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Point, Spot
from truc_game.ui.render.theme import (
    BLUE,
    BODY,
    FADED,
    FAINT,
    GOLD,
    HEADING,
    INK,
    PAPER,
    RED,
    SHADED,
    SILVER,
    SMALL,
    STRONG,
    WHITE,
    Type,
)

_Value = TypeVar("_Value")
Action = Callable[[], object]
_LIT, _STRONG_TINT, _STRONG_LIT = "#ffeeb0", "#ac341f", "#8c2410"
_PALE_GROUNDS = (GOLD, PAPER, SHADED, SILVER)


def rows(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (box.h - gap * (count - 1)) / count
    return [FRect(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def columns(box: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (box.w - gap * (count - 1)) / count
    return [FRect(box.x + index * (width + gap), box.y, width, box.h) for index in range(count)]


def grid(box: FRect, across: int, down: int, gap: float = 8) -> list[FRect]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def square(centre: tuple[float, float], side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


def _sunk(canvas: Canvas, box: FRect, lit: bool) -> FRect:
    """A control gives way as soon as it is pressed."""
    return box.move(0, 2) if lit and canvas.held_down else box


def button(
    canvas: Canvas,
    name: str,
    box: FRect,
    label: str,
    press: Action,
    *,
    note: str = "",
    strong: bool = False,
    tip: str = "",
    keys: tuple[int, ...] = (),
    size: float = 17,
    focusable: bool = True,
) -> None:
    lit = canvas.spot(Spot(name, box, press, tip, keys, focusable=focusable))
    box = _sunk(canvas, box, lit)
    tint = (_STRONG_LIT if lit else _STRONG_TINT) if strong else _LIT if lit else None
    canvas.panel(box, tint, GOLD if strong else RED if lit else FADED)
    inside, colour = box.inflate(-14, -7), PAPER if strong else INK
    if note:
        inside = inside.move_to(h=min(inside.h, 52), centery=box.centery)
        share = inside.h * 0.56
        canvas.text(label, FRect(inside.x, inside.y, inside.w, share), Type(size, colour, "Bold"))
        canvas.text(note, FRect(inside.x, inside.y + share, inside.w, inside.h - share), Type(13.5, colour))
    else:
        canvas.text(label, inside, Type(size, colour, "Semibold"))


def icon_button(
    canvas: Canvas, name: str, box: FRect, press: Action, tip: str, keys: tuple[int, ...], on: bool = False
) -> None:
    """A paper counter that bears the picture ``table/icon-NAME``."""
    lit = canvas.spot(Spot(name, box, press, tip, keys, tool=True))
    box = _sunk(canvas, box, lit)
    canvas.box(box, INK, box.w / 2)
    canvas.box(box.inflate(-3, -3), GOLD if on else _LIT if lit else SHADED, box.w / 2)
    canvas.image(f"table/icon-{name}.webp", box.inflate(-0.3 * box.w, -0.3 * box.h))


def phrase(
    canvas: Canvas, name: str, box: FRect, words: str, note: str, press: Action, keys: tuple[int, ...] = ()
) -> None:
    """Something to say to a partner. It is in the team's colour, so that it is never taken for a call."""
    lit = canvas.spot(Spot(name, box, press, keys=keys))
    canvas.cover(box)
    box = _sunk(canvas, box, lit)
    canvas.box(box, GOLD if lit else INK, 13)
    canvas.box(box.inflate(-3, -3), BLUE, 12)
    inside, small = box.inflate(-12, -4), Type(12, PAPER)
    below = canvas.measure(note, (inside.w, inside.h - 14), small)[1] - 1 if note else 0
    canvas.text(words, FRect(inside.x, inside.y, inside.w, inside.h - below), Type(15, WHITE, "Bold"))
    canvas.text(note, FRect(inside.x, inside.bottom - below - 1, inside.w, below + 1), small)


def tag(
    canvas: Canvas,
    words: str,
    centre: Point,
    ground: str,
    most: Point = (150, 20),
    size: float = 14,
    rim: str | None = None,
) -> FRect:
    """A few words on a rounded label that is just long enough for them."""
    style = Type(size, INK if ground in _PALE_GROUNDS else WHITE, "Bold")
    room = most[0] - 10, most[1]
    box = FRect(0, 0, canvas.measure(words, room, style)[0] + 12, most[1]).move_to(center=centre)
    canvas.box(box.inflate(8, 8) if rim else box.inflate(3, 3), rim or INK, 13 if rim else 10)
    canvas.box(box, ground, 9)
    canvas.text(words, FRect((0, 0), room).move_to(center=centre), style)
    return box


def ribbon(canvas: Canvas, box: FRect, words: str, style: Type, note: str = "") -> None:
    canvas.image("table/ribbon.webp", box)
    flat = FRect(box.x + 0.17 * box.w, box.y + 0.12 * box.h, 0.66 * box.w, 0.62 * box.h)
    below = 0.34 * flat.h if note else 0
    canvas.text(words, FRect(flat.x, flat.y, flat.w, flat.h - below), style)
    canvas.text(note, FRect(flat.x, flat.bottom - below, flat.w, below), BODY)


def arrow(canvas: Canvas, name: str, box: FRect, points: art.Points, press: Action, keys: tuple[int, ...] = ()) -> None:
    button(canvas, name, box, "", press, keys=keys)
    canvas.shape(square(box.center, 14), points, RED, None)


def switch(
    canvas: Canvas, name: str, box: FRect, label: str, on: bool, change: Callable[[bool], object], tip: str = ""
) -> None:
    if canvas.spot(Spot(name, box, lambda: change(not on), tip)):
        canvas.box(box, SHADED, 5)
    tick = square((box.x + 17, box.centery), 20)
    canvas.box(tick, INK, 3, 1.6)
    if on:
        canvas.shape(tick.move(2, -2), art.TICK, RED, None)
    canvas.text(label, FRect(box.x + 36, box.y, box.w - 40, box.h), BODY, 0)


def choice(
    canvas: Canvas,
    name: str,
    box: FRect,
    options: Sequence[tuple[_Value, str]],
    chosen: _Value,
    change: Callable[[_Value], object],
    tips: Sequence[str] = (),
) -> None:
    """A row of options, of which the chosen one is inked in."""
    for index, ((value, label), cell) in enumerate(zip(options, columns(box, len(options), 4), strict=True)):
        lit = canvas.spot(Spot(f"{name}:{value}", cell, partial(change, value), tips[index] if tips else ""))
        canvas.box(cell, INK if value == chosen else GOLD if lit else SHADED, 5)
        canvas.text(label, cell.inflate(-8, -2), Type(15, PAPER if value == chosen else INK, "Semibold"))


def stepper(canvas: Canvas, name: str, box: FRect, label: str, step: Callable[[int], object]) -> None:
    """A value between two arrows. From the keyboard, the left and right arrows change it."""
    lit = canvas.spot(Spot(name, box, lambda: step(1), nudge=step))
    canvas.box(box, GOLD if lit else SHADED, 5)
    canvas.text(label, box.inflate(-48, -2), STRONG._replace(size=15))
    for way, points, x in ((-1, art.LEFT, box.left + 14), (1, art.RIGHT, box.right - 14)):
        canvas.spot(Spot(f"{name}:{way}", FRect(x - 14, box.y, 28, box.h), partial(step, way), focusable=False))
        canvas.shape(square((x, box.centery), 13), points, RED, None)


def stars(canvas: Canvas, centre: tuple[float, float], count: int, side: float = 18) -> None:
    for index in range(3):
        box = square((centre[0] + (index - 1) * side * 1.05, centre[1]), side)
        canvas.shape(box, art.STAR, GOLD if index < count else PAPER, INK if index < count else FAINT)


def sheet(canvas: Canvas, title: str, back: Action) -> FRect:
    """A whole page of paper with its heading and its way back. Returns the room that is left on it."""
    page = canvas.page.inflate(-24, -20)
    canvas.panel(page, ornate=True)
    ribbon(canvas, FRect(0, page.y - 6, 400, 76).move_to(centerx=page.centerx), title, HEADING)
    button(canvas, "back", FRect(page.x + 24, page.y + 22, 120, 36), tr("Back"), back, keys=(pygame.K_ESCAPE,))
    return FRect(page.x + 26, page.y + 72, page.w - 52, page.h - 96)


def label(canvas: Canvas, words: str, box: FRect) -> None:
    canvas.text(words, box, SMALL._replace(face="Semibold", size=14.5), 0)


def focus_ring(canvas: Canvas, spot: Spot) -> None:
    canvas.box(spot.box.inflate(10, 10), INK, 8, 5)
    canvas.box(spot.box.inflate(8, 8), GOLD, 7, 3)


def tooltip(canvas: Canvas, spot: Spot) -> None:
    width, height = canvas.measure(spot.tip, (290, 330), BODY._replace(size=15))
    over = spot.box if spot.tip_over is None else spot.tip_over
    box = FRect(0, 0, width + 22, height + 16).move_to(midbottom=(over.centerx, over.top - 6))
    if box.top < canvas.window.top + 4:
        box.top = spot.box.bottom + 6
    box.clamp_ip(canvas.window.inflate(-8, -8))
    canvas.cover(box)
    canvas.panel(box, edge=INK)
    canvas.text(spot.tip, FRect(box.x + 11, box.y + 8, 290, 330), BODY._replace(size=15), 0, 0)
