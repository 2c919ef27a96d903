"""The paper, slate and wood of the panels."""

import numpy as np
from PIL import Image

from tools.art.engraving.curves import Field
from tools.art.engraving.press import PAPER, WORN, mixed, picture, rgb


def _repeating(rng: np.random.Generator, side: int, blotch: float) -> Field:
    """Noise of unit spread whose edges meet, with blotches of about this size."""
    waves = np.fft.fftfreq(side)
    keep = np.exp(-(waves[:, None] ** 2 + waves[None] ** 2) * blotch**2 * 4)
    field = np.fft.ifft2(np.fft.fft2(rng.standard_normal((side, side))) * keep).real
    even: Field = (field - field.mean()) / field.std()
    return even


def panel_paper() -> Image.Image:
    rng = np.random.default_rng(1)
    clouds = 0.1 + 0.05 * _repeating(rng, 384, 60) + 0.035 * _repeating(rng, 384, 7)
    return picture(mixed(rgb(PAPER), rgb(WORN), clouds) * (1 + 0.007 * _repeating(rng, 384, 1))[..., None])


def panel_slate() -> Image.Image:
    """With the smears of old chalk."""
    rng = np.random.default_rng(2)
    smears = (0.06 + 0.05 * _repeating(rng, 384, 70) + 0.025 * _repeating(rng, 384, 9)).clip(0)
    return picture(mixed(rgb("#222826"), rgb("#7c8480"), smears) * (1 + 0.035 * _repeating(rng, 384, 1))[..., None])


def panel_wood() -> Image.Image:
    """Oak, with its grain cut in thin lines that wander."""
    rng = np.random.default_rng(3)
    rings = np.arange(384)[:, None] / 6 + 0.55 * _repeating(rng, 384, 110) + 0.05 * _repeating(rng, 384, 12)
    cuts = (np.cos(2 * np.pi * rings) + 0.5 * _repeating(rng, 384, 22) - 0.75).clip(0, 0.6)
    wood = mixed(rgb("#86542c"), rgb("#6a4022"), 0.5 + 0.25 * _repeating(rng, 384, 80))
    return picture(mixed(wood, rgb("#35261a"), 0.75 * cuts))
