"""What the player has learnt and seen, in ``progress.json``."""

import json
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from truc_game.formats.jsontext import (
    MOST_BYTES,
    Place,
    as_day,
    as_flag,
    as_list,
    as_object,
    as_text,
    as_whole,
    check_format,
    dump_object,
    load_object,
)
from truc_game.storage.growing import GrowingFile
from truc_game.storage.home import Home

FORMAT = 3
_DRILL_BYTES = MOST_BYTES // 2  # so that drills can never crowd the stars out of the file


class Return(NamedTuple):
    """When something that was got wrong comes back."""

    tries: int  # it only grows, so of two the later is known
    streak: int
    day: int  # as an ordinal


class Skill(NamedTuple):
    """How far a maxim, or the reading of a signal, has been learnt."""

    times: int = 0  # that it has come up. It only grows, so of two the later is known.
    run: int = 0  # right answers add to it, and a wrong one takes some off


@dataclass
class Progress:
    stars: dict[str, int] = field(default_factory=dict)  # by lesson task, 1 to 3
    seen: set[str] = field(default_factory=set)  # introductions that are shown once
    drills: dict[str, bytes] = field(default_factory=dict)  # written records, by a name made from their content
    solved: set[str] = field(default_factory=set)  # drills that need not come back
    returns: dict[str, Return] = field(default_factory=dict)  # by drill, lesson task or puzzle
    puzzles: dict[str, bool] = field(default_factory=dict)  # in their order: whether each was solved at the first try
    skills: dict[str, Skill] = field(default_factory=dict)  # by maxim or signal

    def absorb(self, other: "Progress") -> None:
        self.stars |= {task: max(stars, self.stars.get(task, 0)) for task, stars in other.stars.items()}
        self.seen |= other.seen
        self.solved |= other.solved
        self.drills = {name: drill for name, drill in (self.drills | other.drills).items() if name not in self.solved}
        self.returns |= {name: max(when, self.returns.get(name, when)) for name, when in other.returns.items()}
        self.returns = {name: when for name, when in self.returns.items() if name not in self.solved}
        self.puzzles = other.puzzles | self.puzzles
        self.skills |= {name: max(skill, self.skills.get(name, skill)) for name, skill in other.skills.items()}

    def add_drills(self, drills: dict[str, bytes]) -> bool:
        """Add those that are new, or none of them and return False if they do not all fit."""
        new = {name: drill for name, drill in drills.items() if name not in self.drills and name not in self.solved}
        if new and sum(map(len, (*self.drills.values(), *new.values()))) > _DRILL_BYTES:
            return False
        self.drills |= new
        return True


def read_progress(data: bytes) -> Progress:
    written = load_object(data)
    check_format(written, FORMAT)
    keys = "stars", "drills", "returns", "puzzles", "skills"  # format 1 had two of these, and format 2 four
    stars, drills, returns, puzzles, skills = (as_object(written.get(key, {}), (key,)) for key in keys)
    seen, solved = (
        {as_text(item, (key,)).lower() for item in as_list(written.get(key, []), (key,))} for key in ("seen", "solved")
    )
    return Progress(
        {task: as_whole(value, ("stars",), 1, 3) for task, value in stars.items()},
        seen,
        {name: dump_object(as_object(value, ("drills",))) for name, value in drills.items()},
        solved,
        {name: _return(value, ("returns", name)) for name, value in returns.items()},
        {name: as_flag(value, ("puzzles", name)) for name, value in puzzles.items()},
        {name: _skill(value, ("skills", name)) for name, value in skills.items()},
    )


def _skill(value: object, place: Place) -> Skill:
    return Skill._make(as_whole(number, place, 0) for number in as_list(value, place, len(Skill._fields)))


def _return(value: object, place: Place) -> Return:
    tries, streak, day = as_list(value, place, len(Return._fields))
    return Return(as_whole(tries, place, 0), as_whole(streak, place, 0), as_day(day, place).toordinal())


def write_progress(progress: Progress) -> bytes:
    return dump_object(
        {
            "format": FORMAT,
            "stars": progress.stars,
            "seen": sorted(progress.seen),
            "drills": {name: json.loads(record) for name, record in progress.drills.items()},
            "solved": sorted(progress.solved),
            "returns": {
                name: [*when[:2], date.fromordinal(when.day).isoformat()] for name, when in progress.returns.items()
            },
            "puzzles": progress.puzzles,
            "skills": progress.skills,
        }
    )


class ProgressFile(GrowingFile[Progress]):
    def __init__(self, home: Home) -> None:
        super().__init__(home, "progress", Progress, read_progress, write_progress)
