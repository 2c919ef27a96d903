"""The matches in progress, saved after every move, and their way to the archive and back."""

from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path

from truc_game.formats.jsontext import FileError
from truc_game.formats.kinds import Bout, Challenge, Daily, Fixture, Kind, Practice, Quick
from truc_game.formats.record import Record, read_record, write_record
from truc_game.storage.archive import Archive, checksum
from truc_game.storage.disk import Change
from truc_game.storage.files import patiently, write_atomically
from truc_game.storage.home import Home

SLOT_FILES = tuple(f"{name}.json" for name in ("current", "tour", "league", "day", "challenge"))


class Slot:
    """A match in play, and its one file. While that file cannot be read, one in the archive stands in for it."""

    def __init__(self, home: Home, archive: Archive, name: str) -> None:
        self._home, self._archive = home, archive
        self._file = home.data / name
        self._moves: deque[Change] = deque()  # of files to the archive and from it, in their order
        self.current: Record | None = None
        try:
            self.current = home.read(self._file, read_record)
        except OSError as error:
            home.tell_unreadable(self._file, error)
            self._file = archive.lend(archive.new_file())

    @property
    def safe(self) -> bool:
        """False while the disk is refusing the match."""
        return not self._home.disk.failing(self._file)

    def save(self, record: Record) -> None:
        """A match that is over goes to the archive at once, whatever the table is still showing."""
        self.current = record
        if record.over:
            self.shelve()
        else:
            self._home.disk.change(self._file, self._write)

    def shelve(self) -> None:
        """Move the match in play to the archive as it stands."""
        record, self.current = self.current, None
        if record is None:
            return
        if record.match.hands:
            self._moves.append(partial(self._move_out, record, self._archive.admit(record)))
        else:
            self._moves.append(partial(self._file.unlink, missing_ok=True))
        self._home.disk.change(self._file, self._write)

    def resume(self, file: str, record: Record) -> None:
        """Take an unfinished match back from the archive, in place of the one in play."""
        self.shelve()
        self._moves.append(partial(self._move_in, self._archive.lend(file)))
        self.save(record)

    def _write(self) -> None:
        """A match is written to the file only once those before it have left it."""
        while self._moves:
            self._moves[0]()
            self._moves.popleft()
        record = self.current
        if record and not record.over and not self._moves:  # if one has come meanwhile, so has another call of this
            write_atomically(self._file, write_record(record))

    def _move_out(self, record: Record, file: str) -> None:
        """It leaves its file last, so after a kill at any step it is in exactly one place."""
        with suppress(FileError):  # it has outgrown the size limit, so it goes as it was last saved
            data = write_record(record)
            write_atomically(self._file, data)
            if record.over:
                write_atomically(self._home.to_study / f"{checksum(record)}.json", data)
        self._archive.receive(self._file, file)

    def _move_in(self, path: Path) -> None:
        with suppress(FileNotFoundError):
            patiently(lambda: path.replace(self._file))


class Saves:
    """A match of each kind can be in play at once, but practice takes the place of a quick match."""

    def __init__(self, home: Home, archive: Archive) -> None:
        self.all = [Slot(home, archive, name) for name in SLOT_FILES]
        self.quick, self.tour, self.league, self.day, self.challenge = self.all
        for slot in self.all:
            found = slot.current
            # The game was killed just as it ended, or it was copied to the file of another kind.
            if found and (found.over or self.slot_for(found.kind) is not slot):
                slot.shelve()

    def slot_for(self, kind: Kind) -> Slot:
        match kind:
            case Quick() | Practice():
                return self.quick
            case Bout():
                return self.tour
            case Fixture():
                return self.league
            case Daily():
                return self.day
            case Challenge():
                return self.challenge
