"""The puzzles of ``assets/puzzles.jsonl``, and which to set next. ``tools/ai/puzzles`` mines them."""

import json
from collections.abc import Mapping
from functools import cache
from itertools import takewhile
from math import exp
from typing import NamedTuple

from truc_game.coach.maxims.maxim import Maxim
from truc_game.formats.record import Record, record_from
from truc_game.resources import reading

LEVELS = 10
# Set by judgement. A player's level is kept as in Elo's system, on the puzzles' own scale.
_FIRST_LEVEL, _STEP = 2.0, 0.9
_SPREAD = 1.5  # levels that multiply the odds of solving by e
_ROOM = 1.0  # a puzzle is set this far below the player's level, so that about two in three are solved


class Puzzle(NamedTuple):
    name: str
    maxim: Maxim
    level: int
    answer: str  # as it was mined; the game goes by the review's grade
    position: dict[str, object]

    @property
    def record(self) -> Record:
        return record_from(self.position)


@cache
def puzzles() -> dict[str, Puzzle]:
    with reading("puzzles.jsonl") as path:
        lines = map(json.loads, path.read_bytes().splitlines())
        return {line["name"]: Puzzle(**line | {"maxim": Maxim(line["maxim"])}) for line in lines}


@cache
def levels() -> dict[str, int]:
    """Of each puzzle, and of those of release 1.0, on which a player's level may rest."""
    with reading("puzzles-1.0.json") as path:
        retired: dict[str, int] = json.loads(path.read_bytes())
    return retired | {name: puzzle.level for name, puzzle in puzzles().items()}


def level_after(tried: Mapping[str, bool]) -> float:
    """``tried`` says, in their order, whether each puzzle was solved at the first try."""
    level = _FIRST_LEVEL
    for name, solved in tried.items():
        if name in levels():
            expected = 1 / (1 + exp((levels()[name] - level) / _SPREAD))
            level = min(max(level + _STEP * (solved - expected), 1), LEVELS + _ROOM)
    return level


def streak(tried: Mapping[str, bool]) -> int:
    return len(list(takewhile(bool, reversed(list(tried.values())))))


def puzzles_of(maxim: Maxim) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles().values() if puzzle.maxim is maxim]


def next_puzzle(tried: Mapping[str, bool], maxim: Maxim | None = None) -> Puzzle | None:
    """A new one that suits the player, on the maxim that has been seen least unless one is asked for."""
    left = [puzzle for puzzle in puzzles().values() if puzzle.name not in tried and maxim in (None, puzzle.maxim)]
    seen, wanted = [puzzles()[name].maxim for name in tried if name in puzzles()], level_after(tried) - _ROOM
    return min(
        left,
        key=lambda puzzle: (round(abs(puzzle.level - wanted)), seen.count(puzzle.maxim), puzzle.name),
        default=None,
    )
