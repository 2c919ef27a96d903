"""How long frames take."""

import os
import random
import time
from collections.abc import Iterator
from itertools import product
from statistics import median, quantiles
from unittest.mock import patch

import pygame

from tools.benchmark.driving import Timed, at_the_title, table_of
from tools.benchmark.screen import FOUR_K, FULL_HD
from truc_game.formats.record import Sitter
from truc_game.play.match.seating import new_record
from truc_game.rules.events import CamaWon
from truc_game.rules.match import Match, Standing
from truc_game.selftest.driver import SCREENS
from truc_game.storage.settings import Setup
from truc_game.ui.render import art
from truc_game.ui.scenes.match import MatchScene

_MENUS = (
    *(name for screen in SCREENS for name in (*screen, *["back"] * len(screen))),
    "learn",
    "go-on",
    "back",
    "back",
    "quick",
)
_FRAMES_OF_PLAY, _FRAMES_TO_CHOOSE, _FRAMES_TO_LOOK = 3600, 20, 30
_SLOW_FLUSH = 0.3
_SHOWINGS = 6


def _bare_frame(window: pygame.Window, background: pygame.Surface, card: pygame.Surface, cards: int) -> float:
    began, screen = time.perf_counter(), window.get_surface()
    pygame.event.pump()
    screen.blit(background)
    for index in range(cards):
        screen.blit(card, (70 * index, 35 * index))
    window.flip()
    taken = time.perf_counter() - began
    time.sleep(max(0, 1 / 60 - taken))
    return 1000 * taken


def _dealing(driver: Timed, players: int, seed: int) -> None:
    driver.context.start_match(table_of(players, "club"), seed)
    scene = driver.app.scene
    assert isinstance(scene, MatchScene)
    driver.step()  # the scene opens: the slowest frame counts that
    driver.frames.clear()
    driver.until(lambda: scene.table.dealt, 1 / 60)


def _a_won_cama(driver: Timed, players: int, seed: int) -> None:
    setup = table_of(players, "club")
    record = new_record(setup, Sitter(), seed)
    driver.context.sit(record._replace(match=Match.begin(setup.rules, Standing(0, (setup.rules.cama - 1,) * 2))))
    scene = driver.app.scene
    assert isinstance(scene, MatchScene)
    while not scene.session.match.past:
        choices = driver.offered("sure", "veto") or driver.offered("card:", "call:accept")
        driver.click(choices[0]) if choices else driver.step(1)
    driver.until(lambda: scene.table.banner and isinstance(scene.table.banner.about, CamaWon), 0.1)
    driver.frames.clear()
    driver.until(lambda: not scene.table.banner, 1 / 60)


def _against_a_bare_loop(size: tuple[int, int]) -> Iterator[str]:
    with at_the_title(size=size) as driver:
        background, card = driver.screenshot(), art.card_face("back", 150 * size[1] // FULL_HD[1])
        for (what, show), players in product({"the deal": _dealing, "a won cama": _a_won_cama}.items(), (4, 8)):
            ours: list[float] = []
            theirs: list[float] = []
            for seed in range(_SHOWINGS):
                show(driver, players, seed)
                ours += [taken for taken, _ in driver.frames]
                theirs += [_bare_frame(driver.app.window, background, card, 3 * players) for _ in driver.frames]
            game, bare = (quantiles(times, n=100)[-1] for times in (ours, theirs))
            yield f"{what}, {players} seats, 99th percentile: {game:.1f} ms, bare {bare:.1f} ms, {game / bare:.2f}×"


def deal() -> Iterator[str]:
    return _against_a_bare_loop(FULL_HD)


def deal_4k() -> Iterator[str]:
    return _against_a_bare_loop(FOUR_K)


def play() -> Iterator[str]:
    rng = random.Random(1)
    with at_the_title() as driver:
        for players, level in ((4, "master"), (8, "expert")):
            driver.context.start_match(table_of(players, level), 1)
            driver.frames.clear()
            for frame in range(_FRAMES_OF_PLAY):
                driver.step()
                if not frame % _FRAMES_TO_CHOOSE and (choices := driver.offered("card:", "call:refuse", "veto")):
                    driver.click(rng.choice(choices))
            times = [taken for taken, _ in driver.frames]
            late = sum(taken > 1000 / 60 for taken in times) / len(times)
            yield f"a minute of play, {players} seats of {level}: median {median(times):.1f} ms, {late:.1%} late"


def slow_disk() -> Iterator[str]:
    flush, rng = os.fsync, random.Random(1)

    def slowly(file: int) -> None:
        time.sleep(_SLOW_FLUSH)
        flush(file)

    with at_the_title() as driver:
        for what, stand_in in (("as it is", flush), (f"with {_SLOW_FLUSH} s a flush", slowly)):
            driver.context.start_match(Setup(), 1)
            driver.make_a_choice(rng)
            driver.frames.clear()
            with patch("os.fsync", stand_in):
                for _ in range(12):
                    driver.make_a_choice(rng)
            yield f"slowest frame of play, the disk {what}: {max(driver.frames)[0]:.0f} ms"


def _click_and_look(driver: Timed, name: str) -> None:
    driver.click(name)
    for _ in range(_FRAMES_TO_LOOK):
        driver.step()


def slowest() -> Iterator[str]:
    def report(what: str) -> str:
        (taken, scene), count = max(driver.frames), len(driver.frames)
        driver.frames.clear()
        return f"slowest of {count} frames, {what}: {taken:.1f} ms, in {scene}"

    rng = random.Random(1)
    with at_the_title() as driver:
        for _ in range(2 * _FRAMES_TO_LOOK):
            driver.step()
        yield report("while the game loads behind the title")
        driver.hurries = False
        for name in _MENUS:
            _click_and_look(driver, name)
        yield report("opening the menus, a lesson and a table")
        for players, level in ((4, "master"), (8, "expert")):
            driver.context.start_match(table_of(players, level), 1)
            for _ in range(8):
                driver.make_a_choice(rng)
            yield report(f"{players} seats of {level}")
        driver.hurries = True
        driver.play_a_match(rng)
        driver.frames.clear()
        for name in ("review", "hand:1", "after", "back", "leave", "history", "statistics"):
            _click_and_look(driver, name)
        yield report("opening the review and the history")
