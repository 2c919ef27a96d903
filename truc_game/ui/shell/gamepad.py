"""A gamepad as keys: it moves the focus that the keyboard has, and presses it."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

_KEYS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_START: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_s,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_h,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_TAB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_TAB,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
}
_PUSHED, _RELEASED = 20_000, 10_000  # of 32,767; apart, so that a trembling stick is one press


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed: set[int] = set()  # axes

    def listen(self) -> None:
        """From now on SDL tells of each pad, those that are plugged in already too."""
        with suppress(pygame.error):
            controller.init()

    def key_for(self, event: Event) -> tuple[int, int] | None:
        """The key and the modifiers that an event stands for, if it is a pad's."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again
                self._open = [pad for pad in self._open if pad.attached()]
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _KEYS:
            backwards = event.button == pygame.CONTROLLER_BUTTON_LEFTSHOULDER
            return _KEYS[event.button], pygame.KMOD_SHIFT if backwards else pygame.KMOD_NONE
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            if abs(event.value) < _RELEASED:
                self._pushed.discard(event.axis)
            elif abs(event.value) > _PUSHED and event.axis not in self._pushed:
                self._pushed.add(event.axis)
                return _STICK[event.axis][event.value > 0], pygame.KMOD_NONE
        return None
