"""Plays the matches that the player is not in, one at a time and behind the frames."""

from collections.abc import Callable
from functools import partial

from truc_game.play.background import Background
from truc_game.play.competitions.career import count
from truc_game.play.competitions.pairing import Pairing
from truc_game.storage.career import CareerFile, Outcome


class Others:
    def __init__(self, career: CareerFile, background: Background, waiting: Callable[[], Pairing | None]) -> None:
        """``waiting`` gives the next match that a competition lacks."""
        self._career, self._background, self._waiting = career, background, waiting
        self._playing = False

    def play(self) -> None:
        if not self._playing and (pairing := self._waiting()):
            found: list[Outcome] = []
            self._playing = True
            self._background.start(pairing.play(found), partial(self._count, pairing, found))

    def _count(self, pairing: Pairing, found: list[Outcome]) -> None:
        count(self._career.now, pairing.kind, found[0])
        self._career.save()
        self._playing = False
        self.play()
