"""Turns finished matches into drills and maxims' marks. A match waits in ``to-study/`` until those are stored."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from truc_game.coach.marks import Mark, mark_of, weightiest
from truc_game.coach.profiles import profiles_of
from truc_game.coach.puzzles.drills import drills_from
from truc_game.coach.review import Decision, decisions_made
from truc_game.formats.jsontext import FileError
from truc_game.formats.kinds import Practice
from truc_game.formats.record import Record, read_record
from truc_game.play.background import Background
from truc_game.play.match.seating import player_seat
from truc_game.play.practice import mastery
from truc_game.storage.archive import checksum
from truc_game.storage.files import json_files
from truc_game.storage.home import Home
from truc_game.storage.progress import Progress, ProgressFile


class Findings(NamedTuple):
    """What came of studying a match."""

    done_well: Mark | None
    to_work_on: Mark | None
    stored: bool  # or else its drills wait for room


def own_decisions(record: Record) -> Iterator[Decision]:
    """Those that the player made, which in practice are none from before they took the match over."""
    made = decisions_made(record.match, player_seat(record), profiles_of(record))
    if not isinstance(record.kind, Practice):
        return made
    start = record.kind.taken_over
    return (decision for decision in made if start and (decision.hand, decision.move) >= start)


class DrillFinder:
    def __init__(self, home: Home, progress: ProgressFile, background: Background) -> None:
        self._home, self._progress, self._background = home, progress, background
        self._begun: set[Path] = set()
        self._latest: Record | None = None
        self.latest: Findings | None = None  # of the match that ended last, once it is done

    def study(self, record: Record) -> None:
        """Make the drills of a match that has just ended."""
        self._latest, self.latest = record, None
        with suppress(FileError):  # it is too large to be stored
            self._begin(self._home.to_study / f"{checksum(record)}.json", record)

    def catch_up(self) -> None:
        """Make those of the matches that are still waiting, one after another for as long as there is room."""

        def begin(found: tuple[Path, Record] | None) -> None:
            if found and found[0] not in self._begun:
                self._begin(*found)

        self._background.run(self._next_waiting, begin)

    def _next_waiting(self) -> tuple[Path, Record] | None:
        self._home.disk.wait()
        with suppress(OSError):  # it will be there at the next start
            for path in map(Path, json_files(self._home.to_study)):
                with suppress(OSError):
                    if path not in self._begun and (record := self._home.read(path, read_record)):
                        return path, record
        return None

    def _begin(self, path: Path, record: Record) -> None:
        drills: dict[str, bytes] = {}
        marks: list[Mark] = []

        def study(decision: Decision) -> None:
            drills.update(drills_from(record, [decision]))
            marks.extend(filter(None, [mark_of(decision)]))

        self._begun.add(path)
        self._background.start(map(study, own_decisions(record)), partial(self._store, path, record, drills, marks))

    def _store(self, path: Path, record: Record, drills: dict[str, bytes], marks: list[Mark]) -> None:
        progress = self._progress.now
        stored = progress.add_drills(drills)
        unhinted = [mark for mark in marks if (mark.decision.hand, mark.decision.move) not in record.hinted]
        if stored and (studied := f"studied:{path.stem}") not in progress.seen:  # a kill may leave its file behind
            progress.seen.add(studied)
            _note_marks(progress, marks, unhinted)
        if record is self._latest:
            self.latest = Findings(weightiest(unhinted, kept=True), weightiest(marks, kept=False), stored)
        if stored:
            self._progress.save(then=partial(_remove, path))
            self.catch_up()
        else:
            self._begun.discard(path)


def _note_marks(progress: Progress, marks: list[Mark], unhinted: list[Mark]) -> None:
    """A maxim that was kept on a hint has been met, and no more."""
    credited = Counter[str]()
    for mark in marks:
        earned = bool(mark.kept) and mark in unhinted and credited[mark.maxim] < mastery.MOST_IN_A_MATCH
        credited[mark.maxim] += earned
        mastery.note(progress, mark.maxim, None if mark.kept and not earned else mark.kept)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
