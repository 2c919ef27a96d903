"""Buttons, switches and the other controls. Each draws itself and adds its spot to the frame."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect

from truc_game.i18n import tr
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON,
    CONTROL,
    GAP,
    LINE,
    REST,
    SMALL_LINE,
    WIDE_GAP,
    columns,
    inset,
    placed,
    row,
    rows,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import (
    BODY,
    CHALK,
    DIM_CHALK,
    FADED,
    FAINT,
    GOLD,
    HEADING,
    INK,
    LABEL,
    LEAD,
    LIT_PAPER,
    NOTE,
    ON_DARK,
    ON_PAPER,
    PAPER,
    RED,
    SHADED,
    SILVER,
    STRONG,
    TINY,
    WHITE,
    WOOD,
    Palette,
    Style,
)

_Value = TypeVar("_Value")
Action = Callable[[], object]

_MAIN_TINT, _MAIN_LIT = "#ac341f", "#8c2410"
_PALE_GROUNDS = (GOLD, PAPER, SHADED, SILVER)
_CORNER = 6
_LABEL_SHARE, _TALLEST_WORDS = 0.56, 52  # of a button that has a note
_ARROW, _TICK = 13, 20
_TOOL_ICON, _WIDEST_TOOL = 24, 260
_TIP_ROOM, _DEAR = (290, 330), 20  # a tip would rather hide so many times as much text as a card or a face


class Look(Enum):
    MAIN = auto()  # the one next thing to do
    PLAIN = auto()
    QUIET = auto()  # on the cloth or a slate


class Button(NamedTuple):
    name: str
    label: str
    press: Action
    note: str = ""
    look: Look = Look.PLAIN
    keys: tuple[int, ...] = ()
    tip: str = ""

    def draw(self, canvas: Canvas, box: FRect) -> None:
        lit = canvas.spot(Spot(self.name, box, self.press, self.tip, self.keys))
        box = _sunk(canvas, box, lit)
        if self.look is Look.QUIET:
            canvas.box(box, ON_DARK.lit if lit else ON_DARK.ground, _CORNER)
            canvas.box(box, GOLD if lit else DIM_CHALK + "a0", _CORNER, 1)
        elif self.look is Look.MAIN:
            canvas.panel(box, _MAIN_LIT if lit else _MAIN_TINT, GOLD)
        else:
            canvas.panel(box, LIT_PAPER if lit else None, RED if lit else FADED)
        colour, inside = (
            INK if self.look is Look.PLAIN else CHALK,
            box.inflate(-12, -5 if self.look is Look.QUIET else -8),
        )
        style = HEADING if box.h > BUTTON + GAP else LEAD if box.h >= BUTTON else STRONG
        if self.note:
            inside = placed(inside, (inside.w, min(inside.h, _TALLEST_WORDS)))
            inside, below = stack(inside, inside.h * _LABEL_SHARE, REST, gap=0)
            canvas.text(self.note, below, NOTE.inked(colour))
        canvas.text(self.label, inside, style.inked(colour))

    def keep_key(self, canvas: Canvas, behind: str) -> None:
        """Its key works though it is not in sight. ``behind`` names the button that would show it."""
        canvas.spot(Spot(self.name, FRect(), self.press, keys=self.keys, focusable=False, behind=behind))


def draw_buttons(canvas: Canvas, buttons: Sequence[Button | None], boxes: Sequence[FRect]) -> None:
    """None leaves a place empty."""
    for button, box in zip(buttons, boxes, strict=False):
        if button:
            button.draw(canvas, box)


def _sunk(canvas: Canvas, box: FRect, lit: bool) -> FRect:
    """A control gives way as soon as it is pressed."""
    return box.move(0, 2) if lit and canvas.held_down else box


class Tool(NamedTuple):
    """A word in the window's corner, which answers no question. With no ``press`` it is greyed."""

    name: str
    label: str
    press: Action | None = None
    key: int | None = None
    icon: bool = False  # the picture ``table/icon-NAME``
    on: bool = False


