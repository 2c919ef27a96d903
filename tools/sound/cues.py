"""What each cue sounds like, and how loud."""

import numpy as np

from tools.sound.synth import Wave, knock, mix, pluck, ring, rustle, strum
from truc_game.ui.sound.files import Cue

_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)
_A_MINOR, _G, _F = (45, 52, 57, 60, 64), (43, 50, 55, 59, 67), (41, 48, 53, 57, 65)
_E, _A = (40, 47, 52, 56, 64), (45, 52, 57, 61, 64, 69)
_CALLS = ((57, 64), (52, 59, 64), (53, 57, 60, 65), (43, 50, 55, 59, 65), (40, 47, 53, 56, 59, 64))
_CLIMB = (76, 81, 83, 85, 88, 93)
_LEVELS = {Cue.CLICK: -34, Cue.DEAL: -30, Cue.SIGNAL: -31, Cue.FLIP: -29, Cue.TURN: -28, Cue.TRUC: -25, Cue.ENVIT: -25}
_FANFARES = (Cue.CAMA_WON, Cue.CAMA_LOST, Cue.MATCH_LOST)


def level(cue: Cue, step: int) -> float:
    return (-20 if cue in _FANFARES else _LEVELS.get(cue, -27)) + 1.5 * step * (cue in (Cue.TRUC, Cue.ENVIT))


def sound(cue: Cue, step: int, rng: np.random.Generator) -> Wave:
    return (
        _paper(cue, rng)
        if cue in (Cue.SHUFFLE, Cue.CUT, Cue.DEAL, Cue.CARD, Cue.FLIP, Cue.TRICK)
        else _tone(cue, step, rng)
    )


def _paper(cue: Cue, rng: np.random.Generator) -> Wave:
    bright = rng.uniform(0.85, 1.15)
    slide, pat = rustle(rng, 1100 * bright, 5200 * bright, 0.04, 0.022), knock(rng, 130, 0.014)
    match cue:
        case Cue.SHUFFLE:
            times = np.cumsum(np.linspace(0.03, 0.012, 22) * rng.uniform(0.8, 1.2, 22))
            riffle = [(time, rng.uniform(0.5, 1) * rustle(rng, 1300, 6500, 0.002, 0.005)) for time in times]
            return mix(*riffle, (0.46, 0.5 * rustle(rng, 700, 3500, 0.06, 0.03)), (0.6, 0.4 * pat))
        case Cue.CUT:
            return mix((0, 0.6 * slide), (0.16, 0.6 * pat), (0.16, rustle(rng, 600, 3000, 0.003, 0.012)))
        case Cue.DEAL:
            return mix((0, slide), (0.05, 0.12 * pat))
        case Cue.CARD:
            return mix((0, 0.35 * slide), (0.04, 0.55 * pat), (0.04, rustle(rng, 700 * bright, 4500, 0.003, 0.016)))
        case Cue.FLIP:
            return mix((0, 0.6 * slide), (0.06, rustle(rng, 1800 * bright, 7000, 0.003, 0.009)))
    return mix((0, rustle(rng, 500 * bright, 2800, 0.09, 0.045)), (0.15, 0.3 * pat))


def _tone(cue: Cue, step: int, rng: np.random.Generator) -> Wave:
    match cue:
        case Cue.STONE:
            pitch = 880 * 2 ** (_SCALE[step] / 12)
            clink = ring(pitch, 0.035, ((1, 1), (rng.uniform(2.2, 2.4), 0.45), (3.9, 0.2)))
            return mix(
                (0, clink), (0, 0.5 * rustle(rng, 2000, 7000, 0.002, 0.003)), (rng.uniform(0.04, 0.06), 0.25 * clink)
            )
        case Cue.TRUC:  # knuckles and a low chord
            raps = [(0.085 * rap, 1.3 * knock(rng, 170 - 14 * step)) for rap in range(1 + step // 2)]
            return mix(*raps, (0.085 * (step // 2), strum(rng, _CALLS[step], 0.013, 0.11 + 0.035 * step)))
        case Cue.ENVIT:  # stones on pewter, and high strings that climb
            stones = [(0.03 * n, 0.5 * ring(rng.uniform(2300, 3300), 0.03, ((1, 1), (2.3, 0.4)))) for n in range(3)]
            return mix(*stones, (0.06, strum(rng, _CLIMB[: 2 + step], 0.06, 0.1 + 0.03 * step)))
        case Cue.ACCEPT:
            return strum(rng, (57, 64), 0.07, 0.09)
        case Cue.REFUSE:
            return strum(rng, (55, 50), 0.09, 0.06)
        case Cue.PARDA:
            return mix((0, knock(rng, 260)), (0.13, knock(rng, 260)))
        case Cue.SIGNAL:
            return pluck(rng, 81, 0.05)
        case Cue.TURN:
            return ring(rng.uniform(782, 786), 0.1, ((1, 1), (2.0, 0.25), (2.76, 0.12)))
        case Cue.CLICK:
            return knock(rng, 620, 0.008)
        case Cue.RIGHT:
            return strum(rng, (64, 69, 73), 0.075, 0.14)
        case Cue.WRONG:
            return strum(rng, (53, 52), 0.15, 0.11)
        case Cue.CAMA_WON:
            return _chords(rng, (0, _E), (0.16, _E), (0.32, _A))
        case Cue.CAMA_LOST:
            return _chords(rng, (0, _F), (0.4, _E))
    return _chords(rng, (0, _A_MINOR), (0.4, _G), (0.8, _F), (1.25, _E))


def _chords(rng: np.random.Generator, *chords: tuple[float, tuple[int, ...]]) -> Wave:
    return mix(
        *((start, strum(rng, notes, 0.014, 0.28 if start == chords[-1][0] else 0.12)) for start, notes in chords)
    )
