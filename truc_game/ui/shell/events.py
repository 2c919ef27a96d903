"""Input as the game means it, whatever the keyboard's layout and a dropped file's name."""

import os
import sys
from collections.abc import Iterator

import pygame
from pygame.event import Event

_CHORD = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_LETTERS = {pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)}
_DIGITS = {pygame.KSCAN_1 + index: pygame.K_1 + index for index in range(9)}
_WITHOUT_NUM_LOCK = {
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
}
_LAST_ASCII = 127


def waiting_events() -> Iterator[Event]:
    """One by one, since pygame fails on a dropped file whose name is not UTF-8, and would lose the rest."""
    pygame.event.pump()
    while True:
        try:
            event = pygame.event.poll()
        except (SystemError, UnicodeDecodeError) as error:
            name = error.__cause__ or error
            if not isinstance(name, UnicodeDecodeError):
                raise
            event = Event(pygame.DROPFILE, file=os.fsdecode(name.object))
        if event.type == pygame.NOEVENT:
            return
        yield event


def is_paste(event: Event) -> bool:
    """Ctrl or Cmd with V. With Alt too it is AltGr, which types a sign."""
    if event.type != pygame.KEYDOWN or not event.mod & _CHORD or event.mod & pygame.KMOD_ALT:
        return False
    return key_meant(Event(event.type, event.dict | {"mod": 0})) == pygame.K_v


def key_meant(event: Event) -> int | None:
    """None for a chord, which is the system's. Alt and Enter is F11, as in most games."""
    key, held, place = event.key, event.mod, getattr(event, "scancode", 0)
    if held & _CHORD:
        return pygame.K_F11 if key == pygame.K_RETURN and not held & _CHORD & ~pygame.KMOD_ALT else None
    if key in _WITHOUT_NUM_LOCK and not held & pygame.KMOD_NUM and sys.platform != "darwin":  # a Mac has no such lock
        return _WITHOUT_NUM_LOCK[key]
    # A French keyboard has other signs on its digits, and a Cyrillic or Greek one no Latin letters.
    return int(_DIGITS.get(place) or (_LETTERS.get(place, key) if not 0 < key <= _LAST_ASCII else key))
