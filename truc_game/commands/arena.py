"""``truc arena``: duplicate matches on every core, with a progress bar."""

import os
import signal
import sys
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context

from truc_game.ai.arena.duplicate import Result, Side, play_pair, tally
from truc_game.ai.arena.sides import YARDSTICKS, side_of
from truc_game.ai.players.levels import LEVELS
from truc_game.rules.house import Rules
from truc_game.streams import answer, complain

_BAR = 30
_LOOKS_EVERY = 50  # pairs


def run_arena(first: str, second: str, rules: Rules, matches: int, seed: int, signals: str | None) -> int:
    known = [*LEVELS, *YARDSTICKS]
    for name in f"{first}+{second}".split("+"):
        if name not in known:
            complain(f"truc arena: error: {name!r} is not one of: {', '.join(known)}")
            return 2
    signals = signals or ("both" if rules.open_table else "none")
    sides = side_of(first, signals in ("a", "both")), side_of(second, signals in ("b", "both"))
    answer(f"{first} against {second}, {rules.players} players: {first} wins {contest(rules, *sides, matches, seed)}")
    return 0


def contest(rules: Rules, first: Side, second: Side, matches: int, seed: int, within: float = 0) -> Result:
    """It ends early once the interval reaches no further than ``within`` to either side."""
    pairs = (matches + 1) // 2
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # The workers leave Ctrl+C to this process, which ends them.
    with get_context("spawn").Pool(min(cores, pairs), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        wins: list[int] = []
        for won in _with_bar(pool.imap(partial(play_pair, rules, first, second, seed), range(pairs)), pairs):
            wins.append(won)
            if within and len(wins) % _LOOKS_EVERY == 0 and tally(wins).margin <= within:
                break
    complain("")
    return tally(wins)


def _with_bar(results: Iterator[int], pairs: int) -> Iterator[int]:
    drawn = -1
    for done, result in enumerate(results, 1):
        filled = _BAR * done // pairs
        if filled > drawn or (sys.stderr and sys.stderr.isatty()):
            bar = "#" * filled + "." * (_BAR - filled)
            complain(f"\r[{bar}] {2 * done}/{2 * pairs}", end="")
            drawn = filled
        yield result
