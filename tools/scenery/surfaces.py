"""Wood, cloth, paper, tiles and light."""

import numpy as np
from PIL import Image

from tools.engraving.curves import Field, almond, drop, ellipse, loop, turn
from tools.engraving.plate import Plate, noise
from tools.engraving.press import GREEN, ORANGE, PAPER, WORN, YELLOW, mixed, picture, printed, rgb

_COBALT, _GLAZE = "#2c5088", "#e6dcbc"


def _repeating(rng: np.random.Generator, side: int, down: float, across: float | None = None) -> Field:
    """Noise of unit spread whose edges meet, with blotches of about these sizes."""
    waves = np.fft.fftfreq(side)
    keep = np.exp(-((waves[:, None] * down) ** 2 + (waves[None] * (across or down)) ** 2) * 4)
    field = np.fft.ifft2(np.fft.fft2(rng.standard_normal((side, side))) * keep).real
    even: Field = (field - field.mean()) / field.std()
    return even


def cloth(rng: np.random.Generator) -> Image.Image:
    nap = 0.03 * _repeating(rng, 256, 0.8) + 0.016 * (_repeating(rng, 256, 0.6, 7) + _repeating(rng, 256, 7, 0.6))
    return picture(rgb("#2f6444") * (1 + nap + 0.008 * _repeating(rng, 256, 12))[..., None])


def wear(rng: np.random.Generator) -> Image.Image:
    """Darkens the cloth, but less where cards have rubbed it."""
    size = (420, 220)
    down, across = np.ogrid[-1:1:220j, -1:1:420j]
    rubbed = np.exp(-(((np.hypot(across, down) - 0.45) / 0.4) ** 2))
    level = 0.86 + 0.1 * rubbed + 0.018 * noise(rng, size, 40) + 0.012 * noise(rng, size, 9, 2)
    return picture(np.dstack([level + 0.03 * rubbed, level, level]))


def wood(rng: np.random.Generator) -> Image.Image:
    size = (1280, 800)
    down = np.arange(800)[:, None]
    board = down // 115
    rings = (down / 9 + 2.4 * noise(rng, size, 70, 7) + 0.25 * noise(rng, size, 12, 9) + board * 0.37) % 1
    grain = (
        0.42 * rings**2 + 0.13 * noise(rng, size, 2, 60) + 0.12 * noise(rng, size, 40, 12) + 0.1 * np.sin(board * 2.4)
    )
    return picture(mixed(rgb("#603a1e"), rgb("#2e1a0c"), 0.25 + grain))


def pores(rng: np.random.Generator) -> Image.Image:
    return picture(np.dstack([0.98 - 0.1 * (_repeating(rng, 256, 0.7, 9) - 0.5).clip(0)] * 3))


def lamp() -> Image.Image:
    down, across = np.ogrid[-1:1:120j, -1:1:192j]
    return picture(mixed(rgb("#fffdf0"), rgb("#7c6c5c"), (np.hypot(across, 0.85 * down) / 1.45) ** 2.4))


def panel_paper(rng: np.random.Generator) -> Image.Image:
    clouds = 0.1 + 0.05 * _repeating(rng, 384, 60) + 0.035 * _repeating(rng, 384, 7)
    return picture(mixed(rgb(PAPER), rgb(WORN), clouds) * (1 + 0.007 * _repeating(rng, 384, 1))[..., None])


def tiles() -> Image.Image:
    """Three rows of four: two patterns and the corner, each painted four times."""
    sheet = Image.new("RGB", (4 * 64, 3 * 64))
    for row in range(3):
        for column in range(4):
            plate = Plate((64, 64), 4 * row + column)
            _paint_tile(plate.at(32 + 32j, 1, plate.rng.uniform(-3, 3)), row)
            down, across = np.ogrid[-31.5:32, -31.5:32]
            joint = ((np.maximum(abs(down), abs(across)) - 28.5) / 3).clip(0)
            glaze = rgb(_GLAZE) * plate.rng.uniform(0.86, 1) * np.ones((64, 64, 1))
            sheet.paste(picture(mixed(printed(plate, glaze, 0.8), rgb("#4a3c2c"), joint)), (64 * column, 64 * row))
    return sheet


def _paint_tile(p: Plate, pattern: int) -> None:
    for quarter in range(4):
        q = p.at(0, 1, 90 * quarter)
        if pattern == 0:
            q.tint(drop(2, 27, 0.5), _COBALT)
            q.tint(ellipse(32 + 32j, 13), YELLOW)
            q.tint(almond(8 * turn(45), 29 * turn(45), 0.3), GREEN)
        elif pattern == 1:
            q.tint(loop("!32,32 !32,5 !5,32"), _COBALT)
            q.tint(almond(3, 22, 0.5), ORANGE)
        else:
            q.tint(loop("!33,33 !33,-33 !24,-24 !24,24"), _COBALT)
            q.tint(drop(0, 26 * turn(45), 0.5), ORANGE)
    p.tint(ellipse(0, 5.5), YELLOW if pattern == 0 else _COBALT)
