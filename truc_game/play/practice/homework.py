"""Turns finished matches into drills. A match waits on the disk until its drills are there too."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from truc_game.coach.drills import drills_from
from truc_game.coach.review import decisions
from truc_game.formats.record import read_record
from truc_game.play.match.seating import player_seat
from truc_game.storage.files import json_files
from truc_game.storage.home import Home
from truc_game.storage.progress import ProgressFile


class Homework:
    """Run ``study`` in the background, and then call ``hand_in`` between frames."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._studied: list[Path] = []
        self.drills: dict[str, bytes] = {}
        self.handed_in = False

    def study(self) -> Iterator[None]:
        self._home.disk.wait()
        with suppress(OSError):  # it will be there at the next start
            for path in map(Path, json_files(self._home.to_study)):
                with suppress(OSError):
                    yield from self._study(path)

    def _study(self, path: Path) -> Iterator[None]:
        if record := self._home.read(path, read_record):
            for decision in decisions(record.match, player_seat(record)):
                self.drills = self.drills | dict(drills_from(record, [decision]))  # a frame may be reading the old one
                yield
            self._studied.append(path)

    def hand_in(self, progress: ProgressFile) -> None:
        self.handed_in = True
        if self._studied:
            progress.now.add_drills(self.drills)
            progress.save(then=partial(_remove, self._studied))


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
