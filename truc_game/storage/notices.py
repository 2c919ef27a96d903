"""What the player must be told about their files and about errors. Any thread may leave a notice."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    SET_ASIDE = auto()
    LEFT_ALONE = auto()  # unusable, and could not be moved either
    UNREADABLE = auto()  # for now, and so it is not touched
    BAD_SETTING = auto()
    CANNOT_SAVE = auto()
    CANNOT_MOVE = auto()  # a player's files, to add, put away or bring back
    HALF_MOVED = auto()  # and some are not yet back in their place
    PART_FAILED = auto()  # an error that the game plays on without


class Notice(NamedTuple):
    trouble: Trouble
    path: Path | None
    cause: BaseException | None = None
    kept: Path | None = None
