"""How long a player waits for the coach."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from tools.benchmark.driving import Timed, at_the_title, table_of
from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.formats.record import Record
from truc_game.rules.house import TABLE_SIZES, Rules
from truc_game.ui.scenes.review import ReviewScene, open_review

_HINTS, _MATCHES = 20, 3


def _wait(driver: Timed, ask: Callable[[], object], answered: Callable[[], object]) -> float:
    began = time.perf_counter()
    ask()
    driver.until(answered, 1 / 60)
    return time.perf_counter() - began


def coach() -> Iterator[str]:
    """A hint is asked for in the first frame in which it can be."""
    rng = random.Random(1)
    with at_the_title() as driver:
        for players in TABLE_SIZES:
            hints: list[float] = []
            driver.context.start_match(table_of(players, "club"), 1)
            while len(hints) < _HINTS:
                driver.until(lambda: driver.offered("card:", "call:", "veto", "sure", "leave"), 1)
                if driver.offered("call:"):
                    hints.append(_wait(driver, partial(driver.click, "hint"), lambda: driver.offered("play-out")))
                if not driver.make_a_choice(rng):
                    driver.click("again")
            yield f"a hint, {players} seats: median {median(hints):.2f} s, slowest {max(hints):.2f} s"
            matches = (play_match(Rules(players), [side_of("club", True)] * 2, seed) for seed in range(_MATCHES))
            reviews = []
            for match in matches:
                driver.context.stack.go_home()
                reviews.append(
                    _wait(driver, partial(open_review, driver.context, Record(match)), lambda: _key_moments(driver))
                )
            yield f"the key moments, {players} seats: median {median(reviews):.1f} s, slowest {max(reviews):.1f} s"


def _key_moments(driver: Timed) -> bool:
    return isinstance(scene := driver.app.scene, ReviewScene) and scene.study.key is not None
