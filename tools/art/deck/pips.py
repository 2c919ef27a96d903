"""The four suit signs, each drawn about its own centre and 100 units in its longest measure."""

import numpy as np

from tools.art.engraving.curves import (
    Curve,
    almond,
    curve,
    drop,
    ellipse,
    loop,
    scroll,
    swell,
    symmetric,
    through,
    turn,
)
from tools.art.engraving.plate import Plate
from tools.art.engraving.press import BLUE, ORANGE, RED, YELLOW

OLIVE_WOOD, PALE_WOOD, _SAWN = "#8A7A34", "#D2A050", "#F0D48C"  # in red and green a club looks like a pepper


def coin(p: Plate, great: bool = False) -> None:
    p.shape(ellipse(0, 50), YELLOW, 2.6)
    p.hatch(ellipse(0, 50), 5, -50, 4)
    p.line(ellipse(0, 46.6), 0.8, taper=0)
    p.shape(ellipse(0, 43.5), YELLOW, 1.4)
    teeth = 44 if great else 28
    for tooth in range(teeth):
        angles = 360 / teeth * (tooth + np.array([0.16, 0.5, 0.84]))
        p.solid(np.array([turn(a) for a in angles]) * [43.5, 38.6, 43.5])
    p.shape(ellipse(0, 36), YELLOW, 1.2)
    inner = 34.0
    if great:
        for bead in range(36):
            p.shape(ellipse(32.2 * turn(10 * bead), 2.1), RED if bead % 2 else YELLOW, 1.1)
        inner = 28.6
    petals = 8 if great else 6
    for petal in range(petals):
        p.shape(drop(8 * (way := turn(360 / petals * (petal + 0.5) - 90)), (inner - 2.5) * way, 0.36), YELLOW, 0.9)
    for petal in range(petals):
        leaf = p.at(0, 1, 360 / petals * petal - 90)
        leaf.shape(almond(3, inner, 0.5 if petals == 6 else 0.38), ORANGE, 1.2)
        leaf.line(curve(f"8,0 {inner - 6},0"), 1.3)
        for vein in np.linspace(11, inner - 10, 5) if great else ():
            leaf.line(np.array([vein, vein + 3.4 + 3.6j]), 1.0)
    p.shape(ellipse(0, 6.6), YELLOW, 1.6, shade=2)
    p.shape(ellipse(0, 2.8), RED, 1.2)


def cup(p: Plate) -> None:
    foot = symmetric("0,19 4.5,19 6,27 13,34 !21,38 0,38")
    p.shape(symmetric("0,43 !27,43 !28.5,50 0,50"), YELLOW, shade=3, degrees=90)
    p.shape(symmetric("0,37.5 !23,37.5 !24,43 0,43"), BLUE, shade=3, degrees=90)
    p.shape(foot, RED, shade=5, degrees=60)
    for tip in (-15 + 35j, 15 + 35j, -7 + 36j, 7 + 36j, 37j):
        p.shape(almond(tip.real * 0.12 + 20j, tip, 0.36), YELLOW, 1.3)
    p.shape(symmetric("0,5 !9,5 4.5,10 !4,14 0,14"), YELLOW, 1.8, shade=2)
    p.shape(ellipse(16.5j, 8.4, 5.4), RED, 2, shade=3)
    bowl = symmetric("0,-42 !36,-39 33,-31 32.5,-19 27,-5 15,4 0,7")
    p.shape(bowl, RED, 2.4)
    for x in (-23, 0, 23):
        lozenge = loop("!-8,0 !0,-4.4 !8,0 !0,4.4")
        p.shape(lozenge.real * (0.72 if x else 1) + 1j * lozenge.imag + x - (27.5j if x else 29j), YELLOW, 1.3)
    for x in (-12, 12):
        p.shape(ellipse(x - 28.6j, 1.7), YELLOW, 1)
    p.line(curve("-32.5,-18.5 -17,-21 0,-22 17,-21 32.5,-18.5"), 1.3, taper=0.3)
    for tip in (-27 - 10j, 27 - 10j, -20 - 15j, 20 - 15j, -10.5 - 17.5j, 10.5 - 17.5j, -18.5j):
        p.shape(drop(tip.real * 0.16 + 6j, tip, 0.29, -tip.real / 260), YELLOW, 1.4)
    p.hatch(bowl, 13, 8, 3.9)
    lip = symmetric("0,-50 22,-48.6 !40,-45 41.5,-41.5 !38,-38 20,-41 0,-42")
    p.shape(lip, YELLOW, 2.2, shade=2.6, degrees=90)
    p.line(curve("-36,-42.6 -19,-45.4 0,-46.4 19,-45.4 36,-42.6"), 1)


def blade(p: Plate, top: float, tip: float, half: float, straight: float = 0.0) -> None:
    """A blade that points down. It tapers all the way, or keeps its width for the share ``straight``."""
    knee = top + (tip - top) * max(straight, 0.55)
    width = half * (0.9 if straight else 0.66)
    p.shape(symmetric(f"0,{top} !{half},{top} {'!' * bool(straight)}{width},{knee} !0,{tip}"), BLUE, 2.2)
    edge = loop(f"!0,{top} !{half},{top} !{width},{knee} !0,{tip}")
    p.hatch(edge, 0, 35, 3.6, flat=0.52, broken=0.07)
    p.line(curve(f"0,{top} 0,{tip}"), 1.4, taper=0.3)


