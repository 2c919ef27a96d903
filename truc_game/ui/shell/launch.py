"""Starts the game: the first frame, and then all the rest. If it cannot, it says so in plain words."""

import random
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from truc_game.i18n import set_language, tr
from truc_game.resources import MissingAssetError
from truc_game.rules.house import Rules
from truc_game.storage.home import Home
from truc_game.storage.settings import SettingsFile, Setup
from truc_game.streams import complain
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.poster import draw_poster
from truc_game.ui.shell.window import NoDisplayError, chosen_language, open_window


class Launch(NamedTuple):
    """What ``truc play`` asks for."""

    players: int
    seed: int | None
    language: str | None


def launch(direct: Launch | Path | None) -> int:
    home = Home.of_player()
    try:
        _play(home, direct)
    except NoDisplayError:
        return _complain(tr("Truc needs a screen, and none was found. Start it from a desktop."), box=False)
    except (MissingAssetError, ImportError) as error:
        return _complain(tr("Truc's installation is damaged: {cause}. Install it again.", cause=error))
    except Exception as error:
        log = home.errors.write(error) or repr(error)
        return _complain(tr("Truc has stopped after an unexpected error. The details are in {path}", path=log))
    return 0


def _play(home: Home, direct: Launch | Path | None) -> None:
    settings = SettingsFile(home)
    set_language(chosen_language(settings.now))
    window = open_window(settings.now)
    canvas = _first_frame(window)
    from truc_game.ui.shell.app import App  # the one late import: the scenes, the AI and numpy load behind that frame

    with App(window, home, settings, random.Random(), canvas=canvas) as app:
        if isinstance(direct, Path):
            app.router.open_file(direct)
        elif direct:
            if direct.language:
                set_language(direct.language)
            app.router.start_match(Setup(Rules(direct.players)), direct.seed, introduce=False)
        else:
            app.router.greet()
        app.run()


def _first_frame(window: pygame.Window) -> Canvas:
    canvas = Canvas(window.get_surface().size)
    draw_poster(canvas)
    canvas.paint(window.get_surface())
    window.flip()
    return canvas


def _complain(message: str, box: bool = True) -> int:
    complain(message)
    # Someone who double-clicked has no terminal to read.
    if box and getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):
        with suppress(Exception):
            pygame.display.message_box("Truc", message, message_type="error")
    return 1
