"""Moves a player's files to ``put-away/`` and back, so that a kill or a failure at any step loses nothing.

Files on their way, in either direction, are in a folder whose name ends in ``.moving``. What is there belongs to the
player in its name, and ``settle`` gives it to them. So one rename decides each move: to that name, or from it.
"""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from truc_game.storage.archive import SERIAL, SERIAL_FORMAT
from truc_game.storage.files import patiently, set_aside, sweep_drafts, write_atomically
from truc_game.storage.household import FIRST, NUMBER, PlayerFolders, names_in
from truc_game.storage.settings import SETTINGS_FILE, Settings, write_settings

_MOVING = ".moving"
_NAME = re.compile(rf"({SERIAL.pattern})-player-({NUMBER})")


class Bundle(NamedTuple):
    """One player's files, as they were when they were put away."""

    when: datetime
    number: int
    folder: Path


class Cupboard:
    """Its methods read the disk, and may raise OSError. Move a player's files only while their home is closed."""

    def __init__(self, players: PlayerFolders) -> None:
        self._players, self.folder = players, players.first.data / "put-away"

    def bundles(self) -> list[Bundle]:
        """The latest first."""
        return self._found("")

    def put_away(self, number: int, fresh: Settings | None) -> Bundle:
        """The player stays, with the ``fresh`` settings and nothing else. With none they leave."""
        home, when = self._players.home_of(number), datetime.now(UTC).replace(microsecond=0)
        when = max([when, *(bundle.when + timedelta(seconds=1) for bundle in self.bundles())])
        moving = self.folder / f"{when.strftime(SERIAL_FORMAT)}-player-{number}{_MOVING}"
        moving.mkdir(parents=True)
        _copy(home.config / SETTINGS_FILE, moving / SETTINGS_FILE)  # not moved, since it may be on another disk
        for path in self._players.data_of(number):
            _move(path, moving / path.name)
        if fresh:
            write_atomically(home.config / SETTINGS_FILE, write_settings(fresh))
        else:
            (home.config / SETTINGS_FILE).unlink(missing_ok=True)
            if number != FIRST:
                home.data.rmdir()
        _move(moving, moving.with_suffix(""))
        return Bundle(when, number, moving.with_suffix(""))

    def send_back(self, bundle: Bundle, meanwhile: Settings) -> None:
        """Start it on its way, for ``settle`` to finish. What its player has now is put away in exchange.

        A kill between the two leaves both put away, and the player with the settings for ``meanwhile``.
        """
        exchanged = self.put_away(bundle.number, meanwhile) if bundle.number in self._players.numbers() else None
        try:
            _move(bundle.folder, bundle.folder.with_suffix(_MOVING))
        except OSError:
            if exchanged:
                _move(exchanged.folder, exchanged.folder.with_suffix(_MOVING))
            raise

    def settle(self) -> None:
        """Give their players the files that are on their way."""
        for _, number, moving in self._found(_MOVING):
            home = self._players.home_of(number)
            home.data.mkdir(parents=True, exist_ok=True)
            sweep_drafts(moving)
            _copy(moving / SETTINGS_FILE, home.config / SETTINGS_FILE)
            (moving / SETTINGS_FILE).unlink(missing_ok=True)
            _move(moving, home.data, merging=True)

    def _found(self, suffix: str) -> list[Bundle]:
        found = []
        for name in names_in(self.folder):
            if name.endswith(suffix) and (parts := _NAME.fullmatch(name.removesuffix(suffix))):
                with suppress(ValueError):  # no such date
                    found.append(Bundle(datetime.fromisoformat(parts[1]), int(parts[2]), self.folder / name))
        return sorted((bundle for bundle in found if bundle.folder.is_dir()), reverse=True)


def _copy(source: Path, target: Path) -> None:
    """A copy that is there already is not written again, which a full disk would refuse."""
    if source.is_file():
        data = patiently(source.read_bytes)
        if not target.is_file() or patiently(target.read_bytes) != data:
            write_atomically(target, data)


def _move(source: Path, target: Path, merging: bool = False) -> None:
    """A file that is in the way is set aside, from where the game takes in its matches, progress and career."""
    if merging and source.is_dir() and target.is_dir():
        for name in names_in(source):
            _move(source / name, target / name, merging)
        source.rmdir()
        return
    if merging and os.path.lexists(target):
        set_aside(target)
    patiently(lambda: source.rename(target))