def grip(p: Plate, top: float, bottom: float, half: float) -> None:
    """A swollen grip, wound with wire, under a ball pommel."""
    spine = curve(f"0,{top} 0,{bottom}")
    p.shape(swell(spine, 1.1 * half, 2 * half, 1.9 * half, 1.15 * half), RED, 2, shade=half * 0.6, degrees=90)
    for y in np.linspace(top, bottom, 8)[1:-1]:
        reach = half * (0.62 + 0.36 * np.sin(np.pi * (y - top) / (bottom - top)))
        p.line(through(np.array([-1 + 0.3j, 0.16j, 1 - 0.34j]) * reach + 1j * y), 1.5, taper=0.4)
    p.shape(ellipse(1j * top, 0.85 * half, 0.32 * half), YELLOW, 1.5)
    p.shape(ellipse(1j * (top - half), 0.92 * half), YELLOW, 2, shade=half * 0.5)


def quillon(p: Plate, path: Curve, width: float) -> None:
    p.shape(swell(path, width, 0.85 * width, 0.62 * width, 0.5 * width), YELLOW, 1.7)
    p.shape(ellipse(path[-1], 0.55 * width), YELLOW, 1.6)


def sword(p: Plate) -> None:
    blade(p, -22, 50, 6.2)
    grip(p, -42.6, -25, 3.9)
    quillon(p, scroll(-23.4j, 4, 26, -1.02), 3.7)
    quillon(p, scroll(-23.4j, 184, 26, -1.02), 3.7)
    p.shape(symmetric("0,-26.5 !5,-25.6 5.4,-22 2.6,-19.6 !0,-16"), YELLOW, 1.7, shade=1.4)


def sabre(p: Plate) -> None:
    """A long sword with a knuckle bow."""
    blade(p, -24, 50, 3.1, straight=0.9)
    grip(p, -45.6, -28, 2.3)
    bow = curve("-1.5,-45 -6,-44.5 -10,-39 -10.2,-32 -6.5,-27.4 0,-26.6")
    for at, tip in ((24, -5.6 - 40.4j), (36, -5.2 - 35.6j), (48, -4.6 - 31.6j)):
        p.shape(drop(bow[at], tip, 0.5, 0.2), YELLOW, 1.3)
    p.shape(swell(bow, 1.2, 1.9, 2.5, 2.2, 2.2), YELLOW, 1.9, shade=0.8)
    quillon(p, scroll(-26.6j, 0, 16, -1.05), 2.1)
    p.shape(symmetric("0,-28.4 !3.6,-27.8 3.9,-25 2,-22.8 !0,-20.4"), YELLOW, 1.8, shade=1)
    p.shape(ellipse(-25.2j, 1.1), RED, 1.2)


def knot(p: Plate, colour: str) -> None:
    """A sawn-off twig, seen end on, one unit wide."""
    p.shape(ellipse(0, 1, 1.7), colour, 1.6)
    p.line(ellipse(0.1, 0.42, 0.85, -60, 230), 1.1)
    p.line(ellipse(0.4j, 1.6, 2.7, 20, 170), 1.4)


def club(p: Plate, colour: str, girth: float = 1.0) -> None:
    rng, depths = p.rng, np.array([-47, -39, -29, -19, -9, 1, 11, 21, 31, 41])
    halves = np.array([8.4, 12.4, 12.6, 10.8, 10, 8.4, 8, 6.8, 6.4, 5.8]) * girth
    lumps = 0.62 * girth * (-1) ** np.arange(10)
    sway = 1.3 * girth * np.sin(depths / 17 + rng.uniform(0, 6))
    right, left = (
        sway + side * (halves + rng.normal(0, 0.4 * girth, 10) + side * lumps) + 1j * depths for side in (1, -1)
    )
    cut = [sway[-1] + 5.6 * girth + 45j, sway[-1] - 5.2 * girth + 49j]
    points = np.array([sway[0] - 50j, *right, *cut, *left[::-1]])
    outline = through(points, True, [index in (11, 12) for index in range(len(points))])
    pale = _SAWN
    for base, side in ((right[2], 1), (left[4], -1), (right[6], 1)):
        stub = p.at(base - side * 1.4 * girth, girth, side * 52)
        stub.shape(loop("!-4,3 !-2.8,-7 !2.8,-7 !4,3"), colour, 2)
        stub.shape(ellipse(-7j, 3, 1.5), pale, 1.4)
    p.shape(outline, colour, 2.6)
    p.hatch(outline, 8.5 * girth, 84, 3.9, broken=0.26)
    p.hatch(outline, 3.4 * girth, 20, 3.9)
    for _ in range(int(11 / girth)):  # the bark's grain
        start, across = rng.integers(0, 8), rng.uniform(-0.75, 0.3)
        grain = through((sway + across * halves + 1j * depths)[start : start + 3])
        p.line(grain[rng.integers(0, 8) : rng.integers(15, 28)], 1.1)
    knot(p.at(sway[2] - 3.6 * girth - 30j, 2.3 * girth, 8), pale)
    knot(p.at(sway[3] + 2.6 * girth - 14j, 1.4 * girth, 4), pale)
    knot(p.at(sway[5] - 0.8 * girth + 3j, 1.7 * girth, -6), pale)
    p.shape(almond(cut[0] - 1j, cut[1], 0.55), pale, 1.4)
