"""Draws one person behind the table, with the cards that they hold."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from pygame import FRect

from truc_game.ui.render.art import CARD_RATIO
from truc_game.ui.render.boxes import Point
from truc_game.ui.render.canvas import Canvas, CardPose
from truc_game.ui.render.figure import FAN, Layer, Pose
from truc_game.ui.render.room import BOTTOM, table_edge

# In figure units, from between the eyes.
_TABLE_LEVEL = 185
_BEHIND_THE_TABLE = FRect(-170, 40, 340, 320)
_HEAD = FRect(-84, -104, 168, 188)
_FACE = FRect(-52, -36, 104, 112)
_SHOULDERS = FRect(-130, 60, 260, 90)
_SLANT, _MOST_SLANT = 0.6, 0.32  # the share of the rim's slope that a body follows
_HANDS_END = 252
_CARD_WIDTH, _FAN_DEGREES = 52, 16
_LEAN_OF_HEAD, _LEAN_OF_BODY = 9, 5


class Chair(NamedTuple):
    """Where a figure sits: the point between its eyes, and how many layout units one of its own measures."""

    x: float
    y: float
    scale: float
    slant: float

    @classmethod
    def at(cls, window: FRect, across: float, scale: float) -> "Chair":
        """At the table's far edge, ``across`` units from the middle."""
        slant = _SLANT * (table_edge(across + 1) - table_edge(across - 1)) / 2
        eyes = window.bottom - BOTTOM + table_edge(across) - _TABLE_LEVEL * scale
        return cls(window.centerx + across, eyes, scale, round(min(max(slant, -_MOST_SLANT), _MOST_SLANT), 2))

    def point(self, x: float, y: float) -> Point:
        """Of the body."""
        return self.x + x * self.scale, self.y + (y + x * self.slant) * self.scale

    def area(self, box: FRect) -> FRect:
        return FRect(self.x + box.x * self.scale, self.y + box.y * self.scale, box.w * self.scale, box.h * self.scale)

    @property
    def head(self) -> FRect:
        return self.area(_HEAD)

    @property
    def face(self) -> FRect:
        return self.area(_FACE)

    @property
    def shoulders(self) -> FRect:
        return self.area(_SHOULDERS)

    @property
    def hands_end(self) -> float:
        return self.point(0, _HANDS_END)[1]

    def held(self, slot: int) -> CardPose:
        degrees, reach = (1 - slot) * _FAN_DEGREES, _CARD_WIDTH * CARD_RATIO / 2
        centre = self.point(FAN[0] - reach * sin(radians(degrees)), FAN[1] - reach * cos(radians(degrees)))
        return CardPose(*centre, _CARD_WIDTH * self.scale, degrees)


def draw_body(canvas: Canvas, chair: Chair, character: str, pose: Pose, lean: float = 0) -> None:
    """What is behind the table. At a crowded table every body is drawn before any arm."""
    canvas.figure(character, Layer.TORSO, pose, chair.point(0, lean * _LEAN_OF_BODY), chair.scale, chair.slant)
    canvas.table_over(chair.area(_BEHIND_THE_TABLE))


def draw_head_and_arms(
    canvas: Canvas, chair: Chair, character: str, pose: Pose, slots: Sequence[int], lean: float = 0
) -> None:
    """``slots`` are the places in the fan that hold a card. ``lean`` runs from 0 to 1, towards the table."""
    drop = lean * _LEAN_OF_BODY
    canvas.figure(character, Layer.HEAD, pose, chair.point(0, drop + lean * _LEAN_OF_HEAD), chair.scale, chair.slant)
    if canvas.figure(character, Layer.ARMS, pose, chair.point(0, drop), chair.scale, chair.slant):
        for slot in slots:
            held = chair.held(slot)
            canvas.card(None, (held.x, held.y + drop * chair.scale), held.width, held.degrees)
    canvas.figure(character, Layer.FINGERS, pose, chair.point(0, drop), chair.scale, chair.slant)
    canvas.keep_clear(character, chair.face)
