"""Patterns woven or printed on cloth."""

import numpy as np

from tools.art.engraving.curves import Curve, almond, drop, ellipse, turn
from tools.art.figures.block import Block
from tools.art.figures.hats import spots
from tools.art.figures.looks import BLACK, GOLD, GREEN, LINEN, Look, blend


def stripes(p: Block, outline: Curve, degrees: float, gap: float, width: float, colour: str) -> None:
    centre, reach = outline.mean(), float(np.abs(outline - outline.mean()).max())
    t = np.linspace(-1, 1, 12)
    for offset in np.arange(-reach, reach, gap):
        p.line(centre + turn(degrees) * (t * reach + 1j * (offset + 4 * t * t)), width, colour, 0)


def flower(p: Block, centre: complex, radius: float, colour: str, leaves: str = GREEN) -> None:
    for degrees in (35, 205):
        p.tint(almond(centre, centre + 2 * radius * turn(degrees), 0.34, 0.1), leaves)
    for petal in range(5):
        p.tint(drop(centre, centre + radius * turn(72 * petal), 0.8), colour)
    p.dot(centre, radius * 0.25, LINEN, 0)


def weave(p: Block, look: Look, outline: Curve, degrees: float) -> None:
    """The pattern of a character's sleeves, running at some angle."""
    pattern, ground = look.dress.pattern, look.dress.sleeve
    if pattern == "stripes":
        stripes(p, outline, degrees, 7, 1.3, "#a9b8bc")
    elif pattern == "pinstripes":
        stripes(p, outline, degrees, 8, 0.8, blend(ground, LINEN, 0.25))
    elif pattern == "checks":
        for across in (0, 90):
            stripes(p, outline, degrees + across, 14, 2.2, blend(ground, LINEN, 0.2))
    elif pattern == "hoops":
        stripes(p, outline, degrees + 90, 16, 6.5, look.dress.cloth)
    elif pattern == "mail":
        for row, y in enumerate(np.arange(outline.imag.min(), outline.imag.max(), 8)):
            for x in np.arange(outline.real.min() + row % 2 * 4.5, outline.real.max(), 9):
                p.line(ellipse(complex(x, y), 4.2, start=0, end=180), 1.4, blend(ground, BLACK, 0.6))
    elif pattern == "spots":
        spots(p, outline, 16, 2.8, LINEN)
    elif pattern == "brocade":
        for row, y in enumerate(np.arange(outline.imag.min(), outline.imag.max(), 18)):
            for x in np.arange(outline.real.min() + row % 2 * 12, outline.real.max(), 24):
                flower(p, complex(x, y), 4.2, GOLD, "#e08a3c")
