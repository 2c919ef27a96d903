"""The players of one home. The first has the home itself, and each of the others a numbered folder in ``players/``."""

import os
import re
from functools import partial
from pathlib import Path

from truc_game.formats.jsontext import as_whole, check_format, dump_object, load_object, need
from truc_game.storage.files import patiently, write_atomically
from truc_game.storage.home import Home
from truc_game.storage.saves import SLOT_FILES
from truc_game.storage.settings import SETTINGS_FILE, Settings, write_settings

FORMAT = 1
FIRST = 1
NUMBER = r"[1-9][0-9]{0,8}"
# The first player's data. It is named here because the home may be a folder that holds other things too.
OWN_FILES = (
    *SLOT_FILES,
    *("progress.json", "career.json", "history.json"),
    *("matches", "days", "to-study", "set-aside"),
)


def names_in(folder: Path) -> list[str]:
    """A folder that is not there has none. One that cannot be read raises OSError."""
    try:
        return sorted(path.name for path in folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []


def read_last(data: bytes) -> int:
    fields = load_object(data)
    check_format(fields, FORMAT)
    return as_whole(need(fields, "last"), ("last",), FIRST)


class PlayerFolders:
    """The folders say who the players are. ``household.json`` adds only who played last."""

    def __init__(self, first: Home) -> None:
        self.first, self._writer = first, first.disk.writer
        self.folder = first.data / "players"
        self._file = self.folder / "household.json"
        self._last, self._unread = FIRST, False

    def home_at(self, data: Path, config: Path | None = None) -> Home:
        return Home(data, config, self.first.exports, self._writer)

    def home_of(self, number: int) -> Home:
        if number == FIRST:
            return self.home_at(self.first.data, self.first.config)
        return self.home_at(self.folder / str(number))

    def numbers(self) -> list[int]:
        """Never empty. The first player has left only if their files are gone and there is someone else."""
        further = sorted(int(name) for name in names_in(self.folder) if re.fullmatch(NUMBER, name))
        further = [number for number in further if number != FIRST and (self.folder / str(number)).is_dir()]
        stays = not further or os.path.lexists(self.first.config / SETTINGS_FILE) or self.data_of(FIRST)
        return [FIRST, *further] if stays else further

    def data_of(self, number: int) -> list[Path]:
        """A player's files and folders, apart from the settings."""
        folder = self.home_of(number).data
        return [
            folder / name
            for name in names_in(folder)
            if name != SETTINGS_FILE and (number != FIRST or name in OWN_FILES)
        ]

    def add(self, number: int, settings: Settings) -> None:
        """The folder appears whole, or not at all."""
        draft = self.folder / ".new"
        write_atomically(draft / SETTINGS_FILE, write_settings(settings))
        patiently(lambda: draft.rename(self.folder / str(number)))

    def last(self) -> int:
        """Who played last, though they may have left since. Trouble with the file is told to the first home."""
        try:
            self._last = self.first.read(self._file, read_last) or FIRST
        except OSError as error:
            self.first.tell_unreadable(self._file, error)
            self._unread = True
        return self._last

    def remember(self, number: int, home: Home) -> None:
        """Store who is playing, by way of the ``home`` that is open."""
        if number != self._last and not self._unread:
            self._last = number
            data = dump_object({"format": FORMAT, "last": number}, indent=2)
            home.disk.change(self._file, partial(write_atomically, self._file, data))
