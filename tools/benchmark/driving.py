"""The game driven frame by frame, with its real threads, in a real window."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame
from pygame.event import Event

from tools.benchmark.screen import FULL_HD, home_folder
from truc_game.formats.record import Sitter
from truc_game.rules.house import Rules
from truc_game.selftest.driver import Driver, open_app
from truc_game.storage.home import Home
from truc_game.storage.settings import Setup
from truc_game.ui.shell.app import App
from truc_game.ui.shell.warmup import warm_up


class Timed(Driver):
    def __init__(self, app: App, pace: float) -> None:
        super().__init__(app)
        self.pace = pace  # the least time from one frame to the next
        self.hurries = True
        self.frames: list[tuple[float, str]] = []

    def step(self, seconds: float = 1 / 60, *events: Event) -> bool:
        began = time.perf_counter()
        moving = super().step(seconds, *events)
        taken = time.perf_counter() - began
        self.frames.append((1000 * taken, type(self.app.scene).__name__))
        time.sleep(max(0, self.pace - taken))
        return moving

    def until(self, done: Callable[[], object], seconds: float = 0.25, frames: int = 40_000) -> None:
        """At a player's pace the game's clock is a player's too, or one frame would do the work of many."""
        super().until(done, seconds if self.hurries else 1 / 60, frames)

    def play_a_match(self, rng: random.Random) -> None:
        self.app.settings.change(speed="instant")
        while self.make_a_choice(rng):
            pass


@contextmanager
def at_the_title(pace: float = 1 / 60, size: tuple[int, int] = FULL_HD) -> Iterator[Timed]:
    app = open_app(Home(home_folder()), 1)
    try:
        driver = Timed(app, pace)
        driver.resize(size)
        driver.until(lambda: app.canvas.size == size)
        warm_up(app.background, app.audio)
        driver.frames.clear()
        for _ in range(60):  # a second, in which a person finds the button
            driver.step()
            time.sleep(1 / 60 - pace)
        yield driver
    finally:
        app.shut_down()
        pygame.quit()  # before the screen goes


def table_of(players: int, level: str) -> Setup:
    return Setup(Rules(players), (Sitter(level=level),) * players)
