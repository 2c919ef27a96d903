"""The matches in progress, saved after every move, and their way into the history."""

import os
import uuid
import zlib
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from truc_game.formats.jsontext import FileError
from truc_game.formats.record import Record, read_record, write_record
from truc_game.storage.disk import Change
from truc_game.storage.files import (
    SET_ASIDE,
    json_files,
    move,
    patiently,
    read_limited,
    stamp,
    sweep_drafts,
    write_atomically,
)
from truc_game.storage.home import Home
from truc_game.storage.notices import Notice, Trouble

Counting = Callable[[Record], Change | None]  # takes in a finished match, and gives what must then be written


class Slot:
    """A match in play, and its one file. If that file is not ours to write, a file in the history stands in for it."""

    def __init__(self, home: Home, name: str, ours: bool, count: Counting) -> None:
        self._home, self._own_file, self._count = home, home.data / name, count
        self.current: Record | None = None
        self._leaving: deque[tuple[Record, Change | None]] = deque()  # for the history, in their order
        self._file = home.matches / f"{stamp()}-{uuid.uuid4().hex[:8]}.json"
        if not ours:
            return
        try:
            found = home.read(self._own_file, read_record)
        except OSError as error:
            home.tell_unreadable(self._own_file, error)
            return
        self._file, self.current = self._own_file, found
        if found and found.over:  # the game was killed just as the match ended
            self.shelve()

    @property
    def safe(self) -> bool:
        """False while the disk is refusing the match."""
        return not self._home.disk.failing(self._own_file)

    def save(self, record: Record) -> None:
        """A match that is over goes to the history at once, whatever the table is still showing."""
        self.current = record
        if record.over:
            self.shelve()
        else:
            self._home.disk.change(self._own_file, self._write)

    def shelve(self) -> None:
        """Move the match in play to the history as it stands."""
        record, self.current = self.current, None
        if record:
            self._leaving.append((record, self._count(record) if record.over else None))
            self._home.disk.change(self._own_file, self._write)

    def _write(self) -> None:
        """A match is written to the file only once those before it have left it."""
        while self._leaving:
            self._move_to_history(*self._leaving[0])
            self._leaving.popleft()
        record = self.current
        if record and not self._leaving:  # if one has come meanwhile, so has another call of this
            write_atomically(self._file, write_record(record))

    def _move_to_history(self, record: Record, counted: Change | None) -> None:
        """It leaves its file last. After a kill at any step it is found there, and each step can be done twice."""
        home = self._home
        try:
            data = write_record(record)
            write_atomically(self._file, data)
        except FileError:  # it has outgrown the size limit, so it goes as it was last saved
            data = b""
        if counted:
            counted()
        if not record.match.hands or not os.path.lexists(self._file):
            self._file.unlink(missing_ok=True)
            return
        checksum = f"{zlib.crc32(data):08x}"
        if record.over and data:
            write_atomically(home.to_study / f"{checksum}.json", data)
        # Named by its content too, so that it can only ever replace its own twin.
        path = home.day_file(record.day) if record.day else home.matches / f"{stamp()}-{checksum}.json"
        path.parent.mkdir(exist_ok=True)
        if record.day and path.exists():  # another copy of the game has played that day first
            move(self._file, home.matches, f"{stamp()}-{checksum}")
        else:
            patiently(lambda: self._file.replace(path))


class Saves:
    """A quick match, a match of the tour and a day's deals can all be in play at once."""

    def __init__(self, home: Home, count: Counting = lambda record: None) -> None:
        self._home, self._lock = home, FileLock(home.data / ".lock", thread_local=False)
        ours = self._claim()
        if ours:
            home.disk.writer.submit(self._tidy)
        else:
            home.tell(Notice(Trouble.SECOND_COPY, home.data))
        self.quick, self.tour, self.day = (
            Slot(home, f"{name}.json", ours, count) for name in ("current", "tour", "day")
        )

    def close(self) -> None:
        self._home.disk.wait()
        self._lock.release()

    def _claim(self) -> bool:
        """False if another copy of the game is using this home. The system frees the claim when a copy ends."""
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except (OSError, NotImplementedError):  # a read-only folder, or a file system without locks
            pass
        return True

    def _tidy(self) -> None:
        home = self._home
        for folder in {home.data, home.config, home.matches, home.exports, home.to_study}:
            with suppress(OSError):
                sweep_drafts(folder)
        for folder in (home.matches, home.days, home.data):
            with suppress(OSError):
                self._bring_back(folder / SET_ASIDE)

    def _bring_back(self, folder: Path) -> None:
        """Matches that were set aside and can be read after all go to the history, or back to their day."""
        for path in map(Path, json_files(folder)):
            with suppress(FileError, OSError):
                record = read_record(read_limited(path))
                if folder.parent == self._home.days and record.day and not self._home.day_file(record.day).exists():
                    path.replace(self._home.day_file(record.day))
                else:
                    move(path, self._home.matches, path.stem)


def export(record: Record, folder: Path) -> Path:
    """Write a copy to share, or raise OSError or FileError and leave nothing."""
    data = write_record(record)
    path = folder / f"truc-{stamp()}-{zlib.crc32(data):08x}.json"
    write_atomically(path, data)
    return path
