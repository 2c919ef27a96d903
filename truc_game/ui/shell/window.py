"""The window, and the settings that act on it."""

import os
import sys

import pygame

from truc_game.i18n import language_code
from truc_game.storage.settings import LARGEST_WINDOW, SMALLEST_WINDOW, Settings, SettingsFile
from truc_game.ui.render import art
from truc_game.ui.shell import sdl

Size = tuple[int, int]

_SDL_HINTS = {
    "SDL_VIDEO_X11_WMCLASS": "Truc",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
_FRAME, _FRAME_SHARE = 40, 0.045  # for the title bar: in pixels, or of the desktop's height where that is more
_FIRST_SHARE = 0.72  # of the desktop's height, for a window that has never been sized
_OFFERED = ((960, 600), (1280, 800), (1440, 900), (1600, 1000), (1920, 1200), (2560, 1600), (3200, 2000))


class NoDisplayError(Exception):
    pass


def fitted(wanted: Size) -> Size:
    """No larger than leaves the whole window, and its title bar, clear of the taskbar."""
    width, height = sdl.usable_desktop()
    return min(wanted[0], width), min(wanted[1], height - max(_FRAME, round(_FRAME_SHARE * height)))


def offered_sizes() -> list[Size]:
    return [size for size in _OFFERED if fitted(size) == size]


def window_size(settings: Settings) -> Size:
    """On Windows a unit is a pixel at any scaling, so the usual size grows with the desktop."""
    usual = Settings().window
    if settings.window != usual:
        return fitted(settings.window)
    scale = max(1.0, _FIRST_SHARE * sdl.usable_desktop()[1] / usual[1])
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


def follow_settings(window: pygame.Window, now: Settings, before: Settings) -> None:
    if now.full_screen and not before.full_screen:
        window.set_fullscreen(True)
    elif before.full_screen and not now.full_screen:
        window.set_windowed()
        if now.maximised:
            window.maximize()
    if now.window != before.window and not now.full_screen:
        window.restore()
        window.size = fitted(now.window)


def remember(window: pygame.Window, settings: SettingsFile) -> None:
    """Call it once the window is at rest: a desktop tells of a new size and of maximising in either order."""
    if settings.now.full_screen:
        return
    settings.change(maximised=sdl.is_maximised(window))
    if not settings.now.maximised:
        sides = zip(SMALLEST_WINDOW, window.size, LARGEST_WINDOW, strict=True)
        settings.change(window=tuple(min(max(least, side), most) for least, side, most in sides))


def chosen_language(settings: Settings) -> str:
    """The player's, or else the system's. On Linux LANGUAGE comes first, as it does for gettext."""
    wanted = os.environ.get("LANGUAGE", "").split(":") if sys.platform == "linux" else []
    wanted += [locale["language"] for locale in pygame.system.get_pref_locales()]
    return settings.language or next(filter(None, map(language_code, wanted)), "en")
