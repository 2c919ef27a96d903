"""The ribbon and the sunburst of a big event."""

import numpy as np
from PIL import Image

from tools.art.engraving.curves import Field, almond, curve, symmetric
from tools.art.engraving.plate import noise
from tools.art.engraving.press import PAPER, RED, mixed, picture, rgb
from tools.art.scenery.block import WINE, Block, between
from tools.art.scenery.sheet import ramp, ridge, scatter

_BURST, _RAYS = 512, 20


def ribbon() -> Image.Image:
    b = Block(-260, -55, 260, 55)
    for half in b.halves():
        half.shape("!226,-2 238,-22 !232,-46 !246,-38 !257,-47 256,-20 !244,12", WINE, 4, 1.4, 20)
        half.shape("!172,-12 200,-8 224,-6 240,-14 !250,-26 251,0 242,28 220,45 196,50 !172,51", RED, 5, 1.6, 70)
        half.line("186,45 216,40 237,24 246,-4", 1.4, "#ecc040", 0.6)
        for y in np.arange(-3, 38, 3.2):
            half.line(between(complex(204, y), complex(217 + 7 * np.sin(y / 7) ** 2, y - 2)), 0.9)
        half.shape("!204,30 194,42 !173,51 170,44 !176,34", WINE, 6, 1.4, 20)
    face = symmetric("0,-49 100,-48 !200,-46 206,-38 206,24 !203,35 100,34 0,33")
    b.shape(face, PAPER, line=1.7)
    for half in b.halves():
        for y in (-42, 28):
            half.line(curve(f"0,{y - 1} 100,{y} 190,{y + 1}"), 1.1, RED, 0)
        half.tint(almond(187 - 16j, 187 + 4j, 0.36), RED)
        for index, y in enumerate(np.arange(-42, 33, 2.6)):
            half.line(between(complex(205, y), complex(197 - 3 * (index % 2), y + 0.6)), 0.7)
    return b.printed(1.4)


def burst() -> Image.Image:
    rng, size = np.random.default_rng(3), (_BURST, _BURST)
    down, across = (np.ogrid[:_BURST, :_BURST][axis] / (_BURST - 1) * 2 - 1 for axis in (0, 1))
    reach, turns = np.hypot(down, across), np.arctan2(down, across) / (2 * np.pi) * _RAYS

    def rays(phase: Field, width: Field, count: int) -> Field:
        pixels = reach * _BURST * np.pi / count / 2  # from one ray's middle to halfway to the next
        return np.asarray(((width - ridge(phase)) * pixels + 0.5).clip(0, 1) * (width > 0))

    # Straight rays and flames alternate, as on an old almanac's sun, with fine cuts between them.
    straight = rays(turns, 0.62 * ramp(reach, 1, 0.3), _RAYS)
    flames = rays(turns + 0.5 + 0.07 * np.sin(reach * 34), 0.36 * ramp(reach, 0.8, 0.25), _RAYS)
    length = 0.86 + 0.06 * scatter(0 * turns, (turns * 4) % (4 * _RAYS), 1)
    fine = rays(turns * 4, 0.2 * ramp(reach - length, 0, -0.3), 4 * _RAYS)
    shaded = straight * ramp((turns + 0.5) % 1, 0.49, 0.51)
    gold = mixed(mixed(rgb("#f8d860"), rgb("#e4a830"), shaded), rgb("#e08c24"), flames * (1 - straight))
    gold = mixed(gold, rgb("#fcecb0"), ramp(reach, 0.4, 0.05))
    alpha = np.maximum.reduce([straight, flames, 0.8 * fine, ramp(reach, 0.36, 0.14)])
    skipped = 1 - 0.5 * ramp(noise(rng, size, 1.8) + reach, 2, 2.6)
    return picture(gold, alpha * skipped * ramp(reach, 1, 0.5))
