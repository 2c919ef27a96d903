"""The records of the matches that have left the table, in ``matches/`` and ``days/``."""

import os
import re
import zlib
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from truc_game.formats.jsontext import FileError
from truc_game.formats.kinds import Daily
from truc_game.formats.record import Record, read_record, write_record
from truc_game.storage.files import SET_ASIDE, json_files, move, read_limited, stamp, sweep_drafts, write_atomically
from truc_game.storage.home import Home

NOT_WRITTEN = 0  # in place of a file's time
SERIAL = re.compile(r"2[0-9]{7}T[0-9]{6}Z")
SERIAL_FORMAT = "%Y%m%dT%H%M%SZ"


def serial_of(name: str) -> str:
    """The start of a file's name that gives its place in the order of play, or nothing if it has none."""
    found = SERIAL.match(name)
    return found[0] if found else ""


def checksum(record: Record) -> str:
    return f"{zlib.crc32(write_record(record)):08x}"


class Archive:
    """A record is here from the moment at which it leaves the table, whether or not the disk has taken it yet.

    Each is known by its path within the player's data, such as ``days/2027-03-19.json``.
    """

    def __init__(self, home: Home) -> None:
        self._home = home
        self._unwritten: dict[str, Record] = {}
        self._in_play: set[str] = set()
        self._latest = datetime.min.replace(tzinfo=UTC)
        with suppress(OSError):
            for serial in sorted(map(serial_of, os.listdir(home.matches)), reverse=True):  # noqa: PTH208 - names alone
                with suppress(ValueError):
                    self._latest = datetime.fromisoformat(serial)
                    break
        self._tidied = home.disk.writer.submit(self._tidy)

    def new_file(self) -> str:
        """A name that sorts after every earlier one: the time in UTC, unless the clock has been set back."""
        self._latest = max(datetime.now(UTC).replace(microsecond=0), self._latest + timedelta(seconds=1))
        return f"{self._home.matches.name}/{self._latest.strftime(SERIAL_FORMAT)}.json"

    def admit(self, record: Record) -> str:
        """Give a record its file. Call ``receive`` on the disk's thread to put it there."""
        if isinstance(record.kind, Daily) and record.over:
            file = f"{self._home.days.name}/{record.kind.day}.json"
        else:
            file = self.new_file()
        self._in_play.discard(file)
        self._unwritten[file] = record
        return file

    def receive(self, source: Path, file: str) -> None:
        """Move an admitted record's file in. It replaces no other."""
        path = self._home.data / file
        if os.path.lexists(source):
            move(source, path.parent, path.stem)
        self._unwritten.pop(file, None)

    def lend(self, file: str) -> Path:
        """Stop listing a file whose match is at the table."""
        self._in_play.add(file)
        return self._home.data / file

    def files(self) -> dict[str, int]:
        """Each file with the time of its last change. It reads the disk, and may raise OSError."""
        self._tidied.result()
        found = dict.fromkeys(list(self._unwritten), NOT_WRITTEN)
        for folder in (self._home.matches, self._home.days):
            for entry in json_files(folder):
                with suppress(FileNotFoundError):
                    found[f"{folder.name}/{entry.name}"] = entry.stat().st_mtime_ns
        return {file: changed for file, changed in found.items() if file not in self._in_play}

    def read(self, file: str) -> Record | None:
        """None if it is gone or damaged. It reads the disk, and may raise OSError."""
        return self._unwritten.get(file) or self._home.read(self._home.data / file, read_record)

    def _tidy(self) -> None:
        home = self._home
        for folder in {home.data, home.config, home.matches, home.exports, home.to_study}:
            with suppress(OSError):
                sweep_drafts(folder)
        for folder, back in ((home.matches, home.matches), (home.data, home.matches), (home.days, home.days)):
            with suppress(OSError):
                _bring_back(folder / SET_ASIDE, back)


def _bring_back(aside: Path, folder: Path) -> None:
    """Move the records that were set aside, and can be read after all."""
    for path in map(Path, json_files(aside)):
        with suppress(FileError, OSError):
            kind = read_record(read_limited(path)).kind
            move(path, folder, str(kind.day) if isinstance(kind, Daily) else path.stem)


def export(record: Record, folder: Path) -> Path:
    """Write a copy to share, or raise OSError or FileError and leave nothing."""
    path = folder / f"truc-{stamp()}-{checksum(record)}.json"
    write_atomically(path, write_record(record))
    return path
