"""The days that the player has played, each beside the master's play of the same deals."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from truc_game.formats.kinds import Daily
from truc_game.formats.record import Record
from truc_game.play.background import Background, Job
from truc_game.play.competitions.days import Benchmark, Parted, benchmarks, days_match
from truc_game.play.history.past import History
from truc_game.storage.career import CareerFile
from truc_game.storage.saves import Slot
from truc_game.storage.settings import Settings


class Comparison(NamedTuple):
    """A day's record, and the master's play of each of its hands."""

    record: Record
    masters: list[Benchmark]

    @property
    def parted(self) -> Parted:
        return {(hand, each.parted_at): each.move for hand, each in enumerate(self.masters) if each.move}


class Calendar:
    def __init__(
        self, career: CareerFile, slot: Slot, history: History, settings: Settings, background: Background
    ) -> None:
        self._career, self._slot, self._history = career, slot, history
        self._settings, self._background = settings, background
        self._job = Job()
        self.compared: dict[date, Comparison | None] = {}  # None where the record cannot be had

    @property
    def playing(self) -> Record | None:
        return self._slot.current

    @property
    def day_in_play(self) -> date | None:
        return self.playing.kind.day if self.playing and isinstance(self.playing.kind, Daily) else None

    def begun(self, day: date) -> bool:
        return day == self.day_in_play or Daily(day) in self._history.unfinished

    def match_of(self, day: date) -> Record:
        return self.playing if self.playing and day == self.day_in_play else days_match(day, self._settings.player)

    def compare(self, first: date) -> None:
        """Have the master play a day's deals in the background, and then those of any day that lacks its points."""
        self._job.stop()
        days = self._career.now.days
        lacking = sorted((day for day, result in days.items() if not result.master), reverse=True)
        for day in (first, *lacking):
            if day in days and day not in self.compared:
                found: list[Comparison] = []
                self._job = self._background.start(self._play(day, found), partial(self._count, day, found))
                return

    def close(self) -> None:
        """Stop comparing, and let go of the records."""
        self._job.stop()
        self.compared = {}

    def _play(self, day: date, found: list[Comparison]) -> Iterator[None]:
        summary = self._history.decided.get(Daily(day))
        if summary and (record := self._history.record(summary)):
            masters: list[Benchmark] = []
            yield from benchmarks(record, masters)
            found.append(Comparison(record, masters))

    def _count(self, day: date, found: list[Comparison]) -> None:
        days = self._career.now.days
        self.compared[day] = found[0] if found else None
        if found and day in days and not days[day].master:
            points = tuple(each.points for each in found[0].masters)
            days[day] = days[day]._replace(master=points[: len(days[day].points)])
            self._career.save()
        self.compare(day)
