"""Three pieces for the guitar, in the manner of Valencian folk music.

A bar is its chord and then its tune. A note lasts a beat unless a length follows it, and ``r`` is a rest.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from tools.sound.synth import Wave, echoing, mix, pluck
from truc_game.ui.sound.files import RATE, Tune

_SEMITONES = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
# The root and the other bass, and then the strings above them.
_CHORDS = {
    "D": "D3 A2 F#3 A3 D4",
    "G": "G2 D3 G3 B3 D4",
    "A7": "A2 E3 G3 A3 C#4",
    "A": "A2 E3 A3 C#4 E4",
    "Am": "A2 E3 A3 C4",
    "E7": "E2 B2 G#3 B3 D4",
}
_BASS, _STRINGS = 0.55, 0.16  # beside the tune
_RINGS, _DAMPED = 0.75, 0.09  # seconds in which a string dies: left alone, and stopped
_UNEVEN = 0.006  # seconds by which a hand misses the beat
_SLOWING = 0.22  # at the very end


class Score(NamedTuple):
    beats_a_minute: float
    basses: tuple[tuple[float, int], ...]  # in each bar: the beat, and 0 for the root or 1 for the other
    strums: tuple[float, ...]
    bars: str


_REFRAIN = """
D r A4:1/2 B4:1/2 A4:1/2 G4:1/2 | D F#4 A4 D5 | A7 C#5:1/2 D5:1/2 C#5 B4 | A7 G4:3 |
A7 r G4:1/2 A4:1/2 G4:1/2 F#4:1/2 | A7 E4 G4 C#5 | D B4:1/2 C#5:1/2 B4 A4 | D F#4:3 |"""
_VERSE = """
D A4 A4 B4 | D D5:2 C#5:1/2 B4:1/2 | A7 A4 G4 F#4 | A7 G4:3 | A7 G4 G4 A4 | A7 C#5:2 B4:1/2 A4:1/2 |
A7 G4:1/2 A4:1/2 G4 E4 | D F#4:3 | D F#4 A4 D5 | G B4:2 D5 | D A4 F#4 A4 | A7 G4:2 E4 | A7 E4 G4 B4 |
A7 A4:1/2 B4:1/2 A4:1/2 G4:1/2 E4 | D F#4:3 | D r:3 |"""
_HAVANERA = """
Am r:2 | Am E4:1/3 A4:1/3 B4:1/3 C5:1/2 B4:1/2 | Am A4 E4 | E7 F4:1/3 E4:1/3 D4:1/3 E4:1/2 G#4:1/2 | E7 B4:2 |
E7 D5:1/3 C5:1/3 B4:1/3 G#4:1/2 E4:1/2 | E7 F4 D4 | Am E4:1/3 A4:1/3 C5:1/3 B4:1/2 G#4:1/2 | Am A4:2 |
A C#5:1/3 B4:1/3 A4:1/3 E5:1/2 C#5:1/2 | A A4 E4 | D F#4:1/3 A4:1/3 B4:1/3 D5:1/2 B4:1/2 | A C#5:2 |
E7 B4:1/3 C#5:1/3 D5:1/3 B4:1/2 G#4:1/2 | E7 E4 D5 | E7 C#5:1/3 B4:1/3 A4:1/3 B4:1/2 G#4:1/2 | A A4:2"""
_DANSA = """
A E4:1/2 A4:1/2 C#5 E5 | A C#5:1/2 D5:1/2 E5 C#5 | E7 D5:1/2 C#5:1/2 B4 G#4 | E7 B4:2 E4 |
E7 G#4:1/2 B4:1/2 D5 F#5 | E7 E5:1/2 D5:1/2 C#5 B4 | A C#5:1/2 B4:1/2 A4 C#5 | A E5:2 E5 |
D F#5:1/2 E5:1/2 D5 F#5 | A E5:1/2 D5:1/2 C#5 A4 | E7 B4:1/2 C#5:1/2 D5 G#4 | A A4:3"""

SCORES = {
    Tune.JOTA: Score(152, ((0, 0),), (1, 2), f"{_REFRAIN}{_VERSE}{_REFRAIN} A7 E4 G4 C#5 | D D5:3"),
    Tune.HAVANERA: Score(62, ((0, 0), (0.75, 1), (1.5, 1)), (1,), _HAVANERA),
    Tune.DANSA: Score(186, ((0, 0),), (1, 1.5, 2), _DANSA),
}


def _pitch(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + name.count("#")


def _tune(notes: list[str]) -> list[tuple[str, Fraction]]:
    return [(name, Fraction(length or 1)) for name, _, length in (note.partition(":") for note in notes)]


def _notes(score: Score) -> Iterator[tuple[float, float, int, float]]:
    """Each one's beat, its length in beats, its pitch and its level. The last chord is left to ring."""
    bars, start = [bar.split() for bar in score.bars.split("|")], 0.0
    beats = sum(length for _, length in _tune(bars[0][1:]))
    for number, (chord, *notes) in enumerate(bars):
        strings, last, at = [_pitch(name) for name in _CHORDS[chord].split()], number == len(bars) - 1, start
        if sum(length for _, length in _tune(notes)) != beats:
            raise ValueError(f"bar {number + 1} has not {beats} beats")
        for name, length in _tune(notes):
            if name != "r":
                yield at, float(length + 3 * beats * last), _pitch(name), 1 if at == start else 0.85
            at += length
        for beat, which in score.basses[: 1 if last else None]:
            yield start + beat, float(4 * beats if last else beats - beat), strings[which], _BASS
        for beat in (0,) if last else score.strums:
            for index, pitch in enumerate(strings[2:]):
                yield start + beat + 0.03 * index, float(4 * beats if last else 0.6), pitch, _STRINGS * (1 + last)
        start += beats


def played(tune: Tune, rng: np.random.Generator) -> Wave:
    """With a column for each ear."""
    notes, beat = list(_notes(SCORES[tune])), 60 / SCORES[tune].beats_a_minute
    end, parts = max(start for start, *_ in notes), []
    for start, length, pitch, level in notes:
        late = _SLOWING * max(0, start - end + 4) ** 2 / 4
        string = pluck(rng, pitch, _RINGS)[: round((length * beat + 6 * _DAMPED) * RATE)]
        stopped = np.exp(-np.maximum(np.arange(len(string)) / RATE - length * beat, 0) / _DAMPED)
        when = 0.2 + (start + late) * beat + rng.normal(0, _UNEVEN)
        parts.append((when, level * rng.uniform(0.88, 1) * string * stopped))
    return echoing(rng, mix(*parts))
