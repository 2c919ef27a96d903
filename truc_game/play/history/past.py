"""The past matches, summed up and graded a little at a time."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from statistics import fmean

from truc_game.coach.review import decisions
from truc_game.formats.record import Record, read_record
from truc_game.play.history.rating import rating_after
from truc_game.play.history.summary import (
    UNGRADED,
    Mark,
    Result,
    Summary,
    read_index,
    summary_of,
    with_repeats_marked,
    write_index,
)
from truc_game.play.match.seating import player_seat
from truc_game.storage.files import json_files, write_atomically
from truc_game.storage.home import Home

SKILL_MATCHES = 40  # the coach grades this many of the latest
_FIRST_PAGES, _BATCH = 20, 25  # matches are listed one by one at first, and then in batches


class History:
    def __init__(self, home: Home) -> None:
        self._home, self._index = home, home.data / "history.json"
        self._known: dict[str, Summary] = {}
        self.matches: list[Summary] = []  # the latest first
        self.counted: list[Summary] = []  # those that are not practice
        self.rating = rating_after([])
        self.unread = 0
        self.unreadable: OSError | None = None  # why some matches, or all, cannot be listed just now

    def record(self, summary: Summary) -> Record | None:
        """It reads the disk, so never call it in a frame."""
        path = self._home.matches / summary.file
        try:
            return self._home.read(path, read_record)
        except OSError as error:
            self._home.tell_unreadable(path, error)
            return None

    def refresh(self) -> Iterator[None]:
        """Bring ``matches`` up to date, a little at each step."""
        self._home.disk.wait()
        try:
            files = {entry.name: entry.stat().st_mtime_ns for entry in json_files(self._home.matches)}
        except OSError as error:
            self.unreadable = error
            return
        remembered = self._remembered()
        self._known = {name: known for name, known in remembered.items() if files.get(name) == known.changed}
        fresh = sorted(files.keys() - self._known.keys(), key=lambda name: (files[name], name), reverse=True)
        self.unread = len(fresh)
        self._publish()
        try:
            yield
            for name in fresh:
                if record := self._read(name):
                    self._known[name] = summary_of(record, name, files[name])
                self.unread -= 1
                if len(self.matches) < _FIRST_PAGES or self.unread % _BATCH == 0:
                    self._publish()
                yield
            yield from self._grade()
        finally:
            if self._known != remembered:
                self._home.disk.writer.submit(partial(self._remember, list(self._known.values())))

    def _read(self, name: str) -> Record | None:
        try:
            return self._home.read(self._home.matches / name, read_record)
        except OSError as error:
            self.unreadable = error
            return None

    def _grade(self) -> Iterator[None]:
        for summary in self.counted[:SKILL_MATCHES]:
            if summary.loss == UNGRADED and (record := self._read(summary.file)):
                losses = []
                for decision in decisions(record.match, player_seat(record)):
                    losses.append(decision.loss())
                    yield
                if losses:  # with no decision there is no play to grade
                    self._known[summary.file] = summary._replace(loss=fmean(losses))
                    self._publish()

    def _publish(self) -> None:
        dealt = (summary for summary in self._known.values() if summary.result is not Result.UNDEALT)
        matches = list(with_repeats_marked(sorted(dealt, key=lambda summary: (summary.date, summary.file))))[::-1]
        counted = [summary for summary in matches if summary.mark is not Mark.PRACTICE]
        self.rating = rating_after((each.trial, each.result is Result.WON) for each in reversed(counted) if each.trial)
        self.counted, self.matches = counted, matches  # in this order, since a frame watches the last

    def _remembered(self) -> dict[str, Summary]:
        try:
            return read_index(self._index.read_bytes())
        except OSError:
            return {}

    def _remember(self, summaries: list[Summary]) -> None:
        with suppress(OSError):  # it only saves time
            write_atomically(self._index, write_index(summaries))
