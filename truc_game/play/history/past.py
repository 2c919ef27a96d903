"""The past matches, summed up and graded a little at a time."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from statistics import fmean

from truc_game.coach.profiles import profiles_of
from truc_game.coach.review import decisions_made
from truc_game.formats.kinds import Challenge, Contest, Daily, Kind, Practice, Quick
from truc_game.formats.record import Record
from truc_game.play.history.index import Index, read_index, write_index
from truc_game.play.history.rating import rating_after
from truc_game.play.history.summary import UNGRADED, Result, Summary, summary_of
from truc_game.play.match.seating import player_seat
from truc_game.storage.archive import NOT_WRITTEN, Archive, serial_of
from truc_game.storage.files import write_atomically
from truc_game.storage.home import Home

SKILL_MATCHES = 40  # the coach grades this many of the latest
_FIRST_PAGES, _BATCH = 20, 100  # matches are listed one by one at first, and then in batches


class History:
    """Its lists are replaced whole, so a frame may read them while ``refresh`` and ``grade`` run on other threads."""

    def __init__(self, home: Home, archive: Archive) -> None:
        self._home, self._archive = home, archive
        self._path = home.data / "history.json"
        self._lock = threading.RLock()
        self._index: Index | None = None  # as it is on the disk
        self._files: dict[str, int] = {}
        self._known: dict[str, Summary] = {}
        self._to_read: list[str] = []  # the latest last
        self.matches: list[Summary] = []  # the latest first, without the days that the calendar has
        self.counted: list[Summary] = []  # those that count in the statistics
        self.meetings: list[Summary] = []  # all but practice, with the days
        self.decided: dict[Kind, Summary] = {}  # each match of a competition and each day that has been played
        self.unfinished: dict[Kind, Summary] = {}  # each that has only been begun
        self.rating = rating_after([])
        self.unreadable: OSError | None = None  # why some matches, or all, cannot be listed just now

    @property
    def unread(self) -> int:
        return len(self._to_read)

    def record(self, summary: Summary) -> Record | None:
        """It reads the disk, so never call it in a frame."""
        try:
            return self._archive.read(summary.file)
        except OSError as error:
            self._home.tell_unreadable(self._home.data / summary.file, error)
            return None

    def refresh(self) -> Iterator[None]:
        """Bring the lists up to date with the records, one at each step. Calls that overlap share the work."""
        with self._lock:
            index = self._index = self._index or self._stored_index()
            self.unreadable = None
            try:
                files = self._files = self._archive.files()
            except OSError as error:
                self.unreadable = error
                return
            fresh = (file for file, changed in files.items() if not self._knows(file, changed))
            self._to_read = sorted(fresh, key=lambda file: (files[file] == NOT_WRITTEN, files[file]))
        self._publish()
        try:
            while self._to_read:
                yield
                self._read_next(index)
        finally:
            self._remember()

    def grade(self) -> Iterator[None]:
        """Have the coach grade the latest matches, a decision at each step."""
        try:
            for summary in self.counted[:SKILL_MATCHES]:
                if summary.loss == UNGRADED and (record := self._read(summary.file)):
                    losses = []
                    for decision in decisions_made(record.match, player_seat(record), profiles_of(record)):
                        losses.append(decision.loss())
                        yield
                    if losses:  # with no decision there is no play to grade
                        self._known[summary.file] = summary._replace(loss=fmean(losses))
                        self._publish()
        finally:
            self._remember()

    def _knows(self, file: str, changed: int) -> bool:
        return file in self._known and self._known[file].changed == changed

    def _read_next(self, index: Index) -> None:
        with self._lock:
            if not self._to_read:
                return
            file = self._to_read[-1]
            changed = self._files[file]
            try:
                if record := self._read(file):
                    loss = index.losses.get((file, changed), UNGRADED)
                    self._known[file] = summary_of(record, file, changed)._replace(loss=loss)
            except Exception as error:  # the tour and the calendar wait for the other records
                self._home.report(error)
            if len(self.matches) < _FIRST_PAGES or self.unread % _BATCH == 1:
                self._publish()
            self._to_read.pop()  # last, so that the lists are whole once none is left

    def _read(self, file: str) -> Record | None:
        try:
            return self._archive.read(file)
        except OSError as error:
            self.unreadable = error
            return None

    def _present(self) -> list[Summary]:
        return [self._known[file] for file, changed in self._files.items() if self._knows(file, changed)]

    def _publish(self) -> None:
        with self._lock:
            dealt = [summary for summary in self._present() if summary.result is not Result.UNDEALT]
            competing = [summary for summary in dealt if isinstance(summary.kind, Contest | Daily)]
            # Of two records of one match the first by name stands, which is the first that was finished.
            competing.sort(key=lambda summary: summary.file.removesuffix(".json"), reverse=True)
            decided = {summary.kind: summary for summary in competing if summary.standing}
            matches = sorted(_listed(dealt, decided), key=_order_of_play, reverse=True)
            counted = [summary for summary in matches if isinstance(summary.kind, Quick | Contest)]
            trials = ((each.trial, each.result is Result.WON) for each in reversed(counted) if each.trial)
            self.rating = rating_after(trials)
            self.decided = decided
            self.unfinished = {summary.kind: summary for summary in competing if summary.kind not in decided}
            self.counted = counted
            self.meetings = sorted(_meetings(matches, decided), key=lambda summary: summary.started, reverse=True)
            self.matches = matches  # last, since a frame watches it

    def _stored_index(self) -> Index:
        try:
            index = read_index(self._path.read_bytes())
        except OSError:
            index = Index({}, {})
        self._known = dict(index.summaries)
        return index

    def _remember(self) -> None:
        with self._lock:
            written = {summary.file: summary for summary in self._present() if summary.changed != NOT_WRITTEN}
            if self._index and written != self._index.summaries:
                self._index = self._index._replace(summaries=written)
                self._home.disk.writer.submit(partial(self._write, list(written.values())))

    def _write(self, summaries: list[Summary]) -> None:
        with suppress(OSError):  # it only saves time
            write_atomically(self._path, write_index(summaries))


def _listed(summaries: list[Summary], decided: dict[Kind, Summary]) -> Iterator[Summary]:
    """Another record of a match that is decided was played with known cards, and so is practice."""
    for summary in summaries:
        if decided.get(summary.kind, summary) is not summary:
            yield summary._replace(kind=Practice(), trial=None)
        elif not (isinstance(summary.kind, Daily) and summary.standing):
            yield summary


def _meetings(matches: list[Summary], decided: dict[Kind, Summary]) -> list[Summary]:
    """All but practice. Of a friend's hands only the first try counts, since after it the cards are known."""
    days = [summary for summary in decided.values() if isinstance(summary.kind, Daily)]
    challenges = {summary.kind: summary for summary in matches if isinstance(summary.kind, Challenge)}
    others = [summary for summary in matches if not isinstance(summary.kind, Practice | Challenge)]
    return [*others, *days, *challenges.values()]


def _order_of_play(summary: Summary) -> tuple[str, float, str]:
    """Files with no serial come before those with one, in the order in which they were begun."""
    return serial_of(summary.file.partition("/")[2]), summary.started, summary.file
