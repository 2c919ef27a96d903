"""The window, and the settings that act on it."""

import os
import sys

import pygame
from pygame.event import Event

from truc_game.i18n import language_code
from truc_game.storage.settings import LARGEST_WINDOW, SMALLEST_WINDOW, Settings, SettingsFile
from truc_game.ui.render import art

Size = tuple[int, int]

_SDL_HINTS = {
    "SDL_VIDEO_X11_WMCLASS": "Truc",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
# Shares of the desktop. A window opens in its middle, so each margin is wide enough for a taskbar or a title bar.
_WIDEST, _TALLEST = 0.9, 0.85
_FIRST_HEIGHT = 0.69  # of a window that has never been sized
_OFFERED = ((960, 600), (1280, 800), (1440, 900), (1600, 1000), (1920, 1200), (2560, 1600), (3200, 2000))


class NoDisplayError(Exception):
    pass


def _desktop() -> Size:
    """The size of the main screen, taskbar included."""
    return pygame.display.get_desktop_sizes()[0]


def fitted(wanted: Size) -> Size:
    """No larger than leaves the whole window, and its title bar, clear of the taskbar."""
    width, height = _desktop()
    return min(wanted[0], round(_WIDEST * width)), min(wanted[1], round(_TALLEST * height))


def offered_sizes() -> list[Size]:
    return [size for size in _OFFERED if fitted(size) == size]


def window_size(settings: Settings) -> Size:
    """On Windows a unit is a pixel at any scaling, so the usual size grows with the desktop."""
    usual = Settings().window
    if settings.window != usual:
        return fitted(settings.window)
    scale = max(1.0, _FIRST_HEIGHT * _desktop()[1] / usual[1])
    return fitted((round(scale * usual[0]), round(scale * usual[1])))


def open_window(settings: Settings) -> pygame.Window:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    driver = pygame.display.get_driver()
    # With no screen SDL falls back on a driver that shows nothing, and the game would wait for ever.
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError
    if driver == "x11":  # it takes our pixels directly; through OpenGL the game would need twice the memory
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    window = pygame.Window(
        "Truc", window_size(settings), resizable=True, allow_high_dpi=True, maximized=settings.maximised
    )
    window.minimum_size = fitted(SMALLEST_WINDOW)
    window.set_icon(art.load("icon/truc.png"))
    if settings.full_screen:
        window.set_fullscreen(True)
    return window


class WindowShape:
    """Keeps the window and the settings in step: its size, and whether it is maximised or fills the screen."""

    def __init__(self, window: pygame.Window, settings: SettingsFile) -> None:
        self._window, self._settings = window, settings
        self._changed = False  # since it was last remembered
        self._maximised = settings.now.maximised  # as far as events tell
        self._maximised_size: Size | None = None

    def follow_settings(self, before: Settings) -> None:
        """Give the window whatever has changed in the settings since ``before``."""
        window, now = self._window, self._settings.now
        if now.full_screen and not before.full_screen:
            window.set_fullscreen(True)
        elif before.full_screen and not now.full_screen:
            window.set_windowed()
            if now.maximised:
                window.maximize()
        if now.window != before.window and not now.full_screen:
            window.restore()
            window.size = fitted(now.window)
            self._maximised = False

    def take_up(self, settings: SettingsFile) -> None:
        """Follow another player's settings from now on, beginning with the shape that they left."""
        window, before, now = self._window, self._settings.now, settings.now
        self._settings = settings
        if (now.window, now.maximised, now.full_screen) == (before.window, before.maximised, before.full_screen):
            return
        if before.full_screen:
            window.set_windowed()
        window.restore()
        window.size = window_size(now)
        self._maximised = now.maximised
        if now.maximised:
            window.maximize()
        if now.full_screen:
            window.set_fullscreen(True)

    def follow_event(self, event: Event) -> None:
        """Take note of an event, if it is about the window's shape."""
        if self._settings.now.full_screen:
            return
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        self._changed |= event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)

    def remember(self) -> None:
        """Store the shape. Call it at rest: a desktop tells of a new size and of maximising in either order."""
        if not self._changed or self._settings.now.full_screen:
            return
        self._changed = False
        size = self._window.size
        # X11 also says "restored" of a maximised window that comes back from the taskbar, as large as it was.
        if self._maximised or size == self._maximised_size:
            self._maximised_size = size
            self._settings.change(maximised=True)
        else:
            sides = zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)
            allowed = tuple(min(max(least, side), most) for least, side, most in sides)
            self._settings.change(maximised=False, window=allowed)


def chosen_language(settings: Settings) -> str:
    """The player's, or else the first of the system's that the game speaks."""
    return settings.language or next(filter(None, map(language_code, _system_locales())), "en")


def _system_locales() -> list[str]:
    """In order of preference. On Linux that is gettext's order, since SDL reads only LANG and LANGUAGE."""
    if sys.platform != "linux":
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return [*os.environ.get("LANGUAGE", "").split(":"), locale]
