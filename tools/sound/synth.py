"""The few instruments that every sound is made of, and how loud a sound is."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from truc_game.ui.sound.files import RATE

Wave = NDArray[np.floating[Any]]


def _times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    pitch = np.fft.rfftfreq(len(wave), 1 / RATE) + 1
    return np.fft.irfft(np.fft.rfft(wave) / (1 + (low / pitch) ** 4) / (1 + (pitch / high) ** 6), len(wave))


def rustle(rng: np.random.Generator, low: float, high: float, rise: float, fall: float) -> Wave:
    """Paper on cloth or on paper: a band of noise that swells and dies."""
    t = _times(rise + 7 * fall)
    hiss = band(rng.standard_normal(len(t)), low, high)
    return np.asarray(hiss / hiss.std() * np.minimum(t / rise, 1) ** 2 * np.exp(-np.maximum(t - rise, 0) / fall) * 0.3)


def ring(pitch: float, fall: float, partials: tuple[tuple[float, float], ...]) -> Wave:
    """Something struck. Each partial is a multiple of the pitch and a level; the higher ones die sooner."""
    t = _times(7 * fall)
    wave = np.zeros(len(t))
    for ratio, level in partials:
        if ratio * pitch < 13_000:
            wave += level * np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t * ratio**0.7 / fall)
    return np.asarray(wave * np.sin(np.minimum(t / 0.0016, 1) * np.pi / 2) ** 2)


def knock(rng: np.random.Generator, pitch: float, fall: float = 0.03) -> Wave:
    """Knuckles on wood."""
    wood = ring(pitch * rng.uniform(0.96, 1.04), fall, ((1, 1), (1.9, 0.6), (3.1, 0.5), (4.7, 0.3), (7.3, 0.15)))
    return mix((0, wood), (0, 0.6 * rustle(rng, 500, 2600, 0.002, 0.006)))


def pluck(rng: np.random.Generator, note: float, fall: float = 0.2) -> Wave:
    """A gut string, by its MIDI note."""
    place = rng.uniform(0.16, 0.22)
    partials = tuple((n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n**1.15) for n in range(1, 17))
    return mix(
        (0, ring(440 * 2 ** ((note - 69) / 12), fall, partials)), (0, 0.1 * rustle(rng, 900, 4000, 0.002, 0.004))
    )


def strum(rng: np.random.Generator, notes: tuple[int, ...], gap: float = 0.016, fall: float = 0.2) -> Wave:
    return mix(*((index * gap, pluck(rng, note, fall)) for index, note in enumerate(notes)))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves laid over each other, each from its own second."""
    whole = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[int(start * RATE) : int(start * RATE) + len(wave)] += wave
    return whole


def echoing(rng: np.random.Generator, wave: Wave) -> Wave:
    """In a small room, with a column for each ear."""
    t, length = _times(1.2), len(wave) + int(1.2 * RATE)
    ears = []
    for _ in range(2):
        echo = band(rng.standard_normal(len(t)), 150, 3500) * np.exp(-t / 0.17) * (t > 0.012)
        echo *= 0.35 / np.linalg.norm(echo)
        echo[0] = 1
        size = 1 << length.bit_length()
        ears.append(np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size))[:length])
    return np.column_stack(ears)


def loudness(wave: Wave) -> float:
    """In dB below full scale: the loudest 100 ms, with the bass weighted down and the treble up as the ear hears."""
    if wave.ndim > 1:
        return max(map(loudness, wave.T))
    padded = np.pad(wave, RATE // 10)
    pitch = np.fft.rfftfreq(len(padded), 1 / RATE)
    weight = pitch**2 / (pitch**2 + 120**2) * (1 + 0.58 * pitch**2 / (pitch**2 + 1500**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weight, len(padded)) ** 2)
    return float(10 * np.log10((energy[RATE // 10 :] - energy[: -RATE // 10]).max() / (RATE // 10)))


def finished(wave: Wave, level: float) -> Wave:
    """With no rumble, silent at both ends, and at its loudness."""
    wave = band(np.pad(wave, (96, 640)), 45, 11_000)
    wave *= np.minimum(np.arange(len(wave)) / 64, 1) * np.minimum(np.arange(len(wave))[::-1] / 900, 1)
    return at_level(wave, level)


def at_level(wave: Wave, level: float) -> Wave:
    scaled: Wave = wave * 10 ** ((level - loudness(wave)) / 20)
    return scaled
