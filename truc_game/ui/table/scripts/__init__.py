"""What the table does for each event, step by step. The director runs these."""

from typing import Protocol

from truc_game.ui.sound.files import Cue


class Sound(Protocol):
    def __call__(self, cue: Cue, step: int = 0, seat: int | None = None) -> None: ...
