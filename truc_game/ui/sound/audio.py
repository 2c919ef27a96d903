"""Plays the sounds. With no audio device the game plays on in silence."""

import random
from contextlib import suppress
from functools import partial

import pygame

from truc_game.play.background import Background
from truc_game.resources import reading
from truc_game.storage.settings import Settings
from truc_game.ui.sound.files import RATE, Cue, Tune, air_file, cue_files, music_file, steps, takes

_SIGNED_16_BITS, _STEREO = -16, 2
_BUFFER = 1024  # 32 ms: prompt enough for a card, and few wake-ups for an idle mixer
_CHANNELS = 24
_FADE = 900  # milliseconds
_FOR_EVER = -1


def load_sound(name: str) -> pygame.mixer.Sound:
    with reading(name, pygame.error) as path:
        return pygame.mixer.Sound(path)


class _Track:
    """One long recording at a time. It is unpacked in the background, and the last one fades out."""

    def __init__(self, background: Background, loops: bool) -> None:
        self._background, self._loops = background, loops
        self.name, self._gain = "", 0.0
        self.sound: pygame.mixer.Sound | None = None

    def follow(self, name: str) -> None:
        if name == self.name:
            return
        if self.sound:
            self.sound.fadeout(_FADE)
        self.name, self.sound = name, None
        if name:
            self._background.run(partial(load_sound, name), partial(self._start, name))

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        if self.sound:
            self.sound.set_volume(gain)

    def _start(self, name: str, sound: pygame.mixer.Sound) -> None:
        if name == self.name and self.sound is None:
            self.sound = sound
            sound.set_volume(self._gain)
            sound.play(_FOR_EVER, fade_ms=_FADE) if self._loops else sound.play()


class Audio:
    def __init__(self, rng: random.Random, settings: Settings, background: Background) -> None:
        self._rng, self._settings = rng, settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_take: dict[tuple[Cue, int], str] = {}
        self.air, self.music = _Track(background, loops=True), _Track(background, loops=False)
        self._hidden = False
        self.played = 0  # how many cues the mixer has taken

    @property
    def loaded(self) -> int:
        return len(self._sounds)

    def open(self) -> None:
        """Open the sound device, if there is one. The whole game waits for a slow one."""
        with suppress(pygame.error):
            # With no changes allowed SDL converts on output, so the sounds load without resampling.
            pygame.mixer.init(RATE, _SIGNED_16_BITS, _STEREO, _BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)

    def load(self) -> None:
        """Load the cues for an open device, from any thread. A damaged installation raises MissingAssetError."""
        if pygame.mixer.get_init():
            self._sounds = {name: load_sound(name) for name in cue_files()}  # one assignment: play() sees all or none
            self.follow_settings()

    def close(self) -> None:
        self._sounds, self.air.sound, self.music.sound = {}, None, None
        pygame.mixer.quit()

    def play(self, cue: Cue, step: int = 0, side: float = 0) -> None:
        """``step`` is a stone's pitch or a call's weight, and is clamped. ``side`` runs from −1, the left, to 1."""
        if not self._gain(self._settings.volume) or not self._sounds:
            return
        step = min(max(step, 0), steps(cue)[-1])
        names = takes(cue, step)
        fresh = [name for name in names if name != self._last_take.get((cue, step))]
        name = self._last_take[cue, step] = self._rng.choice(fresh or names)
        if channel := self._sounds[name].play():
            channel.set_volume(min(1 - side, 1), min(1 + side, 1))
            self.played += 1

    def follow_scene(self, room: str, tune: Tune) -> None:
        if self._sounds:
            self.air.follow(air_file(room))
            self.music.follow(music_file(tune) if tune else "")

    def follow_window(self, hidden: bool) -> None:
        self._hidden = hidden
        self.follow_settings()

    def follow_settings(self) -> None:
        """The volume reaches the sounds that are still ringing too."""
        gain = self._gain(self._settings.volume)
        for sound in self._sounds.values():
            sound.set_volume(gain)
        self.air.set_gain(gain)
        self.music.set_gain(self._gain(self._settings.music))

    def _gain(self, volume: int) -> float:
        return 0 if self._settings.muted or self._hidden else (volume / 100) ** 2  # squared, so that steps sound even
