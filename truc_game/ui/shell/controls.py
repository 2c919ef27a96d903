"""The pointer and the keyboard focus. Input acts on the spots of the frame that the player is looking at."""

from math import inf

import pygame
from pygame import Vector2

from truc_game.ui.render.boxes import Point
from truc_game.ui.render.canvas import Spot

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_DRAG = 14  # units that a pressed pointer must move; less is a click with an unsteady hand


class Controls:
    def __init__(self) -> None:
        self.pointer: Point | None = None  # None while the keyboard is in use
        self.keyboard = False
        self.focus: str | None = None
        self.dragged_to: Point | None = None
        self.attended_since = 0.0
        self._attended: str | None = None
        self._pressed: Spot | None = None
        self._pressed_at = Vector2()
        self._moved = False
        self._inspected: str | None = None  # the card that a finger has touched once

    @property
    def held_down(self) -> bool:
        return self._pressed is not None and self._pressed.name == self._attended

    def hovered(self, spots: list[Spot]) -> Spot | None:
        return next((spot for spot in reversed(spots) if self.pointer and spot.box.collidepoint(self.pointer)), None)

    def focused(self, spots: list[Spot]) -> Spot | None:
        return _named(spots, self.focus) if self.keyboard else None

    def attended(self, spots: list[Spot]) -> Spot | None:
        """What is being dragged, has the focus or is under the pointer."""
        if self.dragged_to and self._pressed:
            return _named(spots, self._pressed.name)
        return self.focused(spots) or self.hovered(spots)

    def settle(self, spots: list[Spot], first: str | None, now: float) -> None:
        """Once a frame: give a keyboard that has no focus the ``first`` spot, and time how long one is attended."""
        if self.keyboard and self.focus is None:
            self.focus = first
        spot = self.attended(spots)
        name = spot.name if spot else None
        if name != self._attended:
            self._attended, self.attended_since = name, inf
        if self._moved or self.keyboard:  # what comes to lie under a resting pointer was not asked about
            self.attended_since = min(self.attended_since, now)
        self._moved = False

    def point(self, pointer: Point) -> None:
        self._moved |= pointer != self.pointer
        self.pointer, self.keyboard = pointer, False
        draggable = self._pressed is not None and self._pressed.drop_above is not None
        if self.dragged_to or (draggable and self._pressed_at.distance_to(pointer) > _DRAG):
            self.dragged_to = pointer

    def press(self, spots: list[Spot]) -> bool:
        """The button goes down. False if nothing is there to press."""
        spot = self.hovered(spots)
        self._pressed, self.dragged_to = spot if spot and spot.press else None, None
        self._pressed_at = Vector2(self.pointer or (0, 0))
        return self._pressed is not None

    def release(self, spots: list[Spot], by_finger: bool = False) -> Spot | None:
        """The spot that was clicked, with the button going down and coming up on it, or that was dragged far enough.

        A finger cannot hover, so its first touch of a card only points at it.
        """
        spot, pressed, dropped = self.attended(spots), self._pressed, self.dragged_to
        inspected, self._inspected = self._inspected, spot.name if spot else None
        self._pressed = self.dragged_to = None
        if spot is None or pressed is None or spot.name != pressed.name:
            return None
        if by_finger and spot.card and not dropped and spot.name != inspected:
            return None
        put_back = dropped and spot.drop_above is not None and dropped[1] > spot.drop_above
        return None if put_back else spot

    def confirm(self, spots: list[Spot], first: str | None) -> Spot | None:
        """What Enter presses."""
        spot = self.focused(spots) or _named(spots, first)
        self.pointer, self.keyboard = None, True
        return spot

    def forget(self) -> None:
        """What was aimed at is gone."""
        self._pressed = self.focus = self.dragged_to = self._inspected = None

    def move_focus(self, spots: list[Spot], key: int, backwards: bool, first: str | None) -> bool:
        """Tab and the arrows. With no focus yet, an arrow sets out from the ``first`` spot. False for any other key."""
        spots = [spot for spot in spots if spot.focusable]
        if (key != pygame.K_TAB and key not in _ARROWS) or not spots:
            return False
        here = self.focused(spots) or (_named(spots, first) if key in _ARROWS else None)
        self.pointer, self.keyboard = None, True
        if here is None:
            self.focus = spots[0].name
        elif key == pygame.K_TAB:
            self.focus = spots[(spots.index(here) + (-1 if backwards else 1)) % len(spots)].name
        elif here.nudge and _ARROWS[key][0]:
            here.nudge(_ARROWS[key][0])
        else:
            self.focus = _nearest(here, spots, Vector2(_ARROWS[key])).name
        return True


def _named(spots: list[Spot], name: str | None) -> Spot | None:
    return next((spot for spot in spots if spot.name == name), None)


def _nearest(here: Spot, spots: list[Spot], way: Vector2) -> Spot:
    def effort(spot: Spot) -> float:
        offset = Vector2(spot.box.center) - here.box.center
        return offset.dot(way) + 2.5 * abs(offset.cross(way))

    ahead = [spot for spot in spots if (Vector2(spot.box.center) - here.box.center).dot(way) > 12]
    return min(ahead, key=effort, default=here)
