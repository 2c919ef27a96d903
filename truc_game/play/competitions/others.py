"""Plays the matches that the player is not in, one at a time and behind the frames."""

from collections.abc import Callable
from functools import partial

from truc_game.play.background import Background, Job
from truc_game.play.competitions.career import count
from truc_game.play.competitions.pairing import Pairing
from truc_game.storage.career import CareerFile, Outcome


class Others:
    def __init__(self, career: CareerFile, background: Background, waiting: Callable[[], Pairing | None]) -> None:
        """``waiting`` gives the next match that a competition lacks."""
        self._career, self._background, self._waiting = career, background, waiting
        self._job: Job | None = None
        self._found: list[Outcome] = []  # a result on its way to the career

    def play(self) -> None:
        """A match that was broken off, by an error or a change of player, begins again."""
        busy = self._found or (self._job and self._job.going)
        if not busy and (pairing := self._waiting()):
            self._job = self._background.start(pairing.play(self._found), partial(self._count, pairing))

    def _count(self, pairing: Pairing) -> None:
        count(self._career.now, pairing.kind, self._found.pop())
        self._career.save()
        self.play()
