"""Ribbons, tassels, sprigs, and the red flourishes that fill a card's gaps."""

from itertools import pairwise

import numpy as np

from tools.art.engraving.curves import (
    Curve,
    Field,
    almond,
    band,
    curve,
    drop,
    ellipse,
    evenly,
    loop,
    normals,
    scroll,
    swell,
    turn,
)
from tools.art.engraving.plate import Plate
from tools.art.engraving.press import GREEN, RED, YELLOW


def ribbon(p: Plate, path: Curve, width: float, colours: tuple[str, ...], twists: int) -> None:
    """A ribbon that turns over ``twists`` times, showing each colour in turn."""
    path = evenly(path, 2)
    marks = np.linspace(0, len(path) - 1, twists + 2).astype(int)
    for index, (start, end) in enumerate(pairwise(marks)):
        piece = path[max(start - 11, 0) : end + 12]
        # Where it turns over, one edge crosses to the other side: each piece is a long, slanted leaf.
        across, run = normals(piece) * width / 2, np.linspace(0, 1, len(piece))
        near = np.cos(np.pi * np.clip(1 - run / 0.42, 0, 1)) if index else np.ones(len(piece))
        far = np.cos(np.pi * np.clip(1 - (1 - run) / 0.42, 0, 1))
        outline = np.concatenate([piece + across * near, (piece - across * far)[::-1], (piece + across * near)[:1]])
        p.shape(outline, colours[index % len(colours)], 2.1)
        _folds(p, piece + across * (near - far) / 2, width * (near + far) / 2)


def _folds(p: Plate, piece: Curve, widths: Field) -> None:
    """Cuts across a ribbon, crowding where it turns away."""
    across = normals(piece) * widths / 2
    for at in range(1, len(piece) - 1, 2):
        shade = max(at / len(piece) - 0.58, 0.26 - at / len(piece)) * 3.4
        if shade > 0:
            p.line(np.array([piece[at] + across[at], piece[at] + across[at] * (1 - 2 * min(shade + 0.2, 1))]), 1.3)


def sash(p: Plate, path: Curve, width: float, colour: str) -> None:
    """One turn of a ribbon round a trunk or a blade."""
    path = evenly(path, 2)
    widths = width * (0.8 + 0.2 * np.sin(np.linspace(0, np.pi, len(path))))
    p.shape(band(path, widths), colour, 2.2)
    _folds(p, path, widths)


def tassel(p: Plate) -> None:
    p.shape(loop("!-8,14 !8,14 15,36 !19,62 0,66 !-19,62 -15,36"), YELLOW, 2, shade=7, degrees=85)
    for x in np.linspace(-1, 1, 7):
        p.line(np.array([6 * x + 22j, 12 * x + 42j, 15.5 * x + 63j]), 1.3)
    p.shape(ellipse(6j, 10.5, 11), YELLOW, 2, shade=4)
    p.shape(ellipse(18j, 12, 4.5), RED, 1.6)


def leaf(p: Plate, base: complex, tip: complex, bend: float, colour: str = GREEN) -> None:
    p.shape(almond(base, tip, 0.4, bend), colour, 1.8, shade=abs(tip - base) * 0.09, degrees=30)
    t = np.linspace(0, 0.9, 12)
    spine = base + (tip - base) * (t + 1j * bend * np.sin(np.pi * t))
    p.line(spine, 1.3)
    for at in (3, 5, 7):
        for side in (50, -50):
            p.line(np.array([spine[at], spine[at] + (tip - base) * 0.17 * turn(side)]), 0.9)


def sprig(p: Plate) -> None:
    """A leafy shoot that grows up from the origin."""
    stem = curve("0,0 4,-22 2,-44 -4,-62")
    for at, degrees, length in ((14, -160, 44), (18, -22, 46), (30, -146, 44), (33, -42, 46), (41, -100, 52)):
        leaf(p, stem[at], stem[at] + length * turn(degrees), 0.08 if degrees > -90 else -0.08)
    p.shape(swell(stem, 9, 6, 3), GREEN, 1.7)


def tendril(p: Plate, path: Curve, colour: str = RED, buds: tuple[int, ...] = (22, 40)) -> None:
    """A pen flourish, with a dot in its eye and buds on its outer side."""
    p.line(path, 3.6, colour, taper=0.68)
    p.tint(ellipse(path[-1], 3.6), colour)
    outward = -np.sign(((path[-2] - path[-3]) / (path[-4] - path[-5])).imag)
    for at in buds:
        heading = (path[at + 1] - path[at]) / abs(path[at + 1] - path[at])
        p.tint(drop(path[at], path[at] + 21 * heading * turn(outward * 38), 0.34, outward * 0.25), colour)


def fleuron(p: Plate, colour: str = RED) -> None:
    """A palmette between scrolls, about 110 wide and 150 tall."""
    for mirror in (False, True):
        half = p.at(0, mirror=mirror)
        tendril(half, scroll(52j, -62, 150, -1.35, 0.12), colour, (18, 34))
        tendril(half, scroll(2 - 18j, -50, 92, 1.3), colour, (16,))
        half.tint(drop(-22j, 15 - 58j, 0.24, 0.14), colour)
        half.tint(drop(54j, 13 + 68j, 0.36, -0.2), colour)
    p.tint(drop(-20j, -74j, 0.24), colour)
    p.tint(almond(54j, 84j, 0.3), colour)
    p.tint(ellipse(-12j, 4.4), colour)


def rule(p: Plate, colour: str = RED) -> None:
    """A level flourish, about 260 wide."""
    for mirror in (False, True):
        half = p.at(0, mirror=mirror)
        tendril(half, scroll(10 + 0j, 24, 128, -1.3), colour)
        tendril(half, scroll(56 + 12j, -16, 112, 1.25, -0.03), colour, (34,))
    p.tint(loop("!-9,0 !0,-13 !9,0 !0,13"), colour)


def cartouche(p: Plate, motto: str) -> None:
    """The maker's mark that a four carries."""
    for index, letter in enumerate("NAIPS DE VALÈNCIA"):
        degrees = (index - 8) * 5.9
        p.at(178j + 262 * turn(degrees - 90), 1, degrees).letter(letter, 29, RED, "Bold", 0.9)
    p.at(8j).letter("TRUC", 60, RED, "Black")
    p.at(128j).letter(motto, 21, RED, "Bold")
    rule(p.at(70j, 0.8))
    rule(p.at(-134j, 0.7, 180))
    fleuron(p.at(204j, 0.6, 180))
    for side in (-1, 1):
        p.tint(loop("!-8,0 !0,-11 !8,0 !0,11") + side * 140 + 8j, RED)
