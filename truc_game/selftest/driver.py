"""Plays the game through its window with real input events. The self-test, the tests and the tools use it."""

import random
import time
from collections.abc import Callable
from concurrent.futures import Executor

import pygame
from pygame.event import Event

from truc_game.i18n import set_language
from truc_game.play.at_once import AtOnce
from truc_game.play.household import Household
from truc_game.storage.home import Home
from truc_game.storage.settings import SettingsFile
from truc_game.ui.render.boxes import Point
from truc_game.ui.render.canvas import Spot
from truc_game.ui.shell.app import TIME_TO_SEE, App
from truc_game.ui.shell.scene import Context
from truc_game.ui.shell.window import chosen_language, open_window

_PATIENT_AFTER, _BREATH = 20, 0.005  # frames, and then seconds between them, for the other threads
# The clicks that lead from the title to each of its screens.
SCREENS = (
    *(("games", name) for name in ("new", "tour", "days")),
    *(("learn", name) for name in ("puzzles", "rules")),
    ("history", "statistics"),
    *(("settings", name) for name in ("players", "screen", "help", "manners")),
)
_CHOICES = ("card:", "call:", "bid:", "consent", "veto", "sure", "anyway", "next", "still")


class StuckError(Exception):
    """The game did not do what was waited for."""


def open_app(home: Home, seed: int, executor: Executor | None = None) -> App:
    """The game at the last player's title. Without an ``executor`` it has its real threads."""
    household = Household(home)
    settings = SettingsFile(household.home)
    window = open_window(settings.now)
    set_language(chosen_language(settings.now))
    return App(window, household, settings, random.Random(seed), executor)


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def context(self) -> Context:
        return self.app.context

    @property
    def spots(self) -> list[Spot]:
        return self.app.spots()

    def step(self, seconds: float = 1 / 60, *events: Event) -> bool:
        pygame.event.pump()
        return self.app.frame(list(events), seconds)

    def until(self, done: Callable[[], object], seconds: float = 0.25, frames: int = 4000) -> None:
        for frame in range(frames):
            if frame > _PATIENT_AFTER and not isinstance(self.app.background.thinker, AtOnce):
                time.sleep(_BREATH)
            if done():
                return
            self.step(seconds)
        raise StuckError(f"{type(self.app.scene).__name__} offers {self.offered()}")

    def change(self, **settings: object) -> None:
        self.app.settings.change(**settings)
        self.step(0)

    def offered(self, *prefixes: str) -> list[str]:
        """The names of what can be pressed."""
        return [spot.name for spot in self.spots if spot.press and spot.name.startswith(prefixes or "")]

    def spot(self, name: str) -> Spot:
        self.until(lambda: any(spot.name == name for spot in self.spots))
        return next(spot for spot in self.spots if spot.name == name)

    def mouse(self, kind: int, at: Point) -> Event:
        scale = self.app.window.size[0] / self.app.canvas.window.w
        return Event(kind, pos=(at[0] * scale, at[1] * scale), button=pygame.BUTTON_LEFT)

    def click_at(self, at: Point, seconds: float = 1 / 60) -> None:
        self.step(seconds, self.mouse(pygame.MOUSEBUTTONDOWN, at), self.mouse(pygame.MOUSEBUTTONUP, at))

    def click(self, name: str) -> None:
        """Wait for something to be on offer, and click it as deliberately as a person does, opening what hides it."""
        self.until(lambda: name in self.offered())
        while behind := self.spot(name).behind:
            self.click(behind)
        self.click_at(self.spot(name).box.center, TIME_TO_SEE + 0.01)

    def hover(self, name: str) -> None:
        self.step(0.1, self.mouse(pygame.MOUSEMOTION, self.spot(name).box.center))
        self.step(0.5)

    def key(self, key: int, modifiers: int = 0, seconds: float = TIME_TO_SEE + 0.01) -> None:
        self.step(seconds, Event(pygame.KEYDOWN, key=key, mod=modifiers))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.step(1 / 60, Event(pygame.WINDOWSIZECHANGED))

    def make_a_choice(self, rng: random.Random) -> bool:
        """Click whatever the table asks for next, mostly cards and answers. False once the match is over."""
        self.until(lambda: self.offered(*_CHOICES, "leave"))
        choices = self.offered(*_CHOICES)
        if not choices:
            return False
        quiet = self.offered("card:", "call:accept", "call:refuse")
        self.click(rng.choice(quiet if quiet and rng.random() < 0.8 else choices))
        return True

    def screenshot(self) -> pygame.Surface:
        return self.app.window.get_surface().copy()
