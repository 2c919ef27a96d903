"""What many matches do to the memory and to History."""

import random
import resource
import time
from collections.abc import Iterator
from functools import partial

import psutil

from tools.benchmark.driving import Timed, at_the_title, table_of
from tools.benchmark.screen import FULL_HD, home_folder
from truc_game.storage.settings import Setup
from truc_game.ui.scenes.history import HistoryScene


def memory() -> Iterator[str]:
    def used() -> str:
        return f"{psutil.Process().memory_info().rss / 1e6:.0f} MB"

    rng = random.Random(1)
    with at_the_title(pace=0.001) as driver:
        yield f"memory at the title: {used()}"
        for number in range(1, 51):
            driver.app.router.start_match(
                table_of(8, "club") if number % 10 == 5 else table_of(4, "master"), introduce=False
            )
            driver.play_a_match(rng)
            driver.frames.clear()
            if number in (10, 30, 50):
                yield f"memory after {number} matches: {used()}"
        for number in range(1, 201):
            driver.resize((rng.randint(960, 1920), rng.randint(600, 1080)) if number % 100 else FULL_HD)
            driver.step()
            if not number % 100:
                yield f"memory after {number} resizes: {used()}"
    yield f"memory at its peak: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB"


def _all_read(driver: Timed) -> bool:
    return isinstance(scene := driver.app.scene, HistoryScene) and not scene.history.unread


def history() -> Iterator[str]:
    with at_the_title() as driver:
        driver.app.router.start_match(Setup(), 1)
        driver.play_a_match(random.Random(1))
        driver.click("leave")
        driver.app.home.disk.wait()
        (played,) = driver.app.home.matches.iterdir()
        for stored in (500, 5000):
            for number in range(1, stored):
                played.with_name(f"{number}.json").write_bytes(played.read_bytes())
            (home_folder() / "history.json").unlink(missing_ok=True)
            for when in ("with no index", "as usual"):
                began = time.perf_counter()
                driver.click("history")
                driver.until(lambda: len(driver.offered("match:")) == 10, 1 / 60)
                taken = 1000 * (time.perf_counter() - began)
                yield f"history of {stored} matches, {when}: a full page in {taken:.0f} ms"
                driver.click("tab:statistics")
                yield f"    and then its statistics in {driver.frames[-1][0]:.0f} ms"
                driver.until(partial(_all_read, driver), frames=100_000)
                driver.click("back")
                driver.until(lambda: (home_folder() / "history.json").exists())
