"""Starts the game: the first frame, and then all the rest. If it cannot, it says so in plain words."""

import random
import sys
from contextlib import suppress

import pygame

from truc_game.i18n import set_language, tr
from truc_game.play.household import Household
from truc_game.resources import MissingAssetError
from truc_game.storage.home import Home
from truc_game.storage.instance import Instance, NoAnswerError, Request
from truc_game.storage.settings import SettingsFile, stored_settings
from truc_game.streams import complain
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.poster import draw_poster
from truc_game.ui.shell.window import NoDisplayError, chosen_language, open_window


def launch(request: Request) -> int:
    home, household = Home.of_player(), None
    try:
        with Instance(home.data) as instance:
            if instance.claim(request):
                household = Household(home)
                _play(household, request, instance)
    except NoAnswerError:
        return _complain(_not_answering(home))
    except NoDisplayError:
        return _complain(tr("Truc needs a screen, and none was found. Start it from a desktop."), box=False)
    except (MissingAssetError, ImportError) as error:
        return _complain(tr("Truc's installation is damaged: {cause}. Install it again.", cause=error))
    except Exception as error:
        log = (household.home if household else home).errors.write(error) or repr(error)
        return _complain(tr("Truc has stopped after an unexpected error. The details are in {path}", path=log))
    return 0


def _play(household: Household, request: Request, instance: Instance) -> None:
    settings = SettingsFile(household.home)
    set_language(chosen_language(settings.now))
    window = open_window(settings.now)
    canvas = _first_frame(window)
    from truc_game.ui.shell.app import App  # the one late import: the scenes, the AI and numpy load behind that frame

    with App(window, household, settings, random.Random(), canvas=canvas) as app:
        app.begin(request)
        app.run(instance.requests)
        instance.stop_listening()


def _not_answering(home: Home) -> str:
    with suppress(pygame.error):
        set_language(chosen_language(stored_settings(home)))
    return tr("Truc is already open, but does not answer. Close it, and start it again.")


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
