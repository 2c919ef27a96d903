"""Each room's quiet air. Every layer is made in a circle, so that the end runs on into the beginning."""

from collections.abc import Callable

import numpy as np

from tools.sound.synth import Wave, band, knock, mix, ring, rustle
from truc_game.ui.sound.files import RATE

SECONDS = 24
_LENGTH = SECONDS * RATE
_TIMES = np.arange(_LENGTH) / RATE

Layer = Callable[[np.random.Generator], Wave]


def _noise(rng: np.random.Generator, low: float, high: float) -> Wave:
    noise = band(rng.standard_normal(_LENGTH), low, high)
    return np.asarray(noise / noise.std())


def _drift(rng: np.random.Generator, a_second: float) -> Wave:
    """A level that wanders about 1, so many times a second."""
    waves = np.fft.rfft(rng.standard_normal(_LENGTH)) * np.exp(-((np.fft.rfftfreq(_LENGTH, 1 / RATE) / a_second) ** 2))
    drift = np.fft.irfft(waves)
    return np.asarray(np.exp(0.4 * (drift - drift.mean()) / drift.std()))


def _placed(parts: list[tuple[float, Wave]]) -> Wave:
    whole = np.zeros(_LENGTH)
    for start, wave in parts:
        whole[(round(start * RATE) + np.arange(len(wave))) % _LENGTH] += wave
    return whole


def _now_and_then(rng: np.random.Generator, count: int, make: Layer) -> Wave:
    starts = (np.arange(count) + rng.random(count)) * SECONDS / count
    return _placed([(start, rng.uniform(0.3, 1) * make(rng)) for start in starts])


def _room(rng: np.random.Generator) -> Wave:
    return 0.5 * _noise(rng, 70, 420) + 0.06 * _noise(rng, 400, 2500)


def _murmur(rng: np.random.Generator) -> Wave:
    """People talking beyond a door."""
    vowels = ((200, 380), (380, 620), (620, 1000))
    return sum((0.3 * _noise(rng, *vowel) * _drift(rng, 3.5) for vowel in vowels), np.zeros(_LENGTH)) * _drift(rng, 0.2)


def _clock(rng: np.random.Generator) -> Wave:
    return _placed([(second + 0.5, 1.3 * knock(rng, (1150, 880)[second % 2], 0.007)) for second in range(SECONDS)])


def _glasses(rng: np.random.Generator) -> Wave:
    def clink(rng: np.random.Generator) -> Wave:
        glass = ring(rng.uniform(1900, 2900), 0.09, ((1, 1), (2.32, 0.4)))
        return mix((0, glass), (rng.uniform(0.07, 0.16), 0.4 * glass))

    return 1.1 * _now_and_then(rng, 4, clink)


def _wind(rng: np.random.Generator) -> Wave:
    return 0.45 * _noise(rng, 180, 520) * _drift(rng, 0.25) + 0.12 * _noise(rng, 600, 900) * _drift(rng, 0.3) ** 1.5


def _fire(rng: np.random.Generator) -> Wave:
    return 3 * _now_and_then(rng, 90, lambda rng: rng.random() ** 2 * rustle(rng, 1200, 5000, 0.001, 0.004))


def _sea(rng: np.random.Generator) -> Wave:
    swell = np.sin(np.pi * _TIMES * 3 / SECONDS) ** 4
    foam = np.roll(swell, RATE)
    return np.asarray(0.7 * _noise(rng, 90, 600) * (0.35 + swell) + 0.22 * _noise(rng, 900, 4500) * (0.1 + foam))


def _drops(rng: np.random.Generator, count: int, low: float, high: float) -> Wave:
    def drop(rng: np.random.Generator) -> Wave:
        t = _TIMES[: RATE // 16]
        return np.asarray(np.sin(2 * np.pi * rng.uniform(low, high) * t * (1 + 5 * t)) * t * 250 * np.exp(-t * 130))

    return _now_and_then(rng, count, drop)


def _fountain(rng: np.random.Generator) -> Wave:
    return np.asarray(0.5 * _drops(rng, 900, 700, 2200) + 0.14 * _noise(rng, 1200, 5000) * _drift(rng, 6))


def _lagoon(rng: np.random.Generator) -> Wave:
    def croak(rng: np.random.Generator) -> Wave:
        pulse = ring(rng.uniform(480, 620), 0.006, ((1, 1), (2.1, 0.6), (3.2, 0.3)))
        return mix(*((0.03 * index, np.sin(np.pi * (index + 0.5) / 9) * pulse) for index in range(9)))

    lapping = 0.25 * _noise(rng, 200, 900) * _drift(rng, 1.2) + 0.7 * _drops(rng, 40, 300, 700)
    return np.asarray(lapping + 1.6 * _now_and_then(rng, 7, croak))


def _crickets(rng: np.random.Generator) -> Wave:
    pulse = ring(4300, 0.007, ((1, 1),))
    chirp = mix(*((0.03 * index, pulse) for index in range(3)))
    return 0.5 * _now_and_then(rng, 34, lambda _: chirp) * _drift(rng, 0.2)


def _drums(rng: np.random.Generator) -> Wave:
    """Of a band that practises down the street."""
    beats = [(0.4 * index + 0.2, (1, 0.55)[index % 2] * knock(rng, 140, 0.035)) for index in range(SECONDS * 5 // 2)]
    return 1.2 * band(_placed(beats), 80, 600)


def _tiles(rng: np.random.Generator) -> Wave:
    return 1.5 * _now_and_then(rng, 5, lambda rng: knock(rng, rng.uniform(900, 1400), 0.03))


AIRS: dict[str, tuple[Layer, ...]] = {
    "casino": (_clock, _glasses, _murmur),
    "ares": (_wind, _fire),
    "peniscola": (_sea,),
    "onda": (_fire, _tiles),
    "xativa": (_murmur, _crickets, _murmur),
    "alcoi": (_drums, _murmur, _glasses),
    "elx": (_fountain, _crickets),
    "palmar": (_lagoon,),
    "valencia": (_murmur, _murmur, _glasses),
}


def air(room: str, rng: np.random.Generator) -> Wave:
    """With a column for each ear. Each layer reaches one ear a moment before the other."""
    ears = np.column_stack([_room(rng), _room(rng)])
    for index, layer in enumerate(AIRS[room]):
        near = layer(rng)
        ears += np.column_stack([near, 0.7 * np.roll(near, RATE // 90)][:: (-1) ** index])
    return ears
