"""Writes every cue, each room's air and the music to assets/sounds/, and prints their loudness and peaks."""

import zlib

import numpy as np
import soundfile

from tools.sound.air import AIRS, air
from tools.sound.cues import level, sound
from tools.sound.music import SCORES, played
from tools.sound.synth import Wave, at_level, finished, loudness
from truc_game.resources import ASSETS
from truc_game.ui.sound.files import RATE, Cue, air_file, music_file, steps, takes

_AIR_LEVEL, _MUSIC_LEVEL = -41, -19  # the quietest cue is at −34
_COMPRESSION = 0.8


def _lots(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))


def _write(name: str, wave: Wave) -> None:
    options = {"compression_level": _COMPRESSION} if name.endswith(".ogg") else {}
    with soundfile.SoundFile(ASSETS / name, "w", RATE, wave.ndim, **options) as file:
        for second in range(0, len(wave), RATE):  # libsndfile cannot encode a long Ogg in one piece
            file.write(wave[second : second + RATE])
    print(f"{name:28} {loudness(wave):6.1f} dB, peak {20 * np.log10(np.abs(wave).max()):6.1f} dB")


def main() -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for cue in Cue:
        for step in steps(cue):
            for name in takes(cue, step):
                _write(name, finished(sound(cue, step, _lots(name)), level(cue, step)))
    for room in AIRS:
        _write(air_file(room), at_level(air(room, _lots(room)), _AIR_LEVEL))
    for piece in SCORES:
        _write(music_file(piece), at_level(played(piece, _lots(piece)), _MUSIC_LEVEL))


if __name__ == "__main__":
    main()
