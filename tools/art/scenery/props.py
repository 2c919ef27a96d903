"""What lies on the cloth, seen from the player's chair. Each is drawn about its middle."""

import numpy as np
from PIL import Image

from tools.art.engraving.curves import almond, curve, ellipse, swell, through, turn
from tools.art.engraving.plate import blurred
from tools.art.engraving.press import GREEN, picture, rgb
from tools.art.scenery.block import WALNUT, Block, between

_TILT = 0.6  # a circle on the table is this much as tall as wide
_LEAF = ((1 - 18j), (27 - 25j), 0.42, -0.14)


def _on_cloth(b: Block, reach: float) -> Image.Image:
    """A print over its soft shadow, which spreads about ``reach`` units."""
    thing, pixels = b.printed(0.3), reach * b.density
    alpha = np.asarray(thing, np.float32)[..., 3] / 255
    shadow = blurred(np.roll(alpha, (round(0.8 * pixels), round(0.4 * pixels)), (0, 1)), 0.4 * pixels)
    ground = picture(rgb("#08100a") * np.ones((*alpha.shape, 1)), 0.6 * shadow)
    return Image.alpha_composite(ground, thing)


def _round(radius: float, degrees: float) -> complex:
    at = radius * turn(degrees)
    return complex(at.real, at.imag * _TILT)


def stone(take: int, colour: str, shaded: str) -> Image.Image:
    b = Block(-8, -8, 8, 8)
    rng = np.random.default_rng(take)
    lean = turn((-20, 15, -50, 35)[take])
    ring = np.exp(2j * np.pi * np.arange(7) / 7) * rng.uniform(0.9, 1.05, 7)
    outline = through((6.4 * ring.real + 5j * ring.imag) * lean, closed=True)
    b = b.at(-0.3 - 0.7j)
    b.shape(outline, shaded, line=0.75)
    b.tint(outline * 0.78 - 0.6 - 0.8j, colour)
    b.line(outline[6:30] * 0.7, 0.4)
    b.line(outline[54:74] * 0.58, 1.1, "#ffffff")
    return _on_cloth(b, 1.1)


def esparto_mat() -> Image.Image:
    b = Block(-42, -27, 42, 27)
    b.shape(ellipse(0.6j, 39, 23), "#5c4020", 3, degrees=85)
    top = b.at(-1.6j)
    for coil, radius in enumerate((39, 33, 27, 21, 15, 9)):
        colour = ("#6c4c26", "#604220")[coil % 2] if coil else "#b08c48"
        top.shape(ellipse(0, radius, radius * _TILT), colour, line=0.7)
        step = 360 / round(radius * 1.15)
        for degrees in np.arange(0, 360, step):
            lean = step * (-1) ** coil
            top.line(between(_round(radius, degrees), _round(radius - 6, degrees + lean)), 0.38 if coil else 0.55)
            strand = between(_round(radius - 1, degrees + step * 0.6), _round(radius - 5, degrees + step * 0.4 + lean))
            if coil < 2:
                top.line(strand, 0.7, "#806030" if coil else "#d8b868")
    return _on_cloth(b, 1.8)


def pewter_tray() -> Image.Image:
    b = Block(-42, -27, 42, 27)
    lobes = np.array([_round(36.6 + 2.8 * abs(np.cos(np.radians(6 * degrees))), degrees) for degrees in range(361)])
    b.shape(lobes + 0.8j, "#485054", line=0.9)
    top = b.at(-1.6j)
    top.shape(lobes, "#a8b0ac", 2, 0.9)
    for degrees in range(0, 360, 10):
        top.solid(ellipse(_round(34, degrees), 0.65, 0.5))
    top.shape(ellipse(0, 31, 18.2), "#6c7878", line=0.8)
    top.hatch(ellipse(0, 31, 18.2), 0, 90, 0.45, 1.6)
    top.shape(ellipse(1.5j, 29, 16.4), "#4a565c", line=0.5)
    top.line(ellipse(1.5j, 25.6, 14.2), 0.5, "#748084", 0.3)
    top.line(ellipse(0, 32.2, 19.2, 15, 80), 0.9, "#ffffff", 1)
    return _on_cloth(b, 1.8)


def orange() -> Image.Image:
    b = Block(-32, -32, 32, 32, 7.5)
    fruit = ellipse(-2 + 5j, 24, 22.6)
    b.shape(fruit, "#dc701c", line=1.4)
    # Each lighter colour is gouged into the last, in cuts that follow the fruit's roundness.
    for centre, radius, colour in ((-5 + 2j, 17, "#ec8c20"), (-9 - 2j, 6, "#f3ac34")):
        b.tint(ellipse(centre, radius), colour)
        for ring in range(4):
            for start in range(-50, 130, 45):
                start += int(b.rng.integers(-14, 14))
                b.line(ellipse(centre, radius + 0.9 + 1.5 * ring, None, start, start + 44), 1.1 - 0.2 * ring, colour, 1)
    b.hatch(fruit, 5.5, 55, gap=1.7)
    b.line(ellipse(-2 + 5j, 18, 16.6, 195, 240), 2, "#ffffff", 1)
    for index in range(14, 90):
        b.solid(ellipse(-2 + 5j + 2.2 * index**0.5 * turn(137.5 * index), b.rng.uniform(0.14, 0.34)))
    for degrees in range(0, 360, 72):
        b.shape(almond(-13j, -13j + _round(6, degrees + 10), 0.5), GREEN, line=0.6)
    b.shape(swell(curve("0,-13 1,-19 -1,-25"), 3, 2.2, 2.8), WALNUT, line=0.8)
    base, tip, _, bend = _LEAF
    b.shape(almond(*_LEAF), "#5c8c38", 2.4, 1.1, 20)
    t = np.linspace(0, 0.9, 12)
    spine = base + (tip - base) * (t + 1j * bend * np.sin(np.pi * t))
    b.line(spine, 0.8)
    for at in (2, 4, 6, 8):
        for side in (-45, 45):
            b.line(between(spine[at], spine[at] + (tip - base) * 0.17 * turn(side)), 0.5)
    return _on_cloth(b, 2)
