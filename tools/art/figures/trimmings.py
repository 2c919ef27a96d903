"""Small things that both heads and clothes are made of: plaits, curls, fur, plumes and roses."""

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, drop, ellipse, evenly, normals, swell, turn
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.looks import GREEN, LINEN, blend


def sheen(colour: str) -> str:
    return blend(colour, LINEN, 0.3)


def plait(p: Block, path: str, width: float, colour: str) -> None:
    line = curve(path)
    p.cast(swell(line, width, width), 1 + 3j)
    p.shape(swell(line, 0.7 * width, 0.7 * width), colour, 1.6)
    knots = evenly(line, 0.36 * width)
    for index, (knot, across) in reversed(list(enumerate(zip(knots, normals(knots), strict=True)))):
        out, ahead = across * width * (-1) ** index, -1j * across * width
        root, tip = knot + 0.36 * out - 0.42 * ahead, knot - 0.12 * out + 0.5 * ahead
        p.shape(drop(tip, root, 0.52), colour, 1.3)
        p.line(np.array([root + 0.2 * (tip - root), root + 0.75 * (tip - root)]), 0.11 * width, sheen(colour))


def curl(p: Block, centre: complex, radius: float, colour: str, line: float = 1.5) -> None:
    t = np.linspace(0, 1, 40)
    spiral = radius * (0.78 - 0.62 * t) * np.exp(1j * (8 * t + p.rng.uniform(0, 6)))
    p.cast(ellipse(centre, radius), 1 + 2j)
    p.shape(ellipse(centre, radius), colour, line)
    p.line(ellipse(centre, 0.62 * radius, start=170, end=290), 0.3 * radius, sheen(colour))
    p.line(centre + spiral, 0.7 * line)


def fleece(p: Block, outline: Curve, colour: str, gap: float = 11) -> None:
    """Its outline runs clockwise."""
    with p.form(scalloped(outline, gap, -0.25 * gap), colour, 2.2, 8, cuts=0):
        for row, y in enumerate(np.arange(outline.imag.min(), outline.imag.max(), 0.8 * gap)):
            for x in np.arange(outline.real.min() + row % 2 * gap / 2, outline.real.max(), gap):
                at, start = complex(x, y) + complex(*p.rng.uniform(-2, 2, 2)), p.rng.uniform(-50, 30)
                p.line(ellipse(at - 1j, 0.2 * gap, start=start + 150, end=start + 340), 1.8, sheen(colour))
                p.line(ellipse(at, 0.33 * gap, start=start, end=start + 200), 1.1)


def tufted(line: Curve, step: float, drift: complex) -> Curve:
    """A line broken into tufts of hair that all point one way."""
    fine = evenly(line, step / 8)
    along = np.arange(len(fine))
    ragged: Curve = fine + drift * (along % 8 / 7) ** 2 * (1 + 0.35 * np.sin(along // 8 * 2.4))
    return ragged


def hairs(p: Block, outline: Curve, gap: float, drift: complex, colour: str | None = None) -> None:
    """Short cuts all over a beard or a fur. Call it within the form."""
    for y in np.arange(outline.imag.min(), outline.imag.max(), 1.3 * gap):
        for x in np.arange(outline.real.min(), outline.real.max(), gap):
            root = complex(x, y) + gap * complex(*p.rng.uniform(-0.5, 0.5, 2))
            p.line(
                root + drift * np.array([0, 0.5 + p.rng.uniform(-0.14, 0.14) * 1j, 1]), 1.3 if colour else 0.9, colour
            )


def plume(p: Block, path: str, width: float, colour: str) -> None:
    """An ostrich feather, from its quill to its tip."""
    spine, widths = spaced(curve(path), 60), (0.2 * width, 0.75 * width, width, 0.9 * width, 0.25 * width)
    outline = scalloped(swell(spine, *widths), 8, 2.2)
    p.cast(outline, 1 + 2j)
    with p.form(outline, colour, 1.8, 4, cuts=0):
        for root, across in zip(spine[3::4], normals(spine)[3::4], strict=True):
            for side in (1, -1):
                p.line(root + width * across * np.array([0, 0.25 * side - 0.22j, 0.55 * side - 0.33j]), 0.8)
        p.line(spine, 1.5)


def rose(p: Block, centre: complex, radius: float, colour: str) -> None:
    for degrees in (20, 150):
        p.shape(almond(centre, centre + 1.8 * radius * turn(degrees), 0.45), GREEN, 1.3)
    for degrees in range(0, 360, 72):
        p.shape(ellipse(centre + 0.5 * radius * turn(degrees), 0.52 * radius), colour, 1.3)
    curl(p, centre, 0.58 * radius, colour, 1.2)


def bow(p: Block, span: float, colour: str) -> None:
    """About the origin, and ``span`` to each side."""
    for side in p.sides():
        side.shape(almond(0, span * (0.55 + 0.95j), 0.32, 0.1), colour, 1.4)
        side.shape(swell(np.array([0, span * (1 - 0.2j)]), 0.2 * span, 0.6 * span, 0.8 * span), colour, 1.6)
        side.line(np.array([0, span * (0.6 - 0.1j)]), 1)
    p.dot(0, 0.25 * span, colour, 1.4)