def draw_tools(canvas: Canvas, tools: Sequence[Tool]) -> None:
    """From the top right corner inwards."""
    right, top = canvas.stage.right - GAP, canvas.window.top + 6
    for name, label, press, key, icon, on in tools:
        room = _WIDEST_TOOL, SMALL_LINE
        picture = _TOOL_ICON if icon else 0
        box = FRect(0, top, canvas.measure(label, room, LABEL)[0] + picture + WIDE_GAP, CONTROL - 4)
        box.right, right = right, right - box.w - GAP / 2
        lit = press is not None and canvas.spot(Spot(name, box, press, keys=(key,) if key else (), tool=True))
        box = _sunk(canvas, box, lit)
        canvas.box(box, GOLD if on else ON_DARK.lit if lit else WOOD + "e0", box.h)
        if icon:
            disc = square((box.x + box.h / 2, box.centery), _TOOL_ICON)
            canvas.disc(disc, SHADED if press else FADED)
            canvas.image(f"table/icon-{name}.webp", inset(disc, 3))
        colour = INK if on else CHALK if press else FAINT
        canvas.text(label, placed(box.move(picture + WIDE_GAP / 2, 0), room, 0), LABEL.inked(colour), 0)


def back_tool(back: Action) -> Tool:
    return Tool("back", tr("Back"), back, pygame.K_ESCAPE, icon=True)


def tag(canvas: Canvas, words: str, room: FRect, ground: str, style: Style = LABEL) -> FRect:
    """A few words on a rounded label that is just long enough for them, in the middle of its room."""
    style, inside = style.inked(INK if ground in _PALE_GROUNDS else WHITE), room.inflate(-10, 0)
    box = placed(room, (canvas.measure(words, inside.size, style)[0] + 12, room.h))
    canvas.box(box.inflate(3, 3), INK, 10)
    canvas.box(box, ground, 9)
    canvas.text(words, inside, style)
    return box


def headed(canvas: Canvas, box: FRect, title: str, style: Style) -> FRect:
    """Write a heading, and return the room under it."""
    heading, rest = stack(box, LINE, REST, gap=GAP / 2)
    canvas.text(title, heading, style, 0)
    return rest


def ribbon(canvas: Canvas, box: FRect, words: str, style: Style, note: str = "") -> None:
    canvas.image("table/ribbon.webp", box)
    flat = placed(box, (0.66 * box.w, 0.62 * box.h), down=0.32)
    upper, lower = stack(flat, REST, 0.34 * flat.h if note else 0, gap=0)
    canvas.text(words, upper, style)
    canvas.text(note, lower, BODY)


def arrow(canvas: Canvas, button: Button, box: FRect, points: art.Points, count: int = 1) -> None:
    """A button that bears a triangle or two, for turning pages, with its label under them."""
    button._replace(label="").draw(canvas, box)
    if button.label:
        box, words = rows(inset(box, 3.5), 2, 0)
        canvas.text(button.label, words, TINY.inked(INK))
    for cell in columns(placed(box, (count * _ARROW, min(_ARROW, box.h - 4))), count, 0):
        canvas.shape(cell, points, GOLD if button.look is Look.QUIET else RED, None)


class Pager:
    """Which page of a list is in sight, and the buttons that turn it."""

    def __init__(self, length: int, on_a_page: int) -> None:
        self.length, self._on_a_page, self.page = length, on_a_page, 0

    @property
    def pages(self) -> int:
        return max(1, ceil(self.length / self._on_a_page))

    @property
    def shown(self) -> slice:
        return slice(self.page * self._on_a_page, (self.page + 1) * self._on_a_page)

    def turn(self, steps: int) -> None:
        self.page = min(max(self.page + steps, 0), self.pages - 1)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """Nothing, for a single page."""
        if self.pages > 1:
            before, middle, after = row(box, BUTTON, REST, BUTTON)
            arrow(canvas, Button("page:-1", "", partial(self.turn, -1), keys=(pygame.K_PAGEUP,)), before, art.LEFT)
            canvas.text(f"{self.page + 1} / {self.pages}", middle, LEAD)
            arrow(canvas, Button("page:1", "", partial(self.turn, 1), keys=(pygame.K_PAGEDOWN,)), after, art.RIGHT)


