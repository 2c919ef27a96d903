"""Writes every take of every cue to assets/sounds/, and prints each cue's loudness and peak."""

import wave
import zlib

import numpy as np

from tools.sounds.cues import level, sound
from tools.sounds.synth import finished, loudness
from truc_game.resources import ASSETS
from truc_game.ui.audio import RATE, Cue, steps, takes


def main() -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for cue in Cue:
        made = []
        for step in steps(cue):
            for name in takes(cue, step):
                made.append(
                    finished(sound(cue, step, np.random.default_rng(zlib.crc32(name.encode()))), level(cue, step))
                )
                with wave.open(str(ASSETS / name), "wb") as file:
                    file.setparams((1, 2, RATE, 0, "NONE", ""))
                    file.writeframes(np.round(made[-1] * 32767).astype("<i2").tobytes())
        levels, peak = [loudness(take) for take in made], 20 * np.log10(max(np.abs(take).max() for take in made))
        print(f"{cue:11} {len(made):2} files  {min(levels):.1f} to {max(levels):.1f} dB  peak {peak:.1f} dB")


if __name__ == "__main__":
    main()
