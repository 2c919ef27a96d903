"""What many matches do to the memory and to History."""

import random
import resource
import time
from collections.abc import Iterator
from itertools import product
from multiprocessing import get_context

import psutil

from tools.benchmark.driving import at_the_title, table_of
from tools.benchmark.screen import FULL_HD, home_folder
from truc_game.formats.kinds import DIVISIONS, EVENINGS, TABLES
from truc_game.formats.record import Record, read_record, write_record
from truc_game.play.competitions.career import count
from truc_game.play.competitions.league.season import fresh_season
from truc_game.play.history.index import write_index
from truc_game.play.history.summary import summary_of
from truc_game.storage.career import Career, Outcome, write_career
from truc_game.storage.settings import Setup

_SEASONS = 20


def memory() -> Iterator[str]:
    def used() -> str:
        return f"{psutil.Process().memory_info().rss / 1e6:.0f} MB"

    rng = random.Random(1)
    with at_the_title(pace=0.001) as driver:
        yield f"memory at the title: {used()}"
        for number in range(1, 51):
            driver.context.start_match(table_of(8, "club") if number % 10 == 5 else table_of(4, "master"))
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


def history() -> Iterator[str]:
    with at_the_title() as driver:
        driver.context.start_match(Setup(), 1)
        driver.play_a_match(random.Random(1))
    (played,) = (home_folder() / "matches").iterdir()
    record, index = read_record(played.read_bytes()), home_folder() / "history.json"
    summary = summary_of(record, "", 0)
    _store_seasons(record)
    yield from _in_a_new_process(f"{_SEASONS} seasons with no index", to_the_end=True)
    yield from _in_a_new_process(f"{_SEASONS} seasons", to_the_end=False)
    for stored in (500, 5000):
        for number in range(1, stored):
            played.with_name(f"{number}.json").write_bytes(played.read_bytes())
        files = ((f"matches/{path.name}", path.stat().st_mtime_ns) for path in played.parent.iterdir())
        index.write_bytes(write_index(summary._replace(file=file, changed=changed) for file, changed in files))
        yield from _in_a_new_process(f"{stored} matches", to_the_end=False)
        index.unlink()
        yield from _in_a_new_process(f"{stored} matches with no index", to_the_end=stored == 500)


def _store_seasons(record: Record) -> None:
    """Each of the player's evenings is the same match."""
    career = Career()
    for number in range(1, _SEASONS + 1):
        season = fresh_season(number, DIVISIONS, record.seats[2].character, record.seats[0].character)
        for evening, table in product(range(1, EVENINGS + 1), range(1, TABLES + 1)):
            pairing = season.pairing(evening, table)
            count(career, pairing.kind, Outcome(pairing.teams, True, (2, 1), {}))
            if table == 1:  # it takes the name of one of the plain copies to come
                path = home_folder() / "matches" / f"{number * EVENINGS + evening}.json"
                path.write_bytes(write_record(record._replace(kind=pairing.kind)))
    (home_folder() / "career.json").write_bytes(write_career(career))


def _in_a_new_process(case: str, to_the_end: bool) -> list[str]:
    """So that the game starts as a player's does, with nothing cached."""
    with get_context("spawn").Pool(1) as pool:
        lines = pool.apply(_open_history, (case, to_the_end))
        pool.close()
        pool.join()
    return lines


def _open_history(case: str, to_the_end: bool) -> list[str]:
    """A second after the game has started."""
    started = time.perf_counter()
    with at_the_title() as driver:
        began = time.perf_counter()
        driver.click("history")
        driver.until(lambda: len(driver.offered("match:")) == 10, 1 / 60)
        lines = [f"history of {case}: a full page in {1000 * (time.perf_counter() - began):.0f} ms"]
        driver.click("statistics")
        lines.append(f"    and then its statistics in {driver.frames[-1][0]:.0f} ms")
        if to_the_end:
            driver.context.stack.go_home()
            driver.until(lambda: driver.context.player.up_to_date)
            lines.append(f"    and all are read {time.perf_counter() - started:.0f} s after the start")
    return lines