def switch(
    canvas: Canvas,
    name: str,
    box: FRect,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    palette: Palette = ON_PAPER,
) -> None:
    if canvas.spot(Spot(name, box, lambda: change(not on))):
        canvas.box(box, palette.lit, _CORNER)
    mark, words = row(box, CONTROL, REST, gap=0)
    tick = square(mark.center, _TICK)
    canvas.box(tick, palette.ink, 3, 1.6)
    if on:
        canvas.shape(tick.move(2, -2), art.TICK, palette.accent, None)
    canvas.text(label, words, BODY.inked(palette.ink), 0)


def choice(
    canvas: Canvas,
    name: str,
    box: FRect,
    options: Mapping[_Value, str],
    chosen: _Value | None,
    change: Callable[[_Value], object],
    palette: Palette = ON_PAPER,
) -> None:
    """A row of options, of which the chosen one is filled in."""
    for (value, label), cell in zip(options.items(), columns(box, len(options), GAP / 2), strict=True):
        lit = canvas.spot(Spot(f"{name}:{value}", cell, partial(change, value)))
        if value == chosen:
            ground, ink = palette.chosen, palette.on_chosen
        else:
            ground, ink = palette.lit if lit else palette.ground, palette.ink
        canvas.box(cell, ground, _CORNER)
        canvas.text(label, cell.inflate(-GAP, -2), STRONG.inked(ink))


def stepper(
    canvas: Canvas, name: str, box: FRect, label: str, step: Callable[[int], object], palette: Palette = ON_PAPER
) -> None:
    """A value between two triangles. From the keyboard, the left and right arrows change it."""
    lit = canvas.spot(Spot(name, box, lambda: step(1), nudge=step))
    canvas.box(box, palette.lit if lit else palette.ground, _CORNER)
    less, middle, more = row(box, CONTROL, REST, CONTROL, gap=0)
    canvas.text(label, middle, STRONG.inked(palette.ink))
    for way, points, cell in ((-1, art.LEFT, less), (1, art.RIGHT, more)):
        canvas.spot(Spot(f"{name}:{way}", cell, partial(step, way), focusable=False))
        canvas.shape(square(cell.center, _ARROW), points, palette.accent, None)


def stars(canvas: Canvas, box: FRect, count: int, empty: str = FADED) -> None:
    """So many of three, as tall as the box."""
    for index, cell in enumerate(columns(placed(box, (3 * box.h, box.h)), 3, 0)):
        canvas.shape(cell, art.STAR, GOLD if index < count else empty)


def bar(canvas: Canvas, box: FRect, share: float, palette: Palette = ON_PAPER) -> None:
    canvas.box(box, palette.ground, box.h)
    if share:
        canvas.box(box.move_to(w=max(box.w * share, box.h)), palette.accent, box.h)


def focus_ring(canvas: Canvas, spot: Spot) -> None:
    canvas.box(spot.box.inflate(8, 8), INK, 8, 4)
    canvas.box(spot.box.inflate(6, 6), GOLD, 7, 2.5)


def tooltip(canvas: Canvas, spot: Spot) -> None:
    """Beside its spot, on whichever side it hides least."""
    width, height = canvas.measure(spot.tip, _TIP_ROOM, BODY)
    tip, near = FRect(0, 0, width + WIDE_GAP, height + 2 * GAP), spot.box.inflate(2 * GAP, 2 * GAP + WIDE_GAP)
    sides = (
        tip.move_to(midbottom=near.midtop),
        tip.move_to(midtop=near.midbottom),
        tip.move_to(midright=near.midleft),
        tip.move_to(midleft=near.midright),
        tip.move_to(midtop=near.move(0, near.h / 2).midbottom),
    )
    wanted = [(spot.box, _DEAR), *((thing.box, _DEAR) for thing in canvas.kept_clear)]
    wanted += [(text.box, 1) for text in canvas.written]

    def hidden(box: FRect) -> float:
        return sum(cost * box.clip(thing).w * box.clip(thing).h for thing, cost in wanted)

    box = min((side.clamp(inset(canvas.window, 4)) for side in sides), key=hidden)
    canvas.written = [written for written in canvas.written if not written.box.colliderect(box)]
    canvas.panel(box, edge=INK)
    canvas.text(spot.tip, FRect((box.x + WIDE_GAP / 2, box.y + GAP), _TIP_ROOM), BODY, 0, 0)
