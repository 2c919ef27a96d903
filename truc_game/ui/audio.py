"""The table's sounds. With no audio device the game plays on in silence."""

import random
from contextlib import suppress
from enum import StrEnum

import pygame

from truc_game.resources import reading
from truc_game.storage.settings import Settings

RATE = 32_000  # of the files; they hold nothing above 14 kHz
_SIGNED_16_BITS = -16
_BUFFER = 1024  # 32 ms: prompt enough for a card, and few wake-ups for an idle mixer
_CHANNELS = 16


class Cue(StrEnum):
    SHUFFLE = "shuffle"
    CUT = "cut"
    DEAL = "deal"
    CARD = "card"
    FLIP = "flip"
    TRICK = "trick"
    PARDA = "parda"
    STONE = "stone"
    CALL = "call"
    ACCEPT = "accept"
    REFUSE = "refuse"
    SIGNAL = "signal"
    TURN = "turn"
    CLICK = "click"
    RIGHT = "right"
    WRONG = "wrong"
    CAMA_WON = "cama-won"
    CAMA_LOST = "cama-lost"
    MATCH_WON = "match-won"
    MATCH_LOST = "match-lost"


_STEPS = {Cue.STONE: 12, Cue.CALL: 5}
_TAKES = {
    Cue.SHUFFLE: 2,
    Cue.CUT: 2,
    Cue.DEAL: 5,
    Cue.CARD: 5,
    Cue.FLIP: 3,
    Cue.TRICK: 3,
    Cue.STONE: 2,
    Cue.CALL: 2,
    Cue.ACCEPT: 2,
    Cue.REFUSE: 2,
    Cue.SIGNAL: 2,
    Cue.TURN: 2,
    Cue.CLICK: 3,
}


def steps(cue: Cue) -> range:
    """The pitches or weights that a cue comes in."""
    return range(_STEPS.get(cue, 1))


def takes(cue: Cue, step: int) -> list[str]:
    """The asset names of the interchangeable recordings of one step."""
    stem = f"{cue}-{step}" if cue in _STEPS else str(cue)
    return [f"sounds/{stem}-{letter}.wav" for letter in "abcde"[: _TAKES.get(cue, 1)]]


def sound_files() -> list[str]:
    """Every asset that the game can play."""
    return [name for cue in Cue for step in steps(cue) for name in takes(cue, step)]


def _load(name: str) -> pygame.mixer.Sound:
    with reading(name, pygame.error) as path:
        return pygame.mixer.Sound(path)


class Audio:
    def __init__(self, rng: random.Random, settings: Settings) -> None:
        self._rng, self._settings = rng, settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_take: dict[tuple[Cue, int], str] = {}
        self.played = 0  # how many sounds the mixer has taken

    @property
    def loaded(self) -> int:
        return len(self._sounds)

    def open(self) -> None:
        """Open the sound device, if there is one. The whole game waits for a slow one."""
        with suppress(pygame.error):
            # With no changes allowed SDL converts on output, so the sounds stay small and load without resampling.
            pygame.mixer.init(RATE, _SIGNED_16_BITS, channels=1, buffer=_BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)

    def load(self) -> None:
        """Load the sounds for an open device, from any thread. A damaged installation raises MissingAssetError."""
        if pygame.mixer.get_init():
            self._sounds = {name: _load(name) for name in sound_files()}  # one assignment: play() sees all or none
            self.follow_settings()

    def close(self) -> None:
        self._sounds = {}
        pygame.mixer.quit()

    def play(self, cue: Cue, step: int = 0) -> None:
        """Sound a cue. ``step`` is a stone's pitch or a call's weight, and is clamped."""
        if self._settings.muted or not self._sounds:
            return
        step = min(max(step, 0), steps(cue)[-1])
        names = takes(cue, step)
        fresh = [name for name in names if name != self._last_take.get((cue, step))]
        name = self._last_take[cue, step] = self._rng.choice(fresh or names)
        if self._sounds[name].play():
            self.played += 1

    def follow_settings(self) -> None:
        """The volume reaches the sounds that are still ringing too."""
        volume = 0 if self._settings.muted else self._settings.volume
        gain = (volume / 100) ** 2  # squared, so that the steps sound even
        for sound in self._sounds.values():
            sound.set_volume(gain)
