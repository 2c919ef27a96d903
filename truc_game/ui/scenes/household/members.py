"""The people of the household as a row of portraits, for the screens on which one of them is picked."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from truc_game.i18n import tr
from truc_game.play.household import Member
from truc_game.ui.render import art
from truc_game.ui.render.boxes import BUTTON, CONTROL, GAP, LINE, REST, columns, inset, placed, row, square, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.text import printable
from truc_game.ui.render.theme import FADED, GOLD, LEAD, LIT_PAPER, RED
from truc_game.ui.render.widgets import Button, arrow
from truc_game.ui.scenes.name_entry import LONGEST_NAME
from truc_game.ui.shell.scene import Context

IN_A_ROW = 5
_CARD_WIDTH, _CARD_GAP, _CARD_MARGIN, _RING = 140, 12, 10, 3
_Item = TypeVar("_Item")


def members(context: Context) -> list[Member]:
    """The present player first, with the name and portrait that they have at this moment."""
    household, settings = context.household, context.settings.now
    others = [member for member in household.members if member.number != household.present]
    return [Member(household.present, settings.name, settings.portrait), *others]


def name_of(member: Member) -> str:
    return printable(member.name)[:LONGEST_NAME] or tr("No name")


class Pages(Generic[_Item]):
    """A list that is shown a few at a time."""

    def __init__(self, items: Sequence[_Item], at_once: int) -> None:
        self._items, self._at_once, self._page = items, at_once, 0
        self._count = ceil(len(items) / at_once)

    @property
    def shown(self) -> Sequence[_Item]:
        return self._items[self._page * self._at_once :][: self._at_once]

    def draw(self, canvas: Canvas, box: FRect) -> FRect:
        """With more than one page, an arrow at each side. Returns the room between them."""
        if self._count <= 1:
            return box
        before, room, after = row(box, CONTROL, REST, CONTROL)
        for way, key, points, side in (
            (-1, pygame.K_PAGEUP, art.LEFT, before),
            (1, pygame.K_PAGEDOWN, art.RIGHT, after),
        ):
            button = Button(f"page:{way}", "", partial(self._turn, way), keys=(key,))
            arrow(canvas, button, placed(side, (CONTROL, BUTTON)), points)
        return room

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % self._count


def draw_members(canvas: Canvas, box: FRect, pages: Pages[Member], present: int, pick: Callable[[int], object]) -> None:
    """Each on a card. The ``present`` one smiles, in a red ring."""
    room, shown = pages.draw(canvas, box), pages.shown
    line = placed(room, (min(room.w, len(shown) * (_CARD_WIDTH + _CARD_GAP) - _CARD_GAP), room.h))
    for member, card in zip(shown, columns(line, len(shown), _CARD_GAP), strict=True):
        lit = canvas.spot(Spot(f"player:{member.number}", card, partial(pick, member.number)))
        canvas.panel(card, LIT_PAPER if lit else None, RED if lit else FADED)
        picture, name = stack(inset(card, _CARD_MARGIN), REST, LINE, gap=GAP / 2)
        face, here = inset(square(picture.center, min(picture.size)), _RING), member.number == present
        if here or lit:
            canvas.disc(inset(face, -_RING), RED if here else GOLD)
        canvas.face(member.portrait, Pose(mood=Mood.GLAD if here else Mood.CALM), face)
        canvas.text(name_of(member), name, LEAD)
