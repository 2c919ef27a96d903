"""The puzzles of ``assets/puzzles.jsonl``, and which to set next. ``tools/puzzles`` mines them."""

import json
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from math import exp
from typing import NamedTuple

from truc_game.formats.record import Record, record_from
from truc_game.resources import reading

LEVELS = 10
# Set by judgement. A player's level is kept as in Elo's system, on the puzzles' own scale.
_FIRST_LEVEL, _STEP = 2.0, 0.9
_SPREAD = 1.5  # levels that multiply the odds of solving by e
_ROOM = 1.0  # a puzzle is set this far below the player's level, so that about two in three are solved


class Theme(StrEnum):
    PARDES = auto()
    COUNTING = auto()
    READING = auto()
    SIGNALS = auto()
    BLUFFS = auto()
    LAST_POINTS = "last-points"


class Puzzle(NamedTuple):
    name: str
    theme: Theme
    level: int
    answer: str
    position: dict[str, object]

    @property
    def record(self) -> Record:
        return record_from(self.position)


@cache
def puzzles() -> dict[str, Puzzle]:
    with reading("puzzles.jsonl") as path:
        lines = map(json.loads, path.read_bytes().splitlines())
        return {line["name"]: Puzzle(**line | {"theme": Theme(line["theme"])}) for line in lines}


def level_after(tried: Mapping[str, bool]) -> float:
    """``tried`` says, in their order, whether each puzzle was solved at the first try."""
    level = _FIRST_LEVEL
    for name, solved in tried.items():
        if puzzle := puzzles().get(name):
            expected = 1 / (1 + exp((puzzle.level - level) / _SPREAD))
            level = min(max(level + _STEP * (solved - expected), 1), LEVELS + _ROOM)
    return level


def next_puzzle(tried: Mapping[str, bool], theme: Theme | None = None) -> Puzzle | None:
    """A new one that suits the player, of the theme that has been seen least unless one is asked for."""
    left = [puzzle for puzzle in puzzles().values() if puzzle.name not in tried and theme in (None, puzzle.theme)]
    seen, wanted = [puzzles()[name].theme for name in tried if name in puzzles()], level_after(tried) - _ROOM
    return min(
        left,
        key=lambda puzzle: (round(abs(puzzle.level - wanted)), seen.count(puzzle.theme), puzzle.name),
        default=None,
    )
