"""The figures that are at hand. One takes several frames to make, so that is done in the background."""

import os
from collections.abc import Callable
from functools import partial
from threading import Semaphore

from truc_game.ui.render.figure import BUSTS, Figure, bust_pieces

_MOST_KEPT = 7  # the others at the largest table
_SPARE_CORES = Semaphore(max(1, (os.cpu_count() or 1) - 1))  # the frames keep one


class Cast:
    def __init__(self, run: Callable[[Callable[[], object]], object]) -> None:
        self._run = run
        self._figures: dict[str, Figure] = {}
        self._coming: set[str] = set()
        self._busts_asked_for: set[str] = set()

    def has_bust(self, character: str) -> bool:
        """If not, it is sent for."""
        if character not in BUSTS and character not in self._busts_asked_for:
            self._busts_asked_for.add(character)
            self._run(partial(_load_bust, character))
        return character in BUSTS

    def figure(self, character: str, scale: float, slant: float) -> Figure | None:
        """Until it is ready at this scale and slant, whatever there is of it."""
        known = self._figures.pop(character, None)
        if known:
            self._figures[character] = known  # the latest used is the last to go
        if (known is None or (known.scale, known.slant) != (scale, slant)) and character not in self._coming:
            self._coming.add(character)
            self._run(partial(self._make, character, scale, slant))
        for unused in list(self._figures)[:-_MOST_KEPT]:
            del self._figures[unused]
        return self._figures.get(character)

    def _make(self, character: str, scale: float, slant: float) -> None:
        with _SPARE_CORES:
            self._figures[character] = Figure(character, scale, slant)
        self._coming.discard(character)  # after a failure it stays, and is not tried at every frame


def _load_bust(character: str) -> None:
    with _SPARE_CORES:
        bust_pieces(character)
